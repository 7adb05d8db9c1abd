//! Whether letters in the grid keep the code and spell words.

use super::Puzzle;
use crate::wordfit::entry_fault;
use sumsmith_kit::Fault;

pub(super) fn faults(puzzle: &Puzzle, answer: &[Option<char>]) -> Vec<Fault> {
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
            // The kit tells of a given that was changed.
            Some(&(same, _)) if same == number && puzzle.givens[number].is_some() => None,
            Some(&(same, other)) if same == number => {
                Some(format!("{name} cannot be both {other} and {letter}."))
            }
            Some(&(other, _)) => Some(format!("{} and {name} cannot both be {letter}.", other + 1)),
            None => None,
        };
        faults.extend(text.map(|text| Fault::new("repeat", [name], text)));
        pairs.push((number, letter));
    }
    for (index, entry) in puzzle.grid.entries().iter().enumerate() {
        let word = entry.text(answer);
        if !word.contains('.') && !puzzle.words.contains(&word) && !puzzle.also.contains(&word) {
            let mut fault = entry_fault(&puzzle.grid, index, answer, "is not in the word list");
            fault.cells =
                entry.cells.iter().map(|&it| (puzzle.numbers[it] + 1).to_string()).collect();
            faults.push(fault);
        }
    }
    faults
}
