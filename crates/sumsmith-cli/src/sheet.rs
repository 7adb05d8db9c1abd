//! `sheet`: families and levels mixed on one worksheet, or an earlier sheet again.

use crate::failure::Failure;
use crate::flags::{option, value};
use crate::worksheet::{self, Printing};
use crate::{book, files, job};
use clap::{Arg, ArgMatches, Command};
use std::path::Path;
use sumsmith::registry::{self, Args, Kind, Opt, Outcome};
use sumsmith::{Error, Result, school};
use sumsmith_core::words::quoted;
use sumsmith_kit::table::{Table, unknown};
use sumsmith_print::{Dealt, Order, Worksheet};

const EXAMPLES: &str = "\
Examples:
  sumsmith sheet --age 9 -o monday.pdf
  sumsmith sheet --age 11 --levels 3 --language fr -o monday.pdf
  sumsmith sheet pyramid:6 sudoku:2:easy:size=6 column:8:operation=divide -o mixed.pdf
  sumsmith sheet --again monday.pdf --key steps -o worked.pdf";

const SUMS: &str = "for plain sums write column:20:operation=add, or column:20:tables=7";

pub fn command() -> Command {
    let help = "A family, with any of a count, a grade and options of its `generate`, as in kakuro:2:easy:size=6x6. Or one .toml file";
    let again = value(
        "again",
        "PDF",
        "Print the puzzles of an earlier sheet: its PDF, or the text of its QR code",
    );
    Command::new("sheet")
        .about("Print a worksheet that mixes families and levels, with its key")
        .arg_required_else_help(true)
        .arg(Arg::new("parts").value_name("FAMILY[:COUNT]").num_args(1..).help(help))
        .arg(value("count", "N", "How many of each family that has no count of its own").short('n'))
        .args(Order::SHARED.iter().map(option))
        .arg(
            again.conflicts_with_all([
                "parts", "count", "age", "grade", "seed", "versions", "levels",
            ]),
        )
        .args(worksheet::flags(
            "The PDF to write [default: sheet.pdf, or if that is taken sheet-2.pdf]",
        ))
        .after_help(EXAMPLES)
}

/// An order from a word such as `kakuro:2:easy:size=6x6`.
pub fn order(word: &str) -> Result<Order> {
    let mut pieces = word.split(':');
    let (name, names) = (
        pieces.next().unwrap_or(word),
        Vec::from_iter(registry::families().iter().map(|it| it.name())),
    );
    let mut order = Order::usual(
        registry::family(name)
            .ok_or_else(|| Error::bad_input(unknown(name, "a family", &names)).advised(SUMS))?,
        None,
    );
    let count = Opt::new("count", "N", Kind::Number(1, Worksheet::MAX_PUZZLES), "");
    let mut options = Order::options(order.family);
    options.push(count);
    for piece in pieces {
        let (name, typed) = match piece.split_once('=') {
            Some(pair) => pair,
            None if piece.starts_with(|c: char| c.is_ascii_digit()) => (count.name, piece),
            None if piece.parse::<sumsmith::Grade>().is_ok() => (Opt::GRADE.name, piece),
            None => (piece, "true"),
        };
        let names = Vec::from_iter(options.iter().map(|it| it.name));
        let option = options.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        let option = option.ok_or_else(|| {
            Error::bad_input(unknown(name, "a grade or an option", &names)).within(&quoted(word))
        })?;
        let is_file =
            option.kind == Kind::File || option.kind == Kind::FileOrText && files::is_meant(typed);
        let typed = if is_file { files::read_option(typed)? } else { typed.to_owned() };
        order.args.set(option, &typed).map_err(|error| error.within(&quoted(word)))?;
    }
    Ok(Order { count: order.args.number(count.name), ..order })
}

