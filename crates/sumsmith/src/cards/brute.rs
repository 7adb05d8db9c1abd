//! Brute force: every order of the cards, every bracketing and every choice of operators.

use super::cost::cost;
use super::general::{Referee, Stopped, distance};
use super::{Expr, Number, Op, Ops, Puzzle, Solved, Undefined, Use};
use sumsmith_core::{Budget, Result};

/// An expression on the stack, while it is being visited.
pub(super) struct Term<'a> {
    pub value: Result<Number, Undefined>,
    /// Whether every value on the way is allowed.
    is_fair: bool,
    ops: Ops,
    pub used: usize,
    parts: Parts<'a>,
}

enum Parts<'a> {
    Card(&'a Number),
    Step(&'a Term<'a>, Op, &'a Term<'a>),
    Root(&'a Term<'a>),
}

impl<'a> Term<'a> {
    fn step(left: &'a Self, op: Op, right: &'a Self, referee: &mut Referee<'_>) -> Self {
        let is_fair = left.is_fair && right.is_fair;
        let value = match (&left.value, &right.value) {
            (Ok(a), Ok(b)) => a.apply(op, b).inspect_err(|&error| {
                if is_fair && error == Undefined::PastLimit {
                    referee.note_limit(a, op, b);
                }
            }),
            (Err(error), _) | (_, Err(error)) => Err(*error),
        };
        let (used, parts) = match op {
            Op::Root => (left.used, Parts::Root(left)),
            _ => (left.used + right.used, Parts::Step(left, op, right)),
        };
        let is_fair = is_fair && value.as_ref().is_ok_and(|value| referee.rules.allows(value));
        Self { value, is_fair, ops: Ops(left.ops.0 | right.ops.0).with(op), used, parts }
    }

    pub fn expr(&self) -> Expr {
        match self.parts {
            Parts::Card(card) => Expr::Card(card.clone()),
            Parts::Step(left, op, right) => Expr::step(left.expr(), op, right.expr()),
            Parts::Root(inner) => Expr::Root(Box::new(inner.expr())),
        }
    }

    /// Its value, if it keeps every rule.
    pub fn allowed(&self, puzzle: &Puzzle) -> Option<&Number> {
        let has_required = puzzle.rules().required.0 & !self.ops.0 == 0;
        self.value.as_ref().ok().filter(|_| self.is_fair && has_required)
    }
}

/// How far an enumeration got.
pub(super) struct Run {
    pub tried: u64,
    pub is_done: bool,
    pub bound: Option<String>,
}

impl Run {
    /// Whether it saw the value of every expression.
    pub fn is_complete(&self) -> bool {
        self.is_done && self.bound.is_none()
    }
}

type Visit<'v> = &'v mut dyn FnMut(&Term<'_>, &mut Referee<'_>) -> Result<(), Stopped>;

