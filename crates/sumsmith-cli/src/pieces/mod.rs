//! Reading a file of puzzles: JSON, CSV, codes, links or text.

mod cut;
pub mod heading;
pub mod table;

pub use cut::{cut, ends_block};

use crate::{files, picture};
use heading::Notes;
use serde_json::Value;
use std::borrow::Cow;
use sumsmith::registry::{self, AnyPuzzle, Args, Difficulty, Family, Kind};
use sumsmith::{Budget, Error, Grade, Result};
use sumsmith_core::code;
use sumsmith_core::text::tidy;
use table::{HEAD_LINES, Header};

/// The text of one puzzle, and the number of its first line.
#[derive(Clone)]
pub struct Piece {
    line: usize,
    pub text: String,
    /// The family of the heading that it stands under, and the notes beside it.
    heading: Option<(&'static dyn Family, Notes)>,
}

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
    let extension = picture::extension(path);
    let family =
        registry::families().iter().find(|it| it.formats().contains(&extension.as_str()))?;
    let read = |bytes: Vec<u8>| {
        let text = family.converted(&bytes).unwrap_or_else(|| files::text_of(&bytes, path));
        let puzzle = text.and_then(|text| family.parse(&text, &[]));
        puzzle.map(|puzzle| puzzle.code()).map_err(|error| error.within(path))
    };
    Some(files::read_bytes(path).and_then(read))
}

/// The family that alone has a `format` named as this file's extension is.
pub fn family_of_path(path: &str) -> Option<&'static dyn Family> {
    let extension = picture::extension(path);
    let has_it = |family: &&dyn Family| {
        let options = family.verb("generate").map_or(Vec::new(), |verb| verb.options);
        let format = options.iter().find(|option| option.name == "format").map(|it| it.kind);
        matches!(format, Some(Kind::Choice(names)) if names.contains(&extension.as_str()))
    };
    let is_shared = crate::records::Format::named(&extension).is_some();
    registry::families().iter().copied().find(has_it).filter(|_| !is_shared)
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

/// The family of a code, a heading or a JSON line.
pub fn family_named_by(line: &str) -> Option<&'static dyn Family> {
    match json_in(line) {
        Some(json) => family_in(&json),
        None => {
            heading::family_of(line).or_else(|| registry::family(code::family_of(code_in(line)?)?))
        }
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
    pub fn new(line: usize, text: String) -> Self {
        Self { line, text, heading: None }
    }

    pub fn is_json(&self) -> bool {
        json_in(&self.text).is_some()
    }

    pub fn family(&self) -> Option<&'static dyn Family> {
        family_named_by(&self.text).or(self.heading.as_ref().map(|heading| heading.0))
    }

    /// Its seed and uses.
    pub fn notes(&self) -> Notes {
        match (json_in(&self.text), &self.heading) {
            (Some(Value::Object(fields)), _) => Notes::of(&fields),
            (_, heading) => heading.as_ref().map(|it| it.1.clone()).unwrap_or_default(),
        }
    }

    pub fn read(&self, family: &dyn Family, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let json = json_in(&self.text);
        let named = json.as_ref().and_then(family_in);
        let named = named.or(self.heading.as_ref().and_then(|_| self.family()));
        if let Some(other) = named.filter(|other| other.name() != family.name()) {
            let (its, ours) = (other.name(), family.name());
            return Err(Error::bad_input(format!("this is {its}, and {ours} is wanted")));
        }
        let json = json.filter(|json| {
            let names = ["puzzle", "code"].into_iter().chain(family.text_field());
            names.filter_map(|name| json.get(name)).next().is_some()
        });
        let Some(json) = json else {
            return match code_in(&self.text) {
                Some(code) => family.read_code(code, args),
                None => family.read_saved(&self.text, args),
            };
        };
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

fn is_remark(line: &str) -> bool {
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
