//! Every different hand of a deck, numbered, with the hands that one more card makes.

use sumsmith_core::words::grouped;
use sumsmith_core::{Error, Result};

/// The most hands of all sizes together, and the most links between them.
const MAX_HANDS: usize = 3_000_000;
const MAX_LINKS: usize = 30_000_000;
const NO_HAND: u32 = u32::MAX;

/// A value of the deck, by its place in ascending order.
pub(super) type Kind = u16;

/// A hand: its size, and its number among those of that size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hand {
    pub size: usize,
    pub index: usize,
}

impl Hand {
    pub const EMPTY: Self = Self { size: 0, index: 0 };
}

pub(super) struct Hands {
    kinds: usize,
    /// For each size, its hands' cards end to end, ascending.
    cards: Vec<Vec<Kind>>,
    /// For each size, hand and kind, the hand with that card too.
    links: Vec<Vec<u32>>,
}

impl Hands {
    /// The hands of up to `most` cards, from a deck with these `copies` of each kind.
    pub fn new(copies: &[u8], most: usize) -> Result<Self> {
        refuse_too_many(copies, most)?;
        let kinds = copies.len();
        let mut hands = Self { kinds, cards: vec![Vec::new()], links: Vec::new() };
        for size in 0..most {
            let (mut cards, mut links) = (Vec::new(), vec![NO_HAND; hands.count(size) * kinds]);
            for hand in hands.of_size(size) {
                let held = hands.cards(hand);
                let shorter = held.split_last().map(|(&last, rest)| (last, hands.find(rest)));
                for kind in 0..kinds as Kind {
                    let times = held.iter().filter(|&&card| card == kind).count();
                    if times == usize::from(copies[usize::from(kind)]) {
                        continue;
                    }
                    links[hand.index * kinds + usize::from(kind)] = match shorter {
                        // The same cards in ascending order came earlier.
                        Some((last, rest)) if kind < last => {
                            let earlier = hands.with(rest, &[kind]).expect("a copy is left");
                            links[earlier.index * kinds + usize::from(last)]
                        }
                        _ => {
                            cards.extend(held.iter().chain([&kind]));
                            (cards.len() / (size + 1) - 1) as u32
                        }
                    };
                }
            }
            hands.cards.push(cards);
            hands.links.push(links);
        }
        Ok(hands)
    }

    pub fn count(&self, size: usize) -> usize {
        self.cards[size].len().checked_div(size).unwrap_or(1)
    }

    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Hand> + use<> {
        (0..self.count(size)).map(move |index| Hand { size, index })
    }

    #[inline]
    pub fn cards(&self, Hand { size, index }: Hand) -> &[Kind] {
        &self.cards[size][index * size..][..size]
    }

    /// `hand` with more cards, if the deck has them.
    #[inline]
    pub fn with(&self, hand: Hand, cards: &[Kind]) -> Option<Hand> {
        cards.iter().try_fold(hand, |Hand { size, index }, &kind| {
            let link = self.links[size][index * self.kinds + usize::from(kind)];
            (link != NO_HAND).then_some(Hand { size: size + 1, index: link as usize })
        })
    }

    fn find(&self, cards: &[Kind]) -> Hand {
        self.with(Hand::EMPTY, cards).expect("part of a hand is a hand")
    }

    /// The part of `hand` for each mask of its cards.
    pub fn parts(&self, hand: Hand) -> Vec<Hand> {
        let mut parts = Vec::with_capacity(1 << hand.size);
        parts.push(Hand::EMPTY);
        for &card in self.cards(hand) {
            for index in 0..parts.len() {
                parts.push(self.with(parts[index], &[card]).expect("part of a hand is a hand"));
            }
        }
        parts
    }

    /// Each different way to cut `hand` in two, the smaller side first.
    pub fn cuts(&self, hand: Hand) -> Vec<(Hand, Hand)> {
        let parts = self.parts(hand);
        let both = parts.iter().copied().zip(parts.iter().copied().rev()).skip(1);
        let mut cuts: Vec<_> = both.filter(|(few, rest)| few <= rest).collect();
        cuts.sort_unstable();
        cuts.dedup();
        cuts
    }
}

/// Counts the hands before any is made.
fn refuse_too_many(copies: &[u8], most: usize) -> Result<()> {
    let mut counts = vec![0usize; most + 1];
    counts[0] = 1;
    for &copies in copies {
        for size in (1..=most).rev() {
            let fewer = &counts[size.saturating_sub(copies.into())..=size];
            counts[size] = fewer.iter().sum::<usize>().min(MAX_HANDS + 1);
        }
    }
    let linked: usize = counts[..most].iter().sum();
    if linked + counts[most] > MAX_HANDS || linked.saturating_mul(copies.len()) > MAX_LINKS {
        return Err(Error::bad_input(format!(
            "this deck has too many different hands for a census, which holds {} at most: \
             take fewer cards or a smaller deck",
            grouped(MAX_HANDS)
        )));
    }
    Ok(())
}
