//! The working in words, a column at a time.

use super::check::judge;
use super::number::{BLANK, column_name, significant, symbol};
use super::sheet::{carry_cell, partial_cell};
use super::solve::only_solution;
use super::working::Pass;
use super::{Operation, Puzzle, Working};
use sumsmith_core::words::{counted, list, sentence};
use sumsmith_core::{Budget, Error, Mark, Result, Step};

const MAX_COLUMNS: usize = 200;

/// Every step of a puzzle with one solution and at most 200 columns.
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>> {
    if puzzle.width() > MAX_COLUMNS {
        let cause = format!("an explanation may have {MAX_COLUMNS} columns: `solve` takes more");
        return Err(Error::bad_input(cause));
    }
    let working = only_solution(puzzle, budget)?;
    let mut steps = match puzzle.has_result {
        true => missing_steps(puzzle, &working),
        false => working.steps(),
    };
    steps.push(working.last_step());
    Ok(steps)
}

/// The next step after an answer so far, which is written as for [`check`](super::check), or its first mistake.
pub fn hint(puzzle: &Puzzle, answer: Option<&str>, budget: &mut Budget) -> Result<Vec<Step>> {
    let steps = hint_after(puzzle, answer.map(|it| puzzle.answered(it)).transpose()?, budget)?;
    Ok(if answer.is_none() { steps.into_iter().take(1).collect() } else { steps })
}

/// The steps up to the next digit of the answer.
pub(super) fn hint_after(
    puzzle: &Puzzle,
    filled: Option<Puzzle>,
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    let mut steps = explain(puzzle, budget)?;
    let Some(filled) = filled else { return Ok(steps) };
    if let Some(fault) = judge(puzzle, &filled).fault {
        return Ok(vec![
            Step::new("mistake", fault.text)
                .about(fault.cells)
                .nudging("what you have written", "Something in it is wrong."),
        ]);
    }
    let open: Vec<_> = if puzzle.has_result {
        filled.blanks().map(|(row, index)| puzzle.cell(row, index)).collect()
    } else {
        let result = &filled.numbers[puzzle.numbers.len()];
        let digit = |place| result.digit(place + result.decimals, puzzle.decimals());
        let places = (0..puzzle.columns() + 2).filter(|&place| digit(place) == Some(BLANK));
        places.map(|place| format!("a{}", place + 1)).collect()
    };
    let is_open = |mark: &Mark| open.contains(&mark.cell);
    let Some(next) = steps.iter().position(|it| it.places.iter().any(is_open)) else {
        return Ok(Vec::new());
    };
    steps[next].places.sort_by_key(|mark| !is_open(mark));
    // The first column needs what comes before it, such as the rows of a long multiplication.
    let is_first = !puzzle.has_result && steps[next].places[0].cell == "a1";
    Ok(steps.drain(if is_first { 0 } else { next }..=next).collect())
}

trait Touching {
    fn about(self, cells: Vec<String>) -> Step;
    fn placing(self, marks: Vec<Mark>) -> Step;
}

impl Touching for Step {
    fn about(mut self, cells: Vec<String>) -> Step {
        self.cells = cells;
        self
    }

    fn placing(mut self, marks: Vec<Mark>) -> Step {
        let cells = marks.iter().map(|mark| mark.cell.clone()).collect();
        self.places = marks;
        self.about(cells)
    }
}

/// `7 × 8 + 3 carried = 59: write 9, carry 5`.
fn carrying(mut terms: Vec<String>, pass: &Pass, place: usize) -> String {
    let (carry_in, digit, carry) =
        (pass.carry_into(place), pass.digits[place], pass.carries[place]);
    terms.extend((carry_in > 0).then(|| format!("{carry_in} carried")));
    let sum = match terms.as_slice() {
        [] => "there is nothing to add".to_owned(),
        [only] if !only.contains('×') => format!("there is only the {only}"),
        _ => format!("{} = {}", terms.join(" + "), 10 * carry + i16::from(digit)),
    };
    let onward = if carry > 0 { format!(" and carry {carry}") } else { String::new() };
    format!("{sum}, so write {digit}{onward}")
}

impl Working {
    fn steps(&self) -> Vec<Step> {
        let problem = &self.problem;
        let mut steps = Vec::new();
        if problem.decimals() > 0 {
            steps.push(
                Step::new(
                    "set out",
                    match problem.operation {
                        Operation::Multiply => "Multiply as if there were no points.",
                        _ => "Line up the points. An empty place counts as 0.",
                    },
                )
                .nudging("the decimal points", "Decide how to set the numbers out."),
            );
        }
        if self.answer.is_negative {
            let text = "The second number is the larger. Take the first from it, and give the answer a minus sign.";
            steps.push(
                Step::new("set out", text).nudging("the two numbers", "Decide which goes on top."),
            );
        }
        steps.extend((0..self.partials.len()).flat_map(|row| self.row_steps(row)));
        steps.extend((0..self.last.digits.len()).map(|place| self.column_step(place)));
        steps
    }

