//! Column arithmetic: the school methods, on numbers of any length.
//!
//! A *place* counts columns from 0 at the right, decimals included. A *carry* is what one column
//! hands to the next: in a subtraction it is the 1 that was borrowed. A puzzle with `?` for some
//! digits, such as `4?7 + 38? = ?43`, asks for those digits.
//!
//! ```
//! use sumsmith::column::{self, Puzzle};
//! use sumsmith::Budget;
//!
//! let sum: Puzzle = "5,702,819,764,713 + 6,433,694,588,018".parse()?;
//! let solved = column::solve(&sum, &mut Budget::unlimited())?;
//! assert_eq!(solved.solutions[0].answer().to_string(), "12,136,514,352,731");
//!
//! let fault = column::check(&"58 + 67".parse()?, "115")?.fault.unwrap();
//! assert_eq!((fault.column, fault.slip), (Some(2), column::Slip::DroppedCarry));
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod draw;
pub mod drill;
mod exchange;
mod explain;
mod generate;
mod kit;
mod missing;
mod number;
mod puzzle;
mod sheet;
mod solve;
mod text;
pub(crate) mod verbs;
mod working;

pub use check::{Checked, Fault, Slip, check};
pub use explain::{explain, hint};
pub use generate::{Carries, Options};
pub use number::Number;
pub use puzzle::{MAX_ADDENDS, MAX_DIGITS, MAX_FACTOR_DIGITS, Operation, Puzzle};
pub use solve::{Method, Solved, solve, solve_by};
pub use working::Working;

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!(grades);
