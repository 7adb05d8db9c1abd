//! The ladder of techniques, and what each finds.

use super::fits::{Open, Row, WIDTH};
use super::product::{ending_fits, ending_letters, gap};
use super::sheet::{Relation, Sheet, each, is_known};
use sumsmith_core::Grade;

/// Each technique's name, grade and weight, easiest first.
pub(super) const TECHNIQUES: [(&str, Grade, u32); 12] = [
    ("column", Grade::Easy, 1),
    ("bounds", Grade::Easy, 2),
    ("parity", Grade::Easy, 2),
    ("two letters", Grade::Easy, 3),
    ("size", Grade::Easy, 3),
    ("three letters", Grade::Easy, 5),
    ("last digits", Grade::Medium, 6),
    ("digits left", Grade::Medium, 6),
    ("combined columns", Grade::Medium, 10),
    ("two columns", Grade::Hard, 14),
    ("cases", Grade::Expert, 20),
    ("trial", Grade::Beyond, 200),
];
/// What to do for each of them.
pub(super) const TIPS: [&str; TECHNIQUES.len()] = [
    "Put in the digits that you know, and see what is left.",
    "Work out the most and the least that it can add up to.",
    "Ask whether each side is odd or even.",
    "Only two of its letters are unknown: see how they depend on each other.",
    "Work out the most and the least that each side can be.",
    "Write out the few ways to fill it with the digits that are left.",
    "Both sides must end in the same digits.",
    "See which digits the other letters leave.",
    "They share letters: add or subtract them, so that those cancel.",
    "Write out the few ways to fill both at once.",
    "Suppose one of its few values, and follow the columns to a dead end.",
    "There is no short argument here: try each value in turn.",
];
/// The hardest technique used under an assumption.
pub(super) const COMBINED: usize = 8;
pub(super) const CASES: usize = 10;
pub(super) const TRIAL: usize = 11;

/// The most fits of three letters, or of two columns, that a person would write down.
pub(super) const MOST_FITS: usize = 8;
/// Columns are paired only this near to each other, which keeps long words linear.
const PAIR_REACH: usize = 8;
/// The most last digits compared. Twice the square of the modulus must fit in 64 bits.
const MOST_PLACES: usize = 5;

pub(super) enum Rule {
    /// The fits of a column that has this many open letters, or fewer.
    Column(usize, usize),
    Bounds(usize),
    Parity(usize),
    /// Some letters have only as many digits between them as they need.
    Reserved,
    /// Every digit is used, and one has a single letter left.
    Needed,
    /// The sum or difference of two columns, in which letters cancel.
    Combined([usize; 2], i32, Relation),
    Together([usize; 2]),
    /// An equation and a letter.
    Size(usize, usize),
    /// An equation and a number of places.
    Ending(usize, usize),
    /// An equation whose letters are all known.
    Check(usize),
}

/// The candidates that some unknowns keep.
pub(super) type Findings = Vec<(usize, u64)>;

/// Every rule that bears on a puzzle, easiest first.
pub(super) fn rules(sheet: &Sheet<'_>) -> Vec<Rule> {
    let columns = || 0..sheet.columns.len();
    let mut rules: Vec<Rule> = sheet.products.iter().map(|&it| Rule::Check(it)).collect();
    rules.extend(columns().rev().map(|it| Rule::Column(it, 1)));
    rules.extend(columns().rev().map(Rule::Bounds));
    rules.extend(columns().map(Rule::Parity));
    rules.extend(columns().flat_map(|it| [Rule::Column(it, 2), Rule::Column(it, 3)]));
    rules.extend([Rule::Reserved, Rule::Needed]);
    for &index in &sheet.products {
        let equation = &sheet.puzzle.equations[index];
        let letters = each(ending_letters(equation, usize::MAX));
        rules.extend(letters.map(|letter| Rule::Size(index, letter as usize)));
        let width = equation.words().iter().map(|word| word.len()).max().unwrap_or(0);
        rules.extend((1..=width.min(MOST_PLACES)).map(|places| Rule::Ending(index, places)));
    }
    for b in columns() {
        for a in b.saturating_sub(PAIR_REACH)..b {
            let [first, second] = [a, b].map(|it| &sheet.columns[it].relation);
            let shared = || first.terms.iter().filter(|term| second.times(term.0) != 0);
            for sign in [1, -1] {
                let cancels = |&(it, times): &(usize, i32)| {
                    it < sheet.letters && times + sign * second.times(it) == 0
                };
                if shared().any(cancels) {
                    rules.push(Rule::Combined([a, b], sign, first.plus(second, sign)));
                }
            }
            if shared().next().is_some() {
                rules.push(Rule::Together([a, b]));
            }
        }
    }
    rules.sort_by_key(Rule::technique);
    rules
}

