//! Every verb of every family as one function from JSON to JSON, for the server and for wasm.
//! It opens no files. `docs/api.md` describes the requests and replies.
//!
//! This crate and `sumsmith` are the promised interface, and follow semantic versioning.
//!
//! ```
//! use serde_json::json;
//! use sumsmith::Budget;
//!
//! let request = json!({"verb": "solve", "family": "alphametic", "puzzle": "SEND + MORE = MONEY"});
//! let reply = sumsmith_api::ask(&request, &Budget::unlimited);
//! assert_eq!(reply["result"]["solution"]["M"], 1);
//! ```

mod catalogue;
mod failure;
pub mod limits;
mod making;
mod named;
mod play;
mod printing;
mod puzzles;
mod question;
mod sheets;

#[doc(hidden)]
pub use failure::{error_json, placed_error_json};
#[doc(hidden)]
pub use making::ask_for_next;
#[doc(hidden)]
pub use named::families_named;

use question::Question;
use serde_json::Value;
use sumsmith::registry::{self, Family, Role};
use sumsmith::{Budget, Error, Result};
use sumsmith_print::Worksheet;

type Budgets<'a> = &'a (dyn Fn() -> Budget + Sync);

/// The reply to a request. `budgets` gives the bound for each search that it needs.
pub fn ask(request: &Value, budgets: &(dyn Fn() -> Budget + Sync)) -> Value {
    respond(Question::new(request, registry::families(), budgets), reply)
}

/// [`ask`] for a request that is still JSON text.
pub fn ask_bytes(request: &[u8], budgets: &(dyn Fn() -> Budget + Sync)) -> Value {
    parsed(request).map_or_else(|error| failure::reply(&error), |request| ask(&request, budgets))
}

/// [`ask_bytes`] for one family and what a game needs of it, which makes a far smaller program.
#[doc(hidden)]
pub fn ask_to_play(family: &'static dyn Family, request: &[u8], budgets: Budgets<'_>) -> Value {
    let reply = |question: &Question<'_>| match question.verb {
        "families" => Ok(catalogue::of(&[family], Vec::new())),
        _ => game_reply(question),
    };
    match parsed(request) {
        Ok(request) => respond(Question::new(&request, &[family], budgets), reply),
        Err(error) => failure::reply(&error),
    }
}

fn parsed(request: &[u8]) -> Result<Value> {
    let not_json = |cause| Error::bad_input(format!("the request is not JSON: {cause}"));
    limits::at_most(request.len(), limits::REQUEST_BYTES, "bytes in a request")?;
    serde_json::from_slice(request).map_err(not_json)
}

fn respond(
    question: Result<Question<'_>>,
    reply: impl FnOnce(&Question<'_>) -> Result<Value>,
) -> Value {
    let noted_reply = |question: Question<'_>| {
        let mut reply = reply(&question)?;
        if let Some(note) = question.note.into_inner() {
            reply["note"] = note.into();
        }
        Ok(reply)
    };
    question.and_then(noted_reply).unwrap_or_else(|it| failure::reply(&it))
}

fn reply(question: &Question<'_>) -> Result<Value> {
    match question.verb {
        "families" => Ok(catalogue::of(registry::families(), Worksheet::OPTIONS.into())),
        "export" => puzzles::export(question),
        "prompt" => puzzles::prompt(question),
        "judge" => puzzles::judge(question),
        "sheet" => sheets::read(question),
        "print" => printing::print(question),
        _ => game_reply(question),
    }
}

fn game_reply(question: &Question<'_>) -> Result<Value> {
    if question.verb == "open" {
        return puzzles::open(question);
    }
    let verb = question.family_verb(question.verb)?;
    match verb.role() {
        Role::Draw => puzzles::draw(question, &verb),
        Role::Generate => making::generate(question, &verb),
        Role::Play => {
            let family = question.family()?;
            let args = question.args(&family.options_of(&verb))?;
            let puzzle = verb.takes_puzzle().then(|| question.puzzle(&args)).transpose()?;
            play::replay(question, verb.play(family, puzzle.as_deref(), &args, question.seed()?)?)
        }
        _ => puzzles::answer(question, &verb),
    }
}
