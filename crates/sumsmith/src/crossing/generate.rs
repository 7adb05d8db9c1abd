//! New bridges, weighings and jugs.

use super::puzzle::World;
use super::{Generated, Puzzle, Solved, solve};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

pub(super) const KINDS: [Kind; 3] = [Kind::Bridge, Kind::Weights, Kind::Jugs];
const ATTEMPTS: usize = 2000;

/// By the moves of the best plan. Doing the same thing over again adds nothing, and nor does one
/// person's ferrying all the others where nothing can go wrong.
pub(super) fn grade(puzzle: &Puzzle, solved: &Solved) -> Grade {
    let Some(plan) = &solved.plan else { return Grade::Beyond };
    let mut moves = Vec::from_iter(plan.iter().map(|it| &it.text));
    for period in [2, 4] {
        let repeats =
            |moves: &[_], at: usize| moves[at..at + period] == moves[at + period..at + 2 * period];
        while let Some(at) =
            (0..(moves.len() + 1).saturating_sub(2 * period)).find(|&at| repeats(&moves, at))
        {
            moves.drain(at..at + period);
        }
    }
    let has_ferryman = matches!(&puzzle.world, World::River(river) if river.dangers.is_empty())
        && plan.iter().flat_map(|it| &it.who).any(|one| plan.iter().all(|it| it.who.contains(one)));
    match moves.len() {
        ..=5 => Grade::Easy,
        _ if has_ferryman => Grade::Easy,
        6..=7 => Grade::Medium,
        8..=10 => Grade::Hard,
        _ => Grade::Expert,
    }
}

/// A kind of crossing that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// People of different speeds, and one torch.
    Bridge,
    /// People of different weights, and a boat with a limit.
    Weights,
    /// An amount to measure out.
    Jugs,
}

/// The puzzle to make: by default of any kind and grade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) kind: Option<Kind>,
    pub(super) grade: Option<Grade>,
}

impl Options {
    sumsmith_kit::setters! {
        /// Exactly this grade.
        grade: Grade,
        /// Of this kind.
        kind: Kind,
    }
}

fn random(kind: Kind, rng: &mut Rng) -> String {
    let numbers = |rng: &mut Rng, count: usize, most: usize, unit: usize| {
        (0..count).map(|_| ((1 + rng.index(most)) * unit).to_string()).collect::<Vec<_>>().join(" ")
    };
    let people = 4 + rng.index(4);
    match kind {
        Kind::Bridge => format!("bridge {}", numbers(rng, people, 25, 1)),
        Kind::Weights => {
            format!("weights {} limit {}", numbers(rng, people - 1, 18, 5), 90 + 5 * rng.index(7))
        }
        Kind::Jugs => {
            format!("jugs {} {}", numbers(rng, 2 + people / 7, 25, 1), numbers(rng, 1, 20, 1))
        }
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        on_ladder(self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let mut rng = Rng::new(seed);
        let kind = self.kind.unwrap_or(KINDS[rng.index(KINDS.len())]);
        let aim = self.grade.unwrap_or(Grade::LADDER[rng.index(4)]);
        for attempt in 0..ATTEMPTS {
            // Two equal jugs make no puzzle.
            let Ok(puzzle) = random(kind, &mut rng).parse::<Puzzle>() else { continue };
            let solved = solve(&puzzle, budget).decided()?;
            let grade = grade(&puzzle, &solved);
            if solved.plan.as_ref().is_some_and(|it| it.len() > 2)
                && (grade == aim || self.grade.is_none() && attempt > ATTEMPTS / 20)
            {
                return Ok(Generated::new(puzzle, solved, grade));
            }
        }
        Err(Error::new(ErrorKind::GaveUp, "no crossing of that kind and grade was found"))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let solution = with_solution.then(|| format!("\n{}", made.solution.written()));
        Ok(format!(
            "{}   ({})\n{}{}",
            made.puzzle,
            made.grade,
            made.puzzle.story,
            solution.unwrap_or_default()
        ))
    }
}
