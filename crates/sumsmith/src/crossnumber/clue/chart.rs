//! Finds every reading of a clue under the grammar, so that a second one is never missed.

use super::super::claim::{Claim, Expr, Op};
use super::lexer::Piece;
use super::{Names, claims, kinds, values};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

/// The most readings kept for one phrase. Two are enough to refuse a clue.
const MOST_READINGS: usize = 6;

const SUPERLATIVES: [&str; 7] =
    ["largest", "greatest", "highest", "biggest", "smallest", "least", "lowest"];

/// What a phrase means.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Meaning {
    Value(Expr),
    Values(Vec<Expr>),
    Claim(Claim),
}

impl From<Expr> for Meaning {
    fn from(expr: Expr) -> Self {
        Self::Value(expr)
    }
}

impl From<Claim> for Meaning {
    fn from(claim: Claim) -> Self {
        Self::Claim(claim)
    }
}

/// The meanings of a pattern's slots, which a rule takes in order.
pub(super) struct Slots<'a> {
    meanings: std::slice::Iter<'a, Meaning>,
    pub names: &'a Names<'a>,
}

impl Slots<'_> {
    pub fn value(&mut self) -> Option<Expr> {
        if let Meaning::Value(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    pub fn values(&mut self) -> Option<Vec<Expr>> {
        if let Meaning::Values(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    pub fn claim(&mut self) -> Option<Claim> {
        if let Meaning::Claim(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    /// A numeral or ordinal from 1 to `most`.
    pub fn small(&mut self, most: u32) -> Option<u32> {
        let Expr::Number(number) = self.value()? else { return None };
        u32::try_from(number).ok().filter(|it| (1..=most).contains(it))
    }

    pub fn same(&mut self) -> Option<Meaning> {
        self.meanings.next().cloned()
    }
}

/// A class of phrase, its patterns with ` ; ` between, and how to work out the meaning.
///
/// In a pattern a capital is a phrase of that class, `#` a numeral, `O` an ordinal and `@` a name.
/// `a|b` is either word, and `a?` may be left out.
pub(super) type Rule = (u8, &'static str, fn(&mut Slots<'_>) -> Option<Meaning>);

enum Item {
    Slot(u8),
    Word { choices: Vec<&'static str>, is_optional: bool },
}

struct Pattern {
    items: Vec<Item>,
    rule: &'static Rule,
}

static GRAMMAR: LazyLock<BTreeMap<u8, Vec<Pattern>>> = LazyLock::new(|| {
    let item = |text: &'static str| match text.as_bytes() {
        &[class @ (b'A'..=b'Z' | b'#' | b'@')] => Item::Slot(class),
        _ => Item::Word {
            choices: text.trim_end_matches('?').split('|').collect(),
            is_optional: text.ends_with('?'),
        },
    };
    let mut classes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for rule in values::RULES.iter().chain(kinds::RULES).chain(claims::RULES) {
        let pattern =
            |text: &'static str| Pattern { items: text.split(' ').map(item).collect(), rule };
        classes.entry(rule.0).or_default().extend(rule.1.split(" ; ").map(pattern));
    }
    classes
});

/// Every word that the grammar has.
pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    let items = GRAMMAR.values().flatten().flat_map(|it| &it.items);
    items
        .flat_map(|it| if let Item::Word { choices, .. } = it { &choices[..] } else { &[] })
        .copied()
}

pub(super) struct Chart<'a> {
    pieces: &'a [Piece],
    names: &'a Names<'a>,
    /// The patterns whose words are all in the clue, by class.
    patterns: Vec<&'static Pattern>,
    known: BTreeMap<(u8, usize, usize), Rc<Vec<Meaning>>>,
}

impl<'a> Chart<'a> {
    pub fn new(pieces: &'a [Piece], names: &'a Names<'a>) -> Self {
        let mut chart = Self { pieces, names, patterns: Vec::new(), known: BTreeMap::new() };
        let words: Vec<_> = pieces.iter().filter_map(Piece::word).collect();
        let is_there = |item: &Item| match item {
            Item::Word { choices, is_optional: false } => {
                choices.iter().any(|it| words.contains(it))
            }
            _ => true,
        };
        chart
            .patterns
            .extend(GRAMMAR.values().flatten().filter(|it| it.items.iter().all(is_there)));
        chart
    }

    /// The readings of the pieces from `start` to `end` as a phrase of this class.
    pub fn readings(&mut self, class: u8, start: usize, end: usize) -> Rc<Vec<Meaning>> {
        if let Some(known) = self.known.get(&(class, start, end)) {
            return Rc::clone(known);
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
                    && !(start..end).any(|at| self.has_word(at, &SUPERLATIVES))
                    || matches!(pieces.last(), Some(Piece::Name(_))) =>
            {
                self.readings(b'T', start, end).to_vec()
            }
            _ => Vec::new(),
        };
        let first = self.patterns.partition_point(|it| it.rule.0 < class);
        for at in first..self.patterns.partition_point(|it| it.rule.0 <= class) {
            let pattern = self.patterns[at];
            if self.could_fit(&pattern.items, start, end) {
                self.fit(pattern.rule, &pattern.items, (start, end), &mut Vec::new(), &mut found);
            }
        }
        let found = Rc::new(found);
        self.known.insert((class, start, end), Rc::clone(&found));
        found
    }

    fn has_word(&self, at: usize, choices: &[&str]) -> bool {
        matches!(&self.pieces[at], Piece::Word(word) if choices.contains(&word.as_str()))
    }

    /// Whether there is room for the items, with the words among them in their order.
    fn could_fit(&self, items: &[Item], start: usize, end: usize) -> bool {
        let (mut at, mut may_skip) = (start, false);
        items.iter().all(|item| {
            match item {
                Item::Word { is_optional: true, .. } => may_skip = true,
                Item::Slot(_) => (at, may_skip) = (at + 1, true),
                Item::Word { choices, .. } => {
                    let last = if may_skip { end } else { end.min(at + 1) };
                    at = (at..last).find(|&it| self.has_word(it, choices)).unwrap_or(end) + 1;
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
            Some((Item::Word { choices, is_optional }, rest)) => {
                if start < end && self.has_word(start, choices) {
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
