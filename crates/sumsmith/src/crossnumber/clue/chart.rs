//! Finds every reading of a clue under the grammar, so that a second one is never missed.

use super::super::claim::{Expr, Op};
use super::lexer::Piece;
use super::meaning::{Meaning, Rule, Slots};
use super::{Names, claims, kinds, values, wide};
use std::collections::BTreeMap;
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

struct Pattern {
    items: Vec<Item>,
    rule: &'static Rule,
}

#[derive(Default)]
struct Grammar {
    /// In order of class.
    patterns: Vec<Pattern>,
    sets: BTreeMap<&'static str, usize>,
    /// The sets that each word is in.
    sets_of: BTreeMap<&'static str, Vec<usize>>,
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
            let items = text.split(' ').map(|it| grammar.item(it)).collect();
            grammar.patterns.push(Pattern { items, rule });
        }
    }
    grammar.patterns.sort_by_key(|it| it.rule.0);
    grammar
}

static USUAL: [&[Rule]; 3] = [values::RULES, kinds::RULES, claims::RULES];
static PLAIN: LazyLock<Grammar> = LazyLock::new(|| grammar(&USUAL));
static WIDE: LazyLock<Grammar> = LazyLock::new(|| grammar(&[&USUAL[..], &wide::TABLES].concat()));

/// Every word that the plain grammar has, or the wide one.
pub(super) fn vocabulary(is_wide: bool) -> impl Iterator<Item = &'static str> {
    if is_wide { &WIDE } else { &PLAIN }.sets_of.keys().copied()
}

pub(super) struct Chart<'a> {
    pieces: &'a [Piece],
    names: &'a Names<'a>,
    /// Where each set's words stand in the clue, as bits. A clue has fewer than 64 pieces.
    places: Vec<u64>,
    /// The patterns whose words are all in the clue, by class.
    patterns: Vec<&'static Pattern>,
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
        for (at, piece) in pieces.iter().enumerate() {
            let sets = piece.word().and_then(|word| grammar.sets_of.get(word));
            sets.into_iter().flatten().for_each(|&set| places[set] |= 1 << at);
        }
        let is_missing = |item: &Item| matches!(*item, Item::Word { set, is_optional: false } if places[set] == 0);
        let patterns =
            grammar.patterns.iter().filter(|it| !it.items.iter().any(is_missing)).collect();
        let known = vec![0; (pieces.len() + 1).pow(2) * CLASSES];
        Self { pieces, names, places, patterns, known, found: vec![Rc::new([])], reaches_far }
    }

    /// The readings of the pieces from `start` to `end` as a phrase of this class.
    pub fn readings(&mut self, class: u8, start: usize, end: usize) -> Rc<[Meaning]> {
        let class = operand(class, &self.pieces[start..end], self.reaches_far);
        let key = (start * (self.pieces.len() + 1) + end) * CLASSES
            + usize::from(class.saturating_sub(b'0'));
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
        let first = self.patterns.partition_point(|it| it.rule.0 < class);
        for at in first..self.patterns.len() {
            let pattern = self.patterns[at];
            if pattern.rule.0 > class {
                break;
            }
            if self.could_fit(&pattern.items, start, end) {
                self.fit(pattern.rule, &pattern.items, (start, end), &mut Vec::new(), &mut found);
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
        slots: &mut Vec<Meaning>,
        found: &mut Vec<Meaning>,
    ) {
        match items.split_first() {
            None if start < end || found.len() >= MOST_READINGS => {}
            None => {
                let meaning = rule.2(&mut Slots { meanings: slots.iter(), names: self.names });
                found.extend(meaning.filter(|it| !found.contains(it)));
            }
            Some((Item::Word { set, is_optional }, rest)) => {
                if start < end && self.places[*set] >> start & 1 == 1 {
                    self.fit(rule, rest, (start + 1, end), slots, found);
                }
                if *is_optional {
                    self.fit(rule, rest, (start, end), slots, found);
                }
            }
            Some((Item::Slot(class), rest)) => {
                for split in if rest.is_empty() { end.max(start + 1) } else { start + 1 }..=end {
                    if !self.could_fit(rest, split, end) {
                        continue;
                    }
                    for meaning in self.readings(*class, start, split).iter() {
                        slots.push(meaning.clone());
                        self.fit(rule, rest, (split, end), slots, found);
                        slots.pop();
                    }
                }
            }
        }
    }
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
