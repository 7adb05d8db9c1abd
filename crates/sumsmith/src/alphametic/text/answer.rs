//! A player's digits, as they are typed.

use crate::alphametic::puzzle::{Puzzle, Word};
use sumsmith_core::text::{Token, capitals, is_in_word, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

impl Puzzle {
    /// A digit or none for each letter, from `S=9 E=5`, a JSON object, `SEND = 9567`, or the whole
    /// sum in digits with `?` for those not known.
    pub fn assignment(&self, text: &str) -> Result<Vec<Option<u8>>> {
        let text = tidy(text);
        let mut tokens = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let content = line.split('#').next().unwrap_or(line);
            let words = content.split(|c| !is_in_word(c) && c != '?').filter(|it| !it.is_empty());
            tokens.extend(words.map(|word| Token::new(word, line, number)));
        }
        let mut found = vec![None; self.letters.len()];
        let is_letters =
            |token: &Token<'_>| !token.text.contains(|c: char| c.is_ascii_digit() || c == '?');
        let words = self.words();
        if tokens.first().is_some_and(|first| !is_letters(first)) {
            tokens.retain(|token| !token.text.eq_ignore_ascii_case("x") || self.rules.base > 33);
            if tokens.len() != words.len() {
                let (given, needed) = (tokens.len(), words.len());
                return Err(Error::bad_input(format!(
                    "the puzzle has {needed} words and this has {given} numbers: give them all, or write as in `S=9 E=5`"
                )));
            }
            words
                .iter()
                .zip(tokens)
                .try_for_each(|(word, it)| self.assign(word, it, &mut found))?;
            return Ok(found);
        }
        for pair in tokens.chunks(2) {
            let mut spelling = self.clone();
            let word =
                spelling.spell(pair[0].text).ok().filter(|_| spelling.letters == self.letters);
            let name = quoted(pair[0].text);
            let word = word.ok_or_else(|| pair[0].error(format!("{name} is not in the puzzle")))?;
            let digits =
                pair.get(1).ok_or_else(|| pair[0].error(format!("{name} has no digit")))?;
            self.assign(&word, *digits, &mut found)?;
        }
        Ok(found)
    }

    fn assign(&self, word: &Word, number: Token<'_>, found: &mut [Option<u8>]) -> Result<()> {
        let (name, base) = (self.word(word), u32::from(self.rules.base));
        let digit = |text: &str| match text {
            "?" | "null" => Ok(None),
            _ => u8::from_str_radix(text, if text.len() == 1 { 36 } else { 10 })
                .ok()
                .filter(|&digit| u32::from(digit) < base)
                .map(Some)
                .ok_or_else(|| {
                    number.error(format!("{} is no digit in base {base}", quoted(text)))
                }),
        };
        let digits = match word.len() {
            1 => vec![digit(number.text)?],
            _ => capitals(number.text).iter().map(|it| digit(it)).collect::<Result<_>>()?,
        };
        if digits.len() != word.len() {
            return Err(number.error(format!("{name} has {} digits", word.len())));
        }
        for (&symbol, digit) in word.iter().zip(digits) {
            let Some(digit) = digit else { continue };
            let known = symbol
                .letter()
                .map_or_else(|| symbol.digit(&[]), |it| *found[it].get_or_insert(digit));
            if known != digit {
                let symbol = self.symbol(symbol);
                return Err(number.error(format!("{symbol} cannot be both {known} and {digit}")));
            }
        }
        Ok(())
    }
}
