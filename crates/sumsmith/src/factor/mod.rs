//! Prime factors of numbers of up to 128 bits, and what trial division would take to find them.
//!
//! ```
//! use sumsmith::Budget;
//! use sumsmith::factor::{self, Trial};
//!
//! let factors = factor::solve(221, &mut Budget::unlimited())?;
//! assert_eq!(factors.primes, [13, 17]);
//! assert_eq!(Trial::ALL.map(|it| it.count(&factors)), [17, 12, 7]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod answers;
mod check;
mod explain;
mod generate;
mod kit;
mod puzzle;
mod tree;
mod trial;
pub(crate) mod verbs;

pub use check::check;
pub use generate::Options;
pub use puzzle::Puzzle;
pub use sumsmith_core::primes::Factors;
pub use trial::Trial;

use sumsmith_core::{Budget, Result};

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();

/// The prime factors of a `u128` or of a [`Puzzle`], each proved prime unless the budget ends first.
pub fn solve(number: impl Into<Puzzle>, budget: &mut Budget) -> Result<Factors> {
    Ok(sumsmith_core::primes::factorise(number.into().size, budget)?)
}
