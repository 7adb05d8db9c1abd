//! New bridges, weighings and jugs.

use crate::crossing::{self, Puzzle, Solved};
use sumsmith_core::registry::{Generator, Kind, Made, Opt};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};

const KINDS: [&str; 3] = ["bridge", "weights", "jugs"];
pub(super) const KIND: Opt =
    Opt::new("kind", "KIND", Kind::Choice(&KINDS), "The kind (without it, any)");
const ATTEMPTS: usize = 2000;

/// By the moves of the best plan.
pub(super) fn grade(solved: &Solved) -> Grade {
    match solved.plan.as_ref().map(Vec::len) {
        None => Grade::Beyond,
        Some(..=5) => Grade::Easy,
        Some(..=7) => Grade::Medium,
        Some(..=10) => Grade::Hard,
        Some(_) => Grade::Expert,
    }
}

pub(super) struct Maker {
    pub(super) kind: Option<String>,
    pub(super) grade: Option<Grade>,
}

fn random(kind: &str, rng: &mut Rng) -> String {
    let numbers = |rng: &mut Rng, count: usize, most: usize, unit: usize| {
        (0..count).map(|_| ((1 + rng.index(most)) * unit).to_string()).collect::<Vec<_>>().join(" ")
    };
    let people = 4 + rng.index(4);
    match kind {
        "bridge" => format!("bridge {}", numbers(rng, people, 25, 1)),
        "weights" => {
            format!("weights {} limit {}", numbers(rng, people - 1, 18, 5), 90 + 5 * rng.index(7))
        }
        _ => format!("jugs {} {}", numbers(rng, 2 + people / 7, 25, 1), numbers(rng, 1, 20, 1)),
    }
}

impl Generator for Maker {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let mut rng = Rng::new(seed);
        let kind = self.kind.as_deref().unwrap_or(KINDS[rng.index(KINDS.len())]);
        for _ in 0..ATTEMPTS {
            // Two equal jugs make no puzzle.
            let Ok(puzzle) = random(kind, &mut rng).parse::<Puzzle>() else { continue };
            let solved = crossing::solve(&puzzle, budget).decided()?;
            let grade = grade(&solved);
            if solved.plan.as_ref().is_some_and(|it| it.len() > 2)
                && self.grade.is_none_or(|it| it == grade)
            {
                return Ok(Made::new(puzzle, solved.written(), grade));
            }
        }
        Err(Error::new(ErrorKind::GaveUp, "no crossing of that kind and grade was found"))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let solution = made.solution.as_str().filter(|_| with_solution).map(|it| format!("\n{it}"));
        Ok(format!(
            "{}   ({})\n{}{}",
            made.puzzle,
            made.grade,
            made.puzzle.rules(),
            solution.unwrap_or_default()
        ))
    }
}
