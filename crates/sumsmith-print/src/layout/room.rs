//! Choosing puzzles that large print has room for.

use super::{Entry, Gallery, Style, common_rules};
use sumsmith_core::{Budget, ErrorKind, Result};
use sumsmith_kit::{AnyPuzzle, Args, Family, View};

/// A size is taken if most of so many puzzles fit.
const SAMPLES: u64 = 4;

/// The part of a page that is left for puzzles.
#[derive(Clone)]
pub struct Room {
    pub(crate) style: Style,
    pub(crate) area: [f32; 2],
}

impl Room {
    /// Fails if a puzzle, or its key, would be illegible here.
    pub fn takes(&self, entry: &Entry, budget: &Budget) -> Result<()> {
        let (entries, budgets) = (std::slice::from_ref(entry), || budget.clone());
        self.style.language.speak(|| {
            let rules = common_rules([entry.puzzle.as_ref() as &dyn AnyPuzzle]);
            let hang = |view| {
                Gallery::new(entries, 1, view, &rules, &self.style, &budgets)?
                    .hang(self.area, Some(1))
                    .map(drop)
            };
            hang(View::Puzzle).and_then(|()| hang(View::Key))
        })
    }

    /// Fails unless most puzzles of these options of `generate` fit.
    pub fn suits(&self, family: &dyn Family, args: &Args, budget: &Budget) -> Result<()> {
        let generator = family.generator(args)?;
        let (made, failures): (Vec<_>, Vec<_>) = (0..SAMPLES)
            .map(|seed| generator.make(seed, &mut budget.clone()))
            .partition(Result::is_ok);
        if made.is_empty() {
            return failures.into_iter().try_for_each(|it| it.map(drop));
        }
        let entries = made.into_iter().flatten().map(|it| Entry::new(it.puzzle, it.grade));
        let results = Vec::from_iter(entries.map(|entry| self.takes(&entry, budget)));
        let half = results.len() / 2;
        results.into_iter().filter(Result::is_err).nth(half).unwrap_or(Ok(()))
    }

    /// The options of `generate` with the largest size that fits, unless they name a size.
    pub fn sized(&self, family: &dyn Family, args: &Args, budget: &Budget) -> Result<Args> {
        let tried = |args: &Args| self.suits(family, args, budget);
        let refusal = match tried(args) {
            // A few seeds that give nothing say nothing of the size.
            Err(refusal) if refusal.kind() == ErrorKind::BadInput => refusal,
            _ => return Ok(args.clone()),
        };
        let sizeless = family.without(args, &["size"]);
        let mut smaller =
            family.smaller().iter().map(|settings| family.suited(&sizeless, settings));
        match smaller.find(|it| tried(it).is_ok()) {
            Some(fitting) if !args.is_given("size") => Ok(fitting),
            Some(fitting) => Err(refusal
                .advised(&format!("the size {} fits", fitting.text("size").unwrap_or_default()))),
            None => Err(refusal),
        }
    }
}
