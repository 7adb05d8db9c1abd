//! The pages that teach a section's rules.

use super::Section;
use super::example;
use crate::layout::{BODY, Budgets, Entry, Flow, Style, common_rules, sentences};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Grade, Result, say};
use sumsmith_kit::{AnyPuzzle, Args};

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
        // The example may be smaller than puzzles that are in every way usual.
        let usual = if puzzles().all(|it| it.variant().is_empty()) { rules.clone() } else { usual };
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
        let mut flow = Flow::new(style, area);
        flow.title(title)?;
        flow.paragraph(&self.rules)?;
        let room = [area[0], area[1] - flow.height() - style.size(BODY) * 4.0];
        let is_easy = |it: &&Entry| {
            it.puzzle.difficulty(&mut budgets()).is_ok_and(|it| it.grade == Grade::Easy)
        };
        let drawn = |entry: &Entry| {
            example::pictured(entry, &self.rules, style, room, budgets).ok().flatten()
        };
        let mut best = self.stock.iter().filter(is_easy).find_map(drawn);
        let mut its_own = String::new();
        if best.as_ref().is_none_or(|it| it.0 < example::PICTURES) {
            let others = (self.section.examples)();
            let obeying = others.iter().filter(|it| obeys(it.puzzle.as_ref(), &self.rules));
            best = best
                .into_iter()
                .chain(obeying.filter_map(drawn))
                .min_by_key(|it| std::cmp::Reverse(it.0));
            // Where no grid of the section's size fits, a smaller one says how its numbers differ.
            let shape = |rules: &str| rules.replace(char::is_numeric, "");
            let mut alike = others
                .iter()
                .filter(|it| best.is_none() && shape(&it.puzzle.rules()) == shape(&self.rules));
            if let Some(smaller) = alike.next() {
                let (rules, room) =
                    (smaller.puzzle.rules(), [room[0], room[1] - style.size(BODY) * 3.5]);
                its_own = Vec::from_iter(sentences(&rules).filter(|it| !self.rules.contains(it)))
                    .join(" ");
                best = example::pictured(smaller, &rules, style, room, budgets)?;
            }
        }
        if let Some((_, picture)) = best.or_else(|| self.stock.iter().find_map(drawn)) {
            flow.heading(&say!("example", "An example"))?;
            flow.lines(&its_own, BODY, false, Some(0.0))?;
            flow.skip(4.0);
            flow.picture(picture);
        }
        Ok(flow.finish())
    }
}

fn obeys(puzzle: &dyn AnyPuzzle, rules: &str) -> bool {
    let its = puzzle.rules();
    sentences(rules).all(|sentence| its.contains(sentence))
}
