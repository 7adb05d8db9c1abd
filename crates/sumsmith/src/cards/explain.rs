//! The thinking that leads to a solution, from the target backwards.

use super::check::readings;
use super::notation::{operand, prettified};
use super::variant::Variant;
use super::{Expr, Number, Op, Ops, Puzzle, Rules, Solved, Use};
use sumsmith_core::words::{list, number, sentence};
use sumsmith_core::{Budget, Error, OutOfBudget, Result, Step};

/// Whether there is a solution, and the steps.
pub(super) fn explained(puzzle: &Puzzle, budget: &mut Budget) -> Result<(bool, Vec<Step>)> {
    let solved = super::solve(puzzle, budget)?;
    let mut steps = Vec::new();
    let solvable = match (solved.solvable, &solved.bound) {
        (None, Some(bound)) => {
            let message = format!("no solution was found, but that is not a proof: {bound}");
            return Err(Error::new(sumsmith_core::ErrorKind::GaveUp, message));
        }
        (solvable, _) => solvable.ok_or(OutOfBudget)?,
    };
    let best = solved.solutions.first();
    if !solvable {
        let nearest =
            best.map_or(String::new(), |best| format!(" The nearest is {}.", value(best)));
        steps.push(told("impossible", format!("It cannot be done: every way was tried.{nearest}")));
    }
    let plain =
        best.filter(|it| solvable && is_far_fetched(it)).map(|it| within_reach(puzzle, it, budget));
    let plain = plain.transpose()?.and_then(|it| it.solutions.into_iter().next());
    if let Some(best) =
        plain.as_ref().filter(|it| best.is_some_and(|best| value(it) == value(best))).or(best)
    {
        match plain.as_ref().filter(|near| value(near) != value(best)) {
            Some(near) => {
                steps.push(told("out of reach", format!(
                    "No way to make {} is one that a person is likely to find: the simplest passes through {}. \
                     The nearest with modest numbers is {} = {near}.",
                    value(best), largest(best), value(near)
                )));
            }
            None => {
                steps.extend(opening(puzzle, best).filter(|_| solvable));
                think(best, true, &mut steps);
            }
        }
        let mut sums = best.steps();
        if sums.len() != 1 {
            sums.push(format!("In one line, {best} = {}.", value(best)));
        }
        steps.extend(told("sum", sums.join("\n")).in_parts());
    }
    Ok((solvable, steps))
}

/// The puzzle that is left after a player's working, and a step that says where they stand.
pub(super) fn after(
    puzzle: &Puzzle,
    working: &str,
    budget: &mut Budget,
) -> Result<(Option<Puzzle>, Step)> {
    let tables = readings(working, &puzzle.cards, &puzzle.rules)?;
    let tables: Vec<_> = tables
        .into_iter()
        .map(|table| table.and_then(|table| table.forbidden.map_or(Ok(table.pieces), Err)))
        .collect();
    let pieces = match tables.iter().find(|table| table.is_ok()).unwrap_or(&tables[0]) {
        Ok(pieces) => pieces,
        Err(fault) => return Ok((None, told("mistake", sentence(&fault.1)))),
    };
    let mut rules = puzzle.rules;
    rules.required =
        Ops(pieces.iter().fold(rules.required.0, |left, (_, expr)| left & !expr.ops().0));
    if let Use::Exactly(count) = rules.uses {
        rules.uses = Use::Exactly(count.saturating_sub((puzzle.cards.len() - pieces.len()) as u8));
    }
    let cards: Vec<_> = pieces.iter().map(|(value, _)| value.clone()).collect();
    let held = list(&cards, "and");
    let rest = Puzzle::new(cards, puzzle.target.clone(), rules)?;
    Ok(match super::solve(&rest, budget)?.solvable.ok_or(OutOfBudget)? {
        true => (Some(rest), told("progress", format!("So far so good: you have {held}."))),
        false => (
            None,
            told(
                "dead_end",
                format!("You have {held}, and those cannot make the target. Take back a step."),
            ),
        ),
    })
}

