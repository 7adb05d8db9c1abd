//! New puzzles: a random grid, its totals, and the given cells that bring it to a grade.

use super::number::{Number, whole};
use super::puzzle::{Demand, Grid, MAX_SIZE, Puzzle, Region};
use super::rule::{Pool, Rule};
use super::text::has_decimal;
use super::values::{Plan, too_many};
use std::any::Any;
use sumsmith_core::finite::MAX_VALUES;
use sumsmith_core::registry::{Action, Args, Generator, Kind, Made, Opt, Verb};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};

const ATTEMPTS: usize = 400;

const SIZE: Opt = Opt::new("size", "N", Kind::Text, "The grid, from 2x2 to 5x5").or("3x3");
const OPERATION: Opt = Opt::new(
    "operation",
    "OPERATION",
    Kind::Choice(&["sum", "product"]),
    "What the totals are (without it, either)",
);
const NUMBERS: Opt = Opt::new(
    "numbers",
    "RULE",
    Kind::Text,
    "As in \"all of 1 to 9\", \"consecutive odd\", \"different primes\" or \"multiples of 0.1\"",
);
const MARKED: Opt =
    Opt::new("marked", "REGION", Kind::Text, "As in \"centre: prime\" or \"corners: sum\"");
const MISSING: Opt = Opt::flag("missing-total", "Leave out one total");
const OPEN: Opt = Opt::flag("open", "Make puzzles that have several solutions, with no grade");

pub(super) fn verb() -> Verb {
    Verb::new("generate", "Make puzzles that have exactly one solution", Action::Generate)
        .options([SIZE, OPERATION, NUMBERS, MARKED, MISSING, OPEN, Opt::GRADE])
        .example("--operation product --grade medium --solution")
        .example("--size 2 --operation sum --numbers \"different primes\"")
        .example("--numbers consecutive --open")
}

pub(super) struct Maker {
    size: usize,
    is_product: Option<bool>,
    rule: Option<Rule>,
    region: Option<Region>,
    is_decimal: bool,
    hides_total: bool,
    is_open: bool,
    grade: Option<Grade>,
}

impl Maker {
    pub fn new(args: &Args) -> Result<Self> {
        let size = args.text(SIZE.name).unwrap_or("3").to_lowercase();
        let size = (2..=MAX_SIZE)
            .find(|n| size == n.to_string() || size == format!("{n}x{n}"))
            .ok_or_else(|| Error::bad_input("`size` must be 2x2, 3x3, 4x4 or 5x5"))?;
        let words = args.text(NUMBERS.name).map(str::to_lowercase);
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
        let region = args.text(MARKED.name).map(|text| {
            let text = text.to_lowercase();
            let (place, demand) = text.split_once(':').unwrap_or((&text, ""));
            if demand.contains(|c: char| c.is_ascii_digit()) {
                return Err(Error::bad_input("write `sum` alone: each puzzle gets its own"));
            }
            Region::read(place, &demand.replace("sum", "sum 0"), size)
        });
        if args.flag(OPEN.name) && args.grade().is_some() {
            return Err(Error::bad_input("an open puzzle has no grade: leave out `grade`"));
        }
        Ok(Self {
            size,
            is_product: args.text(OPERATION.name).map(|name| name == "product"),
            rule,
            region: region.transpose()?,
            is_decimal: words.is_some_and(|it| has_decimal(&it) || it.contains("decimals")),
            hides_total: args.flag(MISSING.name),
            is_open: args.flag(OPEN.name),
            grade: args.grade(),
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
        let total = |line| Some(puzzle.combine(puzzle.line(line).iter().map(|&cell| &grid[cell])));
        puzzle.totals = (0..2 * size).map(total).collect();
        if self.hides_total {
            puzzle.totals[rng.index(2 * size)] = None;
        }
        Some((puzzle, grid))
    }
}

impl Generator for Maker {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let rng = &mut Rng::new(seed);
        let mut grade = Grade::Easy;
        let mut is_product = false;
        for attempt in 0..ATTEMPTS {
            budget.spend(1)?;
            if attempt % 20 == 0 {
                grade = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(4)]);
                is_product = self.is_product.unwrap_or_else(|| rng.chance(1, 2));
            }
            let Some((mut puzzle, grid)) = self.draft(is_product, rng) else { continue };
            let Ok(Plan::Lists(lists)) = puzzle.plan() else { continue };
            let [values] = lists.as_slice() else { continue };
            let Ok((model, scale)) = puzzle.model(values) else { continue };
            if self.is_open {
                let mut found = puzzle.search([1, 2], false, budget)?;
                if found.count < 2 {
                    continue;
                }
                return Ok(Made::new(puzzle, found.solutions.remove(0), Grade::Beyond));
            }
            let solution: Vec<_> = grid.iter().filter_map(|it| whole(&(it * &scale))).collect();
            let Some(givens) = model.carve(&solution, grade, rng, budget)? else { continue };
            puzzle.givens = givens.iter().zip(grid).map(|(it, value)| it.map(|_| value)).collect();
            if puzzle.to_string().parse::<Puzzle>().is_ok() {
                return Ok(Made::new(puzzle, model.written(&solution), grade));
            }
        }
        let message = "no such puzzle was found: try another grade, size or rule";
        Err(Error::new(ErrorKind::GaveUp, message))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let grade = if self.is_open { "open" } else { made.grade.name() };
        let text = format!("# {grade}\n{}\n", made.puzzle);
        let puzzle = (made.puzzle.as_ref() as &dyn Any).downcast_ref::<Puzzle>();
        match puzzle.zip(made.solution.as_str()).filter(|_| with_solution) {
            Some((puzzle, solution)) => {
                Ok(format!("{text}\n{}\n", puzzle.text_with(&puzzle.read_answer(solution)?)))
            }
            None => Ok(text),
        }
    }
}
