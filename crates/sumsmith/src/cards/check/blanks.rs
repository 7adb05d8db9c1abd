//! Answers that fill a sum's blanks: only the fillings, or the whole sum.

use super::{Fault, Verdict, expression_of, working};
use crate::cards::notation::operand;
use crate::cards::pattern::Pattern;
use crate::cards::{Deck, Number, Ops, Puzzle, hand};
use sumsmith_core::{Budget, Error, Result};

/// The answer without its `= target`, and without spaces.
fn squeezed(sum: &str) -> String {
    let sum = sum.split('=').next().unwrap_or(sum).to_lowercase().replace('√', "sqrt");
    let plain = |c| match c {
        '×' | 'x' | '·' => '*',
        '÷' | ':' => '/',
        '−' | '–' => '-',
        '[' => '(',
        ']' => ')',
        other => other,
    };
    sum.chars().filter(|c| !c.is_whitespace()).map(plain).collect()
}

/// What stands in the blanks, if the answer is the pattern with each filled.
fn fillings(pattern: &str, answer: &str, length: fn(&str) -> usize) -> Option<Vec<String>> {
    let (pattern, answer) = (squeezed(pattern), squeezed(answer));
    let mut fixed = pattern.split('?');
    let mut rest = answer.strip_prefix(fixed.next()?)?;
    let fill = |after| {
        let (filling, more) = rest.split_at_checked(length(rest))?;
        rest = more.strip_prefix(after)?;
        Some(filling.to_owned())
    };
    fixed.map(fill).collect::<Option<_>>().filter(|_| rest.is_empty())
}

fn misfit(pattern: &Pattern) -> Verdict {
    Fault("pattern", format!("it does not fill the blanks of {pattern}")).into()
}

pub(super) fn cards(
    puzzle: &Puzzle,
    pattern: &Pattern,
    deck: &Deck,
    answer: &str,
    budget: &mut Budget,
) -> Result<Verdict> {
    let card_length = |rest: &str| match rest.starts_with('(') {
        true => rest.find(')').map_or(0, |end| end + 1),
        false => rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len()),
    };
    let in_sum = fillings(&pattern.to_string(), answer, card_length).and_then(|cards| {
        cards.iter().map(|card| card.parse().ok()).collect::<Option<Vec<Number>>>()
    });
    let cards = in_sum.or_else(|| hand::cards(answer, answer, 1).ok());
    let Some(cards) = cards.filter(|cards| cards.len() == pattern.blanks()) else {
        return Ok(misfit(pattern));
    };
    let in_deck = deck.cards();
    let copies = |cards: &[Number], card| cards.iter().filter(|&other| other == card).count();
    if let Some(card) = cards.iter().find(|&card| copies(&cards, card) > copies(&in_deck, card)) {
        let held = copies(&in_deck, card);
        let held = if held == 0 { "no".to_owned() } else { format!("only {held} of the") };
        return Ok(Fault("not_held", format!("the deck has {held} card {card}")).into());
    }
    let sum = pattern.filled(cards.iter().map(operand).collect(), "card")?;
    working(&Puzzle::new(cards, puzzle.target.clone(), puzzle.rules)?, &sum, budget)
}

pub(super) fn operators(
    puzzle: &Puzzle,
    pattern: &Pattern,
    answer: &str,
    budget: &mut Budget,
) -> Result<Verdict> {
    let alone = || squeezed(answer).chars().filter(|&c| c != ',').map(String::from).collect();
    let signs = fillings(&pattern.to_string(), answer, |_| 1)
        .or_else(|| without_idle_brackets(puzzle, pattern, answer))
        .unwrap_or_else(alone);
    let is_sign = |sign: &String| sign.parse::<Ops>().is_ok();
    if signs.len() != pattern.blanks() || !signs.iter().all(is_sign) {
        return Ok(misfit(pattern));
    }
    let unplaced = |error: Error| Error::bad_input(error.message());
    working(puzzle, &pattern.filled(signs, "operator")?, budget).map_err(unplaced)
}

/// The operators of an answer that leaves out the brackets which those operators make idle.
fn without_idle_brackets(puzzle: &Puzzle, pattern: &Pattern, answer: &str) -> Option<Vec<String>> {
    let bare = |text: &str| text.replace(['(', ')'], "");
    let signs = fillings(&bare(&pattern.to_string()), &bare(answer), |_| 1)?;
    let filled = pattern.filled(signs.clone(), "operator").ok()?;
    let meant = expression_of(&filled, &puzzle.cards, &puzzle.rules).ok()?;
    (squeezed(&meant.to_string()) == squeezed(answer)).then_some(signs)
}
