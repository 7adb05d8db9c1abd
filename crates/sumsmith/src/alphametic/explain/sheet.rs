//! A puzzle set out in columns, and what is known so far of its letters and carries.

use crate::alphametic::Puzzle;
use crate::alphametic::exact::Digits;
use crate::alphametic::puzzle::{Symbol, Word};

/// A carry's candidates must fit in 64 bits. A longer sum is reasoned about as a product is.
const MOST_WORDS: usize = 60;

/// The candidates of each unknown as bits: first the letters, then the carries.
pub(super) type Notes = Vec<u64>;

/// Multiples of unknowns that, with a constant, add up to 0.
#[derive(Clone, Default)]
pub(super) struct Relation {
    pub(super) terms: Vec<(usize, i32)>,
    pub(super) constant: i32,
}

impl Relation {
    pub(super) fn add(&mut self, unknown: usize, times: i32) {
        match self.terms.iter().position(|term| term.0 == unknown) {
            Some(at) if self.terms[at].1 + times == 0 => drop(self.terms.remove(at)),
            Some(at) => self.terms[at].1 += times,
            None => self.terms.push((unknown, times)),
        }
    }

    pub(super) fn times(&self, unknown: usize) -> i32 {
        self.terms.iter().find(|term| term.0 == unknown).map_or(0, |term| term.1)
    }

    pub(super) fn plus(&self, other: &Self, sign: i32) -> Self {
        let mut sum = self.clone();
        other.terms.iter().for_each(|&(unknown, times)| sum.add(unknown, times * sign));
        sum.constant += other.constant * sign;
        sum
    }
}

pub(super) struct Column {
    pub(super) equation: usize,
    /// 0 for the units.
    pub(super) place: usize,
    pub(super) carry_in: Option<usize>,
    pub(super) carry_out: Option<usize>,
    pub(super) relation: Relation,
}

pub(super) struct Sheet<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) letters: usize,
    pub(super) base: i32,
    pub(super) columns: Vec<Column>,
    /// The equations that have no columns.
    pub(super) products: Vec<usize>,
    /// The value of each unknown's lowest bit. A carry is negative when the total's side makes it.
    floors: Vec<i32>,
    pub(super) start: Notes,
}

impl<'a> Sheet<'a> {
    /// Only for a puzzle with no more letters than digits.
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let (letters, base) = (puzzle.letters.len(), i32::from(puzzle.rules.base));
        let nonzero = puzzle.nonzero();
        let start = (0..letters).map(|letter| (1 << base) - 1 - (nonzero >> letter & 1)).collect();
        let (columns, products, floors) = (Vec::new(), Vec::new(), vec![0; letters]);
        let mut sheet = Self { puzzle, letters, base, columns, products, floors, start };
        for (index, equation) in puzzle.equations.iter().enumerate() {
            match sides(puzzle, index).filter(|_| equation.words().len() <= MOST_WORDS) {
                Some(sides) => sheet.set_out(index, &sides),
                None => sheet.products.push(index),
            }
        }
        sheet
    }

    fn set_out(&mut self, equation: usize, sides: &[Vec<&Word>; 2]) {
        let width = sides.iter().flatten().map(|word| word.len()).max().unwrap_or(0);
        let (mut carry_in, mut most) = (None, [0, 0]);
        for place in 0..width {
            let mut relation = Relation::default();
            for (side, sign) in [(0, 1), (1, -1)] {
                for symbol in symbols_at(&sides[side], place) {
                    most[side] += self.base - 1;
                    match symbol {
                        Symbol::Letter(letter) => relation.add(letter.into(), sign),
                        Symbol::Digit(digit) => relation.constant += sign * i32::from(digit),
                    }
                }
                most[side] /= self.base;
            }
            let carry_out = (place + 1 < width).then_some(self.start.len());
            if let Some(carry) = carry_in {
                relation.add(carry, 1);
            }
            if let Some(carry) = carry_out {
                relation.add(carry, -self.base);
                self.floors.push(-most[1]);
                self.start.push((2 << (most[0] + most[1])) - 1);
            }
            self.columns.push(Column { equation, place, carry_in, carry_out, relation });
            carry_in = carry_out;
        }
    }

    pub(super) fn value(&self, unknown: usize, bit: u32) -> i32 {
        self.floors[unknown] + bit as i32
    }

    /// The least and the greatest candidate.
    pub(super) fn span(&self, notes: &[u64], unknown: usize) -> (i32, i32) {
        let bits = notes[unknown];
        (self.value(unknown, bits.trailing_zeros()), self.value(unknown, bits.ilog2()))
    }

    /// The least and the greatest that a relation's terms and constant can add up to.
    pub(super) fn reach(&self, notes: &[u64], relation: &Relation) -> (i32, i32) {
        relation.terms.iter().fold((relation.constant, relation.constant), |sum, &(it, times)| {
            let (low, high) = self.span(notes, it);
            (sum.0 + (low * times).min(high * times), sum.1 + (low * times).max(high * times))
        })
    }

    /// The letters that have their digit, as bits.
    pub(super) fn placed(&self, notes: &[u64]) -> u64 {
        (0..self.letters).fold(0, |bits, it| bits | u64::from(is_known(notes[it])) << it)
    }

    pub(super) fn is_solved(&self, notes: &[u64]) -> bool {
        notes[..self.letters].iter().all(|&bits| is_known(bits))
    }

    /// Whether an equation whose letters are known is true, unless it is too vast to decide.
    pub(super) fn holds(&self, notes: &[u64], equation: usize) -> Option<bool> {
        let digits: Vec<u8> = notes[..self.letters].iter().map(|bits| bits.ilog2() as u8).collect();
        Digits { digits: &digits, base: self.puzzle.rules.base }
            .satisfy(&self.puzzle.equations[equation])
    }

    /// Narrows an unknown, and takes each digit so placed from the other letters. `changed` hears
    /// of each unknown that loses a candidate. False if some unknown has none left.
    pub(super) fn narrow(
        &self,
        notes: &mut [u64],
        unknown: usize,
        keep: u64,
        changed: &mut impl FnMut(usize),
    ) -> bool {
        let bits = notes[unknown] & keep;
        if bits == notes[unknown] {
            return true;
        }
        notes[unknown] = bits;
        changed(unknown);
        if unknown >= self.letters || !is_known(bits) {
            return bits != 0;
        }
        (0..self.letters).all(|other| other == unknown || self.narrow(notes, other, !bits, changed))
    }
}

/// The two sides of a sum, with the side of more words first, so that a subtraction carries.
pub(super) fn sides(puzzle: &Puzzle, equation: usize) -> Option<[Vec<&Word>; 2]> {
    let [left, right] = puzzle.equations[equation].as_sum()?;
    Some(if left.len() < right.len() { [right, left] } else { [left, right] })
}

pub(super) fn symbols_at(words: &[&Word], place: usize) -> impl Iterator<Item = Symbol> {
    words.iter().filter_map(move |word| word.iter().rev().nth(place).copied())
}

pub(super) fn is_known(bits: u64) -> bool {
    bits != 0 && bits & (bits - 1) == 0
}

/// The positions of the set bits, lowest first.
pub(super) fn each(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        bit
    })
}
