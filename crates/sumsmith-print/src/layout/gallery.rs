//! Numbered puzzles or keys, in a grid over as many pages as they take.

use super::figure::Extent;
use super::grid::{Grid, Need};
use super::{BODY, Budgets, Entry, SMALL, Style, put};
use crate::language::grade_name;
use std::ops::Range;
use sumsmith_core::scene::{Anchor, Ink, Scene};
use sumsmith_core::{Grade, Result, say};
use sumsmith_kit::View;

/// The scales at which a puzzle is pleasant to work in.
const PUZZLE_SCALES: [f32; 2] = [0.85, 1.45];
/// The sizes of a key's smallest text.
const KEY_TEXT: [f32; 2] = [8.0, 13.0];

/// Puzzles in one view. It keeps only their sizes, and draws each again for its page.
pub(crate) struct Gallery<'a> {
    entries: &'a [Entry],
    view: View,
    /// The rules that the reader has been told.
    rules: String,
    style: &'a Style,
    budgets: Budgets<'a>,
    extents: Vec<Extent>,
    first_number: usize,
    has_grades: bool,
}

/// A gallery fitted to a page.
pub(crate) struct Hung<'a> {
    gallery: &'a Gallery<'a>,
    area: [f32; 2],
    grid: Grid,
}

impl<'a> Gallery<'a> {
    pub(crate) fn new(
        entries: &'a [Entry],
        first_number: usize,
        view: View,
        rules: &str,
        style: &'a Style,
        budgets: Budgets<'a>,
    ) -> Result<Self> {
        let extent = |(entry, number): (&Entry, usize)| {
            let picture = entry.picture(view, rules, style, budgets);
            let extent = picture.and_then(|picture| Extent::of(&picture, style));
            extent.map_err(|error| error.within(&format!("puzzle {number}")))
        };
        let extents = entries.iter().zip(first_number..).map(extent).collect::<Result<_>>()?;
        // Where some are impossible, a grade would give away that the others are not.
        let has_grades = entries.iter().all(|it| it.grade != Grade::Beyond);
        Ok(Self {
            entries,
            view,
            rules: rules.into(),
            style,
            budgets,
            extents,
            first_number,
            has_grades,
        })
    }

    /// With or without each puzzle's grade.
    pub(crate) fn graded(self, has_grades: bool) -> Self {
        Self { has_grades: has_grades && self.has_grades, ..self }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The font size of a number.
    fn number_size(&self) -> f32 {
        if self.view == View::Key { SMALL } else { BODY * 1.3 }
    }

    fn label_height(&self) -> f32 {
        self.style.size(self.number_size()) * 1.55
    }

    pub(super) fn gap(&self) -> f32 {
        if self.view == View::Key { 11.0 } else { 20.0 }
    }

    /// The least width of a number and a page reference.
    fn label_width(&self) -> f32 {
        self.style.size(self.number_size()) * 3.6 + self.style.size(SMALL) * 4.4
    }

    fn need(&self, area: [f32; 2]) -> Need<'_> {
        let smallest = self.extents.iter().map(|it| it.smallest_text).fold(f32::MAX, f32::min);
        let least = self.extents.iter().map(|it| it.least).fold(0.0, f32::max);
        let scales = match self.view {
            View::Key => KEY_TEXT.map(|size| self.style.size(size) / smallest),
            _ => PUZZLE_SCALES,
        };
        let scales = [scales[0].max(least), scales[1].max(least * 1.1)];
        let label = [self.label_width(), self.label_height()];
        Need { extents: &self.extents, area, label, gap: self.gap(), scales }
    }

