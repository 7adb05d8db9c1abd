//! The next thing to tell a player.

use super::tutor::{Tutor, solutions};
use super::wording;
use crate::kakuro::solve::run_name;
use crate::kakuro::{Puzzle, filter, solve};
use sumsmith_core::{
    Budget, DigitSet, Error, ErrorKind, Mark, OutOfBudget, Result, Status, Step, digit_char,
};

/// A hint has one placement to find, so it can compare many.
const BREADTH: usize = 64;

/// The next steps for a player whose grid is `progress`.
///
/// If a digit there is wrong, the one step is a `mistake` that points it out. Otherwise the steps
/// lead to one more placed digit, and leave out all that this does not need. Where the ladder has
/// nothing to offer, a `search` step gives a digit of the solution. A complete grid gets no steps.
///
/// It is an error if `progress` is another grid, if the puzzle has no solution, or if the ladder
/// is stuck on a grid that can be finished in more than one way.
pub fn hint(puzzle: &Puzzle, progress: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>> {
    check_same_grid(puzzle, progress)?;
    let answers = solutions(puzzle, budget)?;
    if let Some((cell, digit, why)) = mistake(puzzle, progress, &answers, budget)? {
        let place = puzzle.place(cell);
        let text = format!("The {} in {place} is wrong: {why}.", digit_char(digit));
        let mut step = Step::new("mistake", text);
        (step.cells, step.removes) = (vec![place.to_string()], vec![Mark::new(place, digit)]);
        return Ok(vec![step]);
    }
    let grid = merged(puzzle, progress, puzzle.cells.len());
    let mut tutor = Tutor::new(&grid, BREADTH, budget)?;
    let mut steps = Vec::new();
    tutor.place_one(budget, &mut |sheet: &_, deduction: &_| {
        steps.push(wording::step(&grid, sheet, deduction));
    })?;
    let board = &tutor.sheet.board;
    match board.open_cells().min_by_key(|&cell| filter::count(board.candidates[cell])) {
        Some(cell) if steps.is_empty() => Ok(vec![reveal(&grid, cell, budget)?]),
        _ => Ok(steps),
    }
}

fn check_same_grid(puzzle: &Puzzle, progress: &Puzzle) -> Result<()> {
    let size = |grid: &Puzzle| format!("{} rows of {} cells", grid.rows(), grid.columns());
    let (ours, theirs) = (size(puzzle), size(progress));
    if ours != theirs {
        let message = format!("the part-filled grid has {theirs}, but the puzzle has {ours}");
        return Err(Error::bad_input(message));
    }
    let mut pairs = puzzle.cells.iter().zip(&progress.cells);
    pairs.position(|(a, b)| a.is_white() != b.is_white()).map_or(Ok(()), |cell| {
        let place = puzzle.place(cell);
        let colour = if puzzle.cells[cell].is_white() { "white" } else { "black" };
        let message = format!("{place} is {colour} in the puzzle, but not in the part-filled grid");
        Err(Error::bad_input(message))
    })
}

/// The puzzle with the player's digits in the cells before `end`.
fn merged(puzzle: &Puzzle, progress: &Puzzle, end: usize) -> Puzzle {
    let entered = |cell: usize| progress.cells[cell].digit().filter(|_| cell < end);
    puzzle.with_digits(|cell| puzzle.cells[cell].digit().or_else(|| entered(cell)))
}

/// A wrong digit with its cell and the reason, preferring one whose reason the player can see.
fn mistake(
    puzzle: &Puzzle,
    progress: &Puzzle,
    answers: &[Puzzle],
    budget: &mut Budget,
) -> Result<Option<(usize, u8, String)>> {
    let entries =
        progress.cells.iter().enumerate().filter_map(|(n, cell)| Some((n, cell.digit()?)));
    for (cell, digit) in entries.clone() {
        if digit >= puzzle.base {
            let most = digit_char(puzzle.base - 1);
            return Ok(Some((cell, digit, format!("the digits go from 1 to {most}"))));
        }
        if let Some(given) = puzzle.cells[cell].digit().filter(|&given| given != digit) {
            return Ok(Some((
                cell,
                digit,
                format!("the puzzle gives {} there", digit_char(given)),
            )));
        }
    }
    let (wrong, fallback): (Vec<(usize, u8)>, _) = if let [answer] = answers {
        let wrong = entries.filter(|&(cell, digit)| answer.cells[cell].digit() != Some(digit));
        (wrong.collect(), "it breaks no rule yet, but the grid cannot be finished with it")
    } else {
        // With several solutions, the wrong digit is the first that leaves none.
        let entries: Vec<(usize, u8)> = entries.collect();
        let mut stopped = false;
        let fine = entries.partition_point(|&(cell, _)| {
            let status = solve(&merged(puzzle, progress, cell + 1), budget).status;
            stopped |= status == Status::Unknown;
            status != Status::None
        });
        if stopped {
            return Err(OutOfBudget.into());
        }
        let wrong = entries.get(fine).copied().into_iter().collect();
        (wrong, "no solution has it together with the digits above it and to its left")
    };
    let grid = merged(puzzle, progress, puzzle.cells.len());
    let seen = visible_fault(&grid, &wrong);
    Ok(seen.or_else(|| wrong.first().map(|&(cell, digit)| (cell, digit, fallback.to_owned()))))
}

/// One of the `wrong` digits, which are in reading order, that is in a run that cannot be made.
fn visible_fault(grid: &Puzzle, wrong: &[(usize, u8)]) -> Option<(usize, u8, String)> {
    let all = DigitSet::nonzero(grid.base).bits();
    grid.runs().iter().find_map(|run| {
        let digit_in = |cell: usize| grid.cells[cell].digit();
        let mut sets: Vec<u16> = run.cells().map(|n| digit_in(n).map_or(all, |d| 1 << d)).collect();
        if filter::hard(run.sum, all, &mut sets) {
            return None;
        }
        let found = run.cells().filter_map(|n| wrong.binary_search_by_key(&n, |e| e.0).ok());
        let found: Vec<(usize, u8)> = found.map(|index| wrong[index]).collect();
        let name = run_name(grid, run);
        let repeat = found.iter().find_map(|&(cell, digit)| {
            let twin = run.cells().find(|&n| n != cell && digit_in(n) == Some(digit))?;
            Some((cell, digit, format!("{name} has another in {}", grid.place(twin))))
        });
        let why = match run.cells().map(|n| digit_in(n).map(u16::from)).sum::<Option<u16>>() {
            Some(total) if Some(total) != run.sum => format!("{name} now adds up to {total}"),
            _ => format!("{name} cannot be finished with the digits now in it"),
        };
        repeat.or_else(|| found.first().map(|&(cell, digit)| (cell, digit, why)))
    })
}

/// Gives away the digit of a cell.
fn reveal(grid: &Puzzle, cell: usize, budget: &mut Budget) -> Result<Step> {
    let [answer] = &solutions(grid, budget)?[..] else {
        let message = "there is no next step: the grid can be finished in more than one way";
        return Err(Error::new(ErrorKind::Impossible, message));
    };
    let (place, digit) = (grid.place(cell), answer.cells[cell].digit().unwrap_or(0));
    let text = format!(
        "No technique up to expert places a digit from here. A full search shows that {place} is {}.",
        digit_char(digit)
    );
    let mut step = Step::new("search", text);
    (step.cells, step.places) = (vec![place.to_string()], vec![Mark::new(place, digit)]);
    Ok(step)
}
