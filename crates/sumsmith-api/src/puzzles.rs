//! Opening and drawing a puzzle, and the verbs that have an answer.

use crate::question::Question;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
use sumsmith::registry::{Kind, OneThread, Opt, Request, Verb, View};
use sumsmith::{Error, Result};

const VIEW: Opt = Opt::new("view", "", Kind::Choice(&["puzzle", "solution", "key"]), "");
const PICTURE: Opt = Opt::flag("picture", "");

pub(crate) fn open(question: &Question<'_>) -> Result<Value> {
    let family = question.family()?;
    let puzzle = question.puzzle(&question.args(&family.puzzle_options())?)?;
    let mut opened = drawing(&puzzle.opened(&mut (question.budgets)())?);
    opened["family"] = family.name().into();
    Ok(opened)
}

pub(crate) fn export(question: &Question<'_>) -> Result<Value> {
    let puzzle = question.puzzle(&question.args(&question.family()?.puzzle_options())?)?;
    let format = question.text("format")?.ok_or_else(|| Error::bad_input("give a `format`"))?;
    Ok(json!({"file": BASE64_STANDARD.encode(puzzle.export(format)?)}))
}

pub(crate) fn draw(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let view = match question.setting(&VIEW)?.text(VIEW.name) {
        Some("solution") => View::Solution,
        Some("key") => View::Key,
        _ => View::Puzzle,
    };
    let puzzle = question.puzzle(&question.args(&question.family()?.options_of(verb))?)?;
    Ok(json!({"scene": drawing(&puzzle.draw(view, &mut (question.budgets)())?)}))
}

pub(crate) fn answer(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let (family, entries) = (question.family()?, question.entries()?);
    let args = question.args(&family.options_of(verb))?;
    let (seed, wants_picture) = (question.seed()?, question.setting(&PICTURE)?.flag(PICTURE.name));
    let needs_puzzle = verb.takes_puzzle() && args.text("sizes").is_none();
    let puzzle = needs_puzzle.then(|| question.puzzle(&args)).transpose()?;
    let mut request = Request::new(&args, (question.budgets)(), &OneThread, seed);
    request.entries = entries.as_ref();
    let answer = verb.answer(family, puzzle.as_deref(), &mut request)?;
    let mut reply = json!({"outcome": answer.outcome() as u8, "text": answer.to_string()});
    reply["result"] = answer.fields();
    if let Some(scene) = wants_picture.then(|| answer.picture()).flatten() {
        reply["scene"] = drawing(&scene);
    }
    Ok(reply)
}

/// By way of text, since a `Value` widens an `f32` of 0.8 to 0.800000011920929.
pub(crate) fn drawing(drawing: &impl Serialize) -> Value {
    let text = serde_json::to_string(drawing).expect("a drawing has only strings as keys");
    serde_json::from_str(&text).expect("it was just written as JSON")
}
