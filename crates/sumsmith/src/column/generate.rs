//! Making problems. Sums and differences are built a column at a time, to a plan of carries.

use super::missing::Search;
use super::number::{BLANK, Number};
use super::puzzle::{MAX_FACTOR_DIGITS, MAX_MISSING_COLUMNS};
use super::working::column_grade;
use super::{Generated, Operation, Puzzle, Working};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::Recipe;

pub(super) const MOST_DIGITS: u32 = 1_000_000;
/// Ten numbers cannot be added without a carry.
pub(super) const MOST_ADDENDS: u32 = 9;
pub(super) const MOST_LARGEST: u64 = 1_000_000_000;
const USUAL_DIGITS: u32 = 3;
const ATTEMPTS: u32 = 400;
/// The nodes for one proof that a solution is the only one, and for all of a seed's.
const PROOF_PATIENCE: u64 = 20_000;
const SEED_PATIENCE: u64 = 1_000_000;

/// How many columns carry or borrow. In a multiplication, how many products of two digits do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Carries {
    /// Not one.
    None,
    /// Exactly one.
    One,
    /// At least one, and where there is a choice not all.
    Some,
    /// All that can: the first column of a subtraction has none to borrow from.
    All,
}

/// What to make. The default is a sum of two numbers of three digits, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    operation: Operation,
    digits: Option<u32>,
    multiplier_digits: Option<u32>,
    addends: u32,
    decimals: u32,
    missing: u32,
    largest: Option<u64>,
    carries: Option<Carries>,
    grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            operation: Operation::Add,
            digits: None,
            multiplier_digits: None,
            addends: 2,
            decimals: 0,
            missing: 0,
            largest: None,
            carries: None,
            grade: None,
        }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With this operation.
        operation: Operation,
        /// With this many digits in each number, or in the first of a multiplication.
        digits: u32,
        /// With this many digits in the second number of a multiplication.
        multiplier_digits: u32,
        /// With this many numbers in a sum, from 2 to 9.
        addends: u32,
        /// With this many of the digits after the point. A multiplier stays whole.
        decimals: u32,
        /// With the result stated and this many digits hidden.
        missing: u32,
        /// With no number over this, in the problem or its answer, in place of `digits`.
        largest: u64,
        /// With these carries.
        carries: Carries,
        /// Of this grade.
        grade: Grade,
    }

    fn length(&self) -> u32 {
        let of_largest =
            self.largest.map(|it| it.saturating_sub(1).max(1).ilog10() + 1 + self.decimals);
        self.digits.or(of_largest).unwrap_or(USUAL_DIGITS.max(self.decimals.saturating_add(1)))
    }

    fn vet(&self) -> Result<()> {
        let (length, is_product) = (self.length(), self.operation == Operation::Multiply);
        let most = if is_product { MAX_FACTOR_DIGITS as u32 } else { MOST_DIGITS };
        let columns =
            length.saturating_add(if is_product { self.multiplier_digits.unwrap_or(3) } else { 1 });
        let is_at_odds = match (self.carries, self.grade) {
            (_, Some(Grade::Beyond))
            | (Some(Carries::One | Carries::Some | Carries::All), Some(Grade::Easy)) => true,
            (Some(Carries::None), Some(Grade::Medium)) => !is_product,
            (Some(Carries::None), Some(Grade::Hard | Grade::Expert)) => true,
            (Some(Carries::All), Some(Grade::Medium)) => !is_product && length > 2,
            _ => false,
        };
        let cause = if ![length, self.multiplier_digits.unwrap_or(1)]
            .iter()
            .all(|it| (1..=most).contains(it))
        {
            format!("a number must have from 1 to {most} digits")
        } else if self.largest.is_some() && self.digits.is_some() {
            "`largest` and `digits` both set the size of the numbers: leave one out".to_owned()
        } else if self
            .largest
            .is_some_and(|it| !(10..=MOST_LARGEST).contains(&it) || self.decimals > 6)
        {
            "`largest` must be from 10 to a billion, with at most 6 decimals".to_owned()
        } else if !(2..=MOST_ADDENDS).contains(&self.addends) {
            format!("a sum must have from 2 to {MOST_ADDENDS} addends")
        } else if self.addends > 2 && self.operation != Operation::Add {
            "only a sum has more than two numbers".to_owned()
        } else if self.multiplier_digits.is_some() && !is_product {
            "only a multiplication has a multiplier".to_owned()
        } else if self.decimals >= length {
            "the decimals must be fewer than the digits".to_owned()
        } else if self.missing > 0 && columns > MAX_MISSING_COLUMNS as u32 {
            format!("a missing-digit puzzle may have {MAX_MISSING_COLUMNS} columns")
        } else if self.missing > columns {
            format!("at most {columns} digits may be missing from numbers of this length")
        } else if !is_product
            && self.decimals == 0
            && self.addends == 2
            && self.grade >= Some(Grade::Hard)
            && self.largest.is_some_and(|it| it <= 100)
        {
            "two carries running need numbers over 100: raise `largest`, or lower the grade"
                .to_owned()
        } else if is_at_odds {
            "the grade depends on the carries, and these do not go together: leave one out"
                .to_owned()
        } else {
            return Ok(());
        };
        Err(Error::bad_input(cause))
    }

    /// The numbers of a sum or a difference, unless some column cannot be filled.
    fn columns(&self, rng: &mut Rng) -> Option<Vec<Vec<u8>>> {
        let (length, is_sum) = (self.length(), self.operation == Operation::Add);
        let hardest = self.grade.unwrap_or(Grade::Expert);
        let (mut numbers, mut carry) = (vec![Vec::new(); self.addends as usize], 0);
        let only = if self.carries == Some(Carries::One) { rng.below(length) } else { 0 };
        for place in 0..length {
            let is_first = place + 1 == length;
            let may_carry = (is_sum || !is_first)
                && hardest > if carry == 0 { Grade::Easy } else { Grade::Medium };
            let wanted = match self.carries {
                _ if !may_carry => Some(false),
                Some(Carries::One) => Some(place == only),
                Some(Carries::Some) => Some(rng.chance(1, 2)),
                carries => carries.map(|it| it == Carries::All),
            };
            let (column, carry_out) = (0..10 * ATTEMPTS).find_map(|attempt| {
                // Many addends seldom have a small total, so later tries may use smaller digits.
                let (least, most) =
                    (u32::from(is_first), if attempt < 20 { 9 } else { 1 + rng.below(9) });
                let column: Vec<_> =
                    numbers.iter().map(|_| (least + rng.below(most + 1 - least)) as i16).collect();
                let total =
                    carry + if is_sum { column.iter().sum() } else { column[0] - column[1] };
                let (digit, carry_out) = (total.rem_euclid(10) as u8, total.div_euclid(10));
                let suits = wanted.is_none_or(|it| it == (carry_out != 0))
                    && column_grade(carry, digit, carry_out) <= hardest;
                suits.then_some((column, carry_out))
            })?;
            numbers.iter_mut().zip(column).for_each(|(number, digit)| number.push(digit as u8));
            carry = carry_out;
        }
        Some(numbers)
    }

    fn factors(&self, rng: &mut Rng) -> Vec<Vec<u8>> {
        let rows = self.multiplier_digits.unwrap_or_else(|| match (self.grade, self.carries) {
            (Some(Grade::Medium), Some(Carries::None)) | (Some(Grade::Hard), _) => 2,
            (Some(Grade::Easy | Grade::Medium), _) => 1,
            (Some(_), _) => 3,
            (None, _) if self.length() > USUAL_DIGITS => 1 + rng.below(3),
            (None, _) => 1,
        });
        let is_gentle =
            self.grade == Some(Grade::Easy) || (self.grade == Some(Grade::Medium) && rows > 1);
        let ranges = match self.carries {
            Some(Carries::All) => [(4, 9), (3, 9)],
            carries if is_gentle || carries == Some(Carries::None) => {
                let most = 2 + rng.below(3);
                [(0, 9 / most), (1, most)]
            }
            _ => [(0, 9), (1, 9)],
        };
        let number = |(length, (least, most)): (u32, (u32, u32))| {
            // No number starts with 0, and none is just 1.
            let first = least.max(if length == 1 { 2 } else { 1 });
            let leasts = (1..=length).map(|place| if place == length { first } else { least });
            leasts.map(|least| (least + rng.below(most + 1 - least)) as u8).collect()
        };
        [self.length(), rows].into_iter().zip(ranges).map(number).collect()
    }

    /// Numbers that, with their result, are all within `largest`, and not all far below it.
    fn within(&self, largest: u64, rng: &mut Rng) -> Option<Vec<Vec<u8>>> {
        let most = largest * 10u64.pow(self.decimals);
        let mut from = |least: u64, most: u64| {
            (least <= most).then(|| least + rng.bits() % (most + 1 - least))
        };
        let total = from(most / 4, most)?;
        let numbers = match self.operation {
            Operation::Subtract => vec![total, from(total / 10 + 1, total - 1)?],
            Operation::Add => {
                let (mut left, mut parts) = (total, Vec::new());
                for others in (1..u64::from(self.addends)).rev() {
                    parts.push(from(
                        total / 10 / others + 1,
                        (left * 2 / (others + 1)).min(left.checked_sub(others)?),
                    )?);
                    left -= parts.last()?;
                }
                parts.push(left);
                parts.sort_unstable_by(|a, b| b.cmp(a));
                parts
            }
            Operation::Multiply => {
                let rows =
                    self.multiplier_digits.unwrap_or(self.grade.map_or(1, |it| (it as u32).max(1)));
                let multiplier =
                    from(10u64.checked_pow(rows - 1)?.max(2), 10u64.checked_pow(rows)? - 1)?;
                vec![Some(total / multiplier).filter(|&it| it > 1)?, multiplier]
            }
        };
        Some(
            numbers
                .iter()
                .map(|it| it.to_string().bytes().rev().map(|digit| digit - b'0').collect())
                .collect(),
        )
    }

    fn suits(&self, working: &Working) -> bool {
        let can = working.problem.operands()[0].digits.len()
            - usize::from(self.operation == Operation::Subtract);
        let passes = working.first_passes();
        let carried =
            passes.iter().flat_map(|it| it.carries.iter().take(can)).filter(|&&it| it != 0).count();
        let all = can * passes.len();
        self.grade.is_none_or(|grade| grade == working.grade())
            && self.carries.is_none_or(|carries| match carries {
                Carries::None => carried == 0,
                Carries::One => carried == 1,
                Carries::Some => carried > 0 && (carried < all || all == 1),
                Carries::All => carried > 0 && carried == all,
            })
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        self.vet()
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (puzzle, working) = problem(self, seed, budget)?;
        let grade = working.grade();
        Ok(Generated::new(puzzle, working, grade))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let Generated { puzzle, solution, .. } = made;
        Ok(if with_solution { format!("{puzzle}\n\n{solution}") } else { puzzle.to_string() })
    }
}

