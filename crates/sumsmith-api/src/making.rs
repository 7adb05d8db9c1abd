//! `generate` and `print`: new puzzles, as JSON or on a worksheet.

use crate::limits::{self, at_most};
use crate::question::Question;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use sumsmith::registry::{Batch, Made, OneThread, Verb};
use sumsmith::{Error, Result};
use sumsmith_print::{Entry, Pdf, Worksheet, page_svg};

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
    let (sheet, count) = (Worksheet::from_args(family, &args)?, question.count()?);
    at_most(count * sheet.versions, limits::PUZZLES, "puzzles in all the versions")?;
    let generator = family.generator(&args)?;
    let mut batch = Batch::new(generator.as_ref(), question.seed()?, &OneThread, question.budgets);
    let entry = |made: Made| Entry::new(made.puzzle, made.grade);
    let dealt = sheet.deal(&mut batch, count as u64)?;
    let all = || dealt.iter().flatten();
    let warnings = distinct(all().filter_map(Made::warning).flat_map(str::lines));
    let left_out = distinct(all().flat_map(Made::left_out).map(String::as_str));
    let sheets: Vec<Vec<_>> =
        dealt.into_iter().map(|it| it.into_iter().map(entry).collect()).collect();

    let mut pdf = Pdf::new(&sheet.style.typeface, sheet.style.palette, &sheet.title, "");
    let (mut pages, mut previews) = (0, Vec::new());
    sheet.pages(&sheets, question.budgets, &mut |page| {
        pages += 1;
        if pages > limits::PAGES {
            let most = limits::PAGES;
            return Err(Error::bad_input(format!(
                "the limit is {most} pages: print fewer puzzles"
            )));
        }
        if pages <= limits::PREVIEWS {
            previews.push(page_svg(&page, sheet.style.palette)?);
        }
        pdf.page(&page)
    })?;
    Ok(json!({
        "pdf": BASE64_STANDARD.encode(pdf.finish()?), "pages": pages, "previews": previews,
        "left_out": left_out, "warnings": warnings,
    }))
}

/// Each text once, in the order of first coming.
fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.filter(|text| seen.insert(*text)).map(str::to_owned).collect()
}
