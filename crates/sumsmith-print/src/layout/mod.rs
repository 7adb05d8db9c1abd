//! The parts of a printed page. A page is a [`Scene`](sumsmith_core::scene::Scene) in points.

mod figure;
mod flow;
mod gallery;
mod grid;
mod markdown;
mod panels;
mod paper;
mod room;
mod stack;
mod style;

pub use figure::Entry;
pub use markdown::Markdown;
pub use paper::paper_size;
pub use room::Room;
pub use style::Style;

pub(crate) use figure::{Extent, common_rules, sentences};
pub(crate) use flow::Flow;
pub(crate) use gallery::{Gallery, Hung};
pub(crate) use grid::MAX_PER_PAGE;
pub(crate) use markdown::image;
pub(crate) use stack::{Block, stack};
pub(crate) use style::{BODY, HEADING, SMALL, put};

use sumsmith_core::Budget;

/// Gives the bound for one search.
pub type Budgets<'a> = &'a dyn Fn() -> Budget;

/// A finished document.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The PDF file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}
