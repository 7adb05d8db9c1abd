//! New problems.

use super::Generated;
use super::puzzle::{LARGEST_SHORT, Problem, Puzzle, Sign};
use num_integer::Integer;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

const ATTEMPTS: usize = 2000;
const MOST_DIGITS: u32 = 15;

/// What to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Division by one digit.
    #[default]
    Divide,
    /// Division by two digits.
    LongDivide,
    /// Sums, differences, products and quotients of fractions, and fractions of amounts.
    Fractions,
    /// Two numbers that make a round one.
    Bonds,
    /// The times tables, forwards and backwards.
    Tables,
}

impl Topic {
    /// Every topic.
    pub const ALL: [Self; 5] =
        [Self::Divide, Self::LongDivide, Self::Fractions, Self::Bonds, Self::Tables];

    /// Its name as a value of `--operation`.
    pub fn name(self) -> &'static str {
        ["divide", "long-divide", "fractions", "bonds", "tables"][self as usize]
    }
}

impl Puzzle {
    pub(super) fn topic(&self) -> Topic {
        match self.0 {
            Problem::Division(_, ..=LARGEST_SHORT) => Topic::Divide,
            Problem::Division(..) => Topic::LongDivide,
            Problem::Fractions(..) => Topic::Fractions,
            Problem::Fact { sign: Sign::Plus | Sign::Minus, .. } => Topic::Bonds,
            Problem::Fact { .. } => Topic::Tables,
        }
    }
}

/// What to make. The default is a short division of three digits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(in crate::column) topic: Topic,
    pub(in crate::column) digits: Option<u32>,
    pub(in crate::column) largest: Option<u64>,
    pub(in crate::column) tables: Vec<u64>,
    pub(in crate::column) remainders: Option<bool>,
    pub(in crate::column) grade: Option<Grade>,
}

fn between(least: u64, most: u64, rng: &mut Rng) -> u64 {
    least + rng.bits() % (most.max(least) + 1 - least)
}

impl Options {
    sumsmith_kit::setters! {
        /// Of this topic.
        topic: Topic,
        /// With this many digits in a dividend.
        digits: u32,
        /// With no number over this.
        largest: u64,
        /// From these times tables, or with these divisors.
        tables: &[u64],
        /// With a remainder in every division, or in none.
        remainders: bool,
        /// Of this grade.
        grade: Grade,
    }

    fn table(&self, most: u64, rng: &mut Rng) -> u64 {
        if self.tables.is_empty() {
            between(2, most, rng)
        } else {
            self.tables[rng.index(self.tables.len())]
        }
    }

    fn division(&self, rng: &mut Rng) -> Option<Problem> {
        let is_long = self.topic == Topic::LongDivide;
        let divisor =
            if is_long { between(LARGEST_SHORT + 1, 59, rng) } else { self.table(9, rng) };
        let power = 10u64.pow(self.digits.unwrap_or(3 + u32::from(is_long)));
        let (least, most) = self.largest.map_or((power / 10, power - 1), |it| (it / 5, it));
        let has_rest = self.remainders.unwrap_or_else(|| rng.chance(1, 2));
        let dividend = between(least, most, rng);
        let dividend = if has_rest { dividend } else { dividend - dividend % divisor };
        let is_fit =
            dividend >= least.max(2 * divisor) && dividend.is_multiple_of(divisor) != has_rest;
        is_fit.then_some(Problem::Division(dividend, divisor))
    }

    fn fractions(&self, rng: &mut Rng) -> Option<Problem> {
        let sign =
            [Sign::Plus, Sign::Plus, Sign::Minus, Sign::Minus, Sign::Of, Sign::Times, Sign::Over]
                [rng.index(7)];
        let (b, is_alike) = (between(2, 12, rng), rng.chance(1, 3));
        let d = if is_alike { b } else { between(2, 12, rng) };
        let (a, c) = (between(1, b - 1, rng), between(1, d - 1, rng));
        if sign == Sign::Of {
            let amount = b * between(2, 12, rng);
            let is_fit = a.gcd(&b) == 1 && self.largest.is_none_or(|it| amount <= it);
            return is_fit.then_some(Problem::Fractions([a, b], sign, [amount, 1]));
        }
        let is_plain =
            b == d && matches!(sign, Sign::Plus | Sign::Minus) || a.gcd(&b) == 1 && c.gcd(&d) == 1;
        (is_plain && (sign != Sign::Minus || a * d > c * b)).then_some(Problem::Fractions(
            [a, b],
            sign,
            [c, d],
        ))
    }

