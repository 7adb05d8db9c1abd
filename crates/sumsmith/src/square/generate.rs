//! New squares: a random filling, operators that keep its working plain, and the fewest givens.

use super::puzzle::Puzzle;
use super::solve::Partial;
use sumsmith_core::registry::{Generator, Made};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};

const ATTEMPTS: usize = 600;
const LARGEST_RESULT: i64 = 500;

pub(super) struct Maker {
    pub(super) side: usize,
    pub(super) grade: Option<Grade>,
    pub(super) has_precedence: bool,
    pub(super) allowed: u8,
    pub(super) hides_signs: bool,
}

impl Maker {
    fn filled(&self, rng: &mut Rng) -> Option<Puzzle> {
        let Self { side, has_precedence, allowed, .. } = *self;
        let mut numbers: Vec<_> = (1..=(side * side) as i64).map(Some).collect();
        rng.shuffle(&mut numbers);
        let mut puzzle = Puzzle {
            is_order_inferred: false,
            side,
            numbers,
            signs: Vec::new(),
            results: Vec::new(),
            has_precedence,
            allowed: 0b1111,
        };
        for line in 0..2 * side {
            let numbers: Vec<_> =
                puzzle.cells_of(line).iter().filter_map(|&it| puzzle.numbers[it]).collect();
            let mut so_far = Partial::new(numbers[0]);
            for &number in &numbers[1..] {
                let next = |sign| so_far.then(sign, number, has_precedence);
                let is_plain = |&sign: &i64| {
                    allowed >> sign & 1 == 1
                        && next(sign)
                            .plain()
                            .is_some_and(|it| it <= LARGEST_RESULT || allowed == 0b100)
                };
                let signs: Vec<_> = (0..4).filter(is_plain).collect();
                let sign = *signs.get(rng.index(signs.len().max(1)))?;
                so_far = next(sign);
                puzzle.signs.push(Some(sign));
            }
            puzzle.results.push(so_far.plain()?);
        }
        Some(puzzle)
    }
}

impl Generator for Maker {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let mut rng = Rng::new(seed);
        // Missing operators need nothing harder than a line's own fillings.
        let rungs = if self.hides_signs { self.side - 1 } else { 3 };
        let grade = self.grade.unwrap_or(Grade::LADDER[rng.index(rungs)]);
        for _ in 0..ATTEMPTS {
            let Some(full) = self.filled(&mut rng) else { continue };
            let (solution, blank) = match self.hides_signs {
                true => (
                    &full.signs,
                    Puzzle {
                        signs: vec![None; full.signs.len()],
                        allowed: self.allowed,
                        ..full.clone()
                    },
                ),
                false => (&full.numbers, full.with(vec![None; full.numbers.len()])),
            };
            let (solution, model): (Vec<_>, _) =
                (solution.iter().flatten().copied().collect(), blank.model()?);
            if let Some(givens) = model.carve(&solution, grade, &mut rng, budget)? {
                return Ok(Made::new(blank.with(givens), model.written(&solution), grade));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            format!("no {grade} square with these operators was found"),
        ))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let solution =
            made.solution.as_str().into_iter().flat_map(str::lines).filter(|_| with_solution);
        Ok(solution
            .fold(format!("# {}\n{}", made.grade, made.puzzle), |text, row| text + "\n# " + row))
    }
}
