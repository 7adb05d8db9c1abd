//! The ways to fill the empty cells of one line.

use super::formula::MOST_TERMS;
use super::model::{Rule, Set, first, has, members, quotient};
use super::sheet::Sheet;

/// The most ways that a sentence lists.
pub(super) const MOST_LISTED: usize = 4;
/// The most empty cells of a line whose ways are gone through.
pub(super) const MOST_OPEN: usize = 5;

/// Places in the stock, for a line's empty cells in order.
pub(super) type Way = Vec<usize>;

struct Walk<'a> {
    sheet: &'a Sheet<'a>,
    line: usize,
    /// What each empty cell may hold.
    choices: &'a [Set],
    /// Whether to pass over the other orders of the same numbers.
    is_ascending: bool,
    way: [usize; MOST_OPEN],
    visit: &'a mut dyn FnMut(&[usize]) -> bool,
}

impl Walk<'_> {
    /// Whether to go on. `rest` is what a sum or product still needs, where a 0 has not met it.
    fn from(&mut self, at: usize, rest: Option<i128>, free: Set) -> bool {
        let Some(&choice) = self.choices.get(at) else { return (self.visit)(&self.way[..at]) };
        let (sheet, is_last) = (self.sheet, at + 1 == self.choices.len());
        let wanted = if is_last { self.completing(at, rest) } else { Set::MAX };
        members(choice & free & wanted).all(|index| {
            let value = sheet.model.values[index];
            let rest = match (sheet.rule(self.line), rest) {
                (Rule::Sum(_), Some(rest)) => Some(rest - i128::from(value)),
                (_, Some(0)) if value == 0 => None,
                (_, Some(rest)) if quotient(rest, value).is_none() => return true,
                (_, rest) => rest.and_then(|rest| quotient(rest, value)),
            };
            self.way[at] = index;
            let above = if self.is_ascending { Set::MAX << index } else { Set::MAX };
            self.from(at + 1, rest, sheet.without(free, index) & above)
        })
    }

    /// What can go in the last empty cell.
    fn completing(&self, at: usize, rest: Option<i128>) -> Set {
        let (sheet, cells) = (self.sheet, self.sheet.model.lines[self.line].cells);
        let mut chosen = self.way[..at].iter();
        let known = members(cells).map(|cell| match has(sheet.open, cell) {
            true => chosen.next().copied(),
            false => Some(first(sheet.sets[cell])),
        });
        match (sheet.rule(self.line), rest) {
            (Rule::Formula(formula), _) => {
                let (mut numbers, mut gap) = ([0; MOST_TERMS], 0);
                for (place, index) in known.enumerate() {
                    match index {
                        Some(index) => numbers[place] = sheet.model.values[index],
                        None => gap = place,
                    }
                }
                sheet.model.roots(formula.along(numbers, gap))
            }
            (Rule::Table(rows), _) => {
                let known = Vec::from_iter(known);
                let gap = known.iter().position(Option::is_none).unwrap_or(0);
                let fits = |row: &&[u8]| {
                    known.iter().zip(*row).all(|(own, &its)| own.is_none_or(|it| it == its.into()))
                };
                rows.chunks(known.len()).filter(fits).fold(0, |all, row| all | 1 << row[gap])
            }
            (_, Some(rest)) => i64::try_from(rest).map_or(0, |it| sheet.model.bit(it)),
            (_, None) => Set::MAX,
        }
    }
}

impl Sheet<'_> {
    fn walk(
        &self,
        line: usize,
        choices: &[Set],
        is_ascending: bool,
        visit: &mut dyn FnMut(&[usize]) -> bool,
    ) {
        let rest = self.rest(line);
        if rest.is_some() || !matches!(self.rule(line), Rule::Product(..=-1 | 1..)) {
            let way = [0; MOST_OPEN];
            Walk { sheet: self, line, choices, is_ascending, way, visit }.from(0, rest, self.free);
        }
    }

    /// About how many trials it takes to go through a line's ways with the notes.
    pub fn breadth(&self, line: usize) -> u64 {
        let sizes = members(self.open_in(line)).map(|it| u64::from(self.options(it).count_ones()));
        match self.count_in(line) {
            ..=MOST_OPEN => sizes.clone().product::<u64>() / sizes.max().unwrap_or(1).max(1),
            _ => u64::MAX,
        }
    }

    /// Visits each way that the notes allow, until `visit` returns false.
    pub fn each_way(&self, line: usize, visit: &mut dyn FnMut(&[usize]) -> bool) {
        let mut choices = [0; MOST_OPEN];
        choices
            .iter_mut()
            .zip(members(self.open_in(line)))
            .for_each(|(it, cell)| *it = self.sets[cell]);
        self.walk(line, &choices[..self.count_in(line)], false, visit);
    }

    /// Whether the unused numbers can still meet a line that has one or two empty cells.
    pub fn has_way(&self, line: usize) -> bool {
        let mut has_way = false;
        self.walk(line, &[Set::MAX; 2][..self.count_in(line)], false, &mut |_| {
            has_way = true;
            false
        });
        has_way
    }

    /// The numbers that complete a line with one empty cell, of those in `free`.
    pub fn completions(&self, line: usize, free: Set) -> Set {
        let (way, visit) = ([0; MOST_OPEN], &mut |_: &[usize]| true);
        let rest = self.rest(line);
        let is_hopeless = rest.is_none() && matches!(self.rule(line), Rule::Product(..=-1 | 1..));
        let walk = Walk { sheet: self, line, choices: &[], is_ascending: false, way, visit };
        if is_hopeless { 0 } else { walk.completing(0, rest) & free }
    }

    /// The ways that the unused numbers allow, whatever the notes say, if there are at most `most`.
    /// Where order makes no difference, each is listed once.
    pub fn plain_ways(&self, line: usize, most: usize) -> Option<Vec<Way>> {
        let (count, mut ways) = (self.count_in(line), Vec::new());
        let trials = u64::from(self.free.count_ones()).saturating_pow(count as u32 - 1);
        let is_long =
            count > MOST_OPEN || trials > 20_000 && !matches!(self.rule(line), Rule::Product(_));
        if is_long {
            return None;
        }
        self.walk(line, &[Set::MAX; MOST_OPEN][..count], self.is_unordered(line), &mut |way| {
            ways.push(way.to_vec());
            ways.len() <= most
        });
        (ways.len() <= most).then_some(ways)
    }
}
