//! Codes: a puzzle spelt in a few URL-safe characters, as `family-version-body`.
//!
//! The body is the family's bits, six to a character, and then two characters that check them.

use crate::words::quoted;
use crate::{Error, Result};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn check_characters(body: &str) -> [char; 2] {
    let hash = xxhash_rust::xxh3::xxh3_64(body.as_bytes());
    // Letters and digits only, so that a link never ends in punctuation.
    [hash % 62, hash / 62 % 62].map(|index| char::from(ALPHABET[index as usize]))
}

/// The bits that a number from 0 to `most` needs.
pub const fn bits_for(most: u64) -> u32 {
    u64::BITS - most.leading_zeros()
}

/// The family's name at the start of a code.
pub fn family_of(code: &str) -> Option<&str> {
    parts(code).map(|(family, ..)| family)
}

fn parts(code: &str) -> Option<(&str, u32, &str)> {
    let (family, rest) = code.trim().split_once('-')?;
    let (version, body) = rest.split_once('-')?;
    Some((family, version.parse().ok()?, body))
}

/// Builds a code.
#[derive(Debug, Default)]
pub struct CodeWriter {
    body: String,
    pending: u8,
    filled: u32,
}

impl CodeWriter {
    /// Adds the lowest `width` bits of `value`.
    pub fn bits(&mut self, value: u64, width: u32) {
        for shift in (0..width).rev() {
            self.flag(value >> shift & 1 == 1);
        }
    }

    /// Adds one bit.
    #[inline]
    pub fn flag(&mut self, set: bool) {
        self.pending = self.pending << 1 | u8::from(set);
        self.filled += 1;
        if self.filled == 6 {
            self.body.push(char::from(ALPHABET[usize::from(self.pending)]));
            (self.pending, self.filled) = (0, 0);
        }
    }

    /// Adds a number of any size, in fewer bits the smaller it is.
    pub fn number(&mut self, mut value: u64) {
        loop {
            self.bits(value & 15, 4);
            value >>= 4;
            self.flag(value != 0);
            if value == 0 {
                return;
            }
        }
    }

    /// The whole code.
    pub fn finish(mut self, family: &str, version: u32) -> String {
        while self.filled != 0 {
            self.flag(false);
        }
        let [first, second] = check_characters(&self.body);
        format!("{family}-{version}-{}{first}{second}", self.body)
    }
}

/// Takes a code apart, in the order that [`CodeWriter`] built it.
#[derive(Debug)]
pub struct CodeReader {
    sextets: Vec<u8>,
    position: usize,
}

impl CodeReader {
    /// Opens a code of this family and format version.
    pub fn open(code: &str, family: &str, version: u32) -> Result<Self> {
        let (its_family, its_version, body) = parts(code).ok_or_else(|| {
            let code = quoted(code);
            Error::bad_input(format!("{code} is not a code: one starts `{family}-{version}-`"))
        })?;
        if !its_family.eq_ignore_ascii_case(family) {
            let other = quoted(its_family);
            return Err(Error::bad_input(format!("this is a code for {other}, not `{family}`")));
        }
        if its_version != version {
            return Err(Error::bad_input(format!(
                "this code has format {its_version}, and this release reads format {version}"
            )));
        }
        let (body, check) =
            body.split_at_checked(body.len().saturating_sub(2)).ok_or_else(damaged)?;
        let value = |byte| ALPHABET.iter().position(|&known| known == byte).map(|at| at as u8);
        match body.bytes().map(value).collect() {
            Some(sextets) if check.chars().eq(check_characters(body)) => {
                Ok(Self { sextets, position: 0 })
            }
            _ => Err(damaged()),
        }
    }

    /// The next `width` bits.
    pub fn bits(&mut self, width: u32) -> Result<u64> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    /// The next bit.
    pub fn flag(&mut self) -> Result<bool> {
        let sextet = self.sextets.get(self.position / 6).ok_or_else(damaged)?;
        let set = sextet >> (5 - self.position % 6) & 1 == 1;
        self.position += 1;
        Ok(set)
    }

    /// The next number that [`CodeWriter::number`] wrote.
    pub fn number(&mut self) -> Result<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(4) {
            value |= self.bits(4)? << shift;
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(damaged())
    }

    /// Fails if anything is left unread.
    pub fn finish(self) -> Result<()> {
        if self.position.div_ceil(6) == self.sextets.len() { Ok(()) } else { Err(damaged()) }
    }
}

/// The code of a puzzle whose format is its text form.
pub fn of_text(text: &str, family: &str, version: u32) -> String {
    let mut writer = CodeWriter::default();
    writer.number(text.len() as u64);
    text.bytes().for_each(|byte| writer.bits(byte.into(), 8));
    writer.finish(family, version)
}

/// The text that [`of_text`] spelt.
pub fn text_of(code: &str, family: &str, version: u32) -> Result<String> {
    let mut reader = CodeReader::open(code, family, version)?;
    let bytes = (0..reader.number()?).map(|_| Ok(reader.bits(8)? as u8)).collect::<Result<_>>()?;
    reader.finish()?;
    String::from_utf8(bytes).map_err(|_| damaged())
}

/// The error for a code that spells nothing.
pub fn damaged() -> Error {
    Error::bad_input("the code is mistyped or cut short (capital and small letters differ)")
}

/// The 128-bit hash by which canonical forms are compared.
pub fn fingerprint(canonical: &[u8]) -> u128 {
    xxhash_rust::xxh3::xxh3_128(canonical)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_and_a_slip_is_caught() {
        let mut writer = CodeWriter::default();
        writer.bits(5, 3);
        writer.number(u64::MAX);
        let code = writer.finish("demo", 1);
        let mut reader = CodeReader::open(&code, "demo", 1).unwrap();
        assert_eq!((reader.bits(3), reader.number()), (Ok(5), Ok(u64::MAX)));
        assert!(reader.finish().is_ok());
        assert!(CodeReader::open(&code[..code.len() - 1], "demo", 1).is_err());
        assert!(CodeReader::open(&code, "demo", 2).is_err());
        assert!(CodeReader::open(&code, "other", 1).is_err());
        assert!(CodeReader::open("demo-1-éa", "demo", 1).is_err());
    }
}