fn told(technique: &'static str, text: String) -> Step {
    let (look, tip) = match technique {
        "factor" => (
            "the factors of the target",
            "Make one of them from some cards, and the other from the rest.",
        ),
        "near" => ("the largest cards", "Get near the target, and use the rest to correct."),
        "split" => (
            "the gap after multiplying",
            "If it is a multiple of the multiplier, correct before you multiply.",
        ),
        "backwards" | "power" => {
            ("the target", "Decide on the last step, and work out what you need before it.")
        }
        "spare" => {
            ("the cards that are not needed", "They can make 0 or 1, which changes nothing.")
        }
        "survey" | "card" => ("the cards", "Decide which cards and signs you are likely to need."),
        "impossible" | "out of reach" => ("the target", "It may be better to come near it."),
        "mistake" | "dead_end" | "progress" => ("your working", "Check where it leaves you."),
        _ => ("the parts that you have found", "Put them together."),
    };
    Step::new(technique, prettified(&text)).nudging(look, tip)
}

/// The largest value on the way.
fn largest(expr: &Expr) -> Number {
    let parts = match expr {
        Expr::Card(_) => Vec::new(),
        Expr::Step(left, _, right) => vec![left, right],
        Expr::Root(inner) => vec![inner],
    };
    parts.into_iter().map(|it| largest(it)).fold(value(expr).abs(), Number::max)
}

/// The largest value that a person would go through on the way to this one.
fn reach(expr: &Expr) -> u64 {
    let shown = expr.cards().into_iter().cloned().chain([value(expr)]);
    shown
        .filter_map(|it| it.floor().to_i64())
        .fold(500, |most, it| it.unsigned_abs().max(most))
        .saturating_mul(3)
}

fn is_far_fetched(expr: &Expr) -> bool {
    largest(expr) > Number::from(reach(expr))
}

/// The best that can be done with no large value on the way.
fn within_reach(puzzle: &Puzzle, best: &Expr, budget: &mut Budget) -> Result<Solved> {
    if !matches!(puzzle.variant, Variant::Classic | Variant::Possible | Variant::Closest) {
        return Ok(Solved::default());
    }
    let largest = Some(reach(best).min(puzzle.rules.largest.unwrap_or(u64::MAX)));
    super::solve(&Puzzle { rules: Rules { largest, ..puzzle.rules }, ..puzzle.clone() }, budget)
}

/// `(100 + 3) × 6` as a person finds it: 100 × 6 is 18 short, and 18 is 3 sixes.
fn split(sum: &Expr, times: &Number, goal: &Number) -> Option<String> {
    let Expr::Step(left, op @ (Op::Add | Op::Subtract), right) = sum else { return None };
    let (large, small) =
        if *op == Op::Add && value(left) < value(right) { (right, left) } else { (left, right) };
    let Expr::Card(large) = large.as_ref() else { return None };
    let small = value(small);
    let [near, gap] = [large, &small].map(|it| it.apply(Op::Multiply, times).ok());
    let is_close =
        small.apply(Op::Multiply, &3.into()).is_ok_and(|it| it <= *large) && *large >= 25.into();
    let (side, sign) = if *op == Op::Add { ("short of", "+") } else { ("over", "-") };
    is_close.then_some(format!(
        "Split the multiplication: {large} * {times} = {} is {} {side} {goal}, and that is {small} * {times}. So use ({large} {sign} {small}) * {times}",
        near?, gap?
    ))
}

fn value(expr: &Expr) -> Number {
    expr.value().expect("a solution has a value")
}

fn cards(expr: &Expr) -> String {
    list(expr.cards(), "and")
}

/// The gentlest hint.
fn opening(puzzle: &Puzzle, best: &Expr) -> Option<Step> {
    let used = best.cards().len();
    let text = match &puzzle.variant {
        _ if used == 1 => return None,
        Variant::Rule(goal) => {
            format!("The largest that is {} and can be made is {}.", goal.name(), value(best))
        }
        Variant::Cards(..) => format!("Start from the last step, and the target {}.", value(best)),
        _ if used < puzzle.cards.len() => {
            format!("It takes only {} cards: {}.", number(used), cards(best))
        }
        _ if puzzle.rules.uses == Use::Any => format!("It takes all {} cards.", number(used)),
        _ if best.ops().iter().count() > 3 => {
            format!("One way has {}.", list(best.ops().iter().map(Op::pretty), "and"))
        }
        _ => {
            format!("It can be done with only {}.", list(best.ops().iter().map(Op::pretty), "and"))
        }
    };
    Some(told("survey", text))
}

