//! The deductions that a person makes, from the easiest up. Each one writes something in.

use super::model::{Model, Symbols, only, symbols};
use super::search::WORDS_A_NODE;
use super::state::{Dead, State};
use sumsmith_core::{Budget, Grade, OutOfBudget};
use sumsmith_kit::Difficulty;

/// A codeword's entry is easy with at most this many letters to find, and as many words that fit.
const EASY_GAPS: usize = 3;
/// A trial has at most this many symbols, and follows each for at most this many steps.
const TRIAL_SYMBOLS: u32 = 4;
const TRIAL_STEPS: usize = 5;

pub(super) enum Reason {
    /// Every word that fits this entry agrees.
    Fits(usize),
    /// This word has no other place than this entry.
    OnlyPlace(u32, usize),
    /// What these entries allow for an unknown has one symbol in common.
    Crossing(Vec<(usize, Symbols)>),
    /// The unknown's other symbols lead nowhere.
    Trial(Vec<Refutation>),
}

pub(super) struct Refutation {
    pub symbol: u8,
    pub chain: Vec<Deduction>,
    pub dead: Dead,
}

pub(super) struct Deduction {
    pub rung: Grade,
    pub reason: Reason,
    pub places: Vec<(usize, u8)>,
}

/// How a run of deductions ended.
pub(super) enum End {
    Finished,
    Stuck,
    Dead(Dead),
}

