//! The text form: lines such as `title: …`, the grid with its answers, and the clues.

use super::Puzzle;
use super::list::one_line;
use super::puzzle::ABOUT;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::str::FromStr;
use sumsmith_core::grid::{self, Direction, Grid};
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// Rows with their cells apart, so that a row such as DOWN is not taken for a heading.
pub(super) fn spaced(grid: &Grid, marks: &[Option<char>]) -> String {
    let rows = grid.write(marks);
    let spread = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    if grid.is_barred() { rows } else { rows.lines().map(spread).collect::<Vec<_>>().join("\n") }
}

impl Puzzle {
    /// The cells that a line names, in reading order, with those of `earlier` lines.
    fn read_cells(&self, line: Token<'_>, names: &str, earlier: &[usize]) -> Result<Vec<usize>> {
        let mut cells = BTreeSet::from_iter(earlier.iter().copied());
        for name in names.split([' ', ',']).filter(|it| !it.is_empty()) {
            let is_named = |&cell: &usize| self.grid.cell_name(cell).eq_ignore_ascii_case(name);
            let no_cell = || line.error(format!("{} is not a white cell", quoted(name)));
            cells.insert(self.grid.white_cells().find(is_named).ok_or_else(no_cell)?);
        }
        Ok(cells.into_iter().collect())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if ["{", "ipuz("].iter().any(|start| tidy(text).trim_start().starts_with(start)) {
            return Self::from_ipuz(text);
        }
        let text = tidy(text);
        let page = grid::read(&text)?;
        let lines = grid::clue_lines(&page)?;
        let mut puzzle = Self::new(page.grid.clone(), page.marks.clone());
        for (index, clue) in lines.of_entry.iter().enumerate() {
            let Some(clue) = clue else { continue };
            // After `12. ` quotation marks are the clue's own, and not a spreadsheet's.
            let line = page.rest.iter().find(|(number, _)| *number == clue.line);
            let label = format!("{}. ", page.grid.entries()[index].name.number);
            let whole = line.and_then(|(_, line)| line.trim_start().strip_prefix(&label));
            puzzle.clues[index] = one_line(whole.unwrap_or(clue.text));
        }
        for line in lines.others {
            let (name, value) = line.text.split_once(':').unwrap_or_default();
            let name = name.trim().to_lowercase();
            match ABOUT.iter().position(|known| *known == name) {
                Some(field) => puzzle.about[field] = one_line(value),
                None if name == "circled" => {
                    puzzle.circled = puzzle.read_cells(line, value, &puzzle.circled)?
                }
                None if name == "given" => {
                    puzzle.given = puzzle.read_cells(line, value, &puzzle.given)?;
                    if let Some(&cell) = puzzle.given.iter().find(|&&it| puzzle.key[it].is_none()) {
                        let name = puzzle.grid.cell_name(cell);
                        return Err(line.error(format!("{name} is empty, so it gives nothing")));
                    }
                }
                None if line.line < page.first_line && puzzle.about[0].is_empty() => {
                    puzzle.about[0] = one_line(line.text);
                }
                None => {
                    return Err(line.error(
                        "expected a clue such as `1A: A pet that purrs`, or a line that starts \
                         `title:`, `author:`, `copyright:`, `notes:`, `circled:` or `given:`",
                    ));
                }
            }
        }
        puzzle.within_limits()
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in ABOUT.iter().zip(&self.about).filter(|(_, it)| !it.is_empty()) {
            writeln!(f, "{name}: {value}")?;
        }
        for (name, cells) in [("circled", &self.circled), ("given", &self.given)] {
            let names: Vec<_> = cells.iter().map(|&it| self.grid.cell_name(it)).collect();
            if !names.is_empty() {
                writeln!(f, "{name}: {}", names.join(" "))?;
            }
        }
        f.write_str(&spaced(&self.grid, &self.key))?;
        let mut heading: Option<Direction> = None;
        let entries = self.grid.entries().iter().zip(&self.clues);
        for (entry, clue) in entries.filter(|(_, clue)| !clue.is_empty()) {
            if heading.replace(entry.name.direction) != heading {
                write!(f, "\n\n{}", entry.name.direction)?;
            }
            write!(f, "\n{}. {clue}", entry.name.number)?;
        }
        Ok(())
    }
}
