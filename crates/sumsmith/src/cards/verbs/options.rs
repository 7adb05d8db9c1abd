//! The options that set rules and decks.

use crate::cards::switches::{FLAGS, SETTINGS};
use crate::cards::{Deck, Game, MAX_CARDS, Number, Rules};
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Args, Kind, Opt};

pub(super) const TARGET: Opt = Opt::new("target", "N", Kind::Text, "The number to reach");
pub(super) const DECK: Opt = Opt::new(
    "deck",
    "DECK",
    Kind::FileOrText,
    "countdown, 56, 52, primary, fractions, negatives, playing, or your own, as in \"1-10x3 25 1/2\"",
);
pub(super) const CARDS: Opt =
    Opt::new("cards", "N", Kind::Number(2, MAX_CARDS as u64), "How many cards in a hand");
pub(super) const LARGE: Opt =
    Opt::new("large", "N", Kind::Number(0, MAX_CARDS as u64), "How many of them are over 10");

/// The options that change a game's rules.
pub(super) fn switches() -> [Opt; 10] {
    [
        Opt::new("use", "all|any|N", Kind::Text, "How many of the cards a solution uses"),
        Opt::new("ops", "SIGNS", Kind::Text, "The operators allowed, as in \"+-*\""),
        Opt::new("require", "SIGNS", Kind::Text, "Operators that must appear"),
        Opt::new("largest", "N", Kind::Number(0, u64::MAX), "The largest value on the way"),
        Opt::flag("fractions", "Allow fractions on the way"),
        Opt::flag("negatives", "Allow negative numbers on the way"),
        Opt::flag("powers", "Allow powers"),
        Opt::flag("roots", "Allow square roots (never two in a row), and irrational values"),
        Opt::flag("no-fractions", "Forbid fractions on the way"),
        Opt::flag("no-negatives", "Forbid negative numbers on the way"),
    ]
}

/// Changes the rules as the [`switches`] say.
pub(super) fn apply_switches(rules: &mut Rules, args: &Args) -> Result<()> {
    for setting in SETTINGS {
        args.text(setting).map(|value| rules.set(setting, value)).transpose()?;
    }
    for flag in FLAGS {
        args.text(flag).inspect(|_| rules.turn(flag, args.flag(flag)));
    }
    rules.fractions &= !args.flag("no-fractions");
    rules.negatives &= !args.flag("no-negatives");
    Ok(())
}

pub(super) fn target_of(args: &Args) -> Result<Option<Number>> {
    args.text(TARGET.name)
        .map(str::parse)
        .transpose()
        .map_err(|error: Error| error.within("the target"))
}

pub(super) fn deck_of(game: Game, args: &Args) -> Result<Deck> {
    args.text(DECK.name)
        .map_or_else(|| Ok(Deck::of(game)), str::parse)
        .map_err(|error| error.within("the deck"))
}
