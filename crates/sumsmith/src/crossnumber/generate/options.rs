//! What to make.

use crate::crossnumber::text;
use std::ops::RangeInclusive;
use sumsmith_core::grid::{self, Grid, Marks};
use sumsmith_core::text::tidy;
use sumsmith_core::{Grade, Result};

pub(in super::super) const SIDES: RangeInclusive<usize> = 3..=15;

/// What the clues are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Times tables.
    Tables,
    /// Squares and primes.
    Squares,
    /// The digits of a number.
    Digits,
    /// Everything.
    Mixed,
}

/// The school level of the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Entries of up to three digits.
    Primary,
    /// Up to four.
    Secondary,
    /// Up to five.
    Contest,
}

/// What the clues may be about.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub topic: Topic,
    pub level: Level,
}

impl Style {
    pub fn covers(self, topic: Topic) -> bool {
        self.topic == topic || self.topic == Topic::Mixed
    }

    /// The most that a table's number is multiplied by.
    pub fn most_factor(self) -> u64 {
        [30, 99, 999][self.level as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Size([usize; 2]),
    /// A setter's grid, with all, some or none of its digits.
    Given(Grid, Marks),
}

/// The puzzle to make: by default 7x7, on every topic, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) shape: Shape,
    topic: Topic,
    pub(in super::super) level: Option<Level>,
    pub(in super::super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self { shape: Shape::Size([7, 7]), topic: Topic::Mixed, level: None, grade: None }
    }
}

impl Options {
    /// With sides from 3 to 15.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { shape: Shape::Size([width, height]), ..self }
    }

    /// On a grid of your own, such as `216/.#./...`, with all, some or none of its digits.
    pub fn grid(self, text: &str) -> Result<Self> {
        let text = tidy(text);
        let page = grid::read(&text)?;
        text::vet(&page.grid, &page.marks)?;
        Ok(Self { shape: Shape::Given(page.grid, page.marks), ..self })
    }

    sumsmith_kit::setters! {
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// On this topic.
        topic: Topic,
        /// At this level. Without it, tables are primary, and the rest secondary.
        level: Level,
    }

    pub(super) fn style(&self) -> Style {
        let usual = if self.topic == Topic::Tables { Level::Primary } else { Level::Secondary };
        Style { topic: self.topic, level: self.level.unwrap_or(usual) }
    }
}
