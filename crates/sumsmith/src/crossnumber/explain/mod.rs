//! Which clue to try next and why, and the grade that follows from it.

mod ladder;
mod words;

pub(super) use ladder::hasty_grade;

use super::puzzle::{Puzzle, write_in};
use super::solve::Model;
use ladder::{Ladder, Move, Technique, units};
use std::collections::BTreeMap;
use std::rc::Rc;
use sumsmith_core::{Budget, Difficulty, Error, ErrorKind, Grade, Result, Step};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{End, Rating, Trail, Until};

/// The moves that a puzzle allows, and whether they finish it.
pub(super) struct Climb {
    moves: Vec<Rc<Move>>,
    is_finished: bool,
}

impl Climb {
    /// The gentlest way through a model. With its one solution, a trial ends any deadlock.
    fn with(
        model: &Model,
        only: Option<&[u64]>,
        is_hint: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (rules, mut moves) = (units(model), Vec::new());
        let mut ladder = Ladder::new(model, &rules);
        while !(ladder.state.is_filled()
            || is_hint && placed(&ladder.state.cells) > placed(&model.start))
        {
            let step = ladder.next(Grade::Expert, false, budget)?.or_else(|| {
                let open = (0..only?.len()).filter(|&it| ladder.is_open(it));
                let var = open.min_by_key(|&it| ladder.state.size(it))?;
                let lists = vec![(var, vec![only?[var]])];
                Some(Move { lists, ..Move::new(Technique::Trial, var, vec![var]) }.into())
            });
            let Some(step) = step.filter(|it| !it.is_dead_end()) else { break };
            ladder.apply(&step);
            moves.push(step);
        }
        Ok(Self { moves, is_finished: ladder.state.is_filled() })
    }

    /// The gentlest way through a model that has a solution.
    pub fn of(model: &Model, budget: &mut Budget) -> Result<Self> {
        Self::with(model, None, false, budget)
    }

    pub fn difficulty(&self) -> Difficulty {
        let grades = self.moves.iter().map(|it| it.technique.grade());
        let score = grades.clone().map(|it| [1, 3, 8, 20, 50][it as usize]).sum();
        let grade = grades.max().unwrap_or(Grade::Easy);
        Difficulty { grade: if self.is_finished { grade } else { Grade::Beyond }, score }
    }

    pub fn rating(&self) -> Rating {
        let mut uses = BTreeMap::new();
        self.moves.iter().for_each(|it| *uses.entry(it.technique).or_insert(0) += 1);
        Rating::new(self.difficulty(), uses.into_iter().map(|(it, times)| (it.name(), times)))
    }
}

fn placed(cells: &[u16]) -> usize {
    cells.iter().filter(|it| it.is_power_of_two()).count()
}

/// The moves that the last one rests on.
fn needed(model: &Model, moves: &[Rc<Move>]) -> Vec<Rc<Move>> {
    let meet = |a: usize, b: usize| {
        a == b || model.vars[a].cells.iter().any(|it| model.vars[b].cells.contains(it))
    };
    let mut kept: Vec<Rc<Move>> = Vec::new();
    for step in moves.iter().rev() {
        let is_read = |later: &Rc<Move>| {
            let feeds = |&read: &usize| step.vars.iter().any(|&it| meet(it, read));
            later.technique >= Technique::Supposing || later.vars.iter().any(feeds)
        };
        if kept.is_empty() || kept.iter().any(is_read) {
            kept.insert(0, Rc::clone(step));
        }
    }
    kept
}

impl Puzzle {
    pub(super) fn climb(&self, budget: &mut Budget) -> Result<Climb> {
        if self.solved(&[], 1, budget)?.is_empty() {
            let conflict = self.conflict(budget);
            return Err(Error::new(
                ErrorKind::Impossible,
                format!("it has no solution, as {conflict}"),
            ));
        }
        Climb::of(&self.model, budget)
    }

    /// Each move that places a digit, after those that it rests on. The others lead nowhere.
    pub(super) fn steps_of(&self, model: &Model, climb: &Climb) -> Vec<Step> {
        let (mut ahead, mut reader) = (Ladder::new(model, &[]), Ladder::new(model, &[]));
        let (mut untold, mut steps) = (Vec::new(), Vec::new());
        for step in &climb.moves {
            let before = placed(&ahead.state.cells);
            ahead.apply(step);
            untold.push(Rc::clone(step));
            if placed(&ahead.state.cells) > before {
                let told = needed(model, &untold);
                untold.retain(|it| told.iter().all(|other| !Rc::ptr_eq(it, other)));
                steps.extend(told.iter().map(|it| self.told(it, &mut reader)));
            }
        }
        // With several solutions, what is left of each entry is the answer.
        let is_stuck = !climb.is_finished && steps.is_empty();
        steps.extend(untold.iter().filter(|_| is_stuck).map(|it| self.told(it, &mut reader)));
        steps
    }

    /// The steps from what is `written`.
    pub(super) fn trail(
        &self,
        written: &[Option<char>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Filling>> {
        let (found, is_hint) = (self.solved(written, 2, budget)?, until == Until::Placed);
        if found.is_empty() {
            let rating = Some(Climb { moves: Vec::new(), is_finished: false }.rating());
            return Ok(Trail {
                rating,
                ..Trail::new(Vec::new(), End::Dead(self.conflict(budget)))
            });
        }
        let values = self.grid.entries().iter().filter_map(|it| it.text(&found[0]).parse().ok());
        let only: Option<Vec<u64>> = (found.len() == 1).then(|| values.collect());
        let mut model = self.model.clone();
        write_in(&mut model.start, written);
        let climb = Climb::with(&model, only.as_deref(), is_hint, budget)?;
        let steps = self.steps_of(&model, &climb);
        let end = match climb.is_finished {
            true => End::Finished,
            false if is_hint && steps.iter().any(|it| !it.places.is_empty()) => End::Paused,
            false => {
                End::Several("No clue gives more: the puzzle has more than one solution.".into())
            }
        };
        Ok(Trail { rating: Some(climb.rating()), ..Trail::new(steps, end) })
    }
}
