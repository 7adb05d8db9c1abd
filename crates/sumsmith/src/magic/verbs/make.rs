//! `make`.

use crate::magic::{MAX_MADE_ORDER, MAX_ORDER, Square};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Action, Answer, Kind, Opt, Outcome, Request, Verb};

const ORDER: Opt = Opt::new(
    "order",
    "N",
    Kind::Number(2, MAX_MADE_ORDER as u64),
    "The cells to a side (at most 100 in a picture)",
)
.or("3");
const START: Opt = Opt::new("start", "A", Kind::Text, "The first number, if not 1");
const STEP: Opt = Opt::new("step", "D", Kind::Text, "What is added each time, if not 1");
const TOTAL: Opt = Opt::new("total", "T", Kind::Text, "What each line must add up to");

pub(super) fn verb() -> Verb {
    Verb::new("make", "Make a full magic square of any order, and say how", Action::query(make))
        .options([ORDER, START, STEP, TOTAL])
        .pictured()
        .example("--order 6")
        .example("--order 3 --start 10 --step 5")
        .example("--order 4 --total 2026")
}

fn make(request: &mut Request<'_>) -> Result<Answer> {
    let whole = |option: Opt| {
        let read = |text: &str| {
            text.parse::<i64>().map_err(|_| {
                let (name, text) = (option.name, quoted(text));
                Error::bad_input(format!("`{name}` must be a whole number, not {text}"))
            })
        };
        request.args.text(option.name).map(read).transpose()
    };
    let order = request.args.number(ORDER.name).unwrap_or(3);
    let (start, step) = (whole(START)?, whole(STEP)?);
    let square = match whole(TOTAL)? {
        Some(total) => Square::with_total(order, total, start, step),
        None => Square::new(order, start.unwrap_or(1), step.unwrap_or(1)),
    }?;
    if order > MAX_ORDER {
        return Ok(Answer::new(Outcome::Answered, square));
    }
    Ok(Answer::new(Outcome::Answered, square.clone()).with_picture(move || square.picture()))
}
