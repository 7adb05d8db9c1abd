//! pzprv3 files: four lines of heading, the clues, then the digits entered.
//!
//! Rows come before columns and across before down, both the reverse of a link.

use super::assemble;
use super::table::is_blank_or_comment;
use crate::kakuro::puzzle::check_size;
use crate::kakuro::{Cell, Direction, Puzzle};
use sumsmith_core::text::{Token, words};
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result, digit_char};

pub(super) fn read(text: &str) -> Result<Puzzle> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !is_blank_or_comment(line));
    let mut lines = lines.map(|(line, number)| words(line, number).collect::<Vec<_>>()).peekable();
    lines.next_if(|line| !line.is_empty());
    let mut heading = || {
        let token = lines.next().and_then(|line| line.first().copied());
        token.ok_or_else(|| Error::bad_input("the pzprv3 file is cut short"))
    };
    let (name, height, width) = (heading()?, heading()?, heading()?);
    if !name.text.eq_ignore_ascii_case("kakuro") {
        return Err(name.error(format!("this file is for {}, not kakuro", quoted(name.text))));
    }
    let side = |token: Token<'_>| {
        let side = token.text.parse().ok().filter(|&side| side > 0);
        side.ok_or_else(|| token.error("expected the number of rows, then of columns"))
    };
    let (rows, columns) = (side(height)?, side(width)?);
    check_size(columns, rows).map_err(|error| height.error(error.message()))?;

    let mut cells = Vec::new();
    for row in 0..=rows {
        for (column, token) in next_row(&mut lines, columns + 1)?.iter().enumerate() {
            cells.push(match (row, column, token.text.split_once(',')) {
                (0, 0, _) => Cell::BLOCK,
                (0, ..) => Cell::Black { down: sum(token.text, token)?, across: None },
                (_, 0, _) => Cell::Black { down: None, across: sum(token.text, token)? },
                (.., Some((across, down))) => {
                    Cell::Black { down: sum(down, token)?, across: sum(across, token)? }
                }
                _ if token.text == "." => Cell::White(None),
                _ => return Err(token.error("expected . or two sums, such as 10,0")),
            });
        }
    }
    if lines.peek().is_some() {
        for row in cells.chunks_mut(columns + 1).skip(1) {
            for (cell, token) in row[1..].iter_mut().zip(next_row(&mut lines, columns)?) {
                // Pencil marks follow in square brackets.
                match token.text.split('[').next().unwrap_or("").as_bytes() {
                    b"." | b"0" | b"" => {}
                    &[digit @ b'1'..=b'9'] if cell.is_white() => {
                        *cell = Cell::White(Some(digit - b'0'));
                    }
                    _ => return Err(token.error("expected . or, in a white cell, a digit")),
                }
            }
        }
    }
    assemble(columns + 1, cells, 10)
}

fn next_row<'a>(
    lines: &mut impl Iterator<Item = Vec<Token<'a>>>,
    length: usize,
) -> Result<Vec<Token<'a>>> {
    let row = lines.next().ok_or_else(|| Error::bad_input("the pzprv3 file is cut short"))?;
    match row.get(length).or(row.last()) {
        _ if row.len() == length => Ok(row),
        Some(token) => {
            Err(token.error(format!("this row has {}, not {length}", counted(row.len(), "cell"))))
        }
        None => Err(Error::bad_input("the pzprv3 file has a row with no cells")),
    }
}

fn sum(text: &str, token: &Token<'_>) -> Result<Option<u16>> {
    match text {
        "0" | "-1" => Ok(None),
        _ => text
            .parse()
            .map(Some)
            .map_err(|_| token.error(format!("{} is not a sum", quoted(text)))),
    }
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String> {
    puzzle.for_other_programs("a pzprv3 file")?;
    let sum = |index: usize, direction| match puzzle.cells[index].sum(direction) {
        Some(sum) => i32::from(sum),
        None => -i32::from(puzzle.faces_white(index, direction)),
    };
    let columns = puzzle.columns;
    let mut out = format!("pzprv3\nkakuro\n{}\n{}", puzzle.rows() - 1, columns - 1);
    for (index, cell) in puzzle.cells.iter().enumerate() {
        let (across, down) = (sum(index, Direction::Across), sum(index, Direction::Down));
        out += &match cell {
            _ if index % columns == 0 => format!("\n{across} "),
            _ if index < columns => format!("{down} "),
            Cell::White(_) => ". ".to_owned(),
            Cell::Black { .. } => format!("{across},{down} "),
        };
    }
    for row in puzzle.cells.chunks(columns).skip(1) {
        out.push('\n');
        out.extend(row[1..].iter().flat_map(|cell| [cell.digit().map_or('.', digit_char), ' ']));
    }
    Ok(out)
}
