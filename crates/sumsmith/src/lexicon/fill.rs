//! Fills a grid with words: arc consistency, the most troublesome entry first, and restarts.

use super::WordList;
use super::fill_slot::{SYMBOLS, Slot, index_of, ones};
use super::fill_state::{Emptied, State};
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, ErrorKind, Result, Rng};

/// Dead ends before the first restart. Each run allows an eighth more than the last.
const FIRST_PATIENCE: u64 = 60;
/// About how many of an entry's words are weighed for one choice.
const SAMPLE: u32 = 512;
/// A word's merit is in sixteenths of a doubling of the words that can cross it.
const DOUBLING: u32 = 16;
/// The merit of one step of luck. More varies the words little more, and slows the search.
const LUCK: u32 = 20;
/// The merit of being among the quarter of the words that one fill favours.
const FAVOUR: u32 = 6 * DOUBLING;

/// What a fill should be like.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wish {
    /// No word scores less than this.
    pub least_score: u8,
    /// Prefer words that bring letters which the grid lacks so far.
    pub every_letter: bool,
    /// No word beside a form of it, as END beside ENDS.
    pub no_forms: bool,
    /// Leave much to chance, so that the puzzles of a batch do not share their words.
    pub is_varied: bool,
    /// Give up, with [`ErrorKind::GaveUp`], after so many dead ends.
    pub most_dead_ends: Option<u64>,
}

/// The grid with every entry a word, none twice and none blocked. An entry that the givens finish
/// is the setter's own, and need not be in the list.
pub(crate) fn fill(
    grid: &Grid,
    givens: &Marks,
    words: &WordList,
    wish: &Wish,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Marks> {
    let mut state = consistent(grid, givens, words, wish)?;
    let given = givens.iter().flatten().fold(0, |all, &it| all | 1 << index_of(it as u8));
    let favourites = wish.is_varied.then(|| rng.bits());
    let (mut patience, mut restart_at) = (FIRST_PATIENCE, FIRST_PATIENCE);
    let (mut choices, mut dead_ends, mut troubled) = (Vec::new(), 0, None);
    while let Some(slot) = troubled.filter(|&it| is_open(&state, it)).or_else(|| next_slot(&state))
    {
        let lacking = if wish.every_letter { !(given | letters_placed(&state)) } else { 0 };
        let word = best_word(&mut state, slot, lacking, favourites, rng);
        choices.push((state.mark(), slot, word));
        state.decide(slot, word, true);
        troubled = None;
        while state.propagate().is_err() {
            let Some((mark, slot, word)) = choices.pop() else {
                return Err(no_fill(grid, givens, &state));
            };
            state.undo(mark);
            state.decide(slot, word, false);
            troubled = troubled.or(Some(slot));
            dead_ends += 1;
        }
        budget.spend(1 + std::mem::take(&mut state.work) / 64)?;
        budget.tally(1);
        if wish.most_dead_ends.is_some_and(|most| dead_ends > most) {
            return Err(Error::new(ErrorKind::GaveUp, "found no words to fill the grid"));
        }
        if dead_ends >= restart_at {
            choices.drain(..).take(1).for_each(|(mark, ..)| state.undo(mark));
            state.weights.iter_mut().for_each(|weight| *weight -= *weight / 4);
            patience += patience / 8;
            (restart_at, troubled) = (dead_ends + patience, None);
        }
    }
    let mut marks = givens.clone();
    for slot in &state.slots {
        let word = slot.shelf.word(slot.words().next().expect("each slot has one word"));
        for (&cell, &symbol) in grid.entries()[slot.entry].cells.iter().zip(word) {
            marks[cell] = Some(symbol.into());
        }
    }
    Ok(marks)
}

/// The start of a search, or the entry that no word can fill.
pub(super) fn consistent<'a>(
    grid: &Grid,
    givens: &Marks,
    words: &'a WordList,
    wish: &Wish,
) -> Result<State<'a>> {
    if let Some(odd) = givens.iter().flatten().find(|it| !matches!(it, 'A'..='Z' | '0'..='9')) {
        let odd = quoted(&odd.to_string());
        return Err(Error::bad_input(format!("words are made of A to Z and digits, not {odd}")));
    }
    let mut finished = std::collections::BTreeMap::new();
    for entry in grid.entries() {
        let word: Option<String> = entry.cells.iter().map(|&cell| givens[cell]).collect();
        if let Some((first, word)) =
            word.and_then(|word| Some((finished.insert(word.clone(), entry.name)?, word)))
        {
            return Err(impossible(format!("{first} and {} are both {word}", entry.name)));
        }
    }
    let mut state = State::new(grid, givens, words, wish.least_score);
    state.bars_forms = wish.no_forms;
    if let Some(slot) = state.slots.iter().find(|slot| slot.count == 0) {
        let entry = described(grid, givens, slot.entry);
        return Err(impossible(format!("no word in the list fits {entry}")));
    }
    if let Err(Emptied(slot)) = state.propagate() {
        let entry = described(grid, givens, state.slots[slot].entry);
        return Err(impossible(format!("no word for {entry} leaves words for the other entries")));
    }
    Ok(state)
}

fn impossible(cause: String) -> Error {
    Error::new(ErrorKind::Impossible, format!("the grid cannot be filled: {cause}"))
}

