//! The pieces that the sentences of an explanation are made of.

use super::sheet::Sheet;
use crate::kakuro::filter::{self, bits, count};
use crate::kakuro::solve::run_name;
use crate::kakuro::{Place, Puzzle};
use sumsmith_core::digit_char;
use sumsmith_core::words::{list, number};

/// `1, 2 or 6`, with `link` "or".
pub(super) fn digits(set: u16, link: &str) -> String {
    let (low, high) = (set.trailing_zeros() as u8, set.checked_ilog2().unwrap_or(0) as u8);
    if count(set) >= 4 && count(set) == usize::from(high - low + 1) {
        return format!("{} to {}", digit_char(low), digit_char(high));
    }
    list(bits(set).map(|digit| digit_char(digit as u8)), link)
}

/// `1+2+6`.
pub(super) fn addition(digits: impl IntoIterator<Item = usize>) -> String {
    digits.into_iter().flat_map(|digit| ['+', digit_char(digit as u8)]).skip(1).collect()
}

/// The text with a capital letter, unless it starts with a cell's name.
pub(super) fn capital(mut text: String) -> String {
    if !text.starts_with('r') {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// Names the things on a sheet.
#[derive(Clone, Copy)]
pub(super) struct Phrases<'a> {
    pub puzzle: &'a Puzzle,
    pub sheet: &'a Sheet,
    /// Whether to leave out where each fact comes from, for a step that would be too long.
    pub is_terse: bool,
}

impl Phrases<'_> {
    pub fn place(&self, cell: usize) -> Place {
        self.puzzle.place(cell)
    }

    /// `r2c3 and r2c4`.
    pub fn places(&self, cells: impl IntoIterator<Item = usize>) -> String {
        list(cells.into_iter().map(|cell| self.place(cell)), "and")
    }

    /// `the 23 across at r2c2`.
    pub fn name(&self, run: usize) -> String {
        run_name(self.puzzle, &self.sheet.board.runs[run])
    }

    /// `12 in two across`, or `the 23 across`: enough where a cell of the run has been named.
    pub fn clue(&self, run: usize) -> String {
        let line = &self.sheet.board.runs[run];
        match (line.sum, self.sheet.rest[run].placed) {
            (None, _) => format!("the run {}", line.direction),
            (Some(sum), 0) => format!("{sum} in {} {}", number(line.length), line.direction),
            (Some(sum), _) => format!("the {sum} {}", line.direction),
        }
    }

    /// `the 23 across at r2c2 has 14 left for two cells`.
    pub fn standing(&self, run: usize) -> String {
        let (name, rest) = (self.name(run), self.sheet.rest[run]);
        let cells = number(count(rest.open));
        match (rest.sum, rest.placed) {
            (None, _) => format!("{name} has {cells} empty cells"),
            (Some(_), 0) => format!("{name} has {cells} cells"),
            (Some(sum), _) => format!("{name} has {sum} left for {cells} cells"),
        }
    }

    /// What a run can still hold, in the fewer words: `12 in two across cannot hold 1, 2 or 6`.
    pub fn holds(&self, run: usize) -> String {
        let (clue, rest) = (self.clue(run), self.sheet.rest[run]);
        let (possible, placed) = (rest.reach.possible, digits(rest.placed, "and"));
        let barred = self.sheet.board.digits & !possible;
        let limit = match barred {
            0 => "can hold any digit".to_owned(),
            _ if count(barred) < count(possible) => format!("cannot hold {}", digits(barred, "or")),
            _ => format!("holds only {}", digits(possible, "and")),
        };
        match (rest.sum, rest.placed) {
            (_, 0) => format!("{clue} {limit}"),
            _ if self.is_terse => format!("{clue} now {limit}"),
            (Some(sum), _) if barred != rest.placed => {
                let cells = number(count(rest.open));
                format!("{clue} has {placed}, which leaves {sum} in {cells}, and that {limit}")
            }
            _ => format!("{clue} already has {placed}"),
        }
    }

    /// The combinations for what is left of a run.
    pub fn combinations(&self, run: usize) -> Vec<u16> {
        let (board, placed) = (&self.sheet.board, self.sheet.rest[run].placed);
        let line = &board.runs[run];
        let all = line.sum.map_or(&[][..], |n| filter::combinations(n, line.length, board.digits));
        let mut left: Vec<u16> =
            all.iter().filter(|&&set| set & placed == placed).map(|set| set & !placed).collect();
        left.sort_by_key(|set| std::cmp::Reverse(set.reverse_bits()));
        left
    }

    /// Why `cell` lacks `absent`, which `run` alone would allow it: ` (by 4 in two down)`.
    pub fn source(&self, run: usize, cell: usize, absent: u16) -> String {
        let crossing = self.sheet.board.crossing(run, cell);
        let absent = absent & self.sheet.rest[run].reach.possible;
        let allowed = self.sheet.rest[crossing].reach.possible;
        match (absent & !allowed != 0, absent & allowed != 0) {
            _ if self.is_terse => String::new(),
            (false, false) => String::new(),
            (true, false) => format!(" (by {})", self.clue(crossing)),
            (false, true) => " (as shown earlier)".to_owned(),
            (true, true) => format!(" (by {} and an earlier step)", self.clue(crossing)),
        }
    }

    /// `r2c3 can only be 1 or 3 (by 4 in two down)`, for each of some cells of `run`.
    pub fn candidates(&self, run: usize, cells: impl IntoIterator<Item = usize>) -> String {
        let facts = cells.into_iter().enumerate().map(|(index, cell)| {
            let set = self.sheet.board.candidates[cell];
            let verb = if index == 0 { "can only be" } else { "only" };
            let source = self.source(run, cell, !set);
            format!("{} {verb} {}{source}", self.place(cell), digits(set, "or"))
        });
        let facts: Vec<String> = facts.collect();
        if facts.len() == 2 { facts.join(", and ") } else { list(facts, "and") }
    }
}
