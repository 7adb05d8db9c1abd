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

pub use sumsmith_core::Difficulty;
pub use sumsmith_kit::{
    Answer, AnyPuzzle, Args, Batch, Board, BoardCell, Ending, Entries, Family, Generator, Group,
    Hand, Judgement, Kind, Made, OneThread, Opt, Outcome, Parcel, Split, Stream, Verb, View,
    Workers, Written, seed_from,
};
// How Sumsmith's own programs run a verb. These are no part of the promised interface.
#[doc(hidden)]
pub use sumsmith_kit::{Game, Installed, Reference, Reply, Request, Role, Scale, Tap, Turn};

const FAMILIES: &[&dyn Family] = &[
    &crate::kakuro::verbs::ENTRY,
    &crate::sudoku::verbs::ENTRY,
    &crate::killer::verbs::ENTRY,
    &crate::calcudoku::verbs::ENTRY,
    &crate::futoshiki::verbs::ENTRY,
    &crate::alphametic::verbs::ENTRY,
    &crate::cards::verbs::COUNTDOWN,
    &crate::cards::verbs::KRYPTO,
    &crate::cards::verbs::INSUMNIA,
    &crate::cards::verbs::TWENTY_FOUR,
    &crate::magic::verbs::ENTRY,
    &crate::yohaku::verbs::ENTRY,
    &crate::square::verbs::ENTRY,
    &crate::pyramid::verbs::ENTRY,
    &crate::crossmath::verbs::ENTRY,
    &crate::crossnumber::verbs::ENTRY,
    &crate::codeword::verbs::ENTRY,
    &crate::fillin::verbs::ENTRY,
    &crate::crossword::verbs::ENTRY,
    &crate::nim::verbs::ENTRY,
    &crate::crossing::verbs::ENTRY,
    &crate::invariant::verbs::ENTRY,
    &crate::column::verbs::ENTRY,
    &crate::roots::verbs::ENTRY,
    &crate::factor::verbs::ENTRY,
];

/// All the families, in the order that menus show them.
#[inline(never)]
pub fn families() -> &'static [&'static dyn Family] {
    // Each crate that used the constant would compile every family's verbs again.
    static ONCE: &[&dyn Family] = FAMILIES;
    ONCE
}

/// One of [`families`] as a constant, so that a linker can leave the others out.
#[doc(hidden)]
pub const fn nth(index: usize) -> Option<&'static dyn Family> {
    if index < FAMILIES.len() { Some(FAMILIES[index]) } else { None }
}

/// The family of this name.
pub fn family(name: &str) -> Option<&'static dyn Family> {
    families().iter().copied().find(|family| family.name().eq_ignore_ascii_case(name))
}

/// The family that is named, or else that of a code.
#[doc(hidden)]
pub fn family_for(name: Option<&str>, code: Option<&str>) -> crate::Result<&'static dyn Family> {
    sumsmith_kit::family_among(families(), name, code)
}