/// How a part is come by: it is a card, or is still to be made.
fn source(part: &Expr) -> String {
    match part {
        Expr::Card(card) => format!("{card} is a card"),
        _ if part.cards().len() == 2 => format!("{} is {part}", value(part)),
        _ => format!("make {} from {}", value(part), cards(part)),
    }
}

/// Adds the idea behind the last step of `expr`, then the ideas behind its larger parts.
fn think(expr: &Expr, is_target: bool, steps: &mut Vec<Step>) {
    let goal = value(expr);
    let (left, op, right) = match expr {
        Expr::Card(_) => return steps.push(told("card", format!("{goal} is one of the cards."))),
        Expr::Root(inner) => {
            let text = format!(
                "Work backwards: {goal} is the square root of {}. {}",
                value(inner),
                sentence(&source(inner))
            );
            steps.push(told("backwards", text));
            return think_further(inner, steps);
        }
        Expr::Step(left, op, right) => (left.as_ref(), *op, right.as_ref()),
    };
    let swaps = matches!(op, Op::Add | Op::Multiply) && value(left).abs() < value(right).abs();
    let (main, other) = if swaps { (right, left) } else { (left, right) };
    let (a, b) = (value(main), value(other));
    let [shown, shown_a, shown_b] = [&goal, &a, &b].map(operand);
    let is_near = b.apply(Op::Multiply, &3.into()).is_ok_and(|thrice| thrice.abs() <= goal.abs());
    let has_large = main.cards().into_iter().any(|card| *card >= 25.into());
    let is_product = matches!(main, Expr::Card(_) | Expr::Step(_, Op::Multiply, _));
    let (technique, idea) = match op {
        Op::Add | Op::Subtract if b.is_zero() => {
            ("spare", format!("Spare cards can make 0, which leaves {goal} as it is"))
        }
        Op::Multiply | Op::Divide | Op::Power if b == 1.into() => {
            ("spare", format!("Spare cards can make 1, which leaves {goal} as it is"))
        }
        Op::Multiply if goal.is_zero() => {
            ("spare", "Anything times 0 is 0, which uses up the other cards".to_owned())
        }
        Op::Multiply if split(main, &b, &goal).is_some() => {
            ("split", split(main, &b, &goal).unwrap_or_default())
        }
        Op::Multiply => (
            "factor",
            format!(
                "Factor {}{goal}: it is {shown_a} * {shown_b}",
                if is_target { "the target " } else { "" }
            ),
        ),
        Op::Add | Op::Subtract if is_near && is_product => {
            let how = if has_large { " with a large card" } else { "" };
            let side = if a < goal { "short" } else { "over" };
            ("near", format!("Get near {goal}{how}, then correct: {a} is {} {side}", b.abs()))
        }
        Op::Add => (
            "backwards",
            format!(
                "Work backwards: keep {b} to add last, and {shown} - {shown_b} = {a} is left to make"
            ),
        ),
        Op::Subtract => (
            "backwards",
            format!(
                "Work backwards: keep {b} to take away last, so aim for {shown} + {shown_b} = {a}"
            ),
        ),
        Op::Divide => (
            "backwards",
            format!("Work backwards: divide by {b} last, so aim for {shown} * {shown_b} = {a}"),
        ),
        _ => ("power", format!("{goal} is a power: {shown_a} ^ {shown_b}")),
    };
    let mut parts = [main, other];
    parts.sort_by_key(|part| part.cards().len());
    let sources = match parts {
        [Expr::Card(_), Expr::Card(_)] => "both are cards".to_owned(),
        [first, second] => format!("{}, and {}", source(first), source(second)),
    };
    let mut step = told(
        technique,
        format!("{idea}. {}", sentence(&sources.replace(", and make", ", so make"))),
    );
    step.cells = expr.cards().into_iter().map(Number::to_string).collect();
    steps.push(step);
    parts.into_iter().for_each(|part| think_further(part, steps));
}

fn think_further(part: &Expr, steps: &mut Vec<Step>) {
    if part.cards().len() > 2 {
        think(part, false, steps);
    }
}
