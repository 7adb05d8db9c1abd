//! New crossnumbers. Each entry of a filled grid starts out given, and takes in turn the most
//! welcome clue with which the grade's techniques still finish the puzzle.

mod fill;
mod options;
mod outright;
mod wording;

pub(super) use options::SIDES;
pub use options::{Level, Options, Topic};

use super::claim::{Claim, Expr, Link};
use super::clue::Names;
use super::explain::{Climb, hasty_grade};
use super::puzzle::{bare_model, marks_of};
use super::solve::{Model, Rule, State};
use super::text::written;
use super::{Generated, Puzzle};
use options::{Shape, Style};
use std::cmp::Reverse;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng, Step};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{Recipe, on_ladder};
use wording::{Draft, Writer};

const ATTEMPTS: usize = 200;
const WEAKENING_ROUNDS: usize = 2;
/// How many clues are tried for one entry, and how many of them on the whole puzzle.
const MOST_READ: usize = 14;
const MOST_TESTED: usize = 4;
/// The most other entries that one entry's drafts name.
const MOST_NAMED: usize = 30;

/// A filled grid on its way to having clues.
struct Setter<'a> {
    values: &'a [u64],
    labels: Vec<String>,
    names: Names<'a>,
    model: Model,
    chosen: Vec<Option<Draft>>,
    needs_supposing: bool,
    /// Whether clues that say little are sought, to make the puzzle harder.
    is_weakening: bool,
}

impl<'a> Setter<'a> {
    fn new(grid: &'a Grid, values: &'a [u64]) -> Self {
        let mut model = bare_model(grid);
        for (entry, &value) in values.iter().enumerate() {
            model.add(entry, Expr::Var(entry).linked(Link::Equal, Expr::Number(value.into())));
        }
        let labels = grid.entries().iter().map(|it| it.name.to_string()).collect();
        let chosen = values.iter().map(|_| None).collect();
        // The finished puzzle is read again, and questioned then.
        let mut names = Names::new(grid);
        names.questions_reach = false;
        Self { values, labels, names, model, chosen, needs_supposing: false, is_weakening: false }
    }

    fn writer(&self, entry: usize, style: Style) -> Writer<'_> {
        Writer { style, values: self.values, names: &self.labels, entry, drafts: Vec::new() }
    }

    /// The solution's cells.
    fn cells(&self) -> Vec<u16> {
        let mut cells = self.model.start.clone();
        for (var, value) in self.model.vars.iter().zip(self.values) {
            let digits = var.cells.iter().zip(value.to_string().into_bytes());
            digits.for_each(|(&cell, digit)| cells[cell] = 1 << (digit - b'0'));
        }
        cells
    }

    /// Whether a claim lets an entry change while all the others stay as they are.
    fn is_loose(&self, claim: &Claim, entry: usize, budget: &mut Budget) -> Result<bool> {
        let mut state = State { cells: self.cells(), ..State::new(&self.model) };
        for &cell in &self.model.vars[entry].cells {
            if self.model.crossing[cell][1].is_none() {
                state.cells[cell] = self.model.start[cell];
            }
        }
        state.values = self.values.to_vec();
        Ok(state.shortlist(claim, entry, 1000, budget)?.is_some_and(|it| it.len() > 1))
    }

    /// An entry's drafts, the most welcome first. A form is less welcome each time it is used.
    fn drafts(&self, entry: usize, style: Style, rng: &mut Rng) -> Vec<Draft> {
        let chosen = || self.chosen.iter().flatten();
        // Naming an entry could make one half of its clue needless. Two entries never name each other.
        let may_name = |&other: &usize| {
            let its = self.chosen[other].as_ref();
            other != entry && its.is_none_or(|it| it.halves.is_none() && !it.names.contains(&entry))
        };
        let mut others: Vec<_> = (0..self.values.len()).filter(may_name).collect();
        rng.shuffle(&mut others);
        others.truncate(MOST_NAMED);
        others.sort_unstable();
        let mut drafts = self.writer(entry, style).drafts(&others, rng);
        let is_named = chosen().any(|it| it.names.contains(&entry));
        let present = self.chosen[entry].as_ref().map(|it| &it.text);
        drafts.retain(|it| (it.halves.is_none() || !is_named) && Some(&it.text) != present);
        drafts.retain(|it| !self.is_weakening || it.is_vague() || present.is_none());
        drafts.sort_by_cached_key(|draft| {
            let uses = chosen().filter(|it| it.form == draft.form).count() * 20;
            let uses = 1 + (uses / self.values.len().max(20)) as u32;
            let charm = if self.is_weakening && draft.is_vague() { 300 } else { draft.charm };
            Reverse(charm * (100 + rng.below(200)) / (uses * uses))
        });
        drafts
    }

    /// Gives an entry a new clue, if one leaves the puzzle within the rung `top`.
    fn clue(
        &mut self,
        entry: usize,
        style: Style,
        top: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<()> {
        let at = self.model.rules.iter().position(|it| it.clue == entry).unwrap_or(entry);
        let mut tested = 0;
        for draft in self.drafts(entry, style, rng).into_iter().take(MOST_READ) {
            budget.spend(50)?;
            let Ok(claim) = self.names.read(&draft.text, Some(entry)) else { continue };
            let mut is_fit = !self.is_loose(&claim, entry, budget)?;
            for half in draft.halves.iter().flatten() {
                let half = self.names.read(half, Some(entry)).map_err(Error::bad_input)?;
                is_fit = is_fit && self.is_loose(&half, entry, budget)?;
            }
            if !is_fit {
                continue;
            }
            let rule = Rule { vars: claim.vars(), claim, clue: entry };
            let earlier = std::mem::replace(&mut self.model.rules[at], rule);
            if let Some(grade) = hasty_grade(&self.model, top, budget)? {
                self.needs_supposing = grade == Grade::Expert;
                self.chosen[entry] = Some(draft);
                break;
            }
            self.model.rules[at] = earlier;
            tested += 1;
            if tested == MOST_TESTED {
                break;
            }
        }
        Ok(())
    }
}

