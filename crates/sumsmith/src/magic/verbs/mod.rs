//! The magic square's entry in the registry.

mod ask;
mod make;

use super::generate::Maker;
use super::numbers::{Number, read_list};
use super::text::Settings;
use super::{MAX_ORDER, Puzzle};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt, Scale, Verb,
    View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Error, ErrorKind, Result, finite};

const ORDER: Opt = Opt::new(
    "order",
    "N",
    Kind::Number(2, MAX_ORDER as u64),
    "An empty square with N cells to a side, in place of a puzzle",
);
const NEW_ORDER: Opt = Opt::new("order", "N", Kind::Number(3, 6), "The cells to a side").or("4");
const NUMBERS: Opt = Opt::new(
    "numbers",
    "LIST",
    Kind::Text,
    "The numbers to use, as a list or as in \"-4 to 4\" or \"1/2 to 9/2 by 1/2\" (without it, from 1)",
);
const TOTAL: Opt = Opt::new(
    "total",
    "T",
    Kind::Text,
    "The total of a line, where there are more numbers than cells",
);
const SEMI_MAGIC: Opt = Opt::flag("semi-magic", "The diagonals need not add up");

fn settings(args: &Args) -> Result<Settings> {
    let numbers = args.text(NUMBERS.name).map(read_list).transpose();
    let total = args.text(TOTAL.name).map(Number::parse).transpose();
    Ok(Settings {
        order: args.number(ORDER.name),
        numbers: numbers.map_err(|error| error.within("the numbers"))?,
        total: total.map_err(|error| error.within("the total"))?,
        is_semi_magic: args.flag(SEMI_MAGIC.name),
    })
}

pub(crate) struct Magic;

impl Family for Magic {
    fn name(&self) -> &'static str {
        "magic"
    }

    fn title(&self) -> &'static str {
        "Magic squares"
    }

    fn about(&self) -> &'static str {
        "Squares whose rows, columns and diagonals have one total"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let generate =
            Verb::new("generate", "Make partly filled squares with one solution", Action::Generate)
                .options([NEW_ORDER, Opt::GRADE, NUMBERS, TOTAL, SEMI_MAGIC])
                .example("--order 5 --grade medium --solution")
                .example("--order 3 --numbers \"1/4 to 9/4 by 1/4\"");
        let draw =
            Verb::new("draw", "Draw the square", Action::Draw).example("square.txt -o square.png");
        ask::verbs().into_iter().chain([make::verb(), generate, draw]).collect()
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        [ORDER, NUMBERS, TOTAL, SEMI_MAGIC].map(Opt::per_line).into()
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::read(text, settings(args)?)?))
    }

    fn needs_no_text(&self, args: &Args) -> bool {
        args.text(ORDER.name).is_some()
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "3-5", "order"))
    }

    fn example(&self) -> &'static str {
        "4 3 .\n. 5 .\n. . ."
    }

    fn notation(&self) -> Option<&'static str> {
        Some("r2c3 is the cell in row 2 and column 3, counted from the top left.")
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let empty = Puzzle::read("", settings(args)?)?;
        empty.model()?;
        Ok(Box::new(Maker { empty, grade: args.grade() }))
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.order)
    }

    fn variant(&self) -> Vec<String> {
        let numbers = self.unit.write_list(&self.values);
        let is_usual = numbers == format!("1 to {}", self.order * self.order);
        let clauses = [
            (!is_usual).then(|| format!("numbers {numbers}")),
            (!self.has_diagonals).then(|| "semi-magic".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        self.rules_in_words()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.rate(budget)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        Ok(self.picture(&self.grid_for(view, budget)?, view != View::Key))
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        let heading = if view == View::Key { String::new() } else { self.heading() };
        Ok(heading + &self.aligned(&self.grid_for(view, budget)?))
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        Ok(Some(self.to_board(budget)))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        finite::entries_text(entries, self.order, self.givens.len())
    }
}

impl Puzzle {
    /// The numbers that a view shows.
    fn grid_for(&self, view: View, budget: &mut Budget) -> Result<Vec<Option<i64>>> {
        if view == View::Puzzle {
            return Ok(self.givens.clone());
        }
        let none = || Error::new(ErrorKind::Impossible, "this square cannot be completed");
        Ok(self.grids(1, budget)?.pop().ok_or_else(none)?.into_iter().map(Some).collect())
    }
}
