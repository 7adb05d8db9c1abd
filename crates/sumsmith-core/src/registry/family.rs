//! A family, its puzzles and its generator.

use super::options::json_as_text;
use super::{Action, Args, Board, Entries, Hand, OneThread, Opt, Request, Scale, Verb};
use crate::scene::Scene;
use crate::text::{is_aside, without_lines, without_title};
use crate::{Budget, Error, ErrorKind, Grade, Result};
use serde_json::{Map, Value};
use std::any::Any;
use std::borrow::Cow;
use std::fmt::Display;

/// How a family's puzzle is given on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Written {
    /// On one line, as arguments.
    AsWords,
    /// On several lines, as a file or a link.
    AsFile,
}

/// A kind of puzzle. Only Sumsmith implements this trait, which may gain methods.
pub trait Family: Sync {
    /// Its name on the command line and in codes.
    fn name(&self) -> &'static str;
    /// Its name in a heading.
    fn title(&self) -> &'static str;
    /// What it is, in a line.
    fn about(&self) -> &'static str;
    /// How its puzzle is given.
    fn written(&self) -> Written;
    /// What can be asked of it, beyond what every family is given in `all_verbs`.
    #[doc(hidden)]
    fn verbs(&self) -> Vec<Verb>;
    /// The options that [`Family::read`] heeds.
    fn puzzle_options(&self) -> Vec<Opt>;
    /// A puzzle from its text.
    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>>;
    /// A puzzle from its code.
    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>>;
    /// A generator with the options of the `generate` verb.
    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>>;

    /// The text of a small puzzle whose explanation teaches the family.
    fn example(&self) -> &'static str;

    /// What a reader of its explanations must be told first.
    fn notation(&self) -> Option<&'static str> {
        None
    }

    /// The number of the scale that [`AnyPuzzle::difficulty`] uses. It rises whenever a release
    /// gives any puzzle another grade or score, which tells a bank's old grades from faulty ones.
    fn grade_scale(&self) -> u32 {
        1
    }

    /// The names of the [`AnyPuzzle::variant`] rules that `generate` leaves to chance unless the
    /// option of that name is given.
    fn mixed_rules(&self) -> &'static [&'static str] {
        &[]
    }

    /// How its puzzles grow, for `compare`.
    #[doc(hidden)]
    fn scale(&self) -> Option<Scale> {
        None
    }

    /// A table for solvers to keep at hand.
    #[doc(hidden)]
    fn reference(&self) -> Option<Reference> {
        None
    }

    /// A puzzle as `generate` would give it. One whose `solve` has a `status` must be unique.
    #[doc(hidden)]
    fn solved(&self, puzzle: Box<dyn AnyPuzzle>, grade: Grade, budget: Budget) -> Result<Made> {
        let mut answer = ask(self, "solve", puzzle.as_ref(), budget)?;
        let fault = match answer["status"].as_str() {
            Some("multiple") => "more than one solution",
            Some("none") => "no solution",
            Some("unknown") => return Err(crate::OutOfBudget.into()),
            _ => {
                return Ok(Made {
                    puzzle,
                    solution: answer["solution"].take(),
                    grade,
                    details: Map::new(),
                });
            }
        };
        let name = self.name();
        Err(Error::bad_input(format!("this puzzle has {fault}: `sumsmith {name} solve` says more")))
    }

    /// Whether these options state a whole puzzle, so that its text may be left out.
    #[doc(hidden)]
    fn needs_no_text(&self, _args: &Args) -> bool {
        false
    }

    /// The extensions of the files, other programs' formats, that [`AnyPuzzle::export`] writes.
    fn formats(&self) -> &'static [&'static str] {
        &[]
    }

    /// The text that [`Family::read`] takes, if the file is in a binary format of this family.
    fn converted(&self, _file: &[u8]) -> Option<Result<String>> {
        None
    }

    /// A JSON field that may hold the text in place of `puzzle`.
    #[doc(hidden)]
    fn text_field(&self) -> Option<&'static str> {
        None
    }
}

