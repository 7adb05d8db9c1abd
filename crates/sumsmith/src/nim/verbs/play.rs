//! `play`.

use crate::nim::Puzzle;
use crate::nim::play::Match;
use sumsmith_core::Result;
use sumsmith_kit::{Action, Args, Game, Kind, Opt, Verb};

const OPPONENT: Opt = Opt::new(
    "opponent",
    "KIND",
    Kind::Choice(&["perfect", "fallible"]),
    "A fallible opponent moves at random one time in three",
)
.or("perfect");
const FIRST: Opt =
    Opt::new("first", "WHO", Kind::Choice(&["me", "computer"]), "Who moves first").or("me");

pub(super) fn verb() -> Verb {
    Verb::new("play", "Play against the computer", Action::play_puzzle(play))
        .options([OPPONENT, FIRST])
        .example("3 4 5")
        .example("21 --game take:4 --opponent fallible --first computer")
}

fn play(puzzle: &Puzzle, args: &Args, seed: u64) -> Result<Box<dyn Game>> {
    let is_fallible = args.text(OPPONENT.name) == Some("fallible");
    let person_starts = args.text(FIRST.name) != Some("computer");
    Ok(Box::new(Match::new(puzzle, is_fallible, person_starts, seed)?))
}
