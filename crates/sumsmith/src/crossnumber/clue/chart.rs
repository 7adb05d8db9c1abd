//! Finds every reading of a clue under the grammar, so that a second one is never missed.

use super::super::claim::{Expr, Op};
use super::lexer::Piece;
use super::meaning::{Meaning, Rule, Slots};
use super::{Names, claims, kinds, values, wide};
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::LazyLock;

/// The most readings kept for one phrase. Two are enough to refuse a clue.
const MOST_READINGS: usize = 6;

/// `#`, the digits, `@` and the capitals, by their distance from `0`.
const CLASSES: usize = (b'Z' - b'0') as usize + 1;

const SUPERLATIVES: [&str; 7] =
    ["largest", "greatest", "highest", "biggest", "smallest", "least", "lowest"];

enum Item {
    Slot(u8),
    /// One of a set of words, by the set's number.
    Word {
        set: usize,
        is_optional: bool,
    },
}

impl Item {
    fn needed_set(&self) -> Option<usize> {
        if let Self::Word { set, is_optional: false } = *self { Some(set) } else { None }
    }
}

struct Pattern {
    items: Vec<Item>,
    rule: &'static Rule,
    /// How many pieces it can cover.
    lengths: RangeInclusive<usize>,
}

#[derive(Default)]
struct Grammar {
    /// In order of class.
    patterns: Vec<Pattern>,
    sets: BTreeMap<&'static str, usize>,
    /// The sets that each word is in.
    sets_of: HashMap<&'static str, Vec<usize>>,
    /// Every word, in order.
    words: Vec<&'static str>,
    /// The patterns that need no word, and then for each set those that need it before any other.
    led_by: Vec<Vec<usize>>,
}

impl Grammar {
    fn item(&mut self, text: &'static str) -> Item {
        if let &[class @ (b'A'..=b'Z' | b'1'..=b'9' | b'#' | b'@')] = text.as_bytes() {
            return Item::Slot(class);
        }
        let (words, next) = (text.trim_end_matches('?'), self.sets.len());
        let set = *self.sets.entry(words).or_insert_with(|| {
            words.split('|').for_each(|word| self.sets_of.entry(word).or_default().push(next));
            next
        });
        Item::Word { set, is_optional: text.ends_with('?') }
    }
}

fn grammar(tables: &[&'static [Rule]]) -> Grammar {
    let mut grammar = Grammar::default();
    for rule in tables.iter().copied().flatten() {
        for text in rule.1.split(" ; ") {
            let items: Vec<_> = text.split(' ').map(|it| grammar.item(it)).collect();
            let optional =
                items.iter().filter(|it| matches!(it, Item::Word { is_optional: true, .. }));
            let is_open =
                items.iter().any(|it| matches!(it, Item::Slot(class) if !b"#@".contains(class)));
            let lengths =
                items.len() - optional.count()..=if is_open { usize::MAX } else { items.len() };
            grammar.patterns.push(Pattern { items, rule, lengths });
        }
    }
    grammar.patterns.sort_by_key(|it| it.rule.0);
    grammar.words = grammar.sets_of.keys().copied().collect();
    grammar.words.sort_unstable();
    grammar.led_by = vec![Vec::new(); grammar.sets.len() + 1];
    for (index, pattern) in grammar.patterns.iter().enumerate() {
        let lead = pattern.items.iter().find_map(Item::needed_set);
        grammar.led_by[lead.map_or(0, |set| set + 1)].push(index);
    }
    grammar
}

static USUAL: [&[Rule]; 3] = [values::RULES, kinds::RULES, claims::RULES];
static PLAIN: LazyLock<Grammar> = LazyLock::new(|| grammar(&USUAL));
static WIDE: LazyLock<Grammar> = LazyLock::new(|| grammar(&[&USUAL[..], &wide::TABLES].concat()));

/// Every word that the plain grammar has, or the wide one.
pub(super) fn vocabulary(is_wide: bool) -> impl Iterator<Item = &'static str> {
    if is_wide { &WIDE } else { &PLAIN }.words.iter().copied()
}

