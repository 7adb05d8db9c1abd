//! A codeword and the words that it may use.

use crate::lexicon::WordList;
use crate::wordfit::{Model, Rule};
use std::sync::Arc;
use sumsmith_core::Result;
use sumsmith_core::grid::{Grid, MAX_SIDE, Marks};

/// The letter of each number from 1 to 26, where it is known.
pub(super) type Key = [Option<char>; 26];

/// A grid of numbers, some given letters, and a word list: the standard one unless it is changed.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) grid: Grid,
    /// Each cell's number less one. A block has 0.
    pub(super) numbers: Vec<usize>,
    pub(super) givens: Key,
    /// Words that it allows beyond the list, in order.
    pub(super) also: Vec<String>,
    pub(super) words: Arc<WordList>,
}

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        super::code::decode(code)
    }

    /// The same puzzle with another word list.
    #[must_use]
    pub fn with_words(self, words: impl Into<Arc<WordList>>) -> Self {
        Self { words: words.into(), ..self }
    }

    /// The grid with a key's letters in it.
    pub(super) fn marks(&self, key: &Key) -> Marks {
        (0..self.grid.len())
            .map(|cell| key[self.numbers[cell]].filter(|_| self.grid.is_white(cell)))
            .collect()
    }

    pub(super) fn key_of(&self, marks: &Marks) -> Key {
        let mut key = self.givens;
        self.grid.white_cells().for_each(|cell| key[self.numbers[cell]] = marks[cell]);
        key
    }

    pub(super) fn has(&self, number: usize) -> bool {
        self.grid.white_cells().any(|cell| self.numbers[cell] == number)
    }

    pub(super) fn as_model(&self) -> Model<'_> {
        let mut words = Vec::new();
        let is_needed =
            |length: &usize| self.grid.entries().iter().any(|it| it.cells.len() == *length);
        for length in (2..=MAX_SIDE).filter(is_needed) {
            let shelf = self.words.shelf(length);
            let also = self.also.iter().map(String::as_bytes);
            words.extend(
                shelf
                    .words()
                    .chain(also.filter(|it| it.len() == length && shelf.find(it).is_none())),
            );
        }
        let mut model = Model::new(&self.grid, self.numbers.clone(), words, Rule::Cipher);
        model
            .givens
            .extend((0..).zip(self.givens).filter_map(|(number, it)| Some((number, it? as u8))));
        model
    }
}
