//! `generate`.

use super::{GAME, MISERE, rule_of};
use crate::nim::generate::Options;
use sumsmith_core::registry::{Action, Args, Generator, Kind, Made, Opt, Verb, View};
use sumsmith_core::{Budget, Result, Rng};

const ANY_GAME: Opt = Opt::new(
    GAME.name,
    GAME.value_name,
    Kind::Text,
    "One game, such as nim, take:4, subtract:1,3,4, kayles or grundy (without it, any)",
);
const HEAPS: Opt =
    Opt::new("heaps", "N", Kind::Number(1, 10), "How many heaps (without it, 1 to 5)");
const LARGEST: Opt = Opt::new(
    "largest",
    "N",
    Kind::Number(3, 10_000),
    "The most matches in a heap (without it, 12 to 40, to suit the game)",
);

pub(super) fn verb() -> Verb {
    Verb::new("generate", "Make positions in which to find the winning move", Action::Generate)
        .options([Opt::GRADE, ANY_GAME, MISERE, HEAPS, LARGEST])
        .example("--grade medium --solution")
        .example("--game nim --heaps 3 --count 12 -o nim.pdf")
}

pub(super) fn generator(args: &Args) -> Result<Box<dyn Generator>> {
    let options = Options {
        rule: rule_of(args)?,
        misere: args.flag(MISERE.name),
        heaps: args.number(HEAPS.name),
        largest: args.number(LARGEST.name),
        grade: args.grade(),
    };
    // A grade that the options rule out is refused before the batch starts.
    options.outline(&mut Rng::new(0))?;
    Ok(Box::new(options))
}

impl Generator for Options {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let (puzzle, solved) = self.make(seed, budget)?;
        let (solution, grade) = (solved.solution(&puzzle), puzzle.grade());
        Ok(Made::new(puzzle, solution, grade))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let line = format!("{}  # {}", made.puzzle, made.grade);
        if !with_solution {
            return Ok(line);
        }
        Ok(format!("{line}: {}", made.puzzle.sketch(View::Key, &mut Budget::unlimited())?))
    }
}