impl Rule {
    /// Its index in [`TECHNIQUES`].
    pub(super) fn technique(&self) -> usize {
        match self {
            Self::Column(_, 1) | Self::Check(_) => 0,
            Self::Bounds(_) => 1,
            Self::Parity(_) => 2,
            Self::Column(_, 2) => 3,
            Self::Size(..) => 4,
            Self::Column(..) => 5,
            Self::Ending(..) => 6,
            Self::Reserved | Self::Needed => 7,
            Self::Combined(..) => 8,
            Self::Together(_) => 9,
        }
    }

    pub(super) fn columns(&self) -> &[usize] {
        match self {
            Self::Column(it, _) | Self::Bounds(it) | Self::Parity(it) => std::slice::from_ref(it),
            Self::Combined(pair, ..) | Self::Together(pair) => pair,
            _ => &[],
        }
    }

    /// Shows `visit` the unknowns that it reads.
    pub(super) fn reads(&self, sheet: &Sheet<'_>, mut visit: impl FnMut(usize)) {
        let letters = match *self {
            Self::Reserved | Self::Needed => (1 << sheet.letters) - 1,
            Self::Ending(it, places) => ending_letters(&sheet.puzzle.equations[it], places),
            Self::Size(it, _) | Self::Check(it) => {
                ending_letters(&sheet.puzzle.equations[it], usize::MAX)
            }
            _ => 0,
        };
        each(letters).for_each(|letter| visit(letter as usize));
        let terms = self.columns().iter().flat_map(|&it| &sheet.columns[it].relation.terms);
        terms.for_each(|term| visit(term.0));
    }

    /// What is left to fill, for a rule that lists the fits of columns and is within its limits.
    pub(super) fn open(&self, sheet: &Sheet<'_>, notes: &[u64]) -> Option<Open> {
        let relation = |column: usize| &sheet.columns[column].relation;
        match self {
            Self::Column(it, most) => Open::new(sheet, notes, &[relation(*it)], *most)
                .filter(|open| *most == 1 || open.letters == *most),
            Self::Combined(.., sum) => Open::new(sheet, notes, &[sum], 3),
            Self::Together(pair) => {
                Open::new(sheet, notes, &pair.map(relation), 5).filter(Open::is_linked)
            }
            _ => None,
        }
    }

    /// The letters that it reads and that have no digit yet.
    pub(super) fn open_letters(&self, sheet: &Sheet<'_>, notes: &[u64]) -> Vec<usize> {
        let mut open = Vec::new();
        self.reads(sheet, |it| {
            open.extend((it < sheet.letters && !is_known(notes[it])).then_some(it))
        });
        open
    }

