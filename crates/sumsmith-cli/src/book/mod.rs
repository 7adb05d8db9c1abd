//! `book`: a book file and its lock in, a PDF out.

mod changes;
mod gather;
mod journal;
mod matter;
mod order;
mod plan;
mod printer;
mod puzzle_file;
mod recipe;
mod series;
mod source;
mod spares;
mod starter;
mod stock;
mod tools;

pub use order::family;
pub use source::set_options;

use crate::failure::Failure;
use crate::files::{self, Draft};
use crate::graded::Graded;
use crate::lock::Lock;
use crate::{job, output, progress};
use changes::Before;
use clap::ArgMatches;
use gather::Gathering;
use journal::Journal;
use plan::Plan;
use serde_json::json;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_core::words::{counted, quoted};
use sumsmith_print::{Book, Entry, Section};
use tools::Tools;

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (matches, (json, text)) = match matches.subcommand() {
        Some((_, init)) => {
            let path = job::value(init, "file").unwrap_or("book.toml");
            (init, paths(path, None).and_then(|_| starter::write(path))?)
        }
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
    let timeout = job::timeout(matches)?;
    let threads = job::threads(matches)?;
    let tools = Rc::new(Tools::new(threads, timeout));

    let text = files::read(path)?;
    let in_book = |error| Failure::in_text(error, path, &text);
    let folder = Path::new(path).parent().unwrap_or(Path::new(""));
    let mut plan = Plan::read(&text, folder, lock_path).map_err(in_book)?;
    let mut book = std::mem::take(&mut plan.book);
    let (lock_path, journal) = (&plan.lock[0], Journal::new(&plan.lock));
    let (settled, pending) = (journal.settled()?, journal.pending()?);
    let (before, is_resumed) = (Before::of(&settled), pending.is_some());
    let orphans = if Path::new(lock_path).exists() { Vec::new() } else { plan.series.orphans() };
    // Opened first, so that a path that cannot be written costs no wait.
    let mut pdf = Draft::new(&pdf_path)?;

    let mut gathering = Gathering::new(&plan, pending.unwrap_or(settled), &tools, &in_book);
    gathering.fill()?;
    tools.expect(None);
    let numbers = matches.get_many::<u32>("replace").into_iter().flatten();
    let replaced: BTreeSet<usize> = numbers.map(|&number| number as usize).collect();
    for &number in &replaced {
        let is_done = is_resumed
            && gathering.lock.printed().nth(number - 1).is_some_and(|it| before.is_new(it));
        if !is_done {
            gathering.replace(number)?;
        }
    }
    let mut lock = gathering.lock;
    spares::tidy(&mut lock);

    add_sections(&mut book, &plan, &lock, &tools).map_err(in_book)?;
    let printed = book.pdf(&|| tools.budget()).map_err(|error| error.within(path))?;
    pdf.write(&printed.bytes)?;
    let cover_path = plan.cover.as_ref().and_then(|_| cover_path(&pdf_path));
    let cover = plan.cover.as_ref().zip(cover_path.as_ref()).map(|(cover, to)| {
        let bytes = cover
            .pdf(&book, printed.pages, &|| tools.budget())
            .map_err(|error| error.within(path))?;
        let mut draft = Draft::new(to)?;
        draft.write(&bytes).map(|()| draft)
    });
    let cover = cover.transpose()?;
    let drawn = plan.sections.iter().zip(&lock.sections).filter_map(|(wanted, locked)| {
        let puzzles = locked.puzzles.iter().map(|graded| graded.fingerprint);
        Some((wanted.source.stock()?, puzzles.filter(|&it| before.is_new(it)).collect()))
    });
    // The banks hear of it only now, so a book that fails uses up nothing.
    let record = || stock::record(&book.title, drawn.collect()).map_err(in_book);
    let lock_text = Some(lock.to_string()).filter(|text| *text != before.text);
    journal.commit(lock_text.as_deref(), record, [pdf].into_iter().chain(cover))?;

    let (changes, puzzles) = (before.changes(&lock), lock.printed().collect::<Vec<_>>());
    changes.note(lock_path).inspect(|note| output::remark(note));
    if let Some(orphan) = orphans.first() {
        output::remark(&format!(
            "note: {orphan} has no book file. If this is that book renamed, rename {orphan} to \
             {lock_path} and run this again, to have its puzzles back"
        ));
    }
    let mut repeated = BTreeSet::new();
    for (other, numbers) in plan.series.repeats(&puzzles) {
        let listed = changes::numbers(&numbers);
        output::remark(&format!(
            "note: {other} has {listed} of {lock_path} too: --replace swaps them"
        ));
        repeated.extend(numbers);
    }
    let json = json!({
        "output": pdf_path, "cover": cover_path, "lock": lock_path, "pages": printed.pages, "puzzles": puzzles.len(),
        "new": changes.new, "replaced": replaced, "preflight": book.preflight.is_some(),
        "restored": changes.restored, "set_aside": changes.set_aside, "repeated": repeated,
    });
    let (pages, puzzles) = (counted(printed.pages, "page"), counted(puzzles.len(), "puzzle"));
    let checked = if book.preflight.is_some() { ", preflight passed" } else { "" };
    let cover = cover_path.map_or(String::new(), |path| format!("\n{path}: the cover"));
    Ok((
        json,
        format!("{pdf_path}: {pages}, {puzzles} ({}){checked}{cover}", changes.origin(lock_path)),
    ))
}

/// Where the cover goes, unless the author keeps one of their own under that name.
fn cover_path(pdf_path: &str) -> Option<String> {
    let path = format!("{}-cover.pdf", &pdf_path[..pdf_path.len() - ".pdf".len()]);
    let is_foreign =
        Path::new(&path).exists() && !sumsmith_print::is_own_pdf(&crate::paths::head(&path));
    if is_foreign {
        output::remark(&format!(
            "note: Sumsmith did not write {path}, so it is left as it is and no cover is made"
        ));
    }
    (!is_foreign).then_some(path)
}

fn add_sections(book: &mut Book, plan: &Plan, lock: &Lock, tools: &Rc<Tools>) -> Result<()> {
    let in_book = Rc::new(lock.printed().collect());
    let mut number = 0;
    for (wanted, locked) in plan.sections.iter().zip(&lock.sections) {
        for Graded { puzzle, .. } in &locked.puzzles {
            number += 1;
            if let Some(fault) = puzzle.unfit_to_publish().filter(|_| !plan.is_proof) {
                return Err(wanted.place.error(format!(
                    "puzzle {number} is not fit for a book: {fault}. For a proof, set preflight = false"
                )));
            }
        }
        let entries = locked.puzzles.iter().map(|it| Entry::new(it.puzzle.clone(), it.grade));
        let mut section = Section::new(&locked.title, wanted.source.family, entries.collect());
        section.per_page = wanted.per_page;
        section.examples = wanted.source.examples(Rc::clone(&in_book), Rc::clone(tools));
        book.sections.push(section);
    }
    Ok(())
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
