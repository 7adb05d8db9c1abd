//! A square that names no numbers, and that 1 to n² do not fit. Its sums alone decide it.

use super::numbers::{ANY, Number, Unit};
use super::puzzle::{Line, Puzzle};
use super::sums::{self, Formula};
use dashu_ratio::RBig;
use num_integer::lcm;
use std::collections::BTreeSet;
use sumsmith_core::finite::{self, cell_name, read_cells};
use sumsmith_core::registry::{Answer, Outcome};
use sumsmith_core::words::{list, sentence};
use sumsmith_core::{Budget, Error, Result, Rng};

/// As for a search.
const MAX_ORDER: usize = 11;
/// What reading a square may spend to learn whether 1 to n² fit.
const PATIENCE: u64 = 300_000;
const EXAMPLES: usize = 3;
const ATTEMPTS: u32 = 400;
const REMARK: &str = "no list of numbers applies, so it was solved by its sums alone";

/// What the sums leave, in units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum BySums {
    Nothing(String),
    Only(Vec<i64>),
    /// Some of infinitely many.
    Endless(Vec<Vec<i64>>),
}

impl BySums {
    pub(super) fn grids(&self) -> &[Vec<i64>] {
        match self {
            Self::Nothing(_) => &[],
            Self::Only(grid) => std::slice::from_ref(grid),
            Self::Endless(examples) => examples,
        }
    }
}

fn too_fine() -> Error {
    Error::bad_input("its sums lead to numbers past the limits: name some with `numbers`")
}

/// Solutions whose numbers differ, whole ones if they are soon found. No two formulas are equal.
fn examples(formulas: &[Formula]) -> Vec<Vec<RBig>> {
    let (rng, mut found) = (&mut Rng::new(0), Vec::new());
    let unknowns = formulas[0].len() - 1;
    let wanted = if unknowns == 0 { 1 } else { EXAMPLES };
    let reaches = (1..=ATTEMPTS).map(|it| formulas.len() as u32 + it * it * unknowns as u32 / 20);
    for (attempt, reach) in reaches.enumerate() {
        let free: Vec<_> = (0..unknowns).map(|_| 1 + i64::from(rng.below(reach))).collect();
        let grid: Vec<_> = formulas.iter().map(|it| sums::value(it, &free)).collect();
        let is_plain = unknowns == 0 || grid.iter().all(|it| it.denominator().is_one());
        let differ = BTreeSet::from_iter(&grid).len() == grid.len();
        if differ && (is_plain || attempt >= 50) && !found.contains(&grid) {
            found.push(grid);
        }
        if found.len() == wanted {
            break;
        }
    }
    found
}

impl Puzzle {
    /// Whether it is soon proved to have no solution.
    pub(super) fn is_hopeless(&self) -> bool {
        self.grids(1, &mut Budget::nodes(PATIENCE)).is_ok_and(|grids| grids.is_empty())
    }

    /// A square of any different numbers.
    pub(super) fn of_any_numbers(
        order: usize,
        cells: &[Option<Number>],
        total: Option<Number>,
        has_diagonals: bool,
    ) -> Result<Self> {
        if order > MAX_ORDER {
            return Err(Error::bad_input(format!(
                "1 to {} do not fit it, and past order {MAX_ORDER} a square must name its `numbers`",
                order * order
            )));
        }
        let unit = Unit::of(cells.iter().flatten().copied().chain(total))?;
        let mut givens: Vec<_> = cells.iter().map(|&it| unit.count(it?)).collect();
        givens.resize(order * order, None);
        let stated_total = total.and_then(|it| unit.count(it));
        let (values, by_sums) = (Vec::new(), None);
        let mut puzzle = Self { order, values, unit, stated_total, has_diagonals, givens, by_sums };
        puzzle.by_sums = Some(puzzle.solve_sums()?);
        Ok(puzzle)
    }

