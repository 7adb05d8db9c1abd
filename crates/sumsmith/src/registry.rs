//! Every family behind one interface, for programs that handle any puzzle alike.

pub use sumsmith_core::registry::*;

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
