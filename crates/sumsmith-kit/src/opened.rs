//! All that a screen needs to show a puzzle.

use crate::board::{Board, Hand};
use crate::puzzle::{Puzzle, Shown, Tier};
use serde::Serialize;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Result};

/// A puzzle, ready to be shown and played.
#[derive(Clone, Debug, Serialize)]
pub struct Opened {
    code: String,
    puzzle: String,
    rules: String,
    size: String,
    scene: Scene,
    board: Option<Board>,
    hand: Option<Hand>,
}

impl Opened {
    pub(crate) fn of<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Result<Self> {
        Ok(Self {
            code: puzzle.code(),
            puzzle: puzzle.to_string(),
            rules: puzzle.rules(),
            size: puzzle.size(),
            scene: puzzle.picture(Shown::Puzzle)?,
            board: P::Tier::board(puzzle, budget)?,
            hand: puzzle.hand(),
        })
    }
}
