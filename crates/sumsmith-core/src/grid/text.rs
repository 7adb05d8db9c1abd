//! A grid as text.
//!
//! `.` is an empty cell and `#` a block. After a cell, `|` is a bar to its right and `_` a bar
//! beneath it. In a grid with no `.` or `|`, a `_` is an empty cell if that makes a rectangle.

use super::{Direction, Grid, Marks};
use crate::text::{Token, tidy};
use crate::words::{counted, quoted};
use crate::{Error, Result};

/// A file that holds a grid.
#[derive(Debug)]
#[non_exhaustive]
pub struct Page<'a> {
    /// The grid.
    pub grid: Grid,
    /// What is written in it.
    pub marks: Marks,
    /// The lines before and after it, with their numbers, but for blank ones and comments.
    pub rest: Vec<(usize, &'a str)>,
    /// The number of its first line. Those of `rest` with a lower one stand above it.
    pub first_line: usize,
}

impl Page<'_> {
    /// Whether the other lines hold what looks like a second grid, and not clues or a list.
    fn has_more_rows(&self) -> bool {
        let is_cell = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || "#. ".contains(c);
        let width = |line: &str| line.chars().all(is_cell).then(|| line.replace(' ', "").len());
        let is_row = |line: &(usize, &str)| width(line.1) == Some(self.grid.width());
        self.rest.windows(self.grid.height()).any(|lines| lines.iter().all(is_row))
    }
}

const BLOCKS: &str = "#■█";
const BLANKS: &str = ".?-·□";
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

fn is_cell(c: char) -> bool {
    c.is_ascii_alphanumeric() || BLOCKS.contains(c) || BLANKS.contains(c)
}

/// Whether a text is all cells, with separators between all of them or none.
fn is_row(text: &str) -> bool {
    let pieces = || text.split(SEPARATORS).filter(|it| !it.is_empty());
    let is_word = text.trim().trim_end_matches(SEPARATORS).len() > 1 && pieces().count() == 1;
    let is_heading = is_word
        && pieces().all(|it| {
            ["across", "down", "words", "numbers", "clues", "grid"].contains(&&*it.to_lowercase())
        });
    let cells = |piece: &str| piece.chars().filter(|&c| is_cell(c)).count();
    !is_heading
        && pieces().next().is_some()
        && pieces().all(|piece| piece.chars().all(|c| is_cell(c) || "|_".contains(c)))
        && (is_word || pieces().all(|piece| piece.split('|').all(|it| cells(it) <= 1)))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") || line.starts_with('#') && !line.split('/').all(is_row)
}

fn has_no_answer(row: &str) -> bool {
    row.contains(|c: char| c != '-' && (BLOCKS.contains(c) || BLANKS.contains(c)) || c == '|')
}

/// The rows of the first grid among some lines, and the range of the lines that hold it.
fn find_rows<'a>(lines: &[(usize, &'a str)]) -> Option<(Vec<Token<'a>>, [usize; 2])> {
    let is_rows = |at: usize| lines.get(at).is_some_and(|it| it.1.split('/').all(is_row));
    let width = |at: usize| lines[at].1.chars().filter(|&c| is_cell(c) || c == '_').count();
    let is_title = |at: usize| {
        let is_word = lines[at].1.trim().chars().all(char::is_alphabetic);
        let is_mixed =
            lines[at].1.contains(char::is_lowercase) && lines[at].1.contains(char::is_uppercase);
        is_word && is_rows(at + 1) && (is_mixed || width(at) != width(at + 1))
    };
    let first = (0..lines.len()).find(|&at| is_rows(at) && !is_title(at))?;
    let follows_gap = |at: usize| lines[at].0 > lines[at - 1].0 + 1;
    // After a gap, `247` is a list's first number, unless the whole grid is double-spaced.
    let goes_on = |at: usize| {
        let is_spaced_out = at == first + 1 || follows_gap(at - 1);
        let is_like = has_no_answer(lines[at].1) || is_spaced_out && width(at) == width(first);
        is_rows(at) && (!follows_gap(at) || is_like)
    };
    let end = match lines[first].1.contains('/') {
        true => first + 1,
        false => (first + 1..lines.len()).find(|&at| !goes_on(at)).unwrap_or(lines.len()),
    };
    let rows = lines[first..end].iter().flat_map(|&(number, line)| {
        line.split('/').map(move |row| Token::new(row.trim(), line, number))
    });
    Some((rows.collect(), [first, end]))
}

/// A row's cells, each with its bars.
fn cells_of(row: &str, is_underscore_blank: bool) -> Vec<(char, [bool; 2])> {
    let mut cells: Vec<(char, [bool; 2])> = Vec::new();
    for c in row.chars() {
        match (c, cells.last_mut()) {
            ('_', _) if is_underscore_blank => cells.push(('.', [false; 2])),
            ('|' | '_', Some((_, bars))) => bars[usize::from(c == '_')] = true,
            _ if is_cell(c) => cells.push((c.to_ascii_uppercase(), [false; 2])),
            _ => {}
        }
    }
    cells
}

