//! `check` with no family: a strict verdict on each line of a mixed set.

use crate::failure::Failure;
use crate::flags::{self, file, switch, value};
use crate::{batch, job};
use clap::{ArgMatches, Command};
use serde_json::{Value, json};
use sumsmith::registry::{self, Args, Outcome};
use sumsmith::{Budget, Result};
use sumsmith_kit::json_as_text;

const AFTER_HELP: &str = "\
Each line has a `code`, or a `family` and a `puzzle`, and an `answer`. Each reply has `correct`,
`reason`, and its line's `id`. An answer that is empty, unreadable or hedged is wrong.

Examples:
  sumsmith check --input replies.jsonl --extract
  sumsmith sudoku generate --json | sumsmith check --input - --answer-field solution";

pub fn command() -> Command {
    Command::new("check")
        .about("Judge a file of answers to puzzles of any families")
        .args([
            file("input", "One JSON object a line, or - for standard input").required(true),
            switch("extract", "Find the final answer in free text, such as a model's reply"),
            value("answer-field", "NAME", "The field that holds the answer [default: answer]"),
            switch("json", "Print one JSON object a line, as it always does"),
            flags::timeout("search", job::TIMEOUT),
            flags::threads(),
        ])
        .after_help(AFTER_HELP)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let path = job::value(matches, "input").expect("clap requires an input");
    let timeout = job::timeout(matches)?;
    let field = job::value(matches, "answer-field").unwrap_or("answer");
    let extracts = matches.get_flag("extract");
    let reply = |line: &Value, _| judge(line, field, extracts, &job::budget_for(timeout));
    batch::reply_to_each(path, None, &job::threads(matches)?, reply)
}

fn judge(line: &Value, field: &str, extracts: bool, budget: &Budget) -> Result<(String, Outcome)> {
    let name = line.get("family").filter(|it| !it.is_null()).map(json_as_text);
    let family = registry::family_for(name.as_deref(), line["code"].as_str())?;
    let options = family.puzzle_options();
    let mut args = Args::defaults(&options);
    args.set_from_json(options.iter().filter(|it| it.per_line), line)?;
    let puzzle = family.read_json(line, &args)?;
    let answer = match line.get(field).ok_or_else(|| batch::nothing_to_check(field))? {
        Value::Null => String::new(),
        answer => json_as_text(answer),
    };
    // An answer that is JSON already has nothing around it.
    let verdict = match extracts && line[field].is_string() {
        true => family.judge_reply(&*puzzle, &answer, budget)?,
        false => family.judge(&*puzzle, &answer, budget)?,
    };
    Ok((json!(verdict).to_string(), if verdict.correct { Outcome::Answered } else { Outcome::No }))
}
