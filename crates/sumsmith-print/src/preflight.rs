//! Checks a book's pages against Amazon KDP's rules for a paperback interior without bleed.
//!
//! It measures the shapes as they are painted and knows nothing of how they were laid out. The
//! rules on embedded fonts, bookmarks and annotations need no check: [`Pdf`](crate::Pdf) always
//! embeds the first and cannot write the others.

use crate::font::Glyph;
use crate::{Palette, Paper, Typeface};
use sumsmith_core::scene::{Ink, Item, Pen, Scene, Text};
use sumsmith_core::{Error, Result};

const INCH: f32 = 72.0;

// The table of rules. Some figures are second-hand, and KDP may change any: correct them here.

/// The smallest text, in points.
pub const LEAST_TEXT: f32 = 7.0;
/// The thinnest line, in points.
pub const LEAST_LINE: f32 = 0.75;
/// The narrowest top, bottom and outside margin, in points.
pub const LEAST_MARGIN: f32 = 0.25 * INCH;
/// The fewest pixels of a picture to the inch.
pub const LEAST_RESOLUTION: f32 = 300.0;
/// The lightest tint, in percent.
const LEAST_TINT: f32 = 10.0;
/// Up to so many pages, a gutter of so many inches.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];

/// A shortfall that vanishes when the PDF rounds to hundredths of a point.
const ROUNDING: f32 = 0.004;

/// The narrowest inside margin for a book of so many pages, in points.
pub fn gutter(pages: usize) -> f32 {
    let pages = pages.min(GUTTERS[GUTTERS.len() - 1].0);
    GUTTERS[GUTTERS.partition_point(|&(most, _)| most < pages)].1 * INCH
}

/// A check of one book, fed its pages in order. Page 1 is a right-hand page.
pub struct Preflight {
    typeface: Typeface,
    palette: Palette,
    paper: Paper,
    pages: usize,
    size: Option<[f32; 2]>,
    /// The narrowest inside margin so far, and its page. The rule depends on the final count.
    narrowest: (f32, usize),
    /// The left, top, right and bottom of the ink on the current page.
    extent: [f32; 4],
}

impl Preflight {
    /// For a book painted with this typeface and palette, and printed on this paper.
    pub fn new(typeface: &Typeface, palette: Palette, paper: Paper) -> Self {
        let (typeface, narrowest) = (typeface.clone(), (f32::INFINITY, 0));
        Self { typeface, palette, paper, pages: 0, size: None, narrowest, extent: [0.0; 4] }
    }

    /// Checks the next page.
    pub fn page(&mut self, scene: &Scene) -> Result<()> {
        self.pages += 1;
        self.measure(scene).map_err(|error| on_page(self.pages, error.message()))
    }

    /// Checks what depends on the number of pages.
    pub fn finish(self) -> Result<()> {
        let pages = self.pages;
        let limits = self.paper.pages(self.size.unwrap_or_default());
        let limits = limits.map_err(|error| error.within("preflight"))?;
        if !limits.contains(&pages) {
            let (least, most, paper) = (limits.start(), limits.end(), self.paper.name());
            let advice = match pages < *least {
                true => "add puzzles, or set preflight = false to print it yourself",
                false => "put more puzzles on a page, or divide the book",
            };
            return Err(Error::bad_input(format!(
                "preflight: the book has {pages} pages, and at this trim KDP prints {least} to \
                 {most} on {paper} paper: {advice}"
            )));
        }
        let (narrowest, page) = self.narrowest;
        at_least(narrowest, gutter(pages), || format!("the gutter of this {pages}-page book"))
            .map_err(|error| on_page(page, error.message()))
    }

    fn measure(&mut self, scene: &Scene) -> Result<()> {
        let [width, height] = *self.size.get_or_insert([scene.width, scene.height]);
        if [width, height] != [scene.width, scene.height] {
            return Err(Error::bad_input(format!(
                "its size is {}x{} pt, but page 1 is {width}x{height} pt",
                scene.width, scene.height
            )));
        }
        self.extent = [f32::INFINITY, f32::INFINITY, f32::NEG_INFINITY, f32::NEG_INFINITY];
        let mut glyphs = Vec::new();
        scene.items.iter().try_for_each(|item| self.item(item, &mut glyphs))?;
        let [left, top, right, bottom] = self.extent;
        let (right, bottom) = (width - right, height - bottom);
        let (inside, outside) = if self.pages % 2 == 1 { (left, right) } else { (right, left) };
        if inside < self.narrowest.0 {
            self.narrowest = (inside, self.pages);
        }
        [("top", top), ("bottom", bottom), ("outside", outside)].into_iter().try_for_each(
            |(side, margin)| at_least(margin, LEAST_MARGIN, || format!("the {side} margin")),
        )
    }

