//! Whether letters in the grid keep the code and spell words.

use super::Puzzle;
use crate::wordfit::Fault;
use sumsmith_core::grid::Marks;

pub(super) fn faults(puzzle: &Puzzle, answer: &Marks) -> Vec<Fault> {
    let givens = (0..).zip(puzzle.givens).filter_map(|(number, it)| Some((number, it?)));
    let written =
        puzzle.grid.white_cells().filter_map(|cell| Some((puzzle.numbers[cell], answer[cell]?)));
    let (mut pairs, mut faults) = (Vec::<(usize, char)>::new(), Vec::new());
    for (number, letter) in givens.chain(written) {
        if pairs.contains(&(number, letter)) {
            continue;
        }
        let name = number + 1;
        let text = match pairs.iter().find(|it| it.0 == number || it.1 == letter) {
            _ if letter.is_ascii_digit() => Some(format!("{name} must be a letter, not {letter}.")),
            Some(&(same, other)) if same == number => {
                Some(format!("{name} cannot be both {other} and {letter}."))
            }
            Some(&(other, _)) => Some(format!("{} and {name} cannot both be {letter}.", other + 1)),
            None => None,
        };
        faults.extend(text.map(|text| Fault { cells: vec![name.to_string()], text }));
        pairs.push((number, letter));
    }
    for (index, entry) in puzzle.grid.entries().iter().enumerate() {
        let word = entry.text(answer);
        if !word.contains('.') && !puzzle.words.contains(&word) && !puzzle.also.contains(&word) {
            let cells =
                entry.cells.iter().map(|&cell| (puzzle.numbers[cell] + 1).to_string()).collect();
            faults.push(Fault {
                cells,
                ..Fault::of_entry(&puzzle.grid, index, answer, "is not in the word list")
            });
        }
    }
    faults
}
