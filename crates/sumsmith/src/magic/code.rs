//! Codes and fingerprints.

use super::puzzle::{Puzzle, images};
use super::text::Settings;
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, bits_for, damaged, fingerprint};

const FAMILY: &str = "magic";
const VERSION: u32 = 1;

impl Puzzle {
    /// The code that spells it: the order, any unusual rules as text, and the given cells.
    pub fn code(&self) -> String {
        let mut writer = CodeWriter::default();
        writer.number(self.order as u64);
        let usual = format!("numbers: 1 to {}\n", self.givens.len());
        // With no list for an index to point into, the cells go with the rules.
        let text = if self.by_sums.is_some() { self.to_string() } else { self.heading() };
        let heading = Some(text).filter(|it| *it != usual).unwrap_or_default();
        writer.number(heading.len() as u64);
        heading.bytes().for_each(|byte| writer.bits(byte.into(), 7));
        for given in &self.givens {
            let given = given.as_ref().filter(|_| self.by_sums.is_none());
            writer.flag(given.is_some());
            if let Some(given) = given {
                let index = self.values.partition_point(|value| value < given);
                writer.bits(index as u64, self.bits_per_cell());
            }
        }
        writer.finish(FAMILY, VERSION)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, FAMILY, VERSION)?;
        let order = Some(usize::try_from(reader.number()?).map_err(|_| damaged())?);
        let heading = (0..reader.number()?).map(|_| Ok(char::from(reader.bits(7)? as u8)));
        let heading = heading.collect::<Result<String>>()?;
        let mut puzzle = Self::read(&heading, Settings { order, ..Settings::default() })?;
        for cell in 0..puzzle.givens.len() {
            if reader.flag()? {
                let index = reader.bits(puzzle.bits_per_cell())? as usize;
                puzzle.givens[cell] = Some(*puzzle.values.get(index).ok_or_else(damaged)?);
            }
        }
        reader.finish().map(|()| puzzle)
    }

    /// A hash that is the same for a puzzle's turns and mirrors.
    pub fn fingerprint(&self) -> u128 {
        let least = images(self.order, &self.givens).min().unwrap_or_default();
        fingerprint((self.heading() + &self.aligned(&least)).as_bytes())
    }

    fn bits_per_cell(&self) -> u32 {
        bits_for(self.values.len().saturating_sub(1) as u64)
    }
}