    fn row_steps(&self, row: usize) -> Vec<Step> {
        let ([top, multiplier], pass) = (self.problem.factors(), &self.partials[row]);
        let (times, written) = (multiplier[row], significant(&pass.digits).len());
        let shift = if row > 0 {
            format!(", starting {} to the left", counted(row, "place"))
        } else {
            String::new()
        };
        let step = |place: usize| {
            let terms = top.get(place).map(|digit| format!("{digit} × {times}"));
            let work = if times == 0 {
                "the row is 0".into()
            } else {
                carrying(Vec::from_iter(terms), pass, place)
            };
            let start = if place == 0 {
                format!("Row {} multiplies by {times}{shift}", row + 1)
            } else {
                format!("Row {}", row + 1)
            };
            let mark =
                (place < written).then(|| Mark::new(partial_cell(row, place), pass.digits[place]));
            Step::new("multiply", format!("{start}: {work}."))
                .placing(Vec::from_iter(mark))
                .nudging(
                    format!("row {} of the working", row + 1),
                    "Multiply the next digit of the top number, and add any carry.",
                )
        };
        (0..if times == 0 { 1 } else { pass.digits.len() }).map(step).collect()
    }

    /// The digits that stand in a column of the last pass, from the top.
    pub(super) fn column(&self, place: usize) -> Vec<Option<u8>> {
        if self.problem.operation != Operation::Multiply {
            let rows = self.problem.numbers.iter().zip(self.problem.shifts());
            return rows.map(|(number, shift)| number.digit(place, shift)).collect();
        }
        let at = |(row, pass): (usize, &Pass)| {
            significant(&pass.digits).get(place.checked_sub(row)?).copied()
        };
        self.partials.iter().enumerate().map(at).collect()
    }

    fn column_step(&self, place: usize) -> Step {
        let (pass, column) = (&self.last, self.column(place));
        let (digit, carry) = (pass.digits[place], pass.carries[place]);
        let is_written = place < self.answer.digits.len();
        let mut exchanged = Vec::new();
        let work = match self.problem.operation {
            Operation::Subtract => {
                let work;
                (work, exchanged) = self.difference_in(place);
                match is_written {
                    true => format!("{work}, so write {digit}"),
                    false => format!("{work}, and a 0 in front is not written"),
                }
            }
            Operation::Multiply if self.partials.is_empty() => {
                let [top, multiplier] = self.problem.factors();
                let terms = top.get(place).map(|digit| format!("{digit} × {}", multiplier[0]));
                carrying(Vec::from_iter(terms), pass, place)
            }
            _ => carrying(column.iter().flatten().map(u8::to_string).collect(), pass, place),
        };
        let text = sentence(&format!("{}: {work}", column_name(place, self.answer.decimals)));
        let marks = [
            is_written.then(|| Mark::new(format!("a{}", place + 1), digit)),
            (carry > 0).then(|| Mark::written(carry_cell(place), carry)),
        ];
        let (technique, tip) = match carry {
            ..0 if !exchanged.is_empty() => {
                ("borrow", "Its top digit is too small, so exchange from the left.")
            }
            ..=0 => ("column", "Work it out, with anything that was handed to it."),
            1.. => ("carry", "It comes to 10 or more: write the last digit, and carry the rest."),
        };
        let marks = marks.into_iter().flatten().chain(exchanged).collect();
        let look = column_name(place, self.answer.decimals);
        let mut step = Step::new(technique, text).placing(marks).nudging(look, tip);
        step.context.extend((pass.carry_into(place) != 0).then(|| carry_cell(place - 1)));
        step
    }

    fn last_step(&self) -> Step {
        let (answer, mut text) = (&self.answer, String::new());
        if answer.decimals > 0 && self.problem.operation == Operation::Multiply {
            let places = counted(answer.decimals, "decimal place");
            text += &format!("The two numbers have {places} between them, and so has the answer. ");
        }
        if answer.digits.len() > answer.decimals + 3 {
            text += "Last, put a comma before every three whole digits, counting from the right. ";
        }
        let zeros = (self.last.digits.len()..answer.digits.len())
            .map(|place| Mark::new(format!("a{}", place + 1), 0));
        Step::new("answer", format!("{text}So {}.", self.pretty_equation()))
            .placing(zeros.collect())
            .nudging("the bottom row", "Read off the answer.")
    }
}

