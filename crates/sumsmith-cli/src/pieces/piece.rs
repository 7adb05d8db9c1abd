//! The text of one puzzle in a file, and how to tell what it is.

use super::heading::{self, Notes};
use serde_json::Value;
use sumsmith::registry::{self, AnyPuzzle, Args, Family};
use sumsmith::{Error, Result};
use sumsmith_core::code;

/// The text of one puzzle, and the number of its first line.
#[derive(Clone)]
pub struct Piece {
    pub(super) line: usize,
    pub text: String,
    /// The family of the heading that it stands under, and the notes beside it.
    pub(super) heading: Option<(&'static dyn Family, Notes)>,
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
                None => family.open(&self.text, args),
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

/// The family of a code, a heading or a JSON line.
pub fn family_named_by(line: &str) -> Option<&'static dyn Family> {
    match json_in(line) {
        Some(json) => family_in(&json),
        None => {
            heading::family_of(line).or_else(|| registry::family(code::family_of(code_in(line)?)?))
        }
    }
}

pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    // A row of a grid may start with # for a black cell, and then has no word in it.
    let has_word = || line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic));
    line.is_empty()
        || line.starts_with("//")
        || line.starts_with("```")
        || (line.starts_with('#') && (has_word() || !line.contains(['\\', '.'])))
}

pub(super) fn json_in(text: &str) -> Option<Value> {
    let text = text.trim().trim_end_matches(',');
    text.starts_with('{').then(|| serde_json::from_str(text).ok())?
}

pub(super) fn code_in(line: &str) -> Option<&str> {
    let word = line.split([' ', '\t', ',', ';', '"']).find(|word| !word.is_empty())?;
    registry::family(code::family_of(word)?).map(|_| word)
}

pub(super) fn family_in(json: &Value) -> Option<&'static dyn Family> {
    registry::family(json["family"].as_str().or_else(|| code::family_of(json["code"].as_str()?))?)
}
