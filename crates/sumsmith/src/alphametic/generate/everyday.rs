//! Short sums of everyday words, for the grades that a topic's few words seldom give.
//!
//! Nearly every sum of random words has no solution. So the addends get digits first, and the total
//! is looked up among the words that spell their sum.

use crate::lexicon::{Shelf, WordList, members};
use std::sync::Arc;
use sumsmith_core::Rng;

/// The least score of a word that a child knows.
const FAMILIAR: u8 = 70;
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=5;

pub(super) struct Everyday {
    list: Arc<WordList>,
    /// For each length, how many of its shelf's first words are familiar.
    counts: [usize; 8],
}

impl Everyday {
    /// Where the standard list is built in.
    pub(super) fn new() -> Option<Self> {
        let list = WordList::built_in().ok()?;
        let familiar =
            |shelf: &Shelf| (0..shelf.len()).take_while(|&it| shelf.score(it) >= FAMILIAR).count();
        Some(Self { counts: std::array::from_fn(|length| familiar(list.shelf(length))), list })
    }

    fn word(&self, length: usize, rng: &mut Rng) -> Option<&[u8]> {
        let (shelf, index) = (self.list.shelf(length), rng.index(self.counts[length].max(1)));
        (index < self.counts[length] && shelf.allowed()[index / 64] >> (index % 64) & 1 == 1)
            .then(|| shelf.word(index))
    }

    /// Some words with few different letters, of which the first is the longest.
    pub(super) fn addends(&self, count: usize, rng: &mut Rng) -> Option<Vec<&[u8]>> {
        let letters = |word: &[u8]| word.iter().fold(0u32, |all, it| all | 1 << (it - b'A'));
        let longest = (LENGTHS.start() + 1 + rng.index(3)).min(*LENGTHS.end());
        let mut words = vec![self.word(longest, rng)?];
        while words.len() < count {
            let (length, used) = (
                longest - rng.index(longest - 1),
                words.iter().fold(0, |all, it| all | letters(it)),
            );
            let choices =
                (0..12).filter_map(|_| self.word(length, rng)).filter(|it| !words.contains(it));
            let word = choices.min_by_key(|it| (used | letters(it)).count_ones())?;
            words.push(word);
        }
        Some(words)
    }

    /// A word that the addends make, with random digits for their letters.
    pub(super) fn total(&self, addends: &[&[u8]], rng: &mut Rng) -> Option<&[u8]> {
        let (mut letter_of, mut digit_of) = ([0u8; 10], [None; 26]);
        let mut sum = 0;
        for word in addends {
            let mut value = 0;
            for (at, &letter) in word.iter().enumerate() {
                let slot = &mut digit_of[usize::from(letter - b'A')];
                if slot.is_none() {
                    // A sum that starts with 9 carries into a new column, which is the usual way in.
                    let first =
                        if sum == 0 && at == 0 && rng.chance(1, 2) { 9 } else { rng.index(10) };
                    let digit =
                        (first..first + 10).map(|it| it % 10).find(|&it| letter_of[it] == 0)?;
                    (*slot, letter_of[digit]) = (Some(digit), letter);
                }
                value = value * 10 + slot.filter(|&digit| digit > 0 || at > 0)?;
            }
            sum += value;
        }
        let length = sum.ilog10() as usize + 1;
        let digit = |at: usize| sum / 10usize.pow((length - 1 - at) as u32) % 10;
        let (shelf, count) = (self.list.shelf(length), self.counts[length]);
        let mut fits = shelf.allowed()[..count.div_ceil(64)].to_vec();
        for at in (0..length).filter(|&at| letter_of[digit(at)] != 0) {
            fits.iter_mut()
                .zip(shelf.with(at, letter_of[digit(at)]))
                .for_each(|(own, its)| *own &= its);
        }
        let spells = |word: &&[u8]| {
            let is_new = |at: usize| {
                letter_of[digit(at)] != 0 || digit_of[usize::from(word[at] - b'A')].is_none()
            };
            let agree = |a: usize, b: usize| (word[a] == word[b]) == (digit(a) == digit(b));
            (0..length).all(|at| is_new(at) && (0..at).all(|other| agree(at, other)))
                && !addends.contains(word)
        };
        let found = Vec::from_iter(
            members(&fits)
                .filter(|&it| it < count)
                .take(40)
                .map(|it| shelf.word(it))
                .filter(spells),
        );
        found.get(rng.index(found.len().max(1))).copied()
    }
}
