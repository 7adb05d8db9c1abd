//! An explanation as a document: its steps, each beside its picture.

use crate::Pdf;
use crate::layout::{Flow, Style, put};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Mark, Result, Step};
use sumsmith_kit::AnyPuzzle;
use sumsmith_kit::illustrate::panels;

const MARGIN: f32 = 40.0;
/// The most pictures in a document, and in one tall picture.
const MOST_PANELS: [usize; 2] = [150, 24];
/// A tall picture is cut at its last line, so this only has to be enough.
const ENDLESS: f32 = 1e7;

/// A puzzle's steps, to be drawn.
pub struct Walkthrough<'a> {
    /// The heading.
    pub title: &'a str,
    /// The puzzle.
    pub puzzle: &'a dyn AnyPuzzle,
    /// What the player has written.
    pub written: &'a [Mark],
    /// The steps from there.
    pub steps: &'a [Step],
}

impl Walkthrough<'_> {
    fn flow<'a>(
        &self,
        style: &'a Style,
        tall: f32,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Flow<'a>> {
        let mut flow = Flow::new(style, [style.paper[0] - 2.0 * MARGIN, tall]);
        flow.title(self.title)?;
        flow.paragraph(&self.puzzle.rules())?;
        flow.panels(panels(self.puzzle, self.written, self.steps, most, budget)?, self.steps)?;
        Ok(flow)
    }

    /// On pages of A4.
    pub fn pdf(&self, budget: &mut Budget) -> Result<Vec<u8>> {
        let style = Style::default();
        let mut pdf = Pdf::new(&style.typeface, style.palette, self.title, "");
        for body in
            self.flow(&style, style.paper[1] - 2.0 * MARGIN, MOST_PANELS[0], budget)?.finish()
        {
            let mut page = style.blank_page();
            put(&mut page, body, [MARGIN; 2], 1.0);
            pdf.page(&page)?;
        }
        pdf.finish()
    }

    /// As one picture, as tall as it takes.
    pub fn picture(&self, budget: &mut Budget) -> Result<Scene> {
        let style = Style::default();
        let flow = self.flow(&style, ENDLESS, MOST_PANELS[1], budget)?;
        let height = flow.height();
        let mut picture = flow.finish().swap_remove(0);
        picture.height = height;
        Ok(picture)
    }
}
