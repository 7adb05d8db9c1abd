//! What to generate.

use crate::alphametic::Rules;
use std::ops::RangeInclusive;
use sumsmith_core::Grade;

/// The most addends in a generated puzzle.
pub const MAX_ADDENDS: usize = 50;

/// Where the words come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Words {
    #[default]
    AnyTopic,
    Topic(String),
    List(Vec<String>),
    Numbers(String),
}

/// The puzzle to make: by default a sum of everyday words, or at expert of one built-in topic, of any grade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) words: Words,
    pub(super) phrase: Vec<String>,
    pub(super) total: Option<String>,
    pub(super) addends: Option<RangeInclusive<usize>>,
    pub(super) rules: Rules,
    pub(super) grade: Option<Grade>,
}

impl Options {
    /// From these words, each used at most once in a puzzle.
    #[must_use]
    pub fn words(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { words: Words::List(words.into_iter().map(Into::into).collect()), ..self }
    }

    /// From a built-in topic, such as `planets`.
    #[must_use]
    pub fn topic(self, name: &str) -> Self {
        Self { words: Words::Topic(name.to_owned()), ..self }
    }

    /// From the number words of a language, such as `english`, which must add up too. They may
    /// repeat.
    #[must_use]
    pub fn doubly_true(self, language: &str) -> Self {
        Self { words: Words::Numbers(language.to_owned()), ..self }
    }

    /// With these as the first addends.
    #[must_use]
    pub fn phrase(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { phrase: words.into_iter().map(Into::into).collect(), ..self }
    }

    /// With this total.
    #[must_use]
    pub fn total(self, word: &str) -> Self {
        Self { total: Some(word.to_owned()), ..self }
    }

    /// With so many addends, those of the phrase included: from 2 to [`MAX_ADDENDS`].
    #[must_use]
    pub fn addends(self, addends: RangeInclusive<usize>) -> Self {
        Self { addends: Some(addends), ..self }
    }

    /// Under these rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Exactly this grade, from easy to expert.
    #[must_use]
    pub fn grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// The numbers of addends to try.
    pub(super) fn sizes(&self) -> RangeInclusive<usize> {
        let least = self.phrase.len().max(2);
        let more = if matches!(self.words, Words::Numbers(_)) { 10 } else { 3 };
        self.addends.clone().unwrap_or(least..=(least + more).min(MAX_ADDENDS))
    }
}
