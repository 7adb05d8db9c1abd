//! `solve`.

use super::example;
use crate::cards::draw::answer_line;
use crate::cards::{self, Game, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::registry::{Action, Answer, Outcome, Request, Verb};

pub(super) fn verb(game: Game) -> Verb {
    Verb::new("solve", "Find the simplest solution, or the nearest miss", Action::on_puzzle(solve))
        .example(example!(game, ""))
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let solved = cards::solve(puzzle, &mut request.budget)?;
    let outcome = match solved.solvable {
        Some(true) => Outcome::Answered,
        Some(false) => Outcome::No,
        None => Outcome::Unknown,
    };
    Ok(Answer::new(outcome, serde_json::json!({"text": answer_line(&solved)})))
}