fn grid_of(rows: &[Token<'_>]) -> Result<(Grid, Marks)> {
    let read = |is_blank| rows.iter().map(|row| cells_of(row.text, is_blank)).collect::<Vec<_>>();
    let is_even = |cells: &[Vec<_>]| cells.iter().all(|row| row.len() == cells[0].len());
    let mut cells = read(!rows.iter().any(|row| row.text.contains(['.', '|'])));
    if !is_even(&cells) {
        cells = Some(read(false)).filter(|it| is_even(it)).unwrap_or(cells);
    }
    let width = cells[0].len();
    if let Some((row, its)) = rows.iter().zip(&cells).find(|(_, its)| its.len() != width) {
        let found = counted(its.len(), "cell");
        return Err(row.error(format!("this row has {found}, and the first has {width}")));
    }
    let cells = cells.concat();
    let is_white = cells.iter().map(|&(c, _)| !BLOCKS.contains(c)).collect();
    let grid = Grid::barred(width, rows.len(), is_white, cells.iter().map(|it| it.1).collect())?;
    Ok((grid, cells.iter().map(|&(c, _)| c.is_ascii_alphanumeric().then_some(c)).collect()))
}

/// Finds the grid in a [`tidy`] text. Its rows stand on lines of their own, or between slashes.
pub fn read(text: &str) -> Result<Page<'_>> {
    let is_blank = |line: &str| line.trim_matches(SEPARATORS).is_empty();
    let lines = (1..).zip(text.lines()).filter(|(_, it)| !is_blank(it) && !is_comment(it));
    let mut rest: Vec<_> = lines.collect();
    let Some((rows, [first, end])) = find_rows(&rest) else {
        return Err(Error::bad_input(
            "there is no grid: write its rows with `.` for an empty cell and `#` for a block",
        ));
    };
    // A row with one slip in it would otherwise end the grid early, or pass for its title.
    for &(number, line) in [first.wrapping_sub(1), end].iter().filter_map(|&at| rest.get(at)) {
        let plain = line.chars().filter(|&c| ".#".contains(c)).count();
        let odd = line.char_indices().find(|&(_, c)| !is_cell(c) && !"|_ \t,;\"".contains(c));
        if let Some((at, c)) = odd.filter(|_| plain * 2 >= line.replace(' ', "").chars().count()) {
            let odd = Token::new(&line[at..at + c.len_utf8()], line, number);
            let cells = "`.`, `#`, a digit or a letter from A to Z";
            return Err(odd.error(format!("a cell is {cells}, not {}", quoted(odd.text))));
        }
    }
    let (grid, marks) = grid_of(&rows)?;
    rest.drain(first..end);
    Ok(Page { grid, marks, rest, first_line: rows[0].line })
}

impl Grid {
    fn rows(&self, cell_text: impl Fn(usize) -> String) -> String {
        let row = |row: usize| {
            let cells: String = (row * self.width()..).take(self.width()).map(&cell_text).collect();
            cells.trim_end().to_owned()
        };
        (0..self.height()).map(row).collect::<Vec<_>>().join("\n")
    }

    fn symbol(&self, cell: usize, marks: &[Option<char>]) -> char {
        if self.is_white(cell) { marks[cell].unwrap_or('.') } else { '#' }
    }

    /// The text form, bars and all, with no line end after it.
    pub fn write(&self, marks: &[Option<char>]) -> String {
        let room = if self.is_barred() { 3 } else { 1 };
        self.rows(|cell| {
            let bar = |direction, sign| if self.has_bar(cell, direction) { sign } else { "" };
            let (under, right) = (bar(Direction::Down, "_"), bar(Direction::Across, "|"));
            format!("{:room$}", format!("{}{under}{right}", self.symbol(cell, marks)))
        })
    }

    /// The rows as a `solution` field has them: one character to a cell, and no bars.
    pub fn solution_text(&self, marks: &[Option<char>]) -> String {
        self.rows(|cell| self.symbol(cell, marks).into())
    }

    /// A player's rows for this grid, whole or in part. Blocks may be left out, or shown as `.`.
    pub fn read_answer(&self, text: &str) -> Result<Marks> {
        let text = tidy(text);
        let rows = match read(&text) {
            Ok(page) if page.has_more_rows() => {
                return Err(Error::bad_input("it holds more than one grid"));
            }
            Ok(page) if page.grid.size() == self.size() => page.grid.solution_text(&page.marks),
            _ => text.into_owned(),
        };
        let cells: Vec<_> = cells_of(&rows, !self.is_barred()).iter().map(|it| it.0).collect();
        let places: Vec<_> = match cells.len() {
            count if count == self.len() => (0..count).collect(),
            count if count == self.white_cells().count() => self.white_cells().collect(),
            count => {
                let (rows, width) = (counted(self.height(), "row"), counted(self.width(), "cell"));
                let found = counted(count, "cell");
                return Err(Error::bad_input(format!("expected {rows} of {width}, not {found}")));
            }
        };
        let mut marks = self.blank();
        for (cell, c) in places.into_iter().zip(cells) {
            let fault = match self.is_white(cell) {
                true if BLOCKS.contains(c) => "is a white cell, not a block",
                false if c.is_ascii_alphanumeric() => "is a block, and holds nothing",
                _ => {
                    marks[cell] = c.is_ascii_alphanumeric().then_some(c);
                    continue;
                }
            };
            return Err(Error::bad_input(format!("{} {fault}", self.cell_name(cell))));
        }
        Ok(marks)
    }
}
