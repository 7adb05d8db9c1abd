//! The text form and the code.

use super::puzzle::{MAX_NUMBER, MAX_ROWS, Puzzle, brick};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::text::{Token, is_ruling, tidy};
use sumsmith_core::words::{counted, grouped, quoted};
use sumsmith_core::{Error, Result};

pub(super) const NAME: &str = "pyramid";
const SUMS: [&str; 5] = ["sum", "sums", "add", "addition", "+"];
const PRODUCTS: [&str; 6] = ["product", "products", "multiply", "multiplication", "*", "×"];

fn read_brick(word: Token<'_>) -> Result<Option<u64>> {
    let is_blank = word.text.chars().all(|c| "_.?□-".contains(c))
        || word.text.parse::<char>().is_ok_and(char::is_alphabetic);
    match word.text.parse() {
        _ if is_blank => Ok(None),
        Ok(number @ ..=MAX_NUMBER) => Ok(Some(number)),
        _ => Err(word.error(format!(
            "{} is no brick: write a whole number up to {}, or _ for a blank",
            quoted(word.text),
            grouped(MAX_NUMBER)
        ))),
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (text, mut is_product, mut rows) = (tidy(text), false, Vec::new());
        let (mut letters, mut first_zero) = (Vec::new(), None);
        let lines = text.lines().zip(1..).filter(|it| !it.0.trim().starts_with('#'));
        for (line, number) in
            lines.filter(|it| it.0.contains('_') || it.0.trim() == "+" || !is_ruling(it.0))
        {
            for part in line.split('/') {
                let words = part.split([' ', '\t', ',', ';', '|', '[', ']', ':', '"']);
                let mut row = Vec::new();
                for word in words.filter(|it| !it.is_empty()).map(|it| Token::new(it, line, number))
                {
                    match word.text.to_lowercase().as_str() {
                        small if SUMS.contains(&small) || small == NAME => {}
                        small if PRODUCTS.contains(&small) => is_product = true,
                        small if letters.iter().any(|it| it == small) => {
                            return Err(word
                                .error("a letter stands for one brick only: write _ for a blank"));
                        }
                        small => {
                            letters.extend(
                                small.starts_with(char::is_alphabetic).then(|| small.to_owned()),
                            );
                            row.push(read_brick(word)?);
                            first_zero =
                                first_zero.or((row.last() == Some(&Some(0))).then_some(word));
                        }
                    }
                }
                rows.extend(
                    (!row.is_empty()).then(|| (Token::new(part.trim(), line, number), row)),
                );
                if rows.len() > MAX_ROWS {
                    return Err(Error::bad_input(format!("a pyramid has at most {MAX_ROWS} rows")));
                }
            }
        }
        if rows.len() < 2 {
            return Err(Error::bad_input("expected two rows or more, as in `29 / _ _ / 3 _ 8`"));
        }
        if let Some(zero) = first_zero.filter(|_| is_product) {
            return Err(zero.error("a pyramid of products has no 0"));
        }
        if rows[0].1.len() == rows.len() {
            rows.reverse();
        }
        if let Some(((place, row), wanted)) = rows.iter().zip(1..).find(|it| it.0.1.len() != it.1) {
            let (wanted, found) = (counted(wanted, "brick"), row.len());
            return Err(place.error(format!("this row should have {wanted}, not {found}")));
        }
        Ok(Self {
            rows: rows.len(),
            is_product,
            givens: rows.into_iter().flat_map(|it| it.1).collect(),
        })
    }
}

impl Puzzle {
    /// The rows with these bricks, each in the middle of the one under it.
    pub(super) fn rows_of(&self, bricks: &[Option<u64>]) -> String {
        let words =
            Vec::from_iter(bricks.iter().map(|it| it.map_or("_".into(), |it| it.to_string())));
        let pitch = (words.iter().map(String::len).max().unwrap_or(1) + 1).next_multiple_of(2);
        let row = |row: usize| {
            let indent = " ".repeat((self.rows - 1 - row) * pitch / 2);
            let cells = (0..=row).map(|at| format!("{:^pitch$}", words[brick(row, at)]));
            format!("{indent}{}", String::from_iter(cells).trim_end())
        };
        Vec::from_iter((0..self.rows).map(row)).join("\n")
    }

    /// The code that spells it.
    pub fn code(&self) -> String {
        let mut writer = CodeWriter::default();
        writer.bits(self.rows as u64, 4);
        writer.flag(self.is_product);
        for given in &self.givens {
            writer.flag(given.is_some());
            given.iter().for_each(|&number| writer.number(number));
        }
        writer.finish(NAME, 1)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, NAME, 1)?;
        let (rows, is_product) = (reader.bits(4)? as usize, reader.flag()?);
        let given = |_| reader.flag()?.then(|| reader.number()).transpose();
        let puzzle = Self {
            rows,
            is_product,
            givens: (0..brick(rows, 0)).map(given).collect::<Result<_>>()?,
        };
        reader.finish()?;
        let is_sound =
            puzzle.givens.iter().flatten().all(|it| (puzzle.least()..=MAX_NUMBER).contains(it));
        if is_sound && (2..=MAX_ROWS).contains(&rows) { Ok(puzzle) } else { Err(damaged()) }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\n{}",
            if self.is_product { "product" } else { "sum" },
            self.rows_of(&self.givens)
        )
    }
}
