//! A list of clues, each matched to its entry.

use super::{Direction, EntryName, Grid, Page};
use crate::text::Token;
use crate::words::list;
use crate::{Error, Result};

/// The lines around a grid.
#[derive(Debug)]
#[non_exhaustive]
pub struct Clues<'a> {
    /// The clue of each of the grid's entries, if it has one.
    pub of_entry: Vec<Option<Token<'a>>>,
    /// The lines that name no entry, such as a title.
    pub others: Vec<Token<'a>>,
}

impl<'a> Clues<'a> {
    /// A clue for every entry, or an error that names those without.
    pub fn all(&self, grid: &Grid) -> Result<Vec<Token<'a>>> {
        let missing = grid.entries().iter().zip(&self.of_entry).filter(|(_, it)| it.is_none());
        let mut names: Vec<_> = missing.map(|(entry, _)| entry.name.to_string()).collect();
        if names.is_empty() {
            return Ok(self.of_entry.iter().flatten().copied().collect());
        }
        if names.len() > 6 {
            let more = names.split_off(5).len();
            names.push(format!("{more} more entries"));
        }
        Err(Error::bad_input(format!("there is no clue for {}", list(names, "or"))))
    }
}

const PADDING: [char; 4] = [' ', '\t', ',', ';'];

/// A line without the bullet that it has in a list.
pub fn without_bullet(line: &str) -> &str {
    let bare = line
        .strip_prefix(['•', '◦', '▪', '‣', '●', '·'])
        .or(line.strip_prefix(['-', '*', '–']).filter(|it| it.starts_with([' ', '\t'])));
    bare.map_or(line, str::trim_start)
}

/// The entry that a line is about, and the length of its name.
fn name_of(text: &str, heading: Option<Direction>) -> Option<(EntryName, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let bare = heading.zip(text[..digits].parse().ok());
    let bare = bare.map(|(direction, number)| (EntryName { direction, number }, digits));
    // Under `Across`, `3 Down the hill` is the clue of 3 Across.
    EntryName::parse_prefix(text)
        .filter(|&(name, length)| {
            heading.is_none_or(|it| it == name.direction)
                || !text[..length].contains(' ')
                || text[length..].starts_with(':')
        })
        .or(bare)
}

/// Sorts a page's other lines into clues: `1A: …`, `3 Down …`, or `3. …` under a heading.
pub fn clue_lines<'a>(page: &Page<'a>) -> Result<Clues<'a>> {
    let mut clues = Clues { of_entry: vec![None; page.grid.entries().len()], others: Vec::new() };
    let mut heading = None;
    for &(number, line) in &page.rest {
        let text = without_bullet(line.trim_matches(PADDING).trim_start_matches('"'));
        let word = text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let word = word.trim_start_matches("clues").trim_end_matches("clues").trim();
        if let Some(direction) = Direction::named(word).filter(|_| word.len() > 3) {
            heading = Some(direction);
            continue;
        }
        let Some((name, length)) = name_of(text, heading) else {
            clues.others.push(Token::new(line.trim_matches(PADDING), line, number));
            continue;
        };
        let (written, clue) = text.split_at(length);
        let place = Token::new(written, line, number);
        let Some(entry) = page.grid.index_of(name) else {
            return Err(place.error(format!("the grid has no {name}")));
        };
        let clue = clue.strip_prefix('"').unwrap_or(clue).trim_start_matches(PADDING);
        let clue =
            clue.strip_prefix([':', '.', ')', '=']).or(clue.strip_prefix("- ")).unwrap_or(clue);
        let clue = clue.trim_matches(PADDING);
        let bare = clue.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let clue = bare.filter(|it| !it.contains('"')).unwrap_or(clue);
        if let Some(earlier) = clues.of_entry[entry] {
            return Err(place.error(format!("{name} has a clue already, on line {}", earlier.line)));
        }
        clues.of_entry[entry] = Some(Token::new(clue, line, number)).filter(|_| !clue.is_empty());
    }
    Ok(clues)
}
