//! A grid of numbers as a player types it.

use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::text::{is_aside, tidy, without_lines, without_title};
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// A player's cells in reading order. `.`, `_` or `?` is a blank.
fn words(text: &str, cells: usize) -> Result<Vec<Option<String>>> {
    let text = without_lines(text, |line| is_aside(line) || line.starts_with('#'));
    let text = tidy(&without_title(&text)).replace('−', "-");
    let split = |spaced| {
        let text = improper(&text, spaced);
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
        let words = lines.flat_map(|line| line.split([' ', '\t', ',', ';', '|', '[', ']', '"']));
        let mut words: Vec<_> = words.filter(|it| !it.is_empty()).map(str::to_owned).collect();
        // A slash between rows is not a cell.
        if words.len() > cells {
            words.retain(|word| word != "/");
        }
        words
    };
    // The number of cells tells whether `2 1/2` is one of them or two.
    let words = Some(split(Spaced::OneNumber))
        .filter(|words| words.len() == cells)
        .unwrap_or_else(|| split(Spaced::TwoNumbers));
    if words.len() != cells {
        return Err(Error::bad_input(format!(
            "expected {}, not {}",
            counted(cells, "cell"),
            words.len()
        )));
    }
    Ok(words
        .into_iter()
        .map(|word| (![".", "_", "?"].contains(&word.as_str())).then_some(word))
        .collect())
}

/// An answer that has a word for each slot in turn, each as it would be written on the board.
pub fn read_rows<P: super::Cells>(puzzle: &P, text: &str) -> Result<super::SoFar<P>> {
    let read = |(slot, word): (usize, Option<String>)| {
        let refuse = |word: &str| crate::Board::bad_entry(&puzzle.slot_name(slot), word);
        word.map(|word| puzzle.read_value(&word).ok_or_else(|| refuse(&word))).transpose()
    };
    words(text, puzzle.givens().len())?.into_iter().enumerate().map(read).collect()
}

/// Values as rows of this width, with a space between cells.
pub fn write_rows<P: super::Cells>(puzzle: &P, values: &[P::Value], width: usize) -> String {
    let mut text = String::with_capacity(4 * values.len());
    for (cell, value) in values.iter().enumerate() {
        text.extend([
            puzzle.write_value(value).as_str(),
            if (cell + 1) % width == 0 { "\n" } else { " " },
        ]);
    }
    text.pop();
    text
}

/// Rows of words with every column as wide as the widest word.
pub fn aligned(rows: &str) -> String {
    let width = rows.split_whitespace().map(|it| it.chars().count()).max().unwrap_or(0);
    let row =
        |row: &str| Vec::from_iter(row.split(' ').map(|it| format!("{it:>width$}"))).join(" ");
    Vec::from_iter(rows.lines().map(row)).join("\n")
}