/// Visits every expression, those with fewer cards first. A visit returns the memory that it kept,
/// in small values.
pub(super) fn each(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut visit: impl FnMut(&Term<'_>) -> u64,
) -> Run {
    let (cards, mut referee) = (puzzle.cards(), Referee::new(puzzle.rules(), budget));
    let mut choices: Vec<u32> = (1..1 << cards.len()).collect();
    choices.retain(|choice| match puzzle.rules().uses {
        Use::Any => true,
        Use::All => choice.count_ones() as usize == cards.len(),
        Use::Exactly(count) => choice.count_ones() == u32::from(count),
    });
    choices.sort_by_key(|choice| choice.count_ones());
    let (joins, mut tried): (Vec<Op>, u64) =
        (puzzle.rules().ops.iter().filter(|&op| op != Op::Root).collect(), 0);
    let end = choices.into_iter().try_for_each(|choice| {
        terms(cards, &joins, choice, &mut referee, &mut |term, referee| {
            referee.budget.spend(term.value.as_ref().map_or(1, Number::bulk))?;
            tried += 1;
            referee.hold(visit(term))
        })
    });
    Run { tried, is_done: end.is_ok(), bound: referee.bound() }
}

/// Visits every expression of the chosen cards.
fn terms(
    cards: &[Number],
    joins: &[Op],
    choice: u32,
    referee: &mut Referee<'_>,
    visit: Visit<'_>,
) -> Result<(), Stopped> {
    let mut visit_with_root = |term: &Term<'_>, referee: &mut Referee<'_>| {
        visit(term, referee)?;
        if referee.rules.ops.contains(Op::Root) {
            visit(&Term::step(term, Op::Root, term, referee), referee)?;
        }
        Ok(())
    };
    if choice.is_power_of_two() {
        let card = &cards[choice.trailing_zeros() as usize];
        let (value, parts) = (Ok(card.clone()), Parts::Card(card));
        return visit_with_root(
            &Term { value, is_fair: true, ops: Ops::NONE, used: 1, parts },
            referee,
        );
    }
    for first in (1..choice).filter(|first| first & !choice == 0 && !joins.is_empty()) {
        terms(cards, joins, first, referee, &mut |left, referee| {
            terms(cards, joins, choice ^ first, referee, &mut |right, referee| {
                joins.iter().try_for_each(|&op| {
                    visit_with_root(&Term::step(left, op, right, referee), referee)
                })
            })
        })?;
    }
    Ok(())
}

/// The distance from the target, the cards used and the cost. Less is better.
type Rank = (Number, usize, u32);

/// The best expressions so far: below a target, on it and above it.
pub(super) struct Closest<'a> {
    target: &'a Number,
    best: [Option<(Rank, Expr)>; 3],
}

impl<'a> Closest<'a> {
    pub fn new(target: &'a Number) -> Self {
        Self { target, best: [None, None, None] }
    }

    /// Offers an expression that keeps the rules, with its value and its number of cards.
    pub fn offer(&mut self, value: &Number, used: usize, expr: impl FnOnce() -> Expr) {
        if !value.is_integer() && value != self.target {
            return;
        }
        let best = &mut self.best[(value.cmp(self.target) as i8 + 1) as usize];
        let gap = distance(value, self.target);
        if best.as_ref().is_none_or(|(rank, _)| (&gap, used) <= (&rank.0, rank.1)) {
            let expr = expr();
            let rank = (gap, used, cost(&expr));
            if best.as_ref().is_none_or(|(known, _)| rank < *known) {
                *best = Some((rank, expr));
            }
        }
    }

    /// The solution, or else the misses with nothing claimed proved.
    pub fn solved(self) -> Solved {
        match self.best.map(|best| best.map(|(_, expr)| expr)) {
            [_, Some(hit), _] => Solved::by(hit),
            misses => Solved::near(self.target, misses.into_iter().flatten()),
        }
    }
}

/// Solves a puzzle by trying every expression, and tells how many that was. It is an error if the
/// puzzle has no target.
pub fn solve_brute(puzzle: &Puzzle, budget: &mut Budget) -> Result<(Solved, u64)> {
    let mut closest = Closest::new(puzzle.needed_target()?);
    let run = each(puzzle, budget, |term| {
        if let Some(value) = term.allowed(puzzle) {
            closest.offer(value, term.used, || term.expr());
        }
        0
    });
    let mut solved = closest.solved();
    if solved.solvable.is_none() {
        solved.solvable = run.is_complete().then_some(false);
        solved.distance = solved.distance.filter(|_| run.is_done);
        solved.bound = run.bound;
    }
    Ok((solved, run.tried))
}

/// Every expression that solves a puzzle.
pub(super) fn hits(puzzle: &Puzzle, budget: &mut Budget) -> Result<(Vec<Expr>, Run)> {
    let (target, mut hits) = (puzzle.needed_target()?, Vec::new());
    let run = each(puzzle, budget, |term| {
        if term.allowed(puzzle) != Some(target) {
            return 0;
        }
        hits.push(term.expr());
        term.used as u64
    });
    Ok((hits, run))
}