impl Options {
    fn pattern(&self, rng: &mut Rng) -> Result<(Grid, Marks)> {
        match &self.shape {
            Shape::Given(grid, marks) => Ok((grid.clone(), marks.clone())),
            &Shape::Size([width, height]) => {
                let grid =
                    Grid::scattered(width, height, 2..=3 + self.style().level as usize, rng)?;
                let blank = grid.blank();
                Ok((grid, blank))
            }
        }
    }

    fn attempt(&self, aim: Grade, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Generated>> {
        let (grid, givens) = self.pattern(rng)?;
        let is_repeated =
            |values: &[u64]| (1..values.len()).any(|it| values[..it].contains(&values[it]));
        let mut values = fill::fill(&grid, &givens, self.style(), rng);
        for _ in 0..4 {
            if is_repeated(&values) {
                values = fill::fill(&grid, &givens, self.style(), rng);
            }
        }
        let mut setter = Setter::new(&grid, &values);
        let mut order: Vec<_> = (0..values.len()).collect();
        rng.shuffle(&mut order);
        for &entry in &order {
            setter.clue(entry, self.style(), aim, rng, budget)?;
        }
        setter.is_weakening = true;
        for &entry in order.iter().cycle().take(WEAKENING_ROUNDS * order.len()) {
            let is_hard_enough = match aim {
                Grade::Expert => setter.needs_supposing,
                _ if self.grade.is_none() || aim == Grade::Easy => true,
                _ => hasty_grade(&setter.model, Grade::LADDER[aim as usize - 1], budget)?.is_none(),
            };
            if is_hard_enough {
                break;
            }
            setter.clue(entry, self.style(), aim, rng, budget)?;
        }
        let clue = |entry: usize| match &setter.chosen[entry] {
            Some(draft) => draft.text.clone(),
            None => setter.writer(entry, self.style()).outright(rng),
        };
        let clues: Vec<_> = (0..values.len()).map(clue).collect();
        // The grade is that of the printed words, read back.
        let puzzle: Puzzle = written(&[], &grid, &grid.blank(), &clues).parse()?;
        let climb = Climb::of(&puzzle.model, budget)?;
        let grade = climb.difficulty().grade;
        let solution = marks_of(&grid, &setter.cells());
        let is_wanted = self.grade.map_or(grade != Grade::Beyond, |it| it == grade)
            && (grade < Grade::Expert
                || puzzle.steps_of(&puzzle.model, &climb).iter().all(Step::is_brief))
            && puzzle.solved(&[], 2, budget)? == [solution.clone()];
        Ok(is_wanted.then(|| Generated::new(puzzle, Filling::new(&grid, solution), grade)))
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        if let Shape::Size(size) = self.shape {
            Grid::check_size(size, SIDES)?;
        }
        on_ladder(self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        for _ in 0..ATTEMPTS {
            let rungs = if self.style().level == Level::Primary { 2 } else { 3 };
            let aim = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(rungs)]);
            if let Some(made) = self.attempt(aim, rng, budget)? {
                return Ok(made);
            }
        }
        let advice = "found no such crossnumber: try another grade, topic or size";
        Err(Error::new(ErrorKind::GaveUp, advice))
    }
}
