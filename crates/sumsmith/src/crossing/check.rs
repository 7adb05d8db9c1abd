//! Follows a plan, trip by trip.

use super::puzzle::{Move, Puzzle};
use super::solve::{conclusion, solve};
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Result};
use sumsmith_kit::reports::Verdict;

/// Judges a plan, with its moves a line or a semicolon apart, or the claim `impossible`.
pub fn check(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    Ok(judge(puzzle, answer, budget)?.0)
}

/// The verdict, and whether the plan is also as short as can be.
pub(super) fn judge(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<(Verdict, bool)> {
    let mut is_shortest = true;
    let (correct, reason) = match follow(puzzle, answer) {
        _ if answer.trim().eq_ignore_ascii_case("impossible") => {
            let solved = solve(puzzle, budget).decided()?;
            (solved.plan.is_none(), conclusion(puzzle, &solved))
        }
        Err(fault) => (false, fault),
        Ok(plan) if plan.last().is_some_and(|last| puzzle.is_goal(&last.after)) => {
            let best = solve(puzzle, budget).plan;
            is_shortest = best.as_ref().is_some_and(|best| cost(best) == cost(&plan));
            let best = best
                .map_or(String::new(), |best| format!(" The best is {}.", puzzle.length(&best)));
            (true, format!("It takes {}.{best}", puzzle.length(&plan)))
        }
        Ok(_) => (false, "Every move is legal, but the plan stops short of the goal.".into()),
    };
    Ok((Verdict::new(correct, reason), correct && is_shortest))
}

fn cost(plan: &[Move]) -> u64 {
    plan.iter().map(|it| it.time).sum()
}

/// A plan's moves, a line or a semicolon apart, or what is wrong with the first that is illegal.
pub(super) fn follow(puzzle: &Puzzle, plan: &str) -> Result<Vec<Move>, String> {
    let plan = tidy(plan);
    // A comma parts those in one boat, unless the plan makes sense only if it parts the moves.
    follow_lines(puzzle, &plan).or_else(|fault| match plan.trim().contains([';', '\n']) {
        true => Err(fault),
        false => follow_lines(puzzle, &plan.replace(',', ";")).map_err(|_| fault),
    })
}

fn follow_lines(puzzle: &Puzzle, plan: &str) -> Result<Vec<Move>, String> {
    let (mut position, mut moves) = (puzzle.start(), Vec::new());
    let lines = plan.lines().map(|line| line.split('#').next().unwrap_or(line));
    for (text, number) in
        lines.flat_map(|line| line.split(';')).filter(|it| !it.trim().is_empty()).zip(1..)
    {
        let unnumbered = [". ", ") "]
            .iter()
            .find_map(|mark| text.trim().strip_prefix(&format!("{number}{mark}")));
        let made = puzzle.read_move(&position, unnumbered.unwrap_or(text));
        let made =
            made.map_err(|cause| format!("Move {number}, {}: {cause}.", quoted(text.trim())))?;
        position.clone_from(&made.after);
        moves.push(made);
    }
    Ok(moves)
}
