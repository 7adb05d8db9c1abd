//! `generate`: new puzzles, as JSON.

use crate::question::Question;
use crate::{Budgets, failure, respond};
use serde_json::{Value, json};
use sumsmith::Result;
use sumsmith::registry::{self, Batch, Made, OneThread, Split, Stream, Verb};

/// What the command prints for a puzzle.
fn line(question: &Question<'_>, made: &Made) -> Result<Value> {
    let mut line = made.to_json(question.family()?.name());
    line.insert("seed".into(), question.seed()?.to_string().into());
    if question.flag("prompts")? {
        line.extend(made.prompt_and_steps(&mut (question.budgets)())?);
    }
    Ok(line.into())
}

fn split_of(question: &Question<'_>) -> Result<Option<Split>> {
    Ok(Split::chosen(&question.setting(&Split::OPTION)?))
}

pub(crate) fn generate(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let (args, seed, count) = (question.args(&verb.options)?, question.seed()?, question.count()?);
    let generator = question.family()?.generator(&args)?;
    let mut made = Vec::new();
    let keep = |one| {
        made.push(one);
        made.len() < count
    };
    let batch = Batch::new(generator.as_ref(), seed, &OneThread, question.budgets);
    let mut batch = batch.within(split_of(question)?);
    match args.flag("all") {
        true => batch.take_all(|made| made, keep),
        false => batch.take(count as u64, |made| made, keep),
    }?;
    let puzzles = made.iter().map(|made| line(question, made)).collect::<Result<Value>>()?;
    Ok(json!({"puzzles": puzzles, "seed": seed.to_string()}))
}

/// The next puzzle of a `generate` request, for a caller that keeps the stream between calls.
#[doc(hidden)]
pub fn ask_for_next(stream: &mut Option<Stream>, request: &[u8], budgets: Budgets<'_>) -> Value {
    let next = |question: &Question<'_>| {
        let stream = match stream {
            Some(stream) => stream,
            None => {
                let args = question.args(&question.family_verb("generate")?.options)?;
                let generator = question.family()?.generator(&args)?;
                stream.insert(Stream::new(generator, question.seed()?, split_of(question)?))
            }
        };
        line(question, &stream.take(budgets)?)
    };
    match crate::parsed(request) {
        Ok(request) => respond(Question::new(&request, registry::families(), budgets), next),
        Err(error) => failure::reply(&error),
    }
}
