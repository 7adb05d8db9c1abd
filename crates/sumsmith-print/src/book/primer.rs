//! The pages that teach a section's rules.

use super::Section;
use crate::layout::{Budgets, Entry, Flow, Style, common_rules, sentences, worked_example};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Grade, Result};
use sumsmith_kit::{AnyPuzzle, Args, View};

/// The steps of a longer example would bury the rules, so it is shown solved and no more.
const MOST_STEPS: usize = 16;

/// What a how-to-play page says. It never contradicts its section's puzzles.
pub(super) struct Primer<'a> {
    section: &'a Section,
    /// The sentences that hold for every puzzle of the section.
    rules: String,
    /// Those of them that are the family's usual rules. Any other stands above its puzzle too.
    pub(super) usual: String,
    /// The family's own example, if it is played by those rules.
    stock: Option<Entry>,
}

impl<'a> Primer<'a> {
    pub(super) fn new(section: &'a Section) -> Result<Self> {
        let family = section.family;
        let stock = family.read(family.example(), &Args::defaults(&family.puzzle_options()))?;
        let puzzles = || section.entries.iter().map(|entry| entry.puzzle.as_ref());
        let (rules, usual) =
            (common_rules(puzzles()), common_rules(puzzles().chain([stock.as_ref()])));
        let stock = obeys(stock.as_ref(), &rules).then(|| Entry::new(stock, Grade::Easy));
        Ok(Self { section, rules, usual, stock })
    }

    /// Whether this page serves a later section as well.
    pub(super) fn covers(&self, later: &Self) -> bool {
        self.section.family.name() == later.section.family.name() && self.rules == later.rules
    }

    pub(super) fn pages(
        &self,
        title: &str,
        style: &Style,
        area: [f32; 2],
        budgets: Budgets<'_>,
    ) -> Result<Vec<Scene>> {
        let family = self.section.family;
        let pages = |example: Option<&Entry>, most_steps| -> Result<_> {
            let mut flow = Flow::new(style, area);
            flow.title(title)?;
            flow.paragraph(&self.rules)?;
            if let Some(example) = example {
                let mut steps = example.puzzle.steps(&mut budgets())?;
                if steps.len() > most_steps {
                    steps.clear();
                }
                let notation = family.notation().filter(|_| !steps.is_empty());
                notation.map(|notation| flow.paragraph(notation)).transpose()?;
                let pictures = [View::Puzzle, View::Solution]
                    .map(|view| example.picture(view, &self.rules, style, budgets));
                let pictures = pictures.into_iter().collect::<Result<_>>()?;
                worked_example(&mut flow, "An example, and its solution", pictures, &steps)?;
            }
            Ok(flow.finish())
        };
        if self.stock.is_some() {
            return pages(self.stock.as_ref(), usize::MAX);
        }
        let examples = (self.section.examples)().into_iter();
        examples
            .filter(|example| obeys(example.puzzle.as_ref(), &self.rules))
            .find_map(|example| pages(Some(&example), MOST_STEPS).ok())
            .map_or_else(|| pages(None, 0), Ok)
    }
}

fn obeys(puzzle: &dyn AnyPuzzle, rules: &str) -> bool {
    let its = puzzle.rules();
    sentences(rules).all(|sentence| its.contains(sentence))
}
