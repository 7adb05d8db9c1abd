//! Choosing some of a bank's puzzles.

use crate::kinds::{Kind, Rules};
use std::collections::{BTreeMap, BTreeSet};
use sumsmith::Grade;

const ANY: &str = "any";

/// Which puzzles are meant. What is left out may be anything, but for the rules of a pick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The family's name.
    pub family: Option<String>,
    /// The size, as `stats` shows it.
    pub size: Option<String>,
    /// The rules, as `stats` shows them, or `usual` or `any`. Without them a pick takes a family's
    /// usual ones, or the only ones that the bank has for it.
    pub rules: Option<String>,
    /// The grade.
    pub grade: Option<Grade>,
    /// The lowest score.
    pub least_score: Option<u32>,
    /// The highest score.
    pub most_score: Option<u32>,
}

impl Filter {
    pub(crate) fn scores(&self) -> [u32; 2] {
        [self.least_score.unwrap_or(0), self.most_score.unwrap_or(u32::MAX)]
    }

    /// Whether it is of the family, size and grade.
    pub(crate) fn suits(&self, kind: &Kind) -> bool {
        let is = |asked: &Option<String>, found: &str| {
            asked.as_ref().is_none_or(|it| it.to_lowercase().replace('×', "x") == found)
        };
        is(&self.family, &kind.family)
            && is(&self.size, &kind.size)
            && self.grade.is_none_or(|grade| grade == kind.grade)
    }

    /// The ids of the kinds to list.
    pub(crate) fn listed(&self, kinds: &[Kind]) -> Vec<i64> {
        let rules = self.rules.as_deref().filter(|it| !it.trim().eq_ignore_ascii_case(ANY));
        let rules = rules.map(Rules::read);
        let is_meant = |kind: &&Kind| self.suits(kind) && rules.iter().all(|it| kind.obeys(it));
        kinds.iter().filter(is_meant).map(|kind| kind.id).collect()
    }

    /// The ids of the kinds to pick from, which never mix rules unasked.
    pub(crate) fn picked(&self, kinds: &[Kind]) -> Vec<i64> {
        if self.rules.is_some() {
            return self.listed(kinds);
        }
        let mut held = BTreeMap::<_, BTreeSet<_>>::new();
        for kind in kinds {
            held.entry(&kind.family).or_default().insert(kind.shelved_rules());
        }
        let is_meant = |kind: &&Kind| {
            self.suits(kind) && (held[&kind.family].len() == 1 || kind.shelved_rules().is_empty())
        };
        kinds.iter().filter(is_meant).map(|kind| kind.id).collect()
    }
}
