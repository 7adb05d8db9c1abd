//! What a search for the target finds.

use super::{Expr, Number};

/// The result of solving a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// Whether the target can be reached. `None` if neither is proved, because the budget ran out
    /// or a [`bound`](Self::bound) was met.
    pub solvable: Option<bool>,
    /// The simplest solution. If there is none, the nearest integer on each side: nearest first,
    /// and at equal distance the one with fewer cards.
    pub solutions: Vec<Expr>,
    /// How far the target is from the first of `solutions`. `None` if no integer can be reached, or
    /// if the search for the nearest did not finish.
    pub distance: Option<Number>,
    /// A limit that the search met, and past which it did not look.
    pub bound: Option<String>,
}
