//! A book's interior: title, contents, how to play, the puzzles, and their solutions.

mod example;
mod frame;
mod matter;
mod plan;
mod primer;

use crate::layout::{Budgets, Entry, Markdown, Printed, Room, Style};
use crate::preflight::{Preflight, gutter};
use crate::{Paper, Pdf};
use plan::{Part, Plan};
use std::sync::Arc;
use sumsmith_core::scene::Bitmap;
use sumsmith_core::{Error, Result};
use sumsmith_kit::Family;

/// Puzzles of one family under one heading.
#[non_exhaustive]
pub struct Section {
    /// The heading.
    pub title: String,
    /// The kind of puzzle.
    pub family: &'static dyn Family,
    /// The puzzles, in the order that they are printed.
    pub entries: Vec<Entry>,
    /// Puzzles on a page, or as many as are comfortable.
    pub per_page: Option<usize>,
    /// Makes puzzles that are not in the book, best first, for a how-to-play page that the family's
    /// own example does not suit.
    pub examples: Box<dyn Fn() -> Vec<Entry>>,
}

impl Section {
    /// A section with as many puzzles on a page as are comfortable.
    pub fn new(title: impl Into<String>, family: &'static dyn Family, entries: Vec<Entry>) -> Self {
        Self { title: title.into(), family, entries, per_page: None, examples: Box::new(Vec::new) }
    }
}

/// Where a book's solutions stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solutions {
    /// Together, at the back.
    #[default]
    AtTheEnd,
    /// After each section's puzzles.
    AfterEachSection,
    /// Nowhere.
    None,
}

/// What the author has written for a book.
#[derive(Default)]
pub struct OwnPages {
    /// A picture for the title page and the back cover.
    pub logo: Option<Arc<Bitmap>>,
    /// What stands alone before the contents.
    pub dedication: Vec<Markdown>,
    /// What comes before the puzzles, each text from a new page.
    pub front: Vec<Markdown>,
    /// What comes last.
    pub back: Vec<Markdown>,
}

/// A book of puzzles.
#[derive(Default)]
pub struct Book {
    /// The title.
    pub title: String,
    /// The line under it.
    pub subtitle: String,
    /// The author.
    pub author: String,
    /// What the back of the title page says, such as the copyright.
    pub notice: String,
    /// The look.
    pub style: Style,
    /// The printer's paper, if the pages are held to the rules of print on demand.
    pub preflight: Option<Paper>,
    /// The puzzles.
    pub sections: Vec<Section>,
    /// The families whose reference tables are printed.
    pub references: Vec<&'static dyn Family>,
    /// The author's own pages.
    pub own: OwnPages,
    /// Where the solutions stand.
    pub solutions: Solutions,
    /// Solutions on a page, or as many as are legible.
    pub solutions_per_page: Option<usize>,
}

impl Book {
    /// The interior as a PDF.
    pub fn pdf(&self, budgets: Budgets<'_>) -> Result<Printed> {
        self.style.language.speak(|| self.typeset(budgets))
    }

    /// The room for a puzzle, in a book of any usual thickness.
    pub fn room(&self) -> Room {
        let frame = frame::Frame { style: &self.style, title: &self.title, gutter: gutter(500) };
        Room { style: self.style.clone(), area: frame.area() }
    }

    fn typeset(&self, budgets: Budgets<'_>) -> Result<Printed> {
        if self.sections.is_empty() || self.sections.iter().any(|it| it.entries.is_empty()) {
            return Err(Error::bad_input("a book needs a section, and each section a puzzle"));
        }
        let parts = Part::all(self, budgets)?;
        // A thicker book needs a wider gutter, which may make it thicker still.
        let mut plan = Plan::new(self, &parts, gutter(0), budgets)?;
        while gutter(plan.pages()) > plan.gutter() {
            plan = Plan::new(self, &parts, gutter(plan.pages()), budgets)?;
        }
        let Style { typeface, palette, .. } = &self.style;
        let mut pdf = Pdf::new(typeface, *palette, &self.title, &self.author);
        let mut preflight = self.preflight.map(|paper| Preflight::new(typeface, *palette, paper));
        for index in 0..plan.pages() {
            let page = plan.page(index)?;
            preflight.iter_mut().try_for_each(|preflight| preflight.page(&page))?;
            pdf.page(&page)?;
        }
        preflight.map(Preflight::finish).transpose()?;
        Ok(Printed { bytes: pdf.finish()?, pages: plan.pages() })
    }
}
