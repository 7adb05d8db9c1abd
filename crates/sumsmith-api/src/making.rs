//! `generate` and `print`: new puzzles, as JSON or on a worksheet.

use crate::limits::{self, at_most};
use crate::question::Question;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use sumsmith::registry::{Batch, Made, OneThread, Verb};
use sumsmith::{Error, Result};
use sumsmith_print::{Order, Worksheet, page_svg};

pub(crate) fn generate(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let (family, args) = (question.family()?, question.args(&verb.options)?);
    let (seed, count) = (question.seed()?, question.count()?);
    let generator = family.generator(&args)?;
    let line = |made: Made| {
        let mut line = made.to_json(family.name());
        line.insert("seed".into(), seed.to_string().into());
        line
    };
    let mut puzzles = Vec::new();
    let keep = |line| {
        puzzles.push(line);
        puzzles.len() < count
    };
    let mut batch = Batch::new(generator.as_ref(), seed, &OneThread, question.budgets);
    match args.flag("all") {
        true => batch.take_all(line, keep),
        false => batch.take(count as u64, line, keep),
    }?;
    Ok(json!({"puzzles": puzzles, "seed": seed.to_string()}))
}

pub(crate) fn print(question: &Question<'_>) -> Result<Value> {
    let (family, verb) = (question.family()?, question.family_verb("generate")?);
    let args = question.args(&[&verb.options[..], &Worksheet::OPTIONS].concat())?;
    if args.flag("all") {
        return Err(Error::bad_input("a worksheet takes a count, and not `all`"));
    }
    let (sheet, count) = (Worksheet::from_args(&args)?, question.count()?);
    at_most(
        count * sheet.copies().iter().product::<usize>(),
        limits::PUZZLES,
        "puzzles in all the versions",
    )?;
    let order = Order {
        family,
        args,
        count: question.field("count", "a number", Some)?.map(|_| count as u64),
    };
    let dealt = sheet.deal(&[order], question.seed()?, &OneThread, question.budgets)?;
    let left_out = dealt.lines.iter().filter_map(|line| line.get("left_out")?.as_array()).flatten();
    let mut seen = BTreeSet::new();
    let left_out =
        Vec::from_iter(left_out.filter_map(Value::as_str).filter(|word| seen.insert(*word)));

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
    Ok(json!({
        "pdf": BASE64_STANDARD.encode(printed.bytes), "pages": pages, "previews": previews,
        "left_out": left_out, "warnings": dealt.warnings,
    }))
}
