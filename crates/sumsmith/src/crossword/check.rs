//! What is wrong with a solver's answers, or with a fill of a setter's grid.

use super::Puzzle;
use crate::lexicon::WordList;
use std::sync::Arc;
use sumsmith_core::Result;
use sumsmith_core::words::list;
use sumsmith_kit::Fault;

impl Puzzle {
    /// An entry whose answer is known must have it. Any other must be a word, used once.
    pub(super) fn faults_with(
        &self,
        answer: &[Option<char>],
        words: impl FnOnce() -> Result<Arc<WordList>>,
    ) -> Result<Vec<Fault>> {
        self.need_unlocked()?;
        if self.unclued().is_empty() {
            // Words that merely fit are not the answers to clues.
            self.need_every_answer()?;
        }
        let words = (!self.is_filled()).then(words).transpose()?;
        let (mut faults, entries) = (Vec::new(), self.grid.entries());
        for (index, entry) in entries.iter().enumerate() {
            let differs =
                |&&cell: &&usize| answer[cell].zip(self.key[cell]).is_some_and(|(a, b)| a != b);
            let wrong = entry.cells.iter().filter(differs).map(|&cell| self.grid.cell_name(cell));
            let (wrong, name, written): (Vec<_>, _, _) =
                (wrong.collect(), entry.name, entry.text(answer));
            if !wrong.is_empty() {
                faults.push(Fault::new(
                    "answer",
                    &wrong,
                    format!("{name} is wrong at {}.", list(&wrong, "and")),
                ));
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
            let (rule, text) = match twin {
                Some(twin) => {
                    ("repeat", format!("{} and {name} are both {written}.", entries[twin].name))
                }
                None if words.as_deref().is_none_or(is_listed) => continue,
                None => ("word", format!("{name}, {written}, is not in the word list.")),
            };
            faults.push(Fault::new(rule, self.grid.cell_names(index), text));
        }
        Ok(faults)
    }
}
