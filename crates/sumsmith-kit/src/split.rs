//! Seeds from any text, and the division of puzzles into a set to train on and one to test on.

use crate::AnyPuzzle;
use crate::options::{Args, Kind, Opt};
use sumsmith_core::code::fingerprint;
use sumsmith_core::{Error, Result};

/// One puzzle in so many is for testing. This never changes, or old sets would leak into new ones.
const ONE_IN: u128 = 5;

/// One of two sets that share no puzzle, whatever the seed and the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Four puzzles in five.
    Train,
    /// The fifth.
    Test,
}

impl Split {
    /// The option that chooses one.
    #[doc(hidden)]
    pub const OPTION: Opt = Opt::new(
        "split",
        "SET",
        Kind::Choice(&["train", "test"]),
        "Give only the puzzles of this set. No puzzle, turned or relabelled, is in both",
    );

    /// The one that a puzzle is in.
    pub fn of(puzzle: &dyn AnyPuzzle) -> Self {
        if puzzle.kinship().is_multiple_of(ONE_IN) { Self::Test } else { Self::Train }
    }

    /// `train` or `test`.
    pub fn name(self) -> &'static str {
        if self == Self::Test { "test" } else { "train" }
    }

    /// The one that [`Split::OPTION`] names.
    #[doc(hidden)]
    pub fn chosen(args: &Args) -> Option<Self> {
        args.text(Self::OPTION.name)
            .map(|name| if name == "test" { Self::Test } else { Self::Train })
    }
}

/// A hash of a text's words and numbers in any order, for [`Puzzle::kinship`](crate::Puzzle::kinship).
pub fn in_any_order(text: &str) -> u128 {
    let mut words = Vec::from_iter(text.split([' ', ';']));
    words.sort_unstable();
    fingerprint(words.join(" ").as_bytes())
}

/// A whole number is its own seed, and any other text, such as a date, is hashed.
pub fn seed_from(text: &str) -> Result<u64> {
    let number = Opt::new("seed", "", Kind::Number(0, u64::MAX), "");
    let mut args = Args::default();
    match (args.set(&number, text).ok().and(args.number(number.name)), text.trim()) {
        (Some(seed), _) => Ok(seed),
        (_, "") => Err(Error::bad_input("`seed` is empty: give a number or any text")),
        // As long as a fresh seed, which people can copy and JavaScript can hold.
        (_, text) => Ok(fingerprint(text.as_bytes()) as u64 >> 16),
    }
}
