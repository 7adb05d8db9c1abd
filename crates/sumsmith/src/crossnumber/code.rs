//! A crossnumber's code: the grid, and then each line of text word by word.

use super::Puzzle;
use super::text::written;
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, bits_for, damaged};
use sumsmith_core::grid::Grid;

pub(super) const NAME: &str = "crossnumber";
const VERSION: u32 = 1;

/// The 64 words that take six bits. They are part of the format.
const WORDS: &str = ", A The Its a the of and than more less plus minus times multiple factor \
    square cube prime number digits digit sum product with by divided is × ÷ palindrome \
    triangular Fibonacci power add up to multiply are all remainder when difference between mean \
    reversed rearrangement same as Twice Half squared root Leaves order in two primes Has for \
    some whole n Divisible";

/// What the two bits before each word say that it is. The fourth value is any other word, and an
/// empty one ends the line.
const LISTED: u64 = 0;
const NUMBER: u64 = 1;
const ENTRY: u64 = 2;
const SPELT: u64 = 3;

fn entry_names(grid: &Grid) -> Vec<String> {
    grid.entries().iter().map(|it| it.name.to_string()).collect()
}

fn write_line(line: &str, names: &[String], writer: &mut CodeWriter) {
    let line = line.replace(", ", " , ");
    let mut words = line.split(' ').peekable();
    while let Some(word) = words.next() {
        let pair = words.peek().map(|next| format!("{word} {next}"));
        if let Some(entry) = names.iter().position(|it| Some(it) == pair.as_ref()) {
            writer.bits(ENTRY, 2);
            writer.bits(entry as u64, bits_for(names.len() as u64));
            words.next();
        } else if let Some(place) = WORDS.split(' ').position(|it| it == word) {
            writer.bits(LISTED, 2);
            writer.bits(place as u64, 6);
        } else if let Some(number) = word.parse().ok().filter(|it: &u64| it.to_string() == word) {
            writer.bits(NUMBER, 2);
            writer.number(number);
        } else {
            write_spelt(word, writer);
        }
    }
    write_spelt("", writer);
}

fn write_spelt(word: &str, writer: &mut CodeWriter) {
    writer.bits(SPELT, 2);
    writer.number(word.len() as u64);
    word.bytes().for_each(|byte| writer.bits(byte.into(), 8));
}

fn read_line(names: &[String], reader: &mut CodeReader) -> Result<String> {
    let mut words = Vec::new();
    loop {
        let word = match reader.bits(2)? {
            LISTED => WORDS.split(' ').nth(reader.bits(6)? as usize).map(str::to_owned),
            NUMBER => Some(reader.number()?.to_string()),
            ENTRY => names.get(reader.bits(bits_for(names.len() as u64))? as usize).cloned(),
            _ => {
                let bytes = (0..reader.number()?).map(|_| Ok(reader.bits(8)? as u8));
                String::from_utf8(bytes.collect::<Result<_>>()?).ok()
            }
        };
        match word.ok_or_else(damaged)? {
            word if word.is_empty() => return Ok(words.join(" ").replace(" ,", ",")),
            word => words.push(word),
        }
    }
}

pub(super) fn encode(puzzle: &Puzzle) -> String {
    let (mut writer, names) = (CodeWriter::default(), entry_names(&puzzle.grid));
    puzzle.grid.write_code(&puzzle.givens, &mut writer);
    for lines in [&puzzle.notes, &puzzle.clues] {
        writer.number(lines.len() as u64);
        lines.iter().for_each(|line| write_line(line, &names, &mut writer));
    }
    writer.finish(NAME, VERSION)
}

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, NAME, VERSION)?;
        let (grid, givens) = Grid::read_code(&mut reader)?;
        let names = entry_names(&grid);
        let mut lines = || {
            (0..reader.number()?)
                .map(|_| read_line(&names, &mut reader))
                .collect::<Result<Vec<_>>>()
        };
        let (notes, clues) = (lines()?, lines()?);
        reader.finish()?;
        if clues.len() < names.len() {
            return Err(damaged());
        }
        // A code has one meaning for good: in its clues, every phrase has the short reach.
        Puzzle::read(&written(&notes, &grid, &givens, &clues), false)
    }
}
