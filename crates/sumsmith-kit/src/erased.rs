//! Puzzles and generators of any family. The blanket impls here are the only erasure of types.

use crate::board::{Board, Hand};
use crate::opened::Opened;
use crate::options::json_as_text;
use crate::puzzle::{Puzzle, Shown, Tier, View};
use crate::recipe::{Generated, Recipe};
use serde_json::{Map, Value};
use std::any::Any;
use std::fmt::Display;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Error, Grade, Result, Step};

/// Only the kit implements the erased traits, so they may gain methods.
mod sealed {
    pub trait AnyPuzzle {}
    impl<P: crate::Puzzle> AnyPuzzle for P {}
    pub trait Generator {}
    impl<R: crate::Recipe> Generator for R {}
    impl Generator for super::Mix {}
}

/// A solution whose type only its puzzle knows.
pub type AnySolution = Box<dyn Any + Send + Sync>;

/// A puzzle of some family. `Display` gives its complete text form, rules included.
pub trait AnyPuzzle: Any + Display + Send + Sync + sealed::AnyPuzzle {
    /// The code that spells it.
    fn code(&self) -> String;
    /// A hash that is equal for puzzles which are the same but for a symmetry.
    fn fingerprint(&self) -> u128;
    /// Its size in a word or two, such as `10x14`.
    fn size(&self) -> String;
    /// Its rules in a sentence or two, for the top of a worksheet.
    fn rules(&self) -> String;
    /// How hard it is.
    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty>;
    /// Its picture. A view with the solution solves it first.
    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene>;
    /// Its picture in characters, for a terminal.
    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String>;
    /// How its rules differ from its family's usual ones, in clauses such as `base 12`.
    fn variant(&self) -> Vec<String>;
    /// Its board, if it is played by writing in cells.
    fn board(&self, budget: &mut Budget) -> Result<Option<Board>>;
    /// Its cards, if it is played with them.
    fn hand(&self) -> Option<Hand>;
    /// It as a file in one of its family's [`formats`](crate::Family::formats).
    fn export(&self, format: &str) -> Result<Vec<u8>>;
    /// Why a reader who paid for it would feel cheated, as a clause, if there is a reason.
    fn unfit_to_publish(&self) -> Option<String>;
    /// The steps that solve it.
    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>>;
    /// It as a question that stands alone: its rules, the puzzle, and the form of the answer.
    fn prompt(&self) -> Result<String>;
    /// The hash that decides its [`Split`](crate::Split).
    #[doc(hidden)]
    fn kinship(&self) -> u128;
    /// All that a screen needs to show it.
    #[doc(hidden)]
    fn opened(&self, budget: &mut Budget) -> Result<Opened>;
    /// Adds to its board's picture what these steps write outside the cells.
    #[doc(hidden)]
    fn annotate(&self, board: &mut Scene, steps: &[Step]);
    /// It as `generate` would give it. A logic puzzle must have exactly one solution.
    #[doc(hidden)]
    fn proved(&self, grade: Grade, budget: &mut Budget) -> Result<Made>;
    /// The fields `solution`, and those that go with it.
    #[doc(hidden)]
    fn spelt(&self, solution: &AnySolution) -> (Value, Map<String, Value>);
    /// What every answer must say of its input.
    #[doc(hidden)]
    fn note(&self) -> Option<String>;
}

impl<P: Puzzle> AnyPuzzle for P {
    fn code(&self) -> String {
        Puzzle::code(self)
    }

    fn fingerprint(&self) -> u128 {
        Puzzle::fingerprint(self)
    }

    fn size(&self) -> String {
        Puzzle::size(self)
    }

    fn rules(&self) -> String {
        Puzzle::rules(self)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        P::Tier::difficulty(self, budget)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        viewed(self, view, budget, Puzzle::picture)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        viewed(self, view, budget, Puzzle::sketch)
    }

    fn variant(&self) -> Vec<String> {
        Puzzle::variant(self)
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        P::Tier::board(self, budget)
    }

    fn hand(&self) -> Option<Hand> {
        Puzzle::hand(self)
    }

    fn export(&self, format: &str) -> Result<Vec<u8>> {
        Puzzle::export(self, format)
    }

    fn unfit_to_publish(&self) -> Option<String> {
        Puzzle::unfit_to_publish(self)
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        P::Tier::steps(self, budget)
    }

    fn prompt(&self) -> Result<String> {
        Ok(Puzzle::prompt(self)?.to_string())
    }

    fn kinship(&self) -> u128 {
        Puzzle::kinship(self)
    }

    fn opened(&self, budget: &mut Budget) -> Result<Opened> {
        Opened::of(self, budget)
    }

    fn annotate(&self, board: &mut Scene, steps: &[Step]) {
        Puzzle::annotate(self, board, steps)
    }

    fn proved(&self, grade: Grade, budget: &mut Budget) -> Result<Made> {
        Ok(Generated::new(self.clone(), P::Tier::proved(self, budget)?, grade).into())
    }

    fn spelt(&self, solution: &AnySolution) -> (Value, Map<String, Value>) {
        let solution = solution.downcast_ref().expect("a puzzle is made with its own solution");
        (self.spell(solution), self.details(solution))
    }

    fn note(&self) -> Option<String> {
        Puzzle::note(self)
    }
}