fn problem(options: &Options, seed: u64, budget: &mut Budget) -> Result<(Puzzle, Working)> {
    let (mut rng, start) = (Rng::new(seed), budget.spent());
    let is_product = options.operation == Operation::Multiply;
    for _ in 0..ATTEMPTS {
        budget.spend(options.length().into())?;
        let digits = match options.largest {
            Some(largest) => options.within(largest, &mut rng),
            None if is_product => Some(options.factors(&mut rng)),
            None => options.columns(&mut rng),
        };
        let Some(digits) = digits else { continue };
        let decimals = |row| if is_product && row == 1 { 0 } else { options.decimals as usize };
        let numbers =
            digits.into_iter().enumerate().map(|(row, it)| Number::new(it, decimals(row)));
        let puzzle = Puzzle::new(options.operation, numbers.collect(), false)?;
        let working = Working::new(&puzzle, budget)?;
        if !options.suits(&working) {
            continue;
        }
        if options.missing == 0 {
            return Ok((puzzle, working));
        }
        if let Some(puzzle) = hide(&working, options.missing, &mut rng, budget)? {
            return Ok((puzzle, working));
        }
        if budget.spent() - start > SEED_PATIENCE {
            break;
        }
    }
    let cause = "no such problem was found: try more digits, fewer missing ones, or another grade";
    Err(Error::new(ErrorKind::GaveUp, cause))
}

/// Hides digits at random, each only if the solution is proved to stay the only one.
fn hide(
    working: &Working,
    count: u32,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Puzzle>> {
    let mut puzzle = Puzzle { has_result: true, ..working.filling(&working.problem) };
    let rows = puzzle.numbers.iter().enumerate();
    let mut cells: Vec<_> =
        rows.flat_map(|(row, it)| (0..it.digits.len()).map(move |at| (row, at))).collect();
    rng.shuffle(&mut cells);
    let mut left = count;
    for (row, index) in cells {
        // With its first blank in an operand, it is more than a problem to work out.
        if left == 0 || (left == count && row == puzzle.operands().len()) {
            continue;
        }
        let digit = std::mem::replace(&mut puzzle.numbers[row].digits[index], BLANK);
        let mut proof = Budget::nodes(PROOF_PATIENCE);
        match Search::run(&puzzle, true, &mut proof).map(|search| search.found.len()) {
            Ok(1) => left -= 1,
            _ => puzzle.numbers[row].digits[index] = digit,
        }
        budget.spend(proof.spent())?;
    }
    Ok((left == 0).then_some(puzzle))
}
