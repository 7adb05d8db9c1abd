//! Codes. Format 1: the whole cards and target as numbers, then any rest of the text form.

use super::{Game, Number, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged, fingerprint};

const VERSION: u32 = 1;

impl Puzzle {
    /// The code that spells it.
    pub fn code(&self) -> String {
        let natural = |number: &Number| u64::try_from(number.to_i64()?).ok();
        let numbers: Option<Vec<_>> = self.cards.iter().chain(&self.target).map(natural).collect();
        let numbers = numbers.filter(|_| self.target.is_some()).unwrap_or_default();
        let text = self.to_string();
        let rest =
            if numbers.is_empty() { &text } else { &text[text.find(';').unwrap_or(text.len())..] };
        let mut writer = CodeWriter::default();
        writer.number(numbers.len() as u64);
        numbers.into_iter().for_each(|number| writer.number(number));
        writer.number(rest.len() as u64);
        rest.bytes().for_each(|byte| writer.bits(byte.into(), 7));
        writer.finish(self.rules.game.name(), VERSION)
    }

    /// The puzzle that a code of this game spells.
    pub fn from_code(code: &str, game: Game) -> Result<Self> {
        let mut reader = CodeReader::open(code, game.name(), VERSION)?;
        let (count, mut text) = (reader.number()?, String::new());
        for index in 1..=count {
            text += &format!("{} {}", if index == count { " =" } else { "" }, reader.number()?);
        }
        for _ in 0..reader.number()? {
            text.push(char::from(reader.bits(7)? as u8));
        }
        reader.finish()?;
        Self::parse(&text, game).map_err(|_| damaged())
    }

    /// A hash that is equal for deals which a player sees as the same.
    pub fn fingerprint(&self) -> u128 {
        let mut seen = self.clone();
        self.variant.hide(&mut seen.cards);
        fingerprint(format!("{} {seen}", self.rules.game.name()).as_bytes())
    }
}
