//! Opening and drawing a puzzle, and the verbs that have an answer.

use crate::question::Question;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
use sumsmith::registry::{AnyPuzzle, Kind, OneThread, Opt, Request, Split, Verb, View};
use sumsmith::{Error, Result};
use sumsmith_kit::json_as_text;
use sumsmith_print::puzzle_file;

const VIEW: Opt = Opt::new("view", "", Kind::Choice(&["puzzle", "solution", "key"]), "");

pub(crate) fn open(question: &Question<'_>) -> Result<Value> {
    let family = question.family()?;
    let puzzle = puzzle_of(question)?;
    let mut opened = drawing(&puzzle.opened(&mut (question.budgets)())?);
    opened["family"] = family.name().into();
    Ok(opened)
}

/// The puzzle of a request whose options are all the puzzle's own.
fn puzzle_of(question: &Question<'_>) -> Result<Box<dyn AnyPuzzle>> {
    question.puzzle(&question.args(&question.family()?.puzzle_options())?)
}

fn view_of(question: &Question<'_>) -> Result<View> {
    Ok(match question.setting(&VIEW)?.text(VIEW.name) {
        Some("solution") => View::Solution,
        Some("key") => View::Key,
        _ => View::Puzzle,
    })
}

pub(crate) fn export(question: &Question<'_>) -> Result<Value> {
    let (family, puzzle) = (question.family()?, puzzle_of(question)?);
    let format = question.text("format")?.ok_or_else(|| Error::bad_input("give a `format`"))?;
    let (view, budget) = (view_of(question)?, &mut (question.budgets)());
    Ok(
        json!({"file": BASE64_STANDARD.encode(puzzle_file((family, &*puzzle), format, view, budget)?)}),
    )
}

pub(crate) fn prompt(question: &Question<'_>) -> Result<Value> {
    let puzzle = puzzle_of(question)?;
    Ok(json!({"prompt": puzzle.prompt()?, "split": Split::of(&*puzzle).name()}))
}

pub(crate) fn judge(question: &Question<'_>) -> Result<Value> {
    let (family, puzzle) = (question.family()?, puzzle_of(question)?);
    let reply = question.field("answer", "", |it| Some(json_as_text(it)))?.unwrap_or_default();
    let budget = &(question.budgets)();
    Ok(json!(match question.flag("extract")? {
        true => family.judge_reply(&*puzzle, &reply, budget)?,
        false => family.judge(&*puzzle, &reply, budget)?,
    }))
}

pub(crate) fn draw(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let view = view_of(question)?;
    let puzzle = question.puzzle(&question.args(&question.family()?.options_of(verb))?)?;
    Ok(json!({"scene": drawing(&puzzle.draw(view, &mut (question.budgets)())?)}))
}

pub(crate) fn answer(question: &Question<'_>, verb: &Verb) -> Result<Value> {
    let (family, entries) = (question.family()?, question.entries()?);
    let options = family.options_of(verb);
    let mut args = question.args(&options)?;
    if let Some(answer) = question.field("answer", "", Some)? {
        let option = options.iter().find(|it| it.name == "answer" && !question.names(it));
        let refuse = || Error::bad_input(format!("`{}` has no use for this `answer`", verb.name));
        args.set_from_json([option.ok_or_else(refuse)?], &json!({"answer": answer}))?;
    }
    let (seed, wants_picture) = (question.seed()?, question.flag("picture")?);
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
