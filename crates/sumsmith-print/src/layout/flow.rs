//! Headings, paragraphs and pictures that run on through columns and pages.

use super::{BODY, HEADING, Style, put};
use sumsmith_core::Result;
use sumsmith_core::scene::{Anchor, Ink, Scene};

pub(super) const LEADING: f32 = 1.42;
/// An item of up to this many lines is never split.
const KEPT_TOGETHER: usize = 5;
pub(super) const GAP: f32 = 18.0;

/// The bodies of some pages, as they fill.
pub(crate) struct Flow<'a> {
    pub(super) style: &'a Style,
    pub(super) area: [f32; 2],
    pub(super) bodies: Vec<Scene>,
    columns: usize,
    column: usize,
    /// Where the columns of this page start.
    top: f32,
    pub(super) y: f32,
}

impl<'a> Flow<'a> {
    pub(crate) fn new(style: &'a Style, area: [f32; 2]) -> Self {
        let bodies = vec![Scene::new(area[0], area[1], 1.0)];
        Self { style, area, bodies, columns: 1, column: 0, top: 0.0, y: 0.0 }
    }

    /// Goes on in as many columns as have room for this many letters.
    pub(crate) fn columns_of(&mut self, letters: f32) {
        let least = letters * 0.6 * self.style.size(BODY);
        self.columns = (((self.area[0] + GAP) / (least + GAP)) as usize).max(1);
        self.top = self.y;
    }

    pub(crate) fn height(&self) -> f32 {
        self.y
    }

    pub(crate) fn finish(self) -> Vec<Scene> {
        self.bodies
    }

    pub(super) fn width(&self) -> f32 {
        (self.area[0] + GAP) / self.columns as f32 - GAP
    }

    pub(super) fn left(&self) -> f32 {
        (self.width() + GAP) * self.column as f32
    }

    pub(super) fn body(&mut self) -> &mut Scene {
        self.bodies.last_mut().expect("a flow starts with a page")
    }

    /// Moves to a new column or page, unless there is this much room left.
    pub(crate) fn keep(&mut self, height: f32) {
        if self.y + height <= self.area[1] || self.y == 0.0 {
            return;
        }
        self.column = (self.column + 1) % self.columns;
        if self.column == 0 || self.top + height > self.area[1] {
            self.bodies.push(Scene::new(self.area[0], self.area[1], 1.0));
            (self.column, self.top) = (0, 0.0);
        }
        self.y = self.top;
    }

    pub(crate) fn skip(&mut self, height: f32) {
        self.y += if self.y > self.top { height } else { 0.0 };
    }

    /// Text in lines with this indent, or centred if it has none.
    pub(crate) fn lines(
        &mut self,
        text: &str,
        usual: f32,
        bold: bool,
        indent: Option<f32>,
    ) -> Result<()> {
        let (style, size) = (self.style, self.style.size(usual));
        for line in style.wrapped(text, size, bold, self.width() - indent.unwrap_or(0.0))? {
            self.keep(size * LEADING);
            let x = self.left() + indent.unwrap_or(self.width() / 2.0);
            let mut text = style.text(line, [x, self.y + size * LEADING / 2.0], usual);
            text.bold = bold;
            self.body().write(if indent.is_none() { text.anchor(Anchor::Middle) } else { text });
            self.y += size * LEADING;
        }
        Ok(())
    }

    /// A short line in the middle of the column.
    pub(crate) fn short_rule(&mut self) {
        let (middle, y) = (self.left() + self.width() / 2.0, self.y);
        self.body().line([middle - 36.0, y], [middle + 36.0, y], Ink::Black, 2.0);
    }

    pub(crate) fn title(&mut self, text: &str) -> Result<()> {
        self.lines(text, HEADING, true, Some(0.0))?;
        self.skip(6.0);
        Ok(())
    }

    pub(crate) fn heading(&mut self, text: &str) -> Result<()> {
        self.skip(7.0);
        self.keep(self.style.size(BODY) * LEADING * 4.0);
        self.lines(text, BODY * 1.15, true, Some(0.0))?;
        self.skip(2.0);
        Ok(())
    }

    pub(crate) fn paragraph(&mut self, text: &str) -> Result<()> {
        self.lines(text, BODY, false, Some(0.0))?;
        self.skip(5.0);
        Ok(())
    }

    /// Text that hangs from a label, in a list whose widest label is given. Its lines keep their indents.
    pub(crate) fn item(&mut self, label: &str, widest: &str, text: &str) -> Result<()> {
        let (style, size) = (self.style, self.style.size(BODY));
        let hang = style.typeface.width(widest, true)? * size;
        let lines = style.wrapped(text, size, false, self.width() - hang - size * 0.6)?.len();
        self.keep(size * LEADING * if lines <= KEPT_TOGETHER { lines.max(1) } else { 2 } as f32);
        let at = [self.left() + hang, self.y + size * LEADING / 2.0];
        self.body().write(style.text(label, at, BODY).anchor(Anchor::End).bold());
        for line in text.lines() {
            let depth = (line.len() - line.trim_start().len()) as f32 * size * 0.4;
            self.lines(line, BODY, false, Some(hang + size * 0.6 + depth.min(self.width() / 3.0)))?;
        }
        self.skip(1.5);
        Ok(())
    }

    /// A line of a table of contents.
    pub(crate) fn leader(&mut self, text: &str, page: usize, bold: bool) -> Result<()> {
        let (style, size) = (self.style, self.style.size(BODY * 1.1));
        self.keep(size * 2.0);
        let (y, right) = (self.y + size, self.width());
        let mut name = style.text(text, [0.0, y], BODY * 1.1);
        name.bold = bold;
        let name = style.fitted(name, right - size * 4.5)?;
        let number = style.text(page, [right, y], BODY * 1.1).anchor(Anchor::End);
        let (from, to) =
            (style.width(&name)? + size / 2.0, right - style.width(&number)? - size / 2.0);
        let dots = ((to - from) / (style.typeface.width(" .", false)? * size)) as usize;
        let dots = style.text(" .".repeat(dots), [to, y], BODY * 1.1).anchor(Anchor::End);
        [name, dots.ink(Ink::Grey), number].into_iter().for_each(|text| self.body().write(text));
        self.y += size * 2.0;
        Ok(())
    }

    /// Adds a picture in the middle of the column.
    pub(crate) fn picture(&mut self, picture: Scene) {
        self.keep(picture.height);
        let at = [self.left() + (self.width() - picture.width) / 2.0, self.y];
        self.y += picture.height;
        put(self.body(), picture, at, 1.0);
    }

    /// All of it as one picture of its own height, if it fills no more than a page.
    pub(crate) fn piece(mut self) -> Option<Scene> {
        self.body().height = self.y;
        self.bodies.pop().filter(|_| self.bodies.is_empty())
    }
}
