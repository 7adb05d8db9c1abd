//! Options, declared once. Flags, help, batch fields and forms all derive from them.

use serde::Serialize;
use serde_json::Value;
use sumsmith_core::words::{grouped, list, quoted};
use sumsmith_core::{Error, Grade, Result};

/// What an option's value may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "type", content = "values")]
#[non_exhaustive]
pub enum Kind {
    /// On or off.
    Flag,
    /// A whole number from the first to the second.
    Number(u64, u64),
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Text that the family reads.
    Text,
    /// A file's contents. Only the command opens files.
    File,
    /// Text, or on the command line the name of a file that holds it.
    FileOrText,
}

/// Files that a system may have installed, which together are the value of a [`Kind::File`].
/// On the command line the option may name a folder of them, or be `none`.
#[derive(Clone, Copy, Debug)]
pub struct Installed {
    /// Where to look when the option is not given.
    pub folders: &'static [&'static str],
    /// The names of the files.
    pub files: &'static [&'static str],
    /// Whether to look, given the options that are declared before this one.
    pub is_wanted: fn(&Args) -> bool,
}

/// One option of a verb.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Opt {
    /// The flag without its dashes. In JSON, `_` may stand for `-`.
    pub name: &'static str,
    /// What the help calls the value.
    pub value_name: &'static str,
    /// One line of help.
    pub help: &'static str,
    /// What the value may be.
    pub kind: Kind,
    /// The value when none is given.
    pub default: Option<&'static str>,
    /// Whether a line of a batch may carry it as a field.
    pub per_line: bool,
    /// Where the command may find its value.
    #[serde(skip)]
    #[doc(hidden)]
    pub installed: Option<&'static Installed>,
}

impl Opt {
    /// The grade to aim at.
    pub const GRADE: Self = Self::new(
        "grade",
        "GRADE",
        Kind::Choice(&["easy", "medium", "hard", "expert"]),
        "The grade to make (without it, any grade, reported)",
    );

    /// The age of the pupils, which sets each option that is not given.
    pub const AGE: Self = Self::new(
        "age",
        "YEARS",
        Kind::Number(7, 16),
        "Choose the size, numbers and grade for pupils of this age, from 7 to 16",
    );

    /// Only the next step of an explanation.
    pub const HINT: Self = Self::flag("hint", "Give only the next step");

    /// Only where to look for the next step, and for what.
    pub const NUDGE: Self = Self::flag("nudge", "Say only where to look next, and for what");

    /// So many hints, for when the first only rules something out.
    pub const STAGE: Self = Self::new(
        "stage",
        "N",
        Kind::Number(1, 1000),
        "Give the first N hints, each going on from the last",
    )
    .per_line();

    /// The plain textbook search in place of the fast one.
    pub const METHOD: Self = Self::new(
        "method",
        "METHOD",
        Kind::Choice(&["fast", "brute"]),
        "`brute` runs the plain textbook search, and says how much it tried",
    )
    .or("fast");

    /// Every solution in place of the first few.
    pub const ALL: Self = Self::flag("all", "List every solution, and not only the first few");

    /// The option `answer`, which a line of a batch may carry.
    #[doc(hidden)]
    pub const fn answer(value_name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self::new("answer", value_name, kind, help).per_line()
    }

    /// An option with a value.
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        value_name: &'static str,
        kind: Kind,
        help: &'static str,
    ) -> Self {
        Self { name, value_name, help, kind, default: None, per_line: false, installed: None }
    }

    /// An option that is on or off.
    #[doc(hidden)]
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::new(name, "", Kind::Flag, help)
    }

    /// With a value for when none is given.
    #[must_use]
    #[doc(hidden)]
    pub const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    /// Also read from each line of a batch.
    #[must_use]
    #[doc(hidden)]
    pub const fn per_line(self) -> Self {
        Self { per_line: true, ..self }
    }

    /// With files that the command reads if they are installed.
    #[must_use]
    #[doc(hidden)]
    pub const fn or_installed(self, installed: &'static Installed) -> Self {
        Self { installed: Some(installed), ..self }
    }

    /// The value in its one spelling, or why it cannot be.
    fn accept(&self, value: &str) -> Result<String> {
        let word = || value.trim().to_lowercase();
        let refuse = |wanted: String| {
            Error::bad_input(format!("`{}` must be {wanted}, not {}", self.name, quoted(value)))
        };
        match self.kind {
            Kind::Flag => match word().as_str() {
                "true" | "yes" | "1" => Ok("true".into()),
                "false" | "no" | "0" => Ok("false".into()),
                _ => Err(refuse("true or false".into())),
            },
            Kind::Number(least, most) => match without_grouping(&word()).parse::<u64>() {
                Ok(number) if (least..=most).contains(&number) => Ok(number.to_string()),
                _ => Err(refuse(format!("a whole number from {least} to {}", grouped(most)))),
            },
            Kind::Choice(choices) if choices.contains(&word().as_str()) => Ok(word()),
            Kind::Choice(choices) => Err(refuse(list(choices, "or"))),
            Kind::Text => Ok(value.trim().to_owned()),
            Kind::File | Kind::FileOrText => Ok(value.to_owned()),
        }
    }
}

