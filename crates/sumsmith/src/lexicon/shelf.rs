//! The words of one length, indexed by the symbol at each position.

use super::is_blocked;
use std::borrow::Cow;
use std::sync::OnceLock;

const SYMBOLS: usize = 36;

fn symbol_index(symbol: u8) -> usize {
    usize::from(if symbol >= b'A' { symbol - b'A' + 10 } else { symbol - b'0' })
}

/// The places of the set bits.
pub(crate) fn members(bits: &[u64]) -> impl Iterator<Item = usize> + '_ {
    bits.iter().enumerate().flat_map(|(block, &bits)| {
        let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |it| block * 64 + it.trailing_zeros() as usize)
    })
}

/// Words in ASCII capitals and digits, the best score first. Its bitsets are built on first use.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    length: usize,
    letters: Cow<'static, [u8]>,
    scores: Cow<'static, [u8]>,
    index: OnceLock<Vec<u64>>,
    allowed: OnceLock<Vec<u64>>,
}

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        self.letters == other.letters && self.scores == other.scores
    }
}

impl Eq for Shelf {}

impl Shelf {
    pub(super) fn new(
        length: usize,
        letters: Cow<'static, [u8]>,
        scores: Cow<'static, [u8]>,
    ) -> Self {
        Self { length, letters, scores, ..Self::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.scores.len()
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> &[u8] {
        &self.letters[index * self.length..][..self.length]
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.letters.chunks_exact(self.length.max(1))
    }

    #[inline]
    pub(crate) fn score(&self, index: usize) -> u8 {
        self.scores[index]
    }

    /// The words with this capital or digit at this position, as bits.
    #[inline]
    pub(crate) fn with(&self, position: usize, symbol: u8) -> &[u64] {
        let blocks = self.len().div_ceil(64);
        let start = |position, symbol| (position * SYMBOLS + symbol_index(symbol)) * blocks;
        let index = self.index.get_or_init(|| {
            let mut index = vec![0; self.length * SYMBOLS * blocks];
            for (at, word) in self.words().enumerate() {
                for (position, &symbol) in word.iter().enumerate() {
                    index[start(position, symbol) + at / 64] |= 1 << (at % 64);
                }
            }
            index
        });
        &index[start(position, symbol)..][..blocks]
    }

    /// The words that pass the block list, as bits.
    pub(crate) fn allowed(&self) -> &[u64] {
        self.allowed.get_or_init(|| {
            let mut allowed = vec![0; self.len().div_ceil(64)];
            for (at, _) in self.words().enumerate().filter(|(_, word)| !is_blocked(word)) {
                allowed[at / 64] |= 1 << (at % 64);
            }
            allowed
        })
    }

    /// The place of a word in capitals and digits.
    pub(crate) fn find(&self, word: &[u8]) -> Option<usize> {
        if word.len() != self.length || self.len() == 0 {
            return None;
        }
        let (first, middle) =
            (self.with(0, word[0]), self.with(word.len() / 2, word[word.len() / 2]));
        first.iter().zip(middle).enumerate().find_map(|(block, (first, middle))| {
            members(&[first & middle]).map(|bit| block * 64 + bit).find(|&it| self.word(it) == word)
        })
    }
}
