//! Verbs and options by their names, as on the command line.

use crate::{
    Answer, AnyPuzzle, Args, Batch, Family, Generator, Made, OneThread, Opt, Request, Verb,
};
use std::sync::{PoisonError, RwLock};
use sumsmith_core::text::nearest;
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Budget, Error, Result};

/// Options are the command's flags without their dashes, as in `[("grade", "hard")]`. A switch
/// has the value `"true"`, and an option that names a file holds the file's text.
/// Each search gets a copy of the `budget`.
impl dyn Family + '_ {
    /// A puzzle from its text or its code.
    pub fn parse(&self, text: &str, options: &[(&str, &str)]) -> Result<Box<dyn AnyPuzzle>> {
        self.open(text, &checked(&self.puzzle_options(), options)?)
    }

    /// A generator with these options of `generate`, for a [`Batch`].
    pub fn maker(&self, options: &[(&str, &str)]) -> Result<Box<dyn Generator>> {
        self.generator(&checked(&self.known("generate")?.options, options)?)
    }

    /// The first puzzle that `generate --seed` prints. A [`Batch`] gives more.
    pub fn generate(&self, options: &[(&str, &str)], seed: u64, budget: &Budget) -> Result<Made> {
        let generator = self.maker(options)?;
        let (budgets, mut first) = (|| budget.clone(), None);
        let keep = |made| first.replace(made).is_none();
        Batch::new(generator.as_ref(), seed, &OneThread, &budgets).take(1, |made| made, keep)?;
        Ok(first.expect("a batch that falls short is an error"))
    }

    /// The answer of a verb that takes a puzzle, such as `solve`, `count`, `explain` or `check`.
    /// One that draws random numbers has the seed 0.
    pub fn ask(
        &self,
        verb: &str,
        puzzle: &dyn AnyPuzzle,
        options: &[(&str, &str)],
        budget: &Budget,
    ) -> Result<Answer> {
        self.answer(verb, Some(puzzle), options, budget)
    }

    /// The answer of a verb that takes no puzzle, such as Kakuro's `combos`.
    pub fn query(&self, verb: &str, options: &[(&str, &str)], budget: &Budget) -> Result<Answer> {
        self.answer(verb, None, options, budget)
    }

    fn answer(
        &self,
        name: &str,
        puzzle: Option<&dyn AnyPuzzle>,
        options: &[(&str, &str)],
        budget: &Budget,
    ) -> Result<Answer> {
        let verb = self.known(name)?;
        let args = checked(&verb.options, options)?;
        verb.answer(self, puzzle, &mut Request::new(&args, budget.clone(), &OneThread, 0))
    }

    /// The verb of this name. Building a family's verbs takes longer than most answers, so it is
    /// done once.
    #[doc(hidden)]
    pub fn known(&self, verb: &str) -> Result<&'static Verb> {
        static BUILT: RwLock<Vec<(&str, &[Verb])>> = RwLock::new(Vec::new());
        let built = BUILT
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .find(|it| it.0 == self.name())
            .map(|it| it.1);
        let verbs = built.unwrap_or_else(|| {
            let verbs = &*self.all_verbs().leak();
            BUILT.write().unwrap_or_else(PoisonError::into_inner).push((self.name(), verbs));
            verbs
        });
        let refuse = || unknown("verb", verb, verbs.iter().map(|it| it.name));
        verbs.iter().find(|it| it.name == verb).ok_or_else(refuse)
    }
}

fn checked(options: &[Opt], given: &[(&str, &str)]) -> Result<Args> {
    let mut args = Args::defaults(options);
    for (name, value) in given {
        let option =
            options.iter().find(|it| it.name == *name || it.name == name.replace('_', "-"));
        let names = options.iter().map(|it| it.name);
        args.set(option.ok_or_else(|| unknown("option", name, names))?, value)?;
    }
    Ok(args)
}

/// The one of these families that is named, or else that of a code.
pub fn family_among(
    families: &[&'static dyn Family],
    name: Option<&str>,
    code: Option<&str>,
) -> Result<&'static dyn Family> {
    let no_code = |text| Error::bad_input(format!("{} is no puzzle's code", quoted(text)));
    let name = match (name, code) {
        (Some(name), _) => name,
        (None, Some(text)) => sumsmith_core::code::family_of(text).ok_or_else(|| no_code(text))?,
        (None, None) => return Err(Error::bad_input("give a `family` or a `code`")),
    };
    let found = families.iter().find(|it| it.name().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| unknown("family", name, families.iter().map(|it| it.name())))
}

/// The error for a name that is none of the known ones.
pub fn unknown(noun: &str, name: &str, known: impl IntoIterator<Item = &'static str>) -> Error {
    let known: Vec<_> = known.into_iter().collect();
    let advice = match nearest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "this takes none".to_owned(),
        None => format!("choose {}", list(known, "or")),
    };
    Error::bad_input(format!("there is no {noun} {}: {advice}", quoted(name)))
}
