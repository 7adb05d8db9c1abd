//! What to make.

use super::ClueList;
use super::dictionary::Dictionary;
use super::setting::{Sources, Theme};
use crate::lexicon::WordList;
use std::ops::RangeInclusive;
use std::sync::Arc;
use sumsmith_core::grid::Grid;
use sumsmith_core::{Error, Grade, Result};

/// The kind of grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Listed answers, laid out to cross.
    #[default]
    CrissCross,
    /// A symmetric grid in which every cell is crossed.
    American,
    /// A symmetric lattice.
    British,
}

impl Style {
    pub(super) fn sides(self) -> RangeInclusive<usize> {
        if self == Self::CrissCross { 3..=40 } else { 4..=21 }
    }
}

/// The built-in words of a criss-cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// School mathematics.
    Maths,
    /// School science.
    Science,
    /// Animals, plants and places.
    Nature,
}

/// The puzzle to make: by default a criss-cross on any topic, of any grade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) style: Style,
    pub(super) topic: Option<Topic>,
    pub(super) hybrid: bool,
    pub(super) words: Option<Arc<WordList>>,
    pub(super) min_score: Option<u8>,
    pub(super) theme: Theme,
    pub(super) grade: Option<Grade>,
    pub(super) size: Option<[usize; 2]>,
    pub(super) sources: Sources,
}

impl Options {
    sumsmith_kit::setters! {
        /// Exactly this grade, which goes by the number of entries.
        grade: Grade,
        /// Of this style.
        style: Style,
        /// A criss-cross on this topic.
        topic: Topic,
        /// With sums, and answers that have both digits and letters.
        hybrid: bool,
        /// Filled from this list.
        words: Arc<WordList>,
        /// With no word that scores less.
        min_score: u8,
    }

    /// Of this size, or for a criss-cross at most so large.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some([width, height]), ..self }
    }

    /// With these answers and clues.
    #[must_use]
    pub fn clues(mut self, list: ClueList) -> Self {
        self.sources.list = Some(list);
        self
    }

    /// With other clues from this text: WordNet's files, or a list of words and definitions.
    pub fn dictionary(mut self, text: &str) -> Result<Self> {
        self.sources.dictionary = Some(Dictionary::read(text)?);
        Ok(self)
    }

    /// With answers that must go in, as in `ALGEBRA, 17A=PRIME NUMBER`.
    pub fn theme(self, text: &str) -> Result<Self> {
        Ok(Self { theme: Theme::read(text)?, ..self })
    }

    /// Refuses an option that the style has no use for.
    pub(super) fn vet(&self) -> Result<()> {
        let refuse = |options: &[(&str, bool)], reason: &str| match options.iter().find(|it| it.1) {
            Some((name, _)) => Err(Error::bad_input(format!("`{name}` {reason}"))),
            None => Ok(()),
        };
        self.size.into_iter().try_for_each(|size| Grid::check_size(size, self.style.sides()))?;
        let built_in = [("topic", self.topic.is_some()), ("hybrid", self.hybrid)];
        if self.style != Style::CrissCross {
            return refuse(&built_in, "is for a criss-cross: put such answers in `theme`");
        }
        refuse(
            &[
                ("theme", !self.theme.0.is_empty()),
                ("words", self.words.is_some()),
                ("min-score", self.min_score.is_some()),
            ],
            "is for the styles american and british: a criss-cross takes `clues`",
        )?;
        match self.sources.list {
            Some(_) => refuse(&built_in, "is for the built-in words: `clues` may hold numbers too"),
            None => Ok(()),
        }
    }
}