/// An entry's name and pattern: `1 Across (S..P)`.
fn described(grid: &Grid, givens: &Marks, entry: usize) -> String {
    let entry = &grid.entries()[entry];
    let pattern: String = entry.cells.iter().map(|&cell| givens[cell].unwrap_or('.')).collect();
    format!("{} ({pattern})", entry.name)
}

fn no_fill(grid: &Grid, givens: &Marks, state: &State<'_>) -> Error {
    let blame = |slot: &&Slot<'_>| -> u64 {
        slot.crossings.iter().map(|it| state.weights[it.cell] - 1).sum()
    };
    let worst = state.slots.iter().rev().max_by_key(blame).expect("a search has a slot");
    let entry = described(grid, givens, worst.entry);
    impossible(format!("every choice of words fails, most often at {entry}"))
}

fn is_open(state: &State<'_>, slot: usize) -> bool {
    state.slots[slot].count > 1
}

/// The open slot with the fewest words for the trouble that its open crossings have given.
fn next_slot(state: &State<'_>) -> Option<usize> {
    let mut best: Option<(usize, u64, u64)> = None;
    for (index, slot) in state.slots.iter().enumerate().filter(|(_, slot)| slot.count > 1) {
        let open = slot.crossings.iter().filter(|it| !state.cells[it.cell].is_power_of_two());
        let (count, weight) = (u64::from(slot.count), open.map(|it| state.weights[it.cell]).sum());
        if best.is_none_or(|(_, least, its_weight)| count * its_weight < least * weight) {
            best = Some((index, count, weight));
        }
    }
    best.map(|(index, ..)| index)
}

fn letters_placed(state: &State<'_>) -> u64 {
    let placed = state.slots.iter().filter(|slot| slot.count == 1);
    let symbols = placed.flat_map(|slot| slot.words().flat_map(|word| slot.shelf.word(word)));
    symbols.fold(0, |all, &symbol| all | 1 << index_of(symbol))
}

/// A logarithm in sixteenths of a doubling, straight between the powers of two.
fn log(count: u32) -> u32 {
    let whole = count.max(1).ilog2();
    whole * DOUBLING + ((u64::from(count) << 4 >> whole) & 15) as u32
}

/// A word that scores well and leaves many words for the slots that cross it.
fn best_word(
    state: &mut State<'_>,
    index: usize,
    lacking: u64,
    favourites: Option<u64>,
    rng: &mut Rng,
) -> usize {
    let slot = &state.slots[index];
    let mut room: Vec<(usize, [u32; SYMBOLS])> = Vec::with_capacity(slot.crossings.len());
    for crossing in slot.crossings.iter().filter(|it| !state.cells[it.cell].is_power_of_two()) {
        let (other, symbols) = (&state.slots[crossing.other], state.cells[crossing.cell]);
        let mut tally = other.tally(crossing.other_position, symbols);
        ones(symbols).for_each(|symbol| tally[symbol] = log(tally[symbol]));
        room.push((crossing.position, tally));
        state.work += u64::from(other.count.min(4096));
    }
    // A rare letter may be anywhere on the shelf, so a search for one reads it all.
    let halvings = if lacking & LETTERS == 0 { (slot.count / SAMPLE).max(1).ilog2() } else { 0 };
    let mut best = (0, slot.words().next().expect("an open slot has words"));
    for (block, bits) in slot.blocks() {
        for bit in ones((0..halvings).fold(bits, |bits, _| bits & rng.bits())) {
            let place = block * 64 + bit;
            let word = slot.shelf.word(place);
            let crossing: u32 = room.iter().map(|(at, logs)| logs[index_of(word[*at])]).sum();
            let score = u32::from(slot.shelf.score(place));
            let mut merit = crossing + 2 * score;
            if let Some(seed) = favourites {
                // Luck alone would not do: restarts would go on until the handiest word came up.
                merit += FAVOUR * u32::from(Rng::derive(seed, place as u64).is_multiple_of(4));
                // Each further step of luck is half as likely, so any good word may come first.
                merit += LUCK * rng.bits().trailing_zeros();
            }
            if lacking & LETTERS != 0 {
                let letters = word.iter().fold(0, |all, &symbol| all | 1 << index_of(symbol));
                merit += ones(letters & lacking & LETTERS).map(rarity).sum::<u32>();
            }
            best = best.max((merit + rng.below(2 * DOUBLING), place));
        }
    }
    state.work += u64::from(slot.count >> halvings) * 2;
    best.1
}

const LETTERS: u64 = (1 << 26) - 1;

/// The merit of bringing in a letter.
fn rarity(letter: usize) -> u32 {
    DOUBLING
        * match b'A' + letter as u8 {
            b'J' | b'Q' | b'X' | b'Z' => 9,
            b'F' | b'K' | b'V' | b'W' | b'Y' => 4,
            b'B' | b'G' | b'H' | b'M' | b'P' => 2,
            _ => 0,
        }
}

/// Of the words that match an entry's givens, those that every other entry can still agree with,
/// as places on its shelf.
pub(crate) fn promising(
    grid: &Grid,
    givens: &Marks,
    words: &WordList,
    wish: &Wish,
    entry: usize,
) -> Result<Vec<usize>> {
    let state = consistent(grid, givens, words, wish)?;
    let slot = state.slots.iter().filter(|slot| slot.entry == entry);
    let mut places: Vec<_> = slot.flat_map(|slot| slot.words()).collect();
    places.sort_unstable();
    Ok(places)
}
