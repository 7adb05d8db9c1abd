//! Judges an answer. Only a claim that nothing better exists is put to the solver.

mod blanks;
mod working;

pub(super) use working::readings;

use super::variant::Variant;
use super::{Expr, Game, Number, Op, Puzzle, Rules, Use};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Error, OutOfBudget, Result};
use working::{Fault, Table};

/// What an answer is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it does what was asked.
    pub correct: bool,
    /// The name of the rule that it breaks, such as `used_twice`, `fraction`, `slip` or `target`.
    pub rule: Option<&'static str>,
    /// Why, in words.
    pub reason: String,
    /// What it makes, if it keeps the rules.
    pub value: Option<Number>,
    /// Its points.
    pub score: u32,
}

impl Verdict {
    fn right(reason: String, value: Option<Number>, score: u32) -> Self {
        Self { correct: true, rule: None, reason, value, score }
    }
}

impl From<Fault> for Verdict {
    fn from(Fault(rule, reason): Fault) -> Self {
        Self { correct: false, rule: Some(rule), reason, value: None, score: 0 }
    }
}

impl Game {
    /// The points for a solution.
    pub(super) fn full_score(self) -> u32 {
        if self == Self::Countdown { 10 } else { 2 }
    }
}

/// Judges an expression, working in steps, or the claim `impossible`.
pub fn check(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    let word = answer.trim().trim_end_matches(['.', '!']).to_lowercase();
    match (word.as_str(), &puzzle.variant) {
        ("no" | "n" | "impossible" | "not possible", _) => claim(puzzle, false, budget),
        ("yes" | "y" | "possible", Variant::Possible) => claim(puzzle, true, budget),
        (_, Variant::Cards(pattern, deck)) => blanks::cards(puzzle, pattern, deck, answer, budget),
        (_, Variant::Operators(pattern)) => blanks::operators(puzzle, pattern, answer, budget),
        _ => working(puzzle, answer, budget),
    }
}

/// The expression that a text spells with these cards, whatever rules it breaks.
pub(super) fn expression_of(text: &str, cards: &[Number], rules: &Rules) -> Result<Expr> {
    let unplaced = |error: Error| Error::bad_input(error.message());
    let tables = readings(text, cards, rules).map_err(unplaced)?;
    let whole = tables.iter().flatten().min_by_key(|table| table.pieces.len());
    match (whole.and_then(|table| table.pieces.last()), tables.first()) {
        (Some((_, expr)), _) => Ok(expr.clone()),
        (_, Some(Err(Fault(_, reason)))) => Err(Error::bad_input(reason)),
        _ => Err(Error::bad_input("expected an expression")),
    }
}

fn claim(puzzle: &Puzzle, is_possible: bool, budget: &mut Budget) -> Result<Verdict> {
    let solved = super::solve(puzzle, budget)?;
    let full = puzzle.rules.game.full_score();
    Ok(match (solved.solvable.ok_or(OutOfBudget)?, is_possible) {
        (false, false) => Verdict::right("it is impossible".into(), None, full),
        (true, true) => {
            Verdict::right("it is possible; showing how scores double".into(), None, full / 2)
        }
        (false, true) => Fault("claim", "it is impossible".into()).into(),
        (true, false) => Fault("claim", format!("it is possible: {}", solved.solutions[0])).into(),
    })
}

fn working(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    let tables = readings(answer, &puzzle.cards, &puzzle.rules)?;
    let results: Vec<_> = tables.into_iter().map(|table| result(table?, puzzle)).collect();
    let hits =
        |result: &&Result<Number, Fault>| result.as_ref().ok() == puzzle.target() && result.is_ok();
    let chosen = results.iter().find(hits).or(results.iter().find(|result| result.is_ok()));
    match chosen.unwrap_or(&results[0]).clone() {
        Ok(value) => scored(puzzle, value, budget),
        Err(Fault("limit", reason)) => Err(Error::bad_input(reason)),
        Err(fault) => Ok(fault.into()),
    }
}

/// The last result on the table, if it keeps every rule.
fn result(mut table: Table, puzzle: &Puzzle) -> Result<Number, Fault> {
    table.forbidden.map_or(Ok(()), Err)?;
    let (value, expr) = table.pieces.pop().expect("a statement leaves its result");
    let used = expr.cards().len();
    match puzzle.rules.uses {
        Use::All if !table.pieces.is_empty() => {
            let left = list(table.pieces.iter().flat_map(|(_, expr)| expr.cards()), "and");
            let verb = if puzzle.cards.len() - used == 1 { "is" } else { "are" };
            return Err(Fault(
                "left_out",
                format!("{left} {verb} left out, and every card must be used"),
            ));
        }
        Use::Exactly(count) if used != usize::from(count) => {
            let used = counted(used, "card");
            return Err(Fault(
                "card_count",
                format!("it uses {used}, and must use exactly {count}"),
            ));
        }
        _ => {}
    }
    match puzzle.rules.required.iter().find(|&op| !expr.ops().contains(op)) {
        Some(op) => Err(Fault("required", format!("{} must be used", op.sign()))),
        None => Ok(value),
    }
}

/// The verdict on a value that was made by the rules.
fn scored(puzzle: &Puzzle, value: Number, budget: &mut Budget) -> Result<Verdict> {
    let full = puzzle.rules.game.full_score();
    let right = |reason, score| Ok(Verdict::right(reason, Some(value.clone()), score));
    let miss = |reason, score| {
        Ok(Verdict { value: Some(value.clone()), score, ..Fault("target", reason).into() })
    };
    if let Variant::Rule(goal) = puzzle.variant {
        if !goal.is_met_by(&value) {
            return miss(format!("it makes {value}, which is not {}", goal.name()), 0);
        }
        let best =
            super::solve(puzzle, budget)?.solutions.first().and_then(|best| best.value().ok());
        return match best.filter(|best| *best > value) {
            Some(best) => {
                right(format!("{value} is {}, though {best} can be made", goal.name()), full / 2)
            }
            None => {
                right(format!("{value} is {}, and no larger one can be made", goal.name()), full)
            }
        };
    }
    let target = puzzle.needed_target()?;
    if value == *target {
        return right(format!("it makes {value}"), full);
    }
    let gap = value.apply(Op::Subtract, target).ok().map(|gap| gap.abs());
    let within = |most: i32| gap.as_ref().is_some_and(|gap| *gap <= most.into());
    let reason = match &gap {
        Some(gap) => format!("it makes {value}, which is {gap} away from {target}"),
        None => format!("it makes {value}, not {target}"),
    };
    if puzzle.variant == Variant::Closest {
        let solved = super::solve(puzzle, budget)?;
        solved.solvable.ok_or(OutOfBudget)?;
        return match solved.distance.filter(|best| gap.as_ref().is_none_or(|gap| best < gap)) {
            _ if !value.is_integer() => miss(format!("{reason}, and only whole numbers count"), 0),
            Some(best) if best.is_zero() => {
                miss(format!("{reason}, and the target can be made"), 0)
            }
            Some(best) => miss(format!("{reason}, and {best} away is possible"), 0),
            None => right(format!("{reason}, and nothing is closer"), full),
        };
    }
    match puzzle.rules.game == Game::Countdown && puzzle.variant == Variant::Classic {
        true if within(5) => miss(reason, 7),
        true if within(10) => miss(reason, 5),
        _ => miss(reason, 0),
    }
}
