//! A square that names no numbers, and that 1 to n² do not fit. Its sums alone decide it.

use super::numbers::{ANY, Number, Unit};
use super::puzzle::{Line, Puzzle};
use super::sums::{self, Formula};
use dashu_ratio::RBig;
use num_integer::lcm;
use std::borrow::Cow;
use std::collections::BTreeSet;
use sumsmith_core::grid::cell_name;
use sumsmith_core::words::list;
use sumsmith_core::{Budget, Error, Result, Rng, Status};
use sumsmith_kit::{Searched, Visit};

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
        super::solutions(self, 1, &mut Budget::nodes(PATIENCE)).status == Status::None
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

    /// It in a unit that also counts a player's numbers.
    pub(super) fn fit_for(&self, so_far: &[Option<Number>]) -> Result<Cow<'_, Self>> {
        if self.by_sums.is_none() {
            return Ok(Cow::Borrowed(self));
        }
        let typed = so_far.iter().flatten().copied();
        let unit = Unit::of(typed.chain([self.unit.number(1)]))?;
        let parts = unit.count(self.unit.number(1)).unwrap_or(1);
        let mut fitted = Self { unit, ..self.clone() };
        let known = fitted.givens.iter_mut().chain([&mut fitted.stated_total]).flatten();
        known.for_each(|it| *it *= parts);
        fitted.by_sums = Some(fitted.solve_sums()?);
        Ok(Cow::Owned(fitted))
    }

    /// Visits the solution that its sums leave with these entries, or some of infinitely many.
    pub(super) fn search_by_sums(
        &self,
        from: &[Option<Number>],
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        let total = self.stated_total.map(|total| self.unit.number(total));
        let begun = match from {
            [] => Cow::Borrowed(self),
            _ => Cow::Owned(Self::of_any_numbers(self.order, from, total, self.has_diagonals)?),
        };
        let found = begun.by_sums.as_ref().expect("it has no list of numbers");
        found.grids().iter().all(|grid| visit(&|| begun.solution(grid)));
        let reason = if let BySums::Nothing(reason) = found { reason } else { REMARK };
        let is_endless = matches!(found, BySums::Endless(_));
        Ok(Searched { is_endless, reason: Some(reason.into()), ..Searched::default() })
    }
}
