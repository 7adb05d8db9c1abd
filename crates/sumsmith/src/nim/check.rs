//! Judging a move, or the claim that no move wins.

use super::solve::Judge;
use super::{Move, Puzzle};
use sumsmith_core::{Budget, Result};
use sumsmith_kit::reports::Verdict;

/// Judges a move such as `take 2 from heap 1`, or with `none` the claim that no move wins.
pub fn check(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    check_move(puzzle, puzzle.read_move(answer)?, budget)
}

/// Judges a move, or with `None` the claim that no move wins.
pub fn check_move(puzzle: &Puzzle, answer: Option<Move>, budget: &mut Budget) -> Result<Verdict> {
    let verdict = |correct, reason: &str| Ok(Verdict::new(correct, reason));
    if let Some(illegal) = answer.filter(|&it| !puzzle.allows(it)) {
        return verdict(false, &puzzle.refusal(illegal));
    }
    let next = answer.map_or_else(|| puzzle.clone(), |it| puzzle.after(it));
    let solved = Judge::new(&next, budget)?.solve(&next, budget)?;
    match (answer, solved.moves.first()) {
        (None, None) if next.moves().next().is_none() => {
            verdict(true, "Correct: there is no move.")
        }
        (None, None) => verdict(true, "Correct: every move loses against best play."),
        (None, Some(_)) => verdict(false, "There is a winning move."),
        (Some(_), Some(&reply)) => {
            let reply = next.say_move(reply);
            verdict(false, &format!("That move loses: the winning reply is to {reply}."))
        }
        (Some(_), None) if solved.winner == super::Player::First => {
            verdict(false, "That is the last move, and the last to move loses.")
        }
        (Some(_), None) => {
            verdict(true, "Correct: that move leaves the other player no way to win.")
        }
    }
}

impl Puzzle {
    /// Why a move is illegal.
    pub(super) fn refusal(&self, illegal: Move) -> String {
        match self.heaps.get(illegal.heap) {
            Some(heap) => {
                let (label, rule) = (self.label(illegal.heap), self.games[heap.game].describe());
                format!("That is not a legal move in {label}. The rule is: {rule}.")
            }
            None => "There is no such heap.".to_owned(),
        }
    }
}
