//! The most that one request may hold or ask for.

use sumsmith::{Error, Result};
use sumsmith_core::words::grouped;

/// Bytes in a request that is given as text.
pub const REQUEST_BYTES: usize = 4 << 20;
/// Bytes in a puzzle or a code.
pub const PUZZLE_BYTES: usize = 256 << 10;
/// Puzzles from `generate`, and in all the versions of a `print`.
pub const PUZZLES: usize = 500;
/// Pages from `print`.
pub const PAGES: usize = 1000;
/// Pages of a `print` that come as SVG too.
pub const PREVIEWS: usize = 8;
/// Lines in the `replies` of `play`.
pub const REPLIES: usize = 500;
/// Bytes in one of those lines.
pub const REPLY_BYTES: usize = 2000;
/// Cells in `entries`.
pub const ENTRIES: usize = 10_000;

pub(crate) fn at_most(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let (count, most) = (grouped(count), grouped(most));
    Err(Error::bad_input(format!("the limit is {most} {what}, and this has {count}")))
}
