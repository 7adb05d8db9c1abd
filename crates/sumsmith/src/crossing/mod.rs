//! River crossings, bridges and water jugs.
//!
//! ```
//! use sumsmith::{Budget, crossing};
//!
//! let solved = crossing::solve(&"couples 3; boat 2".parse()?, &mut Budget::unlimited());
//! assert_eq!((solved.plan.unwrap().len(), solved.plans), (11, 486u32.into()));
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod classes;
mod draw;
mod explain;
mod file;
mod generate;
mod graph;
mod jugs;
mod kit;
mod play;
mod presets;
mod puzzle;
mod river;
mod solve;
pub(crate) mod verbs;

pub use check::check;
pub use generate::{Kind, Options};
pub use puzzle::{Move, Puzzle};
pub use solve::{Solved, solve, solve_brute};

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();