    /// Makes the unit finer, if the solutions need that.
    fn solve_sums(&mut self) -> Result<BySums> {
        let Some(formulas) = sums::formulas(&self.lines(), &self.givens, self.stated_total) else {
            let total = self.stated_total.map_or("one total".into(), |it| self.unit.write(it));
            return Ok(BySums::Nothing(format!("no numbers at all give every line {total}")));
        };
        let twin =
            |cell| Some([formulas[..cell].iter().position(|it| *it == formulas[cell])?, cell]);
        let given = (0..formulas.len()).filter(|&cell| self.givens[cell].is_some());
        if let Some(twins) = given.chain(0..formulas.len()).find_map(twin) {
            let names = list(twins.map(|cell| cell_name(self.order, cell)), "and");
            return Ok(BySums::Nothing(format!(
                "{names} would be the same number, and in a magic square all differ"
            )));
        }
        let found = examples(&formulas);
        let parts = found.iter().flatten().try_fold(1, |parts, it| {
            Some(lcm(parts, u16::try_from(it.denominator()).ok()?.into()))
                .filter(|&it| it < 1 << 20)
        });
        let parts: i64 = parts.filter(|_| !found.is_empty()).ok_or_else(too_fine)?;
        self.unit = self.unit.split(parts).ok_or_else(too_fine)?;
        self.givens
            .iter_mut()
            .chain([&mut self.stated_total])
            .flatten()
            .for_each(|it| *it *= parts);
        let units = |value: &RBig| {
            let units = i64::try_from((value * RBig::from(parts)).numerator()).ok()?;
            Number::parse(&self.unit.write(units)).is_ok().then_some(units)
        };
        let grids = found.iter().map(|grid| grid.iter().map(units).collect());
        let mut grids: Vec<Vec<i64>> = grids.collect::<Option<_>>().ok_or_else(too_fine)?;
        Ok(if formulas[0].len() == 1 {
            BySums::Only(grids.remove(0))
        } else {
            BySums::Endless(grids)
        })
    }

    /// The numbers that it may use, in words.
    pub(super) fn numbers(&self) -> String {
        if self.by_sums.is_some() { ANY.into() } else { self.unit.write_list(&self.values) }
    }

    fn sum(&self, line: &Line, grid: &[Option<i64>]) -> Option<i64> {
        line.cells.iter().map(|&cell| grid[cell]).sum()
    }

    /// The total that is stated, or else that of a grid's first full line.
    pub(super) fn evident_total(&self, grid: &[Option<i64>]) -> Option<i64> {
        self.stated_total.or_else(|| self.lines().iter().find_map(|it| self.sum(it, grid)))
    }

    /// It in a unit that also counts the numbers of an answer.
    pub(super) fn fit_for(&self, answer: Option<&str>) -> Result<Self> {
        let (Some(answer), Some(_)) = (answer, &self.by_sums) else { return Ok(self.clone()) };
        let typed = read_cells(answer, self.givens.len()).unwrap_or_default();
        let typed = typed.iter().flatten().filter_map(|it| Number::parse(it).ok());
        let unit = Unit::of(typed.chain([self.unit.number(1)]))?;
        let parts = unit.count(self.unit.number(1)).unwrap_or(1);
        let mut fitted = Self { unit, ..self.clone() };
        let known = fitted.givens.iter_mut().chain([&mut fitted.stated_total]).flatten();
        known.for_each(|it| *it *= parts);
        fitted.by_sums = Some(fitted.solve_sums()?);
        Ok(fitted)
    }

    pub(super) fn written(&self, grid: &[i64]) -> String {
        let row = |row: &[i64]| Vec::from_iter(row.iter().map(|&it| self.unit.write(it))).join(" ");
        Vec::from_iter(grid.chunks(self.order).map(row)).join("\n")
    }

    /// The answer of `solve`, if its sums decide it.
    pub(super) fn answer_by_sums(&self) -> Option<Answer> {
        let found = self.by_sums.as_ref()?;
        let (reason, is_complete) = match found {
            BySums::Nothing(reason) => (reason.clone(), true),
            BySums::Only(_) => (REMARK.into(), true),
            BySums::Endless(_) => (format!("{REMARK}, which leave infinitely many"), false),
        };
        let solutions = found.grids().iter().map(|grid| self.written(grid)).collect();
        Some(finite::answer_solve(solutions, is_complete, Some(reason), None))
    }

    /// The answer of `count`, if there is no end to the solutions.
    pub(super) fn endless_count(&self) -> Option<Answer> {
        let Some(BySums::Endless(_)) = self.by_sums else { return None };
        let reason = "with no list of numbers, its sums leave infinitely many solutions";
        let fields = serde_json::json!({
            "exact": true, "count": "infinite", "distinct": "infinite", "infinite": true,
            "reason": reason,
        });
        Some(Answer::of(Outcome::Answered, fields, sentence(reason)))
    }
}
