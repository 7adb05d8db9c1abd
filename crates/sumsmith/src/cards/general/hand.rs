//! The sets of cards in a hand, with equal cards not told apart.

use crate::cards::{Number, Puzzle, Use};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Some of a hand's cards, a bit for each. Of equal cards it holds the first ones.
pub(in crate::cards) type Set = usize;

/// The ways to part a set in two.
type Splits = Rc<[(Set, Set)]>;

pub(in crate::cards) struct Hand {
    /// The cards, greatest first.
    cards: Vec<Number>,
    /// For any choice of cards, the set of the same values.
    sets: Vec<Set>,
    splits: Vec<Option<Splits>>,
    uses: Use,
}

pub(in crate::cards) fn size(set: Set) -> usize {
    set.count_ones() as usize
}

impl Hand {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut cards = puzzle.cards().to_vec();
        cards.sort_by(|a, b| b.cmp(a));
        let mut sets: Vec<Set> = (0..1 << cards.len()).collect();
        for choice in 0..sets.len() {
            let can_move = |&at: &usize| choice >> (at - 1) & 3 == 2 && cards[at - 1] == cards[at];
            if let Some(at) = (1..cards.len()).find(can_move) {
                sets[choice] = sets[choice ^ 3 << (at - 1)];
            }
        }
        Self { cards, splits: vec![None; sets.len()], sets, uses: puzzle.rules().uses }
    }

    /// One more than the greatest set.
    pub fn set_limit(&self) -> usize {
        self.sets.len()
    }

    /// The card in a set of one.
    pub fn card(&self, set: Set) -> &Number {
        &self.cards[set.trailing_zeros() as usize]
    }

    /// How many cards a solution may use.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        match self.uses {
            Use::Any => 1..=self.cards.len(),
            Use::All => self.cards.len()..=self.cards.len(),
            Use::Exactly(count) => count.into()..=count.into(),
        }
    }

    pub fn sets_of(&self, count: usize) -> Vec<Set> {
        (1..self.sets.len()).filter(|&set| self.sets[set] == set && size(set) == count).collect()
    }

    /// In how many ways the values of `part` can be picked from the cards of `set`.
    pub fn picks(&self, set: Set, part: Set) -> u128 {
        (1..=set).filter(|&choice| choice & !set == 0 && self.sets[choice] == part).count() as u128
    }

    /// The sets that a solution may use, smallest first.
    pub fn playable(&self) -> Vec<Set> {
        self.sizes().flat_map(|count| self.sets_of(count)).collect()
    }

    /// Each way to cut a set in two, the part with more cards first. Even cuts come first.
    pub fn splits(&mut self, set: Set) -> Splits {
        let sets = &self.sets;
        let list = || {
            let parts = (1..set).filter(|&part| part & !set == 0 && sets[part] == part);
            let mut splits: Vec<_> = parts.map(|part| (part, sets[set ^ part])).collect();
            splits.retain(|&(large, small)| (size(large), small) >= (size(small), large));
            splits.sort_by_key(|&(large, _)| size(large));
            splits.into()
        };
        Rc::clone(self.splits[set].get_or_insert_with(list))
    }
}
