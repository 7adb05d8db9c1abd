//! The reason for one deduction, in sentences.

use super::fits::Row;
use super::product::{ending_fits, gap};
use super::rule::{Findings, Rule, needed, reserved};
use super::sheet::{Relation, Sheet, each, is_known, sides};
use sumsmith_core::words::{grouped, list, number, sentence};

/// The most fits that are written out.
const MOST_LISTED: usize = 16;

/// A rule at the moment of its use.
pub(super) struct Reason<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) notes: &'a [u64],
    pub(super) rule: &'a Rule,
    /// Under an assumption, a column is given only as it stands now.
    pub(super) is_brief: bool,
    /// What it shows, or `None` for a contradiction.
    pub(super) found: Option<&'a Findings>,
}

impl Reason<'_> {
    pub(super) fn text(&self) -> String {
        let Self { sheet, notes, .. } = *self;
        let relation = |column: usize| &sheet.columns[column].relation;
        let says = |it: usize| format!("{} says {}", sheet.column_name(it), self.reading(it));
        let (premise, argument) = match *self.rule {
            Rule::Column(it, _) if self.is_read_off(it) => return sentence(&says(it)),
            Rule::Column(it, _) => (says(it), self.final_carry(it).unwrap_or_else(|| self.fits())),
            Rule::Bounds(it) => (says(it), self.bounds(relation(it))),
            Rule::Parity(it) => (says(it), self.parity()),
            Rule::Together([a, b]) => (format!("{}, and {}", says(a), says(b)), self.fits()),
            Rule::Combined([a, b], sign, ref sum) => {
                let tidy =
                    |it| format!("{} ({})", sheet.column_name(it), sheet.tidy(relation(it), notes));
                let (verb, link) = if sign > 0 { ("adding", "to") } else { ("taking", "from") };
                let sum = sheet.tidy(sum, notes);
                (format!("{verb} {} {link} {} leaves {sum}", tidy(b), tidy(a)), self.fits())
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

    fn reading(&self, column: usize) -> String {
        let Self { sheet, notes, .. } = *self;
        let (plain, filled) = (sheet.column(column, None), sheet.column(column, Some(notes)));
        let relation = &sheet.columns[column].relation;
        let is_open = relation.terms.iter().any(|term| !is_known(notes[term.0]));
        let now = if is_open { sheet.tidy(relation, notes) } else { filled };
        if plain == now || self.is_brief { now } else { format!("{plain}, that is {now}") }
    }

    /// Whether the column, with its digits put in, is already the conclusion.
    fn is_read_off(&self, column: usize) -> bool {
        self.sheet.tidy(&self.sheet.columns[column].relation, self.notes) == self.conclusion()
    }

    fn conclusion(&self) -> String {
        let found = self.found.into_iter().flatten();
        let change = |&(it, bits): &(usize, u64)| {
            self.sheet.change(it, self.notes[it], self.notes[it] & bits)
        };
        let changes: Vec<String> = found.map(change).collect();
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
        let is_even = addends.iter().all(|word| word.len() == longest);
        let width = if is_even { format!(" {}-digit", number(longest)) } else { String::new() };
        let zero = if self.sheet.start[letter] & 1 == 0 { " and cannot be 0" } else { "" };
        let (name, count) = (self.sheet.name(letter), number(addends.len()));
        Some(format!(
            "{name} is a carry out of {count}{width} numbers{zero}, so {}",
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

    fn listing(&self, unknowns: &[usize], rows: &[Row]) -> String {
        let (conclusion, recalled) = (self.conclusion(), self.recalled(unknowns));
        let letters = unknowns.iter().filter(|&&it| it < self.sheet.letters).count();
        let distinct = if letters > 1 { " with different digits" } else { "" };
        match (unknowns.len(), rows.len()) {
            (0, _) => "that is false".into(),
            (_, 0) if letters > 2 => "no choice of the digits left fits".into(),
            (_, 0) => format!("but {recalled}, and nothing there fits{distinct}"),
            (1, _) => format!("so {conclusion}"),
            (_, 1) if self.is_brief || letters != 2 => {
                format!("the digits left fit in only one way, which has {conclusion}")
            }
            (_, 1) if self.found.is_some_and(|found| found.len() == unknowns.len()) => {
                format!("since {recalled}, the only fit{distinct} is {conclusion}")
            }
            (_, ..=MOST_LISTED) if rows.len() <= 4 || letters > 2 => {
                format!(
                    "of the digits left, only {} can fit. So {conclusion}",
                    self.sheet.rows(unknowns, rows)
                )
            }
            _ if letters == 2 && unknowns.len() == 3 && self.must_differ(unknowns) => {
                format!("different letters have different digits, so {conclusion}")
            }
            _ => format!("since {recalled}, it works{distinct} only if {conclusion}"),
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

    fn parity(&self) -> String {
        let Some(&(it, bits)) = self.found.and_then(|found| found.first()) else {
            return "one side is even and the other odd, whichever of the digits left are used"
                .into();
        };
        let parity = if self.sheet.value(it, bits.ilog2()) % 2 == 0 { "even" } else { "odd" };
        let (name, standing) = (self.sheet.name(it), self.sheet.standing(it, bits));
        format!("the sides must be both even or both odd, which makes {name} {parity}: {standing}")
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
            "in {}, if {} the {large} side is at least {} and the {small} at most {}.{others} {outcome}",
            self.filled(index),
            sheet.standing(letter, trial[letter]),
            grouped(least),
            grouped(most)
        )
    }
}
