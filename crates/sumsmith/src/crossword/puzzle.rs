//! A crossword as its setter holds it: the grid, the answers so far, and the clues so far.

use super::list::{LONGEST_CLUE, without_lengths};
use super::{ClueList, topics};
use sumsmith_core::grid::{Entry, Grid, Marks};
use sumsmith_core::words::list;
use sumsmith_core::{Error, Grade, Result};

/// The names of the lines of [`Puzzle::about`].
pub(super) const ABOUT: [&str; 4] = ["title", "author", "copyright", "notes"];

/// Stands for a clue that a finished puzzle leaves empty on purpose.
pub(super) const BLANK_CLUE: &str = "(no clue)";
/// Ends the notes of a puzzle whose file hid its answers. There every format keeps it.
pub(super) const LOCKED: &str = "The solution is locked.";

/// A crossword, finished or not. It reads from its text form or from ipuz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) grid: Grid,
    pub(super) key: Marks,
    /// One for each entry, empty where none is written yet.
    pub(super) clues: Vec<String>,
    pub(super) about: [String; 4],
    /// In reading order.
    pub(super) circled: Vec<usize>,
    /// The cells whose answers a solver is shown from the start, in reading order.
    pub(super) given: Vec<usize>,
}

impl Puzzle {
    pub(super) fn new(grid: Grid, key: Marks) -> Self {
        let clues = vec![String::new(); grid.entries().len()];
        Self { grid, key, clues, about: Default::default(), circled: Vec::new(), given: Vec::new() }
    }

    /// The rows of its answers, if every cell has one.
    pub fn solution(&self) -> Option<String> {
        self.is_filled().then(|| self.grid.solution_text(&self.key))
    }

    /// Each entry's name, its answer with `.` for an empty cell, and its clue, which may be empty.
    pub fn entries(&self) -> impl Iterator<Item = (String, String, &str)> {
        let entries = self.grid.entries().iter().zip(&self.clues);
        entries.map(|(entry, clue)| (entry.name.to_string(), entry.text(&self.key), clue.as_str()))
    }

    pub(super) fn is_filled(&self) -> bool {
        self.grid.white_cells().all(|cell| self.key[cell].is_some())
    }

    pub(super) fn has_clues(&self) -> bool {
        self.clues.iter().any(|clue| !clue.is_empty())
    }

    pub(super) fn answer(&self, entry: &Entry) -> Option<String> {
        entry.cells.iter().map(|&cell| self.key[cell]).collect()
    }

    /// What a solver starts with. A finished puzzle hides its answers, and a draft shows them.
    pub(super) fn givens(&self) -> Marks {
        if self.is_filled() && self.has_clues() { self.given_marks() } else { self.key.clone() }
    }

    pub(super) fn given_marks(&self) -> Marks {
        let mut marks = self.grid.blank();
        self.given.iter().for_each(|&cell| marks[cell] = self.key[cell]);
        marks
    }

    /// Marks those of these entries that have no clue as meant to have none.
    pub(super) fn keep_blank(&mut self, entries: impl IntoIterator<Item = usize>) {
        let has_clues = self.has_clues();
        for entry in entries.into_iter().filter(|_| has_clues) {
            if self.clues[entry].is_empty() {
                self.clues[entry] = BLANK_CLUE.into();
            }
        }
    }

    /// Fails if some answers are unknown because its file hid them.
    pub(super) fn need_unlocked(&self) -> Result<()> {
        match self.about[3].ends_with(LOCKED) && !self.is_filled() {
            true => Err(Error::bad_input(
                "the solution is locked in this puzzle's .puz file: unlock it there with its key",
            )),
            false => Ok(()),
        }
    }

    pub(super) fn unclued(&self) -> Vec<String> {
        self.entries().filter(|(.., clue)| clue.is_empty()).map(|(name, ..)| name).collect()
    }

    /// Fails if some entries have clues and others do not.
    pub(super) fn need_every_clue(&self) -> Result<()> {
        match self.unclued() {
            names if names.is_empty() || !self.has_clues() => Ok(()),
            names => {
                Err(Error::bad_input(format!("there is no clue for {}", some_of(names, "or"))))
            }
        }
    }

    pub(super) fn need_every_answer(&self) -> Result<()> {
        self.grid.entries().iter().find(|entry| self.answer(entry).is_none()).map_or(Ok(()), |entry| {
            Err(Error::bad_input(format!(
                "the answer to {} is not known: write it in the grid, or name a list with `solve --clues`",
                entry.name
            )))
        })
    }

    /// It, unless some text is past its limit.
    pub(super) fn within_limits(self) -> Result<Self> {
        let clues = self.entries().map(|(name, _, it)| (format!("the clue for {name}"), it, 1));
        let about =
            ABOUT.iter().zip(&self.about).map(|(name, it)| (format!("`{name}`"), &**it, 10));
        let long =
            clues.chain(about).find(|(_, it, times)| it.chars().count() > times * LONGEST_CLUE);
        match long.map(|(name, _, times)| (name, times * LONGEST_CLUE)) {
            Some((name, most)) => {
                Err(Error::bad_input(format!("{name} is past the limit of {most} characters")))
            }
            None => Ok(self),
        }
    }

    /// Whether it is mostly paper, and so has no custom of symmetry.
    pub(super) fn is_criss_cross(&self) -> bool {
        self.grid.white_cells().count() * 100 < self.grid.len() * 55
    }

    /// No program can tell how hard a clue is, so the grade goes by the number of entries.
    pub(super) fn grade(&self) -> Grade {
        grade_of(&self.grid)
    }

    /// Writes in the answer of each clue that is in the list, or is a plain sum.
    pub(super) fn look_up(&mut self, list: &ClueList) {
        for (entry, clue) in self.grid.entries().iter().zip(&self.clues) {
            let clue = without_lengths(clue);
            let listed = list.entries.iter().filter(|it| without_lengths(&it.clue) == clue);
            let sum = topics::value_of(clue).map(|value| value.to_string());
            let mut answers = listed.map(|it| it.answer.clone()).chain(sum);
            if !clue.is_empty() {
                answers.any(|answer| write(&mut self.key, entry, &answer));
            }
        }
    }
}

pub(super) fn grade_of(grid: &Grid) -> Grade {
    match grid.entries().len() {
        0..=8 => Grade::Easy,
        9..=14 => Grade::Medium,
        15..=24 => Grade::Hard,
        _ => Grade::Expert,
    }
}

/// Writes an answer in an entry if it agrees with what is there, and says whether it did.
pub(super) fn write(marks: &mut Marks, entry: &Entry, answer: &str) -> bool {
    let cells = || entry.cells.iter().copied().zip(answer.chars());
    let fits = answer.len() == entry.cells.len()
        && cells().all(|(cell, symbol)| marks[cell].is_none_or(|it| it == symbol));
    cells().filter(|_| fits).for_each(|(cell, symbol)| marks[cell] = Some(symbol));
    fits
}

/// A list in a sentence, cut short if it is long.
pub(super) fn some_of(mut names: Vec<String>, last_link: &str) -> String {
    if names.len() > 8 {
        let more = names.split_off(7).len();
        names.push(format!("{more} more"));
    }
    list(names, last_link)
}
