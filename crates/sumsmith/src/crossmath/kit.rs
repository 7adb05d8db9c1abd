//! Crossmath on the kit. A slot is a square for a number.

use super::puzzle::{MAX_NUMBER, Numbers, Puzzle, Supply};
use super::solve;
use serde_json::Value;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Error, Grade, Result, Status, code, language, say};
use sumsmith_kit::logic::find;
use sumsmith_kit::{
    Cells, End, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, Trail, Until, Visit,
};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Vec<u64>;
    type Tier = Logical;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        let (squares, height) = (self.filled(&self.givens), self.squares.len() / self.width);
        let flipped = (0..squares.len()).map(|at| squares[at % height * self.width + at / height]);
        let flipped = Self::new(height, flipped.collect(), self.supply.clone())
            .expect("its rows are now its columns");
        code::fingerprint(self.code().min(flipped.code()).as_bytes())
    }

    fn size(&self) -> String {
        format!("{}x{}", self.width, self.squares.len() / self.width)
    }

    fn rules(&self) -> String {
        let supply = match self.supply {
            Supply::Any => None,
            Supply::UpTo(most) => Some(say!(
                "use-range",
                "Use {kind} from {least} to {most}.",
                kind = language::word("whole numbers"),
                least = 1,
                most = most
            )),
            Supply::Bank(_) => {
                Some(say!("crossmath-bank", "Use the numbers under the grid, each once."))
            }
        };
        let order = self
            .equations
            .iter()
            .any(|it| it.signs.len() > 1)
            .then(|| say!("precedence", "Multiply and divide before you add and subtract."));
        Vec::from_iter(
            [
                Some(say!(
                    "crossmath-rules",
                    "Fill the empty squares so that every equation is true, across and down."
                )),
                supply,
                order,
            ]
            .into_iter()
            .flatten(),
        )
        .join(" ")
    }

    fn picture(&self, shown: Shown<'_, Vec<u64>>) -> Result<Scene> {
        Ok(self.grid(shown.solution(), shown.is_key()))
    }

    fn sketch(&self, shown: Shown<'_, Vec<u64>>) -> Result<String> {
        Ok(match shown.solution() {
            Some(all) => self.rows_of(&self.values(all)?),
            None => self.to_string(),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend =
            "Each _ is a number to find, x multiplies, and . is a square that is not used.";
        let form = "the same grid, with each _ replaced by its number";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, form).legend(legend))
    }

    fn spell(&self, all: &Vec<u64>) -> Value {
        self.rows_of(&Vec::from_iter(all.iter().copied().map(Some))).into()
    }
}

impl Cells for Puzzle {
    type Value = u64;

    const SLOT: [&'static str; 2] = ["square", "in"];

    fn givens(&self) -> Numbers {
        self.givens.clone()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.name(slot)
    }

    fn write_value(&self, number: &u64) -> String {
        number.to_string()
    }

    fn read_value(&self, text: &str) -> Option<u64> {
        text.parse().ok().filter(|&it| it <= MAX_NUMBER)
    }

    fn read_answer(&self, text: &str) -> Result<Numbers> {
        self.answered(text)
    }

    fn values(&self, all: &Vec<u64>) -> Result<Numbers> {
        let values =
            (all.len() == self.givens.len()).then(|| all.iter().copied().map(Some).collect());
        values.ok_or_else(|| Error::bad_input("the answer is for another grid"))
    }

    fn faults(&self, so_far: &[Option<u64>], _: &mut Budget) -> Result<Vec<Fault>> {
        Ok(self.faults(so_far))
    }

    fn praise(&self, _: &[Option<u64>]) -> String {
        "every equation is true".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let most = match &self.supply {
            Supply::Any => MAX_NUMBER,
            Supply::UpTo(most) => *most,
            Supply::Bank(bank) => bank.last().copied().unwrap_or(0),
        };
        let groups = self
            .equations
            .iter()
            .map(|it| (it.shown(&self.givens, " "), it.slots.clone(), Vec::new()));
        let boxes = self.places.iter().map(|&at| self.area(at)).enumerate();
        let layout = Layout::new(self.grid(None, false), boxes, '0'..='9');
        Ok(Layout { groups: groups.collect(), length: most.to_string().len(), ..layout })
    }
}

impl Logic for Puzzle {
    fn search(
        &self,
        search: Search<'_, u64>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<u64>>,
    ) -> Result<Searched> {
        let from = if search.from.is_empty() { &self.givens } else { search.from };
        Ok(solve::Search::run(self, from, search.is_brute, budget, visit))
    }

    fn deduce(
        &self,
        from: &[Option<u64>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<u64>>> {
        let status = find(self, Search { from, is_brute: false, most: 2 }, budget)?.status;
        if status == Status::None {
            return Ok(Trail::new(
                Vec::new(),
                End::Dead("no numbers make every equation true".into()),
            ));
        }
        let (mut numbers, mut steps) =
            (if from.is_empty() { &self.givens } else { from }.to_vec(), Vec::new());
        self.climb(&mut numbers, Grade::Expert, budget, |found, before| {
            steps.extend(self.told(found, before));
            until == Until::End
        })?;
        let end = match status {
            _ if !numbers.contains(&None) => End::Finished,
            _ if until == Until::Placed && !steps.is_empty() => End::Paused,
            Status::Multiple => {
                End::Several("The puzzle has several solutions, so nothing more is forced.".into())
            }
            _ => End::Stuck,
        };
        Ok(Trail::new(steps, end))
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.rung(Grade::Expert, budget)?)
    }
}
