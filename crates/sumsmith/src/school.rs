//! The families on a sheet that is asked for by age alone.

use crate::registry::{self, Family};

/// From each age on, the families and how many of each fill the two sides of a sheet.
const MIXES: [(u8, &[(&str, u64)]); 5] = [
    (7, &[("column", 12), ("pyramid", 6), ("crossmath", 3), ("sudoku", 3)]),
    (9, &[("column", 6), ("pyramid", 6), ("crossmath", 3), ("magic", 3), ("krypto", 2)]),
    (11, &[("column", 3), ("pyramid", 3), ("24", 2), ("yohaku", 3), ("calcudoku", 2)]),
    (13, &[("factor", 3), ("pyramid", 3), ("square", 2), ("countdown", 2), ("kakuro", 2)]),
    (15, &[("roots", 4), ("pyramid", 2), ("alphametic", 2), ("countdown", 2), ("kakuro", 2)]),
];

/// The families for pupils of this age, each with its number of puzzles.
pub fn mix(age: u8) -> Vec<(&'static dyn Family, u64)> {
    let (_, mix) = MIXES.iter().rfind(|it| it.0 <= age).unwrap_or(&MIXES[0]);
    mix.iter().map(|&(name, count)| (registry::family(name).expect("a family"), count)).collect()
}
