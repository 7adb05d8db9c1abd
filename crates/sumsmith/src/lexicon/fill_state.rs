//! The words that each entry can still hold, kept arc consistent, with a trail to take choices back.

use super::fill_slot::{Crossing, SYMBOLS, Slot, index_of, ones, symbol_of};
use super::{Shelf, WordList};
use sumsmith_core::grid::{Grid, Marks};

/// With no more words than this, reading them is quicker than asking after each symbol.
const FEW_WORDS: u32 = 24;

enum Undo {
    Block { slot: u32, block: u32, bits: u64 },
    Size { slot: u32, live: u32, count: u32 },
    Seen { slot: u32, position: u32, symbols: u64 },
    Cell { cell: u32, symbols: u64 },
}

/// The slot that was left with no word.
pub(super) struct Emptied(pub usize);

/// A grid part of the way to being filled.
pub(super) struct State<'a> {
    pub slots: Vec<Slot<'a>>,
    /// The symbols that each shared cell can still hold.
    pub cells: Vec<u64>,
    /// How often each cell has led to a dead end.
    pub weights: Vec<u64>,
    /// Blocks read since the caller last took this.
    pub work: u64,
    /// Whether a word also bars its forms from the other slots.
    pub bars_forms: bool,
    queue: Vec<usize>,
    trail: Vec<Undo>,
}

impl<'a> State<'a> {
    /// Each unfinished entry with the words that match its givens, which must be capitals or digits.
    pub fn new(grid: &Grid, givens: &Marks, words: &'a WordList, least_score: u8) -> Self {
        let given = |cell: usize| givens[cell].map(|symbol| symbol as u8);
        let mut slots: Vec<Slot<'a>> = Vec::new();
        let mut finished: Vec<Vec<u8>> = Vec::new();
        let mut first_in = vec![None; givens.len()];
        for (entry, cells) in grid.entries().iter().map(|it| &it.cells).enumerate() {
            if let Some(word) = cells.iter().map(|&cell| given(cell)).collect() {
                finished.push(word);
                continue;
            }
            let shelf = words.shelf(cells.len());
            let with = (0..cells.len() * SYMBOLS)
                .map(|at| shelf.with(at / SYMBOLS, symbol_of(at % SYMBOLS)));
            let mut slot = Slot {
                entry,
                shelf,
                crossings: Vec::new(),
                count: 0,
                with: if shelf.len() == 0 { Vec::new() } else { with.collect() },
                bits: scoring(shelf, least_score),
                order: Vec::new(),
                live: 0,
                seen: vec![(1 << SYMBOLS) - 1; cells.len()],
                support: vec![0; cells.len() * SYMBOLS],
                is_queued: true,
            };
            for (position, &cell) in cells.iter().enumerate().filter(|_| shelf.len() > 0) {
                if let Some(symbol) = given(cell) {
                    let with = shelf.with(position, symbol);
                    slot.bits.iter_mut().zip(with).for_each(|(bits, with)| *bits &= with);
                } else if let Some((other, at)) = first_in[cell].replace((slots.len(), position)) {
                    slot.crossings.push(Crossing { position, cell, other, other_position: at });
                    let (this, other_position) = (slots.len(), position);
                    let crossing = Crossing { position: at, cell, other: this, other_position };
                    slots[other].crossings.push(crossing);
                }
            }
            slots.push(slot);
        }
        for slot in &mut slots {
            let same_length = finished.iter().filter(|word| word.len() == slot.seen.len());
            for word in same_length.filter_map(|word| slot.shelf.find(word)) {
                slot.bits[word / 64] &= !(1 << (word % 64));
            }
            slot.order = (0..slot.bits.len() as u32).collect();
            slot.order.retain(|&block| slot.bits[block as usize] != 0);
            slot.live = slot.order.len();
            slot.count = slot.bits.iter().map(|bits| bits.count_ones()).sum();
        }
        Self {
            queue: (0..slots.len()).collect(),
            slots,
            cells: vec![(1 << SYMBOLS) - 1; givens.len()],
            weights: vec![1; givens.len()],
            work: 0,
            bars_forms: false,
            trail: Vec::new(),
        }
    }

    /// A point to come back to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Takes back all that was done since a mark.
    pub fn undo(&mut self, mark: usize) {
        self.queue.drain(..).for_each(|slot| self.slots[slot].is_queued = false);
        for undo in self.trail.drain(mark..).rev() {
            match undo {
                Undo::Block { slot, block, bits } => {
                    self.slots[slot as usize].bits[block as usize] = bits;
                }
                Undo::Size { slot, live, count } => {
                    let slot = &mut self.slots[slot as usize];
                    (slot.live, slot.count) = (live as usize, count);
                }
                Undo::Seen { slot, position, symbols } => {
                    self.slots[slot as usize].seen[position as usize] = symbols;
                }
                Undo::Cell { cell, symbols } => self.cells[cell as usize] = symbols,
            }
        }
    }

    /// Leaves a slot only this word, or all but it.
    pub fn decide(&mut self, slot: usize, word: usize, is_in: bool) {
        let only = |block| u64::from(block == word / 64) << (word % 64);
        self.narrow(slot, |block| if is_in { only(block) } else { !only(block) });
        self.enqueue(slot);
    }

