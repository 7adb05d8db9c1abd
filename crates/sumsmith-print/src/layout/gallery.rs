//! Numbered puzzles or keys, in a grid over as many pages as they take.

use super::figure::Extent;
use super::grid::{Grid, Need};
use super::{BODY, Budgets, Entry, SMALL, Style, put};
use sumsmith_core::scene::{Anchor, Ink, Scene};
use sumsmith_core::words::sentence;
use sumsmith_core::{Grade, Result};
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
        let has_grades = view == View::Puzzle && entries.iter().all(|it| it.grade != Grade::Beyond);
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

    /// The font size of a number.
    fn number_size(&self) -> f32 {
        if self.view == View::Key { SMALL } else { BODY * 1.3 }
    }

    fn label_height(&self) -> f32 {
        self.style.size(self.number_size()) * 1.55
    }

    fn gap(&self) -> f32 {
        if self.view == View::Key { 11.0 } else { 20.0 }
    }

    /// The least width of a number and a page reference.
    fn label_width(&self) -> f32 {
        self.style.size(self.number_size()) * 3.6 + self.style.size(SMALL) * 4.4
    }

    pub(crate) fn hang(&self, area: [f32; 2], per_page: Option<usize>) -> Result<Hung<'_>> {
        let smallest = self.extents.iter().map(|it| it.smallest_text).fold(f32::MAX, f32::min);
        let least = self.extents.iter().map(|it| it.least).fold(0.0, f32::max);
        let scales = match self.view {
            View::Key => KEY_TEXT.map(|size| self.style.size(size) / smallest),
            _ => PUZZLE_SCALES,
        };
        let scales = [scales[0].max(least), scales[1].max(least * 1.1)];
        let label = [self.label_width(), self.label_height()];
        let need = Need { extents: &self.extents, area, label, gap: self.gap(), scales };
        Ok(Hung { gallery: self, area, grid: need.grid(per_page)? })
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
        let shown = page * per_page..gallery.entries.len().min((page + 1) * per_page);
        let scale_of = |index: usize| scale.max(gallery.extents[index].least);
        let [widest, tallest] = [0, 1].map(|side| {
            shown
                .clone()
                .map(|it| gallery.extents[it].size[side] * scale_of(it))
                .fold(0.0, f32::max)
        });
        let (wide, label) = (widest.max(gallery.label_width()), gallery.label_height());
        let step = [room[0] + gallery.gap(), room[1] + label + gallery.gap()];
        // A lone puzzle stands a little above the middle of its page.
        let top = if per_page == 1 { (room[1] - tallest) * 0.2 } else { 0.0 };
        let mut body = Scene::new(self.area[0], self.area[1], 1.0);
        for (slot, index) in shown.enumerate() {
            let x = (slot % columns) as f32 * step[0] + (room[0] - wide) / 2.0;
            let y = (slot / columns) as f32 * step[1] + top;
            let entry = &gallery.entries[index];
            let picture =
                entry.picture(gallery.view, &gallery.rules, gallery.style, gallery.budgets)?;
            let own_width = (picture.width * scale_of(index)).max(gallery.label_width());
            self.label(&mut body, index, [x, y + label * 0.4], own_width, refer(index))?;
            put(&mut body, picture, [x, y + label], scale_of(index));
        }
        Ok(body)
    }

    fn label(
        &self,
        body: &mut Scene,
        index: usize,
        [x, y]: [f32; 2],
        room: f32,
        page: Option<usize>,
    ) -> Result<()> {
        let (gallery, style) = (self.gallery, self.gallery.style);
        let number = style.text(gallery.first_number + index, [x, y], gallery.number_size()).bold();
        // Smaller text stands on the number's baseline.
        let low = y + (number.size - style.size(SMALL)) * 0.36;
        let mut used = style.width(&number)? + style.size(SMALL) * 0.7;
        body.write(number);
        let end = |text: String| {
            style.text(text, [x + room, low], SMALL).anchor(Anchor::End).ink(Ink::Grey)
        };
        let short = page.map(|page| end(format!("p. {page}")));
        let reserved = short.as_ref().map_or(Ok(0.0), |it| style.width(it))? + 6.0;
        let grade = sentence(gallery.entries[index].grade.name());
        let grade = style.text(grade.trim_end_matches('.'), [x + used, low], SMALL);
        if gallery.has_grades && used + style.width(&grade)? + reserved <= room {
            used += style.width(&grade)? + 6.0;
            body.write(grade);
        }
        if let Some((page, short)) = page.zip(short) {
            let long = end(format!("Solution on page {page}"));
            let is_long = gallery.view != View::Key && used + style.width(&long)? <= room;
            body.write(if is_long { long } else { short });
        }
        Ok(())
    }
}
