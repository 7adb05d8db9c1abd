//! Follows a plan, trip by trip.

use super::puzzle::{Move, Puzzle};
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;

/// A plan's moves, a line or a semicolon apart, or what is wrong with the first that is illegal.
pub fn check(puzzle: &Puzzle, plan: &str) -> Result<Vec<Move>, String> {
    let (mut position, mut moves) = (puzzle.start(), Vec::new());
    let plan = tidy(plan);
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
