//! The squares on the kit. A slot is a cell.

use super::{Look, Puzzle, Rules, check, draw, fingerprint, mistakes, rows, sketch};
use serde_json::Value;
use std::borrow::Cow;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Error, Grade, Result, Status};
use sumsmith_engine::{Model, Op};
use sumsmith_kit::{
    Cells, End, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, SoFar, Trail,
    Until, Visit, logic,
};

/// A cage with more combinations than this offers none on the board.
const MOST_OFFERED: usize = 24;
/// What finding the wrong digit of an impossible square may spend.
const BLAME_NODES: u64 = 200_000;

impl<R: Rules> Puzzle<R> {
    /// Its model, with a player's entries as the givens if there are any.
    fn begun(&self, from: &[Option<u8>]) -> Cow<'_, Model> {
        let mut model = Cow::Borrowed(&self.model);
        if !from.is_empty() {
            model.to_mut().givens = from.iter().map(|digit| digit.unwrap_or(0)).collect();
        }
        model
    }
}

impl<R: Rules> sumsmith_kit::Puzzle for Puzzle<R> {
    type Solution = Vec<u8>;
    type Tier = Logical;

    fn code(&self) -> String {
        self.encode()
    }

    fn fingerprint(&self) -> u128 {
        fingerprint::of(R::NAME, &self.model, R::LOOK == Look::Boxes)
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.side())
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter(
            self.model.cages.iter().any(|cage| cage.op == Op::Hidden).then(|| "hidden".into()),
        )
    }

    fn rules(&self) -> String {
        let houses = match self.model.shape.boxes {
            Some(_) => say!(
                "sudoku-rules",
                "Write 1 to {last} once in each row, column and box.",
                last = self.side()
            ),
            None => say!(
                "latin-rules",
                "Write 1 to {last} once in each row and column.",
                last = self.side()
            ),
        };
        format!("{houses} {}", R::more_rules(&self.model)).trim_end().to_owned()
    }

    fn picture(&self, shown: Shown<'_, Vec<u8>>) -> Result<Scene> {
        Ok(draw::picture(&self.model, R::LOOK, &shown))
    }

    fn sketch(&self, shown: Shown<'_, Vec<u8>>) -> Result<String> {
        let digits = shown.solution().unwrap_or(&self.model.givens);
        Ok(match R::LOOK {
            Look::Signs if !shown.is_key() => {
                R::write(&Model { givens: digits.clone(), ..self.model.clone() })
                    .replace('-', " ")
                    .lines()
                    .map(str::trim_end)
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            look if look.has_cages() && !shown.is_key() => sketch::caged(&self.model, digits),
            _ => sketch::boxed(self.model.shape, digits),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let (model, rules) = (&self.model, sumsmith_kit::Puzzle::rules(self));
        let boxes = model
            .shape
            .boxes
            .map(|[height, width]| format!(" A box is {width} cells wide and {height} high."));
        let grid = if R::LOOK == Look::Boxes {
            rows::write(self.side(), &model.givens)
        } else {
            R::write(model)
        };
        Ok(Prompt::new(rules + &boxes.unwrap_or_default(), grid, Prompt::GRID).legend(R::LEGEND))
    }

    fn spell(&self, solution: &Vec<u8>) -> Value {
        rows::write(self.side(), solution).into()
    }
}

impl<R: Rules> Cells for Puzzle<R> {
    type Value = u8;
    const HOLDS_ANSWER: bool = true;

    fn givens(&self) -> SoFar<Self> {
        self.givens()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.model.shape.cell_name(slot)
    }

    fn write_value(&self, digit: &u8) -> String {
        digit.to_string()
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        text.parse().ok().filter(|&digit: &u8| (1..=self.side()).contains(&digit.into()))
    }

    fn values(&self, solution: &Vec<u8>) -> Result<SoFar<Self>> {
        Ok(solution.iter().copied().map(Some).collect())
    }

    /// Rows of numbers, or the whole puzzle with its digits written in.
    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        let whole =
            |error| R::read(text).map(|model| (model.shape.side, model.givens)).map_err(|_| error);
        match rows::read(text).or_else(whole)? {
            (side, digits) if side == self.side() => {
                Ok(digits.into_iter().map(|it| (it != 0).then_some(it)).collect())
            }
            (side, _) => Err(Error::bad_input(format!(
                "it has {side} cells to a side, and the puzzle {}",
                self.side()
            ))),
        }
    }

    fn faults(&self, so_far: &[Option<u8>], _: &mut Budget) -> Result<Vec<Fault>> {
        Ok(check::faults(&self.model, so_far))
    }

    fn praise(&self, _: &[Option<u8>]) -> String {
        let more = match R::LOOK {
            Look::Boxes => "",
            Look::Signs => ", and every sign holds",
            _ => ", and every cage makes its clue",
        };
        format!("no number is repeated{more}")
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let (model, side) = (&self.model, self.side());
        let boxes = (0..side * side).map(|cell| (cell, draw::writing_area(R::LOOK, side, cell)));
        let symbols = "1234567890".chars().take(side);
        let mut layout = Layout::new(draw::picture(model, R::LOOK, &Shown::Puzzle), boxes, symbols);
        layout.length = 1 + usize::from(side > 9);
        layout.margin = draw::margin(R::LOOK);
        layout.values = (1..=side).map(|it| it.to_string()).collect();
        let houses = 0..model.shape.house_count();
        layout.houses = houses.map(|house| model.shape.house(house).collect()).collect();
        for cage in &model.cages {
            // A Killer's cage may not repeat a digit, and a Calcudoku's may.
            layout.houses.extend(model.shape.boxes.map(|_| cage.cells.clone()));
            let is_offered = |all: &Vec<_>| {
                all.len() <= MOST_OFFERED && cage.cells.iter().all(|&it| model.givens[it] == 0)
            };
            let options = Some(cage.combinations()).filter(is_offered).into_iter().flatten();
            let options =
                options.map(|digits| digits.iter().map(u8::to_string).collect()).collect();
            layout.groups.push((format!("{} cage", cage.clue()), cage.cells.clone(), options));
        }
        Ok(layout)
    }
}

impl<R: Rules> Logic for Puzzle<R> {
    const LISTED: [usize; 2] = [2, 100_000];
    const ANY_KEY: bool = false;

    fn search(
        &self,
        search: Search<'_, u8>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<u8>>,
    ) -> Result<Searched> {
        let (model, before) = (self.begun(search.from), budget.tried());
        let run = if search.is_brute { Model::search_brute } else { Model::search };
        let end = run(&model, budget, &mut |digits| visit(&|| digits.to_vec()));
        Ok(Searched::new(end, budget.tried() - before))
    }

    fn deduce(
        &self,
        from: &[Option<u8>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<u8>>> {
        let (model, mut found) = (self.begun(from), Vec::new());
        model.search(budget, &mut |digits| {
            found.push(digits.to_vec());
            found.len() < 2
        })?;
        if found.is_empty() {
            let reason = self
                .reason(Status::None, None, budget)
                .unwrap_or("every way to fill it breaks a rule".into());
            return Ok(Trail::new(Vec::new(), End::Dead(reason)));
        }
        let (steps, is_done) = model.explain(&model.givens, until == Until::Placed, budget)?;
        let end = match (is_done, until, found.len()) {
            (true, Until::End, _) => End::Finished,
            (true, ..) => End::Paused,
            (.., 1) => End::Stuck,
            _ => End::Several("No technique gives more: the puzzle has several solutions, and `solve` shows where they differ.".into()),
        };
        Ok(Trail {
            reached: found.pop().filter(|_| end == End::Finished),
            ..Trail::new(steps, end)
        })
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.model.difficulty(true, budget)?)
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade> {
        Ok(self.model.difficulty(false, budget)?.grade)
    }

    fn sort(solutions: &mut [Vec<u8>]) {
        solutions.sort_unstable();
    }

    /// Where the cages or the signs alone have one solution, the digits are a player's.
    fn bare(&self, budget: &mut Budget) -> Option<Self> {
        self.model.givens.iter().find(|&&digit| digit != 0).filter(|_| !self.model.is_bare())?;
        let givens = vec![0; self.model.givens.len()];
        logic::if_unique(Self::new(Model { givens, ..self.model.clone() }), budget)
    }

    fn objection(&self, right: &[Option<u8>], cell: usize, &digit: &u8) -> Option<String> {
        mistakes::objection(&self.model, right, cell, digit)
    }

    fn reason(&self, status: Status, _: Option<String>, _: &mut Budget) -> Option<String> {
        (status == Status::None).then_some(())?;
        check::obstacle(&self.model, &self.givens()).or_else(|| {
            self.model.givens.iter().find(|&&digit| digit != 0)?;
            Some(match mistakes::suspects(&self.model, &mut Budget::nodes(BLAME_NODES)) {
                Some(suspects) => {
                    format!("a digit is wrong. Without {suspects}, it has one solution")
                }
                None => "the digits cannot all be right. If some are yours, give only the printed \
                         ones as the puzzle, and yours as the answer"
                    .into(),
            })
        })
    }

    fn effort(&self, tried: u64) -> String {
        format!("Brute force tried {}.", sumsmith_core::words::counted(tried, "digit"))
    }
}
