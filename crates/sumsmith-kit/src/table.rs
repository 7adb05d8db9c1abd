//! A TOML file as keys and values that remember where they stood.

use crate::{Args, Kind, Opt};
use std::ops::Range;
use sumsmith_core::text::{nearest, tidy};
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Error, ErrorKind, Result};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

/// A line, a column and a width.
#[derive(Clone, Copy, Debug)]
pub struct Place(usize, usize, usize);

impl Place {
    /// Bad input here.
    pub fn error(self, message: impl Into<String>) -> Error {
        self.blame(Error::bad_input(message))
    }

    /// The error, shown here.
    pub fn blame(self, error: Error) -> Error {
        let is_late = error.kind() == ErrorKind::OutOfBudget;
        let advice = if is_late { " (--timeout allows more)" } else { "" };
        Error::new(error.kind(), format!("{error}{advice}")).at(self.0, self.1, self.2)
    }
}

/// Keys with their values.
pub struct Table {
    /// Where it starts.
    pub place: Place,
    /// Its keys, in order.
    pub fields: Vec<Field>,
}

/// A key with its value, or with one item of its list.
pub struct Field {
    /// In lower case, with `-` between its words.
    pub key: String,
    /// Where the key stands.
    pub key_place: Place,
    /// Where the value stands.
    pub place: Place,
    value: Value,
}

enum Value {
    /// A string, number or truth value, as text.
    Plain(String),
    List(Vec<Field>),
    Table(Table),
}

impl Table {
    /// Reads TOML, mending curly quotes and the like.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        Self::parse_exactly(&text).or_else(|_| {
            // A line that is right as it stands keeps the curly quotes inside its strings.
            let mend = |line| match DeTable::parse(line) {
                Ok(_) => line.into(),
                Err(_) if line.starts_with("```") => "".into(),
                Err(_) if sets_a_flag(line) => tidy(line).to_lowercase().into(),
                Err(_) => tidy(line),
            };
            Self::parse_exactly(&text.lines().map(mend).collect::<Vec<_>>().join("\n"))
        })
    }

    fn parse_exactly(text: &str) -> Result<Self> {
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let lines = Lines { text, starts: [0].into_iter().chain(ends).collect() };
        let table = DeTable::parse(text).map_err(|error| {
            let place = lines.place(error.span().unwrap_or_default());
            let line = text.lines().nth(place.0 - 1).unwrap_or("");
            let advice = match error.message() {
                cause if cause.contains("escape") => ": write a path with / in place of \\",
                _ if line.trim() == "[section]" => ": start each section with [[section]]",
                cause if cause.contains("quoted") => ": write it as \"text\"",
                _ => "",
            };
            let cause = error.message().trim_end_matches(", expected literal string");
            place.error(format!("{cause}{advice}"))
        })?;
        lines.table(table.get_ref(), Place(1, 1, 1))
    }

    /// The field of this key.
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// The field of a key that must be there.
    pub fn require(&self, key: &str) -> Result<&Field> {
        self.get(key).ok_or_else(|| self.place.error(format!("`{key}` is missing")))
    }

    /// A key's value as text.
    pub fn text(&self, key: &str) -> Result<Option<&str>> {
        self.get(key).map(Field::text).transpose()
    }

    /// Text to be printed, with its accents joined to their letters however they were typed.
    pub fn wording(&self, key: &str) -> Result<Option<String>> {
        let text = self.text(key)?.map(str::trim).filter(|text| !text.is_empty());
        Ok(text.map(|text| text.nfc().collect()))
    }

    /// A key's value as a number in a range.
    pub fn number(&self, key: &'static str, least: u64, most: u64) -> Result<Option<u64>> {
        Ok(self.checked(key, Kind::Number(least, most))?.number(key))
    }

    /// A key's value as true or false.
    pub fn flag(&self, key: &'static str) -> Result<Option<bool>> {
        Ok(self.checked(key, Kind::Flag)?.text(key).map(|value| value == "true"))
    }

    fn checked(&self, key: &'static str, kind: Kind) -> Result<Args> {
        let mut args = Args::default();
        if let Some(field) = self.get(key) {
            let set = args.set(&Opt::new(key, "", kind, ""), field.text()?);
            set.map_err(|error| field.place.blame(error))?;
        }
        Ok(args)
    }

    /// The items of a list, which may be absent.
    pub fn items(&self, key: &str) -> &[Field] {
        self.get(key).map_or(&[], Field::items)
    }

    /// Refuses the first key that is not one of these.
    pub fn allow_only(&self, keys: &[&str], what: &str) -> Result<()> {
        match self.fields.iter().find(|field| !keys.contains(&field.key.as_str())) {
            Some(field) => Err(field.key_place.error(unknown(&field.key, what, keys))),
            None => Ok(()),
        }
    }

    /// Refuses a file whose `version` is past the one that this release writes.
    pub fn check_version(&self, known: u64) -> Result<()> {
        match self.number("version", 1, u32::MAX.into())? {
            Some(version) if version > known => Err(self.require("version")?.place.error(format!(
                "this file is of version {version}, and this release reads up to version {known}: \
                 use a newer Sumsmith"
            ))),
            _ => Ok(()),
        }
    }
}

