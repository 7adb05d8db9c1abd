//! Paints a [`Scene`](sumsmith_core::scene::Scene) as PDF, SVG or PNG, and lays out worksheets and
//! books. Nothing here knows any puzzle's rules.
//!
//! Internal to Sumsmith: it may change in any release.

mod book;
mod cover;
mod file;
mod font;
mod kerning;
mod language;
mod layout;
mod outline;
mod palette;
mod pdf;
mod png;
pub mod preflight;
mod press;
mod svg;
mod walkthrough;
mod worksheet;

pub use book::{Book, OwnPages, Section, Solutions};
pub use cover::{Cover, Design};
pub use file::{DPI, PICTURES, painted, puzzle_file};
pub use font::Typeface;
pub use language::Language;
pub use layout::{Budgets, Entry, Markdown, Printed, Room, Style, paper_size};
pub use palette::Palette;
pub use pdf::{Pdf, is_own_pdf, pdf};
pub use png::png;
pub use press::{Paper, is_trim};
pub use svg::{page_svg, svg};
pub use walkthrough::Walkthrough;
pub use worksheet::{Dealt, Key, Order, Part, Sheet, Worksheet};

/// The white space around a picture, in points.
const MARGIN: f32 = 8.0;

/// The error for a shape that no painter knows yet, which must never be left off a page unsaid.
fn unknown_shape() -> sumsmith_core::Error {
    sumsmith_core::Error::bad_input("the picture has a shape that cannot be painted")
}
