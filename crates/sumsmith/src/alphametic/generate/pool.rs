//! The words that one puzzle may draw on, and the choice of its addends one by one.

use super::options::{MAX_ADDENDS, Options};
use crate::alphametic::sums::WEIGHT_BITS;
use crate::alphametic::{MAX_WORD, Rules};
use std::cmp::Reverse;
use std::collections::HashMap;
use sumsmith_core::text::{capitals, is_in_word};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, ErrorKind, Result};

/// A word, ready to be added.
pub(super) struct Entry {
    pub(super) text: String,
    pub(super) length: usize,
    /// Each different letter, by its number in the pool, with the sum of its place values. The
    /// first is the word's first.
    pub(super) weights: Vec<(usize, i64)>,
    /// Whether it is too long for those weights to be right.
    pub(super) is_long: bool,
    /// Its letters as bits. Past 64 letters share bits, so this may count too few, never too many.
    letters: u64,
    /// The number that it names, or 0.
    value: u32,
}

pub(super) struct Pool {
    pub(super) entries: Vec<Entry>,
    pub(super) rules: Rules,
    /// How many different letters the entries have.
    pub(super) alphabet: usize,
    pub(super) totals: Vec<usize>,
    pub(super) phrase: Vec<usize>,
    spare: Vec<usize>,
    /// Whether the words are numbers, which may repeat and must add up.
    is_doubly_true: bool,
}

/// A total and some of its addends.
#[derive(Clone, Default)]
pub(super) struct Partial {
    pub(super) total: usize,
    pub(super) addends: Vec<usize>,
    /// How many more addends it needs.
    pub(super) missing: usize,
    /// The words that could come next.
    pub(super) candidates: Vec<usize>,
    letters: u64,
    /// What the numbers that the missing words name must come to.
    owed: i64,
    /// The length that one of the missing words must have, if the sum is to reach its total.
    length: usize,
}

impl Pool {
    /// A pool of words, each with the number that it names if the sum is to be doubly true.
    pub(super) fn new<'a>(
        words: impl IntoIterator<Item = (&'a str, u32)>,
        options: &Options,
    ) -> Result<Self> {
        let mut builder = Builder { base: options.rules.base, ..Builder::default() };
        for (word, value) in words {
            builder.add(word, value)?;
        }
        let listed = builder.entries.len();
        let is_doubly_true = builder.entries.iter().any(|entry| entry.value > 0);
        let mut fix = |word: &String| match builder.add(word, 0)? {
            index if is_doubly_true && index >= listed => {
                Err(Error::bad_input(format!("{} is not one of the number words", quoted(word))))
            }
            index => Ok(index),
        };
        let phrase = options.phrase.iter().map(&mut fix).collect::<Result<Vec<_>>>()?;
        let total = options.total.as_ref().map(fix).transpose()?;
        let Builder { entries, letters, base, .. } = builder;

        let fixed = phrase.iter().chain(&total).flat_map(|&word| &entries[word].weights);
        let mut needed: Vec<usize> = fixed.map(|&(letter, _)| letter).collect();
        needed.sort_unstable();
        needed.dedup();
        if needed.len() > base.into() {
            let cause = format!(
                "the fixed words have {} different letters, and there are only {base} digits",
                needed.len()
            );
            return Err(Error::new(ErrorKind::Impossible, cause));
        }
        let is_spare = |word: &usize| {
            entries[*word].weights.len() <= base.into()
                && (is_doubly_true || !phrase.contains(word))
        };
        let mut spare: Vec<usize> = (0..listed).filter(is_spare).collect();
        spare.sort_by_key(|&word| Reverse(entries[word].value));
        let totals = total.map_or_else(|| spare.clone(), |total| vec![total]);
        let (rules, alphabet) = (options.rules, letters.len());
        Ok(Self { entries, rules, alphabet, totals, phrase, spare, is_doubly_true })
    }

    /// The phrase and a total, on the way to a sum of `size` addends.
    pub(super) fn start(&self, total: usize, size: usize) -> Option<Partial> {
        let entry = &self.entries[total];
        let (mut letters, mut owed) = (entry.letters, i64::from(entry.value));
        // So many addends carry into at most this many further columns.
        let carried = (size - 1).ilog(self.rules.base.into()) as usize + 1;
        let mut length =
            if self.rules.leading_zeros { 0 } else { entry.length.saturating_sub(carried) };
        for &word in &self.phrase {
            length = self.length_after(length, word);
            letters |= self.entries[word].letters;
            owed -= i64::from(self.entries[word].value);
        }
        let (addends, missing) = (self.phrase.clone(), size.checked_sub(self.phrase.len())?);
        let mut partial =
            Partial { total, addends, missing, candidates: Vec::new(), letters, owed, length };
        let is_short = |&word: &usize| {
            word != total && (self.rules.leading_zeros || self.entries[word].length <= entry.length)
        };
        self.offer(&mut partial, self.spare.iter().copied().filter(is_short));
        let is_possible = letters.count_ones() <= self.rules.base.into()
            && (missing > 0 || (owed, length) == (0, 0));
        is_possible.then_some(partial)
    }

