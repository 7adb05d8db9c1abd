//! The one place where bytes become text.

use crate::words::quoted;
use crate::{Error, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::Read;
use std::str::FromStr;

/// An encoding of the WHATWG standard, which is parsed from any of its labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
    /// Windows-1252, which is ISO 8859-1 with quotes and dashes in place of control codes.
    pub const LATIN: Self = Self(encoding_rs::WINDOWS_1252);
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or_else(|| {
            Error::bad_input(format!(
                "{} is no encoding: give one such as utf-8, utf-16le, windows-1252 or macintosh",
                quoted(label)
            ))
        })
    }
}

/// A file's text.
pub struct Decoded<'a> {
    /// The text, with no byte order mark.
    pub text: Cow<'a, str>,
    guess: Option<Encoding>,
}

impl Decoded<'_> {
    /// What the user must be told, where the encoding was neither Unicode nor their choice.
    pub fn note(&self) -> Option<String> {
        self.guess.map(|Encoding(guess)| {
            format!(
                "this is not UTF-8, and was read as {}; if a letter is wrong, name the encoding",
                guess.name()
            )
        })
    }
}

/// The text of a file. A byte order mark settles its encoding, then `chosen`, and else it is detected.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Result<Decoded<'_>> {
    let detected = (chosen.is_none() && str::from_utf8(bytes).is_err()).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // The domain says that a file too short to judge is most likely from Western Europe.
        Encoding(detector.guess(Some(b"uk"), Utf8Detection::Deny))
    });
    let Encoding(expected) = chosen.or(detected).unwrap_or(Encoding::UTF_8);
    let (text, used, is_malformed) = expected.decode(bytes);
    if text.contains('\0') {
        return Err(Error::bad_input(
            "this is not text: save it as plain text or CSV, or if it is UTF-16, name that encoding",
        ));
    }
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        let line = text[..at].matches('\n').count() + 1;
        let column = text[..at].chars().rev().take_while(|&c| c != '\n').count() + 1;
        let cause = format!("a byte here is not {}: mend it, or name the encoding", used.name());
        return Err(Error::bad_input(cause).at(line, column, 1));
    }
    Ok(Decoded { text, guess: detected.filter(|_| used == expected) })
}

/// A stream in UTF-8, where a byte order mark or `chosen` settles its encoding. Any other is passed
/// on as it is, for [`decode`] to read a line at a time.
pub fn settled(stream: impl Read, chosen: Option<Encoding>) -> impl Read {
    // UTF-8 is left for `decode` too, which refuses a bad byte where this would replace it.
    let chosen = chosen.map(|it| it.0).filter(|&it| it != encoding_rs::UTF_8);
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(chosen).bom_override(true).utf8_passthru(true).strip_bom(true).build(stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8], label: Option<&str>) -> Result<(String, Option<String>)> {
        let decoded = decode(bytes, label.map(|it| it.parse().unwrap()))?;
        Ok((decoded.text.to_string(), decoded.note()))
    }

    #[test]
    fn unicode_and_a_chosen_encoding_need_no_note() {
        let utf16 = |to_bytes: fn(u16) -> [u8; 2], text: &str| -> Vec<u8> {
            text.encode_utf16().flat_map(to_bytes).collect()
        };
        for (bytes, label) in [
            (b"caf\xc3\xa9".to_vec(), None),
            (b"\xef\xbb\xbfcaf\xc3\xa9".to_vec(), Some("macintosh")),
            (utf16(u16::to_le_bytes, "\u{feff}café"), None),
            (utf16(u16::to_be_bytes, "\u{feff}café"), None),
            (utf16(u16::to_le_bytes, "café"), Some("UTF-16LE")),
            (b"caf\x8e".to_vec(), Some("macintosh")),
        ] {
            assert_eq!(read(&bytes, label), Ok(("café".into(), None)));
        }
    }

    #[test]
    fn a_detected_encoding_is_named() {
        let (text, note) = read(b"un caf\xe9 noir", None).unwrap();
        assert!(text == "un café noir" && note.unwrap().contains("windows-1252"));
        assert!(read(b"caf\xc3\xa9 \x92", None).unwrap().1.is_some());
    }

    #[test]
    fn no_byte_is_replaced_in_silence() {
        let error = read(b"\xef\xbb\xbfone\ncaf\xe9", None).unwrap_err();
        assert!(error.to_string().starts_with("line 2, column 4: a byte here is not UTF-8"));
        assert!(read(b"caf\xe9", Some("utf-8")).is_err());
        assert!(read(b"PK\x03\x04\x14\0\0\0", None).is_err());
    }
}
