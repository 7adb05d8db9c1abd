//! Text as people really save and type it.

use crate::Error;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text with plain line ends, spaces and quotes, ASCII for full-width forms, and no invisible
/// marks. Visible characters keep their lines and columns.
pub fn tidy(text: &str) -> Cow<'_, str> {
    // With no early exit, the loop becomes vector code.
    if text.bytes().fold(true, |all, byte| all & byte.is_ascii() & !matches!(byte, b'\r' | 0x1a)) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace("\r\n", "\n").chars().filter_map(plain).collect())
}

fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// Whether a cell of a grid of numbers is still to be found: `_`, `?`, `□` or one letter.
pub fn is_placeholder(cell: &str) -> bool {
    cell.chars().all(|c| "._?□☐·".contains(c))
        || cell.len() == 1 && cell.starts_with(char::is_alphabetic)
}

/// Whether a line only rules a table, as `+---+---+`, `|:--|--:|` and `├───┼───┤` do.
pub fn is_ruling(line: &str) -> bool {
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    line.chars().all(|c| "-=+|: \t".contains(c) || is_drawn(c))
        && ["--", "==", "──", "══", "━━"].iter().any(|run| line.contains(run))
}

/// A ruled table as plain rows: its rulings left blank, and its bars turned to spaces. An empty
/// cell between two bars gets `blank`. Any other text stays as it is.
pub fn without_rulings(text: &str, blank: char) -> Cow<'_, str> {
    const BARS: [char; 4] = ['|', '│', '┃', '║'];
    let is_framed = |line: &str| line.trim().starts_with(BARS) && line.trim().ends_with(BARS);
    if !text.lines().any(|line| is_ruling(line) || is_framed(line)) {
        return Cow::Borrowed(text);
    }
    let row = |line: &str| {
        let mut cells = Vec::from_iter(line.split(BARS).map(String::from));
        let inner = if is_framed(line) { 1..cells.len() - 1 } else { 0..cells.len() };
        let is_table = cells.len() > 1;
        for cell in cells[inner].iter_mut().filter(|it| is_table && it.trim().is_empty()) {
            cell.replace_range(..cell.len().min(1), &blank.to_string());
        }
        cells.join(" ")
    };
    let mut lines =
        Vec::from_iter(text.lines().map(|it| if is_ruling(it) { String::new() } else { row(it) }));
    // A Markdown table must have a header, which for a grid is often left empty.
    let is_header =
        |at: usize| text.lines().nth(at + 1).is_some_and(|it| is_ruling(it) && !it.contains('+'));
    let first = text.lines().position(is_framed).filter(|&at| is_header(at));
    let ruled = text.lines().filter(|it| is_ruling(it)).count();
    if let Some(at) =
        first.filter(|&at| ruled == 1 && lines[at].chars().all(|c| c == ' ' || c == blank))
    {
        lines[at].clear();
    }
    Cow::Owned(lines.join("\n"))
}

/// Whether a line is a Markdown fence or a `//` comment, to which no format gives a meaning.
pub fn is_aside(line: &str) -> bool {
    line.starts_with("```") || (line.starts_with("//") && has_word(line))
}

fn has_word(line: &str) -> bool {
    line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic))
}

/// The text with the lines that `is_dropped` picks left blank, so that no other line moves.
/// It is asked about each line tidied and trimmed.
pub fn without_lines(text: &str, mut is_dropped: impl FnMut(&str) -> bool) -> String {
    const ENDS: [char; 2] = ['\n', '\r'];
    let pieces = text.split_inclusive(ENDS).map(|line| match is_dropped(tidy(line).trim()) {
        true => &line[line.trim_end_matches(ENDS).len()..],
        false => line,
    });
    pieces.collect()
}

/// The text with its first line left blank, if that has a word and no sign, and others follow.
pub fn without_title(text: &str) -> Cow<'_, str> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !tidy(line).trim().is_empty());
    let is_title = |line: &str| has_word(line) && !line.contains(['=', '+', '*', '^', '×']);
    if !lines.next().is_some_and(is_title) || lines.next().is_none() {
        return Cow::Borrowed(text);
    }
    let mut is_first = true;
    without_lines(text, |line| !line.is_empty() && std::mem::take(&mut is_first)).into()
}

/// Whether a character is a letter of any script, a digit, or a mark on one. A raised digit is a
/// power, and so is none.
pub fn is_in_word(c: char) -> bool {
    (c.is_alphanumeric() && !matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')) || is_combining_mark(c)
}

/// A word's letters as capitals, each with its accents, in one spelling however it was typed.
pub fn capitals(word: &str) -> Vec<String> {
    let capital = |c: char| match c.to_uppercase() {
        _ if c == 'ß' => 'ẞ',
        mut upper if upper.len() == 1 => upper.next().unwrap_or(c),
        _ => c,
    };
    let mut letters: Vec<String> = Vec::new();
    for c in word.nfc() {
        match letters.last_mut() {
            Some(letter) if is_combining_mark(c) => letter.push(c),
            _ => letters.push(capital(c).into()),
        }
    }
    letters
}

/// Latin letters without their accents, and with `ß`, `æ`, `œ`, `ø` and `ł` spelt in ASCII.
pub fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let bare: String = text.to_uppercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
    let spelt = [("Æ", "AE"), ("Œ", "OE"), ("Ø", "O"), ("Ł", "L"), ("ẞ", "SS")];
    Cow::Owned(spelt.iter().fold(bare, |text, (letter, plain)| text.replace(letter, plain)))
}

/// A piece of a line, which knows where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// The piece.
    pub text: &'a str,
    /// The line's number, from 1.
    pub line: usize,
    before: &'a str,
}

impl<'a> Token<'a> {
    /// The piece `text`, which must be a slice of `whole`, the line with this number.
    pub fn new(text: &'a str, whole: &'a str, line: usize) -> Self {
        let offset = (text.as_ptr() as usize).wrapping_sub(whole.as_ptr() as usize);
        Self { text, line, before: whole.get(..offset).unwrap_or("") }
    }

    /// Bad input at this piece.
    pub fn error(&self, message: impl Into<String>) -> Error {
        let column = self.before.chars().count() + 1;
        Error::bad_input(message).at(self.line, column, self.text.chars().count())
    }
}

/// The words of a line.
pub fn words(whole: &str, line: usize) -> impl Iterator<Item = Token<'_>> {
    whole.split_ascii_whitespace().map(move |word| Token::new(word, whole, line))
}

/// The name that `typed` was most likely meant to be.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let scored = names.into_iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name));
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    (distance <= name.len().div_ceil(3)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_keeps_what_is_seen() {
        assert_eq!(tidy("\u{feff}“a”\u{a0}１２\r\nx²\ry"), "\"a\" 12\nx²\ny");
    }

    #[test]
    fn only_a_near_name_is_offered() {
        assert_eq!(nearest("genrate", ["solve", "generate"]), Some("generate"));
        assert_eq!(nearest("puzzle.txt", ["solve", "generate"]), None);
    }
}
