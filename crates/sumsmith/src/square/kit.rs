//! Arithmetic squares on the kit. The slots are the boxes, or else the circles for operators.

use super::puzzle::{PRETTY, Puzzle, SIGNS, Value};
use super::text::sign;
use crate::stock;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Error, Result, Status, code};
use sumsmith_kit::cells::{aligned, read_rows, write_rows};
use sumsmith_kit::{
    Cells, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, SoFar, Trail, Until,
    Visit,
};

pub(super) const NAME: &str = "square";

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        code::text_of(code, NAME, 1)?.parse()
    }

    fn as_shown(&self, shown: &Shown<'_, Vec<Value>>) -> Self {
        let slots = |solution: &Vec<Value>| solution.iter().map(|it| self.number_of(it)).collect();
        shown.solution().map_or_else(|| self.clone(), |solution| self.with(slots(solution)))
    }

    fn typed(&self, slots: &[Option<i64>]) -> SoFar<Self> {
        slots.iter().map(|it| it.map(|number| self.value(number))).collect()
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Vec<Value>;
    type Tier = Logical;

    fn code(&self) -> String {
        // Only the results of the columns need their spaces.
        let squeezed = |(at, line): (usize, &str)| {
            if at + 1 < 2 * self.side {
                line.replace(' ', "")
            } else {
                line.split_whitespace().collect::<Vec<_>>().join(" ")
            }
        };
        code::of_text(
            &self.to_string().lines().enumerate().map(squeezed).collect::<Vec<_>>().join("\n"),
            NAME,
            1,
        )
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().min(self.transposed().code()).as_bytes())
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.side)
    }

    fn variant(&self) -> Vec<String> {
        let signs = (0..4).filter(|it| self.allowed >> it & 1 == 1).map(|it| SIGNS[it]);
        let clauses = [
            self.wants_signs().then(|| "missing operators".into()),
            (self.wants_signs() && self.allowed != 0b1111)
                .then(|| format!("ops {}", signs.collect::<String>())),
            self.has_precedence.then(|| "precedence".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        let allowed = (0..4).filter(|it| self.allowed >> it & 1 == 1).map(|it| PRETTY[it]);
        let task = match self.wants_signs() {
            true => say!(
                "square-signs",
                "Write {signs} in each circle, so that every row and column makes its result.",
                signs = language::list(allowed, "or")
            ),
            false => say!(
                "square-numbers",
                "Write 1 to {last} once each in the boxes, so that every row and column makes its result.",
                last = self.numbers.len()
            ),
        };
        let order = if self.has_precedence {
            say!("precedence", "Multiply and divide before you add and subtract.")
        } else {
            say!("square-in-order", "Work strictly from left to right, and from top to bottom.")
        };
        [task, order].join(" ")
    }

    fn picture(&self, shown: Shown<'_, Vec<Value>>) -> Result<Scene> {
        let mut scene = self.picture(&self.as_shown(&shown));
        scene.least_scale = if shown.is_key() { 0.0 } else { scene.least_scale };
        Ok(scene)
    }

    fn sketch(&self, shown: Shown<'_, Vec<Value>>) -> Result<String> {
        Ok(self.as_shown(&shown).to_string())
    }

    fn prompt(&self) -> Result<Prompt> {
        let (legend, form) = match self.wants_signs() {
            true => (
                "Each ? is a circle, and x multiplies. The last line has the columns' results.",
                "the signs of each row on a line, and then those of each column, with a space between",
            ),
            false => (
                "Each _ is a box, and x multiplies. The last line has the columns' results.",
                "the numbers of all the boxes, one row to a line, with a space between them",
            ),
        };
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, form).legend(legend))
    }

    fn spell(&self, solution: &Vec<Value>) -> serde_json::Value {
        write_rows(self, solution, self.slots().1).into()
    }
}

impl Cells for Puzzle {
    type Value = Value;
    const SLOT: [&'static str; 2] = ["blank", "in"];
    const HOLDS_ANSWER: bool = true;

    fn givens(&self) -> SoFar<Self> {
        self.typed(self.slots().0)
    }

    fn slot_name(&self, slot: usize) -> String {
        self.slot_name(slot)
    }

    fn write_value(&self, value: &Value) -> String {
        value.to_string()
    }

    fn read_value(&self, text: &str) -> Option<Value> {
        let number = || text.parse().ok().filter(|it| (1..=1000).contains(it));
        if self.wants_signs() { sign(text) } else { number() }.map(|it| self.value(it))
    }

    fn values(&self, solution: &Vec<Value>) -> Result<SoFar<Self>> {
        Ok(solution.iter().copied().map(Some).collect())
    }

    /// A bare grid, or the whole square filled in.
    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        match text.contains('=').then(|| text.parse::<Self>()).transpose()? {
            Some(whole) if whole.side != self.side => {
                Err(Error::bad_input("it is of another size"))
            }
            Some(whole) => {
                Ok(self.typed(if self.wants_signs() { &whole.signs } else { &whole.numbers }))
            }
            None => read_rows(self, text),
        }
    }

    fn faults(&self, so_far: &[Option<Value>], _: &mut Budget) -> Result<Vec<Fault>> {
        let refuse = || Error::bad_input("a box holds a number from 1, and a circle an operator");
        let number =
            |it: &Option<Value>| it.map(|it| self.number_of(&it).ok_or_else(refuse)).transpose();
        Ok(self.faults(&so_far.iter().map(number).collect::<Result<Vec<_>>>()?))
    }

    fn praise(&self, _: &[Option<Value>]) -> String {
        "every row and column makes its result".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let symbols = match (self.wants_signs(), self.side) {
            (true, _) => SIGNS.concat(),
            (_, 3) => "123456789".into(),
            _ => "1234567890".into(),
        };
        let boxes = (0..self.slots().0.len()).map(|slot| (slot, self.slot_area(slot)));
        let group = |(line, result)| {
            (format!("{} makes {result}", self.line_name(line)), self.slots_of(line), Vec::new())
        };
        let groups = self.results.iter().enumerate().map(group).collect();
        let length = if self.wants_signs() { 1 } else { self.side - 2 };
        let mut layout =
            Layout { groups, length, ..Layout::new(self.picture(self), boxes, symbols.chars()) };
        if !self.wants_signs() {
            let cells = self.side * self.side;
            layout.houses.push((0..cells).collect());
            layout.values = (1..=cells).map(|it| it.to_string()).collect();
        }
        Ok(layout)
    }
}

impl Logic for Puzzle {
    fn search(
        &self,
        search: Search<'_, Value>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Value>>,
    ) -> Result<Searched> {
        let model = stock::begun(self.model()?, search.from, |it| self.number_of(it));
        Ok(stock::searched(&model, search.is_brute, budget, &mut |found| {
            visit(&|| self.solution(found))
        }))
    }

    fn deduce(
        &self,
        from: &[Option<Value>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<Value>>> {
        stock::deduced(
            &stock::begun(self.model()?, from, |it| self.number_of(it)),
            self,
            until,
            budget,
        )
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.model()?.difficulty(budget)?)
    }

    fn reason(&self, status: Status, _: Option<String>, _: &mut Budget) -> Option<String> {
        self.remark(status == Status::None)
    }

    fn show(&self, solutions: &[Vec<Value>], _: &str) -> Result<String> {
        let rows = |solution: &Vec<Value>| aligned(&write_rows(self, solution, self.slots().1));
        Ok(Vec::from_iter(solutions.iter().map(rows)).join("\n\n"))
    }
}
