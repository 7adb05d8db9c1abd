//! `solve` and `check`.

use crate::nim::game::Game;
use crate::nim::solve::nim_sum;
use crate::nim::{self, Move, Player, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Kind, Opt, Outcome, Request, Verb};
use sumsmith_core::reports::CheckReport;
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// The most moves that are shown to a person.
const SHOWN: usize = 20;

const ANSWER: Opt = Opt::new(
    "answer",
    "MOVE",
    Kind::Text,
    "Your move, as in \"take 2 from heap 1\" or \"7 to 3+2\", or \"none\" if no move wins",
)
.per_line();

pub(super) fn solve_verb() -> Verb {
    Verb::new("solve", "Say who wins, and list the winning moves", Action::on_puzzle(solve))
        .options([Opt::METHOD])
        .example("3 4 5")
        .example("21 --game take:4 --misere")
        .example("nim 3 + kayles 7 + subtract:1,3,4 100")
        .example("\"a -> b, c; b -> c; c ->; at a\"")
}

pub(super) fn check_verb() -> Verb {
    Verb::new("check", "Check a move, or the claim that none wins", Action::on_puzzle(check))
        .options([ANSWER])
        .example("3 4 5 --answer \"take 2 from heap 1\"")
        .example("1 3 5 7 --answer none")
}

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

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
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

#[derive(Serialize)]
struct Fault {
    text: String,
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let missing = || Error::bad_input("give a move with --answer, as in \"take 2 from heap 1\"");
    let answer = puzzle.read_move(request.args.text(ANSWER.name).ok_or_else(missing)?)?;
    let verdict = nim::check(puzzle, answer, &mut request.budget)?;
    let faults = Vec::from_iter((!verdict.correct).then(|| Fault { text: verdict.reason.clone() }));
    Ok(CheckReport::answer(faults, |fault| &fault.text, None, &verdict.reason))
}
