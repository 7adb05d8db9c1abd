//! The parts of a printed page. A page is a [`Scene`](sumsmith_core::scene::Scene) in points.

mod figure;
mod flow;
mod gallery;
mod grid;
mod panels;
mod paper;
mod style;

pub use figure::Entry;
pub use paper::paper_size;
pub use style::Style;

pub(crate) use figure::{common_rules, sentences, worked_example};
pub(crate) use flow::Flow;
pub(crate) use gallery::{Gallery, Hung};
pub(crate) use grid::MAX_PER_PAGE;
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
