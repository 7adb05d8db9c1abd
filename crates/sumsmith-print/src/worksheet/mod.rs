//! Worksheets: numbered puzzles under their rules, and the key on its own pages.

mod deal;
mod pages;

use crate::layout::{Budgets, Entry, MAX_PER_PAGE, Printed, Style, paper_size};
use crate::{Palette, Pdf};
use sumsmith_core::Result;
use sumsmith_core::scene::Scene;
use sumsmith_kit::{Args, Family, Kind, Opt};

const TITLE: Opt = Opt::new("title", "TEXT", Kind::Text, "The heading of the sheet");
const PAPER: Opt =
    Opt::new("paper", "SIZE", Kind::Text, "a4, letter, or a size such as 6x9 or 148x210mm")
        .or("a4");
const PER_PAGE: Opt = Opt::new(
    "per-page",
    "N",
    Kind::Number(1, MAX_PER_PAGE as u64),
    "Puzzles on a page (without it, as many as are comfortable)",
);
const VERSIONS: Opt =
    Opt::new("versions", "N", Kind::Number(1, 200), "Different sheets of equal grade").or("1");
const LARGE_PRINT: Opt = Opt::flag("large-print", "All text at 16 points or more");
const INK_SAVING: Opt = Opt::flag("ink-saving", "No dark areas");
const KEY: Opt = Opt::new(
    "key",
    "KEY",
    Kind::Choice(&["answers", "steps", "none"]),
    "What the key holds: the answers, or worked steps too",
)
.or("answers");

/// What follows the sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The answers.
    #[default]
    Answers,
    /// The answers, and then how each is found.
    Steps,
    /// Nothing.
    None,
}

/// How a class's sheets are printed.
#[non_exhaustive]
pub struct Worksheet {
    /// The kind of puzzle.
    pub family: &'static dyn Family,
    /// The heading.
    pub title: String,
    /// The look.
    pub style: Style,
    /// Puzzles on a page, or as many as are comfortable.
    pub per_page: Option<usize>,
    /// How many different sheets are dealt.
    pub versions: usize,
    /// What follows the sheets.
    pub key: Key,
}

impl Worksheet {
    /// The options that [`Worksheet::from_args`] heeds.
    pub const OPTIONS: [Opt; 7] = [TITLE, PAPER, PER_PAGE, VERSIONS, LARGE_PRINT, INK_SAVING, KEY];
    /// The most puzzles in all the versions together.
    pub const MAX_PUZZLES: u64 = 10_000;

    /// One A4 sheet with its answers.
    pub fn new(family: &'static dyn Family) -> Self {
        let (title, style) = (family.title().to_owned(), Style::default());
        Self { family, title, style, per_page: None, versions: 1, key: Key::Answers }
    }

    /// The worksheet that some options describe.
    pub fn from_args(family: &'static dyn Family, args: &Args) -> Result<Self> {
        let mut sheet = Self::new(family);
        sheet.title = args.text(TITLE.name).map_or(sheet.title, str::to_owned);
        sheet
            .style
            .typeface
            .width(&sheet.title, true)
            .map_err(|error| error.within("the title"))?;
        sheet.style.paper = args.text(PAPER.name).map_or(Ok(sheet.style.paper), paper_size)?;
        sheet.style.large_print = args.flag(LARGE_PRINT.name);
        if args.flag(INK_SAVING.name) {
            sheet.style.palette = Palette::InkSaving;
        }
        sheet.per_page = args.number(PER_PAGE.name);
        sheet.versions = args.number(VERSIONS.name).unwrap_or(1);
        sheet.key = match args.text(KEY.name) {
            Some("steps") => Key::Steps,
            Some("none") => Key::None,
            _ => Key::Answers,
        };
        Ok(sheet)
    }

    /// Gives `take` each page: those of every sheet, and then those of their keys.
    pub fn pages(
        &self,
        sheets: &[Vec<Entry>],
        budgets: Budgets<'_>,
        take: &mut dyn FnMut(Scene) -> Result<()>,
    ) -> Result<()> {
        let versions =
            (0..sheets.len()).map(|index| pages::Version::new(self, sheets, index, budgets));
        let versions: Vec<_> = versions.collect();
        versions.iter().try_for_each(|version| version.sheet(take))?;
        versions.iter().filter(|_| self.key != Key::None).try_for_each(|version| version.key(take))
    }

    /// The sheets and their keys as a PDF.
    pub fn pdf(&self, sheets: &[Vec<Entry>], budgets: Budgets<'_>) -> Result<Printed> {
        let mut pdf = Pdf::new(&self.style.typeface, self.style.palette, &self.title, "");
        let mut pages = 0;
        self.pages(sheets, budgets, &mut |page| {
            pages += 1;
            pdf.page(&page)
        })?;
        Ok(Printed { bytes: pdf.finish()?, pages })
    }
}
