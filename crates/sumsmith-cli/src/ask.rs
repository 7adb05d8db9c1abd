//! One question, and its answer.

use crate::failure::Failure;
use crate::job::Job;
use crate::picture::Pictures;
use crate::{files, output, pieces, progress};
use serde_json::json;
use std::io::{self, IsTerminal};
use std::path::Path;
use sumsmith::registry::{Answer, AnyPuzzle, Args, Outcome, Request, Role, View, Workers, Written};
use sumsmith::{Error, Result};
use sumsmith_core::code;

pub fn run(job: &Job<'_>) -> Result<Outcome, Failure> {
    let pictures = job.value("output").map(|path| Pictures::new(job, path)).transpose()?;
    let is_given =
        job.words().is_some() || job.value("code").is_some() || job.family.needs_no_text(&job.args);
    let needs_puzzle = job.verb.takes_puzzle() && (is_given || !job.verb.may_lack_puzzle());
    let puzzle = needs_puzzle.then(|| puzzle(job)).transpose()?;
    let as_json = job.switch("json");
    if let (Role::Draw, Some(puzzle)) = (job.verb.role(), &puzzle) {
        let line =
            progress::during(|| draw(job, puzzle.as_ref(), pictures.as_ref(), None, as_json))?;
        line.iter().try_for_each(|line| output::print(line))?;
        return Ok(Outcome::Answered);
    }
    let answer = progress::during(|| answer(job, puzzle.as_deref(), &job.args, &job.threads))?;
    let drawn = pictures.as_ref().map(|it| it.of_answer(job, puzzle.as_deref(), &answer));
    let drawn = drawn.transpose()?.flatten();
    if let Some((contents, pictures)) = drawn.as_ref().zip(pictures) {
        pictures.save(contents, None, false)?;
    }
    if as_json {
        output::print(&answer.json())?;
    } else if drawn.is_none() || job.verb.name == "compare" {
        output::print(&answer.to_string())?;
    } else {
        // A file has no room for what the answer says about itself.
        answer.asides().iter().for_each(|aside| output::remark(aside));
    }
    Ok(answer.outcome())
}

/// The answer of a verb that has one.
pub fn answer(
    job: &Job<'_>,
    puzzle: Option<&dyn AnyPuzzle>,
    args: &Args,
    workers: &dyn Workers,
) -> Result<Answer> {
    job.verb.answer(job.family, puzzle, &mut Request::new(args, job.budget(), workers, job.seed))
}

/// Draws a puzzle into its file or as characters, and gives what there is to print.
pub fn draw(
    job: &Job<'_>,
    puzzle: &dyn AnyPuzzle,
    pictures: Option<&Pictures>,
    number: Option<u64>,
    as_json: bool,
) -> Result<Option<String>> {
    let view = if job.switch("solution") { View::Solution } else { View::Puzzle };
    let Some(pictures) = pictures else {
        let text = puzzle.sketch(view, &mut job.budget())?;
        return Ok(Some(if as_json { json!({"text": text}).to_string() } else { text }));
    };
    let file =
        pictures.save(&pictures.of_puzzle(puzzle, view, &mut job.budget())?, number, false)?;
    Ok(as_json.then(|| json!({"file": file}).to_string()))
}

/// Whether a word is a whole grid on one line, though perhaps one with a cell too few.
fn is_row_of_cells(word: &str) -> bool {
    word.len() >= 15 && word.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// The puzzle on the command line, in its file, or on standard input.
pub fn puzzle(job: &Job<'_>) -> Result<Box<dyn AnyPuzzle>, Failure> {
    let family = job.family;
    if let Some(code) = job.value("code") {
        return Ok(family.read_code(code, &job.args)?);
    }
    if job.words().is_none() && family.needs_no_text(&job.args) {
        return Ok(family.read("", &job.args)?);
    }
    let words = job.words().or_else(|| (!io::stdin().is_terminal()).then(|| "-".to_owned()));
    let words = words.ok_or_else(|| {
        let example = job.verb.examples.first().map_or("", String::as_str);
        let (family, verb) = (family.name(), job.verb.name);
        Error::bad_input(format!("give a puzzle, as in: sumsmith {family} {verb} {example}"))
    })?;
    let is_file = Path::new(&words).is_file();
    if !is_file && code::family_of(&words) == Some(family.name()) && !files::is_meant(&words) {
        return Ok(family.read_code(&words, &job.args)?);
    }
    let is_named = match family.written() {
        Written::AsWords => words == "-" || (is_file && words.contains(['.', '/'])),
        _ => {
            is_file
                || !(words.contains(['\n', '?', '{'])
                    || family.is_line(&words)
                    || is_row_of_cells(&words)
                    || words.starts_with(&format!("{}/", family.name())))
        }
    };
    let (name, text) = match is_named {
        true => {
            let (name, bytes) = (files::name(&words), files::read_bytes(&words)?);
            let text = family.converted(&bytes).unwrap_or_else(|| files::text_of(&bytes, &words));
            (name, text.map_err(|error| error.within(name))?)
        }
        false => ("the puzzle", words.clone()),
    };
    let puzzle = pieces::lone(&text, family, &job.args);
    puzzle
        .unwrap_or_else(|| family.open(&text, &job.args))
        .map_err(|error| Failure::in_text(error, name, &text))
}
