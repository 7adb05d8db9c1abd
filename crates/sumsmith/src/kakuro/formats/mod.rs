//! Reading and writing grids. A reader is chosen by what the text looks like.

mod json;
mod link;
mod mask;
mod pzprv3;
mod table;
mod text;

use super::puzzle::check_base;
use super::{Cell, Direction, Puzzle};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::{Error, Result, code, text::tidy};

/// The most bytes of text that a grid may take. The largest grid needs half of it as JSON.
const MAX_TEXT: usize = 2 << 20;

/// A way to write a grid down. All are read back by [`str::parse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The text form, with single spaces. `Display` gives the same.
    Text,
    /// The text form, padded into columns.
    Aligned,
    /// Comma-separated values, with an empty field for an empty white cell.
    Csv,
    /// A JSON object with an object for each cell.
    Json,
    /// A puzz.link address. It holds no digits, and only base 10.
    Url,
    /// A pzprv3 file. It holds only base 10.
    Pzprv3,
}

impl Puzzle {
    /// Reads a grid whose digits are in `base`. A text that names another base is refused.
    pub fn parse_in_base(text: &str, base: u8) -> Result<Self> {
        check_base(base)?;
        let puzzle = read(text, base)?;
        if puzzle.base != base {
            let its_base = puzzle.base;
            return Err(Error::bad_input(format!("the grid is in base {its_base}, not {base}")));
        }
        Ok(puzzle)
    }

    /// The grid written in a format, or why that format cannot hold it.
    pub fn write(&self, format: Format) -> Result<String> {
        match format {
            Format::Text => Ok(self.to_string()),
            Format::Aligned => Ok(text::aligned(self)),
            Format::Csv => Ok(text::csv(self)),
            Format::Json => Ok(json::write(self)),
            Format::Url => link::write(self),
            Format::Pzprv3 => pzprv3::write(self),
        }
    }

    /// Whether the top row and the left column are all black.
    pub(super) fn has_border(&self) -> bool {
        let (top, left) = (&self.cells[..self.columns], self.cells.iter().step_by(self.columns));
        !top.iter().chain(left).any(|cell| cell.is_white())
    }

    /// Whether a white cell comes next after the cell with this index.
    pub(super) fn faces_white(&self, index: usize, direction: Direction) -> bool {
        let next = match direction {
            Direction::Across if (index + 1).is_multiple_of(self.columns) => return false,
            Direction::Across => index + 1,
            Direction::Down => index + self.columns,
        };
        self.cells.get(next).is_some_and(|cell| cell.is_white())
    }

    /// The grid as other programs need it, or why `format` cannot hold it.
    fn for_other_programs(&self, format: &str) -> Result<()> {
        let refuse = |what: String| Err(Error::bad_input(format!("{format} cannot hold {what}")));
        if self.base != 10 {
            return refuse(format!("a grid in base {}", self.base));
        }
        if !self.has_border() {
            return refuse("a grid with a white cell in its top row or left column".into());
        }
        for (index, cell) in self.cells.iter().enumerate() {
            for direction in [Direction::Down, Direction::Across] {
                let fits = |sum| (1..=45).contains(&sum) && self.faces_white(index, direction);
                if let Some(sum) = cell.sum(direction).filter(|&sum| !fits(sum)) {
                    return refuse(format!("the sum {sum} {direction} at {}", self.place(index)));
                }
            }
        }
        Ok(())
    }
}

/// Reads any format. `base` holds where the text names none.
fn read(text: &str, base: u8) -> Result<Puzzle> {
    if text.len() > MAX_TEXT {
        return Err(Error::bad_input("the text is past the limit of 2 MB for a grid"));
    }
    let text = tidy(text);
    // A title or comment may stand before a form of one line.
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !table::is_blank_or_comment(line));
    let first = lines.next().map_or("", |(line, _)| line.trim());
    if first.starts_with('{') || first.starts_with("[[") || first == "[" {
        json::read(&text, base)
    } else if first.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("pzprv3")) {
        pzprv3::read(&text)
    } else if text.contains('\\') {
        text::read(&text, base)
    } else if let Some((line, number)) = only_line(&text, link::is_link)? {
        link::read(line, number)
    } else if let Some((line, _)) = only_line(&text, is_code)? {
        Puzzle::from_code(line)
    } else {
        text::read(&text, base)
    }
}

fn is_code(line: &str) -> bool {
    code::family_of(line).is_some_and(|family| family.chars().all(char::is_alphanumeric))
        && !line.trim().contains(' ')
}

/// The one line of a kind, with its number.
fn only_line(text: &str, is_wanted: fn(&str) -> bool) -> Result<Option<(&str, usize)>> {
    let wanted = |(line, _): &(&str, usize)| !table::is_blank_or_comment(line) && is_wanted(line);
    let mut found = text.lines().zip(1..).filter(wanted);
    match (found.next(), found.next()) {
        (_, Some((line, number))) => {
            Err(Error::bad_input("a second puzzle: give one, or a batch").at(number, 1, line.len()))
        }
        (only, None) => Ok(only),
    }
}

/// A grid in which `0` facing no white cell means no sum, as several programs write it.
fn assemble(columns: usize, cells: Vec<Cell>, base: u8) -> Result<Puzzle> {
    let mut puzzle = Puzzle::new(columns, cells, base)?;
    for index in 0..puzzle.cells.len() {
        if let Cell::Black { down, across } = puzzle.cells[index]
            && (down == Some(0) || across == Some(0))
        {
            let keep = |sum: Option<u16>, direction| {
                sum.filter(|&sum| sum != 0 || puzzle.faces_white(index, direction))
            };
            let (down, across) = (keep(down, Direction::Down), keep(across, Direction::Across));
            puzzle.cells[index] = Cell::Black { down, across };
        }
    }
    Ok(puzzle)
}

/// Reads the text form, CSV, JSON, a puzz.link address, a pzprv3 file or a code.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, 10)
    }
}

/// The text form.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::plain(self))
    }
}

/// A string in the text form.
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&text::plain(self))
    }
}

/// A string in any format.
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Puzzle {
    /// Reads a player's digits for this puzzle: the grid in any format, or the white cells alone
    /// in reading order, with `.` for an empty one.
    pub fn parse_answer(&self, text: &str) -> Result<Self> {
        let tidied = tidy(text);
        let marks = tidied.chars().filter(|c| !c.is_whitespace() && !",;|".contains(*c));
        let digit = |mark| match mark {
            '.' | '_' | '0' => Some(None),
            _ => sumsmith_core::digit_value(mark).filter(|&digit| digit < self.base).map(Some),
        };
        let white = self.cells.iter().filter(|cell| cell.is_white()).count();
        match marks.map(digit).collect::<Option<Vec<_>>>() {
            Some(digits) if digits.len() == white => {
                let mut digits = digits.into_iter();
                Ok(self.with_digits(|_| digits.next().flatten()))
            }
            Some(digits) if digits.len() != self.cells.len() => Err(Error::bad_input(format!(
                "{} for {}: write `.` for an empty one",
                sumsmith_core::words::counted(digits.len(), "digit"),
                sumsmith_core::words::counted(white, "white cell"),
            ))),
            _ => Self::parse_in_base(text, self.base),
        }
    }
}
