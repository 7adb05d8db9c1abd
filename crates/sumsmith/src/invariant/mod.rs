//! Counters and moves: what never changes, and so what can never be reached.
//!
//! ```
//! use sumsmith::{Budget, invariant};
//!
//! let solved = invariant::solve(&"chameleons 13 15 17".parse()?, &mut Budget::unlimited())?;
//! assert!(matches!(solved[0], invariant::Finding::Barred(_)));
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod explain;
mod file;
mod generate;
mod kit;
mod lattice;
mod presets;
mod puzzle;
mod solve;
pub(crate) mod verbs;

pub use check::check;
pub use generate::Options;
pub use lattice::Invariant;
pub use puzzle::Puzzle;
pub use solve::{Finding, Proof, invariants, solve, solve_brute};

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();
