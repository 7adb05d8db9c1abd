//! A family of any kind, and the reading of its puzzles.

use crate::options::json_as_text;
use crate::sheet::Editor;
use crate::{AnyPuzzle, Args, Classic, Generator, Opened, Opt, Scale, Verb};
use serde_json::Value;
use std::borrow::Cow;
use sumsmith_core::text::{is_aside, without_lines, without_title};
use sumsmith_core::{Budget, Error, Result, code};

/// How a family's puzzle is given on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Written {
    /// On one line, as arguments.
    AsWords,
    /// On several lines, as a file or a link.
    AsFile,
}

/// Options by the names of the command's flags, as in `[("grade", "hard")]`.
pub type Settings = &'static [(&'static str, &'static str)];

/// Only the kit implements [`Family`], so it may gain methods.
pub trait Sealed {}

/// A kind of puzzle.
pub trait Family: Sync + Sealed {
    /// Its name on the command line and in codes.
    fn name(&self) -> &'static str;
    /// Its name in a heading.
    fn title(&self) -> &'static str;
    /// What it is, in a line.
    fn about(&self) -> &'static str;
    /// How its puzzle is given.
    fn written(&self) -> Written;
    /// The text of a small puzzle whose explanation teaches the family.
    fn example(&self) -> &'static str;
    /// What a reader of its explanations must be told first.
    fn notation(&self) -> Option<&'static str>;
    /// Whether each puzzle that it makes has exactly one solution, which reasoning finds.
    fn is_logic(&self) -> bool;
    /// Whether its puzzles are played by writing in the cells of a board.
    fn has_cells(&self) -> bool;
    /// The options that [`Family::read`] heeds.
    fn puzzle_options(&self) -> Vec<Opt>;
    /// A puzzle from its text.
    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>>;
    /// A puzzle from its code.
    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>>;
    /// A generator with the options of the `generate` verb.
    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>>;
    /// The extensions of the files, other programs' formats, that [`AnyPuzzle::export`] writes.
    fn formats(&self) -> &'static [&'static str];
    /// The text that [`Family::read`] takes, if the file is in a binary format of this family.
    fn converted(&self, file: &[u8]) -> Option<Result<String>>;
    /// The number of the scale that [`AnyPuzzle::difficulty`] uses. It rises whenever a release
    /// gives any puzzle another grade or score, which tells a bank's old grades from faulty ones.
    fn grade_scale(&self) -> u32;

    /// What can be asked of it, beyond what every family is given in `all_verbs`.
    #[doc(hidden)]
    fn verbs(&self) -> Vec<Verb>;
    /// The puzzle of a code, to be shown. A program that calls only this on a constant family links
    /// neither its generator nor its explanations.
    #[doc(hidden)]
    fn opened(&self, code: &str, budget: &mut Budget) -> Result<Opened>;
    /// The names of the [`AnyPuzzle::variant`] rules that `generate` leaves to chance unless the
    /// option of that name is given.
    #[doc(hidden)]
    fn mixed_rules(&self) -> &'static [&'static str];
    /// Options of `generate` that keep its puzzles small enough for brute force.
    #[doc(hidden)]
    fn small(&self) -> Settings;
    /// Sets of options of `generate` that change what its cells hold, or its rules.
    #[doc(hidden)]
    fn variants(&self) -> &'static [Settings];
    /// The options of `generate` that suit pupils from each age on, youngest first.
    #[doc(hidden)]
    fn ages(&self) -> &'static [(u8, Settings)];
    /// Options of `generate` for ever smaller puzzles than its usual ones, for large print.
    #[doc(hidden)]
    fn smaller(&self) -> &'static [Settings];
    /// The options of `generate` for a first game on a small screen.
    #[doc(hidden)]
    fn casual(&self) -> Settings;
    /// Its well-known puzzles, which `generate` does not make.
    #[doc(hidden)]
    fn classics(&self) -> &'static [Classic];
    /// How its puzzles are drawn by hand, if they have a grid.
    #[doc(hidden)]
    fn editor(&self) -> Option<Editor>;
    /// How its puzzles grow, for `compare`.
    #[doc(hidden)]
    fn scale(&self) -> Option<Scale>;
    /// A table for solvers to keep at hand.
    #[doc(hidden)]
    fn reference(&self) -> Option<Reference>;
    /// Whether these options state a whole puzzle, so that its text may be left out.
    #[doc(hidden)]
    fn needs_no_text(&self, args: &Args) -> bool;
    /// Whether one line is a whole puzzle, in a family that is written as a file.
    #[doc(hidden)]
    fn is_line(&self, line: &str) -> bool;
    /// A JSON field that may hold the text in place of `puzzle`.
    #[doc(hidden)]
    fn text_field(&self) -> Option<&'static str>;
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

    /// A puzzle from its code, or from text as people save it.
    #[doc(hidden)]
    pub fn open(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        match code::family_of(text) == Some(self.name()) {
            // Text such as `24-1-3` only looks like a code.
            true => self
                .read_code(text.trim(), args)
                .or_else(|cause| self.read(text, args).map_err(|_| cause)),
            false => self.read_saved(text, args),
        }
    }

    /// A puzzle from text with comments or Markdown fences around it.
    fn read_saved(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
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
            (Some(Value::String(text)), _) if code::family_of(text).is_some() => {
                self.open(text, args)
            }
            (Some(Value::String(text)), _) => self.read(text, args),
            (Some(text), _) => self.read(&json_as_text(text), args),
            (None, Some(code)) => self.read_code(&json_as_text(code), args),
            (None, None) => {
                let names = ["puzzle"].into_iter().chain(self.text_field()).chain(["code"]);
                let names = sumsmith_core::words::list(names.map(|name| format!("`{name}`")), "or");
                Err(Error::bad_input(format!("expected an object with a field {names}")))
            }
        }
    }
}
