//! Create, solve, explain and grade number puzzles.

pub mod alphametic;
pub mod cards;
pub mod codeword;
pub mod column;
pub mod crossing;
pub mod crossnumber;
pub mod crossword;
pub mod factor;
pub mod fillin;
pub mod invariant;
pub mod kakuro;
pub mod lexicon;
pub mod magic;
pub mod nim;
pub mod registry;
pub mod roots;
pub mod square;
mod wordfit;
pub mod yohaku;

pub use sumsmith_core::{
    Budget, DigitSet, Error, ErrorKind, Grade, Mark, OutOfBudget, Position, Result, Status, Step,
    scene,
};
