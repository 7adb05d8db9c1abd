//! What a section asks of its source, what it gets, and how the book file names that source.

use crate::graded::Graded;
use std::collections::HashSet;
use std::path::Path;
use sumsmith::registry::{self, Family};
use sumsmith::{Error, Grade, Result};
use sumsmith_core::words::grouped;
use sumsmith_kit::table::Field;

pub const MAX_PUZZLES: usize = 20_000;

/// What is asked of a source.
pub struct Order<'a> {
    /// Absent for all that there are.
    pub count: Option<usize>,
    /// A grade in place of the section's own.
    pub grade: Option<Grade>,
    pub seed: u64,
    /// The fingerprints of puzzles not to give.
    pub without: &'a HashSet<u128>,
}

/// What a source gave.
pub struct Supply {
    pub puzzles: Vec<Graded>,
    /// Why a generator or a bank gave too few.
    pub shortfall: Option<Error>,
}

pub fn too_many_puzzles() -> Error {
    Error::bad_input(format!("a book has at most {} puzzles", grouped(MAX_PUZZLES)))
}

/// The family that a value names.
pub fn family(field: &Field) -> Result<&'static dyn Family> {
    let names: Vec<_> = registry::families().iter().map(|family| family.name()).collect();
    Ok(registry::family(field.one_of(&names, "a family")?).expect("the name is a family's"))
}

/// A path from the book file, as the command must open it. It is never standard input.
pub fn beside(folder: &Path, path: &str) -> String {
    let path = folder.join(path.trim().replace('\\', "/")).to_string_lossy().into_owned();
    if path == "-" { "./-".to_owned() } else { path }
}
