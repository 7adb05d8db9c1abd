//! What is known part of the way through.

use super::model::{Model, Rule, Symbols, bit};
use std::rc::Rc;

/// Why a state has no solution.
#[derive(Clone, Copy, Debug)]
pub(super) enum Dead {
    /// No word fits this entry.
    Entry(usize),
    /// This word has too few places left.
    Word(u32),
    /// No symbol is left for this unknown.
    Unknown(usize),
}

#[derive(Clone)]
pub(super) struct State {
    /// Each unknown's symbol, or 0.
    pub values: Vec<u8>,
    pub domains: Vec<Symbols>,
    /// The words that fit each entry, as of the last [`State::refresh`].
    pub fits: Vec<Rc<[u32]>>,
    /// How often each word is still to be used.
    pub left: Vec<u16>,
    pub is_full: Vec<bool>,
    is_stale: Vec<bool>,
    /// The words that entries have been looked at, for the budget.
    pub work: u64,
}

impl State {
    /// The state with the givens written in.
    pub fn start(model: &Model<'_>) -> Result<Self, Dead> {
        let (unknowns, entries) = (model.entries_of.len(), model.slots.len());
        let (left, first) = match &model.rule {
            Rule::Cipher => (Vec::new(), b'A'),
            Rule::UseAll(copies) => (copies.clone(), b'0'),
        };
        let mut state = Self {
            values: vec![0; unknowns],
            domains: vec![2 * bit(b'Z') - bit(first); unknowns],
            fits: model.shaped.clone(),
            left,
            is_full: vec![false; entries],
            is_stale: vec![true; entries],
            work: 0,
        };
        state.write(model, &model.givens)?;
        Ok(state)
    }

    /// Leaves an unknown only these symbols.
    pub fn narrow(&mut self, model: &Model<'_>, unknown: usize, keep: Symbols) -> Result<(), Dead> {
        if self.domains[unknown] & !keep != 0 {
            self.domains[unknown] &= keep;
            model.entries_of[unknown].iter().for_each(|&entry| self.is_stale[entry] = true);
        }
        if self.domains[unknown] == 0 { Err(Dead::Unknown(unknown)) } else { Ok(()) }
    }

    /// Writes symbols in, and brings the lists of words up to date.
    pub fn write(&mut self, model: &Model<'_>, places: &[(usize, u8)]) -> Result<(), Dead> {
        for &(unknown, symbol) in places {
            self.narrow(model, unknown, bit(symbol))?;
            self.values[unknown] = symbol;
            model.entries_of[unknown].iter().for_each(|&entry| self.is_stale[entry] = true);
            if model.is_cipher() {
                let mut others = model.unknowns().filter(|&other| other != unknown);
                others.try_for_each(|other| self.narrow(model, other, !bit(symbol)))?;
            }
        }
        self.refresh(model)
    }

    fn refresh(&mut self, model: &Model<'_>) -> Result<(), Dead> {
        while let Some(entry) = self.is_stale.iter().position(|&it| it) {
            self.is_stale[entry] = false;
            if self.is_full[entry] {
                continue;
            }
            let slot = &model.slots[entry];
            let still_fits = |&word: &u32| {
                let mut symbols = slot.iter().zip(model.word(word));
                symbols.all(|(&unknown, &symbol)| self.domains[unknown] & bit(symbol) != 0)
                    && self.left.get(word as usize) != Some(&0)
            };
            self.work += self.fits[entry].len() as u64;
            self.fits[entry] = self.fits[entry].iter().copied().filter(still_fits).collect();
            let &word = self.fits[entry].first().ok_or(Dead::Entry(entry))?;
            self.is_full[entry] = slot.iter().all(|&unknown| self.values[unknown] != 0);
            if let Some(left) = self.left.get_mut(word as usize).filter(|_| self.is_full[entry]) {
                *left -= 1;
                for (is_stale, fits) in self.is_stale.iter_mut().zip(&self.fits) {
                    *is_stale |= fits.binary_search(&word).is_ok();
                }
            }
        }
        Ok(())
    }

    pub fn open_entries(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.is_full.len()).filter(|&entry| !self.is_full[entry])
    }

    pub fn is_finished(&self) -> bool {
        !self.is_full.contains(&false)
    }

    /// The symbols that an entry's words have at each position.
    pub fn supports(&self, model: &Model<'_>, entry: usize) -> Vec<Symbols> {
        let mut supports = vec![0; model.slots[entry].len()];
        for &word in self.fits[entry].iter() {
            supports.iter_mut().zip(model.word(word)).for_each(|(set, &it)| *set |= bit(it));
        }
        supports
    }

    /// What writing a word in an entry would add.
    pub fn places_of(&self, model: &Model<'_>, entry: usize, word: u32) -> Vec<(usize, u8)> {
        let pairs = model.slots[entry].iter().copied().zip(model.word(word).iter().copied());
        self.new_places(pairs)
    }

    /// These places without those already written, and without repeats.
    pub fn new_places(&self, pairs: impl Iterator<Item = (usize, u8)>) -> Vec<(usize, u8)> {
        let mut places = Vec::new();
        for pair in pairs.filter(|&(unknown, _)| self.values[unknown] == 0) {
            if !places.contains(&pair) {
                places.push(pair);
            }
        }
        places
    }

    /// A word with no more places than it must be used, and one of them.
    pub fn cornered_word(&self) -> Result<Option<(u32, usize)>, Dead> {
        if self.left.is_empty() {
            return Ok(None);
        }
        let mut places = vec![(0, 0); self.left.len()];
        for entry in self.open_entries() {
            for &word in self.fits[entry].iter() {
                places[word as usize] = (places[word as usize].0 + 1, entry);
            }
        }
        let words = || (0..).zip(&self.left).zip(&places).filter(|((_, left), _)| **left > 0);
        match words().find(|((_, left), (count, _))| count < *left) {
            Some(((word, _), _)) => Err(Dead::Word(word)),
            None => Ok(words()
                .find(|((_, left), (count, _))| count == *left)
                .map(|((word, _), it)| (word, it.1))),
        }
    }
}
