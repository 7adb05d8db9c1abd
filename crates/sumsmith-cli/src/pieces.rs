//! Cutting a file into puzzles: JSON Lines, codes, links or text.

use serde_json::Value;
use sumsmith::registry::{self, AnyPuzzle, Args, Difficulty, Family, Written};
use sumsmith::{Budget, Error, Grade, Result};
use sumsmith_core::code;

/// The text of one puzzle, and the number of its first line.
pub struct Piece {
    pub line: usize,
    pub text: String,
}

/// The puzzles of a whole file.
pub fn of_file(text: &str, family: &dyn Family, args: &Args) -> Vec<Piece> {
    let pieces = cut(text, 1, Some(family));
    // A lone puzzle may have a title, or blank lines inside it.
    let whole = Piece { line: 1, text: text.to_owned() };
    let is_text = |it: &Piece| code_in(&it.text).is_none() && json_in(&it.text).is_none();
    let is_one = pieces.len() > 1
        && family.written() == Written::AsFile
        && pieces.iter().all(is_text)
        && pieces.iter().filter(|piece| piece.read(family, args).is_ok()).nth(1).is_none()
        && whole.read(family, args).is_ok();
    if is_one { vec![whole] } else { pieces }
}

/// A puzzle to a line, or for grids a puzzle to each run of lines between blank ones.
pub fn cut(text: &str, first_line: usize, family: Option<&dyn Family>) -> Vec<Piece> {
    let (mut pieces, mut is_open) = (Vec::<Piece>::new(), false);
    for (line, text) in (first_line..).zip(text.lines()) {
        let is_last = ends_puzzle(text, family);
        match pieces.last_mut() {
            _ if is_blank(text) => {}
            Some(piece) if is_open && !is_last => piece.text.extend(["\n", text]),
            _ => pieces.push(Piece { line, text: text.to_owned() }),
        }
        is_open = !is_last;
    }
    pieces.retain(|piece| !piece.text.lines().all(is_remark));
    pieces
}

/// Whether a line is blank or a puzzle by itself, and so no part of a grid.
pub fn ends_puzzle(line: &str, family: Option<&dyn Family>) -> bool {
    family.is_none_or(|family| family.written() == Written::AsWords)
        || is_blank(line)
        || line.trim_start().starts_with("http")
        || code_in(line).is_some()
        || json_in(line).is_some()
}

/// The family of a code or a JSON line.
pub fn family_named_by(line: &str) -> Option<&'static dyn Family> {
    match json_in(line) {
        Some(json) => family_in(&json),
        None => registry::family(code::family_of(code_in(line)?)?),
    }
}

/// A puzzle with its difficulty, unless it should have exactly one solution and has not.
pub fn proved(
    family: &dyn Family,
    puzzle: Box<dyn AnyPuzzle>,
    mut budget: Budget,
) -> Result<(Box<dyn AnyPuzzle>, Difficulty)> {
    // Grading presumes a sound puzzle, so it comes second and the grade given here is not used.
    let puzzle = family.solved(puzzle, Grade::Beyond, budget.clone())?.puzzle;
    let difficulty = puzzle.difficulty(&mut budget)?;
    Ok((puzzle, difficulty))
}

impl Piece {
    pub fn json(&self) -> Option<Value> {
        json_in(&self.text)
    }

    pub fn family(&self) -> Option<&'static dyn Family> {
        family_named_by(&self.text)
    }

    pub fn read(&self, family: &dyn Family, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let json = json_in(&self.text).filter(|json| {
            let names = ["puzzle", "code"].into_iter().chain(family.text_field());
            names.filter_map(|name| json.get(name)).next().is_some()
        });
        let Some(json) = json else {
            return match code_in(&self.text) {
                Some(code) => family.read_code(code, args),
                None => family.read(&self.text, args),
            };
        };
        if let Some(other) = family_in(&json).filter(|other| other.name() != family.name()) {
            let (its, ours) = (other.name(), family.name());
            return Err(Error::bad_input(format!("this is {its}, and the section is {ours}")));
        }
        let mut args = args.clone();
        args.set_from_json(family.puzzle_options().iter().filter(|it| it.per_line), &json)?;
        // A code holds the options that its text leaves out. An edited text outranks it.
        let is_unedited = |puzzle: &dyn AnyPuzzle| {
            json["puzzle"].as_str().is_some_and(|text| text.trim() == puzzle.to_string().trim())
        };
        if let Some(code) = json["code"].as_str()
            && family.decode(code).is_ok_and(|puzzle| is_unedited(puzzle.as_ref()))
        {
            return family.read_code(code, &args);
        }
        family.read_json(&json, &args).map_err(|error| error.within("its puzzle"))
    }

    /// The error at its place in the whole file.
    pub fn blame(&self, error: Error) -> Error {
        let bare = Error::new(error.kind(), error.message());
        if let Some(at) = error.position() {
            return bare.at(self.line + at.line - 1, at.column, at.width);
        }
        let first = (self.line..).zip(self.text.lines()).find(|(_, text)| !is_remark(text));
        let (line, text) = first.unwrap_or((self.line, ""));
        bare.at(line, 1, text.chars().count())
    }
}

fn is_blank(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';']).is_empty()
}

pub fn is_remark(line: &str) -> bool {
    let line = line.trim();
    // A row of a grid may start with # for a black cell, and then has no word in it.
    let has_word = || line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic));
    line.is_empty()
        || line.starts_with("//")
        || line.starts_with("```")
        || (line.starts_with('#') && (has_word() || !line.contains(['\\', '.'])))
}

fn json_in(text: &str) -> Option<Value> {
    let text = text.trim().trim_end_matches(',');
    text.starts_with('{').then(|| serde_json::from_str(text).ok())?
}

fn code_in(line: &str) -> Option<&str> {
    let word = line.split([' ', '\t', ',', ';', '"']).find(|word| !word.is_empty())?;
    registry::family(code::family_of(word)?).map(|_| word)
}

fn family_in(json: &Value) -> Option<&'static dyn Family> {
    registry::family(json["family"].as_str().or_else(|| code::family_of(json["code"].as_str()?))?)
}
