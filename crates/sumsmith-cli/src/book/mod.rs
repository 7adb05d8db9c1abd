//! `book`: a book file and its lock in, a PDF out.

mod gather;
mod lock;
mod plan;
mod puzzle_file;
mod source;
mod starter;
mod stock;
mod tools;

use crate::failure::Failure;
use crate::files::{self, Draft};
use crate::threads::Threads;
use crate::{job, output, progress};
use clap::ArgMatches;
use gather::Gathering;
use lock::Lock;
use plan::Plan;
use serde_json::json;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use sumsmith::registry::{AnyPuzzle, Outcome};
use sumsmith::{Error, Grade, Result};
use sumsmith_core::words::{counted, grouped, quoted};
use sumsmith_print::{Entry, Section};
use tools::Tools;

/// The seconds that one search gets unless the caller says otherwise.
pub const TIMEOUT: u64 = 60;

/// A puzzle of the book.
struct Graded {
    puzzle: Box<dyn AnyPuzzle>,
    grade: Grade,
    /// Absent for a puzzle from the lock, which a reprint never grades.
    score: Option<u32>,
}

impl Graded {
    fn score(&self, tools: &Tools) -> Result<u32> {
        self.score.map_or_else(|| Ok(self.puzzle.difficulty(&mut tools.budget())?.score), Ok)
    }
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (matches, (json, text)) = match matches.subcommand() {
        Some((_, init)) => (init, starter::write(job::value(init, "file").unwrap_or("book.toml"))?),
        None => (matches, progress::during(|| build(matches))?),
    };
    output::print(&if matches.get_flag("json") { json.to_string() } else { text })?;
    Ok(Outcome::Answered)
}

/// What was done, for a program and for a person.
type Report = (serde_json::Value, String);

fn build(matches: &ArgMatches) -> Result<Report, Failure> {
    let path = job::value(matches, "file").expect("clap requires a book file");
    let (pdf_path, lock_path) = paths(path, job::value(matches, "output"))?;
    let timeout = job::value(matches, "timeout").map(job::seconds).transpose()?;
    let threads = Threads::new(job::number(matches, "threads", 1, 1024)?.map(|n| n as usize));
    let tools = Tools::new(threads, timeout.unwrap_or(Duration::from_secs(TIMEOUT)));

    let text = files::read(path)?;
    let in_book = |error| Failure::in_text(error, path, &text);
    let plan = Plan::read(&text, Path::new(path).parent().unwrap_or(Path::new("")));
    let plan = plan.map_err(in_book)?;
    let old_text = Path::new(&lock_path).exists().then(|| files::read(&lock_path)).transpose()?;
    let old = old_text
        .as_ref()
        .map(|text| Lock::read(text).map_err(|error| Failure::in_text(error, &lock_path, text)));
    let old = old.transpose()?.unwrap_or_default();
    // Opened first, so that a path that cannot be written costs no wait.
    let mut pdf = Draft::new(&pdf_path)?;

    let mut gathering = Gathering::new(&plan, old, &tools, &in_book);
    gathering.fill()?;
    tools.expect(None);
    let numbers = matches.get_many::<u32>("replace").into_iter().flatten();
    let replaced: BTreeSet<usize> = numbers.map(|&number| number as usize).collect();
    replaced.iter().try_for_each(|&number| gathering.replace(number))?;
    let (total, new, lock) = (gathering.total(), gathering.new, gathering.lock);
    let lock_text = lock.to_string();

    let drawn = plan.sections.iter().zip(&lock.sections).filter_map(|(wanted, locked)| {
        let new = locked.puzzles.iter().filter(|graded| graded.score.is_some());
        Some((wanted.source.stock()?, new.map(|graded| graded.puzzle.fingerprint()).collect()))
    });
    let drawn = drawn.collect();

    let mut book = plan.book;
    for (wanted, locked) in plan.sections.iter().zip(lock.sections) {
        let entries = locked.puzzles.into_iter().map(|it| Entry::new(it.puzzle, it.grade));
        let mut section = Section::new(locked.title, wanted.source.family, entries.collect());
        section.per_page = wanted.per_page;
        book.sections.push(section);
    }
    let printed = book.pdf(&|| tools.budget()).map_err(|error| error.within(path))?;
    pdf.write(&printed.bytes)?;
    let is_changed = old_text.is_none_or(|old| old.replace("\r\n", "\n") != lock_text);
    let mut new_lock = is_changed.then(|| Draft::new(&lock_path)).transpose()?;
    new_lock.iter_mut().try_for_each(|draft| draft.write(lock_text.as_bytes()))?;
    // Only renaming is left, so a book that fails uses up nothing.
    stock::record(&book.title, drawn).map_err(in_book)?;
    // The lock goes first: it can always give the PDF again, and the PDF cannot give it.
    new_lock.map(Draft::keep).transpose()?;
    pdf.keep()?;

    let json = json!({
        "output": pdf_path, "lock": lock_path, "pages": printed.pages, "puzzles": total,
        "new": new, "replaced": replaced, "preflight": book.preflight,
    });
    let (pages, puzzles) = (counted(printed.pages, "page"), counted(total, "puzzle"));
    let origin = match new {
        0 => format!("all from {lock_path}"),
        _ => format!("{} new, kept in {lock_path}", grouped(new)),
    };
    let checked = if book.preflight { ", preflight passed" } else { "" };
    Ok((json, format!("{pdf_path}: {pages}, {puzzles} ({origin}){checked}")))
}

/// The paths of the PDF and the lock, neither of which can be the book file's.
fn paths(book: &str, output: Option<&str>) -> Result<(String, String)> {
    let ends_in = |path: &str, end: &str| {
        Path::new(path).extension().is_some_and(|its| its.eq_ignore_ascii_case(end))
    };
    if book == "-" || ends_in(book, "pdf") || ends_in(book, "lock") {
        let name = files::name(book);
        return Err(Error::bad_input(format!(
            "{name} is no book file: give one such as book.toml"
        )));
    }
    if let Some(output) = output.filter(|output| !ends_in(output, "pdf")) {
        return Err(Error::bad_input(format!(
            "a book is a PDF: {} must end in .pdf",
            quoted(output)
        )));
    }
    let with = |end| Path::new(book).with_extension(end).to_string_lossy().into_owned();
    Ok((output.map_or_else(|| with("pdf"), str::to_owned), with("lock")))
}