/// The JSON of a verb with its default options, or null if the family lacks the verb.
fn ask(
    family: &(impl Family + ?Sized),
    verb: &str,
    puzzle: &dyn AnyPuzzle,
    budget: Budget,
) -> Result<Value> {
    let verb = family.verbs().into_iter().find(|it| it.name == verb);
    let Some(Verb { action: Action::OnPuzzle(answer), options, .. }) = verb else {
        return Ok(Value::Null);
    };
    let answer =
        answer(puzzle, &mut Request::new(&Args::defaults(&options), budget, &OneThread, 0))?;
    Ok(answer.fields())
}

/// A table to look things up in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// Its heading.
    pub title: String,
    /// How to read it.
    pub about: String,
    /// Its parts: a heading, and rows of a short label and a text.
    pub parts: Vec<(String, Vec<[String; 2]>)>,
}

impl dyn Family + '_ {
    /// The sentences of `explain`.
    #[doc(hidden)]
    pub fn steps(&self, puzzle: &dyn AnyPuzzle, budget: Budget) -> Result<Vec<String>> {
        let answer = ask(self, "explain", puzzle, budget)?;
        let steps = answer["steps"].as_array().into_iter().flatten();
        Ok(steps.filter_map(|step| step["text"].as_str()).map(str::to_owned).collect())
    }

    /// Its own verbs, and `compare`.
    pub fn all_verbs(&self) -> Vec<Verb> {
        let mut verbs = self.verbs();
        verbs.push(crate::compare::verb());
        verbs
    }

    /// The verb of this name.
    pub fn verb(&self, name: &str) -> Option<Verb> {
        self.all_verbs().into_iter().find(|verb| verb.name == name)
    }

    /// All the options that one of its verbs takes.
    pub fn options_of(&self, verb: &Verb) -> Vec<Opt> {
        let shared = if verb.takes_puzzle() { self.puzzle_options() } else { Vec::new() };
        [verb.options.clone(), shared].concat()
    }

    /// A puzzle from text as people save it, with comments or Markdown fences around it.
    #[doc(hidden)]
    pub fn read_saved(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let bare = without_lines(text, |line| {
            is_aside(line) || (self.written() == Written::AsWords && line.starts_with('#'))
        });
        self.read(&bare, args).map_err(|error| match without_title(&bare) {
            // It may as well be a mistyped rule, and dropping that would change the puzzle.
            Cow::Owned(rest) if self.read(&rest, args).is_ok() => {
                error.advised("if the first line is a title, start it with #")
            }
            _ => error,
        })
    }

    /// The puzzle of a code, as any puzzle options change it.
    pub fn read_code(&self, code: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let puzzle = self.decode(code)?;
        match self.puzzle_options().iter().all(|option| args.text(option.name) == option.default) {
            true => Ok(puzzle),
            false => self.read(&puzzle.to_string(), args),
        }
    }

    /// The puzzle in a JSON object: its `puzzle`, the family's own field, or else its `code`.
    #[doc(hidden)]
    pub fn read_json(&self, object: &Value, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let field = |name: &str| object.get(name).filter(|value| !value.is_null());
        match (field("puzzle").or_else(|| field(self.text_field()?)), field("code")) {
            (Some(Value::String(text)), _) => self.read(text, args),
            (Some(text), _) => self.read(&json_as_text(text), args),
            (None, Some(code)) => self.read_code(&json_as_text(code), args),
            (None, None) => {
                let names = ["puzzle"].into_iter().chain(self.text_field()).chain(["code"]);
                let names = crate::words::list(names.map(|name| format!("`{name}`")), "or");
                Err(Error::bad_input(format!("expected an object with a field {names}")))
            }
        }
    }
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The puzzle, with room to solve it.
    Puzzle,
    /// The puzzle with its solution.
    Solution,
    /// The solution alone, to be printed small at the back.
    Key,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    /// The rung.
    pub grade: Grade,
    /// What orders the puzzles of one family and grade.
    pub score: u32,
}

