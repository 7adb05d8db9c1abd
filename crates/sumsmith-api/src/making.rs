//! `generate`: new puzzles, as JSON.

use crate::question::Question;
use serde_json::{Value, json};
use sumsmith::Result;
use sumsmith::registry::{Batch, Made, OneThread, Verb};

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
