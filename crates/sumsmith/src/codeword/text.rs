//! A codeword as text: rows of numbers and `#`, then `given 5=S, 8=C`, and perhaps `also WORD…`.

use super::puzzle::{Key, Puzzle};
use crate::lexicon::{WordList, plain};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::grid::Grid;
use sumsmith_core::spreadsheet::fields;
use sumsmith_core::text::{Token, tidy, words};
use sumsmith_core::words::{counted, quoted, wrapped};
use sumsmith_core::{Error, Result};

const MAX_ALSO: usize = 1000;
const GAPS: [char; 6] = [' ', '\t', '\n', ',', ';', ':'];
const BLOCKS: [&str; 8] = ["#", "##", ".", "0", "-", "", "■", "x"];

pub(super) fn number(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < 26)
}

/// Adds the pairs of a line, such as `5=S, C = 8` or `5:S`, to a key.
pub(super) fn read_pairs(line: &str, line_number: usize, key: &mut Key) -> Result<()> {
    let pieces = line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_label = |it: &&str| it.chars().count() > 1 && it.chars().all(char::is_alphabetic);
    let pieces: Vec<_> = pieces.filter(|it| !is_label(it)).collect();
    for pair in pieces.chunks(2) {
        let place = Token::new(pair[0], line, line_number);
        let letter =
            |text: &str| plain(text)?.parse::<char>().ok().filter(char::is_ascii_alphabetic);
        let read = |[a, b]: [&str; 2]| number(a).zip(letter(b));
        let found =
            <[&str; 2]>::try_from(pair).ok().and_then(|[a, b]| read([a, b]).or(read([b, a])));
        let (number, letter) = found.ok_or_else(|| {
            place.error("expected a number from 1 to 26 and its letter, as in `5=S`")
        })?;
        if let Some(other) = key[number].replace(letter).filter(|&it| it != letter) {
            return Err(
                place.error(format!("{} is given as both {other} and {letter}", number + 1))
            );
        }
    }
    Ok(())
}

/// The words in `listed`, which is part of a line.
pub(super) fn read_also(listed: &str, line: &str, line_number: usize) -> Result<Vec<String>> {
    let read = |word| {
        let plain = plain(word).filter(|it| it.len() <= 40 && it.chars().all(char::is_alphabetic));
        plain.filter(|it| it.len() > 1).ok_or_else(|| {
            Token::new(word, line, line_number).error(format!("{} is not a word", quoted(word)))
        })
    };
    listed.split(GAPS).filter(|it| !it.is_empty()).map(read).collect()
}

/// The rows of a line, each as its cells.
fn rows_of(line: &str, line_number: usize) -> Vec<Vec<Token<'_>>> {
    match ['\t', ';', ','].into_iter().find(|&it| line.contains(it)) {
        Some(separator) if !line.contains('/') => {
            vec![fields(line, line_number, separator).collect()]
        }
        _ => {
            let cells: Vec<_> = words(line, line_number).collect();
            cells.split(|it| it.text == "/").map(<[_]>::to_vec).collect()
        }
    }
}

fn is_block(cell: &Token<'_>) -> bool {
    BLOCKS.iter().any(|it| it.eq_ignore_ascii_case(cell.text))
}

fn grid_of(rows: &[Vec<Token<'_>>]) -> Result<(Grid, Vec<usize>)> {
    let Some(width) = rows.first().map(Vec::len) else {
        return Err(Error::bad_input(
            "there is no grid: write its rows as numbers with spaces between, and `#` for a block",
        ));
    };
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let found = counted(row.len(), "cell");
        return Err(row[0].error(format!("this row has {found}, and the first has {width}")));
    }
    let read = |cell: &Token<'_>| match number(cell.text) {
        _ if is_block(cell) => Ok((false, 0)),
        Some(number) => Ok((true, number)),
        None => Err(cell
            .error(format!("a cell is a number from 1 to 26 or `#`, not {}", quoted(cell.text)))),
    };
    let (is_white, numbers) = rows.iter().flatten().map(read).collect::<Result<_>>()?;
    Ok((Grid::new(width, rows.len(), is_white)?, numbers))
}

impl Puzzle {
    pub(super) fn new(
        grid: Grid,
        numbers: Vec<usize>,
        givens: Key,
        mut also: Vec<String>,
    ) -> Result<Self> {
        if also.len() > MAX_ALSO {
            return Err(Error::bad_input(
                "`also` takes at most 1,000 words: give a longer list as `words`",
            ));
        }
        also.sort_unstable();
        also.dedup();
        let puzzle = Self { grid, numbers, givens, also, words: WordList::built_in()? };
        for (number, letter) in (0..).zip(givens).filter_map(|(number, it)| Some((number, it?))) {
            let fault = match givens[..number].iter().position(|&it| it == Some(letter)) {
                Some(other) => {
                    format!("{letter} is given for both {} and {}", other + 1, number + 1)
                }
                None if puzzle.has(number) => continue,
                None => format!("{letter} is given for {}, which is not in the grid", number + 1),
            };
            return Err(Error::bad_input(fault));
        }
        Ok(puzzle)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let (mut rows, mut givens, mut also) = (Vec::new(), Key::default(), Vec::new());
        for (line_number, line) in (1..).zip(text.lines()) {
            let found = rows_of(line, line_number);
            let cells = || found.iter().flatten();
            let is_cell = |it: &&Token<'_>| is_block(it) || it.text.parse::<u32>().is_ok();
            let is_wordy =
                cells().any(|it| it.text.chars().filter(|c| c.is_alphabetic()).count() > 2);
            let lower = line.trim_start().to_lowercase();
            if cells().all(|it| it.text.is_empty())
                || lower.starts_with("//")
                || lower.starts_with('#') && is_wordy
            {
                continue;
            } else if lower.starts_with("also") {
                let listed = line.trim_start().trim_start_matches(|c| !GAPS.contains(&c));
                also.extend(read_also(listed, line, line_number)?);
            } else if line.contains('=') || lower.starts_with("given") {
                read_pairs(line, line_number, &mut givens)?;
            } else if !rows.is_empty()
                || !is_wordy && cells().filter(is_cell).count() * 2 > cells().count()
            {
                rows.extend(found.into_iter().filter(|it| !it.is_empty()));
            }
        }
        let (grid, numbers) = grid_of(&rows)?;
        Self::new(grid, numbers, givens, also)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room = if self.numbers.iter().any(|&it| it >= 9) { 2 } else { 1 };
        for cell in 0..self.grid.len() {
            let before = if cell == 0 {
                ""
            } else if cell % self.grid.width() == 0 {
                "\n"
            } else {
                " "
            };
            match self.grid.is_white(cell) {
                true => write!(f, "{before}{:>room$}", self.numbers[cell] + 1),
                false => write!(f, "{before}{:>room$}", "#"),
            }?;
        }
        let pairs: Vec<_> =
            (1..).zip(self.givens).filter_map(|(n, it)| Some(format!("{n}={}", it?))).collect();
        if !pairs.is_empty() {
            write!(f, "\ngiven {}", pairs.join(", "))?;
        }
        wrapped(&self.also.join(" "), 72).iter().try_for_each(|line| write!(f, "\nalso {line}"))
    }
}