impl Field {
    /// The value as text.
    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Plain(text) => Ok(text),
            _ => Err(self.place.error(format!("{} takes a single value", quoted(&self.key)))),
        }
    }

    /// The value as a table.
    pub fn table(&self) -> Result<&Table> {
        match &self.value {
            Value::Table(table) => Ok(table),
            _ => Err(self.place.error(format!("expected a table, as in [[{}]]", self.key))),
        }
    }

    /// The items of a list. Any other value is a list of one.
    pub fn items(&self) -> &[Field] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Which of these names the value is, in any case.
    pub fn one_of<'a>(&self, names: &[&'a str], what: &str) -> Result<&'a str> {
        let typed = self.text()?.trim();
        let found = names.iter().copied().find(|name| spelt(name) == spelt(typed));
        found.ok_or_else(|| self.place.error(unknown(typed, what, names)))
    }
}

/// Says that a name is not `what`, with the nearest that is, or else all of them.
pub fn unknown(typed: &str, what: &str, names: &[&str]) -> String {
    match nearest(typed, names.iter().copied()) {
        Some(name) => format!("{} is not {what}: did you mean `{name}`?", quoted(typed)),
        None => format!("{} is not {what}: use {}", quoted(typed), list(names, "or")),
    }
}

/// Whether a line ends in `= true` or `= false`, in any case.
fn sets_a_flag(line: &str) -> bool {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    ["true", "false"].iter().any(|flag| value.eq_ignore_ascii_case(flag))
}

fn spelt(name: &str) -> String {
    name.to_lowercase().replace(['_', ' '], "-")
}

struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl Lines<'_> {
    fn place(&self, span: Range<usize>) -> Place {
        // A bound on the counting keeps a file of one vast line from taking quadratic time.
        const MOST_COLUMNS: usize = 2000;
        let line = self.starts.partition_point(|&start| start <= span.start);
        let width = |range: Range<usize>| {
            let piece = self.text.get(range).unwrap_or("").chars();
            piece.take(MOST_COLUMNS).take_while(|&c| c != '\n').count()
        };
        Place(line, width(self.starts[line - 1]..span.start) + 1, width(span))
    }

    fn table(&self, table: &DeTable<'_>, place: Place) -> Result<Table> {
        let mut seen = std::collections::HashSet::new();
        let mut fields = Vec::new();
        for (key, value) in table {
            let field = self.field(&spelt(key.get_ref()), self.place(key.span()), value)?;
            if !seen.insert(field.key.clone()) {
                return Err(field
                    .key_place
                    .error(format!("{} is given twice", quoted(&field.key))));
            }
            fields.push(field);
        }
        Ok(Table { place, fields })
    }

    fn field(&self, key: &str, key_place: Place, value: &Spanned<DeValue<'_>>) -> Result<Field> {
        let place = self.place(value.span());
        let value = match value.get_ref() {
            DeValue::String(text) => Value::Plain(text.to_string()),
            DeValue::Integer(number) if number.radix() == 10 => {
                Value::Plain(number.as_str().into())
            }
            DeValue::Table(table) => Value::Table(self.table(table, place)?),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| self.field(key, key_place, item));
                Value::List(items.collect::<Result<_>>()?)
            }
            _ => Value::Plain(self.text.get(value.span()).unwrap_or("").to_owned()),
        };
        Ok(Field { key: key.to_owned(), key_place, place, value })
    }
}
