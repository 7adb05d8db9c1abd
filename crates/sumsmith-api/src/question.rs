//! A request's fields, checked.

use crate::limits::{self, at_most};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use std::sync::OnceLock;
use sumsmith::registry::{AnyPuzzle, Args, Entries, Family, Kind, Opt, Verb};
use sumsmith::{Budget, Error, Result};
use sumsmith_core::encoding;
use sumsmith_kit::{family_among, seed_from, unknown};

const FIELDS: [&str; 20] = [
    "verb", "family", "puzzle", "code", "options", "seed", "count", "picture", "view", "entries",
    "replies", "file", "encoding", "format", "sheet", "search", "prompts", "split", "answer",
    "extract",
];
/// The fields that only `print` has.
const PRINT_FIELDS: [&str; 3] = ["parts", "codes", "sheet"];
const SEED: Opt = Opt::new("seed", "", Kind::Text, "").or("0");
const COUNT: Opt = Opt::new("count", "", Kind::Number(1, limits::PUZZLES as u64), "").or("1");

pub(crate) struct Question<'a> {
    request: &'a Value,
    families: &'a [&'static dyn Family],
    pub verb: &'a str,
    /// What must be told of how the `file` was read.
    pub note: OnceLock<String>,
    pub budgets: &'a (dyn Fn() -> Budget + Sync),
}

fn allow_only(object: &Value, fields: &[&'static str]) -> Result<()> {
    let mut names = object.as_object().into_iter().flat_map(|given| given.keys());
    match names.find(|name| !fields.contains(&name.as_str())) {
        Some(name) => Err(unknown("field", name, fields.iter().copied())),
        None => Ok(()),
    }
}

impl<'a> Question<'a> {
    pub fn new(
        request: &'a Value,
        families: &'a [&'static dyn Family],
        budgets: &'a (dyn Fn() -> Budget + Sync),
    ) -> Result<Self> {
        let no_verb = || Error::bad_input("a request is an object with a `verb`");
        let verb = request["verb"].as_str().ok_or_else(no_verb)?;
        let own = if verb == "print" { &PRINT_FIELDS[..] } else { &[] };
        allow_only(request, &[&FIELDS, own].concat())?;
        Ok(Self { request, families, verb, note: OnceLock::new(), budgets })
    }

    /// An object inside the request, which may have only these fields.
    pub fn inner<'b>(&'b self, object: &'b Value, fields: &[&'static str]) -> Result<Question<'b>> {
        allow_only(object, fields)?;
        let Self { families, verb, budgets, .. } = *self;
        Ok(Question { request: object, families, verb, note: OnceLock::new(), budgets })
    }

    /// Whether a field is there and is not null.
    pub fn has(&self, name: &str) -> bool {
        !self.request[name].is_null()
    }

    /// Whether `options` has this one, even as null.
    pub fn names(&self, option: &Opt) -> bool {
        let given = &self.request["options"];
        given.get(option.name).or_else(|| given.get(option.name.replace('-', "_"))).is_some()
    }

    /// A field that is there and is not null, read as the type that `wanted` describes.
    pub fn field<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let refuse = || Error::bad_input(format!("`{name}` must be {wanted}"));
        let value = self.request.get(name).filter(|value| !value.is_null());
        value.map(|value| read(value).ok_or_else(refuse)).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<&'a str>> {
        let text = self.field(name, "a string", Value::as_str)?;
        at_most(text.map_or(0, str::len), limits::PUZZLE_BYTES, &format!("bytes in `{name}`"))?;
        Ok(text)
    }

    /// A field that is checked like an option.
    pub fn setting(&self, option: &Opt) -> Result<Args> {
        let mut args = Args::defaults(&[*option]);
        args.set_from_json([option], self.request)?;
        Ok(args)
    }

    /// A field that is true or false.
    pub fn flag(&self, name: &'static str) -> Result<bool> {
        Ok(self.setting(&Opt::flag(name, ""))?.flag(name))
    }

    pub fn seed(&self) -> Result<u64> {
        seed_from(self.setting(&SEED)?.text(SEED.name).unwrap_or_default())
    }

    pub fn count(&self) -> Result<usize> {
        Ok(self.setting(&COUNT)?.number(COUNT.name).unwrap_or(1))
    }

    /// The family that is named, or else that of the code.
    pub fn family(&self) -> Result<&'static dyn Family> {
        family_among(self.families, self.text("family")?, self.text("code")?)
    }

    pub fn family_verb(&self, name: &str) -> Result<Verb> {
        let family = self.family()?;
        let names = || {
            family
                .all_verbs()
                .into_iter()
                .map(|verb| verb.name)
                .chain(["open", "print", "export", "sheet"])
        };
        family.verb(name).ok_or_else(|| unknown("verb", name, names()))
    }

    /// The request's options, which must all be among these.
    pub fn args(&self, options: &[Opt]) -> Result<Args> {
        let given = self.field("options", "an object", Value::as_object)?;
        let names = || options.iter().map(|option| option.name);
        let is_known = |given: &str| names().any(|it| it == given || it.replace('-', "_") == given);
        if let Some(name) = given.into_iter().flat_map(|it| it.keys()).find(|it| !is_known(it)) {
            return Err(unknown("option", name, names()));
        }
        let mut args = Args::defaults(options);
        args.set_from_json(options, &self.request["options"])?;
        Ok(args)
    }

    /// The puzzle of the text or the code. A code may stand in for the text, as when it is pasted.
    pub fn puzzle(&self, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let family = self.family()?;
        if let Some(file) = self.text("file")? {
            let refuse = |_| Error::bad_input("`file` must be a file's bytes in base64");
            let bytes = BASE64_STANDARD.decode(file).map_err(refuse)?;
            let text = family.converted(&bytes).unwrap_or_else(|| self.text_in(&bytes))?;
            return family.open(&text, args);
        }
        match (self.text("puzzle")?, self.text("code")?) {
            (Some(text), _) => family.open(text, args),
            (None, Some(code)) => family.read_code(code, args),
            (None, None) => Err(Error::bad_input("give a `puzzle` or a `code`")),
        }
    }

    fn text_in(&self, file: &[u8]) -> Result<String> {
        let decoded = encoding::decode(file, self.text("encoding")?.map(str::parse).transpose()?)?;
        decoded.note().map(|note| self.note.set(format!("file: {note} in `encoding`")));
        Ok(decoded.text.into_owned())
    }

    pub fn entries(&self) -> Result<Option<Entries>> {
        let entry = |(name, text): (&String, &Value)| Some((name.clone(), text.as_str()?.into()));
        let read = |value: &Value| value.as_object()?.iter().map(entry).collect();
        let entries: Option<Entries> = self.field("entries", "an object of strings", read)?;
        at_most(entries.as_ref().map_or(0, Entries::len), limits::ENTRIES, "entries")?;
        Ok(entries)
    }
}
