//! Where the mask of each attempt comes from.

use super::anneal::Annealer;
use super::layout::Layout;
use super::style::Style;
use super::{Options, every_mask};
use crate::kakuro::Mask;
use sumsmith_core::{Budget, Error, ErrorKind, OutOfBudget, Result, Rng};

pub(super) enum Masks {
    /// A setter's mask, or all those of a tiny size.
    Listed(Vec<Mask>),
    Annealed(Box<Annealer>),
}

impl Masks {
    /// Fails where the masks alone show that there is no puzzle.
    pub fn new(options: &Options, style: Style) -> Result<Self> {
        let impossible = |message: String| Err(Error::new(ErrorKind::Impossible, message));
        let Options { width, height, base, .. } = *options;
        let longest = options.longest_run();
        if let Some(mask) = &options.mask {
            let grid = mask.blank_grid(base);
            if let Some(run) = grid.runs().iter().find(|run| run.length >= usize::from(base)) {
                let (place, digits) = (grid.place(run.start), base - 1);
                return impossible(format!(
                    "the run {} from {place} has {} cells, but there are only {digits} digits",
                    run.direction, run.length
                ));
            }
        } else if base == 3 {
            return impossible(
                "in base 3 the digits 1 and 2 can always swap, unless a mask has runs of one cell"
                    .into(),
            );
        }
        let mut blank = Layout::all_black(width, height, longest);
        blank.inside = options.shape.as_ref().map(|shape| shape.cells(width, height));
        if options.shape.is_some() && !blank.has_room() {
            return impossible(format!(
                "at {width}x{height} the shape is nowhere two cells thick: give a larger `size`"
            ));
        }
        match every_mask(options) {
            None => Ok(Self::Annealed(Box::new(Annealer::new(blank, style)))),
            Some(masks) if masks.is_empty() => impossible(format!(
                "no connected {width}x{height} grid has all its runs from 2 to {longest} cells long"
            )),
            Some(masks) => Ok(Self::Listed(masks)),
        }
    }

    /// The number of cells, black and white.
    pub fn area(&self) -> usize {
        match self {
            Self::Listed(masks) => masks[0].white.len(),
            Self::Annealed(annealer) => annealer.area(),
        }
    }

    /// A mask, or nothing if this try at one failed.
    pub fn draw(
        &mut self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Mask>, OutOfBudget> {
        match self {
            Self::Listed(masks) => Ok(Some(masks[rng.index(masks.len())].clone())),
            Self::Annealed(annealer) => annealer.draw(rng, budget),
        }
    }
}
