//! `solve` and `check`.

use crate::nim::game::Game;
use crate::nim::solve::nim_sum;
use crate::nim::{self, Move, Player, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::Result;
use sumsmith_core::words::counted;
use sumsmith_kit::reports::CheckReport;
use sumsmith_kit::{Answer, Fault, Outcome, Request};

/// The most moves that are shown to a person.
const SHOWN: usize = 20;

#[derive(Serialize)]
struct MoveReport {
    heap: usize,
    from: String,
    to: Vec<String>,
    text: String,
    #[serde(skip)]
    in_words: String,
}

impl MoveReport {
    fn new(puzzle: &Puzzle, chosen: Move) -> Self {
        let game = puzzle.game_of(chosen.heap);
        Self {
            heap: chosen.heap + 1,
            from: game.name(puzzle.heaps[chosen.heap].size),
            to: chosen.leaves.into_iter().filter(|&it| it > 0).map(|it| game.name(it)).collect(),
            text: puzzle.write_move(chosen),
            in_words: puzzle.say_move(chosen),
        }
    }
}

#[derive(Serialize)]
struct SolveReport {
    winner: Player,
    solution: String,
    moves: Vec<MoveReport>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nim_sum: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip)]
    is_plain_nim: bool,
}

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let is_brute = request.args.is_brute();
    let method = if is_brute { nim::solve_brute } else { nim::solve };
    let solved = method(puzzle, &mut request.budget)?;
    request.budget.tally(solved.tried);
    let report = SolveReport {
        winner: solved.winner,
        solution: solved.solution(puzzle),
        moves: solved.moves.iter().map(|&it| MoveReport::new(puzzle, it)).collect(),
        complete: solved.complete,
        nim_sum: solved.values.as_deref().map(nim_sum),
        tried: solved.values.is_none().then(|| solved.tried.to_string()),
        values: solved.values,
        is_plain_nim: puzzle.games.iter().all(Game::is_nim),
    };
    Ok(Answer::new(Outcome::Answered, report))
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = counted(self.moves.len(), "winning move");
        match (self.winner, self.moves.is_empty(), self.complete) {
            (Player::Second, ..) => write!(f, "The second player wins: there is no winning move."),
            (_, true, _) => write!(f, "The first player wins, having no move to make."),
            (.., true) => write!(f, "The first player wins, with {moves}:"),
            (.., false) => write!(f, "The first player wins, with at least {moves}:"),
        }?;
        self.moves.iter().take(SHOWN).try_for_each(|it| write!(f, "\n  {}", it.in_words))?;
        if self.moves.len() > SHOWN {
            write!(f, "\n  and {} more, which --json lists", self.moves.len() - SHOWN)?;
        }
        if let Some(values) = self.values.as_ref().filter(|_| !self.is_plain_nim) {
            let values: Vec<_> = values.iter().map(u64::to_string).collect();
            write!(f, "\nGrundy values: {}.", values.join(", "))?;
        }
        self.nim_sum.iter().try_for_each(|sum| write!(f, "\nNim-sum: {sum}."))?;
        self.tried.iter().try_for_each(|it| write!(f, "\nSearched {}.", counted(it, "position")))
    }
}

pub fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let verdict = nim::check(puzzle, request.answer()?, &mut request.budget)?;
    let faults =
        Vec::from_iter((!verdict.correct).then(|| Fault::new("move", [""; 0], &verdict.reason)));
    Ok(CheckReport::answer(faults, |fault| &fault.text, None, &verdict.reason))
}
