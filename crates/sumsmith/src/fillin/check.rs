//! Whether a filled grid uses the list.

use super::Puzzle;
use crate::wordfit::Fault;
use sumsmith_core::grid::Marks;

pub(super) fn faults(puzzle: &Puzzle, answer: &Marks) -> Vec<Fault> {
    let (grid, mut faults) = (&puzzle.grid, Vec::new());
    for cell in grid.white_cells() {
        if let Some((given, written)) =
            puzzle.givens[cell].zip(answer[cell]).filter(|it| it.0 != it.1)
        {
            let name = grid.cell_name(cell);
            faults.push(Fault {
                text: format!("{name} is given as {given}, not {written}."),
                cells: vec![name],
            });
        }
    }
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
        faults.push(Fault::of_entry(grid, index, answer, fault));
    }
    faults
}