/// The orders of a sheet's file, whose other keys are set in `args`.
fn read_file(text: &str, folder: &Path, options: &[Opt], args: &mut Args) -> Result<Vec<Order>> {
    let table = Table::parse(text)?;
    table.check_version(1)?;
    table.allow_only(
        &Vec::from_iter(options.iter().map(|it| it.name).chain(["version", "section"])),
        "a key of a sheet",
    )?;
    book::set_options(&table, options, folder, args)?;
    let order = |item: &sumsmith_kit::table::Field| {
        let section = item.table()?;
        let mut order = Order::usual(
            book::family(section.require("family")?)?,
            section.number("count", 1, Worksheet::MAX_PUZZLES)?,
        );
        let options = Order::options(order.family);
        section.allow_only(
            &Vec::from_iter(options.iter().map(|it| it.name).chain(["family", "count"])),
            "a key of this section",
        )?;
        book::set_options(section, &options, folder, &mut order.args).map(|()| order)
    };
    table.items("section").iter().map(order).collect()
}

/// Sets what the command line gives over what a file or a code does.
fn overlay(args: &mut Args, options: &[Opt], matches: &ArgMatches) -> Result<()> {
    let typed = job::args_of(options, matches)?;
    let mut given = options.iter().filter(|it| typed.is_given(it.name));
    given.try_for_each(|option| args.set(option, typed.text(option.name).unwrap_or_default()))
}

fn again(source: &str, matches: &ArgMatches) -> Result<Outcome, Failure> {
    let code = match sumsmith_core::code::family_of(source) {
        Some("sheet") if !Path::new(source).exists() => source.to_owned(),
        _ => Worksheet::code_in(&files::read_bytes(source)?).ok_or_else(|| {
            Error::bad_input(format!("{source} holds no sheet: give the PDF as Sumsmith wrote it, or the text of its QR code"))
        })?,
    };
    let (mut args, sheets) = Worksheet::recall(&code, registry::family)?;
    overlay(&mut args, &Worksheet::OPTIONS, matches)?;
    let mut lines = Vec::new();
    for part in sheets.iter().flat_map(|it| &it.parts).filter(|_| matches.get_flag("json")) {
        for entry in &part.entries {
            let budget = &mut job::budget_for(job::TIMEOUT);
            lines.push(entry.puzzle.proved(entry.grade, budget)?.to_json(part.family.name()));
        }
    }
    Printing::new(matches, "sheet.pdf")?
        .print(&Worksheet::from_args(&args)?, Dealt { sheets, lines, ..Dealt::default() })
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    if let Some(source) = job::value(matches, "again") {
        return again(source, matches);
    }
    let options = [&Worksheet::OPTIONS[..], &Order::SHARED].concat();
    let mut args = Args::defaults(&options);
    let words = Vec::from_iter(matches.get_many::<String>("parts").into_iter().flatten());
    let orders = match words[..] {
        [path] if files::extension(path) == "toml" => {
            let (text, folder) =
                (files::read(path)?, Path::new(path).parent().unwrap_or(Path::new("")));
            read_file(&text, folder, &options, &mut args)
                .map_err(|error| Failure::in_text(error, path, &text))?
        }
        _ => {
            // As in `sudoku 6`, a number belongs to the family before it.
            let is_count =
                |word: &str| word.parse::<u64>().is_ok() && registry::family(word).is_none();
            let parts = words.chunk_by(|_, next| is_count(next));
            let part =
                |words: &[&String]| Vec::from_iter(words.iter().map(|it| it.as_str())).join(":");
            parts.map(|words| order(&part(words))).collect::<Result<_>>()?
        }
    };
    overlay(&mut args, &options, matches)?;
    let count = job::number(matches, "count", 1, Worksheet::MAX_PUZZLES)?;
    let mut orders = Order::completed(orders, &args, school::mix)?;
    let is_by_age = words.is_empty();
    for order in &mut orders {
        order.count = if is_by_age { count.or(order.count) } else { order.count.or(count) };
    }
    if orders.is_empty() {
        let message = "name some families, as in `pyramid:6 sudoku:2`, or give an --age";
        return Err(Error::bad_input(message).into());
    }
    let sheet = Worksheet::from_args(&args)?;
    Printing::new(matches, "sheet.pdf")?.fill(&sheet, &orders)
}
