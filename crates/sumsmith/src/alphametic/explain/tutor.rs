//! Works through a puzzle by the easiest rule that applies, and by cases when none does.

use super::rule::{CASES, COMBINED, Findings, Rule, TECHNIQUES, TRIAL, rules};
use super::sheet::{Notes, Sheet, each, is_known};
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// The most dead ends that an expert's puzzle has.
pub(super) const MOST_DEAD_ENDS: u64 = 20;
/// The most dead ends of one case that are told one by one.
const MOST_TOLD: u64 = 6;

#[derive(Clone)]
pub(super) enum Move {
    /// A rule by its index, and the unknowns that it is used on.
    Apply(usize, Vec<usize>),
    /// The candidates of an unknown that fail, each with the reason.
    Cases(usize, Vec<(u32, Failure)>),
}

#[derive(Clone)]
pub(super) enum Failure {
    /// Moves that end in a contradiction.
    Shown(Vec<Move>),
    /// The dead ends of a trial that is too long to tell.
    Tried(u64),
}

/// Where a walk stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Solved,
    Contradiction,
    /// Every open letter differs between solutions.
    Several,
    /// It got as far as was asked.
    Paused,
}

/// What a walk is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Keeps no moves, and stops once the grade is beyond the ladder.
    Rate,
    Explain,
    /// Stops at the first letter placed.
    Hint,
}

pub(super) struct Tutor<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) rules: Vec<Rule>,
    pub(super) budget: &'a mut Budget,
    aim: Aim,
    /// For each unknown, the rules that read it, as bits.
    readers: Vec<u64>,
    /// The rules that may have something new to say, as bits.
    pending: Vec<u64>,
    found: Findings,
    pub(super) solutions: Vec<Notes>,
    dead_ends: u64,
    /// The hardest technique since the last letter was placed.
    hardest: usize,
    /// For each technique, the letters that needed it.
    pub(super) uses: [u32; TECHNIQUES.len()],
    pub(super) score: u32,
    pub(super) grade: Grade,
}

impl<'a> Tutor<'a> {
    pub(super) fn new(sheet: &'a Sheet<'a>, aim: Aim, budget: &'a mut Budget) -> Self {
        let rules = rules(sheet);
        let words = rules.len().div_ceil(64);
        let mut readers = vec![0; words * sheet.start.len()];
        for (index, rule) in rules.iter().enumerate() {
            rule.reads(sheet, |it| readers[it * words + index / 64] |= 1 << (index % 64));
        }
        Self {
            sheet,
            rules,
            budget,
            aim,
            readers,
            pending: vec![0; words],
            found: Vec::new(),
            solutions: Vec::new(),
            dead_ends: 0,
            hardest: 0,
            uses: [0; TECHNIQUES.len()],
            score: 0,
            grade: Grade::Easy,
        }
    }

    fn narrow(&mut self, notes: &mut [u64], unknown: usize, keep: u64) -> bool {
        let (pending, readers) = (&mut self.pending, &self.readers);
        self.sheet.narrow(notes, unknown, keep, &mut |it| {
            let readers = &readers[it * pending.len()..];
            pending.iter_mut().zip(readers).for_each(|(bits, more)| *bits |= more);
        })
    }

    fn wake_all(&mut self) {
        (0..self.rules.len()).for_each(|index| self.pending[index / 64] |= 1 << (index % 64));
    }

    /// Uses the easiest rule up to `top` that finds something: its technique, and whether the notes
    /// are still sound.
    fn advance(
        &mut self,
        notes: &mut [u64],
        top: usize,
        moves: &mut Vec<Move>,
    ) -> Result<Option<(usize, bool)>, OutOfBudget> {
        while let Some(word) = self.pending.iter().position(|&bits| bits != 0) {
            let index = word * 64 + self.pending[word].trailing_zeros() as usize;
            let rule = &self.rules[index];
            let technique = rule.technique();
            if technique > top {
                break;
            }
            self.budget.spend(if matches!(rule, Rule::Ending(..)) { 20 } else { 1 })?;
            self.pending[word] &= self.pending[word] - 1;
            self.found.clear();
            let is_sound = rule.find(self.sheet, notes, &mut self.found);
            if is_sound && self.found.is_empty() {
                continue;
            }
            if self.aim != Aim::Rate {
                moves.push(Move::Apply(index, self.found.iter().map(|it| it.0).collect()));
            }
            let is_sound = is_sound
                && (0..self.found.len())
                    .all(|at| self.narrow(notes, self.found[at].0, self.found[at].1));
            return Ok(Some((technique, is_sound)));
        }
        Ok(None)
    }

    /// The unknown to split on: one with few candidates, in columns that are nearly full.
    fn pivot(&self, notes: &[u64], allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let mut pull = vec![1; notes.len()];
        let is_open = |&it: &usize| !is_known(notes[it]);
        for column in &self.sheet.columns {
            let open = || column.relation.terms.iter().map(|term| term.0).filter(is_open);
            let count = open().count() as u32;
            open().for_each(|it| pull[it] += 3600 / (count * count));
        }
        let cost = |&it: &usize| (notes[it].count_ones() << 20) / pull[it];
        (0..notes.len()).filter(is_open).filter(|&it| allowed(it)).min_by_key(cost)
    }

    /// Stops rather than call a tower of powers that cannot be decided a solution.
    fn confirm(&self, notes: &[u64]) -> Result<(), OutOfBudget> {
        let is_decided = |&equation: &usize| self.sheet.holds(notes, equation).is_some();
        self.sheet.products.iter().all(is_decided).then_some(()).ok_or(OutOfBudget)
    }

    fn gives_up(&self) -> bool {
        self.aim == Aim::Rate && self.dead_ends > MOST_DEAD_ENDS
    }

