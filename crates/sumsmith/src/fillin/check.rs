//! Whether a filled grid uses the list.

use super::Puzzle;
use crate::wordfit::entry_fault;
use sumsmith_kit::Fault;

pub(super) fn faults(puzzle: &Puzzle, answer: &[Option<char>]) -> Vec<Fault> {
    let (grid, mut faults) = (&puzzle.grid, Vec::new());
    let mut unused = puzzle.items.clone();
    for (index, entry) in grid.entries().iter().enumerate() {
        let written = entry.text(answer);
        let could_be = |item: &String| {
            item.len() == written.len()
                && item.chars().zip(written.chars()).all(|(a, b)| b == '.' || a == b)
        };
        let fault = match (written.contains('.'), unused.iter().position(could_be)) {
            (true, _) if puzzle.items.iter().any(could_be) => continue,
            (true, _) => "matches nothing in the list",
            (false, Some(at)) => {
                unused.swap_remove(at);
                continue;
            }
            (false, None) if puzzle.items.contains(&written) => {
                "is used more often than it is listed"
            }
            (false, None) => "is not in the list",
        };
        faults.push(entry_fault(grid, index, answer, fault));
    }
    faults
}
