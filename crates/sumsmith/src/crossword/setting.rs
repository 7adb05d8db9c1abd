//! A setter's work: theme entries placed, the grid filled around them, and clues found.

use super::dictionary::Dictionary;
use super::list::spelt;
use super::puzzle::{BLANK_CLUE, write};
use super::{ClueList, Puzzle};
use crate::lexicon::{self, Wish, WordList};
use sumsmith_core::grid::{EntryName, Grid, Marks};
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Budget, Error, ErrorKind, Result, Rng};

/// The most ways to place the theme entries that are tried.
const MOST_PLACINGS: usize = 200;
const MOST_THEME_ENTRIES: usize = 20;

/// The puzzle with its empty cells filled by words that score at least `least_score`, none twice.
///
/// The error is [`ErrorKind::Impossible`], and names an entry, only if it is proved that no fill
/// exists. Entries that are already whole need not be in the list.
pub fn fill(
    puzzle: &Puzzle,
    words: &WordList,
    least_score: u8,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle> {
    puzzle.need_unlocked()?;
    let (wish, rng) = (Wish { least_score, ..Wish::default() }, &mut Rng::new(seed));
    let key = lexicon::fill(&puzzle.grid, &puzzle.key, words, &wish, rng, budget)?;
    Ok(Puzzle { key, ..puzzle.clone() })
}

/// Answers that must go in, each with its entry if the setter chose one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Theme(pub Vec<(Option<EntryName>, String)>);

impl Theme {
    /// From `ALGEBRA, 17A=PRIME NUMBER`.
    pub fn read(text: &str) -> Result<Self> {
        let item = |item: &str| {
            let (name, typed) =
                item.split_once(['=', ':']).map_or((None, item), |it| (Some(it.0), it.1));
            let answer = spelt(typed).filter(|it| it.len() > 1).ok_or_else(|| {
                Error::bad_input(format!("the theme entry {} is no word or number", quoted(item)))
            })?;
            Ok((name.map(str::parse).transpose()?, answer))
        };
        let items = text.split([',', ';', '\n']).map(str::trim).filter(|it| !it.is_empty());
        let mut items = items.map(item).collect::<Result<Vec<_>>>()?;
        if items.len() > MOST_THEME_ENTRIES {
            return Err(Error::bad_input(format!(
                "the limit is {MOST_THEME_ENTRIES} theme entries"
            )));
        }
        items.sort_by_key(|(name, answer)| (name.is_none(), std::cmp::Reverse(answer.len())));
        Ok(Self(items))
    }

    /// Ways to write it in the grid, those with across entries first.
    pub fn placings(&self, grid: &Grid, givens: &Marks) -> Result<(Vec<Marks>, bool)> {
        let (mut placings, mut is_all) = (vec![givens.clone()], true);
        for (name, answer) in &self.0 {
            if let Some(name) = name.filter(|&name| grid.index_of(name).is_none()) {
                return Err(Error::bad_input(format!("the grid has no {name}")));
            }
            let entries =
                || grid.entries().iter().filter(|it| name.is_none_or(|name| name == it.name));
            let placed = placings.iter().flat_map(|marks| {
                entries().filter_map(move |entry| {
                    let mut marks = marks.clone();
                    write(&mut marks, entry, answer).then_some(marks)
                })
            });
            placings = placed.take(MOST_PLACINGS).collect();
            if placings.is_empty() {
                let place = name.map_or("any entry that is free".into(), |name| name.to_string());
                let kind = if is_all { ErrorKind::Impossible } else { ErrorKind::GaveUp };
                let length = answer.len();
                return Err(Error::new(
                    kind,
                    format!("{answer}, of length {length}, does not fit {place}"),
                ));
            }
            is_all &= placings.len() < MOST_PLACINGS;
        }
        Ok((placings, is_all))
    }

    /// A fill around it. The ways to place it take turns, each time with more patience.
    pub fn fill(
        &self,
        grid: &Grid,
        givens: &Marks,
        words: &WordList,
        wish: &Wish,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Marks> {
        let (mut placings, is_all) = self.placings(grid, givens)?;
        if let ([only], true) = (placings.as_slice(), is_all) {
            return lexicon::fill(grid, only, words, wish, rng, budget);
        }
        let (mut patience, mut spent) = (200, 0);
        while !placings.is_empty() {
            let turn = Wish { most_dead_ends: Some(patience), ..wish.clone() };
            for marks in std::mem::take(&mut placings) {
                match lexicon::fill(grid, &marks, words, &turn, rng, budget) {
                    Err(error) if error.kind() == ErrorKind::Impossible => {}
                    Err(error) if error.kind() == ErrorKind::GaveUp => {
                        spent += patience;
                        if wish.most_dead_ends.is_some_and(|most| spent > most) {
                            return Err(error);
                        }
                        placings.push(marks);
                    }
                    ended => return ended,
                }
            }
            patience *= 2;
        }
        let theme = list(self.0.iter().map(|(_, answer)| answer), "and");
        Err(match is_all {
            true => Error::new(ErrorKind::Impossible, format!("no fill of the grid has {theme}")),
            false => Error::new(
                ErrorKind::GaveUp,
                format!("found no fill with {theme}: choose their entries, as in `17A=WORD`"),
            ),
        })
    }
}

/// Where clues come from, in the order of preference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sources {
    pub list: Option<ClueList>,
    pub dictionary: Option<Dictionary>,
}

impl Sources {
    pub fn clue(&self, answer: &str) -> Option<String> {
        let listed = self.list.as_ref().and_then(|list| list.clue(answer));
        listed.map(str::to_owned).or_else(|| self.dictionary.as_ref()?.clue(answer))
    }

    /// Gives each whole entry that lacks a clue the one that it has, or else that of `otherwise`.
    pub fn add_clues(&self, puzzle: &mut Puzzle, mut otherwise: impl FnMut(&str) -> String) {
        for (index, entry) in puzzle.grid.entries().iter().enumerate() {
            let (Some(answer), clue) = (puzzle.answer(entry), &mut puzzle.clues[index]) else {
                continue;
            };
            match clue.as_str() {
                "" => *clue = self.clue(&answer).unwrap_or_else(|| otherwise(&answer)),
                BLANK_CLUE => *clue = self.clue(&answer).unwrap_or(BLANK_CLUE.into()),
                _ => {}
            }
        }
    }
}
