//! Column arithmetic on the kit. A slot is a missing digit, or a digit of the result to work out.

use super::check::judge;
use super::draw::MAX_COLUMNS;
use super::number::BLANK;
use super::solve::only_solution;
use super::verbs::answers;
use super::{Operation, Puzzle, Working, solve, text};
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Grade, Result, Step};
use sumsmith_kit::{
    Answer, Cells, Fault, Kind, Layout, Opt, Prompt, Request, Shown, SoFar, Worked, WorkedInCells,
};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Working;
    type Tier = WorkedInCells;

    fn code(&self) -> String {
        text::encode(self)
    }

    fn fingerprint(&self) -> u128 {
        let mut sorted = self.clone();
        if self.operation != Operation::Subtract {
            sorted.numbers[..self.operands().len()].sort_by_cached_key(|number| number.plain());
        }
        sumsmith_core::code::fingerprint(sorted.to_string().as_bytes())
    }

    fn size(&self) -> String {
        let longest = self.operands().iter().map(|number| number.digits.len()).max();
        sumsmith_core::words::counted(longest.unwrap_or(0), "digit")
    }

    fn variant(&self) -> Vec<String> {
        let operation = match self.operation {
            Operation::Add => None,
            Operation::Subtract => Some("operation subtract"),
            Operation::Multiply => Some("operation multiply"),
        };
        let has_decimals = self.operands().iter().any(|number| number.decimals > 0);
        let clauses =
            [operation, has_decimals.then_some("decimals"), self.has_result.then_some("missing")];
        clauses.into_iter().flatten().map(str::to_owned).collect()
    }

    fn rules(&self) -> String {
        if self.has_result {
            say!(
                "column-missing",
                "Write a digit in each box to make the working true. No number starts with 0, unless it is less than 1."
            )
        } else {
            say!("column-rules", "Work out each answer, and show your working.")
        }
    }

    fn picture(&self, shown: Shown<'_, Working>) -> Result<Scene> {
        self.picture(shown)
    }

    fn sketch(&self, shown: Shown<'_, Working>) -> Result<String> {
        Ok(shown.solution().map_or_else(|| self.typed(), Working::to_string))
    }

    fn annotate(&self, board: &mut Scene, steps: &[Step]) {
        let columns =
            steps.iter().filter(|it| ["column", "borrow"].contains(&it.technique)).count();
        if !self.has_result
            && let Ok(working) = Working::new(self, &mut Budget::unlimited())
        {
            self.cross_out(board, &working, columns);
        }
    }

    fn prompt(&self) -> Result<Prompt> {
        Ok(match self.has_result {
            true => Prompt::new(
                sumsmith_kit::Puzzle::rules(self),
                self,
                "the whole equation with its digits",
            )
            .legend("Each ? is a box."),
            false => Prompt::new("Work this out.", self, "the result"),
        })
    }

    fn spell(&self, working: &Working) -> Value {
        if self.has_result { working.equation() } else { working.answer().plain() }.into()
    }
}

impl Puzzle {
    /// It with a result, and a blank in each slot. One that is too wide for a board has none.
    fn form(&self) -> Self {
        let mut form = Self { has_result: true, ..self.clone() };
        if !self.has_result && self.room() <= MAX_COLUMNS {
            let mut answer =
                Working::new(self, &mut Budget::unlimited()).expect("it has no bound").answer;
            answer.digits.fill(BLANK);
            form.numbers.push(answer);
        }
        form
    }

    /// It with a result, and these digits in its slots.
    pub(super) fn filled_with(&self, so_far: &[Option<u8>]) -> Self {
        let (form, mut filled) = (self.form(), self.form());
        for ((row, index), digit) in form.blanks().zip(so_far) {
            filled.numbers[row].digits[index] = digit.unwrap_or(BLANK);
        }
        filled
    }

    /// The names of its slots, in order.
    pub(super) fn slot_names(&self) -> Vec<String> {
        self.form().blanks().map(|(row, index)| self.cell(row, index)).collect()
    }
}

impl Cells for Puzzle {
    type Value = u8;

    fn givens(&self) -> SoFar<Self> {
        self.form().blanks().map(|_| None).collect()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.slot_names().swap_remove(slot)
    }

    fn write_value(&self, digit: &u8) -> String {
        digit.to_string()
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        text.parse().ok().filter(|_| text.len() == 1)
    }

    fn values(&self, working: &Working) -> Result<SoFar<Self>> {
        let filled = working.filling(self);
        Ok(self
            .form()
            .blanks()
            .map(|(row, index)| filled.numbers[row].digits.get(index).copied())
            .collect())
    }

    fn faults(&self, so_far: &[Option<u8>], _: &mut Budget) -> Result<Vec<Fault>> {
        let fault = judge(self, &self.filled_with(so_far)).fault;
        Ok(Vec::from_iter(fault.map(|it| Fault::new(it.rule, it.cells, it.text))))
    }

    fn praise(&self, _: &[Option<u8>]) -> String {
        "every column is right".into()
    }

    fn layout(&self, budget: &mut Budget) -> Result<Layout> {
        self.boxes(budget)
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt = Opt::answer(
        "ANSWER",
        Kind::FileOrText,
        "The result, or for missing digits the whole equation, with ? for a digit still to come",
    );

    fn key(&self, budget: &mut Budget) -> Result<Working> {
        only_solution(self, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(match &solve(self, budget)?.solutions[..] {
            [working] => {
                let score =
                    working.last.digits.len() + working.carries() + 2 * self.blanks().count();
                Difficulty { grade: working.grade(), score: score as u32 }
            }
            _ => Difficulty { grade: Grade::Beyond, score: 0 },
        })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        super::explain(self, budget)
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::check(self, request)
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::explain(self, request)
    }
}
