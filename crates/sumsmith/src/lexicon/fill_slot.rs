//! The words that one entry can still hold, as a sparse bitset over its shelf: the Compact-Table
//! algorithm.

use super::Shelf;

/// Letters, then digits.
pub(super) const SYMBOLS: usize = 36;

/// A capital or digit as a number below [`SYMBOLS`].
pub(super) fn index_of(symbol: u8) -> usize {
    usize::from(if symbol >= b'A' { symbol - b'A' } else { symbol - b'0' + 26 })
}

pub(super) fn symbol_of(index: usize) -> u8 {
    if index < 26 { b'A' + index as u8 } else { b'0' + index as u8 - 26 }
}

/// The places of the set bits.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// A cell of a slot that another slot shares.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub position: usize,
    pub cell: usize,
    pub other: usize,
    pub other_position: usize,
}

/// An entry with a cell to fill.
pub(super) struct Slot<'a> {
    pub entry: usize,
    pub shelf: &'a Shelf,
    pub crossings: Vec<Crossing>,
    pub count: u32,
    /// The shelf's bitset for each position and symbol.
    pub with: Vec<&'a [u64]>,
    pub bits: Vec<u64>,
    /// The blocks of `bits`, of which the first `live` are not zero.
    pub order: Vec<u32>,
    pub live: usize,
    /// For each position, the symbols that `bits` has been narrowed to.
    pub seen: Vec<u64>,
    /// For each position and symbol, the block that last had such a word.
    pub support: Vec<u32>,
    pub is_queued: bool,
}

impl Slot<'_> {
    /// Its blocks that hold a word, each with its number.
    pub fn blocks(&self) -> impl Iterator<Item = (usize, u64)> {
        self.order[..self.live].iter().map(|&block| (block as usize, self.bits[block as usize]))
    }

    /// Its words, as places on the shelf.
    pub fn words(&self) -> impl Iterator<Item = usize> {
        self.blocks().flat_map(|(block, bits)| ones(bits).map(move |bit| block * 64 + bit))
    }

    /// How many of its words have each of these symbols at a position.
    pub fn tally(&self, position: usize, symbols: u64) -> [u32; SYMBOLS] {
        let mut tally = [0; SYMBOLS];
        if (self.count as usize) < self.live * symbols.count_ones() as usize {
            self.words().for_each(|word| tally[index_of(self.shelf.word(word)[position])] += 1);
            return tally;
        }
        for symbol in ones(symbols) {
            let with = self.with[position * SYMBOLS + symbol];
            tally[symbol] = self.blocks().map(|(at, bits)| (bits & with[at]).count_ones()).sum();
        }
        tally
    }

    /// Those of `symbols` that one of its words has at a position.
    pub fn supported(&mut self, position: usize, symbols: u64) -> u64 {
        let mut kept = symbols;
        for symbol in ones(symbols) {
            let at = position * SYMBOLS + symbol;
            let with = self.with[at];
            let has = |block: &u32| self.bits[*block as usize] & with[*block as usize] != 0;
            if !has(&self.support[at]) {
                match self.order[..self.live].iter().copied().find(has) {
                    Some(block) => self.support[at] = block,
                    None => kept ^= 1 << symbol,
                }
            }
        }
        kept
    }
}
