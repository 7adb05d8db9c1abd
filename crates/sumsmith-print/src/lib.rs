//! Paints a [`Scene`](sumsmith_core::scene::Scene) as SVG or PNG. Nothing here knows any puzzle's
//! rules.

mod font;
mod palette;
mod png;
mod svg;

pub use png::png;
pub use svg::svg;

/// The white space around a picture, in points.
const MARGIN: f32 = 8.0;
