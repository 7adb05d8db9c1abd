//! The counts of a census.

use super::Plan;
use super::hands::Hand;
use super::reach::{Reach, ones};
use crate::cards::Number;
use std::collections::BTreeMap;

/// Some games, and how many can be solved. A game is a hand and a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The different games: equal cards are not told apart, and order plays no part.
    pub games: u64,
    /// Those that can be solved.
    pub solvable: u64,
    /// The equally likely deals, in which equal cards are told apart.
    pub deals: u128,
    /// Those that can be solved.
    pub solvable_deals: u128,
}

impl Tally {
    /// The share of different games that can be solved, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.solvable as f64 / self.games.max(1) as f64
    }

    /// The chance that a game as dealt can be solved.
    pub fn share_as_dealt(&self) -> f64 {
        self.solvable_deals as f64 / self.deals.max(1) as f64
    }

    /// `games` solvable games, each dealt in `ways` ways.
    fn of(games: u64, ways: u128) -> Self {
        let deals = u128::from(games) * ways;
        Self { games, solvable: games, deals, solvable_deals: deals }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.solvable += other.solvable;
        self.deals += other.deals;
        self.solvable_deals += other.solvable_deals;
    }

    /// Finds one of its games impossible.
    fn miss(&mut self, ways: u128) {
        self.solvable -= 1;
        self.solvable_deals -= ways;
    }
}

/// Some hands, with all their targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The different hands.
    pub hands: u64,
    /// Those that reach every target.
    pub perfect_hands: u64,
    /// Their games.
    pub tally: Tally,
}

/// What a [`census`](super::census) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Every hand.
    pub all: Group,
    /// The hands by their number of large cards, which are those above 10.
    pub by_large: BTreeMap<usize, Group>,
    /// The games of each target, in ascending order.
    pub by_target: Vec<(Number, Tally)>,
    /// A limit on exact arithmetic that left some games undecided. They count as not solved, so
    /// every count of solvable games is then a lower bound.
    pub bound: Option<String>,
}

impl Plan<'_> {
    pub(super) fn tally(&self, reach: &Reach, bound: Option<String>) -> Census {
        let mut census = Census { bound, ..Census::default() };
        let hands = self.hands.of_size(self.survey.cards).filter(|&hand| self.is_covered(hand));
        let hands: Vec<_> = hands.map(|hand| (hand, self.ways(hand))).collect();
        // Every game starts as solvable, since far fewer are not.
        let is_drawn = self.survey.targets.is_none();
        let mut start = Tally::default();
        hands.iter().filter(|_| !is_drawn).for_each(|&(_, ways)| start.add(Tally::of(1, ways)));
        let mut by_target = vec![start; self.targets.len()];
        let mut missing = Vec::new();
        for (hand, ways) in hands {
            let held = self.hands.cards(hand);
            let copies_left = |target: usize| match is_drawn {
                true => {
                    let held = held.iter().filter(|&&kind| usize::from(kind) == target).count();
                    u128::from(self.deck[target].1) - held as u128
                }
                false => 1,
            };
            let mut tally = Tally::of(if is_drawn { 0 } else { by_target.len() as u64 }, ways);
            for target in
                (0..if is_drawn { by_target.len() } else { 0 }).filter(|&t| copies_left(t) > 0)
            {
                let game = Tally::of(1, ways * copies_left(target));
                tally.add(game);
                by_target[target].add(game);
            }
            reach.missing(hand.index, &mut missing);
            for (index, &word) in missing.iter().enumerate() {
                for target in
                    ones(word).map(|place| 64 * index + place).filter(|&t| copies_left(t) > 0)
                {
                    tally.miss(ways * copies_left(target));
                    by_target[target].miss(ways * copies_left(target));
                }
            }
            for group in
                [&mut census.all, census.by_large.entry(self.large_cards(hand)).or_default()]
            {
                group.hands += 1;
                group.perfect_hands += u64::from(tally.solvable == tally.games);
                group.tally.add(tally);
            }
        }
        let by_target = self.targets.iter().cloned().zip(by_target);
        census.by_target = by_target.filter(|(_, tally)| tally.games > 0).collect();
        census
    }

    /// In how many ways the deck deals this hand.
    fn ways(&self, hand: Hand) -> u128 {
        let choose = |from: u8, count: usize| {
            (0..count as u128)
                .fold(1, |ways, taken| ways * (u128::from(from) - taken) / (taken + 1))
        };
        let runs = self.hands.cards(hand).chunk_by(|a, b| a == b);
        runs.map(|run| choose(self.deck[usize::from(run[0])].1, run.len())).product()
    }
}
