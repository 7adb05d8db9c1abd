//! What the verbs of `bank` share: flags, the choice of puzzles, and reading a bank in pages.

use crate::flags::{self, switch, value};
use crate::{job, output};
use clap::builder::{PossibleValuesParser, ValueHint};
use clap::{Arg, ArgMatches, Command};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use sumsmith::registry::{self, Family};
use sumsmith::{Error, Result};
use sumsmith_bank::{Added, Bank, Filter, Stored};
use sumsmith_core::words::{counted, grouped, quoted};

/// How many puzzles a thread takes at a time.
pub const PAGE: usize = 32;

/// A verb whose first argument is a bank.
pub fn verb(name: &'static str, about: &'static str, bank_help: &'static str) -> Command {
    let bank = Arg::new("file").value_name("FILE").value_hint(ValueHint::FilePath);
    let last = [switch("json", "Print one JSON object a line"), flags::threads()];
    Command::new(name)
        .about(about)
        .args_override_self(true)
        .arg(bank.required(true).help(bank_help))
        .args(last.map(|arg| arg.display_order(100)))
}

pub fn timeout_arg() -> Arg {
    flags::timeout("puzzle", job::TIMEOUT)
}

/// Lets an argument take only the name of a family.
pub fn of_families(arg: Arg) -> Arg {
    let names = registry::families().iter().map(|family| family.name());
    arg.value_parser(PossibleValuesParser::new(names)).ignore_case(true)
}

pub fn filter_args() -> [Arg; 5] {
    [
        of_families(value("family", "FAMILY", "Only this family")),
        value("size", "SIZE", "Only this size, as `stats` shows it"),
        value("rules", "RULES", "Only these rules, as `stats` shows them, or `usual` or `any`"),
        value("grade", "GRADE", "Only this grade: easy, medium, hard, expert or beyond"),
        value("score", "A-B", "Only scores from A to B; either may be left out")
            .allow_hyphen_values(true),
    ]
}

pub fn path(matches: &ArgMatches) -> &str {
    job::value(matches, "file").expect("clap requires a bank")
}

/// Makes a signal wait until every bank is one file, and a long wait for a bank say so.
pub fn prepare() {
    output::finish_lines_on_interrupt();
    sumsmith_bank::on_waiting(|path| {
        let why = "another program is using it, or its file system refuses locks";
        output::remark(&format!("note: waiting for {}: {why}", path.display()));
    });
}

/// Opens a bank to change it, from outside the verbs of `bank`.
pub fn edit(path: &Path) -> Result<Bank> {
    prepare();
    Bank::edit(path)
}

pub fn open(matches: &ArgMatches) -> Result<Bank> {
    Bank::open(Path::new(path(matches)))
}

pub fn family(matches: &ArgMatches) -> Option<&'static dyn Family> {
    let name = job::value(matches, "family").or(job::value(matches, "of"))?;
    registry::family(&name.to_lowercase())
}

pub fn filter(matches: &ArgMatches, bank: &Bank) -> Result<Filter> {
    let scores = job::value(matches, "score").map(scores).transpose()?;
    let (least_score, most_score) = scores.unwrap_or_default();
    let filter = Filter {
        family: family(matches).map(|family| family.name().to_owned()),
        size: job::value(matches, "size").map(str::to_owned),
        rules: job::value(matches, "rules").map(str::to_owned),
        grade: job::value(matches, "grade").map(str::parse).transpose()?,
        least_score,
        most_score,
    };
    fitted(filter, bank)
}

/// The ends of a range such as `20-40`, `20-` or `30`.
pub fn scores(text: &str) -> Result<(Option<u32>, Option<u32>)> {
    let range = text.replace("..", "-").replace('–', "-");
    let (least, most) = range.split_once('-').unwrap_or((&range, &range));
    let end = |end: &str| Some(end.trim()).filter(|it| !it.is_empty()).map(str::parse).transpose();
    match (end(least), end(most)) {
        (Ok(least), Ok(most))
            if least.or(most).is_some() && least.unwrap_or(0) <= most.unwrap_or(u32::MAX) =>
        {
            Ok((least, most))
        }
        _ => Err(Error::bad_input(format!(
            "`score` must be a rising range such as 20-40, not {}",
            quoted(text)
        ))),
    }
}

/// The filter with its size in the bank's spelling, so that `8` finds `8x8` and `4` finds `4 cards`.
pub fn fitted(mut filter: Filter, bank: &Bank) -> Result<Filter> {
    let Some(typed) = &filter.size else { return Ok(filter) };
    let typed = typed.to_lowercase().replace(' ', "").replace(['×', '*'], "x");
    let is_meant = |size: &str| {
        size.replace(' ', "") == typed
            || size == format!("{typed}x{typed}")
            || size.split(' ').next() == Some(&typed)
    };
    let found = bank.stats()?.into_iter().find(|shelf| {
        filter.family.as_ref().is_none_or(|it| *it == shelf.family) && is_meant(&shelf.size)
    });
    filter.size = found.map(|shelf| shelf.size).or(filter.size);
    Ok(filter)
}

/// The puzzles that suit a filter, a page at a time. An error is the last item.
pub fn pages(bank: Bank, filter: Filter) -> impl Iterator<Item = Result<Vec<Stored>>> + Send {
    let mut after = Some(0);
    std::iter::from_fn(move || {
        let page = bank.scan(&filter, after?, PAGE);
        after = page.as_ref().ok().and_then(|page| Some(page.last()?.id));
        (after.is_some() || page.is_err()).then_some(page)
    })
}

/// How many puzzles a bank holds.
pub fn total(bank: &Bank) -> Result<u64> {
    Ok(bank.stats()?.iter().map(|shelf| shelf.puzzles).sum())
}

pub fn is_same_file(one: &str, other: &str) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// Prints what an import or a merge did. The fields and the words of `more` come before the total.
pub fn report_added(
    matches: &ArgMatches,
    bank: &Bank,
    added: Added,
    (mut json, more): (Value, &str),
) -> Result<()> {
    let (Added { new, duplicates, shared }, puzzles) = (added, total(bank)?);
    if shared > 0 {
        let shared = counted(shared, "puzzle");
        output::remark(&format!("note: {shared} had been used for different things: all are kept"));
    }
    let mut fields =
        json!({"added": new, "duplicates": duplicates, "shared": shared, "puzzles": puzzles});
    if let Some((fields, more)) = fields.as_object_mut().zip(json.as_object_mut()) {
        fields.append(more);
    }
    let (new, duplicates) = (counted(new, "puzzle"), counted(duplicates, "duplicate"));
    let (path, puzzles) = (path(matches), grouped(puzzles));
    report(
        matches,
        &fields,
        &format!("{path}: added {new}, dropped {duplicates}{more}, holds {puzzles}"),
    )
}

/// Prints what was done, for a program or for a person.
pub fn report(matches: &ArgMatches, json: &Value, text: &str) -> Result<()> {
    if matches.get_flag("json") { output::print(&json.to_string()) } else { output::print(text) }
}
