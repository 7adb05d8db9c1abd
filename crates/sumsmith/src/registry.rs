//! Every family behind one interface, for programs that handle any puzzle alike.
//!
//! Verbs, options and the fields of an answer have the names that the command gives them.
//!
//! ```
//! use sumsmith::{Budget, registry};
//!
//! let budget = &Budget::unlimited();
//! for family in registry::families() {
//!     let made = family.generate(&[("grade", "easy")], 7, budget)?;
//!     let puzzle = family.parse(&made.puzzle.code(), &[])?;
//!
//!     let solved = family.ask("solve", &*puzzle, &[], budget)?;
//!     println!("{puzzle}\n{solved}");
//!
//!     let hint = family.ask("explain", &*puzzle, &[("hint", "true")], budget)?;
//!     assert!(hint.fields()["steps"][0]["text"].is_string());
//!
//!     let checked = family.ask("check", &*puzzle, &[("answer", &made.answer())], budget)?;
//!     assert_eq!(checked.fields()["correct"], true);
//! }
//! # Ok::<(), sumsmith::Error>(())
//! ```

pub use sumsmith_core::registry::{
    Answer, AnyPuzzle, Args, Batch, Board, BoardCell, Difficulty, Ending, Entries, Family,
    Generator, Group, Hand, Kind, Made, OneThread, Opt, Outcome, Parcel, Verb, View, Workers,
    Written,
};
// How Sumsmith's own programs run a verb. These are no part of the promised interface.
#[doc(hidden)]
pub use sumsmith_core::registry::{
    Action, Game, Installed, Reference, Reply, Request, Scale, Tap, Turn, compare,
};

use crate::cards::Game as CardGame;
use crate::cards::verbs::Cards;

static FAMILIES: &[&dyn Family] = &[
    &crate::kakuro::Kakuro,
    &crate::alphametic::verbs::Alphametic,
    &Cards(CardGame::Countdown),
    &Cards(CardGame::Krypto),
    &Cards(CardGame::Insumnia),
    &Cards(CardGame::TwentyFour),
    &crate::magic::verbs::Magic,
    &crate::yohaku::verbs::Yohaku,
    &crate::square::verbs::Square,
    &crate::crossnumber::verbs::Crossnumber,
    &crate::codeword::verbs::Codeword,
    &crate::fillin::verbs::FillIn,
    &crate::crossword::verbs::Crossword,
    &crate::nim::verbs::Nim,
    &crate::crossing::verbs::Crossing,
    &crate::invariant::verbs::Invariants,
    &crate::column::verbs::Column,
    &crate::roots::verbs::Roots,
    &crate::factor::verbs::Factor,
];

/// All the families, in the order that menus show them.
pub fn families() -> &'static [&'static dyn Family] {
    FAMILIES
}

/// The family of this name.
pub fn family(name: &str) -> Option<&'static dyn Family> {
    FAMILIES.iter().copied().find(|family| family.name().eq_ignore_ascii_case(name))
}
