//! `values`.

use super::solve::why_unfinished;
use crate::cards::general::values_where;
use crate::cards::reach::Reach;
use crate::cards::{Game, Number, Op, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Action, Answer, Args, Kind, Opt, Outcome, Request, Verb};

const WHOLE: Opt = Opt::flag("whole", "Only whole numbers").per_line();
const NON_NEGATIVE: Opt = Opt::flag("non-negative", "Only values from 0 up").per_line();
const FROM: Opt = Opt::new("from", "N", Kind::Text, "The least value to show").per_line();
const TO: Opt = Opt::new("to", "N", Kind::Text, "The greatest value to show").per_line();
const MIXED: Opt = Opt::flag("mixed", "Write 2 2/3 instead of 8/3");

pub(super) fn verb() -> Verb {
    Verb::new("values", "List or draw every value that a hand reaches", Action::on_puzzle(values))
        .options([WHOLE, NON_NEGATIVE, FROM, TO, MIXED])
        .pictured()
        .example("8 6 3 --fractions --negatives --mixed")
        .example("8 6 3 2 --use any --from 1 --to 100 -o reach.png")
}

#[derive(Serialize)]
struct ValuesReport {
    values: Vec<String>,
    /// For each of the values, the fewest cards that make it.
    fewest: Vec<usize>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<String>,
    #[serde(skip)]
    is_out_of_time: bool,
}

fn values(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let args = request.args;
    let (from, to) = (end_of_range(args, &FROM)?, end_of_range(args, &TO)?);
    if let (Some(from), Some(to)) = (&from, &to)
        && from > to
    {
        return Err(Error::bad_input(format!("the range from {from} to {to} is empty")));
    }
    let least = from.clone().max(args.flag(NON_NEGATIVE.name).then(|| 0.into()));
    let only_whole = args.flag(WHOLE.name);
    let found = values_where(puzzle, &mut request.budget, |value| {
        (!only_whole || value.is_integer())
            && least.as_ref().is_none_or(|least| value >= least)
            && to.as_ref().is_none_or(|to| value <= to)
    });
    let [first, last] = pictured_range(puzzle.rules().game, from, to);
    let first = least.into_iter().fold(first, Number::max);
    let reach = Reach::new(puzzle, &found, &first, &last);
    let written = if args.flag(MIXED.name) { Number::mixed } else { Number::to_string };
    let (values, fewest) = found.values.iter().map(|(value, used)| (written(value), *used)).unzip();
    let outcome = match (found.complete, found.values.is_empty()) {
        (false, _) => Outcome::Unknown,
        (true, true) => Outcome::No,
        (true, false) => Outcome::Answered,
    };
    let (complete, is_out_of_time) = (found.complete, request.budget.spend(0).is_err());
    let report = ValuesReport { values, fewest, complete, bound: found.bound, is_out_of_time };
    Ok(Answer::new(outcome, report).with_picture(move || reach.draw()))
}

fn end_of_range(args: &Args, end: &Opt) -> Result<Option<Number>> {
    let value = args.text(end.name).map(str::parse).transpose();
    value.map_err(|error: Error| error.within(&format!("--{}", end.name)))
}

/// The game's usual targets stand in for a missing end, or else a range of a hundred.
fn pictured_range(game: Game, from: Option<Number>, to: Option<Number>) -> [Number; 2] {
    let usual = if game == Game::Countdown { [100, 999] } else { [1, 100] };
    let [first, last] = usual.map(Number::from);
    let moved = |end: &Number, by: i32| end.apply(Op::Add, &by.into()).unwrap_or(end.clone());
    match (from, to) {
        (Some(from), None) if from >= last => [from.clone(), moved(&from, 99)],
        (None, Some(to)) if to < 1.into() => [moved(&to, -99), to],
        (None, Some(to)) if to <= first => [1.into(), to],
        (from, to) => [from.unwrap_or(first), to.unwrap_or(last)],
    }
}

impl fmt::Display for ValuesReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 80;
        let mut column = 0;
        for (index, value) in self.values.iter().enumerate() {
            let next = self.values.get(index + 1);
            column += value.len() + 2;
            match next {
                None => writeln!(f, "{value}")?,
                Some(next) if column + next.len() < WIDTH => write!(f, "{value}, ")?,
                Some(_) => {
                    column = 0;
                    writeln!(f, "{value},")?;
                }
            }
        }
        let total = counted(self.values.len(), "value");
        if self.complete {
            return write!(f, "{total}.");
        }
        let why = why_unfinished(self.bound.as_deref(), self.is_out_of_time);
        write!(f, "At least {total}. {why}")
    }
}
