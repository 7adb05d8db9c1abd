//! A puzzle of the book.

use std::sync::Arc;
use sumsmith::registry::AnyPuzzle;
use sumsmith::{Budget, Grade, Result};

#[derive(Clone)]
pub struct Graded {
    pub puzzle: Arc<dyn AnyPuzzle>,
    pub fingerprint: u128,
    pub grade: Grade,
    /// Absent for a puzzle from the lock, which a reprint never grades.
    pub score: Option<u32>,
}

impl Graded {
    pub fn new(puzzle: Box<dyn AnyPuzzle>, grade: Grade, score: Option<u32>) -> Self {
        Self { fingerprint: puzzle.fingerprint(), puzzle: puzzle.into(), grade, score }
    }

    pub fn score(&self, mut budget: Budget) -> Result<u32> {
        self.score.map_or_else(|| Ok(self.puzzle.difficulty(&mut budget)?.score), Ok)
    }
}