    fn item(&mut self, item: &Item, glyphs: &mut Vec<Glyph>) -> Result<()> {
        match *item {
            Item::Rect { area: [x, y, width, height], fill, pen, .. } => {
                if let Some(ink) = fill {
                    self.mark(ink, [x, y], [x + width, y + height], [0.0; 2])?;
                }
                if let Some(pen) = pen {
                    self.mark(pen.ink, [x, y], [x + width, y + height], [half_width(pen)?; 2])?;
                }
                Ok(())
            }
            Item::Line { from, to, pen } => {
                // A line ends square, so it spreads only across its direction.
                let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
                let spread = half_width(pen)? / (dx * dx + dy * dy).sqrt().max(ROUNDING);
                self.mark(pen.ink, from, to, [dy.abs() * spread, dx.abs() * spread])
            }
            Item::Path { ref points, pen } => {
                let spread = [half_width(pen)?; 2];
                points.iter().try_for_each(|&point| self.mark(pen.ink, point, point, spread))
            }
            Item::Polygon { ref points, fill } => {
                points.iter().try_for_each(|&point| self.mark(fill, point, point, [0.0; 2]))
            }
            Item::Text(ref text) => self.text(text, glyphs),
            Item::Image { area: [x, y, width, height], ref bitmap } => {
                sharp_enough(bitmap.size, [width, height])?;
                self.mark(Ink::Black, [x, y], [x + width, y + height], [0.0; 2])
            }
            _ => Err(crate::unknown_shape()),
        }
    }

    fn text(&mut self, text: &Text, glyphs: &mut Vec<Glyph>) -> Result<()> {
        let set = self.typeface.set(text, glyphs)?;
        for (glyph, x) in set.placed() {
            let Some([left, bottom, right, top]) = glyph.bounds else { continue };
            at_least(set.size, LEAST_TEXT, || format!("the text {:?}", text.text))?;
            let at = |across: f32, up: f32| [x + across * set.size, set.baseline - up * set.size];
            self.mark(text.ink, at(left, top), at(right, bottom), [0.0; 2])?;
        }
        Ok(())
    }

    /// Notes ink in the box between two corners, and so far beyond it each way.
    fn mark(&mut self, ink: Ink, from: [f32; 2], to: [f32; 2], beyond: [f32; 2]) -> Result<()> {
        let [red, green, blue] = match self.palette.rgb(ink) {
            [255, 255, 255] => return Ok(()),
            shade => shade.map(f32::from),
        };
        let tint = 100.0 - (0.3 * red + 0.59 * green + 0.11 * blue) / 2.55;
        if tint < LEAST_TINT {
            return Err(Error::bad_input(format!(
                "a tint is {tint:.1}% grey; KDP needs at least {LEAST_TINT}%"
            )));
        }
        for axis in 0..2 {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            self.extent[axis] = self.extent[axis].min(low - beyond[axis]);
            self.extent[axis + 2] = self.extent[axis + 2].max(high + beyond[axis]);
        }
        Ok(())
    }
}

/// Fails if so many pixels are too few for a picture of this size, in points.
pub(crate) fn sharp_enough(pixels: [usize; 2], size: [f32; 2]) -> Result<()> {
    let [wide, tall] = size.map(|side| (side / INCH * LEAST_RESOLUTION - 0.01).ceil() as usize);
    // Cutting a picture to shape may cost it one pixel.
    if pixels[0] + 1 >= wide && pixels[1] + 1 >= tall {
        return Ok(());
    }
    let found = (pixels[0] as f32 / size[0]).min(pixels[1] as f32 / size[1]) * INCH;
    Err(Error::bad_input(format!(
        "a picture has {found:.0} pixels to the inch; KDP needs at least {LEAST_RESOLUTION}, which here is {wide}x{tall} pixels"
    )))
}

fn half_width(pen: Pen) -> Result<f32> {
    at_least(pen.width, LEAST_LINE, || "a line's width".into()).map(|()| pen.width / 2.0)
}

fn at_least(found: f32, least: f32, what: impl FnOnce() -> String) -> Result<()> {
    if found >= least - ROUNDING {
        return Ok(());
    }
    Err(Error::bad_input(format!("{} is {found:.2} pt; KDP needs at least {least} pt", what())))
}

fn on_page(page: usize, fault: &str) -> Error {
    Error::bad_input(format!("preflight: page {page}: {fault}"))
}
