//! New puzzles: a random grid, its totals, and the given cells that bring it to a grade.

use super::Generated;
use super::number::{Number, whole};
use super::puzzle::{Demand, Grid, MAX_SIZE, Puzzle, Region};
use super::rule::{Pool, Rule};
use super::text::has_decimal;
use super::values::{Plan, too_many};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_engine::stock::MAX_VALUES;
use sumsmith_kit::{Recipe, Shown, on_ladder};

const ATTEMPTS: usize = 400;

/// The puzzle to make: by default 3x3, of sums or of products, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) product: Option<bool>,
    pub(super) numbers: Option<String>,
    pub(super) marked: Option<String>,
    pub(super) missing_total: bool,
    pub(super) open: bool,
    pub(super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        let (product, numbers, marked, missing_total, open, grade) = Default::default();
        Self { size: 3, product, numbers, marked, missing_total, open, grade }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// The cells to a side, from 2 to 5.
        size: usize,
        /// Whether the totals are products, and not sums.
        product: bool,
        /// The rule for the numbers, as in `"consecutive odd"`.
        numbers: String,
        /// A marked region, as in `"centre: prime"`.
        marked: String,
        /// Whether one total is left out.
        missing_total: bool,
        /// Whether it has several solutions, and so no grade.
        open: bool,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
    }
}

/// Options with their words read.
struct Maker {
    size: usize,
    rule: Option<Rule>,
    region: Option<Region>,
    is_decimal: bool,
    hides_total: bool,
}

impl Maker {
    fn new(options: &Options) -> Result<Self> {
        let (size, words) = (options.size, options.numbers.as_deref().map(str::to_lowercase));
        if !(2..=MAX_SIZE).contains(&size) {
            return Err(Error::bad_input(format!("the size must be from 2 to {MAX_SIZE}")));
        }
        let mut rule = words.as_ref().map(|words| Rule::read(words, size * size)).transpose()?;
        if let Some(rule) = &mut rule {
            // One solution needs a finite choice of numbers.
            let reach = (size * size).max(9) as i64;
            rule.pool = match &rule.pool {
                Pool::Integers => Pool::Range(-reach, reach),
                Pool::Fractions => Pool::Multiples(Number::ONE / Number::from(4)),
                Pool::Decimals => Pool::Multiples(Number::ONE / Number::from(10)),
                pool => pool.clone(),
            };
            if rule.listed().is_some_and(|values| values.len() > MAX_VALUES) {
                return Err(too_many());
            }
        }
        let region = options.marked.as_ref().map(|text| {
            let text = text.to_lowercase();
            let (place, demand) = text.split_once(':').unwrap_or((&text, ""));
            if demand.contains(|c: char| c.is_ascii_digit()) {
                return Err(Error::bad_input("write `sum` alone: each puzzle gets its own"));
            }
            Region::read(place, &demand.replace("sum", "sum 0"), size)
        });
        if options.open && options.grade.is_some() {
            return Err(Error::bad_input("an open puzzle has no grade: leave out `grade`"));
        }
        Ok(Self {
            size,
            rule,
            region: region.transpose()?,
            is_decimal: words.is_some_and(|it| has_decimal(&it) || it.contains("decimals")),
            hides_total: options.missing_total,
        })
    }

    /// A puzzle with no given cells, and the grid that it came from.
    fn draft(&self, is_product: bool, rng: &mut Rng) -> Option<(Puzzle, Vec<Number>)> {
        let cells = self.size * self.size;
        let rule = self.rule.clone().unwrap_or_else(|| {
            let pool = match rng.chance(1, 2) {
                true if !is_product => Pool::Consecutive,
                _ => Pool::Range(1, cells.max(9) as i64),
            };
            Rule { pool, class: None, is_different: true }
        });
        let mut pool = rule.listed().unwrap_or_else(|| {
            let (start, step, count) = match &rule.pool {
                Pool::Multiples(step) => (1, step.clone(), cells + 5),
                _ => (1 + rng.below(if is_product { 4 } else { 20 }), Number::ONE, cells),
            };
            let values = (start..1_000).map(|it| Number::from(it) * &step);
            values.filter(|value| rule.allows(value)).take(count).collect()
        });
        let mut grid = vec![Number::ZERO; cells];
        let region = self.region.as_ref();
        let is_marked = |cell: &usize| region.is_some_and(|region| region.cells.contains(cell));
        let mut order: Vec<_> = (0..cells).collect();
        order.sort_by_key(|cell| !is_marked(cell));
        for cell in order {
            rng.shuffle(&mut pool);
            let at = pool.iter().position(|value| match region.map(|region| &region.demand) {
                Some(Demand::Class(class)) if is_marked(&cell) => class.holds(value),
                _ => true,
            })?;
            grid[cell] = if rule.is_different { pool.swap_remove(at) } else { pool[at].clone() };
        }
        let mut regions: Vec<_> = region.cloned().into_iter().collect();
        if let Some(Region { cells, demand: Demand::Sum(total), .. }) = regions.first_mut() {
            *total = cells.iter().fold(Number::ZERO, |sum, &cell| sum + &grid[cell]);
        }
        let (size, is_decimal, givens) = (self.size, self.is_decimal, vec![None; cells]);
        let totals = Grid::new();
        let mut puzzle =
            Puzzle { size, is_product, givens, totals, rule, regions, is_decimal, remark: None };
        let total = |line| Some(puzzle.combine(puzzle.line(line).map(|cell| &grid[cell])));
        puzzle.totals = (0..2 * size).map(total).collect();
        if self.hides_total {
            puzzle.totals[rng.index(2 * size)] = None;
        }
        Some((puzzle, grid))
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        Maker::new(self).and(on_ladder(self.grade))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (maker, rng) = (Maker::new(self)?, &mut Rng::new(seed));
        let mut grade = Grade::Easy;
        let mut is_product = false;
        for attempt in 0..ATTEMPTS {
            budget.spend(1)?;
            if attempt % 20 == 0 {
                grade = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(4)]);
                is_product = self.product.unwrap_or_else(|| rng.chance(1, 2));
            }
            let Some((mut puzzle, grid)) = maker.draft(is_product, rng) else { continue };
            let Ok(Plan::Lists(lists)) = puzzle.plan() else { continue };
            let [values] = lists.as_slice() else { continue };
            let Ok(reasoning) = puzzle.reasoning_among(values.clone()) else { continue };
            if self.open {
                let mut found = super::solve(&puzzle, budget);
                if found.solutions.len() < 2 {
                    continue;
                }
                return Ok(Generated::new(puzzle, found.solutions.remove(0), Grade::Beyond));
            }
            let solution: Vec<_> =
                grid.iter().filter_map(|it| whole(&(it * &reasoning.scale))).collect();
            let Some(givens) = reasoning.model.carve(&solution, grade, &reasoning, rng, budget)?
            else {
                continue;
            };
            puzzle.givens =
                givens.iter().zip(&grid).map(|(it, value)| it.map(|_| value.clone())).collect();
            if puzzle.to_string().parse::<Puzzle>().is_ok() {
                return Ok(Generated::new(puzzle, grid, grade));
            }
        }
        let message = "no such puzzle was found: try another grade, size or rule";
        Err(Error::new(ErrorKind::GaveUp, message))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let grade = if self.open { "open" } else { made.grade.name() };
        let text = format!("# {grade}\n{}\n", made.puzzle);
        let filled = made.puzzle.text_with(&made.puzzle.as_shown(&Shown::Key(&made.solution)));
        Ok(if with_solution { format!("{text}\n{filled}\n") } else { text })
    }
}
