//! Pyramids on the kit. A slot is a brick.

use super::puzzle::{Bricks, Puzzle, brick, name, position};
use super::solve;
use super::steps::cell;
use serde_json::Value;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{
    Budget, Difficulty, Error, Grade, OutOfBudget, Result, Status, Step, code, say,
};
use sumsmith_kit::cells::read_rows;
use sumsmith_kit::logic::find;
use sumsmith_kit::{
    Cells, End, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, Trail, Until, Visit,
};

const NO_FIT: &str = "no whole numbers fit";

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Vec<u64>;
    type Tier = Logical;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        let opposite = |[row, place]: [usize; 2]| self.givens[brick(row, row - place)];
        let mirrored = Vec::from_iter((0..self.givens.len()).map(position).map(opposite));
        code::fingerprint(
            Self { givens: mirrored.min(self.givens.clone()), ..*self }.code().as_bytes(),
        )
    }

    fn size(&self) -> String {
        counted(self.rows, "row")
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter(self.is_product.then(|| "operation product".into()))
    }

    fn rules(&self) -> String {
        let bricks = if self.is_product {
            say!("pyramid-product", "Each brick is the product of the two bricks under it.")
        } else {
            say!("pyramid-sum", "Each brick is the sum of the two bricks under it.")
        };
        [bricks, say!("pyramid-task", "Fill the empty bricks with whole numbers.")].join(" ")
    }

    fn picture(&self, shown: Shown<'_, Vec<u64>>) -> Result<Scene> {
        Ok(self.wall(shown.solution(), shown.is_key()))
    }

    fn sketch(&self, shown: Shown<'_, Vec<u64>>) -> Result<String> {
        Ok(match shown.solution() {
            Some(all) => self.rows_of(&self.values(all)?),
            None => self.to_string(),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend = "Each _ is an empty brick.";
        let form = "every brick, one row to a line from the top, with a space between the numbers";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, form).legend(legend))
    }

    fn spell(&self, all: &Vec<u64>) -> Value {
        let row = |row| {
            Vec::from_iter(all[brick(row, 0)..=brick(row, row)].iter().map(u64::to_string))
                .join(" ")
        };
        Vec::from_iter((0..self.rows).map(row)).join("\n").into()
    }
}

impl Cells for Puzzle {
    type Value = u64;

    const SLOT: [&'static str; 2] = ["brick", "in"];

    fn givens(&self) -> Bricks {
        self.givens.clone()
    }

    fn slot_name(&self, slot: usize) -> String {
        cell(slot)
    }

    fn write_value(&self, number: &u64) -> String {
        number.to_string()
    }

    fn read_value(&self, text: &str) -> Option<u64> {
        text.parse().ok()
    }

    fn read_answer(&self, text: &str) -> Result<Bricks> {
        match text.parse::<Self>() {
            Ok(whole) if whole.rows == self.rows => Ok(whole.givens),
            _ => read_rows(self, text),
        }
    }

    fn values(&self, all: &Vec<u64>) -> Result<Bricks> {
        let values =
            (all.len() == self.givens.len()).then(|| all.iter().copied().map(Some).collect());
        values.ok_or_else(|| Error::bad_input("the answer is for another pyramid"))
    }

    fn faults(&self, so_far: &[Option<u64>], _: &mut Budget) -> Result<Vec<Fault>> {
        let zeros = (0..so_far.len()).filter(|&at| self.is_product && so_far[at] == Some(0));
        let zeros =
            zeros.map(|at| Fault::new("number", [cell(at)], "A pyramid of products has no 0."));
        let wrong = |trio: [usize; 3]| {
            let [above, left, right] = trio.map(|at| so_far[at].map(u128::from));
            let (above, left, right, sign) = (above?, left?, right?, self.signs()[0]);
            let made = if self.is_product { left * right } else { left + right };
            let text = format!("{} is {above}, but {left} {sign} {right} = {made}", name(trio[0]));
            (made != above).then(|| Fault::new("total", trio.map(cell), sentence(&text)))
        };
        Ok(zeros.chain(self.trios().filter_map(wrong)).collect())
    }

    fn praise(&self, _: &[Option<u64>]) -> String {
        "each brick is made by the two under it".into()
    }

    fn layout(&self, budget: &mut Budget) -> Result<Layout> {
        let solved = find(self, Search { from: &[], is_brute: false, most: 1 }, budget)?;
        let length = solved.solutions.first().map_or(4, |all| all[0].to_string().len().max(2));
        let boxes = (0..self.givens.len()).map(|at| (at, self.area(at)));
        Ok(Layout { length, ..Layout::new(self.wall(None, false), boxes, '0'..='9') })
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

    fn reason(&self, status: Status, at_hand: Option<String>, _: &mut Budget) -> Option<String> {
        at_hand.or((status == Status::None).then(|| NO_FIT.into()))
    }

    fn deduce(
        &self,
        from: &[Option<u64>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<u64>>> {
        let solved = find(self, Search { from, is_brute: false, most: 2 }, budget)?;
        let all = match (solved.status, solved.solutions.first()) {
            (Status::None, _) => return Ok(Trail::new(Vec::new(), End::Dead(NO_FIT.into()))),
            (Status::Unknown, _) | (_, None) => return Err(OutOfBudget.into()),
            (_, Some(all)) => all,
        };
        let from = if from.is_empty() { &self.givens } else { from };
        let mut known = Vec::from_iter(from.iter().map(Option::is_some));
        let mut steps: Vec<Step> =
            self.climb(&mut known).iter().map(|it| self.step(it, all)).collect();
        let end = match solved.status {
            _ if until == Until::Placed && !steps.is_empty() => {
                steps.truncate(1);
                End::Paused
            }
            Status::Multiple => End::Several(
                "The puzzle has several solutions, so no other brick is forced.".into(),
            ),
            _ if known.contains(&false) => End::Stuck,
            _ => End::Finished,
        };
        Ok(Trail::new(steps, end))
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        match find(self, Search { from: &[], is_brute: false, most: 2 }, budget)?.status {
            Status::Unique => Ok(self.rung()),
            Status::Unknown => Err(OutOfBudget.into()),
            _ => Ok(Difficulty { grade: Grade::Beyond, score: 0 }),
        }
    }
}
