//! These problems on the kit. The two slots are the two parts of an answer.

use super::answers;
use super::draw::Look;
use super::puzzle::{Problem, Puzzle, Sign};
use super::text::written;
use crate::column::draw::key_line;
use num_integer::Integer;
use serde_json::Value;
use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, grouped, quoted};
use sumsmith_core::{Budget, Difficulty, Error, Mark, Result, Step, say};
use sumsmith_kit::{
    Answer, Cells, Fault, Layout, Opt, Prompt, Request, Shown, SoFar, Worked, WorkedInCells, cells,
};

impl Puzzle {
    /// It with its answer.
    pub(super) fn equation(&self) -> String {
        let (problem, [first, second]) = (self.printed(), self.answer());
        match self.0 {
            Problem::Fact { .. } => problem.replace('□', &grouped(first)),
            Problem::Division(..) if second == 0 => format!("{problem} = {}", grouped(first)),
            Problem::Division(..) => format!(
                "{problem} = {} {} {}",
                grouped(first),
                say!("column-remainder", "r"),
                grouped(second)
            ),
            Problem::Fractions(..) => {
                let mixed = (second > 1 && first > second)
                    .then(|| format!(" = {} {}/{second}", first / second, first % second));
                format!(
                    "{} = {}{}",
                    problem.replace("of", &say!("column-of", "of")),
                    written([first, second]),
                    mixed.unwrap_or_default()
                )
            }
        }
    }

    /// The parts of its answer that there are to write.
    pub(super) fn marks(&self) -> Vec<Mark> {
        let open =
            self.answer().into_iter().zip(self.givens()).enumerate().filter(|it| it.1.1.is_none());
        open.map(|(slot, (number, _))| self.mark(slot, &number)).collect()
    }

    /// Why an answer is wrong, found by working back from it.
    pub(super) fn objection(&self, [first, second]: [u64; 2]) -> Option<String> {
        let [x, y] = [first, second].map(u128::from);
        match self.0 {
            Problem::Division(_, divisor) if second >= divisor => {
                Some(format!("A remainder must be less than {divisor}."))
            }
            Problem::Division(dividend, divisor) => {
                let (made, rest) = (
                    x * u128::from(divisor) + y,
                    if y > 0 { format!(" + {y}") } else { String::new() },
                );
                (made != dividend.into())
                    .then(|| format!("{x} × {divisor}{rest} = {made}, and not {dividend}."))
            }
            Problem::Fact { mut numbers, sign, gap } => {
                numbers[gap] = first;
                let [a, b, c] = numbers;
                (sign.apply(a, b) != Some(c))
                    .then(|| format!("{a} {} {b} is not {c}.", sign.printed()))
            }
            Problem::Fractions(one, sign, other) => {
                let [[a, b], [c, d]] = [one, other].map(|it| it.map(u128::from));
                let [top, bottom] = match sign {
                    Sign::Plus => [a * d + c * b, b * d],
                    Sign::Minus => [a * d - c * b, b * d],
                    Sign::Times | Sign::Of => [a * c, b * d],
                    Sign::Over => [a * d, b * c],
                };
                let answer = written([first, second]);
                match x.gcd(&y) {
                    _ if y == 0 || x * bottom != y * top => {
                        Some(format!("{} is not {answer}.", self.printed()))
                    }
                    1 => None,
                    common => Some(format!(
                        "{answer} has the right value, but both its parts divide by {common}."
                    )),
                }
            }
        }
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = [u64; 2];
    type Tier = WorkedInCells;

    fn code(&self) -> String {
        self.code()
    }

    fn size(&self) -> String {
        let first = match self.0 {
            Problem::Division(first, _) | Problem::Fractions([_, first], ..) => first,
            Problem::Fact { numbers, .. } => numbers.into_iter().max().unwrap_or(0),
        };
        counted(first.to_string().len(), "digit")
    }

    fn variant(&self) -> Vec<String> {
        vec![format!("operation {}", self.topic().name())]
    }

    fn rules(&self) -> String {
        let simplest = matches!(self.0, Problem::Fractions(_, sign, _) if sign != Sign::Of)
            .then(|| say!("column-simplest", "Give it in its simplest form."));
        Vec::from_iter(
            [say!("column-rules", "Work out each answer, and show your working.")]
                .into_iter()
                .chain(simplest),
        )
        .join(" ")
    }

    fn picture(&self, shown: Shown<'_, [u64; 2]>) -> Result<Scene> {
        Ok(match shown {
            Shown::Puzzle => self.drawn(Look::Question).scene,
            Shown::Solution(_) => self.drawn(Look::Solution).scene,
            Shown::Key(_) => key_line(&self.equation()),
        })
    }

    fn sketch(&self, shown: Shown<'_, [u64; 2]>) -> Result<String> {
        Ok(if shown.solution().is_some() { self.equation() } else { self.printed() })
    }

    fn annotate(&self, board: &mut Scene, steps: &[Step]) {
        self.add_working(board, steps.iter().filter(|it| it.technique == "divide").count());
    }

    fn prompt(&self) -> Result<Prompt> {
        let (task, form) = match self.0 {
            Problem::Division(..) => ("Divide.", "the quotient, with any remainder as in `Q r R`"),
            Problem::Fractions(..) => {
                ("Work this out.", "a whole number, or a fraction in its simplest form")
            }
            Problem::Fact { .. } => ("Find the number that belongs in the box, [].", "that number"),
        };
        Ok(Prompt::new(task, self, form))
    }

    /// A fact is the same whichever way round its numbers stand.
    fn kinship(&self) -> u128 {
        sumsmith_kit::in_any_order(&self.to_string())
    }

    fn spell(&self, &[first, second]: &[u64; 2]) -> Value {
        match self.0 {
            Problem::Fractions(..) => written([first, second]),
            _ if second == 0 => first.to_string(),
            _ => format!("{first} r {second}"),
        }
        .into()
    }
}

impl Cells for Puzzle {
    type Value = u64;

