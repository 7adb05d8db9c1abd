//! What is wrong with a solver's answers, or with a fill of a setter's grid.

use super::Puzzle;
use crate::lexicon::WordList;
use serde::Serialize;
use sumsmith_core::grid::Marks;
use sumsmith_core::words::list;

#[derive(Serialize)]
pub(super) struct Fault {
    pub text: String,
    pub cells: Vec<String>,
}

impl Puzzle {
    /// An entry whose answer is known must have it. Any other must be a word, used once.
    pub(super) fn faults(&self, answer: &Marks, words: Option<&WordList>) -> Vec<Fault> {
        let (mut faults, entries) = (Vec::new(), self.grid.entries());
        for (index, entry) in entries.iter().enumerate() {
            let differs =
                |&&cell: &&usize| answer[cell].zip(self.key[cell]).is_some_and(|(a, b)| a != b);
            let wrong = entry.cells.iter().filter(differs).map(|&cell| self.grid.cell_name(cell));
            let (wrong, name, written): (Vec<_>, _, _) =
                (wrong.collect(), entry.name, entry.text(answer));
            if !wrong.is_empty() {
                faults.push(Fault {
                    text: format!("{name} is wrong at {}.", list(&wrong, "and")),
                    cells: wrong,
                });
                continue;
            }
            if written.contains('.') || self.answer(entry).is_some() {
                continue;
            }
            let is_listed =
                |words: &WordList| words.shelf(written.len()).find(written.as_bytes()).is_some();
            let is_first = |at: usize| at < index || self.answer(&entries[at]).is_some();
            let twin =
                (0..entries.len()).find(|&at| is_first(at) && entries[at].text(answer) == written);
            let text = match twin {
                Some(twin) => format!("{} and {name} are both {written}.", entries[twin].name),
                None if words.is_none_or(is_listed) => continue,
                None => format!("{name}, {written}, is not in the word list."),
            };
            faults.push(Fault { text, cells: self.grid.cell_names(index) });
        }
        faults
    }
}
