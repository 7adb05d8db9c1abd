//! The reason for one deduction, in sentences.

use super::fits::Row;
use super::product::{ending_fits, gap};
use super::rule::{Findings, MOST_FITS, Rule, needed, reserved};
use super::sheet::{Relation, Sheet, each, is_known, sides};
use sumsmith_core::words::{grouped, list, number, sentence};

/// A rule at the moment of its use.
pub(super) struct Reason<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) notes: &'a [u64],
    pub(super) rule: &'a Rule,
    /// Whether to leave out what the reader can look up, for a step that would be too long.
    pub(super) is_brief: bool,
    /// What it shows, or `None` for a contradiction.
    pub(super) found: Option<&'a Findings>,
}

impl Reason<'_> {
    pub(super) fn text(&self) -> String {
        let Self { sheet, notes, .. } = *self;
        let relation = |column: usize| &sheet.columns[column].relation;
        let says = |it: usize| sheet.reading(it, notes, !self.is_brief);
        let (premise, argument) = match *self.rule {
            Rule::Column(it, _) => match self.final_carry(it) {
                Some(text) => return text,
                None => (self.gathered(it), self.fits()),
            },
            Rule::Bounds(it) => match self.final_carry(it) {
                Some(text) => return text,
                None => (self.gathered(it), self.bounds(relation(it))),
            },
            Rule::Parity(it) => (says(it), self.parity(it)),
            Rule::Together([a, b]) => (format!("{}, and {}", says(a), says(b)), self.fits()),
            Rule::Combined([a, b], sign, ref sum) => {
                let tidy = |it| {
                    format!(
                        "{} says {}",
                        sheet.column_name(it),
                        sheet.tidy(relation(it), notes, None)
                    )
                };
                let (verb, sum) = (
                    if sign > 0 { "Adding them" } else { "Subtracting" },
                    sheet.tidy(sum, notes, None),
                );
                let both = match self.is_brief {
                    true => format!(
                        "{} and {} share letters",
                        sheet.column_name(a),
                        sheet.column_name(b)
                    ),
                    false => format!("{}, and {}", tidy(a), tidy(b)),
                };
                (format!("{both}. {verb} leaves {sum}"), self.fits())
            }
            Rule::Reserved => return sentence(&self.reserved()),
            Rule::Needed => return sentence(&self.needed()),
            Rule::Size(equation, letter) => return sentence(&self.size(equation, letter)),
            Rule::Ending(equation, places) => {
                let open = self.rule.open_letters(sheet, notes);
                let digits =
                    if places == 1 { "digit".into() } else { format!("{} digits", number(places)) };
                let rows = ending_fits(sheet, notes, (equation, places), &open);
                let premise = format!(
                    "both sides of {} must end in the same {digits}",
                    self.filled(equation)
                );
                (premise, self.listing(&open, &rows))
            }
            Rule::Check(equation) => {
                return format!("That makes {}, which is false.", self.filled(equation));
            }
        };
        format!("{} {}", sentence(&premise), sentence(&argument))
    }

    /// An equation with its known digits put in.
    fn filled(&self, equation: usize) -> String {
        use crate::alphametic::puzzle::{Puzzle, Word, digit_char};
        let puzzle = self.sheet.puzzle;
        let write = |word: &Word| {
            let symbols = word.iter().map(|&it| match it.letter().map(|it| self.notes[it]) {
                Some(bits) if is_known(bits) => digit_char(bits.ilog2() as u8).to_string(),
                _ => puzzle.symbol(it),
            });
            symbols.collect()
        };
        Puzzle::equation(&puzzle.equations[equation], &write)
    }

    /// A column, and what it comes to if that is simpler.
    fn gathered(&self, column: usize) -> String {
        let Self { sheet, notes, .. } = *self;
        let (own, reading) = (&sheet.columns[column], sheet.reading(column, notes, !self.is_brief));
        let open = own.relation.terms.iter().filter(|term| !is_known(notes[term.0])).count();
        let tidy = sheet.tidy(&own.relation, notes, Some(column));
        let is_simpler =
            tidy.matches('+').count() < sheet.column(column, notes).matches('+').count();
        match open > 1 && is_simpler && own.carry_out.is_none_or(|it| is_known(notes[it])) {
            true => format!("{reading}, so {tidy}"),
            false => reading,
        }
    }

    pub(super) fn conclusion(&self) -> String {
        let mut found = Vec::from_iter(self.found.into_iter().flatten());
        found.sort_by_key(|it| it.0 >= self.sheet.letters);
        let change = |&(it, bits): &(usize, u64)| {
            self.sheet.change(it, self.notes[it], self.notes[it] & bits)
        };
        let changes: Vec<String> = found.into_iter().map(change).collect();
        match changes.iter().any(|it| it.contains(" or ")) {
            true => changes.join("; "),
            false => list(changes, "and"),
        }
    }

    /// The total's extra digit, which is nothing but a carry.
    fn final_carry(&self, column: usize) -> Option<String> {
        let column = &self.sheet.columns[column];
        let [addends, totals] = sides(self.sheet.puzzle, column.equation)?;
        let longest = addends.iter().map(|word| word.len()).max()?;
        let letter =
            totals.first().filter(|it| totals.len() == 1 && it.len() == column.place + 1)?[0]
                .letter()?;
        self.found.filter(|_| longest <= column.place && !is_known(self.notes[letter]))?;
        let zero = if self.sheet.start[letter] & 1 == 0 { ", and cannot be 0" } else { "" };
        let (name, count) = (self.sheet.name(letter), number(addends.len()));
        let most = self.sheet.span(self.notes, column.carry_in?).1;
        Some(format!(
            "The total is longer than the {count} numbers above it, so {name} is only a carry. \
             That is at most {most}{zero}. So {}.",
            self.conclusion()
        ))
    }

    fn fits(&self) -> String {
        let Some(open) = self.rule.open(self.sheet, self.notes) else { return self.conclusion() };
        let mut rows = Vec::new();
        open.fits(self.sheet, self.notes, &mut |row| {
            rows.push(*row);
            true
        });
        self.listing(open.unknowns(), &rows)
    }

    /// What some unknowns can still be: `Here E is 5 or 6`.
    fn recalled(&self, unknowns: &[usize]) -> String {
        let mut unknowns = unknowns.to_vec();
        unknowns.sort_unstable();
        let alike =
            unknowns.chunk_by(|&a, &b| b < self.sheet.letters && self.notes[a] == self.notes[b]);
        let standing = alike.map(|group| {
            let verb = if group.len() == 1 { "is" } else { "are" };
            let names = list(self.sheet.names(group.iter().copied()), "and");
            format!("{names} {verb} {}", self.sheet.values(group[0], self.notes[group[0]]))
        });
        let mut standing: Vec<String> = standing.collect();
        let last = standing.pop().unwrap_or_default();
        if standing.is_empty() { last } else { format!("{}, and {last}", standing.join(", ")) }
    }

    /// Whether all that is ruled out is a carry of 0 that would make two letters equal.
    fn must_differ(&self, unknowns: &[usize]) -> bool {
        let Self { sheet, notes, .. } = *self;
        let (Rule::Column(column, _), Some([(carry, bits)])) =
            (self.rule, self.found.map(Vec::as_slice))
        else {
            return false;
        };
        let relation = &sheet.columns[*column].relation;
        let known = relation.terms.iter().filter(|term| is_known(notes[term.0]));
        let constant: i32 = known.map(|&(it, times)| times * sheet.span(notes, it).0).sum();
        let letters = unknowns.iter().filter(|&it| it != carry);
        *carry >= sheet.letters
            && sheet.values(*carry, notes[*carry] & !bits) == "0"
            && constant + relation.constant == 0
            && letters.map(|&it| relation.times(it)).sum::<i32>() == 0
    }

    /// One way to fill some unknowns, as the sums that it gives, or else letter by letter.
    fn way(&self, unknowns: &[usize], row: &Row) -> String {
        let (sheet, mut notes) = (self.sheet, self.notes.to_vec());
        unknowns.iter().zip(row).for_each(|(&it, bit)| notes[it] = 1 << bit);
        let letters = unknowns.iter().zip(row).filter(|it| *it.0 < sheet.letters);
        match self.rule {
            Rule::Column(..) | Rule::Together(_) => Vec::from_iter(
                self.rule.columns().iter().map(|&it| sheet.column(it, &notes).replace(' ', "")),
            )
            .join(" with "),
            _ => Vec::from_iter(letters.map(|(&it, digit)| format!("{}={digit}", sheet.name(it))))
                .join(" with "),
        }
    }

    fn listing(&self, unknowns: &[usize], rows: &[Row]) -> String {
        let conclusion = self.conclusion();
        let letters =
            Vec::from_iter(unknowns.iter().copied().filter(|&it| it < self.sheet.letters));
        let distinct = if letters.len() > 1 { " different" } else { "" };
        let mut ways =
            Vec::from_iter(rows.iter().take(MOST_FITS + 1).map(|row| self.way(unknowns, row)));
        ways.sort();
        ways.dedup();
        match (unknowns.len(), rows.len()) {
            (0, _) => "that is false".into(),
            (_, 0) => format!("the{distinct} digits that are left cannot make that true"),
            (1, _) => format!("so {conclusion}"),
            _ if letters.len() == 2 && unknowns.len() == 3 && self.must_differ(unknowns) => {
                format!("different letters have different digits, so {conclusion}")
            }
            (_, count)
                if count <= if letters.len() > 2 { MOST_FITS } else { 4 }
                    && !(self.is_brief && count > 3) =>
            {
                format!(
                    "with the digits that are left, that is only {}. So {conclusion}",
                    list(ways, "or")
                )
            }
            _ if self.is_brief || letters.is_empty() => {
                format!("trying the digits that are left shows that {conclusion}")
            }
            _ => format!("so far {}. Trying each shows that {conclusion}", self.recalled(&letters)),
        }
    }

    fn bounds(&self, relation: &Relation) -> String {
        let Self { sheet, notes, .. } = *self;
        let open = || relation.terms.iter().filter(|term| !is_known(notes[term.0]));
        // What holds back the relation's total from above, or from below.
        let limits = |is_upper: bool, except: Option<usize>| {
            let limit = |&(it, times): &(usize, i32)| match (times > 0) == is_upper {
                true => format!("{} is at most {}", sheet.name(it), sheet.span(notes, it).1),
                false => format!("{} is at least {}", sheet.name(it), sheet.span(notes, it).0),
            };
            let is_plain = |&&(it, times): &&(usize, i32)| {
                (times > 0) != is_upper && sheet.span(notes, it).0 == 0
            };
            open()
                .filter(|term| Some(term.0) != except && !is_plain(term))
                .map(limit)
                .collect::<Vec<_>>()
        };
        let Some(found) = self.found else {
            let (least, most) = sheet.reach(notes, relation);
            return match limits(most < 0, None) {
                _ if least <= 0 && most >= 0 => {
                    let open: Vec<usize> = open().map(|term| term.0).collect();
                    format!("but {}, and nothing there fits", self.recalled(&open))
                }
                limits if limits.is_empty() => "the two sides cannot be equal".into(),
                limits => format!("but {}, so the two sides cannot be equal", list(limits, "and")),
            };
        };
        let mut reasons = Vec::new();
        for &(it, bits) in found {
            let is_raised = bits.trailing_zeros() > notes[it].trailing_zeros();
            let is_lowered = bits.ilog2() < notes[it].ilog2();
            for (moved, is_upper) in
                [(is_lowered, relation.times(it) < 0), (is_raised, relation.times(it) > 0)]
            {
                let is_upper = if moved { is_upper } else { continue };
                for limit in limits(is_upper, Some(it)) {
                    if !reasons.contains(&limit) {
                        reasons.push(limit);
                    }
                }
            }
        }
        match reasons.is_empty() {
            true => format!("the two sides can match only if {}", self.conclusion()),
            false => format!("{}, so {}", list(reasons, "and"), self.conclusion()),
        }
    }

    fn parity(&self, column: usize) -> String {
        let Some(&(it, bits)) = self.found.and_then(|found| found.first()) else {
            return "one side is even and the other odd, whichever digits are used".into();
        };
        let (sheet, terms) = (self.sheet, &self.sheet.columns[column].relation.terms);
        let parity = if sheet.value(it, bits.ilog2()) % 2 == 0 { "even" } else { "odd" };
        let is_doubled = |term: &(usize, i32)| {
            term.0 < sheet.letters && term.1 % 2 == 0 && !is_known(self.notes[term.0])
        };
        let why = if terms.iter().any(is_doubled) {
            "a digit added to itself is even"
        } else {
            "both sides are odd, or both even"
        };
        match bits.count_ones() {
            ..=2 => format!("{why}, so {} is {parity}: {}", sheet.name(it), sheet.values(it, bits)),
            _ => format!("{why}, so {} is {parity}", sheet.name(it)),
        }
    }

    fn reserved(&self) -> String {
        let (letters, digits) = reserved(self.sheet, self.notes).unwrap_or_default();
        let names = list(self.sheet.names(each(letters).map(|it| it as usize)), "and");
        let share = format!("{names} have only {} between them", list(each(digits), "and"));
        match self.found {
            Some(_) => format!("{share}, and use them up. So {}", self.conclusion()),
            None => format!("{share}, which leaves too few digits to go round"),
        }
    }

    fn needed(&self) -> String {
        let (digit, _) = needed(self.sheet, self.notes).unwrap_or_default();
        let all =
            format!("there are {} letters, so every digit is used", number(self.sheet.letters));
        match self.found {
            Some(_) => {
                format!("{all}. Only one letter can still be {digit}: {}", self.conclusion())
            }
            None => format!("{all}. But no letter can be {digit}"),
        }
    }

    fn size(&self, index: usize, letter: usize) -> String {
        let Self { sheet, notes, .. } = *self;
        if is_known(notes[letter]) {
            let (least, most, _) =
                gap(&sheet.puzzle.equations[index], notes, sheet.base as u128).unwrap_or_default();
            let (filled, least, most) = (self.filled(index), grouped(least), grouped(most));
            return format!(
                "in {filled}, one side is at least {least} and the other at most {most}"
            );
        }
        let kept = self.found.and_then(|found| found.first()).map_or(0, |it| it.1);
        let lost = notes[letter] & !kept;
        // The nearest misses stand for the digits beyond them.
        let nearest = each(lost).min_by_key(|&bit| each(kept).map(|it| it.abs_diff(bit)).min());
        let mut trial = notes.to_vec();
        trial[letter] = 1 << nearest.unwrap_or(0);
        let equation = &sheet.puzzle.equations[index];
        let (least, most, is_left) = gap(equation, &trial, sheet.base as u128).unwrap_or_default();
        let [large, small] = if is_left { ["left", "right"] } else { ["right", "left"] };
        let others = match lost & !trial[letter] {
            0 => String::new(),
            others => {
                format!(" The sides cannot meet with {} either.", sheet.values(letter, others))
            }
        };
        let outcome = match self.found {
            Some(_) => format!("So {}", self.conclusion()),
            None => format!("{} can be nothing else", sheet.name(letter)),
        };
        format!(
            "in {}, if {}, the {large} side is at least {} and the {small} at most {}.{others} {outcome}",
            self.filled(index),
            sheet.standing(letter, trial[letter]),
            grouped(least),
            grouped(most)
        )
    }
}
