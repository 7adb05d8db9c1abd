//! The census of whole-number rules, in which hands share the work on their parts.
//!
//! Small hands have their values listed. A hand one card short of full size is never listed: its
//! values go into one reused set of bits, which meets each last card. For the other cuts, each
//! larger side goes into the bits once, and meets every smaller side.

use super::bits::{Bits, Operands, Window};
use super::hands::{Hand, Hands};
use super::reach::{Job, Reach};
use crate::cards::solve::{CEILING, ValueSet, Whole};
use crate::cards::{Op, Ops};
use std::ops::Range;
use sumsmith_core::{Budget, Error, Result};

/// The most cards used: the listed hands, two cards short, have at most five.
pub(super) const MAX_USED: usize = 7;
/// The most values listed in all, and the largest that is held as a bit.
const MAX_LISTED: usize = 40_000_000;
const MAX_BIT: i64 = 1 << 29;

/// A small hand's values.
struct Listed {
    /// Those that use every card, ascending. Where cards may be left out, only those that need
    /// every card.
    values: Vec<i64>,
    /// Only for a hand small enough to be the smaller side.
    operands: Operands,
}

pub(super) struct Shared<'a> {
    hands: &'a Hands,
    cards: Vec<i64>,
    window: Window,
    /// The cards in a full hand.
    used: usize,
    may_leave_cards: bool,
    listed: Vec<Vec<Listed>>,
}

impl<'a> Shared<'a> {
    /// `None` if the sizes are past this method.
    pub fn new(
        hands: &'a Hands,
        deck: &[(i64, u8)],
        window: Window,
        used: usize,
        may_leave_cards: bool,
    ) -> Option<Self> {
        let highest = deck.iter().rev().flat_map(|&(card, copies)| vec![card; copies.into()]);
        let bound = |size| Whole::bound(highest.clone().take(size));
        bound(used)?;
        let fits = (2..=MAX_USED).contains(&used)
            && window.last <= MAX_BIT
            && window.first >= 1
            && (1..=used / 2).all(|few| {
                let cap = bound(few).map(|few| Self::cap(&window, few));
                cap.min(bound(used - few)).is_some_and(|top| top <= MAX_BIT)
            });
        let cards = deck.iter().map(|&(card, _)| card).collect();
        fits.then_some(Self { hands, cards, window, used, may_leave_cards, listed: Vec::new() })
    }

    /// No larger value makes a target in one step with a value up to `operand`.
    fn cap(window: &Window, operand: i64) -> i64 {
        (window.last + 1).saturating_mul(operand.saturating_add(1))
    }

    /// Fills `reach` for the hands of full size.
    pub fn run(mut self, reach: &Reach, job: &mut Job<'_>) -> Result<()> {
        let (hands, used) = (self.hands, self.used);
        let (listed, sides) = (1..=(used - 2).max(1), (used.div_ceil(2)..=used - 2).rev());
        let rounds = listed.clone().chain([used - 1]).chain(sides.clone());
        job.total = rounds.map(|size| hands.count(size)).sum();

        self.listed.push(Vec::new());
        let mut held = 0;
        for size in listed {
            let mut level = Vec::new();
            let list = |stretch: Range<usize>, budget: &mut Budget| -> Result<Vec<Listed>> {
                stretch.map(|index| self.list(Hand { size, index }, budget)).collect()
            };
            job.round(hands.count(size), list, |lists| {
                held += lists.iter().map(|list| list.values.len()).sum::<usize>();
                level.extend(lists);
                let too_many = "the hands reach too many values for a census: take fewer cards";
                if held > MAX_LISTED { Err(Error::bad_input(too_many)) } else { Ok(()) }
            })?;
            self.listed.push(level);
        }
        let last_card = |stretch, budget: &mut Budget| self.add_last_card(stretch, reach, budget);
        job.round(hands.count(used - 1), last_card, Ok)?;
        for size in sides {
            let pair = |stretch, budget: &mut Budget| self.pair(size, stretch, reach, budget);
            job.round(hands.count(size), pair, Ok)?;
        }
        self.remove_too_large(reach);
        Ok(())
    }

    /// The last step is held to the largest value here. A card alone takes no step.
    fn remove_too_large(&self, reach: &Reach) {
        let Window { rules, first, last } = self.window;
        for hand in self.hands.of_size(self.used) {
            for target in first.max(rules.highest + 1)..=last {
                let mut cards = self.hands.cards(hand).iter();
                if !(self.may_leave_cards
                    && cards.any(|&kind| self.cards[usize::from(kind)] == target))
                {
                    reach.remove(hand.index, (target - first) as usize);
                }
            }
        }
    }

    fn values(&self, hand: Hand) -> &[i64] {
        &self.listed[hand.size][hand.index].values
    }

    fn pairs(&self, cuts: &[(Hand, Hand)]) -> usize {
        cuts.iter().map(|&(few, rest)| self.values(few).len() * self.values(rest).len()).sum()
    }

    /// The values of every smaller part, where cards may be left out.
    fn inherited(&self, cuts: &[(Hand, Hand)]) -> impl Iterator<Item = &[i64]> + Clone {
        let cuts = if self.may_leave_cards { cuts } else { &[] };
        cuts.iter().flat_map(|&(few, rest)| [self.values(few), self.values(rest)])
    }