/// A puzzle of some family. `Display` gives its complete text form, rules included.
///
/// Only Sumsmith implements this trait, which may gain methods.
pub trait AnyPuzzle: Any + Display + Send + Sync {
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

    /// How its rules differ from its family's usual ones. Each clause is the name of an option of
    /// `generate` and any value, such as `base 12` or `misere`.
    fn variant(&self) -> Vec<String> {
        Vec::new()
    }

    /// Its board, if it is played by writing in cells.
    fn board(&self, _budget: &mut Budget) -> Result<Option<Board>> {
        Ok(None)
    }

    /// What is written on its board, as a value for the `answer` option. An empty entry is none.
    fn answer_from(&self, _entries: &Entries) -> Result<String> {
        Err(Error::bad_input("this puzzle has no cells to write in: give an `answer`"))
    }

    /// It as a file in one of its family's [`Family::formats`].
    fn export(&self, format: &str) -> Result<Vec<u8>> {
        let format = crate::words::quoted(format);
        Err(Error::bad_input(format!("this puzzle cannot be written as {format}")))
    }

    /// Why a reader who paid for it would feel cheated, as a clause, if there is a reason.
    fn unfit_to_publish(&self) -> Option<String> {
        None
    }

    /// Its cards, if it is played with them.
    fn hand(&self) -> Option<Hand> {
        None
    }
}

/// A new puzzle.
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    pub puzzle: Box<dyn AnyPuzzle>,
    /// Its solution, as `solve` gives it.
    pub solution: Value,
    /// Its grade.
    pub grade: Grade,
    /// The family's own further fields.
    pub details: Map<String, Value>,
}

impl Made {
    /// A new puzzle with no further fields.
    #[doc(hidden)]
    pub fn new(puzzle: impl AnyPuzzle, solution: impl Into<Value>, grade: Grade) -> Self {
        Self { puzzle: Box::new(puzzle), solution: solution.into(), grade, details: Map::new() }
    }

    /// With one more field.
    #[must_use]
    #[doc(hidden)]
    pub fn detail(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.details.insert(name.to_owned(), value.into());
        self
    }

    /// With a sentence on how it falls short of what was asked, in the field `warning`.
    #[must_use]
    #[doc(hidden)]
    pub fn warn(self, warning: Option<String>) -> Self {
        warning.into_iter().fold(self, |made, warning| made.detail("warning", warning))
    }

    /// Its solution as the `answer` option of `check` takes it.
    pub fn answer(&self) -> String {
        json_as_text(&self.solution)
    }

    /// How it falls short of what was asked, which its maker must be told.
    pub fn warning(&self) -> Option<&str> {
        self.details.get("warning")?.as_str()
    }

    /// The line that `generate --json` prints.
    pub fn to_json(&self, family: &str) -> Map<String, Value> {
        let fields = [
            ("family", family.into()),
            ("code", self.puzzle.code().into()),
            ("puzzle", self.puzzle.to_string().into()),
            ("solution", self.solution.clone()),
            ("grade", self.grade.name().into()),
        ];
        fields
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .chain(self.details.clone())
            .collect()
    }
}

/// Makes puzzles to one set of options. Only Sumsmith implements this trait.
pub trait Generator: Send + Sync {
    /// The puzzle of this seed. [`ErrorKind::GaveUp`] means that another seed may do better.
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made>;

    /// A new puzzle as a person reads it, with or without its solution.
    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let solution = made.solution.as_str().filter(|_| with_solution);
        Ok(solution.iter().fold(made.puzzle.to_string(), |text, it| format!("{text}\n\n{it}")))
    }

    /// Into how many parts the list of all that it could make falls, if that can be listed.
    fn parts(&self) -> Option<u64> {
        None
    }

    /// One part of that list.
    fn part(&self, _index: u64, _budget: &mut Budget) -> Result<Vec<Made>> {
        Err(Error::new(ErrorKind::GaveUp, "there are too many such puzzles to list"))
    }
}
