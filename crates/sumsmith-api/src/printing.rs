//! `print`: a worksheet of new puzzles, of given ones, or of an earlier sheet's.

use crate::limits::{self, at_most};
use crate::question::Question;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use sumsmith::registry::{self, Args, OneThread};
use sumsmith::{Error, Grade, Result, school};
use sumsmith_print::{Dealt, Entry, Key, Order, Part, Sheet, Worksheet, page_svg};

/// The fields that say where the puzzles come from.
const SOURCES: [&str; 4] = ["family", "parts", "codes", "sheet"];
const PART_FIELDS: [&str; 3] = ["family", "count", "options"];

/// A sheet's options, and its puzzles.
type Filled = (Args, Dealt);

pub(crate) fn print(question: &Question<'_>) -> Result<Value> {
    let sources = Vec::from_iter(SOURCES.into_iter().filter(|name| question.has(name)));
    let (args, dealt) = match sources[..] {
        ["family"] => of_one_family(question),
        [] if question.has("code") => of_one_family(question),
        [first, second, ..] => Err(Error::bad_input(format!("give `{first}` or `{second}`"))),
        _ if question.has("count") => Err(Error::bad_input("`count` goes with a `family`")),
        ["codes"] => of_codes(question),
        ["sheet"] => again(question),
        _ => of_parts(question),
    }?;
    reply(question, &args, &dealt)
}

fn of_one_family(question: &Question<'_>) -> Result<Filled> {
    let (family, verb) = (question.family()?, question.family_verb("generate")?);
    let args = question.args(&[&verb.options[..], &Worksheet::OPTIONS].concat())?;
    if args.flag("all") {
        return Err(Error::bad_input("a worksheet takes a count, and not `all`"));
    }
    let order = Order { family, args: args.clone(), count: given_count(question)? };
    deal(question, args, &[order])
}

fn of_parts(question: &Question<'_>) -> Result<Filled> {
    let args = question.args(&[&Worksheet::OPTIONS[..], &Order::SHARED].concat())?;
    let parts = question.field("parts", "an array", Value::as_array)?;
    let parts = parts.map_or(&[][..], Vec::as_slice);
    at_most(parts.len(), Order::MOST, "parts")?;
    let placed = |error: Error, index: usize| match parts.len() {
        0 | 1 => error,
        _ => error.within(&format!("part {}", index + 1)),
    };
    let read = |(index, part)| order(question, part).map_err(|error| placed(error, index));
    let orders = parts.iter().enumerate().map(read).collect::<Result<_>>()?;
    let orders = Order::completed(orders, &args, school::mix)?;
    if orders.is_empty() {
        return Err(Error::bad_input("give a `family`, `parts`, `codes`, a `sheet` or an `age`"));
    }
    for (index, Order { family, args, .. }) in orders.iter().enumerate() {
        family.generator(args).map_err(|error| placed(error, index))?;
    }
    deal(question, args, &orders)
}

fn order(question: &Question<'_>, part: &Value) -> Result<Order> {
    let part = question.inner(part, &PART_FIELDS)?;
    let family = part.family()?;
    Ok(Order { family, args: part.args(&Order::options(family))?, count: given_count(&part)? })
}

fn given_count(question: &Question<'_>) -> Result<Option<u64>> {
    let count = question.count()? as u64;
    Ok(question.has("count").then_some(count))
}

fn deal(question: &Question<'_>, args: Args, orders: &[Order]) -> Result<Filled> {
    let sheet = Worksheet::from_args(&args)?;
    let each: usize = orders.iter().map(|order| order.count.unwrap_or(1) as usize).sum();
    let copies: usize = sheet.copies().iter().product();
    at_most(each * copies, limits::PUZZLES, "puzzles in all the versions")?;
    Ok((args, sheet.deal(orders, question.seed()?, &OneThread, question.budgets)?))
}