fn missing_steps(puzzle: &Puzzle, working: &Working) -> Vec<Step> {
    let solved = working.filling(puzzle);
    let (shifts, mut carry, mut steps) = (puzzle.shifts(), 0, Vec::new());
    for place in 0..puzzle.width() {
        let blanks = puzzle.blanks_in(place);
        let carry_out = (carry + solved.excess(place, &shifts)) / 10;
        let digits = || blanks.iter().map(|&(row, index)| solved.numbers[row].digits[index]);
        let found = list(digits(), "and");
        let (technique, reason) = match blanks.is_empty() {
            true => ("column", "Nothing is missing".to_owned()),
            false if fits_one_way(&solved, &blanks, place, carry) => {
                ("missing digit", format!("That takes {found}"))
            }
            false if puzzle.operation != Operation::Multiply => {
                let needed = match carry_out {
                    0 => "nothing is handed on".to_owned(),
                    ..0 => "this one borrows".into(),
                    _ => format!("{carry_out} is carried"),
                };
                (
                    "look ahead",
                    format!("The columns to its left work only if {needed}, which takes {found}"),
                )
            }
            false => (
                "look ahead",
                format!(
                    "It can be filled in several ways, but only {found} will let the columns to its left be finished"
                ),
            ),
        };
        let onward = match carry_out {
            _ if technique == "look ahead" && puzzle.operation != Operation::Multiply => {
                String::new()
            }
            ..0 => ", and it borrows 1".to_owned(),
            0 => String::new(),
            1.. => format!(", and it carries {carry_out}"),
        };
        let name = column_name(place, puzzle.decimals());
        let text = sentence(&format!(
            "{name}: {}. {reason}{onward}",
            claim(puzzle, &solved, place, carry)
        ));
        let mut marks: Vec<_> = blanks
            .iter()
            .zip(digits())
            .map(|(&(row, at), digit)| Mark::new(puzzle.cell(row, at), digit))
            .collect();
        if carry_out != 0 && puzzle.operation != Operation::Multiply {
            marks.push(Mark::written(carry_cell(place), carry_out.abs()));
        }
        let tip = "Find what makes it end in the right digit, with anything that was handed to it.";
        steps.push(Step::new(technique, text).placing(marks).nudging(name, tip));
        carry = carry_out;
    }
    steps
}

/// `? + 8 + 1 carried ends in 4`, with the digits of earlier columns filled in.
fn claim(puzzle: &Puzzle, solved: &Puzzle, place: usize, carry: i32) -> String {
    let (shifts, result) = (puzzle.shifts(), puzzle.numbers.len() - 1);
    let at = |row: usize, own: usize| {
        let known = if own < place { solved } else { puzzle };
        known.numbers[row].digit(own, shifts[row]).map(symbol)
    };
    let mut terms: Vec<String> = match puzzle.operation {
        Operation::Add => (0..result).filter_map(|row| at(row, place)).map(String::from).collect(),
        Operation::Subtract => {
            let [top, bottom] = [0, 1].map(|row| at(row, place).unwrap_or('0'));
            vec![format!("{top} − {bottom}{}", if carry < 0 { " − 1 borrowed" } else { "" })]
        }
        Operation::Multiply => {
            let product = |own| Some(format!("{} × {}", at(0, own)?, at(1, place - own)?));
            (0..=place).rev().filter_map(product).collect()
        }
    };
    terms.extend((carry > 0 || terms.is_empty()).then(|| format!("{carry} carried")));
    let verb = if puzzle.operation == Operation::Subtract { "leaves" } else { "ends in" };
    format!("{} {verb} {}", terms.join(" + "), at(result, place).unwrap_or('0'))
}

fn fits_one_way(solved: &Puzzle, blanks: &[(usize, usize)], place: usize, carry: i32) -> bool {
    // Of three blanks in a sum's column, two already fit in several ways. A product has no more.
    let (mut trial, blanks) = (solved.clone(), &blanks[..blanks.len().min(3)]);
    let shifts = solved.shifts();
    let fits = (0..10_u32.pow(blanks.len() as u32)).filter(|&count| {
        blanks.iter().zip([1, 10, 100]).all(|(&(row, index), unit)| {
            let number = &mut trial.numbers[row];
            number.digits[index] = (count / unit % 10) as u8;
            number.digits[index] >= number.least_at(index)
        }) && (carry + trial.excess(place, &shifts)) % 10 == 0
    });
    fits.count() == 1
}
