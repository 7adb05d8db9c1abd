//! A grid in box-drawing characters.

use crate::kakuro::{Cell, Puzzle};
use sumsmith_core::digit_char;

/// The grid with its rows and columns numbered as explanations name them.
pub(in crate::kakuro) fn sketch(puzzle: &Puzzle) -> String {
    let side = |sum: Option<u16>| sum.map_or(String::new(), |sum| sum.to_string());
    let sums = puzzle.cells.iter().map(|cell| match *cell {
        Cell::Black { down, across } => side(down.max(across)).len(),
        Cell::White(_) => 0,
    });
    let half = sums.max().unwrap_or(0).max(2);
    let width = 2 * half + 1;
    let rule = |[left, middle, right]: [&str; 3]| {
        format!("    {left}{}{right}", vec!["─".repeat(width); puzzle.columns].join(middle))
    };
    let inside = |cell: &Cell| match *cell {
        Cell::Black { down, across } if *cell != Cell::BLOCK => {
            format!("{:░>half$}\\{:░<half$}", side(down), side(across))
        }
        Cell::Black { .. } => "░".repeat(width),
        Cell::White(digit) => format!("{:^width$}", digit.map_or(' ', digit_char)),
    };
    let heads: Vec<_> =
        (1..=puzzle.columns).map(|n| format!("{:^width$}", format!("c{n}"))).collect();
    let mut lines = vec![format!("     {}", heads.join(" ").trim_end())];
    for (row, number) in puzzle.cells.chunks(puzzle.columns).zip(1..) {
        lines.push(rule(if number == 1 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] }));
        let cells: Vec<String> = row.iter().map(inside).collect();
        lines.push(format!("{:<4}│{}│", format!("r{number}"), cells.join("│")));
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines.join("\n")
}
