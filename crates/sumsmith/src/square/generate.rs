//! New squares: a random filling, operators that keep its working plain, and the fewest givens.

use super::Generated;
use super::puzzle::Puzzle;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_engine::stock::{Partial, Sign};
use sumsmith_kit::{Recipe, cells, on_ladder};

const ATTEMPTS: usize = 600;
const LARGEST_RESULT: i64 = 500;

/// The puzzle to make: by default 3x3, with every operator, from left to right, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) grade: Option<Grade>,
    pub(super) precedence: bool,
    pub(super) allowed: u8,
    pub(super) missing_operators: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 3, grade: None, precedence: false, allowed: 0b1111, missing_operators: false }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// The cells to a side: 3 or 4.
        size: usize,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// Whether to multiply and divide first.
        precedence: bool,
        /// Whether the operators are to be found, and not the numbers.
        missing_operators: bool,
    }

    /// With only these operators, as in `"+-"`.
    pub fn ops(self, signs: &str) -> Result<Self> {
        Ok(Self { allowed: super::text::signs(signs)?, ..self })
    }

    fn filled(&self, rng: &mut Rng) -> Option<Puzzle> {
        let Self { size: side, precedence: has_precedence, allowed, .. } = *self;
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
                puzzle.cells_of(line).filter_map(|it| puzzle.numbers[it]).collect();
            let mut so_far = Partial::new(numbers[0]);
            for &number in &numbers[1..] {
                let next =
                    |sign: i64| so_far.then(Sign::ALL[sign as usize], number, has_precedence);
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

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        let has_size = (3..=4).contains(&self.size);
        if has_size {
            on_ladder(self.grade)
        } else {
            Err(Error::bad_input("the size must be 3 or 4"))
        }
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let mut rng = Rng::new(seed);
        // Missing operators need nothing harder than a line's own fillings.
        let rungs = if self.missing_operators { self.size - 1 } else { 3 };
        let grade = self.grade.unwrap_or(Grade::LADDER[rng.index(rungs)]);
        for _ in 0..ATTEMPTS {
            let Some(full) = self.filled(&mut rng) else { continue };
            let (solution, blank) = match self.missing_operators {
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
            if let Some(givens) = model.carve(&solution, grade, &blank, &mut rng, budget)? {
                return Ok(Generated::new(blank.with(givens), blank.solution(&solution), grade));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            format!("no {grade} square with these operators was found"),
        ))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let rows = cells::write_rows(&made.puzzle, &made.solution, made.puzzle.slots().1);
        let solution = rows.lines().filter(|_| with_solution);
        Ok(solution
            .fold(format!("# {}\n{}", made.grade, made.puzzle), |text, row| text + "\n# " + row))
    }
}
