//! Reading a file of puzzles: JSON, CSV, codes, links or text.

mod cut;
pub mod heading;
mod piece;
pub mod table;

pub use cut::{cut, ends_block};
use piece::json_in;
pub use piece::{Piece, family_named_by};

use crate::files;
use std::borrow::Cow;
use sumsmith::registry::{self, AnyPuzzle, Args, Difficulty, Family};
use sumsmith::{Budget, Error, Grade, Result};
use sumsmith_core::text::tidy;
use table::{HEAD_LINES, Header};

/// A file as the text that [`of_file`] takes.
pub fn text_of(path: &str) -> Result<String> {
    let lines = |text: String| text.split_inclusive('\n').map(tidied).collect();
    code_of_foreign(path).unwrap_or_else(|| files::read(path).map(lines))
}

/// A line with plain signs, unless it is one whose names must stay as they were typed.
pub fn tidied(line: &str) -> Cow<'_, str> {
    match tidy(line) {
        Cow::Owned(_) if heading::is_note(line) || json_in(line).is_some() => {
            line.replace("\r\n", "\n").into()
        }
        tidied => tidied,
    }
}

/// The puzzle's code, if the file is named as one of another program, which holds one puzzle.
pub fn code_of_foreign(path: &str) -> Option<Result<String>> {
    let extension = crate::paths::extension(path);
    let family =
        registry::families().iter().find(|it| it.formats().contains(&extension.as_str()))?;
    let read = |bytes: Vec<u8>| {
        let text = family.converted(&bytes).unwrap_or_else(|| files::text_of(&bytes, path));
        let puzzle = text.and_then(|text| family.parse(&text, &[]));
        puzzle.map(|puzzle| puzzle.code()).map_err(|error| error.within(path))
    };
    Some(files::read_bytes(path).and_then(read))
}

/// The puzzles of a whole file. An error stands for a row that could not be read.
pub fn of_file(text: &str, family: &dyn Family, args: &Args) -> Vec<Result<Piece>> {
    let mut rest = text;
    for (line, number) in text.split_inclusive('\n').zip(1..=HEAD_LINES) {
        rest = &rest[line.len()..];
        if let Some(header) = Header::read(line) {
            return header.rows(rest.as_bytes(), number).collect();
        }
    }
    cut(text, 1, Some((family, args))).into_iter().map(Ok).collect()
}

/// The one puzzle of a list, if the text is a list that `generate` or a bank wrote.
pub fn lone(text: &str, family: &dyn Family, args: &Args) -> Option<Result<Box<dyn AnyPuzzle>>> {
    let first = text.lines().find(|line| !["", "["].contains(&line.trim()))?;
    let is_list = heading::family_of(first).is_some()
        || first.starts_with(&table::COLUMNS[..2].join(","))
        || json_in(first).is_some_and(|json| json.get("family").is_some());
    Some(match &is_list.then(|| of_file(text, family, args))?[..] {
        [Ok(piece)] => piece.read(family, args).map_err(|error| piece.blame(error)),
        [Err(error)] => Err(error.clone()),
        // It may as well be one puzzle with a mistake, which the family can point at.
        pieces if pieces.iter().flatten().any(|it| it.read(family, args).is_err()) => return None,
        pieces => Err(Error::bad_input(format!(
            "this is a list of {} puzzles: give one, or a .jsonl file to --input",
            pieces.len()
        ))),
    })
}

/// A puzzle with its difficulty, unless it should have exactly one solution and has not.
pub fn proved(
    puzzle: Box<dyn AnyPuzzle>,
    mut budget: Budget,
) -> Result<(Box<dyn AnyPuzzle>, Difficulty)> {
    // Grading presumes a sound puzzle, so it comes second and the grade given here is not used.
    puzzle.proved(Grade::Beyond, &mut budget.clone())?;
    let difficulty = puzzle.difficulty(&mut budget)?;
    Ok((puzzle, difficulty))
}
