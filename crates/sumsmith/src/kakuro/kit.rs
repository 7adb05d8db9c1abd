//! Kakuro on the kit. A slot is a cell of the text form, and a solution is the grid filled in.

use super::{Explanation, Format, Puzzle, board, check, draw, explain, ladder, solve};
use serde_json::Value;
use std::borrow::Cow;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Difficulty, Grade, Result, Status, digit_char, digit_value};
use sumsmith_kit::{
    Cells, Counted, Fault, Kind, Layout, Logic, Logical, Opt, Prompt, Rating, Remarks, Search,
    Searched, Shown, SoFar, Trail, Until, Visit, logic,
};

pub(super) const FORMAT: Opt = Opt::new(
    "format",
    "FORMAT",
    Kind::Choice(&["aligned", "text", "grid", "csv", "json", "url", "pzprv3", "code"]),
    "How to write the grid",
)
.or("aligned");

impl Puzzle {
    /// The grid in a format that [`FORMAT`] names.
    pub(super) fn shown(&self, format: &str) -> Result<String> {
        self.write(match format {
            "grid" => return Ok(draw::sketch(self)),
            "code" => return Ok(self.code()),
            "text" => Format::Text,
            "csv" => Format::Csv,
            "json" => Format::Json,
            "url" => Format::Url,
            "pzprv3" => Format::Pzprv3,
            _ => Format::Aligned,
        })
    }

    fn begun(&self, from: &[Option<u8>]) -> Cow<'_, Self> {
        if from.is_empty() {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(self.with_digits(|cell| from[cell]))
        }
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Self;
    type Tier = Logical;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        let border = usize::from(self.has_border());
        format!("{}x{}", self.columns - border, self.rows() - border)
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter((self.base != 10).then(|| format!("base {}", self.base)))
    }

    fn rules(&self) -> String {
        let last = match self.base - 1 {
            digit @ ..10 => digit.to_string(),
            10 => say!("kakuro-ten", "A (A is 10)"),
            digit => say!(
                "kakuro-letters",
                "{last} (A is 10, B is 11, and so on)",
                last = digit_char(digit)
            ),
        };
        say!(
            "kakuro-rules",
            "Write a digit from 1 to {last} in each white cell. Each run of white cells adds up to the clue on its left or above it, and no digit is repeated in a run.",
            last = last
        )
    }

    fn picture(&self, shown: Shown<'_, Self>) -> Result<Scene> {
        let filled = shown.solution().unwrap_or(self);
        Ok(if shown.is_key() { draw::key(filled) } else { draw::grid(self, filled) })
    }

    fn sketch(&self, shown: Shown<'_, Self>) -> Result<String> {
        Ok(draw::sketch(shown.solution().unwrap_or(self)))
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend = "In the grid, . is an empty white cell and X a black one. A clue is written DOWN\\ACROSS: \
            the sum of the run below it, then that of the run to its right. Either may be missing.";
        let form = "the same grid, with each . replaced by its digit";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, form).legend(legend))
    }

    fn spell(&self, solution: &Self) -> Value {
        solution.to_string().into()
    }
}

impl Cells for Puzzle {
    type Value = u8;
    const HOLDS_ANSWER: bool = true;

    fn givens(&self) -> SoFar<Self> {
        self.cells.iter().map(|cell| cell.digit()).collect()
    }

    fn is_slot(&self, slot: usize) -> bool {
        self.cells[slot].is_white()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.place(slot).to_string()
    }

    fn write_value(&self, digit: &u8) -> String {
        digit_char(*digit).into()
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        text.parse().ok().and_then(digit_value).filter(|digit| (1..self.base).contains(digit))
    }

    fn values(&self, solution: &Self) -> Result<SoFar<Self>> {
        self.digits_of(solution)
    }

    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        self.digits_of(&self.parse_answer(text)?)
    }

    fn faults(&self, so_far: &[Option<u8>], _: &mut Budget) -> Result<Vec<Fault>> {
        Ok(check::faults(&self.begun(so_far)))
    }

    fn praise(&self, _: &[Option<u8>]) -> String {
        "every run adds up, and none repeats a digit".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        board::layout(self)
    }
}

impl Logic for Puzzle {
    const LISTED: [usize; 2] = [2, 10_000];
    const ANY_KEY: bool = false;
    const COMMENT: &'static str = "# ";
    const FORMAT: Option<Opt> = Some(FORMAT);

    fn search(
        &self,
        search: Search<'_, u8>,
        budget: &mut Budget,
        visit: Visit<'_, Self>,
    ) -> Result<Searched> {
        Ok(match search.is_brute {
            true => solve::search_brute(&self.begun(search.from), budget, visit),
            false => solve::search(&self.begun(search.from), search.most, budget, visit),
        })
    }

    fn count(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        if is_brute {
            logic::count_by_search(self, true, budget)
        } else {
            Ok(solve::count(self, budget))
        }
    }

    fn deduce(
        &self,
        from: &[Option<u8>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Self>> {
        explain::deduce(&self.begun(from), until, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(explain::rate(self, budget)?.difficulty())
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade> {
        Ok(ladder::grade(self, budget)?)
    }

    fn rate(&self, budget: &mut Budget) -> Result<Rating> {
        explain::rate(self, budget)
    }

    /// Where the sums alone have one solution, the digits are a player's.
    fn bare(&self, budget: &mut Budget) -> Option<Self> {
        self.cells.iter().find_map(|cell| cell.digit())?;
        logic::if_unique(self.with_digits(|_| None), budget)
    }

    fn reason(
        &self,
        status: Status,
        at_hand: Option<String>,
        budget: &mut Budget,
    ) -> Option<String> {
        let Some(bare) = (status == Status::None).then(|| self.bare(budget)).flatten() else {
            return at_hand;
        };
        let solution = super::solve(&bare, budget).solutions.pop()?;
        let is_wrong = |&cell: &usize| {
            self.cells[cell].digit().is_some() && self.cells[cell] != solution.cells[cell]
        };
        let places =
            list((0..self.cells.len()).filter(is_wrong).map(|cell| self.place(cell)), "and");
        Some(format!("the sums alone have one solution, and it has another digit at {places}"))
    }

    fn show(&self, solutions: &[Self], format: &str) -> Result<String> {
        Ok(solutions
            .iter()
            .map(|grid| grid.shown(format))
            .collect::<Result<Vec<_>>>()?
            .join("\n\n"))
    }

    fn effort(&self, tried: u64) -> String {
        format!("Brute force tried {}.", counted(tried, "digit"))
    }

    fn remarks_on_steps(&self, explanation: &Explanation) -> Remarks {
        Remarks::default().field("grid", explanation.reached.as_ref().unwrap_or(self).to_string())
    }
}