    fn bond(&self, rng: &mut Rng) -> Problem {
        let totals = Vec::from_iter(
            [10, 20, 100, 1000]
                .into_iter()
                .filter(|&it| self.largest.is_none_or(|most| it < most))
                .chain(self.largest),
        );
        let (total, step) = (totals[rng.index(totals.len())], [1, 1, 5, 10][rng.index(4)]);
        let part = if total >= 50 {
            between(1, total / step - 1, rng) * step
        } else {
            between(1, total - 1, rng)
        };
        match rng.below(3) {
            0 => Problem::Fact { numbers: [total, part, total - part], sign: Sign::Minus, gap: 1 },
            gap => Problem::Fact {
                numbers: [part, total - part, total],
                sign: Sign::Plus,
                gap: gap as usize - 1,
            },
        }
    }

    fn table_fact(&self, rng: &mut Rng) -> Option<Problem> {
        let (times, table) = (between(2, 12, rng), self.table(12, rng));
        let fact = match rng.index(4) {
            0 => Problem::Fact { numbers: [times * table, table, times], sign: Sign::Over, gap: 2 },
            kind => Problem::Fact {
                numbers: [times, table, times * table],
                sign: Sign::Times,
                gap: if kind == 1 { 0 } else { 2 },
            },
        };
        self.largest.is_none_or(|it| times * table <= it).then_some(fact)
    }

    /// The grades of a batch that asks for none: those that a nine-year-old meets.
    fn usual_grades(&self) -> &'static [Grade] {
        match self.topic {
            Topic::Fractions => &Grade::LADDER[..2],
            Topic::Divide | Topic::Bonds => &Grade::LADDER[..3],
            Topic::LongDivide | Topic::Tables => &Grade::LADDER,
        }
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        let (is_long, is_short) = (self.topic == Topic::LongDivide, self.topic == Topic::Divide);
        let is_at_odds = self.remainders.zip(self.grade).is_some_and(|(has_rest, grade)| {
            is_short && has_rest != (grade >= Grade::Hard)
                || is_long && has_rest != (grade == Grade::Expert)
        });
        let cause = if self.digits.is_some_and(|it| !(2..=MOST_DIGITS).contains(&it)) {
            "a dividend must have from 2 to 15 digits"
        } else if self.digits.is_some() && self.largest.is_some() {
            "`largest` and `digits` both set the size of the numbers: leave one out"
        } else if self.largest.is_some_and(|it| !(10..=1_000_000_000).contains(&it)) {
            "`largest` must be from 10 to a billion"
        } else if self
            .tables
            .iter()
            .any(|it| !(2..=if is_short { LARGEST_SHORT } else { 99 }).contains(it))
        {
            "`tables` must be numbers from 2 to 99, or to 12 for a short division"
        } else if is_long && self.grade.is_some_and(|it| it < Grade::Hard) {
            "a long division is hard, or with a remainder expert"
        } else if is_at_odds {
            "the grade depends on the remainder, and these do not go together: leave one out"
        } else {
            return on_ladder(self.grade);
        };
        Err(Error::bad_input(cause))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        for _ in 0..ATTEMPTS {
            budget.spend(1)?;
            let problem = match self.topic {
                Topic::Divide | Topic::LongDivide => self.division(rng),
                Topic::Fractions => self.fractions(rng),
                Topic::Bonds => Some(self.bond(rng)),
                Topic::Tables => self.table_fact(rng),
            };
            let is_wanted = |it: &Puzzle| {
                self.grade
                    .map_or(self.usual_grades().contains(&it.rung()), |grade| grade == it.rung())
            };
            if let Some(puzzle) = problem.map(Puzzle).filter(is_wanted) {
                let (answer, grade) = (puzzle.answer(), puzzle.rung());
                return Ok(Generated::new(puzzle, answer, grade));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "no such problem was found: try larger numbers, or another grade",
        ))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        Ok(if with_solution { made.puzzle.equation() } else { made.puzzle.to_string() })
    }
}