    pub(crate) fn hang(&self, area: [f32; 2], per_page: Option<usize>) -> Result<Hung<'_>> {
        Ok(Hung { gallery: self, area, grid: self.need(area).grid(per_page)? })
    }

    /// How many such pictures fill an area, and how many of them stand in a row.
    pub(crate) fn capacity(&self, area: [f32; 2]) -> [usize; 2] {
        self.need(area).fullest().map_or([1, 1], |grid| [grid.per_page, grid.columns])
    }

    /// The scale and the columns at an `ease` from 0, a little crowded, to 1, as large as is of use.
    pub(super) fn at_ease(&self, ease: f32, area: [f32; 2]) -> Result<(f32, usize)> {
        let need = self.need(area);
        let [least, most] = [need.scales[0] * 0.88, need.scales[1]];
        let scale = (least + (most - least) * ease).min(need.grid(Some(1))?.scale);
        let widest = self.size_of(0..self.len(), scale)[0];
        let columns = (((area[0] + self.gap() + 0.01) / (widest + self.gap())) as usize).max(1);
        Ok((scale, self.len().div_ceil(self.len().div_ceil(columns))))
    }

    /// The greatest width and height of some of them, with their labels.
    pub(super) fn size_of(&self, shown: Range<usize>, scale: f32) -> [f32; 2] {
        let most = |side: usize| {
            self.extents[shown.clone()]
                .iter()
                .map(|it| it.size[side] * scale.max(it.least))
                .fold(0.0, f32::max)
        };
        [most(0).max(self.label_width()), most(1) + self.label_height()]
    }

    /// Sets some of them side by side, each in the middle of one of so many columns.
    pub(super) fn row(
        &self,
        body: &mut Scene,
        shown: Range<usize>,
        [columns, widest]: [f32; 2],
        [y, scale]: [f32; 2],
        refer: &dyn Fn(usize) -> Option<usize>,
    ) -> Result<()> {
        let step = (body.width + self.gap()) / columns;
        let left = (step - self.gap() - widest) / 2.0 + (columns - shown.len() as f32) * step / 2.0;
        for (slot, index) in shown.enumerate() {
            let (x, scale) = (left + slot as f32 * step, scale.max(self.extents[index].least));
            let picture =
                self.entries[index].picture(self.view, &self.rules, self.style, self.budgets)?;
            let own_width = (picture.width * scale).max(self.label_width());
            self.label(body, index, [x, y + self.label_height() * 0.4], own_width, refer(index))?;
            put(body, picture, [x, y + self.label_height()], scale);
        }
        Ok(())
    }

    fn label(
        &self,
        body: &mut Scene,
        index: usize,
        [x, y]: [f32; 2],
        room: f32,
        page: Option<usize>,
    ) -> Result<()> {
        let style = self.style;
        let number = style.text(self.first_number + index, [x, y], self.number_size()).bold();
        // Smaller text stands on the number's baseline.
        let low = y + (number.size - style.size(SMALL)) * 0.36;
        let mut used = style.width(&number)? + style.size(SMALL) * 0.7;
        body.write(number);
        let end = |text: String| {
            style.text(text, [x + room, low], SMALL).anchor(Anchor::End).ink(Ink::Grey)
        };
        let short = page.map(|page| end(say!("page-short", "p. {page}", page = page)));
        let reserved = short.as_ref().map_or(Ok(0.0), |it| style.width(it))? + 6.0;
        let grade = style.text(grade_name(self.entries[index].grade), [x + used, low], SMALL);
        if self.has_grades && used + style.width(&grade)? + reserved <= room {
            used += style.width(&grade)? + 6.0;
            body.write(grade);
        }
        if let Some((page, short)) = page.zip(short) {
            let long = end(say!("page-long", "Solution on page {page}", page = page));
            let is_long = self.view != View::Key && used + style.width(&long)? <= room;
            body.write(if is_long { long } else { short });
        }
        Ok(())
    }
}

impl Hung<'_> {
    pub(crate) fn pages(&self) -> usize {
        self.gallery.entries.len().div_ceil(self.grid.per_page)
    }

    /// Which of its pages an entry is on.
    pub(crate) fn page_of(&self, entry: usize) -> usize {
        entry / self.grid.per_page
    }

    /// The body of one page. `refer` gives the page that an entry points to.
    pub(crate) fn body(
        &self,
        page: usize,
        refer: &dyn Fn(usize) -> Option<usize>,
    ) -> Result<Scene> {
        let (gallery, Grid { columns, per_page, room, scale }) = (self.gallery, self.grid);
        let shown = page * per_page..gallery.len().min((page + 1) * per_page);
        let [widest, tallest] = gallery.size_of(shown.clone(), scale);
        let spare = room[1] + gallery.label_height() - tallest;
        // Answers keep together. Puzzles spread over the page, a little above the middles of their cells.
        let (top, spare) =
            if gallery.view == View::Key { (0.0, spare.min(12.0)) } else { (spare * 0.2, spare) };
        let mut body = Scene::new(self.area[0], self.area[1], 1.0);
        for (row, first) in shown.clone().step_by(columns).enumerate() {
            let y = top + row as f32 * (tallest + spare + gallery.gap());
            gallery.row(
                &mut body,
                first..shown.end.min(first + columns),
                [columns as f32, widest],
                [y, scale],
                refer,
            )?;
        }
        Ok(body)
    }
}
