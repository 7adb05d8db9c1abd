//! Worksheets: numbered puzzles under their rules, and the key on its own pages.

mod code;
mod deal;
mod frame;
mod order;
mod pages;

pub use deal::Dealt;
pub use order::Order;

use crate::layout::{Budgets, Entry, MAX_PER_PAGE, Markdown, Printed, Style, paper_size};
use crate::{Language, Palette, Pdf};
use sumsmith_core::Result;
use sumsmith_core::scene::Scene;
use sumsmith_kit::{Args, Family, Kind, Opt};

const TITLE: Opt = Opt::new("title", "TEXT", Kind::Text, "The heading of the sheet");
const PAPER: Opt = Opt::new(
    "paper",
    "SIZE",
    Kind::Text,
    "a4, letter, a3-landscape, or a size such as 6x9 or 148x210mm",
)
.or("a4");
const PER_PAGE: Opt = Opt::new(
    "per-page",
    "N",
    Kind::Number(1, MAX_PER_PAGE as u64),
    "Puzzles on a page (without it, as many as are comfortable)",
);
const VERSIONS: Opt =
    Opt::new("versions", "N", Kind::Number(1, 200), "Different sheets of equal grade").or("1");
const LEVELS: Opt = Opt::new(
    "levels",
    "N",
    Kind::Number(1, 4),
    "Sheets of rising grade that look alike: 3 is support, core and stretch",
)
.or("1");
const SHOW_GRADES: Opt =
    Opt::flag("show-grades", "Print each puzzle's grade on the sheet, and not only in the key");
const LANGUAGE: Opt = Opt::new(
    "language",
    "CODE",
    Kind::Text,
    "The language of all but steps and clues: en, es, fr, de or pt",
)
.or("en");
const WORDING: Opt =
    Opt::new("wording", "FILE", Kind::File, "Your own lines for that language, in Fluent");
const LARGE_PRINT: Opt = Opt::flag("large-print", "All text at 16 points or more");
const INK_SAVING: Opt = Opt::flag("ink-saving", "No dark areas");
const KEY: Opt = Opt::new(
    "key",
    "KEY",
    Kind::Choice(&["answers", "steps", "none"]),
    "What the key holds: the answers, or worked steps too",
)
.or("answers");

type Take<'a> = &'a mut dyn FnMut(Scene) -> Result<()>;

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

/// Puzzles of one family.
pub struct Part {
    /// Their kind.
    pub family: &'static dyn Family,
    /// The puzzles.
    pub entries: Vec<Entry>,
}

/// What one pupil is given.
#[derive(Default)]
pub struct Sheet {
    /// Its puzzles.
    pub parts: Vec<Part>,
    /// Its number, where there are several of one level.
    pub version: Option<usize>,
    /// Support, core, stretch or challenge, from 0, where there are several levels.
    pub level: Option<usize>,
}

/// How a class's sheets are printed.
#[derive(Default)]
#[non_exhaustive]
pub struct Worksheet {
    /// The heading, if it is not the family's name.
    pub title: Option<String>,
    /// The look.
    pub style: Style,
    /// Puzzles on a page, or as many as are comfortable.
    pub per_page: Option<usize>,
    /// What follows the sheets.
    pub key: Key,
    /// A text to read before the puzzles, and the answers to what it asks.
    pub lesson: Option<[Markdown; 2]>,
    /// The options that it was made from.
    args: Args,
}

impl Worksheet {
    /// The options that [`Worksheet::from_args`] heeds.
    pub const OPTIONS: [Opt; 11] = [
        TITLE,
        PAPER,
        PER_PAGE,
        VERSIONS,
        LEVELS,
        SHOW_GRADES,
        LANGUAGE,
        WORDING,
        LARGE_PRINT,
        INK_SAVING,
        KEY,
    ];
    /// The most puzzles in all the sheets together.
    pub const MAX_PUZZLES: u64 = 10_000;

    /// The options that do not say which puzzles there are, and so can change when they are given.
    pub fn look_options() -> Vec<Opt> {
        let is_look = |it: &Opt| ![VERSIONS.name, LEVELS.name].contains(&it.name);
        Self::OPTIONS.into_iter().filter(is_look).collect()
    }

    /// The worksheet that some options describe.
    pub fn from_args(args: &Args) -> Result<Self> {
        let mut style = Style { large_print: args.flag(LARGE_PRINT.name), ..Style::default() };
        let title = args.text(TITLE.name).map(str::to_owned);
        style
            .typeface
            .width(title.as_deref().unwrap_or(""), true)
            .map_err(|error| error.within("the title"))?;
        style.paper = args.text(PAPER.name).map_or(Ok(style.paper), paper_size)?;
        style.language =
            Language::new(args.text(LANGUAGE.name).unwrap_or("en"), args.text(WORDING.name))?;
        if args.flag(INK_SAVING.name) {
            style.palette = Palette::InkSaving;
        }
        let key = match args.text(KEY.name) {
            Some("steps") => Key::Steps,
            Some("none") => Key::None,
            _ => Key::Answers,
        };
        Ok(Self {
            title,
            style,
            per_page: args.number(PER_PAGE.name),
            key,
            lesson: None,
            args: args.clone(),
        })
    }

    /// How many versions it deals of each of how many levels.
    pub fn copies(&self) -> [usize; 2] {
        [VERSIONS, LEVELS].map(|option| self.args.number(option.name).unwrap_or(1))
    }

    /// The sheets and their keys as a PDF, from which they can be had again. `look` sees each page.
    pub fn pdf(
        &self,
        sheets: &[Sheet],
        budgets: Budgets<'_>,
        look: &mut dyn FnMut(&Scene) -> Result<()>,
    ) -> Result<Printed> {
        let title =
            self.style.language.speak(|| self.heading(sheets.first().map_or(&[], |it| &it.parts)));
        let (mut pdf, mut pages) =
            (Pdf::new(&self.style.typeface, self.style.palette, &title, ""), 0);
        let copies =
            Vec::from_iter(sheets.iter().map(|sheet| pages::Copy::new(self, sheet, budgets)));
        let take: Take<'_> = &mut |page| {
            pages += 1;
            look(&page).and_then(|()| pdf.page(&page))
        };
        self.style.language.speak(|| {
            self.lesson.iter().try_for_each(|[text, _]| self.reading(text, take))?;
            copies.iter().try_for_each(|copy| copy.sheet(take))?;
            // The levels of one version share a key.
            let mut keys = copies
                .chunk_by(|a, b| a.sheet.version == b.sheet.version)
                .filter(|_| self.key != Key::None);
            keys.try_for_each(|levels| self.key_pages(levels, take))
        })?;
        pdf.attach(&format!("{}{}\n", code::MARKER, self.code(sheets)));
        Ok(Printed { bytes: pdf.finish()?, pages })
    }
}
