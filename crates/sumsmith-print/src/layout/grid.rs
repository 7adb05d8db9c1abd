//! How many pictures go on a page, and at what scale.

use super::figure::Extent;
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// The most puzzles on a page.
pub(crate) const MAX_PER_PAGE: usize = 200;

/// Equal cells, each a label above a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) columns: usize,
    pub(super) per_page: usize,
    /// A cell's size without its label.
    pub(super) room: [f32; 2],
    pub(super) scale: f32,
}

/// What a grid has to hold.
pub(super) struct Need<'a> {
    pub(super) extents: &'a [Extent],
    pub(super) area: [f32; 2],
    /// The least width of a label, and its height.
    pub(super) label: [f32; 2],
    pub(super) gap: f32,
    /// The scale to keep to unless told how many go on a page, and the largest.
    pub(super) scales: [f32; 2],
}

impl Need<'_> {
    /// The full grids in which the pictures keep this share of a comfortable size.
    fn full_grids(&self, share: f32) -> impl Iterator<Item = Grid> {
        let fitting = (1..=MAX_PER_PAGE).map_while(|count| self.best(count));
        let comfortable = fitting.take_while(move |grid| grid.scale >= self.scales[0] * share);
        comfortable.filter(|grid| grid.per_page.is_multiple_of(grid.columns))
    }

    /// The grid with as many as are comfortable.
    pub(super) fn fullest(&self) -> Option<Grid> {
        self.full_grids(0.999).last().or_else(|| self.best(1))
    }

    /// The grid with this many on a page, or else that which fills the fewest pages evenly.
    pub(super) fn grid(&self, per_page: Option<usize>) -> Result<Grid> {
        let count = self.extents.len();
        let even = || {
            let fullest = self.fullest()?;
            let each = count.div_ceil(count.div_ceil(fullest.per_page).max(1));
            // A little crowding is better than a second page.
            let single = self.full_grids(0.85).find(|grid| grid.per_page >= count);
            single
                .or_else(|| self.full_grids(0.999).find(|grid| grid.per_page >= each))
                .or(Some(fullest))
        };
        let most = || (1..=MAX_PER_PAGE).map_while(|count| self.best(count)).count();
        per_page
            .map_or_else(even, |count| self.best(count))
            .ok_or_else(|| self.refusal(per_page.unwrap_or(1), most()))
    }

    /// The columns and rows that show this many at the largest scale, if they are legible.
    fn best(&self, per_page: usize) -> Option<Grid> {
        let grid = |columns: usize| {
            let cell = |side: f32, count: usize| (side + self.gap) / count as f32 - self.gap;
            let rows = per_page.div_ceil(columns);
            let room = [cell(self.area[0], columns), cell(self.area[1], rows) - self.label[1]];
            let mut scale = f32::MAX;
            for extent in self.extents.iter().filter(|_| room[0] >= self.label[0]) {
                scale = scale.min(Some(extent.scale_in(room)).filter(|&it| it >= extent.least)?);
            }
            (scale < f32::MAX).then_some(Grid { columns, per_page, room, scale })
        };
        let best =
            (1..=per_page).rev().filter_map(grid).max_by(|a, b| a.scale.total_cmp(&b.scale))?;
        Some(Grid { scale: best.scale.min(self.scales[1]), ..best })
    }

    fn refusal(&self, asked: usize, most: usize) -> Error {
        if most > 0 {
            return Error::bad_input(format!(
                "{} on a page would be too small to use, so lower `per-page`: this paper has room for {most}",
                counted(asked, "puzzle")
            ));
        }
        let least = |side: usize| {
            self.extents.iter().map(|it| it.size[side] * it.least).fold(0.0, f32::max)
        };
        let inches = |[wide, tall]: [f32; 2]| {
            let [across, down] = [wide, tall].map(|side| side / 72.0);
            format!("{:.0} x {:.0} mm ({across:.2} x {down:.2} in)", across * 25.4, down * 25.4)
        };
        Error::bad_input(format!(
            "a puzzle needs {} to be legible, and this page has room for {}: use larger paper or \
             a smaller puzzle",
            inches([least(0), least(1)]),
            inches([self.area[0], (self.area[1] - self.label[1]).max(0.0)])
        ))
    }
}
