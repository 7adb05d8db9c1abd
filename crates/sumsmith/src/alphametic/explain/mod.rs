//! Solving as a person would: by columns, carries, parity and bounds, and by cases when those stall.

mod fits;
mod phrases;
mod product;
mod reasons;
mod rule;
mod sheet;
#[cfg(test)]
mod tests;
mod trim;
mod tutor;
mod wording;

use super::Puzzle;
use rule::TECHNIQUES;
use sheet::{Notes, Sheet, each, is_known};
use sumsmith_core::words::list;
use sumsmith_core::{Budget, Error, Grade, Result, Step};
use trim::{Goal, Replay};
use tutor::{Aim, End, Tutor};

/// A whole solve in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps, in order. A cell is a letter.
    pub steps: Vec<Step>,
    /// Whether the steps find every letter, as they do when there is exactly one solution.
    pub finished: bool,
    /// The digit that the steps find for each of [`Puzzle::letters`].
    pub digits: Vec<Option<u8>>,
    /// The same as [`rate`] gives.
    pub rating: Rating,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The lowest rung that finishes it. [`Grade::Beyond`] if it needs long trial, or does not have
    /// exactly one solution.
    pub grade: Grade,
    /// The work of the solve: each deduction, needed or not, adds its technique's weight, from 1
    /// for a column's last letter to 20 for a case that fails.
    pub score: u32,
    /// Techniques, easiest first, each with the number of letters for which it was the hardest.
    pub techniques: Vec<(&'static str, u32)>,
}

impl Rating {
    fn of(tutor: &Tutor<'_>) -> Self {
        let uses = TECHNIQUES.iter().map(|technique| technique.0).zip(tutor.uses);
        Self {
            grade: tutor.grade,
            score: tutor.score,
            techniques: uses.filter(|it| it.1 > 0).collect(),
        }
    }

    fn impossible() -> Self {
        Self { grade: Grade::Beyond, score: 0, techniques: Vec::new() }
    }
}

/// Solves with a reason for each step, and tells only the steps that the solution needs.
///
/// A puzzle with no solution is followed to its contradiction, and one with several as far as is
/// forced.
///
/// ```
/// use sumsmith::{Budget, alphametic};
///
/// let explained = alphametic::explain(&"send more money".parse()?, &mut Budget::unlimited())?;
/// assert!(explained.steps[1].text.contains("M is a carry out of two four-digit numbers"));
/// assert!(explained.finished);
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Explanation> {
    let sheet = match set_out(puzzle) {
        Ok(started) => started,
        Err(step) => {
            let (steps, digits) = (vec![*step], vec![None; puzzle.letters.len()]);
            return Ok(Explanation {
                steps,
                finished: false,
                digits,
                rating: Rating::impossible(),
            });
        }
    };
    let (sheet, mut notes) = sheet;
    let mut tutor = Tutor::new(&sheet, Aim::Explain, budget);
    let mut steps = forced_by_base(&sheet, &notes);
    let (told, end) = tell(&mut tutor, &mut notes)?;
    steps.extend(told);
    let digit =
        |&bits: &u64| (is_known(bits) && end != End::Contradiction).then(|| bits.ilog2() as u8);
    let digits = notes[..sheet.letters].iter().map(digit).collect();
    Ok(Explanation { steps, finished: end == End::Solved, digits, rating: Rating::of(&tutor) })
}

/// The rating of [`explain`], without the cost of its sentences.
pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating> {
    let Ok((sheet, mut notes)) = set_out(puzzle) else { return Ok(Rating::impossible()) };
    let mut tutor = Tutor::new(&sheet, Aim::Rate, budget);
    tutor.walk(&mut notes, &mut Vec::new())?;
    Ok(Rating::of(&tutor))
}

/// The steps up to the next letter, given a digit or `None` for each of [`Puzzle::letters`].
///
/// Digits that no solution has give one `mistake` step instead. A full, right answer gives none.
pub fn hint(puzzle: &Puzzle, answer: &[Option<u8>], budget: &mut Budget) -> Result<Vec<Step>> {
    carry_on(puzzle, answer, Aim::Hint, budget)
}

/// As [`hint`], but all the way to the end.
pub(super) fn explain_from(
    puzzle: &Puzzle,
    answer: &[Option<u8>],
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    carry_on(puzzle, answer, Aim::Explain, budget)
}

