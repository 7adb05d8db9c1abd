//! A codeword's code: the grid, its numbers, the given letters, and any words of its own.

use super::puzzle::{Key, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::grid::Grid;

pub(super) const NAME: &str = "codeword";
const VERSION: u32 = 1;

pub(super) fn encode(puzzle: &Puzzle) -> String {
    let mut writer = CodeWriter::default();
    puzzle.grid.write_code(&puzzle.grid.blank(), &mut writer);
    puzzle.grid.white_cells().for_each(|cell| writer.bits(puzzle.numbers[cell] as u64, 5));
    for given in puzzle.givens {
        writer.flag(given.is_some());
        given.inspect(|&letter| writer.bits(letter as u64 - u64::from(b'A'), 5));
    }
    writer.number(puzzle.also.len() as u64);
    for word in &puzzle.also {
        writer.bits(word.len() as u64, 6);
        word.bytes().for_each(|letter| writer.bits((letter - b'A').into(), 5));
    }
    writer.finish(NAME, VERSION)
}

fn index(reader: &mut CodeReader) -> Result<u8> {
    Some(reader.bits(5)? as u8).filter(|&it| it < 26).ok_or_else(damaged)
}

fn letter(reader: &mut CodeReader) -> Result<char> {
    Ok(char::from(b'A' + index(reader)?))
}

pub(super) fn decode(code: &str) -> Result<Puzzle> {
    let mut opened = CodeReader::open(code, NAME, VERSION)?;
    let reader = &mut opened;
    let (grid, _) = Grid::read_code(reader)?;
    let mut numbers = vec![0; grid.len()];
    for cell in grid.white_cells() {
        numbers[cell] = index(reader)?.into();
    }
    let mut givens = Key::default();
    for given in &mut givens {
        *given = reader.flag()?.then(|| letter(reader)).transpose()?;
    }
    let also = (0..reader.number()?)
        .map(|_| (0..reader.bits(6)?).map(|_| letter(reader)).collect::<Result<String>>())
        .collect::<Result<Vec<_>>>()?;
    if grid.is_barred() || also.iter().any(|it| !(2..=40).contains(&it.len())) {
        return Err(damaged());
    }
    opened.finish()?;
    Puzzle::new(grid, numbers, givens, also)
}