    fn list(&self, hand: Hand, budget: &mut Budget) -> Result<Listed> {
        let (rules, cuts) = (self.window.rules, self.hands.cuts(hand));
        let (pairs, inherited) = (self.pairs(&cuts), self.inherited(&cuts).flatten());
        budget.spend(1 + pairs as u64 / 16)?;
        let mut set = ValueSet::with_room(1 + 4 * pairs + inherited.clone().count());
        inherited.for_each(|&value| _ = set.insert(value));
        let old = set.values().len();
        if let [kind] = self.hands.cards(hand) {
            set.insert(self.cards[usize::from(*kind)]);
        }
        let mut steps = Vec::new();
        let is_smaller_side = hand.size <= self.used / 2;
        for &(few, rest) in &cuts {
            rules.join(self.values(few), self.values(rest), |op, value| {
                set.insert(value);
                if is_smaller_side {
                    steps.push((op, value));
                }
            });
        }
        let mut values = set.values()[old..].to_vec();
        values.sort_unstable();
        let operands =
            if is_smaller_side { self.operands(&values, &steps) } else { Operands::default() };
        Ok(Listed { values, operands })
    }

    /// Adding a sum, or multiplying by a product, is two steps that another cut takes one at a
    /// time. That holds unless the rules could forbid the value in between.
    fn operands(&self, values: &[i64], steps: &[(Op, i64)]) -> Operands {
        let rules = self.window.rules;
        let can_regroup = rules.ops == Ops::BASIC
            && rules.highest == CEILING
            && (rules.lowest == 0 || self.may_leave_cards);
        let not_made_by = |ops: &[Op]| {
            let is_made = |value| ops.iter().any(|&op| steps.contains(&(op, value)));
            values.iter().copied().filter(|&value| !(can_regroup && is_made(value))).collect()
        };
        let can_divide = rules.ops.contains(Op::Divide);
        Operands {
            terms: not_made_by(&[Op::Add, Op::Subtract]),
            factors: not_made_by(&[Op::Multiply, Op::Divide]),
            dividends: if can_divide { not_made_by(&[Op::Divide]) } else { Vec::new() },
        }
    }

    fn add_last_card(
        &self,
        stretch: Range<usize>,
        reach: &Reach,
        budget: &mut Budget,
    ) -> Result<()> {
        let (window, size) = (&self.window, self.used - 1);
        let cap = Self::cap(window, self.cards.last().copied().unwrap_or(0));
        let words = (window.last - window.first) as usize / 64 + 1;
        let (mut bits, mut missing, mut own) = (Bits::default(), Vec::new(), vec![u64::MAX; words]);
        for index in stretch {
            let hand = Hand { size, index };
            let cuts = self.hands.cuts(hand);
            budget.spend(1 + self.pairs(&cuts) as u64 / 16)?;
            let cards = self.hands.cards(hand).iter().map(|&kind| self.cards[usize::from(kind)]);
            bits.reset(Whole::bound(cards.clone()).map_or(cap, |bound| bound.min(cap)));
            cards.filter(|_| size == 1).for_each(|card| bits.insert(card));
            for &(few, rest) in &cuts {
                window
                    .rules
                    .join(self.values(few), self.values(rest), |_, value| bits.insert(value));
            }
            if self.may_leave_cards {
                let firsts = (window.first..).step_by(64);
                own.iter_mut().zip(firsts).for_each(|(word, first)| *word = !bits.word(first));
                self.inherited(&cuts)
                    .flatten()
                    .for_each(|&value| window.cross_off(value, &mut own));
            }
            for card in self.hands.of_size(1) {
                if let Some(full) = self.hands.with(hand, self.hands.cards(card))
                    && reach.missing(full.index, &mut missing)
                {
                    missing.iter_mut().zip(&own).for_each(|(word, own)| *word &= own);
                    window.cross_off_steps(
                        &self.listed[1][card.index].operands,
                        &bits,
                        &mut missing,
                    );
                    reach.reach_all_but(full.index, &missing);
                }
            }
        }
        Ok(())
    }

    /// Makes each hand of `size` cards the larger side of every full hand that has it.
    fn pair(
        &self,
        size: usize,
        stretch: Range<usize>,
        reach: &Reach,
        budget: &mut Budget,
    ) -> Result<()> {
        let few = self.used - size;
        let largest = self.listed[few].iter().filter_map(|listed| listed.values.last()).max();
        let cap = Self::cap(&self.window, largest.copied().unwrap_or(0));
        let (mut bits, mut missing) = (Bits::default(), Vec::new());
        for index in stretch {
            let hand = Hand { size, index };
            budget.spend(self.hands.count(few) as u64)?;
            bits.holding(self.values(hand), cap, |bits| {
                for side in self.hands.of_size(few).take_while(|&side| side <= hand) {
                    if let Some(full) = self.hands.with(hand, self.hands.cards(side))
                        && reach.missing(full.index, &mut missing)
                    {
                        let operands = &self.listed[few][side.index].operands;
                        self.window.cross_off_steps(operands, bits, &mut missing);
                        reach.reach_all_but(full.index, &missing);
                    }
                }
            });
        }
        Ok(())
    }
}
