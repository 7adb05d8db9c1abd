//! Numbered steps with their pictures.

use super::figure::Extent;
use super::flow::GAP;
use super::{Flow, put};
use std::ops::Range;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result, Step};
use sumsmith_kit::illustrate::Panel;

/// The share of a line that a picture takes, and the most that it may take with text beside it.
const SHARES: [f32; 2] = [0.4, 0.56];
/// The largest scale of a picture.
const LARGEST: f32 = 0.95;

impl Flow<'_> {
    fn steps(&mut self, steps: &[Step], range: Range<usize>) -> Result<()> {
        let widest = format!("{}.", steps.len());
        range
            .into_iter()
            .try_for_each(|at| self.item(&format!("{}.", at + 1), &widest, &steps[at].text))
    }

    /// Each picture has its steps beside it, or if there is no room for that under it.
    pub(crate) fn panels(&mut self, panels: Vec<Panel>, steps: &[Step]) -> Result<()> {
        let (style, wide, tall) = (self.style, self.width(), self.area[1]);
        for Panel { picture, steps: range, .. } in panels {
            let extent = Extent::of(&picture, style)?;
            let least = extent.legible(style);
            let scale = extent.scale_in([wide * SHARES[0], tall * 0.4]).min(LARGEST).max(least);
            if scale > extent.scale_in([wide, tall]) {
                return Err(Error::bad_input(
                    "a worked example does not fit this page: use larger paper",
                ));
            }
            let [used, high] = extent.size.map(|side| side * scale);
            let beside = match used <= wide * SHARES[1] {
                true => self.beside(wide - used - GAP, steps, range.clone()),
                false => None,
            };
            let height = beside.as_ref().map_or(high, |text| high.max(text.height));
            self.skip(8.0);
            self.keep(height);
            let at = [self.left(), self.y];
            put(self.body(), picture, at, scale);
            self.y += height + 6.0;
            match beside {
                Some(text) => put(self.body(), text, [at[0] + used + GAP, at[1]], 1.0),
                None => self.steps(steps, range)?,
            }
        }
        Ok(())
    }

    /// Some steps in a column, if that is shorter than a page.
    fn beside(&self, wide: f32, steps: &[Step], range: Range<usize>) -> Option<Scene> {
        let mut column = Flow::new(self.style, [wide, self.area[1] * 0.85]);
        column.steps(steps, range).ok().and_then(|()| column.piece())
    }
}
