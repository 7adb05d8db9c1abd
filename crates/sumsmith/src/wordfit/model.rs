//! A puzzle as unknown symbols, and the words that each entry could be.

use std::rc::Rc;
use sumsmith_core::grid::{Grid, Marks};

/// A set of symbols: bit `s - b'0'` stands for the ASCII digit or capital `s`.
pub(super) type Symbols = u64;

pub(super) fn bit(symbol: u8) -> Symbols {
    1 << (symbol - b'0')
}

pub(super) fn symbols(set: Symbols) -> impl Iterator<Item = u8> {
    (b'0'..=b'Z').filter(move |&symbol| set & bit(symbol) != 0)
}

/// The symbol of a set that has just one.
pub(super) fn only(set: Symbols) -> Option<u8> {
    set.is_power_of_two().then(|| set.trailing_zeros() as u8 + b'0')
}

/// What binds the entries, beyond their crossings.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// Different unknowns are different letters. Unknown `i` is called by the number `i + 1`.
    Cipher,
    /// Each word is used exactly this many times. The unknowns are the cells.
    UseAll(Vec<u16>),
}

#[derive(Clone)]
pub(crate) struct Model<'a> {
    pub(super) grid: &'a Grid,
    pub(super) rule: Rule,
    pub(super) words: Rc<[&'a [u8]]>,
    /// The unknown in each white cell.
    pub(super) unknown_at: Vec<usize>,
    /// Each entry's unknowns.
    pub(super) slots: Vec<Vec<usize>>,
    /// Each unknown's entries.
    pub(super) entries_of: Vec<Vec<usize>>,
    /// Each entry's words by length and repeats alone.
    pub(super) shaped: Vec<Rc<[u32]>>,
    /// Unknowns and their symbols.
    pub(crate) givens: Vec<(usize, u8)>,
}

/// Which positions hold equal things: for each, the first that holds the same.
fn repeats<T: PartialEq>(items: &[T]) -> impl Iterator<Item = usize> {
    items.iter().map(|item| items.iter().take_while(|&it| it != item).count())
}

impl<'a> Model<'a> {
    /// A model with no givens. `words` must be different, and in order of length.
    pub(crate) fn new(
        grid: &'a Grid,
        unknown_at: Vec<usize>,
        words: Vec<&'a [u8]>,
        rule: Rule,
    ) -> Self {
        let unknowns = |cells: &[usize]| cells.iter().map(|&cell| unknown_at[cell]).collect();
        let slots: Vec<Vec<_>> =
            grid.entries().iter().map(|entry| unknowns(&entry.cells)).collect();
        let mut entries_of = vec![Vec::new(); slots.concat().into_iter().max().unwrap_or(0) + 1];
        let mut shaped: Vec<Rc<[u32]>> = Vec::new();
        let is_cipher = matches!(rule, Rule::Cipher);
        let variety = |word: &&[u8]| word.iter().fold(0, |set, &it| set | bit(it)).count_ones();
        let varieties: Vec<_> = words.iter().map(variety).collect();
        for (entry, slot) in slots.iter().enumerate() {
            let firsts: Vec<_> = repeats(slot).collect();
            let distinct = || (0..slot.len()).filter(|&at| firsts[at] == at);
            distinct().for_each(|at| entries_of[slot[at]].push(entry));
            let is_alike = |other: &Vec<usize>| {
                other.len() == slot.len() && repeats(other).eq(firsts.iter().copied())
            };
            if let Some(earlier) = slots[..entry].iter().position(is_alike) {
                shaped.push(Rc::clone(&shaped[earlier]));
                continue;
            }
            let [start, end] =
                [0, 1].map(|more| words.partition_point(|it| it.len() < slot.len() + more));
            let wanted = distinct().count() as u32;
            let has_shape = |&word: &usize| {
                let letters = words[word];
                !is_cipher
                    || varieties[word] == wanted
                        && firsts.iter().zip(letters).all(|(&at, &it)| letters[at] == it)
            };
            shaped.push((start..end).filter(has_shape).map(|word| word as u32).collect());
        }
        Self {
            grid,
            rule,
            words: words.into(),
            unknown_at,
            slots,
            entries_of,
            shaped,
            givens: Vec::new(),
        }
    }

    pub(super) fn is_cipher(&self) -> bool {
        matches!(self.rule, Rule::Cipher)
    }

    pub(super) fn word(&self, word: u32) -> &'a [u8] {
        self.words[word as usize]
    }

    /// The unknowns that stand in some cell.
    pub(super) fn unknowns(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.entries_of.len()).filter(|&unknown| !self.entries_of[unknown].is_empty())
    }

    /// The grid with these symbols for the unknowns, where 0 is none.
    pub(super) fn marks(&self, values: &[u8]) -> Marks {
        let value = |cell| self.grid.is_white(cell).then(|| values[self.unknown_at[cell]]);
        (0..self.grid.len()).map(|cell| value(cell).filter(|&it| it != 0).map(char::from)).collect()
    }
}
