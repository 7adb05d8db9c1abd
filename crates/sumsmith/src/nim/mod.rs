//! Nim and its kin: games in which two players take turns with the same moves.
//!
//! ```
//! use sumsmith::{Budget, nim};
//!
//! let puzzle: nim::Puzzle = "3 4 5".parse()?;
//! let solved = nim::solve(&puzzle, &mut Budget::unlimited())?;
//! assert_eq!(solved.winner, nim::Player::First);
//! assert_eq!(puzzle.write_move(solved.moves[0]), "heap 1: 3 -> 1");
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod draw;
mod explain;
mod game;
mod generate;
mod graph;
mod kit;
mod moves;
mod play;
mod puzzle;
mod search;
mod sequence;
mod solve;
mod text;
pub(crate) mod verbs;

pub use check::{check, check_move};
pub use generate::Options;
pub use graph::MAX_POSITIONS;
pub use moves::Move;
pub use puzzle::{MAX_GAMES, MAX_HEAP, MAX_HEAPS, Puzzle};
pub use sequence::{Octal, Period, Rule, Sequence};
pub use solve::{MAX_MOVES, Player, Solved, solve, solve_brute};

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();
