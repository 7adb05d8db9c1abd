//! Writing puzzles in the forms that `pieces` reads back, which are the same for every family.

use crate::files::Draft;
use crate::output;
use crate::pieces::{heading, table};
use serde_json::{Map, Value};
use sumsmith::registry::{self, Family, Kind};
use sumsmith::{Error, Result};

/// How a list of puzzles is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    JsonLines,
    /// One array, with a puzzle to a line.
    Json,
    Csv,
    Text,
}

impl Format {
    /// The extensions to name in a message.
    pub const EXTENSIONS: [&str; 4] = ["txt", "csv", "jsonl", "json"];

    /// The format of an extension, or of a value of `--format`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "jsonl" | "ndjson" => Self::JsonLines,
            "json" => Self::Json,
            "csv" => Self::Csv,
            "txt" | "text" => Self::Text,
            _ => return None,
        })
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::JsonLines | Self::Json)
    }

    /// One puzzle, given the fields of its JSON line. It has no line end.
    pub fn record(self, fields: Map<String, Value>) -> String {
        match self {
            Self::JsonLines | Self::Json => Value::Object(fields).to_string(),
            Self::Csv => table::row(&fields),
            Self::Text => heading::write(&fields),
        }
    }
}

/// The error for a file whose name would not say what it holds.
pub fn misnamed(path: &str, flag: &str) -> Error {
    Error::bad_input(format!("{flag} does not go with the name {path}: change one of them"))
}

/// Where records go: a file, or standard output.
pub struct Sink {
    format: Format,
    draft: Option<Draft>,
    count: u64,
}

impl Sink {
    /// Fails now if the file cannot be written.
    pub fn new(format: Format, path: Option<&str>) -> Result<Self> {
        Ok(Self { format, draft: path.map(Draft::new).transpose()?, count: 0 })
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// Adds records, in one write.
    pub fn put(&mut self, records: &[String]) -> Result<()> {
        let mut text = String::new();
        for record in records {
            text += &match self.format {
                _ if self.count == 0 => self.opening(),
                Format::Json => ",\n".into(),
                Format::Text if record.contains('\n') => "\n".into(),
                _ => String::new(),
            };
            text.extend([record.as_str(), if self.format == Format::Json { "" } else { "\n" }]);
            self.count += 1;
        }
        self.write(&text)
    }

    fn opening(&self) -> String {
        // Without a byte order mark, Excel reads a file in the system's own encoding.
        let mark = if self.draft.is_some() { "\u{feff}" } else { "" };
        match self.format {
            Format::Csv => format!("{mark}{}\n", table::COLUMNS.join(",")),
            Format::Json => "[\n".into(),
            _ => String::new(),
        }
    }

    fn write(&mut self, text: &str) -> Result<()> {
        match &mut self.draft {
            Some(draft) => draft.write(text.as_bytes()),
            None => text.strip_suffix('\n').map_or(Ok(()), output::print),
        }
    }

    /// Ends the list, and puts its file in place.
    pub fn keep(mut self) -> Result<()> {
        let opening = if self.count == 0 { self.opening() } else { String::new() };
        self.write(&(opening + if self.format == Format::Json { "\n]\n" } else { "" }))?;
        self.draft.map_or(Ok(()), Draft::keep)
    }
}

/// The family that alone has a `format` named as this file's extension is.
pub fn family_of_path(path: &str) -> Option<&'static dyn Family> {
    let extension = crate::paths::extension(path);
    let has_it = |family: &&dyn Family| {
        let options = family.generate_options();
        let format = options.iter().find(|option| option.name == "format").map(|it| it.kind);
        matches!(format, Some(Kind::Choice(names)) if names.contains(&extension.as_str()))
    };
    let is_shared = Format::named(&extension).is_some();
    registry::families().iter().copied().find(has_it).filter(|_| !is_shared)
}