    fn enqueue(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.slots[slot].is_queued, true) {
            self.queue.push(slot);
        }
    }

    /// Keeps the words of each block that `kept` gives.
    fn narrow(&mut self, index: usize, kept: impl Fn(usize) -> u64) {
        let (slot, id) = (&mut self.slots[index], index as u32);
        self.trail.push(Undo::Size { slot: id, live: slot.live as u32, count: slot.count });
        self.work += slot.live as u64 + 4;
        for at in (0..slot.live).rev() {
            let block = slot.order[at];
            let bits = slot.bits[block as usize];
            let lost = bits & !kept(block as usize);
            if lost != 0 {
                self.trail.push(Undo::Block { slot: id, block, bits });
                slot.bits[block as usize] = bits ^ lost;
                slot.count -= lost.count_ones();
                if lost == bits {
                    slot.live -= 1;
                    slot.order.swap(at, slot.live);
                }
            }
        }
    }

    /// Narrows slots and cells until each word agrees with some word of every crossing slot.
    pub fn propagate(&mut self) -> Result<(), Emptied> {
        // The smallest slot is the cheapest to revise and the likeliest to fail.
        while let Some(at) =
            (0..self.queue.len()).min_by_key(|&at| self.slots[self.queue[at]].count)
        {
            let slot = self.queue.swap_remove(at);
            self.slots[slot].is_queued = false;
            self.heed_cells(slot)?;
            self.narrow_cells(slot);
            if self.slots[slot].count == 1 {
                self.forbid_repeats(slot);
            }
        }
        Ok(())
    }

    fn heed_cells(&mut self, index: usize) -> Result<(), Emptied> {
        for at in 0..self.slots[index].crossings.len() {
            let slot = &mut self.slots[index];
            let Crossing { position, cell, .. } = slot.crossings[at];
            let (before, now) = (slot.seen[position], self.cells[cell]);
            if before == now || slot.count == 0 {
                continue;
            }
            self.see(index, position, now);
            let keeps = now.count_ones() <= (before ^ now).count_ones();
            let (mut sets, mut count) = ([&[][..]; SYMBOLS], 0);
            for symbol in ones(if keeps { now } else { before ^ now }) {
                sets[count] = self.slots[index].with[position * SYMBOLS + symbol];
                count += 1;
            }
            let flip = if keeps { 0 } else { u64::MAX };
            self.narrow(index, |block| {
                sets[..count].iter().fold(0, |all, it| all | it[block]) ^ flip
            });
            self.weights[cell] += u64::from(self.slots[index].count == 0);
        }
        if self.slots[index].count == 0 { Err(Emptied(index)) } else { Ok(()) }
    }

    fn see(&mut self, slot: usize, position: usize, now: u64) {
        let symbols = std::mem::replace(&mut self.slots[slot].seen[position], now);
        self.trail.push(Undo::Seen { slot: slot as u32, position: position as u32, symbols });
    }

    fn narrow_cells(&mut self, index: usize) {
        let slot = &self.slots[index];
        let (mut few, mut count) = ([&[][..]; FEW_WORDS as usize], 0);
        for word in slot.words().take(if slot.count <= FEW_WORDS { few.len() } else { 0 }) {
            few[count] = slot.shelf.word(word);
            count += 1;
        }
        for at in 0..slot.crossings.len() {
            let Crossing { position, cell, other, .. } = self.slots[index].crossings[at];
            let symbols = self.cells[cell];
            if symbols.is_power_of_two() {
                continue;
            }
            self.work += 16;
            let kept = match count {
                0 => self.slots[index].supported(position, symbols),
                _ => few[..count].iter().fold(0, |all, word| all | 1 << index_of(word[position])),
            };
            if kept != symbols {
                self.trail.push(Undo::Cell { cell: cell as u32, symbols });
                self.cells[cell] = kept;
                self.see(index, position, kept);
                self.enqueue(other);
            }
        }
    }

    fn forbid_repeats(&mut self, index: usize) {
        let (shelf, length) = (self.slots[index].shelf, self.slots[index].seen.len());
        let word = self.slots[index].words().next().expect("it has one word");
        self.forbid(length, word, index);
        for form in self.bars_forms.then(|| forms(shelf.word(word))).into_iter().flatten() {
            let slot = self.slots.iter().find(|slot| slot.seen.len() == form.len());
            if let Some(word) = slot.and_then(|slot| slot.shelf.find(&form)) {
                self.forbid(form.len(), word, index);
            }
        }
    }

    fn forbid(&mut self, length: usize, word: usize, but_in: usize) {
        for other in (0..self.slots.len()).filter(|&other| other != but_in) {
            let slot = &self.slots[other];
            if slot.seen.len() == length && slot.bits[word / 64] >> (word % 64) & 1 == 1 {
                self.decide(other, word, false);
            }
        }
    }
}

/// A word with a regular ending added, taken off or exchanged. Most of these are no words.
fn forms(word: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    const ENDINGS: [&[u8]; 6] = [b"", b"S", b"ES", b"D", b"ED", b"ING"];
    let stems = ENDINGS.into_iter().filter_map(|ending| word.strip_suffix(ending));
    let stems = stems.filter(|stem| stem.len() > 2);
    stems.flat_map(|stem| ENDINGS.map(|ending| [stem, ending].concat()))
}

/// The words of a shelf that are not blocked and score at least this.
fn scoring(shelf: &Shelf, least_score: u8) -> Vec<u64> {
    let (mut good, mut end) = (0, shelf.len());
    while good < end {
        let middle = good.midpoint(end);
        if shelf.score(middle) >= least_score { good = middle + 1 } else { end = middle }
    }
    let first = |count: usize| if count >= 64 { u64::MAX } else { (1 << count) - 1 };
    let blocks = shelf.allowed().iter().enumerate();
    blocks.map(|(block, bits)| bits & first(good.saturating_sub(block * 64))).collect()
}
