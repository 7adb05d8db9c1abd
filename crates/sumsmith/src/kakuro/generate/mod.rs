//! Making puzzles that have one solution and a chosen grade.
//!
//! An attempt draws a mask (`anneal`), chooses its clues while solving (`construct`), and if the
//! result is too easy changes digits until it is not (`harden`). The grader has the last word.

mod agenda;
mod anneal;
mod board;
mod construct;
mod harden;
mod layout;
mod masks;
mod memo;
mod noise;
mod options;
mod slow;
mod style;
mod sums;
#[cfg(test)]
mod tests;
mod what_if;

pub use options::{Method, Options};

use super::explain::has_short_chains;
use super::ladder::grade;
use super::{Generated, Mask, Puzzle, solve};
use board::Board;
use masks::Masks;
use style::Style;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, OutOfBudget, Result, Rng, Status};

/// A style that has given no puzzle in this many attempts does not suit the size and grade.
const STYLED_ATTEMPTS: u64 = 30;

/// Makes a puzzle with exactly one solution and no given digits. The same options and seed always
/// give the same puzzle.
///
/// The error is [`ErrorKind::Impossible`] where a simple argument shows that there is no such
/// puzzle, and [`ErrorKind::GaveUp`] after a fixed number of attempts.
///
/// ```
/// use sumsmith::kakuro::{self, Options};
/// use sumsmith::{Budget, Grade};
///
/// let options = Options::default().size(15, 25).grade(Grade::Hard);
/// let made = kakuro::generate(&options, 1, &mut Budget::unlimited())?;
/// assert_eq!((made.grade, made.puzzle.columns()), (Grade::Hard, 16));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn generate(options: &Options, seed: u64, budget: &mut Budget) -> Result<Generated> {
    options.validate()?;
    let mut rng = Rng::new(seed);
    let mut style = Style::draw(options, &mut rng);
    let mut masks = Masks::new(options, style)?;
    let limit = attempt_limit(options, masks.area());
    for attempts in 1..=limit {
        budget.spend(1)?;
        if attempts == STYLED_ATTEMPTS + 1 && style != Style::default() {
            style = Style::default();
            masks = Masks::new(options, style)?;
        }
        let Some(mask) = masks.draw(&mut rng, budget)? else { continue };
        let found = match options.method {
            Method::Fast => by_construction(&mask, options, &style, &mut rng, budget)?,
            _ => by_luck(&mask, options, &mut rng, budget)?,
        };
        let suits = |grade| options.grade.map_or(grade != Grade::Beyond, |wanted| grade == wanted);
        if let Some(mut found) = found.filter(|found| suits(found.grade))
            && (found.grade < Grade::Expert || has_short_chains(&found.puzzle, budget)?)
        {
            found.attempts = (options.method != Method::Fast).then_some(attempts);
            return Ok(found);
        }
    }
    let wanted = options.grade.map_or(String::new(), |grade| format!("{grade} "));
    Err(Error::new(ErrorKind::GaveUp, format!("no {wanted}puzzle was found in {limit} attempts")))
}

/// All the masks that [`generate`] could use with valid options, unless there are too many.
pub(super) fn every_mask(options: &Options) -> Option<Vec<Mask>> {
    match &options.mask {
        Some(mask) => Some(vec![mask.clone()]),
        None if options.shape.is_some() => None,
        None => layout::list(options.width, options.height, options.longest_run()),
    }
}

/// Small grids get more attempts, as they are cheap and often miss the grade.
fn attempt_limit(options: &Options, area: usize) -> u64 {
    let area = area as u64;
    // A setter's mask may be much denser than ours, and cannot be swapped for another.
    let patience = if options.mask.is_some() { 4 } else { 1 };
    match options.method {
        Method::Fast => 100 + patience * (20 * area.pow(2)).min(40_000 / area),
        _ => (area.pow(3) * 100).min(100_000_000 / area),
    }
}

/// A puzzle of the grade asked for, or now and then of a lower one.
fn by_construction(
    mask: &Mask,
    options: &Options,
    style: &Style,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Generated>, OutOfBudget> {
    let aim = options.grade.unwrap_or_else(|| match rng.below(16) {
        0..4 => Grade::Easy,
        4..10 => Grade::Medium,
        10..15 => Grade::Hard,
        _ => Grade::Expert,
    });
    let mut board = Board::new(mask, options.base, aim.min(Grade::Hard));
    // A tiny grid has few puzzles, and the most telling clues would reach only some of them.
    let boldness = rng.below(1 + 128 / board.white_count() as u32) as i32;
    if !construct::construct(&mut board, boldness, style, rng, budget)? {
        return Ok(None);
    }
    let solution = board.all_candidates().to_vec();
    if aim < Grade::Expert {
        let found = graded(board.solution(), budget)?;
        if found.grade == aim || options.grade.is_none() {
            return Ok(Some(found));
        }
        // On a small grid or in a small base, the top rung often turns out not to be needed.
        let below = if aim == Grade::Hard { Grade::Medium } else { Grade::Easy };
        board = Board::new(mask, options.base, below);
    }
    let harder = harden::harden(&mut board, solution, aim, rng, budget)?;
    harder.map(|solution| graded(solution, budget)).transpose()
}

fn graded(solution: Puzzle, budget: &mut Budget) -> Result<Generated, OutOfBudget> {
    let puzzle = solution.with_digits(|_| None);
    let grade = grade(&puzzle, budget)?;
    Ok(Generated::new(puzzle, solution, grade))
}

/// A fill by one of the slow methods, if no other fill has its sums.
fn by_luck(
    mask: &Mask,
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Generated>, OutOfBudget> {
    let mut board = Board::new(mask, options.base, Grade::Hard);
    if !slow::fill(&mut board, options.method, rng, budget)? {
        return Ok(None);
    }
    let solution = board.solution();
    match solve(&solution.with_digits(|_| None), budget).status {
        Status::Unknown => Err(OutOfBudget),
        Status::Unique => graded(solution, budget).map(Some),
        _ => Ok(None),
    }
}