    const SLOT: [&'static str; 2] = ["number", "for"];

    fn givens(&self) -> SoFar<Self> {
        vec![None, Some(self.nothing()).filter(|&it| it == self.answer()[1])]
    }

    fn slot_name(&self, slot: usize) -> String {
        let names = match self.0 {
            Problem::Division(..) => ["quotient", "remainder"],
            Problem::Fractions(..) if self.answer()[1] > 1 => ["numerator", "denominator"],
            Problem::Fractions(..) => ["answer", "denominator"],
            Problem::Fact { .. } => ["answer", "remainder"],
        };
        names[slot].into()
    }

    fn write_value(&self, number: &u64) -> String {
        number.to_string()
    }

    fn read_value(&self, text: &str) -> Option<u64> {
        text.parse().ok()
    }

    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        let typed = improper(&text.to_lowercase(), Spaced::OneNumber)
            .replace("remainder", "r")
            .replace("rem", "r");
        let between = if matches!(self.0, Problem::Fractions(..)) { '/' } else { 'r' };
        let number = |part: &str| match part.trim() {
            "?" | "_" => Ok(None),
            part => (part
                .parse::<crate::column::Number>()
                .ok()
                .and_then(|it| it.plain().parse().ok())
                .map(Some))
            .ok_or_else(|| {
                Error::bad_input(format!(
                    "{} is no answer: write one such as 141, 141 r 2 or 5/6",
                    quoted(text.trim())
                ))
            }),
        };
        Ok(match typed.split_once(between) {
            Some((first, second)) => vec![number(first)?, number(second)?],
            None => vec![number(&typed)?, Some(self.nothing())],
        })
    }

    fn values(&self, answer: &[u64; 2]) -> Result<SoFar<Self>> {
        Ok(answer.map(Some).into())
    }

    fn faults(&self, so_far: &[Option<u64>], _: &mut Budget) -> Result<Vec<Fault>> {
        let objection = so_far[0].zip(so_far[1]).and_then(|pair| self.objection(pair.into()));
        Ok(Vec::from_iter(
            objection
                .map(|text| Fault::new("answer", self.marks().into_iter().map(|it| it.cell), text)),
        ))
    }

    fn praise(&self, _: &[Option<u64>]) -> String {
        self.equation()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let (drawn, largest) =
            (self.drawn(Look::Board), self.answer().into_iter().max().unwrap_or(0));
        let layout = Layout::new(drawn.scene, drawn.boxes.into_iter().enumerate(), '0'..='9');
        Ok(Layout { length: largest.to_string().len().max(3), ..layout })
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt = <crate::column::Puzzle as Worked>::ANSWER;

    fn key(&self, _: &mut Budget) -> Result<[u64; 2]> {
        Ok(self.answer())
    }

    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        let digits = self.to_string().matches(char::is_numeric).count();
        Ok(Difficulty { grade: self.rung(), score: (digits + self.working().len()) as u32 })
    }

    fn steps(&self, _: &mut Budget) -> Result<Vec<Step>> {
        Ok(self.working())
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        cells::answer_check(self, request)
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::explain(self, request)
    }
}
