//! Every real root of a polynomial, certified, with its maxima, minima and inflections.
//!
//! All arithmetic is exact or carries a bound on its error, so no root is lost or invented, and
//! every digit is correctly rounded.
//!
//! ```
//! use sumsmith::Budget;
//! use sumsmith::roots::{self, Options, Polynomial};
//!
//! let polynomial: Polynomial = "y = (x – 1)²(x² – 2)".parse()?;
//! let found = roots::solve(&polynomial, &Options::default().digits(5), &mut Budget::unlimited())?;
//! let roots: Vec<_> = found.roots.iter().map(|it| (it.value.as_str(), it.multiplicity)).collect();
//! assert_eq!(roots, [("-1.4142", 1), ("1.0000", 2), ("1.4142", 1)]);
//! assert_eq!(found.roots[2].exact.as_deref(), Some("√2"));
//! assert_eq!((found.maxima[0].x.as_str(), found.maxima[0].y.as_str()), ("1.0000", "0"));
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod decimal;
mod draw;
mod exact;
mod explain;
mod factorise;
mod generate;
mod graph;
mod guess;
mod horner;
mod isolate;
mod kit;
mod poly;
mod polynomial;
mod read;
mod real;
mod scan;
mod solve;
mod square_free;
mod sturm;
pub(crate) mod verbs;

pub use check::check;
pub use polynomial::Polynomial;
pub use solve::{Options, Point, Root, Solved, solve};

/// The name that every family has for its puzzle.
pub type Puzzle = Polynomial;

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();