/// A pattern with the places at which a phrase of it could start and end, as bits.
#[derive(Clone, Copy)]
struct Candidate {
    pattern: &'static Pattern,
    starts: u64,
    ends: u64,
}

pub(super) struct Chart<'a> {
    pieces: &'a [Piece],
    names: &'a Names<'a>,
    /// Where each set's words stand in the clue, as bits. A clue has fewer than 64 pieces.
    places: Vec<u64>,
    /// The patterns whose words are all in the clue, by class.
    patterns: Vec<Candidate>,
    /// Where each class starts among them.
    firsts: [u16; CLASSES + 1],
    /// The meanings of the slots that are filled so far, in every pattern being fitted.
    slots: Vec<Meaning>,
    /// By start, end and class, one more than a phrase's place in `found`, or 0 if it is unread.
    known: Vec<u32>,
    /// The readings so far. The first is that of every phrase which has none.
    found: Vec<Rc<[Meaning]>>,
    /// Whether the operand of a phrase such as "the square root of" may be a whole sum.
    reaches_far: bool,
}

impl<'a> Chart<'a> {
    pub fn new(pieces: &'a [Piece], names: &'a Names<'a>, reaches_far: bool) -> Self {
        let grammar: &'static Grammar = if names.is_wide.get() { &WIDE } else { &PLAIN };
        let mut places = vec![0; grammar.sets.len()];
        let mut led = Vec::with_capacity(64);
        led.extend(&grammar.led_by[0]);
        for (at, piece) in pieces.iter().enumerate() {
            for &set in piece.word().and_then(|it| grammar.sets_of.get(it)).into_iter().flatten() {
                if places[set] == 0 {
                    led.extend(&grammar.led_by[set + 1]);
                }
                places[set] |= 1 << at;
            }
        }
        let mut patterns = Vec::with_capacity(led.len());
        patterns.extend(led.into_iter().filter_map(|index: usize| {
            Some((index, candidate(&grammar.patterns[index], &places, pieces.len())?))
        }));
        patterns.sort_unstable_by_key(|it| it.0);
        let patterns: Vec<_> = patterns.into_iter().map(|it| it.1).collect();
        let mut firsts = [0; CLASSES + 1];
        patterns.iter().for_each(|it| firsts[column(it.pattern.rule.0) + 1] += 1);
        (0..CLASSES).for_each(|at| firsts[at + 1] += firsts[at]);
        let known = vec![0; pieces.len().pow(2).max(1) * CLASSES];
        let (slots, mut found) = (Vec::with_capacity(8), Vec::with_capacity(32));
        found.push(Rc::from([]));
        Self { pieces, names, places, patterns, firsts, slots, known, found, reaches_far }
    }

    /// The readings of the pieces from `start` to `end` as a phrase of this class.
    pub fn readings(&mut self, class: u8, start: usize, end: usize) -> Rc<[Meaning]> {
        let class = operand(class, &self.pieces[start..end], self.reaches_far);
        let key = (start * self.pieces.len() + end.saturating_sub(1)) * CLASSES + column(class);
        if let Some(place) = self.known[key].checked_sub(1) {
            return Rc::clone(&self.found[place as usize]);
        }
        let mut found = match (class, &self.pieces[start..end]) {
            (b'#', [Piece::Number(it)]) | (b'O', [Piece::Ordinal(it)]) => {
                vec![Expr::Number(*it).into()]
            }
            (b'#', [Piece::Decimal(top, bottom)]) => {
                vec![Expr::Number(*top).with(Op::Divide, Expr::Number(*bottom)).into()]
            }
            (b'@', [Piece::Name(expr)]) => vec![expr.clone().into()],
            // "The smallest prime greater than 200" does not mean 2 + 200.
            (b'U', pieces)
                if !pieces.contains(&Piece::Ordinal(1))
                    && !pieces
                        .iter()
                        .filter_map(Piece::word)
                        .any(|it| SUPERLATIVES.contains(&it))
                    || matches!(pieces.last(), Some(Piece::Name(_))) =>
            {
                self.readings(b'T', start, end).to_vec()
            }
            _ => Vec::new(),
        };
        for at in self.firsts[column(class)]..self.firsts[column(class) + 1] {
            let Candidate { pattern, starts, ends } = self.patterns[usize::from(at)];
            if starts >> start & ends >> end & 1 == 1
                && pattern.lengths.contains(&(end - start))
                && self.could_fit(&pattern.items, start, end)
            {
                self.fit(pattern.rule, &pattern.items, (start, end), self.slots.len(), &mut found);
            }
        }
        let place = if found.is_empty() { 0 } else { self.found.len() };
        self.found.extend((place > 0).then(|| found.into()));
        self.known[key] = place as u32 + 1;
        Rc::clone(&self.found[place])
    }

