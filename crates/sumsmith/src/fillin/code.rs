//! A fill-in's code: the grid, and then its list in order, whose lengths the grid gives.

use super::Puzzle;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::grid::Grid;
use sumsmith_core::{Result, digit_char, digit_value};

pub(super) const NAME: &str = "fillin";
const VERSION: u32 = 1;

pub(super) fn encode(puzzle: &Puzzle) -> String {
    let (mut writer, is_numbers) = (CodeWriter::default(), puzzle.is_numbers());
    puzzle.grid.write_code(&puzzle.givens, &mut writer);
    writer.flag(is_numbers);
    for value in puzzle.items.concat().chars().filter_map(digit_value) {
        writer.bits(value.into(), if is_numbers { 4 } else { 6 });
    }
    writer.finish(NAME, VERSION)
}

pub(super) fn decode(code: &str) -> Result<Puzzle> {
    let mut reader = CodeReader::open(code, NAME, VERSION)?;
    let (grid, givens) = Grid::read_code(&mut reader)?;
    let (width, base) = if reader.flag()? { (4, 10) } else { (6, 36) };
    let mut lengths: Vec<_> = grid.entries().iter().map(|it| it.cells.len()).collect();
    lengths.sort_unstable();
    let mut symbol = |_| match reader.bits(width)? {
        value if value < base => Ok(digit_char(value as u8)),
        _ => Err(damaged()),
    };
    let items = lengths
        .into_iter()
        .map(|length| (0..length).map(&mut symbol).collect())
        .collect::<Result<_>>()?;
    reader.finish()?;
    Puzzle::new(grid, givens, items)
}
