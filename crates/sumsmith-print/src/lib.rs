//! Paints a [`Scene`](sumsmith_core::scene::Scene) as PDF, SVG or PNG. Nothing here knows any
//! puzzle's rules.

mod font;
mod outline;
mod palette;
mod pdf;
mod png;
pub mod preflight;
mod svg;

pub use font::Typeface;
pub use palette::Palette;
pub use pdf::{Pdf, pdf};
pub use png::png;
pub use svg::{page_svg, svg};

/// The white space around a picture, in points.
const MARGIN: f32 = 8.0;
