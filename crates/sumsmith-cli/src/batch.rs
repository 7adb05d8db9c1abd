//! `--input`: a line of JSON in, a line of JSON out.

use crate::failure::Failure;
use crate::job::Job;
use crate::picture::Pictures;
use crate::threads::Threads;
use crate::{ask, files, lines, output, progress};
use serde_json::{Value, json};
use std::path::Path;
use sumsmith::registry::{self, Args, Family, OneThread, Outcome, Role, Written};
use sumsmith::{Error, Result};
use sumsmith_api::error_json;
use sumsmith_core::text;
use sumsmith_core::words::quoted;

/// A line of a file, with its number.
type Line = (u64, Result<String>);

/// What should be a JSON object. A line is parsed by whichever thread answers it.
enum Item {
    Line(String),
    OfArray(Value),
}

pub fn run(job: &Job<'_>, path: &str) -> Result<Outcome, Failure> {
    let pictures = job.value("output").map(|path| Pictures::new(job, path)).transpose()?;
    let reply = |line: &Value, number| answer(job, line, pictures.as_ref(), number);
    reply_to_each(path, Some(job.family), &job.threads, reply)
}

/// Prints a reply or an error for each line of a file, in order, and gives the worst outcome.
pub fn reply_to_each(
    path: &str,
    family: Option<&'static dyn Family>,
    threads: &Threads,
    reply: impl Fn(&Value, u64) -> Result<(String, Outcome)> + Sync,
) -> Result<Outcome, Failure> {
    let lines = objects(path)?;
    output::finish_lines_on_interrupt();
    let work = |(number, line): (u64, Result<Item>)| {
        let line = line.and_then(|line| match line {
            Item::Line(line) => parse(&line, family),
            Item::OfArray(json) => object(json),
        });
        let id = line.as_ref().ok().and_then(|line| line.get("id").cloned());
        let answered = line.and_then(|line| reply(&line, number));
        let (reply, outcome) = answered.unwrap_or_else(|error| {
            let mut json = error_json(&error);
            json["error"]["line"] = number.into();
            (json.to_string(), Outcome::from(&error))
        });
        (id.into_iter().fold(reply, |reply, id| format!("{{\"id\":{id},{}", &reply[1..])), outcome)
    };
    let (mut worst, mut done, mut written) = (Outcome::Answered, 0, Ok(()));
    progress::during(|| {
        threads.in_order_from(lines, Path::new(path).is_file(), work, |(line, outcome)| {
            (worst, done, written) = (worst.max(outcome), done + 1, output::print(&line));
            progress::set(done, 0);
            written.is_ok()
        });
    });
    written?;
    Ok(worst)
}

/// The JSON objects of a file as they arrive, each with its line's number. Blank lines and
/// comments are passed over. In a file that is one array, the items count as the lines.
fn objects(path: &str) -> Result<impl Iterator<Item = (u64, Result<Item>)> + Send> {
    let lines = lines::each(lines::open(path)?, path);
    let lines = lines.map(|line| lines::text_of(&line?));
    let is_kept =
        |(_, line): &Line| !line.as_ref().is_ok_and(|it| is_remark(text::tidy(it).trim()));
    let mut lines = (1..).zip(lines).filter(is_kept).peekable();
    let opens_array = |(_, line): &Line| {
        let rest = line.as_deref().ok().and_then(|line| line.trim().strip_prefix('['));
        rest.is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('{'))
    };
    let (mut head, mut whole) = (Vec::new(), String::new());
    if lines.peek().is_some_and(opens_array) {
        while let Some(line) = lines.next_if(|_| whole.len() as u64 <= files::MAX_BYTES) {
            whole += line.1.as_deref().unwrap_or("?");
            head.push(line);
        }
    }
    let items = match json_in(&whole) {
        Ok(Value::Array(items)) => {
            head.clear();
            items
        }
        _ => Vec::new(),
    };
    let lines = head.into_iter().chain(lines);
    let lines = lines.map(|(number, line)| (number, line.map(Item::Line)));
    Ok((1..).zip(items.into_iter().map(|it| Ok(Item::OfArray(it)))).chain(lines))
}

/// A word processor's quotes and spaces are tried second, since they may stand inside a string.
fn json_in(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&text::tidy(text)).map_err(|_| error))
}

fn parse(line: &str, family: Option<&dyn Family>) -> Result<Value> {
    if family.is_some_and(|it| it.is_line(line)) {
        return Ok(json!({"puzzle": line}));
    }
    object(json_in(line).map_err(|error| {
        let cause =
            error.to_string().replace(" at line 1 ", " at ").replace(" at line 2 column 0", "");
        Error::bad_input(format!("the line is not a JSON object: {cause}"))
    })?)
}

fn object(json: Value) -> Result<Value> {
    let refuse = || Error::bad_input("each line must be a JSON object");
    Some(json).filter(Value::is_object).ok_or_else(refuse)
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
}

fn answer(
    job: &Job<'_>,
    line: &Value,
    pictures: Option<&Pictures>,
    number: u64,
) -> Result<(String, Outcome)> {
    // One grid's text may pass for another's, under other rules.
    let named = line["family"].as_str().and_then(registry::family).map(Family::name);
    if let Some(named) =
        named.filter(|&it| it != job.family.name() && job.family.written() == Written::AsFile)
    {
        return Err(Error::bad_input(format!(
            "this line's family is {named}, not {}",
            job.family.name()
        )));
    }
    let mut args = job.args.clone();
    let own = job.options.iter().filter(|option| option.per_line && option.name != "answer");
    args.set_from_json(own, line)?;
    let puzzle = job.verb.takes_puzzle().then(|| job.family.read_json(line, &args)).transpose()?;
    set_answer(job, line, &mut args)?;
    if job.verb.name == "check" && args.text("answer").is_none_or(|it| it.trim().is_empty()) {
        return Ok((
            json!({"correct": false, "reason": "No answer was given."}).to_string(),
            Outcome::No,
        ));
    }
    if let (Role::Draw, Some(puzzle)) = (job.verb.role(), &puzzle) {
        let line = ask::draw(job, puzzle.as_ref(), pictures, Some(number), true)?;
        return Ok((line.unwrap_or_default(), Outcome::Answered));
    }
    // The lines already keep every core busy.
    let answer = ask::answer(job, puzzle.as_deref(), &args, &OneThread)?;
    if let Some(pictures) = pictures
        && let Some(contents) = pictures.of_answer(job, puzzle.as_deref(), &answer)?
    {
        pictures.save(&contents, Some(number), false)?;
    }
    Ok((answer.json(), answer.outcome()))
}

/// Takes the player's answer from its field. `check` has nothing to judge without one.
fn set_answer(job: &Job<'_>, line: &Value, args: &mut Args) -> Result<()> {
    let Some(option) = job.options.iter().find(|it| it.name == "answer") else { return Ok(()) };
    let field = job.value("answer-field").unwrap_or(option.name);
    match line.get(field) {
        Some(Value::Null) if job.verb.name == "check" => args.set(option, ""),
        Some(answer) => args.set_from_json([option], &json!({"answer": answer})),
        None if job.verb.name == "check" && args.text(option.name).is_none() => {
            Err(nothing_to_check(field))
        }
        None => Ok(()),
    }
}

pub fn nothing_to_check(field: &str) -> Error {
    let field = quoted(field);
    Error::bad_input(format!(
        "this line has no {field} to check: --answer-field names another field"
    ))
}
