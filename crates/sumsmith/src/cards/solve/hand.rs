//! The parts of a hand, and the values of the small ones.

use super::sketch::Sketch;
use super::{ValueSet, Whole, quotient};
use sumsmith_core::{Budget, OutOfBudget};

/// Some of a hand's cards. Equal cards are not told apart: its digits in a mixed radix say how
/// many of each value it has, so the rest of a part is a subtraction away.
pub(super) type Part = usize;

/// What is known of a part.
#[derive(Default)]
struct Facts {
    /// Its cards as bits, the first ones among equals.
    mask: usize,
    /// No value that uses all its cards is larger.
    most: i64,
    values: ValueSet,
    /// What it may make, if its values are not listed.
    sketch: Option<Box<Sketch>>,
    /// The smaller side of each way to cut it in two, fewest cards first.
    sides: Vec<Part>,
}

pub(super) struct Hand {
    pub rules: Whole,
    cards: Vec<i64>,
    parts: Vec<Facts>,
    /// The part that each mask of cards is.
    part_of: Vec<Part>,
    /// Parts of up to this many cards have their values listed.
    listed: usize,
    /// Parts of up to this many cards know their sides.
    cut: usize,
}

impl Hand {
    /// `None` if a value could overflow.
    pub fn new(mut cards: Vec<i64>, rules: Whole) -> Option<Self> {
        Whole::bound(cards.iter().copied())?;
        cards.sort_unstable_by(|a, b| b.cmp(a));
        let mut parts = Vec::with_capacity(1 << cards.len());
        parts.push(Facts { most: 1, ..Facts::default() });
        let (mut part_of, mut stride) = (vec![0], 1);
        for (index, &card) in cards.iter().enumerate() {
            if index == 0 || cards[index - 1] != card {
                stride = parts.len();
            }
            for part in parts.len() - stride..parts.len() {
                let (mask, most) = (parts[part].mask | 1 << index, parts[part].most * card.max(2));
                parts.push(Facts { mask, most, ..Facts::default() });
            }
            part_of.extend_from_within(..);
            part_of[1 << index..].iter_mut().for_each(|part| *part += stride);
        }
        Some(Self { rules, cards, parts, part_of, listed: 0, cut: 1 })
    }

    pub fn size(&self, part: Part) -> usize {
        self.parts[part].mask.count_ones() as usize
    }

    /// The parts of `size` cards.
    pub fn parts(&self, size: usize) -> impl Iterator<Item = Part> {
        (0..self.parts.len()).filter(move |&part| self.size(part) == size)
    }

    /// Whether a step could give `part` this value.
    #[inline]
    pub fn may_reach(&self, part: Part, value: i64) -> bool {
        self.rules.lowest <= value && value <= self.most(part)
    }

    /// No step gives `part` a larger value.
    #[inline]
    pub fn most(&self, part: Part) -> i64 {
        self.parts[part].most.min(self.rules.highest)
    }

    /// The values that use all the cards of `part`, if they are listed.
    #[inline]
    pub fn listed(&self, part: Part) -> Option<&ValueSet> {
        Some(&self.parts[part].values).filter(|set| set.is_made())
    }

    /// False only if `part`, whose values are not listed, cannot make this one.
    #[inline]
    pub fn may_make(&self, part: Part, value: i64) -> bool {
        self.parts[part].sketch.as_ref().is_none_or(|sketch| sketch.may_contain(value))
    }

    /// Each way to cut `part` in two: the smaller side, its values, and the larger side.
    #[inline]
    pub fn cuts(&self, part: Part) -> impl Iterator<Item = (Part, &[i64], Part)> {
        let sides = self.parts[part].sides.iter();
        sides.map(move |&side| (side, self.parts[side].values.values(), part - side))
    }

    /// Gets ready to search parts of `size` cards. The smaller side of every cut must be listed;
    /// past that, listing more trades against searching more.
    pub fn prepare(&mut self, size: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        const LISTED: [usize; 9] = [0, 1, 1, 1, 2, 3, 3, 4, 5];
        if size <= self.cut && self.listed > 0 {
            return Ok(());
        }
        for part in 0..self.parts.len() {
            if (self.cut + 1..=size).contains(&self.size(part)) {
                self.parts[part].sides = self.sides(part);
            }
        }
        self.cut = size;
        self.list_up_to(LISTED[size.min(8)], budget)?;
        if size == 6 && self.listed == 3 {
            for part in 0..self.parts.len() {
                if self.size(part) == 4 {
                    self.parts[part].sketch = Some(self.sketch(part, budget)?);
                }
            }
        }
        Ok(())
    }

    /// Lists the values of the parts of up to so many cards, which must know their sides.
    pub fn list_up_to(&mut self, size: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let listed = size.max(self.listed);
        // A part's number is above those of its sides.
        for part in 0..self.parts.len() {
            if (self.listed + 1..=listed).contains(&self.size(part)) {
                self.parts[part].values = self.list(part, budget)?;
            }
        }
        self.listed = listed;
        Ok(())
    }

    fn sides(&self, part: Part) -> Vec<Part> {
        let whole = self.parts[part].mask;
        let mut sides = Vec::with_capacity(1 << (self.size(part) - 1));
        let mut mask = (whole - 1) & whole;
        while mask != 0 {
            let side = self.part_of[mask];
            let rest = part - side;
            if self.parts[side].mask == mask && (self.size(side), side) <= (self.size(rest), rest) {
                sides.push(side);
            }
            mask = (mask - 1) & whole;
        }
        sides.sort_by_key(|&side| self.size(side));
        sides
    }

    fn values(&self, part: Part) -> &[i64] {
        self.parts[part].values.values()
    }

    /// Pays for every pair of values that a last step of `part` joins, and counts them.
    fn pay_for_pairs(&self, part: Part, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        let pairs = self.cuts(part).map(|(_, few, rest)| few.len() * self.values(rest).len()).sum();
        budget.tally(pairs as u64);
        budget.spend(1 + pairs as u64 / 16)?;
        Ok(pairs)
    }

    /// It takes every result of every operator, since asking the rules would cost more than it saves.
    fn sketch(&self, part: Part, budget: &mut Budget) -> Result<Box<Sketch>, OutOfBudget> {
        self.pay_for_pairs(part, budget)?;
        let mut sketch = Sketch::empty();
        for (_, few, rest) in self.cuts(part) {
            for &left in few {
                for &right in self.values(rest) {
                    let (low, high) = (left.min(right), left.max(right));
                    let ratio = quotient(high, low).unwrap_or(0);
                    for value in [high + low, high - low, high * low, ratio] {
                        sketch.insert(value);
                    }
                }
            }
        }
        Ok(sketch)
    }

    fn list(&self, part: Part, budget: &mut Budget) -> Result<ValueSet, OutOfBudget> {
        let mut set = ValueSet::with_room(4 * self.pay_for_pairs(part, budget)? + 1);
        if self.size(part) == 1 {
            set.insert(self.cards[self.parts[part].mask.ilog2() as usize]);
        }
        for (_, few, rest) in self.cuts(part) {
            self.rules.join(few, self.values(rest), |_, value| _ = set.insert(value));
        }
        Ok(set)
    }
}