/// One sheet of the puzzles, in their order. Neighbours of one family share a part.
fn of_codes(question: &Question<'_>) -> Result<Filled> {
    let args = question.args(&Worksheet::look_options())?;
    let codes = question.field("codes", "an array that is not empty", |value| {
        value.as_array().filter(|codes| !codes.is_empty())
    })?;
    let codes = codes.map_or(&[][..], Vec::as_slice);
    at_most(codes.len(), limits::PUZZLES, "codes")?;
    let shows_grades = Worksheet::from_args(&args)?.key != Key::None || args.flag("show-grades");
    let mut parts: Vec<Part> = Vec::new();
    for code in codes {
        let fields = json!({"code": code});
        let given = question.inner(&fields, &["code"])?;
        let family = given.family()?;
        let puzzle = given.puzzle(&Args::defaults(&family.puzzle_options()))?;
        // A puzzle with several solutions has no grade, and can still be printed bare.
        let grade = match puzzle.difficulty(&mut (question.budgets)()) {
            Err(_) if !shows_grades => Grade::Beyond,
            difficulty => difficulty?.grade,
        };
        let entry = Entry::new(puzzle, grade);
        match parts.last_mut().filter(|part| part.family.name() == family.name()) {
            Some(part) => part.entries.push(entry),
            None => parts.push(Part { family, entries: vec![entry] }),
        }
    }
    at_most(parts.len(), Order::MOST, "parts")?;
    Ok((args, Dealt { sheets: vec![Sheet { parts, ..Sheet::default() }], ..Dealt::default() }))
}

/// The request's options change the sheet's look, and a null takes one back to its default.
fn again(question: &Question<'_>) -> Result<Filled> {
    let code = question.field("sheet", "a string", Value::as_str)?.unwrap_or_default();
    let (stored, sheets) = Worksheet::recall(code, registry::family)?;
    let options = Worksheet::look_options();
    let mut args = question.args(&options)?;
    for option in options.iter().filter(|it| stored.is_given(it.name) && !question.names(it)) {
        args.set(option, stored.text(option.name).unwrap_or_default())?;
    }
    Ok((args, Dealt { sheets, ..Dealt::default() }))
}

fn reply(question: &Question<'_>, args: &Args, dealt: &Dealt) -> Result<Value> {
    let sheet = Worksheet::from_args(args)?;
    let (mut pages, mut previews) = (0, Vec::new());
    let printed = sheet.pdf(&dealt.sheets, question.budgets, &mut |page| {
        pages += 1;
        if pages > limits::PAGES {
            let most = limits::PAGES;
            return Err(Error::bad_input(format!(
                "the limit is {most} pages: print fewer puzzles"
            )));
        }
        if pages <= limits::PREVIEWS {
            previews.push(page_svg(page, sheet.style.palette)?);
        }
        Ok(())
    })?;
    let part = |it: &Part| json!({"family": it.family.name(), "count": it.entries.len()});
    let parts = dealt.sheets.iter().take(1).flat_map(|it| &it.parts).map(part);
    Ok(json!({
        "pdf": BASE64_STANDARD.encode(&printed.bytes), "pages": pages, "previews": previews,
        "left_out": left_out(dealt), "warnings": dealt.warnings,
        "sheet": Worksheet::code_in(&printed.bytes), "options": look(args),
        "parts": parts.collect::<Value>(), "copies": dealt.sheets.len(),
    }))
}

/// The words of a list that some puzzle lacks, each once.
fn left_out(dealt: &Dealt) -> Vec<&str> {
    let words = dealt.lines.iter().filter_map(|line| line.get("left_out")?.as_array()).flatten();
    let mut seen = BTreeSet::new();
    words.filter_map(Value::as_str).filter(|word| seen.insert(*word)).collect()
}

/// The options that the sheet's code holds.
fn look(args: &Args) -> Map<String, Value> {
    let given = Worksheet::look_options().into_iter().filter(|it| args.is_given(it.name));
    given.map(|it| (it.name.to_owned(), args.text(it.name).into())).collect()
}