    /// Adds what it rules out to `found`. False if it finds a contradiction.
    pub(super) fn find(&self, sheet: &Sheet<'_>, notes: &[u64], found: &mut Findings) -> bool {
        let mut keep = |unknown: usize, bits: u64| {
            if notes[unknown] & !bits != 0 {
                found.push((unknown, bits));
            }
            notes[unknown] & bits != 0
        };
        let those = |unknown: usize, test: &mut dyn FnMut(u32) -> bool| {
            each(notes[unknown]).filter(|&bit| test(bit)).fold(0, |bits, bit| bits | 1 << bit)
        };
        let (mut seen, mut count) = ([0; WIDTH], 0);
        let mut see = |row: &Row| {
            seen.iter_mut().zip(row).for_each(|(bits, bit)| *bits |= 1 << bit);
            count += 1;
            count <= MOST_FITS
        };
        match *self {
            Self::Column(..) | Self::Combined(..) | Self::Together(_) => {
                let Some(open) = self.open(sheet, notes) else { return true };
                let is_short = matches!(self, Self::Column(_, ..=2));
                !open.fits(sheet, notes, &mut |row| see(row) || is_short)
                    || count > 0
                        && open.unknowns().iter().zip(seen).all(|(&it, bits)| keep(it, bits))
            }
            Self::Bounds(column) => {
                let relation = &sheet.columns[column].relation;
                let (least, most) = sheet.reach(notes, relation);
                let mut bound = |&(unknown, times): &(usize, i32)| {
                    let (low, high) = sheet.span(notes, unknown);
                    let (up, down) = if times > 0 { (-least, most) } else { (most, -least) };
                    if (high - low) * times.abs() <= up.min(down) {
                        return true;
                    }
                    let fits = high - down / times.abs()..=low + up / times.abs();
                    keep(
                        unknown,
                        those(unknown, &mut |bit| fits.contains(&sheet.value(unknown, bit))),
                    )
                };
                least <= 0 && most >= 0 && relation.terms.iter().all(&mut bound)
            }
            Self::Parity(column) => {
                let relation = &sheet.columns[column].relation;
                let (mut parity, mut open) = (relation.constant, None);
                for &(unknown, _) in relation.terms.iter().filter(|term| term.1 % 2 != 0) {
                    if is_known(notes[unknown]) {
                        parity += sheet.span(notes, unknown).0;
                    } else if open.replace(unknown).is_some() {
                        return true;
                    }
                }
                open.is_none_or(|it| {
                    keep(it, those(it, &mut |bit| (sheet.value(it, bit) + parity) % 2 == 0))
                })
            }
            Self::Reserved => reserved(sheet, notes).is_none_or(|(letters, digits)| {
                letters.count_ones() == digits.count_ones()
                    && (0..sheet.letters).all(|it| letters >> it & 1 == 1 || keep(it, !digits))
            }),
            Self::Needed => needed(sheet, notes)
                .is_none_or(|(digit, letter)| letter.is_some_and(|it| keep(it, 1 << digit))),
            Self::Size(equation, letter) => {
                let (equation, mut trial) = (&sheet.puzzle.equations[equation], notes.to_vec());
                let mut fits = |bit: u32| {
                    trial[letter] = 1 << bit;
                    gap(equation, &trial, sheet.base as u128).is_none()
                };
                keep(letter, those(letter, &mut fits))
            }
            Self::Ending(equation, places) => {
                let open = self.open_letters(sheet, notes);
                let tries = open.iter().take(4).map(|&it| notes[it].count_ones()).product::<u32>();
                if open.len() > 3 || tries > 1000 {
                    return true;
                }
                for row in ending_fits(sheet, notes, (equation, places), &open) {
                    see(&row);
                }
                count > 0 && open.iter().zip(seen).all(|(&it, bits)| keep(it, bits))
            }
            Self::Check(equation) => {
                !self.open_letters(sheet, notes).is_empty()
                    || sheet.holds(notes, equation) != Some(false)
            }
        }
    }
}

/// Letters and the digits that they use up, where that matters to another letter or is too few.
pub(super) fn reserved(sheet: &Sheet<'_>, notes: &[u64]) -> Option<(u64, u64)> {
    let notes = &notes[..sheet.letters];
    notes.iter().filter(|bits| (2..=4).contains(&bits.count_ones())).find_map(|&digits| {
        let inside =
            notes.iter().rev().fold(0u64, |set, it| set << 1 | u64::from(it & !digits == 0));
        let touching = notes.iter().filter(|&bits| bits & digits != 0).count() as u32;
        let size = digits.count_ones();
        (inside.count_ones() >= size && touching > size).then_some((inside, digits))
    })
}

/// Where every digit is used: one that only one open letter can take, or that none can.
pub(super) fn needed(sheet: &Sheet<'_>, notes: &[u64]) -> Option<(u32, Option<usize>)> {
    if sheet.letters != sheet.base as usize {
        return None;
    }
    (0..sheet.base as u32).find_map(|digit| {
        let mut takers = (0..sheet.letters).filter(|&it| notes[it] >> digit & 1 == 1);
        let first = takers.next();
        (takers.next().is_none() && first.is_none_or(|it| !is_known(notes[it])))
            .then_some((digit, first))
    })
}
