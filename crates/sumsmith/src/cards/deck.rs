//! Decks of cards.

use super::{Game, Number};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::text::{Token, nearest, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// The most cards in a deck.
const MAX_DECK: usize = 1000;

const NAMED: [(&str, &str); 7] = [
    ("countdown", "1-10x2 25 50 75 100"),
    ("56", "1-6x3 7-10x4 11-17x2 18-25"),
    ("52", "1-10x3 11-17x2 18-25"),
    ("primary", "1-10x3"),
    ("fractions", "1-6x3 1/2x4 1/3x3 2/3x3 1/4x3 3/4x3 1/6x2 5/6x2 3/2x2 1/8 3/8 1/12"),
    ("negatives", "-10..-1x2 1-10x3"),
    ("playing", "1-13x4"),
];

/// The cards that hands are dealt from.
///
/// As text it is a name (`countdown`, `56`, `52`, `primary`, `fractions`, `negatives`, `playing`)
/// or a list such as `1-10x3 25 1/2x2 -5..-1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    counts: Vec<(Number, u8)>,
}

impl Deck {
    /// A game's own deck.
    pub fn of(game: Game) -> Self {
        let name = match game {
            Game::Countdown => "countdown",
            Game::Krypto | Game::Insumnia => "56",
            Game::TwentyFour => "playing",
        };
        name.parse().expect("a named deck is well written")
    }

    /// Each value with its number of cards, in ascending order.
    pub fn counts(&self) -> Vec<(Number, u8)> {
        self.counts.clone()
    }

    /// Every card, in ascending order.
    pub(super) fn cards(&self) -> Vec<Number> {
        self.counts.iter().flat_map(|(card, count)| vec![card.clone(); (*count).into()]).collect()
    }

    /// Its cards for a reader: `three each of 1 to 6 and one each of 25`.
    pub(super) fn in_words(&self) -> String {
        let follows = |a: &(Number, u8), b: &(Number, u8)| {
            a.0.to_i64().is_some_and(|before| b.0.to_i64() == before.checked_add(1))
        };
        let group = |group: &[(Number, u8)]| {
            let runs = group.chunk_by(follows).flat_map(|run| match run {
                [(first, _), _, .., (last, _)] => {
                    vec![say!("range", "{least} to {most}", least = first, most = last)]
                }
                _ => run.iter().map(|(card, _)| card.to_string()).collect(),
            });
            say!(
                "cards-copies",
                "{count} each of {cards}",
                count = group[0].1,
                cards = language::list(runs, "and")
            )
        };
        self.counts.chunk_by(|a, b| a.1 == b.1).map(group).collect::<Vec<_>>().join("; ")
    }

    /// Every different hand of `size` cards, or nothing if there are more than `most`.
    pub(super) fn hands(&self, size: usize, most: usize) -> Option<Vec<Vec<Number>>> {
        let (mut hands, mut left) = (vec![Vec::new()], self.cards().len());
        for (card, count) in &self.counts {
            left -= usize::from(*count);
            let mut longer = Vec::new();
            for hand in hands {
                let missing = size - hand.len();
                for copies in missing.saturating_sub(left)..=missing.min((*count).into()) {
                    longer.push([hand.clone(), vec![card.clone(); copies]].concat());
                }
            }
            hands = Some(longer).filter(|hands| hands.len() <= most)?;
        }
        Some(hands)
    }
}

impl FromStr for Deck {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text).to_lowercase();
        let named = NAMED.iter().find(|(name, _)| *name == text.trim());
        let text = named.map_or(text.as_str(), |(_, cards)| cards);
        let (mut counts, mut total) = (BTreeMap::new(), 0);
        for (line, number) in super::hand::content_lines(text) {
            for word in line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()) {
                let token = Token::new(word, line, number);
                let (cards, copies) = entry(word).ok_or_else(|| token.error(unreadable(word)))?;
                total += cards.len() * usize::from(copies);
                if total > MAX_DECK {
                    return Err(token.error(format!("a deck has at most {MAX_DECK} cards")));
                }
                for card in cards {
                    let count: &mut u8 = counts.entry(card).or_default();
                    *count = count.saturating_add(copies);
                }
            }
        }
        if counts.is_empty() {
            return Err(Error::bad_input("the deck has no cards"));
        }
        Ok(Self { counts: counts.into_iter().collect() })
    }
}

/// The values of `25`, `1-10x3` or `-5..-1`, and the copies of each.
fn entry(word: &str) -> Option<(Vec<Number>, u8)> {
    let (values, copies) = word.split_once(['x', '×', '*']).unwrap_or((word, "1"));
    let copies = copies.parse().ok().filter(|&copies| copies > 0)?;
    if let Ok(card) = values.parse() {
        return Some((vec![card], copies));
    }
    let (first, last) = values.split_once("..").or_else(|| values.split_once(['-', '–']))?;
    let range = first.parse::<i64>().ok()?..=last.parse().ok()?;
    let cards: Vec<_> = range.take(MAX_DECK + 1).map(Number::from).collect();
    (!cards.is_empty()).then_some((cards, copies))
}

fn unreadable(word: &str) -> String {
    let names = NAMED.map(|(name, _)| name);
    match nearest(word, names) {
        Some(name) => format!("there is no deck {}: did you mean `{name}`?", quoted(word)),
        None => format!(
            "{} is no card: list cards as in `1-10x3 25 1/2`, or name the deck {}",
            quoted(word),
            sumsmith_core::words::list(names, "or")
        ),
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED.iter().find(|(name, _)| name.parse().as_ref() == Ok(self)) {
            return f.write_str(name);
        }
        let entries = self.counts.iter().map(|(card, count)| format!("{card}x{count}"));
        f.write_str(&entries.collect::<Vec<_>>().join(" "))
    }
}