fn carry_on(
    puzzle: &Puzzle,
    answer: &[Option<u8>],
    aim: Aim,
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    if answer.len() != puzzle.letters.len() {
        return Err(Error::bad_input("the answer must have one entry for each letter"));
    }
    let (sheet, mut notes) = match set_out(puzzle) {
        Ok(started) => started,
        Err(step) => return Ok(vec![*step]),
    };
    let mut tutor = Tutor::new(&sheet, aim, budget);
    if !tutor.is_solvable(&notes)? {
        return Ok(explain(puzzle, budget)?.steps);
    }
    let (mut wrong, mut claims) = (Vec::new(), Vec::new());
    for (letter, digit) in answer.iter().enumerate().filter_map(|(at, digit)| Some((at, (*digit)?)))
    {
        let (mut tried, bit) = (notes.clone(), 1u64.checked_shl(digit.into()).unwrap_or(0));
        if sheet.narrow(&mut tried, letter, bit, &mut |_| {}) && tutor.is_solvable(&tried)? {
            notes = tried;
        } else {
            wrong.push(sheet.name(letter));
            claims.push(format!("{} = {digit}", sheet.name(letter)));
        }
    }
    if !wrong.is_empty() {
        let others = if answer.iter().flatten().count() > wrong.len() {
            " with your other digits"
        } else {
            ""
        };
        let them = if wrong.len() == 1 { "it" } else { "them" };
        let text = format!(
            "No solution has {}{others}. Rub {them} out and go on from there.",
            list(claims, "or")
        );
        let mut step = Step::new("mistake", text);
        step.cells = wrong;
        return Ok(vec![step]);
    }
    let mut steps = Vec::new();
    for letter in (0..sheet.letters).filter(|&it| answer[it].is_none() && is_known(notes[it])) {
        steps.push(last_digit(&sheet, &notes, letter));
    }
    if steps.is_empty() || aim == Aim::Explain {
        tutor.solutions.clear();
        steps.extend(tell(&mut tutor, &mut notes)?.0);
    }
    Ok(steps)
}

/// The sheet and its first notes, or the step that shows there are too few digits.
fn set_out(puzzle: &Puzzle) -> Result<(Sheet<'_>, Notes), Box<Step>> {
    let (letters, base) = (puzzle.letters.len(), usize::from(puzzle.rules.base));
    let refuse = |cause: String| {
        Err(Box::new(Step::new("no solution", format!("{cause}, so there is no solution."))))
    };
    if letters > base {
        return refuse(format!("There are {letters} different letters and only {base} digits"));
    }
    if puzzle.nonzero().count_ones() as usize == base {
        return refuse("Every digit is needed, but no letter may be 0".into());
    }
    let sheet = Sheet::new(puzzle);
    let mut notes = sheet.start.clone();
    // In base 2 a first letter is 1 from the start.
    if let Some(first) = (0..letters).find(|&it| is_known(notes[it])) {
        (0..letters).filter(|&it| it != first).for_each(|it| notes[it] &= !sheet.start[first]);
    }
    Ok((sheet, notes))
}

fn forced_by_base(sheet: &Sheet<'_>, notes: &[u64]) -> Vec<Step> {
    each(sheet.placed(notes)).map(|letter| last_digit(sheet, notes, letter as usize)).collect()
}

fn last_digit(sheet: &Sheet<'_>, notes: &[u64], letter: usize) -> Step {
    let (name, digit) = (sheet.name(letter), notes[letter].ilog2());
    let zero = if sheet.start[letter] & 1 == 0 { ", which cannot be 0," } else { "" };
    let mut step =
        Step::new("digits left", format!("The only digit left for {name}{zero} is {digit}."));
    step.places.push(sumsmith_core::Mark::new(&name, digit));
    step.cells.push(name);
    step
}

/// Walks on from the notes, and tells what was needed.
fn tell(tutor: &mut Tutor<'_>, notes: &mut Notes) -> Result<(Vec<Step>, End)> {
    let (sheet, mut start, mut moves) = (tutor.sheet, notes.clone(), Vec::new());
    let end = tutor.walk(notes, &mut moves)?;
    let replay = Replay { sheet, rules: &tutor.rules, is_supposed: false };
    let goal = if end == End::Contradiction {
        Goal::Contradiction
    } else {
        Goal::Letters(sheet.placed(notes))
    };
    replay.trim(&start, &mut moves, goal, tutor.budget)?;
    let mut steps = replay.steps(&mut start, &moves);
    if !steps.is_empty() {
        steps.splice(..0, wording::notation(sheet));
    }
    match end {
        End::Contradiction => {
            steps.push(Step::new("no solution", "So the puzzle has no solution."))
        }
        End::Several => {
            let open = (0..sheet.letters).filter(|&it| !is_known(notes[it]));
            let choices: Vec<String> = open.map(|it| sheet.standing(it, notes[it])).collect();
            let text = format!(
                "The puzzle has several solutions, so no {}letter is forced. Across them, {}.",
                if sheet.placed(notes) == 0 { "" } else { "other " },
                choices.join("; ")
            );
            steps.push(Step::new("several solutions", text));
        }
        End::Solved | End::Paused => {}
    }
    Ok((steps, end))
}
