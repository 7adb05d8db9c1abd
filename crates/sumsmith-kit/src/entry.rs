//! A family's entry in the registry.

use crate::compare::Scale;
use crate::erased::{AnyPuzzle, Generator};
use crate::family::{Family, Reference, Sealed, Settings, Written};
use crate::game::Classic;
use crate::opened::Opened;
use crate::options::{Args, Opt};
use crate::puzzle::{Puzzle, Tier};
use crate::recipe::Recipe;
use crate::sheet::Editor;
use crate::verb::Verb;
use crate::verbs::Verbs;
use sumsmith_core::{Budget, Result};

/// What menus and help say of a family.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// Its name on the command line and in codes.
    pub name: &'static str,
    /// Its name in a heading.
    pub title: &'static str,
    /// What it is, in a line.
    pub about: &'static str,
    /// How its puzzle is given.
    pub written: Written,
    /// The text of a small puzzle whose explanation teaches the family.
    pub example: &'static str,
}

type Any = Box<dyn AnyPuzzle>;
type Maker = Box<dyn Generator>;
type Read<R> = fn(&str, &Args) -> Result<<R as Recipe>::Puzzle>;
type Decode<R> = fn(&str) -> Result<<R as Recipe>::Puzzle>;

/// Another type of puzzle in the same family. Its readers give `None` for what is not its own.
pub struct Second {
    /// Reads its text.
    pub read: fn(&str) -> Option<Result<Any>>,
    /// Reads its code.
    pub decode: fn(&str) -> Option<Any>,
    /// Makes either type, or a mix of the two.
    pub generator: fn(&Args) -> Result<Maker>,
}

/// A family, by its recipe. [`Entry::new`] takes what every family has, and a struct update gives
/// the rest. [`Family`] says what each field means.
#[allow(missing_docs)]
pub struct Entry<R: Recipe> {
    pub about: About,
    pub read: Read<R>,
    pub decode: Decode<R>,
    pub recipe: fn(&Args) -> Result<R>,
    pub verbs: fn() -> Verbs,
    pub puzzle_options: fn() -> Vec<Opt>,
    pub notation: Option<&'static str>,
    pub scale: Option<Scale>,
    pub grade_scale: u32,
    pub mixed_rules: &'static [&'static str],
    pub small: Settings,
    pub variants: &'static [Settings],
    pub ages: &'static [(u8, Settings)],
    pub smaller: &'static [Settings],
    pub casual: Settings,
    pub classics: &'static [Classic],
    pub editor: Option<Editor>,
    pub reference: fn() -> Option<Reference>,
    pub needs_no_text: fn(&Args) -> bool,
    pub is_line: fn(&str) -> bool,
    pub formats: &'static [&'static str],
    pub converted: fn(&[u8]) -> Option<Result<String>>,
    pub text_field: Option<&'static str>,
    pub second: Option<Second>,
}

impl<R: Recipe> Entry<R> {
    /// A family from its readers of text, of codes and of `generate`'s options, and its verbs.
    pub const fn new(
        about: About,
        read: Read<R>,
        decode: Decode<R>,
        recipe: fn(&Args) -> Result<R>,
        verbs: fn() -> Verbs,
    ) -> Self {
        Self {
            about,
            read,
            decode,
            recipe,
            verbs,
            puzzle_options: Vec::new,
            notation: None,
            scale: None,
            grade_scale: 1,
            mixed_rules: &[],
            small: &[],
            variants: &[],
            ages: &[],
            smaller: &[],
            casual: &[("grade", "easy")],
            classics: &[],
            editor: None,
            reference: || None,
            needs_no_text: |_| false,
            is_line: |_| false,
            formats: &[],
            converted: |_| None,
            text_field: None,
            second: None,
        }
    }
}

impl<R: Recipe> Sealed for Entry<R> {}

impl<R: Recipe> Family for Entry<R> {
    fn name(&self) -> &'static str {
        self.about.name
    }

    fn title(&self) -> &'static str {
        self.about.title
    }

    fn about(&self) -> &'static str {
        self.about.about
    }

    fn written(&self) -> Written {
        self.about.written
    }

    fn example(&self) -> &'static str {
        self.about.example
    }

    fn is_logic(&self) -> bool {
        <R::Puzzle as Puzzle>::Tier::IS_LOGIC
    }

    fn has_cells(&self) -> bool {
        <R::Puzzle as Puzzle>::Tier::HAS_CELLS
    }

    fn verbs(&self) -> Vec<Verb> {
        (self.verbs)().into()
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        (self.puzzle_options)()
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let second = self.second.as_ref().and_then(|second| (second.read)(text));
        second.unwrap_or_else(|| Ok(Box::new((self.read)(text, args)?)))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        match self.second.as_ref().and_then(|second| (second.decode)(code)) {
            Some(puzzle) => Ok(puzzle),
            None => Ok(Box::new((self.decode)(code)?)),
        }
    }

    // Inlined, it reads two fields of a constant, and the linker can drop what the others name.
    #[inline(always)]
    fn opened(&self, code: &str, budget: &mut Budget) -> Result<Opened> {
        match self.second.as_ref().and_then(|second| (second.decode)(code)) {
            Some(puzzle) => puzzle.opened(budget),
            None => Opened::of(&(self.decode)(code)?, budget),
        }
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let family: &dyn Family = self;
        if args.is_given(Opt::AGE.name) {
            return family.generator(&family.for_age(args));
        }
        if let Some(second) = &self.second {
            return (second.generator)(args);
        }
        let recipe = (self.recipe)(args)?;
        recipe.validate()?;
        Ok(Box::new(recipe))
    }

    fn notation(&self) -> Option<&'static str> {
        self.notation
    }

    fn grade_scale(&self) -> u32 {
        self.grade_scale
    }

    fn mixed_rules(&self) -> &'static [&'static str] {
        self.mixed_rules
    }

    fn small(&self) -> Settings {
        self.small
    }

    fn variants(&self) -> &'static [Settings] {
        self.variants
    }

    fn ages(&self) -> &'static [(u8, Settings)] {
        self.ages
    }

    fn smaller(&self) -> &'static [Settings] {
        self.smaller
    }

    fn casual(&self) -> Settings {
        self.casual
    }

    fn classics(&self) -> &'static [Classic] {
        self.classics
    }

    fn editor(&self) -> Option<Editor> {
        self.editor
    }

    fn scale(&self) -> Option<Scale> {
        self.scale
    }

    fn reference(&self) -> Option<Reference> {
        (self.reference)()
    }

    fn needs_no_text(&self, args: &Args) -> bool {
        (self.needs_no_text)(args)
    }

    fn is_line(&self, line: &str) -> bool {
        (self.is_line)(line.trim())
    }

    fn formats(&self) -> &'static [&'static str] {
        self.formats
    }

    fn converted(&self, file: &[u8]) -> Option<Result<String>> {
        (self.converted)(file)
    }

    fn text_field(&self) -> Option<&'static str> {
        self.text_field
    }
}