    /// Makes `next` the sum with one more addend. Only later candidates may follow it, so that each
    /// set of addends is met once.
    pub(super) fn extend(&self, partial: &Partial, pick: usize, next: &mut Partial) {
        let word = partial.candidates[pick];
        self.add(partial, word, next);
        let later = &partial.candidates[pick + usize::from(!self.is_doubly_true)..];
        self.offer(next, later.iter().copied());
        // The largest numbers come first, so those that follow cannot make up for a small one.
        if next.owed > i64::from(self.entries[word].value) * next.missing as i64 {
            next.candidates.clear();
        }
    }

    /// Makes `next` the sum with one more addend, which any other candidate may follow.
    pub(super) fn extend_freely(&self, partial: &Partial, pick: usize, next: &mut Partial) {
        let word = partial.candidates[pick];
        self.add(partial, word, next);
        let others = partial.candidates.iter().filter(|&&it| self.is_doubly_true || it != word);
        self.offer(next, others.copied());
    }

    fn add(&self, partial: &Partial, word: usize, next: &mut Partial) {
        next.addends.clone_from(&partial.addends);
        next.addends.push(word);
        (next.total, next.missing) = (partial.total, partial.missing - 1);
        next.letters = partial.letters | self.entries[word].letters;
        next.owed = partial.owed - i64::from(self.entries[word].value);
        next.length = self.length_after(partial.length, word);
    }

    fn length_after(&self, length: usize, word: usize) -> usize {
        if self.entries[word].length >= length { 0 } else { length }
    }

    /// Makes its candidates those of `words` that still fit.
    fn offer(&self, partial: &mut Partial, words: impl Iterator<Item = usize>) {
        let Partial { letters, owed, length, missing, ref mut candidates, .. } = *partial;
        candidates.clear();
        if missing == 0 {
            return;
        }
        candidates.extend(words.filter(|&word| {
            let entry = &self.entries[word];
            let left = owed - i64::from(entry.value);
            (letters | entry.letters).count_ones() <= self.rules.base.into()
                && (missing > 1 || entry.length >= length)
                && (!self.is_doubly_true || if missing == 1 { left == 0 } else { left > 0 })
        }));
        let can_reach = candidates.iter().any(|&word| self.entries[word].length >= length);
        if !can_reach || !self.is_doubly_true && candidates.len() < missing {
            candidates.clear();
        }
    }

    /// At most how many ways there are to choose `missing` addends among so many candidates.
    pub(super) fn ways(&self, candidates: usize, missing: usize) -> u64 {
        let from = candidates + if self.is_doubly_true { missing.saturating_sub(1) } else { 0 };
        let Some(unchosen) = from.checked_sub(missing) else { return 0 };
        let step =
            |ways: u64, n: usize| Some(ways.checked_mul((from - n) as u64)? / (n as u64 + 1));
        (0..missing.min(unchosen)).try_fold(1, step).unwrap_or(u64::MAX)
    }

    /// The words of a finished sum: the phrase, the other addends in a fixed order, and the total.
    pub(super) fn words(&self, sum: &Partial) -> Vec<&str> {
        let mut words = sum.addends.clone();
        words[self.phrase.len()..].sort_by_key(|&word| (Reverse(self.entries[word].value), word));
        words.iter().chain([&sum.total]).map(|&word| self.entries[word].text.as_str()).collect()
    }
}

#[derive(Default)]
struct Builder {
    base: u8,
    entries: Vec<Entry>,
    known: HashMap<String, usize>,
    letters: HashMap<String, usize>,
}

impl Builder {
    /// The word's index, which is new only if the word is.
    fn add(&mut self, word: &str, value: u32) -> Result<usize> {
        let spelling = capitals(word);
        let is_letter = |c: char| is_in_word(c) && !c.is_numeric();
        if !(1..=MAX_WORD).contains(&spelling.len()) || !word.chars().all(is_letter) {
            let cause = format!("{} is not a word of 1 to {MAX_WORD} letters", quoted(word));
            return Err(Error::bad_input(cause));
        }
        let (text, length) = (spelling.concat(), spelling.len());
        let index = *self.known.entry(text.clone()).or_insert(self.entries.len());
        if index < self.entries.len() {
            return Ok(index);
        }
        let base = i64::from(self.base);
        let most = (1 << WEIGHT_BITS) / (MAX_ADDENDS as i64 + 1);
        let is_long = base.checked_pow(length as u32).is_none_or(|power| power > most);
        let mut weights: Vec<(usize, i64)> = Vec::new();
        for (letter, place) in spelling.into_iter().zip((0..length as u32).rev()) {
            let new = self.letters.len();
            let letter = *self.letters.entry(letter).or_insert(new);
            let worth = if is_long { 0 } else { base.pow(place) };
            match weights.iter_mut().find(|(known, _)| *known == letter) {
                Some((_, weight)) => *weight += worth,
                None => weights.push((letter, worth)),
            }
        }
        let letters = weights.iter().fold(0, |bits, (letter, _)| bits | 1 << (letter % 64));
        self.entries.push(Entry { text, length, weights, is_long, letters, value });
        Ok(index)
    }
}