/// `1,000,000` without its commas. Any other comma stays, and is refused.
fn without_grouping(number: &str) -> String {
    let in_thousands = number.split([',', '_']).skip(1).all(|group| group.len() == 3);
    if in_thousands { number.replace([',', '_'], "") } else { number.to_owned() }
}

/// The checked values of some options.
#[derive(Clone, Debug, Default)]
pub struct Args {
    values: Vec<(&'static str, String)>,
    /// How many of the values, which come first, are only defaults.
    defaults: usize,
}

impl Args {
    /// The defaults of these options.
    pub fn defaults(options: &[Opt]) -> Self {
        let default = |option: &Opt| Some((option.name, option.default?.to_owned()));
        let values = Vec::from_iter(options.iter().filter_map(default));
        Self { defaults: values.len(), values }
    }

    /// Checks a value and sets it.
    pub fn set(&mut self, option: &Opt, value: &str) -> Result<()> {
        let value = option.accept(value)?;
        if let Some(at) = self.values.iter().position(|(name, _)| *name == option.name) {
            self.values.remove(at);
            self.defaults -= usize::from(at < self.defaults);
        }
        self.values.push((option.name, value));
        Ok(())
    }

    /// Sets those of `options` that a JSON object has as fields. Other fields are ignored.
    pub fn set_from_json<'a>(
        &mut self,
        options: impl IntoIterator<Item = &'a Opt>,
        object: &Value,
    ) -> Result<()> {
        for option in options {
            let field =
                object.get(option.name).or_else(|| object.get(option.name.replace('-', "_")));
            if let Some(value) = field.filter(|value| !value.is_null()) {
                self.set(option, &json_as_text(value))?;
            }
        }
        Ok(())
    }

    /// The names and values that were set, and are not just defaults.
    #[doc(hidden)]
    pub fn given(&self) -> &[(&'static str, String)] {
        &self.values[self.defaults..]
    }

    /// Whether an option was set.
    #[doc(hidden)]
    pub fn is_given(&self, name: &str) -> bool {
        self.given().iter().any(|it| it.0 == name)
    }

    /// An option's value, if it has one.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// Whether a flag is on.
    pub fn flag(&self, name: &str) -> bool {
        self.text(name) == Some("true")
    }

    /// The value of a [`Kind::Number`], whose range must fit `T`.
    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// Whether [`Opt::METHOD`] asks for brute force.
    pub fn is_brute(&self) -> bool {
        self.text(Opt::METHOD.name) == Some("brute")
    }

    /// The value of [`Opt::GRADE`].
    pub fn grade(&self) -> Option<Grade> {
        self.text(Opt::GRADE.name)?.parse().ok()
    }
}

/// A JSON value as it would be typed: an array's items with spaces between, and an object as JSON.
pub fn json_as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let between = if items.iter().any(Value::is_array) { "\n" } else { " " };
            items.iter().map(json_as_text).collect::<Vec<_>>().join(between)
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_checked_and_spelt_one_way() {
        let count = Opt::new("count", "N", Kind::Number(1, 1_000_000), "").or("1");
        let mut args = Args::defaults(&[count]);
        assert_eq!(args.number("count"), Some(1));
        args.set(&count, "1,000").unwrap();
        args.set_from_json([&Opt::GRADE], &serde_json::json!({"grade": "HARD"})).unwrap();
        assert_eq!((args.number("count"), args.grade()), (Some(1000), Some(Grade::Hard)));
        for bad in ["0", "1,5", "-1", "2000000", ""] {
            assert!(args.set(&count, bad).is_err(), "{bad}");
        }
    }
}
