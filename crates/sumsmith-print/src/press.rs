//! The trims and papers that Amazon KDP prints, and how many pages each may have.
//!
//! KDP may change any of these figures: correct them here.

use std::ops::RangeInclusive;
use sumsmith_core::{Error, Result};

const INCH: f32 = 72.0;
/// A trim is standard if it is so many points from one, or nearer.
const TOLERANCE: f32 = 1.0;
/// The narrowest and widest, then the shortest and tallest custom trim, in inches.
const CUSTOM: [[f32; 2]; 2] = [[4.0, 8.5], [6.0, 11.69]];

/// The most pages on each of [`Paper::ALL`], or 0 where it is not offered.
type Limits = [usize; 5];

const USUAL: Limits = [828, 776, 812, 600, 828];
const WIDE: Limits = [800, 750, 784, 600, 800];
const WIDEST: Limits = [590, 550, 578, 600, 590];

/// The standard trims' widths and heights in inches.
#[rustfmt::skip]
const TRIMS: [([f32; 2], Limits); 16] = [
    ([5.0, 8.0], USUAL), ([5.06, 7.81], USUAL), ([5.25, 8.0], USUAL), ([5.5, 8.5], USUAL),
    ([6.0, 9.0], USUAL), ([6.14, 9.21], USUAL), ([6.69, 9.61], USUAL), ([7.0, 10.0], USUAL),
    ([7.44, 9.69], USUAL), ([7.5, 9.25], USUAL), ([8.0, 10.0], USUAL),
    ([8.25, 6.0], WIDE), ([8.25, 8.25], WIDE), ([8.5, 8.5], WIDEST), ([8.5, 11.0], WIDEST),
    ([8.27, 11.69], [780, 730, 764, 0, 590]),
];

/// The paper and ink of a book's interior.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// Black ink on white.
    White,
    /// Black ink on cream.
    Cream,
    /// Black ink on groundwood.
    Groundwood,
    /// Inkjet colour on white.
    StandardColour,
    /// The better colour on white.
    PremiumColour,
}

impl Paper {
    /// Every paper.
    pub const ALL: [Self; 5] =
        [Self::White, Self::Cream, Self::Groundwood, Self::StandardColour, Self::PremiumColour];

    /// Its name in a book file.
    pub fn name(self) -> &'static str {
        ["white", "cream", "groundwood", "standard-colour", "premium-colour"][self as usize]
    }

    /// The width of the spine of a book of so many pages, in points.
    pub fn spine(self, pages: usize) -> f32 {
        [0.002_252, 0.0025, 0.002_35, 0.002_252, 0.002_347][self as usize] * pages as f32 * INCH
    }

    /// Whether it is printed in colour.
    pub fn has_colour(self) -> bool {
        matches!(self, Self::StandardColour | Self::PremiumColour)
    }

    /// How many pages a book of this trim, in points, may have on it.
    pub fn pages(self, trim: [f32; 2]) -> Result<RangeInclusive<usize>> {
        let [width, height] = trim.map(|side| (side / INCH * 100.0).round() / 100.0);
        if !is_trim(trim) {
            let [[narrowest, widest], [shortest, tallest]] = CUSTOM;
            return Err(Error::bad_input(format!(
                "KDP has no trim of {width}x{height} in: it prints from {narrowest} to {widest} in \
                 wide and from {shortest} to {tallest} in tall"
            )));
        }
        let least = if self == Self::StandardColour { 72 } else { 24 };
        match self.most_pages(trim) {
            0 => Err(Error::bad_input(format!(
                "KDP does not offer {} paper at {width}x{height} in",
                self.name()
            ))),
            most => Ok(least..=most),
        }
    }

    /// KDP gives no figure for a custom trim, so that has the limit of the smallest standard trim
    /// that holds it, or else the strictest of all.
    fn most_pages(self, trim: [f32; 2]) -> usize {
        let holds = |sides: &[f32; 2]| (0..2).all(|at| trim[at] < sides[at] * INCH + TOLERANCE);
        let area = |[width, height]: [f32; 2]| width * height;
        let holders = TRIMS.iter().filter(|(sides, _)| holds(sides));
        let smallest = holders.min_by(|a, b| area(a.0).total_cmp(&area(b.0)));
        let strictest = || TRIMS.iter().map(|(_, most)| most[self as usize]).min().unwrap_or(0);
        smallest.map_or_else(strictest, |(_, most)| most[self as usize])
    }
}

/// Whether KDP prints this width and height, in points, as a standard or a custom trim.
pub fn is_trim(trim: [f32; 2]) -> bool {
    let fits = |(side, [least, most]): (f32, [f32; 2])| {
        (least * INCH - TOLERANCE..most * INCH + TOLERANCE).contains(&side)
    };
    trim.into_iter().zip(CUSTOM).all(fits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paper_size;

    #[test]
    fn each_trim_and_paper_has_its_own_limits() {
        let pages = |trim, paper: Paper| paper.pages(paper_size(trim).unwrap());
        for (trim, paper, limits) in [
            ("6x9", Paper::White, 24..=828),
            ("5x8", Paper::Cream, 24..=776),
            ("8x10", Paper::StandardColour, 72..=600),
            ("8.25x6", Paper::Groundwood, 24..=784),
            ("8.5x11", Paper::White, 24..=590),
            ("8.5x8.5", Paper::Cream, 24..=550),
            ("a4", Paper::White, 24..=780),
            ("a5", Paper::White, 24..=828),
            ("8.4x11.5", Paper::White, 24..=590),
        ] {
            assert_eq!(pages(trim, paper), Ok(limits), "{trim}");
        }
        assert!(pages("a4", Paper::StandardColour).unwrap_err().message().contains("not offer"));
        for trim in ["12x18", "9x6", "5x5", "legal"] {
            assert!(pages(trim, Paper::White).unwrap_err().message().contains("no trim"), "{trim}");
        }
    }
}
