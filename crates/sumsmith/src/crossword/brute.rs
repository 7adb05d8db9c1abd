//! The textbook fill: each entry in turn tries each word in turn.

use super::Puzzle;
use super::puzzle::write;
use crate::lexicon::{WordList, is_blocked};
use sumsmith_core::grid::Marks;
use sumsmith_core::{Budget, Error, ErrorKind, Result};

/// The first fill, and how many words were tried.
pub(super) fn fill(
    puzzle: &Puzzle,
    words: &WordList,
    least_score: u8,
    budget: &mut Budget,
) -> Result<(Marks, u64)> {
    let entries = puzzle.grid.entries();
    let (whole, mut open): (Vec<_>, Vec<_>) =
        entries.iter().partition(|it| puzzle.answer(it).is_some());
    open.sort_by_key(|entry| entry.name.number);
    let mut used: Vec<_> = whole.iter().map(|entry| entry.text(&puzzle.key)).collect();
    let has_repeat = (0..used.len()).any(|at| used[..at].contains(&used[at]));
    // For each entry so far, the grid before it and the next word to try.
    let mut path = Vec::from_iter((!has_repeat).then(|| (puzzle.key.clone(), 0)));
    let (mut tried, mut furthest) = (0, 0);
    while let Some((mut marks, next)) = path.pop() {
        let Some(entry) = open.get(path.len()) else { return Ok((marks, tried)) };
        furthest = furthest.max(path.len());
        used.truncate(whole.len() + path.len());
        let (shelf, before) = (words.shelf(entry.cells.len()), marks.clone());
        for place in next..shelf.len() {
            budget.spend(1)?;
            budget.tally(1);
            tried += 1;
            let word = String::from_utf8_lossy(shelf.word(place));
            let is_free = shelf.score(place) >= least_score && used.iter().all(|it| *it != word);
            if is_free && write(&mut marks, entry, &word) {
                if is_blocked(word.as_bytes()) {
                    marks.clone_from(&before);
                    continue;
                }
                used.push(word.into_owned());
                path.extend([(before, place + 1), (marks, 0)]);
                break;
            }
        }
    }
    let cause = match open.get(furthest).filter(|_| !has_repeat) {
        Some(entry) => format!("no choice of words gets past {}", entry.name),
        None => "it has an entry twice".to_owned(),
    };
    Err(Error::new(ErrorKind::Impossible, format!("the grid cannot be filled: {cause}")))
}
