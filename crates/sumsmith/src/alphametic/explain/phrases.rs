//! Names for unknowns, columns and relations.

use super::fits::Row;
use super::sheet::{Relation, Sheet, each, is_known, sides, symbols_at};
use crate::alphametic::Puzzle;
use crate::alphametic::puzzle::Symbol;
use sumsmith_core::words::list;

const PLACES: [&str; 7] =
    ["units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"];

impl Sheet<'_> {
    pub(super) fn name(&self, unknown: usize) -> String {
        match self.puzzle.letters.get(unknown) {
            Some(letter) => letter.clone(),
            None => format!("c{}", unknown - self.letters + 1),
        }
    }

    pub(super) fn names(&self, unknowns: impl IntoIterator<Item = usize>) -> Vec<String> {
        unknowns.into_iter().map(|it| self.name(it)).collect()
    }

    /// `tens column`, with its equation's number if there are several.
    pub(super) fn column_name(&self, column: usize) -> String {
        let column = &self.columns[column];
        let name = match PLACES.get(column.place).filter(|_| self.base == 10 || column.place == 0) {
            Some(place) => format!("the {place} column"),
            None => format!("column {} from the right", column.place + 1),
        };
        match self.puzzle.equations.len() {
            1 => name,
            _ => format!("{name} of line {}", column.equation + 1),
        }
    }

    pub(super) fn equation(&self, index: usize) -> String {
        Puzzle::equation(&self.puzzle.equations[index], &|word| self.puzzle.word(word))
    }

    /// A column as it stands on the page, with the digits that are known put in.
    pub(super) fn column(&self, column: usize, notes: Option<&[u64]>) -> String {
        let column = &self.columns[column];
        let known = |it: usize| notes.filter(|n| is_known(n[it])).map(|n| self.span(n, it).0);
        let term = |it: usize, times: i32| match known(it) {
            Some(0) if it >= self.letters => None,
            Some(value) => Some((value * times).to_string()),
            None => Some(self.multiple(it, times)),
        };
        let words = sides(self.puzzle, column.equation).unwrap_or_default();
        let side = |side: usize, carry: Option<usize>, worth: i32| {
            let mut tally: Vec<(Symbol, i32)> = Vec::new();
            for symbol in symbols_at(&words[side], column.place) {
                match tally.iter_mut().find(|it| it.0 == symbol) {
                    Some(entry) => entry.1 += 1,
                    None => tally.push((symbol, 1)),
                }
            }
            let terms = tally.into_iter().map(|(symbol, times)| match symbol {
                Symbol::Letter(letter) => term(letter.into(), times),
                Symbol::Digit(digit) => Some((i32::from(digit) * times).to_string()),
            });
            added(terms.chain(carry.map(|it| term(it, worth))).flatten().collect())
        };
        format!("{} = {}", side(0, column.carry_in, 1), side(1, column.carry_out, self.base))
    }

    fn multiple(&self, unknown: usize, times: i32) -> String {
        if times == 1 { self.name(unknown) } else { format!("{times}×{}", self.name(unknown)) }
    }

    /// A relation with the known digits put in and gathered: `N = E + 1`.
    pub(super) fn tidy(&self, relation: &Relation, notes: &[u64]) -> String {
        let (mut sides, mut constant) = ([Vec::new(), Vec::new()], relation.constant);
        for &(unknown, times) in &relation.terms {
            if is_known(notes[unknown]) {
                constant += times * self.span(notes, unknown).0;
            } else {
                sides[usize::from(times < 0)].push(self.multiple(unknown, times.abs()));
            }
        }
        let is_bare = sides[0].is_empty();
        if constant != 0 {
            sides[usize::from(constant < 0)].push(constant.abs().to_string());
        }
        if is_bare {
            sides.swap(0, 1);
        }
        sides.map(added).join(" = ")
    }

    /// `5`, `5 or 6`, `2 to 7`.
    pub(super) fn values(&self, unknown: usize, bits: u64) -> String {
        let values: Vec<i32> = each(bits).map(|bit| self.value(unknown, bit)).collect();
        let runs = values.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{first} to {last}")],
            _ => run.iter().map(i32::to_string).collect(),
        });
        list(runs, "or")
    }

    /// `E = 5`, or `E is 5 or 6`.
    pub(super) fn standing(&self, unknown: usize, bits: u64) -> String {
        let link = if is_known(bits) { "=" } else { "is" };
        format!("{} {link} {}", self.name(unknown), self.values(unknown, bits))
    }

    /// What has changed for an unknown, in the fewer words.
    pub(super) fn change(&self, unknown: usize, before: u64, after: u64) -> String {
        match before & !after {
            lost if after.count_ones() > 3 && lost.count_ones() <= 2 => {
                format!("{} is not {}", self.name(unknown), self.values(unknown, lost))
            }
            _ => self.standing(unknown, after),
        }
    }

    /// `(D, E) = (5, 7) or (7, 5)`.
    pub(super) fn rows(&self, unknowns: &[usize], rows: &[Row]) -> String {
        let mut order: Vec<usize> = (0..unknowns.len()).collect();
        order.sort_by_key(|&at| unknowns[at]);
        let values =
            |row: &Row| order.iter().map(|&at| self.value(unknowns[at], row[at])).collect();
        let mut rows: Vec<Vec<i32>> = rows.iter().map(values).collect();
        rows.sort();
        let rows = rows.iter().map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>());
        let names = self.names(order.iter().map(|&at| unknowns[at])).join(", ");
        format!("({names}) = {}", list(rows.map(|row| format!("({})", row.join(", "))), "or"))
    }
}

fn added(terms: Vec<String>) -> String {
    if terms.is_empty() { "0".into() } else { terms.join(" + ").replace("+ -", "- ") }
}