impl Model<'_> {
    fn agreement(&self, state: &State) -> Option<Deduction> {
        let gaps = |entry: usize| state.places_of(self, entry, state.fits[entry][0]).len();
        let rung = |entry: usize| match (self.is_cipher(), state.fits[entry].len()) {
            (true, ..=EASY_GAPS) if gaps(entry) <= EASY_GAPS => Grade::Easy,
            (false, 1) => Grade::Easy,
            _ => Grade::Medium,
        };
        let agreed = |entry: usize| {
            let (first, rest) = state.fits[entry].split_first().expect("an open entry has a word");
            let pairs = self.slots[entry].iter().zip(self.word(*first)).enumerate();
            let agreed = pairs.filter(|&(at, (&unknown, &symbol))| {
                state.values[unknown] == 0 && rest.iter().all(|&it| self.word(it)[at] == symbol)
            });
            Some((
                entry,
                state.new_places(agreed.map(|(_, (&unknown, &symbol))| (unknown, symbol))),
            ))
        };
        let found = state.open_entries().filter_map(agreed).filter(|it| !it.1.is_empty());
        let (entry, places) =
            found.min_by_key(|&(entry, _)| (rung(entry), state.fits[entry].len(), gaps(entry)))?;
        Some(Deduction { rung: rung(entry), reason: Reason::Fits(entry), places })
    }

    /// For each open unknown, what each of its entries allows, the tightest first.
    fn allowances(&self, state: &State) -> Vec<(usize, Vec<(usize, Symbols)>)> {
        let mut all = vec![Vec::new(); self.entries_of.len()];
        for entry in state.open_entries() {
            for (&unknown, set) in self.slots[entry].iter().zip(state.supports(self, entry)) {
                all[unknown].extend((state.values[unknown] == 0).then_some((entry, set)));
            }
        }
        all.iter_mut().for_each(|sets| sets.sort_by_key(|it| it.1.count_ones()));
        all.into_iter().enumerate().filter(|it| !it.1.is_empty()).collect()
    }

    fn refute(
        &self,
        state: &State,
        unknown: usize,
        symbol: u8,
        work: &mut u64,
    ) -> Option<Refutation> {
        let (mut state, mut chain) = (State::clone(state), Vec::new());
        let mut follow = || -> Result<(), Dead> {
            state.write(self, &[(unknown, symbol)])?;
            while chain.len() < TRIAL_STEPS
                && let Some(next) = self.next(&mut state, Grade::Medium)?
            {
                chain.push(next);
                state.write(self, &chain[chain.len() - 1].places)?;
            }
            Ok(())
        };
        let dead = follow().err();
        *work += state.work + 20 * self.slots.len() as u64;
        Some(Refutation { symbol, chain, dead: dead? })
    }

    /// The easiest deduction up to a rung.
    pub(super) fn next(&self, state: &mut State, most: Grade) -> Result<Option<Deduction>, Dead> {
        let agreement = self.agreement(state).filter(|it| it.rung <= most);
        if most == Grade::Easy || agreement.as_ref().is_some_and(|it| it.rung == Grade::Easy) {
            return Ok(agreement);
        }
        if let Some((word, entry)) = state.cornered_word()? {
            let (reason, places) =
                (Reason::OnlyPlace(word, entry), state.places_of(self, entry, word));
            return Ok(Some(Deduction { rung: Grade::Medium, reason, places }));
        }
        if most == Grade::Medium || agreement.is_some() {
            return Ok(agreement);
        }
        state.work += state.fits.iter().map(|it| it.len() as u64).sum::<u64>();
        let mut narrowed = Vec::new();
        for (unknown, mut sets) in self.allowances(state) {
            let mut common = Symbols::MAX;
            sets.retain(|&(_, set)| {
                let before = common;
                common &= set;
                common != before
            });
            if common == 0 {
                return Err(Dead::Unknown(unknown));
            }
            narrowed.push((unknown, common, sets));
        }
        let size = |sets: &[(usize, Symbols)]| sets.iter().map(|it| it.1.count_ones()).sum::<u32>();
        narrowed.sort_by_key(|(_, common, sets)| (common.count_ones(), size(sets)));
        for (unknown, common, sets) in narrowed {
            if let Some(symbol) = only(common) {
                let (reason, places) = (Reason::Crossing(sets), vec![(unknown, symbol)]);
                return Ok(Some(Deduction { rung: Grade::Hard, reason, places }));
            }
            if most == Grade::Hard || common.count_ones() > TRIAL_SYMBOLS {
                break;
            }
            let mut work = std::mem::take(&mut state.work);
            let refuted: Vec<_> = symbols(common)
                .filter_map(|it| self.refute(state, unknown, it, &mut work))
                .collect();
            state.work = work;
            let standing: Vec<_> =
                symbols(common).filter(|&it| refuted.iter().all(|no| no.symbol != it)).collect();
            match standing[..] {
                [] => return Err(Dead::Unknown(unknown)),
                [symbol] => {
                    let (reason, places) = (Reason::Trial(refuted), vec![(unknown, symbol)]);
                    return Ok(Some(Deduction { rung: Grade::Expert, reason, places }));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Deduces up to a rung, for as long as `visit` returns true. It sees the state before each step.
    pub(super) fn follow(
        &self,
        most: Grade,
        budget: &mut Budget,
        mut visit: impl FnMut(&State, &Deduction) -> bool,
    ) -> Result<End, OutOfBudget> {
        let mut state = match State::start(self) {
            Ok(state) => state,
            Err(dead) => return Ok(End::Dead(dead)),
        };
        while !state.is_finished() {
            budget
                .spend(std::mem::take(&mut state.work) / WORDS_A_NODE + self.slots.len() as u64)?;
            let written = match self.next(&mut state, most) {
                Ok(Some(next)) if visit(&state, &next) => state.write(self, &next.places),
                Ok(_) => return Ok(End::Stuck),
                Err(dead) => Err(dead),
            };
            if let Err(dead) = written {
                return Ok(End::Dead(dead));
            }
        }
        Ok(End::Finished)
    }

    /// The hardest rung that it needs, which is `Beyond` if those up to `most` do not finish it,
    /// and the unknowns that are then left.
    pub(crate) fn climb(
        &self,
        most: Grade,
        budget: &mut Budget,
    ) -> Result<(Difficulty, Vec<usize>), OutOfBudget> {
        let mut difficulty = Difficulty { grade: Grade::Easy, score: 0 };
        let mut is_open = vec![true; self.entries_of.len()];
        self.givens.iter().for_each(|&(unknown, _)| is_open[unknown] = false);
        let end = self.follow(most, budget, |_, step| {
            difficulty.grade = difficulty.grade.max(step.rung);
            difficulty.score += 3u32.pow(step.rung as u32);
            step.places.iter().for_each(|&(unknown, _)| is_open[unknown] = false);
            true
        })?;
        if !matches!(end, End::Finished) {
            difficulty.grade = Grade::Beyond;
        }
        Ok((difficulty, self.unknowns().filter(|&it| is_open[it]).collect()))
    }
}