fn viewed<P: Puzzle, T>(
    puzzle: &P,
    view: View,
    budget: &mut Budget,
    show: fn(&P, Shown<'_, P::Solution>) -> Result<T>,
) -> Result<T> {
    match view {
        View::Puzzle => show(puzzle, Shown::Puzzle),
        View::Solution => show(puzzle, Shown::Solution(&P::Tier::key(puzzle, budget)?)),
        View::Key => show(puzzle, Shown::Key(&P::Tier::key(puzzle, budget)?)),
    }
}

/// A puzzle as its family's own type.
pub(crate) fn typed<P: AnyPuzzle>(puzzle: &dyn AnyPuzzle) -> Result<&P> {
    let other = || Error::bad_input("a puzzle of another family");
    (puzzle as &dyn Any).downcast_ref().ok_or_else(other)
}

/// A new puzzle of some family.
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    pub puzzle: Box<dyn AnyPuzzle>,
    /// Its grade.
    pub grade: Grade,
    solution: AnySolution,
    attempts: Option<u64>,
    left_out: Option<Vec<String>>,
    warning: Option<String>,
}

impl<P: Puzzle> From<Generated<P>> for Made {
    fn from(made: Generated<P>) -> Self {
        let Generated { puzzle, solution, grade, attempts, left_out, warning } = made;
        let (puzzle, solution) = (Box::new(puzzle), Box::new(solution));
        Self { puzzle, grade, solution, attempts, left_out, warning }
    }
}

impl Made {
    /// Its solution, as `solve --json` gives it.
    pub fn solution(&self) -> Value {
        self.puzzle.spelt(&self.solution).0
    }

    /// Its solution as the `answer` option of `check` takes it.
    pub fn answer(&self) -> String {
        json_as_text(&self.solution())
    }

    /// The words of its list that would not go in.
    pub fn left_out(&self) -> &[String] {
        self.left_out.as_deref().unwrap_or_default()
    }

    /// How it falls short of what was asked, which its maker must be told.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// The line that `generate --json` prints.
    pub fn to_json(&self, family: &str) -> Map<String, Value> {
        let (solution, details) = self.puzzle.spelt(&self.solution);
        let attempts = || self.attempts.map(|attempts| attempts.to_string().into());
        let fields = [
            ("family", Some(family.into())),
            ("code", Some(self.puzzle.code().into())),
            ("puzzle", Some(self.puzzle.to_string().into())),
            ("solution", Some(solution)),
            ("grade", Some(self.grade.name().into())),
            ("attempts", attempts()),
            ("tried", attempts()),
            ("left_out", self.left_out.clone().map(Value::from)),
            ("warning", self.warning.clone().map(Value::from)),
        ];
        let fields = fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?)));
        fields.chain(details).collect()
    }

    /// The fields that `generate --prompts` adds to that line.
    pub fn prompt_and_steps(&self, budget: &mut Budget) -> Result<Map<String, Value>> {
        let steps = serde_json::json!(self.puzzle.steps(budget)?);
        Ok(Map::from_iter([
            ("prompt".into(), self.puzzle.prompt()?.into()),
            ("steps".into(), steps),
        ]))
    }

    fn typed<P: Puzzle>(&self) -> Result<Generated<P>> {
        let puzzle = typed::<P>(self.puzzle.as_ref())?.clone();
        let solution = self.solution.downcast_ref::<P::Solution>().expect("it is the puzzle's own");
        let (left_out, warning) = (self.left_out.clone(), self.warning.clone());
        let made = Generated::new(puzzle, solution.clone(), self.grade);
        Ok(Generated { attempts: self.attempts, left_out, warning, ..made })
    }
}

/// Makes puzzles of some family to one set of options.
pub trait Generator: Any + Send + Sync + sealed::Generator {
    /// The puzzle of this seed. [`GaveUp`](sumsmith_core::ErrorKind::GaveUp) means that another
    /// seed may do better.
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made>;
    /// A new puzzle as a person reads it, with or without its solution.
    fn show(&self, made: &Made, with_solution: bool) -> Result<String>;
    /// Into how many parts the list of all that it could make falls, if that can be listed.
    fn parts(&self) -> Option<u64>;
    /// One part of that list.
    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Made>>;
    /// Whether another has the same options, however they were spelt.
    fn is_like(&self, other: &dyn Generator) -> bool;
    /// Whether all its puzzles have the same answers, so that a sheet wants only one.
    #[doc(hidden)]
    fn is_one_of_a_kind(&self) -> bool;
}

impl<R: Recipe> Generator for R {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        Recipe::make(self, seed, budget).map(Made::from)
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        Recipe::show(self, &made.typed()?, with_solution)
    }

    fn parts(&self) -> Option<u64> {
        Recipe::parts(self)
    }

    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Made>> {
        Ok(Recipe::part(self, index, budget)?.into_iter().map(Made::from).collect())
    }

    fn is_one_of_a_kind(&self) -> bool {
        Recipe::is_one_of_a_kind(self)
    }

    fn is_like(&self, other: &dyn Generator) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

/// Generators of which each seed picks one.
pub struct Mix(pub Vec<Box<dyn Generator>>);

impl Generator for Mix {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        self.0[sumsmith_core::Rng::new(!seed).index(self.0.len())].make(seed, budget)
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let shown = self.0.iter().find_map(|it| it.show(made, with_solution).ok());
        shown.ok_or_else(|| Error::bad_input("the puzzle is of another family"))
    }

    fn parts(&self) -> Option<u64> {
        None
    }

    fn part(&self, _: u64, _: &mut Budget) -> Result<Vec<Made>> {
        Ok(Vec::new())
    }

    fn is_one_of_a_kind(&self) -> bool {
        false
    }

    fn is_like(&self, other: &dyn Generator) -> bool {
        (other as &dyn Any).downcast_ref().is_some_and(|Self(others)| {
            others.len() == self.0.len()
                && self.0.iter().zip(others).all(|(own, its)| own.is_like(its.as_ref()))
        })
    }
}