    /// Whether there is room for the items, with the words among them in their order.
    fn could_fit(&self, items: &[Item], start: usize, end: usize) -> bool {
        let (mut at, mut may_skip) = (start, false);
        items.iter().all(|item| {
            match item {
                Item::Word { is_optional: true, .. } => may_skip = true,
                Item::Slot(_) => (at, may_skip) = (at + 1, true),
                Item::Word { set, .. } => {
                    let skipped = (self.places[*set] >> at).trailing_zeros() as usize;
                    at = if may_skip || skipped == 0 { at + skipped } else { end } + 1;
                }
            }
            at <= end
        })
    }

    fn fit(
        &mut self,
        rule: &Rule,
        items: &[Item],
        (start, end): (usize, usize),
        first_slot: usize,
        found: &mut Vec<Meaning>,
    ) {
        match items.split_first() {
            None if start < end || found.len() >= MOST_READINGS => {}
            None => {
                let meaning = rule.2(&mut Slots {
                    meanings: self.slots[first_slot..].iter(),
                    names: self.names,
                });
                found.extend(meaning.filter(|it| !found.contains(it)));
            }
            Some((Item::Word { set, is_optional }, rest)) => {
                if start < end && self.places[*set] >> start & 1 == 1 {
                    self.fit(rule, rest, (start + 1, end), first_slot, found);
                }
                if *is_optional {
                    self.fit(rule, rest, (start, end), first_slot, found);
                }
            }
            Some((Item::Slot(class), rest)) => {
                for split in if rest.is_empty() { end.max(start + 1) } else { start + 1 }..=end {
                    if !self.could_fit(rest, split, end) {
                        continue;
                    }
                    for meaning in self.readings(*class, start, split).iter() {
                        self.slots.push(meaning.clone());
                        self.fit(rule, rest, (split, end), first_slot, found);
                        self.slots.pop();
                    }
                }
            }
        }
    }
}

fn column(class: u8) -> usize {
    usize::from(class.saturating_sub(b'0'))
}

/// Nothing, unless the pattern's words stand in their order in a clue of this length.
fn candidate(pattern: &'static Pattern, places: &[u64], length: usize) -> Option<Candidate> {
    let anywhere = (2 << length) - 1;
    let ends = pattern.items.iter().try_fold(anywhere, |at: u64, item| {
        let next = match *item {
            Item::Slot(_) => (at | at.wrapping_neg()) << 1 & anywhere,
            Item::Word { set, is_optional: true } => at | (at & places[set]) << 1,
            Item::Word { set, .. } => (at & places[set]) << 1,
        };
        (next != 0).then_some(next)
    })?;
    let starts = pattern.items.iter().rev().fold(anywhere, |at: u64, item| match *item {
        Item::Slot(_) => u64::MAX.unbounded_shr(at.leading_zeros() + 1),
        Item::Word { set, is_optional: true } => at | at >> 1 & places[set],
        Item::Word { set, .. } => at >> 1 & places[set],
    });
    Some(Candidate { pattern, starts, ends })
}

/// The class that stands in for an operand's. Any other class stays as it is.
fn operand(class: u8, pieces: &[Piece], reaches_far: bool) -> u8 {
    let has_sign = || pieces.iter().any(|it| matches!(it.word(), Some("+" | "-")));
    match class {
        b'B' | b'Y' | b'Z' if reaches_far => b'S',
        // In words, "twice 1 Across plus 3" doubles first, as every school has it.
        b'K' if reaches_far && has_sign() => b'S',
        b'B' => b'X',
        b'Y' => b'T',
        b'K' | b'Z' => b'F',
        _ => class,
    }
}
