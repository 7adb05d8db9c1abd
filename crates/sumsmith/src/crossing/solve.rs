//! A shortest plan, and how many there are.

use super::classes::Classes;
use super::puzzle::{Move, Position, Puzzle, World};
use dashu_int::UBig;
use sumsmith_core::paths::{Edge, Explored, explore};
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Budget, Error, ErrorKind, Result};

/// The bytes that a search's states may take, roughly.
const MEMORY: usize = 400 << 20;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// A shortest plan, or the quickest where people have times.
    pub plan: Option<Vec<Move>>,
    /// How many such plans there are, with everyone told apart.
    pub plans: UBig,
    /// Whether the search came to its end. With no plan, that is the proof that there is none.
    pub complete: bool,
    /// The positions that it reached.
    pub states: usize,
}

impl Solved {
    fn of<M>(found: &Explored<Position, M, UBig>, mut named: impl FnMut(&M) -> Move) -> Self {
        let plan =
            |&goal: &usize| found.path_to(goal).into_iter().map(|(by, _)| named(by)).collect();
        let plans = found.goals.iter().map(|&goal| &found.nodes[goal].ways).sum();
        Self {
            plan: found.goals.first().map(plan),
            plans,
            complete: found.is_complete,
            states: found.nodes.len(),
        }
    }

    /// The same, or an error if it is unknown whether there is a plan.
    pub(super) fn decided(self) -> Result<Self> {
        let message = format!("unknown: the search reached its limit at {} positions", self.states);
        if self.complete { Ok(self) } else { Err(Error::new(ErrorKind::GaveUp, message)) }
    }

    /// The plan as `check` reads it.
    pub(super) fn written(&self) -> String {
        let texts = self
            .plan
            .as_ref()
            .map(|plan| plan.iter().map(|it| it.text.as_str()).collect::<Vec<_>>());
        texts.map_or("impossible".to_owned(), |texts| texts.join("; "))
    }
}

/// Searches positions in which those who are alike are not told apart.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    solve_from(puzzle, puzzle.start(), budget)
}

pub(super) fn solve_from(puzzle: &Puzzle, mut position: Position, budget: &mut Budget) -> Solved {
    let World::River(river) = &puzzle.world else { return by_name(puzzle, position, budget) };
    let classes = Classes::new(river);
    let start = classes.of(&position);
    let most = MEMORY / (400 + 4 * start.len() + 2 * river.people.len());
    let found = explore(
        start,
        |it| classes.is_goal(it),
        |it, budget| classes.edges(it, budget),
        most,
        budget,
    );
    Solved::of(&found, |trip| {
        let named = classes.named(&position, trip);
        position.clone_from(&named.after);
        named
    })
}

/// Searches with everyone kept apart.
pub fn solve_brute(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    by_name(puzzle, puzzle.start(), budget)
}

pub(super) fn named_edges(
    puzzle: &Puzzle,
    from: &Position,
    budget: &mut Budget,
) -> Option<Vec<Edge<Position, Move, UBig>>> {
    let edge = |by: Move| Edge { to: by.after.clone(), cost: by.time, by, ways: UBig::ONE };
    Some(puzzle.moves(from, budget)?.into_iter().map(edge).collect())
}

fn by_name(puzzle: &Puzzle, start: Position, budget: &mut Budget) -> Solved {
    let most = MEMORY / (700 + 6 * start.len());
    let edges = |from: &Position, budget: &mut Budget| named_edges(puzzle, from, budget);
    Solved::of(&explore(start, |it| puzzle.is_goal(it), edges, most, budget), Move::clone)
}

pub(super) fn conclusion(puzzle: &Puzzle, solved: &Solved) -> String {
    let positions = counted(solved.states, "position");
    match &solved.plan {
        Some(plan) => format!(
            "The best is {}. Plans as good: {}.",
            puzzle.length(plan),
            grouped(&solved.plans)
        ),
        None if solved.complete => {
            let insight =
                if let World::Jugs(jugs) = &puzzle.world { jugs.obstacle() } else { None };
            let insight = insight.map_or(String::new(), |it| format!(" {it}"));
            format!("Impossible: only {positions} can be reached, and none is the goal.{insight}")
        }
        None => format!("Unknown: the search reached its limit at {positions}."),
    }
}
