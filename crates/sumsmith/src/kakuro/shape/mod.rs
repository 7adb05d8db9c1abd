//! An outline for the white cells of a grid to fill.

mod letters;
mod named;

use super::MAX_SIDE;
use std::str::FromStr;
use sumsmith_core::text::tidy;
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Error, Result};

/// The longer side of a shape's grid, unless a size is given. With fewer cells an outline is crude.
const USUAL_SIDE: usize = 23;
/// With fewer on that side, one outline looks like another.
const LEAST_SIDE: usize = 9;
/// The most points to a side of a shape that is drawn in characters.
const MOST_POINTS: usize = 1000;

/// A silhouette: a name such as `heart`, `text:` and a few letters, or rows with `#` for the inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    width: usize,
    inside: Vec<bool>,
    /// The playing area that suits it.
    size: [usize; 2],
}

impl Shape {
    /// The names that it knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        named::OUTLINES.iter().map(|it| it.0)
    }

    /// The width and height of the playing area that suits it.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Fails if a playing area is too small for its outline to show.
    pub(super) fn check_room(&self, [width, height]: [usize; 2]) -> Result<()> {
        let points = self.width.max(self.inside.len() / self.width);
        let is_drawn_small = self.size.into_iter().max() == Some(USUAL_SIDE) && points < LEAST_SIDE;
        let least = if is_drawn_small { points } else { LEAST_SIDE };
        let cause = format!(
            "the shape would not show at {width}x{height}: give {least} cells or more to a side"
        );
        if width.max(height) < least { Err(Error::bad_input(cause)) } else { Ok(()) }
    }

    /// The points of rows that may be ragged, without the empty margin around them.
    fn cropped(rows: &[Vec<bool>]) -> Result<Self> {
        let is_blank =
            || Error::bad_input("it is empty: draw it dark on light, or with # for its inside");
        let top = rows.iter().position(|row| row.contains(&true)).ok_or_else(is_blank)?;
        let rows = &rows[top..=rows.iter().rposition(|row| row.contains(&true)).unwrap_or(top)];
        let left = rows.iter().filter_map(|row| row.iter().position(|&it| it)).min().unwrap_or(0);
        let right = rows.iter().filter_map(|row| row.iter().rposition(|&it| it)).max().unwrap_or(0);
        let [width, height] = [right - left + 1, rows.len()];
        if width.max(height) > MOST_POINTS {
            return Err(Error::bad_input("it has more than 1,000 points to a side"));
        }
        let inside = rows.iter().flat_map(|row| (left..=right).map(|x| row.get(x) == Some(&true)));
        let size =
            [width, height].map(|side| (side * USUAL_SIDE).div_ceil(width.max(height)).max(2));
        Ok(Self { width, inside: inside.collect(), size })
    }

    /// Which cells of a playing area it covers by half or more, when it is stretched to fill that.
    pub(super) fn cells(&self, width: usize, height: usize) -> Vec<bool> {
        let span = |at: usize, cells: usize, points: usize| {
            let start = at * points / cells;
            start..((at + 1) * points / cells).max(start + 1)
        };
        let is_covered = |cell: usize| {
            let across = span(cell % width, width, self.width);
            let down = span(cell / width, height, self.inside.len() / self.width);
            let row = |y: usize| {
                self.inside[y * self.width..][across.clone()].iter().filter(|&&it| it).count()
            };
            2 * down.clone().map(row).sum::<usize>() >= across.len() * down.len()
        };
        (0..width * height).map(is_covered).collect()
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let word = text.trim().to_lowercase();
        if let Some(words) = word.strip_prefix("text:") {
            let rows = letters::written(words.trim())?;
            let shape = Self::cropped(&rows)?;
            let size =
                [shape.width, shape.inside.len() / shape.width].map(|it| it * letters::STROKE);
            return match size[0] <= MAX_SIDE {
                true => Ok(Self { size, ..shape }),
                false => Err(Error::bad_input(format!(
                    "its letters need {} columns, and the limit is {MAX_SIDE}",
                    size[0]
                ))),
            };
        }
        if let Some((_, contours)) = named::OUTLINES.iter().find(|it| it.0 == word) {
            return Self::cropped(&named::filled(contours));
        }
        if !word.contains('\n') || word.contains(|c: char| !"#x█.-_ \t\r\n".contains(c)) {
            let (word, names) = (quoted(&word), list(Self::names(), "or"));
            return Err(Error::bad_input(format!(
                "{word} is no shape: choose {names}, or give text:LETTERS, a picture, or rows of # and ."
            )));
        }
        let row = |line: &str| line.chars().map(|c| "#xX█".contains(c)).collect();
        Self::cropped(&Vec::from_iter(text.lines().map(row)))
    }
}