    /// Why a candidate fails, or `None` if it leads to a solution, which is kept.
    fn suppose(
        &mut self,
        notes: &[u64],
        unknown: usize,
        bit: u32,
    ) -> Result<Option<Failure>, OutOfBudget> {
        let (mut notes, before) = (notes.to_vec(), self.dead_ends);
        self.pending.fill(0);
        let moves = match self.narrow(&mut notes, unknown, 1 << bit) {
            true => self.refute(notes)?,
            false => {
                self.dead_ends += 1;
                Some(Vec::new())
            }
        };
        Ok(moves.map(|moves| match self.dead_ends - before {
            ..=MOST_TOLD => Failure::Shown(moves),
            dead_ends => Failure::Tried(dead_ends),
        }))
    }

    fn refute(&mut self, mut notes: Notes) -> Result<Option<Vec<Move>>, OutOfBudget> {
        let mut moves = Vec::new();
        while let Some((_, is_sound)) = self.advance(&mut notes, COMBINED, &mut moves)? {
            if !is_sound {
                self.dead_ends += 1;
                return Ok(Some(moves));
            }
        }
        let Some(unknown) = self.pivot(&notes, |_| true) else {
            self.confirm(&notes)?;
            self.solutions.push(notes);
            return Ok(None);
        };
        let mut failures = Vec::new();
        for bit in each(notes[unknown]) {
            match self.suppose(&notes, unknown, bit)? {
                Some(failure) if !self.gives_up() => failures.push((bit, failure)),
                _ => return Ok(None),
            }
        }
        moves.push(Move::Cases(unknown, failures));
        Ok(Some(moves))
    }

    /// Whether some solution agrees with the notes.
    pub(super) fn is_solvable(&mut self, notes: &[u64]) -> Result<bool, OutOfBudget> {
        self.wake_all();
        Ok(self.refute(notes.to_vec())?.is_none())
    }

    /// The candidates of an unknown that no solution has. Dead ends on the way to a solution are
    /// not counted, for they are not told.
    fn split(&mut self, notes: &[u64], unknown: usize) -> Result<Vec<(u32, Failure)>, OutOfBudget> {
        let mut failures = Vec::new();
        for bit in each(notes[unknown]) {
            let before = self.dead_ends;
            if self.gives_up() || self.solutions.iter().any(|it| it[unknown] == 1 << bit) {
                continue;
            }
            match self.suppose(notes, unknown, bit)? {
                Some(failure) => failures.push((bit, failure)),
                None if self.gives_up() => {}
                None if self.dead_ends > MOST_DEAD_ENDS => self.count(TRIAL),
                None => self.dead_ends = before,
            }
        }
        self.pending.fill(0);
        Ok(failures)
    }

    /// Notes a use of a technique. Nothing counts once the grade is beyond the ladder.
    fn count(&mut self, technique: usize) {
        if self.grade != Grade::Beyond {
            self.grade = self.grade.max(TECHNIQUES[technique].1);
            self.hardest = self.hardest.max(technique);
            self.score += TECHNIQUES[technique].2;
            self.uses[TRIAL] += u32::from(technique == TRIAL);
        }
    }

    /// Whether the rules up to a rung find every letter, with no cases.
    pub(super) fn finishes(&mut self, notes: &mut [u64], top: Grade) -> Result<bool, OutOfBudget> {
        self.wake_all();
        let top = TECHNIQUES.iter().rposition(|it| it.1 <= top).unwrap_or(0);
        while let Some((_, is_sound)) = self.advance(notes, top, &mut Vec::new())? {
            if !is_sound {
                return Ok(false);
            }
        }
        Ok(self.sheet.is_solved(notes))
    }

    /// Reasons on from the notes.
    pub(super) fn walk(
        &mut self,
        notes: &mut [u64],
        moves: &mut Vec<Move>,
    ) -> Result<End, OutOfBudget> {
        let sheet = self.sheet;
        self.wake_all();
        self.dead_ends = 0;
        loop {
            let placed = sheet.placed(notes).count_ones();
            let (technique, is_sound) = match self.advance(notes, CASES, moves)? {
                Some(outcome) => outcome,
                None if sheet.is_solved(notes) => return self.confirm(notes).map(|()| End::Solved),
                None => {
                    let is_doubtful = |it: usize| {
                        let seen =
                            self.solutions.iter().fold(0, |bits, solution| bits | solution[it]);
                        seen != notes[it] && (it < sheet.letters || self.solutions.len() < 2)
                    };
                    let Some(unknown) = self.pivot(notes, is_doubtful) else {
                        return Ok(End::Several);
                    };
                    let failures = self.split(notes, unknown)?;
                    if self.dead_ends > MOST_DEAD_ENDS || self.solutions.len() > 1 {
                        self.count(TRIAL);
                        if self.aim == Aim::Rate {
                            return Ok(End::Paused);
                        }
                    }
                    failures.iter().for_each(|_| self.count(CASES));
                    let keep = failures.iter().fold(u64::MAX, |bits, it| bits & !(1 << it.0));
                    moves.push(Move::Cases(unknown, failures));
                    (0, self.narrow(notes, unknown, keep))
                }
            };
            self.count(technique);
            if !is_sound {
                self.grade = Grade::Beyond;
                return Ok(End::Contradiction);
            }
            let gained = sheet.placed(notes).count_ones() - placed;
            if gained > 0 && self.aim == Aim::Hint {
                return Ok(End::Paused);
            }
            if gained > 0 && self.grade != Grade::Beyond {
                self.uses[std::mem::take(&mut self.hardest)] += 1;
                self.uses[0] += gained - 1;
            }
        }
    }
}
