//! A puzzle as something to place on a page.

use super::{BODY, Budgets, Style, put};
use std::sync::Arc;
use sumsmith_core::scene::{Item, Scene};
use sumsmith_core::{Grade, Result};
use sumsmith_kit::{AnyPuzzle, View};

/// A puzzle to print.
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Arc<dyn AnyPuzzle>,
    /// Its grade.
    pub grade: Grade,
}

impl Entry {
    /// A puzzle with its grade.
    pub fn new(puzzle: impl Into<Arc<dyn AnyPuzzle>>, grade: Grade) -> Self {
        Self { puzzle: puzzle.into(), grade }
    }

    /// The steps that solve it, which are always in English.
    pub(crate) fn steps(&self, budgets: Budgets<'_>) -> Result<Vec<sumsmith_core::Step>> {
        sumsmith_core::language::speaking(None, || self.puzzle.steps(&mut budgets()))
    }

    /// Its picture, under any of its rules that are not among the `common` ones.
    pub(crate) fn picture(
        &self,
        view: View,
        common: &str,
        style: &Style,
        budgets: Budgets<'_>,
    ) -> Result<Scene> {
        let picture = self.puzzle.draw(view, &mut budgets())?;
        let rules = if view == View::Puzzle { self.puzzle.rules() } else { String::new() };
        let own: Vec<_> = sentences(&rules).filter(|it| !common.contains(it)).collect();
        if own.is_empty() {
            return Ok(picture);
        }
        let mut whole = Scene::new(picture.width.max(160.0), 0.0, picture.least_scale);
        // In large print they must not be the smallest text, which sets the scale.
        let size = match style.large_print {
            true => Extent::of(&picture, style)?.smallest_text.clamp(BODY, style.least_text()),
            false => BODY,
        };
        for line in style.wrapped(&own.join(" "), size, false, whole.width)? {
            let mut text = style.text(line, [0.0, whole.height + size / 2.0], BODY);
            text.size = size;
            whole.write(text);
            whole.height += size * 1.4;
        }
        let top = whole.height;
        whole.height += picture.height;
        put(&mut whole, picture, [0.0, top], 1.0);
        Ok(whole)
    }
}

pub(crate) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").map(str::trim_end)
}

/// The sentences of the rules that all these puzzles share.
pub(crate) fn common_rules<'a>(puzzles: impl IntoIterator<Item = &'a dyn AnyPuzzle>) -> String {
    let shared = |common: String, rules: String| match common == rules {
        true => common,
        false => sentences(&common).filter(|it| rules.contains(it)).collect::<Vec<_>>().join(" "),
    };
    puzzles.into_iter().map(AnyPuzzle::rules).reduce(shared).unwrap_or_default()
}

/// What layout needs to know of a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) size: [f32; 2],
    /// The scale below which it is illegible, or has no room for a pencil.
    pub(crate) least: f32,
    /// The size of its smallest text.
    pub(crate) smallest_text: f32,
}

impl Extent {
    pub(crate) fn of(scene: &Scene, style: &Style) -> Result<Self> {
        let mut smallest_text = 100.0f32;
        for item in &scene.items {
            let Item::Text(text) = item else { continue };
            let squeeze =
                text.room.map_or(Ok(1.0), |room| style.width(text).map(|it| room / it))?;
            smallest_text = smallest_text.min(text.size * squeeze.min(1.0));
        }
        // A hair over, so that rounding never takes a size under its limit.
        let least = scene.least_scale.max(style.least_text() / smallest_text * 1.001);
        Ok(Self { size: [scene.width, scene.height], least, smallest_text })
    }

    /// The scale below which its text is illegible, for a picture that nobody writes in.
    pub(crate) fn legible(&self, style: &Style) -> f32 {
        style.least_text() / self.smallest_text * 1.001
    }

    /// The largest scale at which it fits.
    pub(crate) fn scale_in(self, [wide, tall]: [f32; 2]) -> f32 {
        (wide / self.size[0]).min(tall / self.size[1])
    }
}
