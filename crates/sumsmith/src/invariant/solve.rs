//! Whether a goal can be reached: barred by an invariant, or settled by search.

use super::lattice::{self, Invariant};
use super::puzzle::{Puzzle, State};
use sumsmith_core::paths::{Edge, explore};
use sumsmith_core::{Budget, Result};

/// The bytes that a search's states may take, roughly.
const MEMORY: usize = 200 << 20;

/// What is known of one start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// Impossible: for each goal, an invariant that differs between it and the start.
    Barred(Vec<Invariant>),
    /// Impossible: none of the states that can be reached, which are this many, is a goal.
    Exhausted(usize),
    /// Possible: the fewest moves by their indices, and the counters at the end.
    Reached(Vec<usize>, Vec<i64>),
    /// No invariant bars it, and the search reached its limit at this many states.
    Unknown(usize),
}

/// A whole answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// What [`invariants`] gives.
    pub invariants: Vec<Invariant>,
    /// What [`solve`] gives.
    pub findings: Vec<Finding>,
}

/// A number of paths that is not needed.
#[derive(Clone)]
struct Uncounted;

impl From<u8> for Uncounted {
    fn from(_: u8) -> Self {
        Self
    }
}

impl std::ops::AddAssign for Uncounted {
    fn add_assign(&mut self, _: Self) {}
}

impl std::ops::Mul for Uncounted {
    type Output = Self;

    fn mul(self, _: Self) -> Self {
        self
    }
}

/// The linear and modular invariants, from which all others of those kinds follow.
pub fn invariants(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Invariant>> {
    without(puzzle, |_| false, budget)
}

/// The invariants that give no weight to the free counters.
fn without(
    puzzle: &Puzzle,
    is_free: impl Fn(usize) -> bool,
    budget: &mut Budget,
) -> Result<Vec<Invariant>> {
    let count = puzzle.counters.len();
    let step = |at: usize, by| (0..count).map(|it| if it == at { by } else { 0 }).collect();
    let mut moves: Vec<State> = puzzle.moves.iter().map(|it| it.change.clone()).collect();
    moves.extend((0..count).filter(|&at| puzzle.counters[at].is_switch).map(|at| step(at, 2)));
    moves.extend((0..count).filter(|&at| is_free(at)).map(|at| step(at, 1)));
    Ok(lattice::invariants(&moves, count, budget)?)
}

pub(super) fn aims(goal: &[Option<i64>]) -> State {
    goal.iter().map(|aim| aim.unwrap_or(0)).collect()
}

/// A finding for each of [`Puzzle::starts`].
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Finding>> {
    let own = puzzle.goals.iter().map(|goal| without(puzzle, |at| goal[at].is_none(), budget));
    let own = own.collect::<Result<Vec<_>>>()?;
    let finding = |start: State| {
        let bar = |(goal, own): (&Vec<Option<i64>>, &Vec<Invariant>)| {
            own.iter().find(|it| it.value(&start) != it.value(&aims(goal))).cloned()
        };
        let bars = puzzle.goals.iter().zip(&own).map(bar).collect::<Option<_>>();
        bars.map_or_else(|| search(puzzle, start, budget), Finding::Barred)
    };
    Ok(puzzle.starts().into_iter().map(finding).collect())
}

/// The same by search alone.
pub fn solve_brute(puzzle: &Puzzle, budget: &mut Budget) -> Vec<Finding> {
    puzzle.starts().into_iter().map(|start| search(puzzle, start, budget)).collect()
}

fn search(puzzle: &Puzzle, start: State, budget: &mut Budget) -> Finding {
    let only_grows = |at: usize| {
        !puzzle.counters[at].is_switch && puzzle.moves.iter().all(|it| it.change[at] >= 0)
    };
    let growing: Vec<_> = (0..start.len()).filter(|&at| only_grows(at)).collect();
    let has_overshot = |state: &State| {
        puzzle
            .goals
            .iter()
            .all(|goal| growing.iter().any(|&at| goal[at].is_some_and(|aim| state[at] > aim)))
    };
    let edges = |state: &State, _: &mut Budget| {
        let next = puzzle
            .moves
            .iter()
            .enumerate()
            .filter_map(|(by, it)| Some((by, puzzle.after(state, it)?)));
        Some(
            next.filter(|(_, to)| !has_overshot(to))
                .map(|(by, to)| Edge { by, to, cost: 1, ways: Uncounted })
                .collect(),
        )
    };
    let most = MEMORY / (250 + 16 * start.len());
    let found = explore(start, |state| puzzle.is_goal(state), edges, most, budget);
    match found.goals.first() {
        Some(&goal) => Finding::Reached(
            found.path_to(goal).iter().map(|(by, _)| **by).collect(),
            found.nodes[goal].state.clone(),
        ),
        None if found.is_complete => Finding::Exhausted(found.nodes.len()),
        None => Finding::Unknown(found.nodes.len()),
    }
}
