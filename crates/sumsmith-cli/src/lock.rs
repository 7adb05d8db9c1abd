//! The lock file: the puzzles of a book as it was last printed.

use crate::failure::Failure;
use crate::files;
use crate::graded::Graded;
use std::fmt;
use std::sync::Arc;
use sumsmith::Result;
use sumsmith::registry::{self, AnyPuzzle};
use sumsmith_core::code;
use sumsmith_kit::table::{Field, Table};

/// Version 1 had no spares.
const VERSION: u64 = 2;
const MARK: &str = "# Written by `sumsmith book`.";
const ADVICE: &str = "\
Keep it with the book file: a reprint takes its puzzles from here.
# `--replace N` swaps one puzzle. Without this file, all are made afresh.";

#[derive(Default)]
pub struct Lock {
    /// The puzzles that `--replace` took out.
    pub rejected: Vec<Arc<dyn AnyPuzzle>>,
    pub sections: Vec<Locked>,
    /// Sections as they stood before they lost puzzles, newest first.
    pub spares: Vec<Locked>,
}

/// A section's puzzles in print order.
pub struct Locked {
    pub title: String,
    pub recipe: String,
    pub puzzles: Vec<Graded>,
}

/// Whether a file is a book's lock.
pub fn is_one(path: &str) -> bool {
    files::text::glance(&files::head(path)).starts_with(MARK)
        || (files::extension(path) == "lock" && files::has_sections(path))
}

impl Lock {
    pub fn open(path: &str) -> Result<Self, Failure> {
        let bytes = files::read_bytes(path)?;
        // `--encoding` speaks of the user's own files.
        let text = files::text::decode(&bytes, path, None).map_err(|error| error.within(path))?;
        Self::read(&text).map_err(|error| Failure::in_text(error, path, &text))
    }

    pub fn read(text: &str) -> Result<Self> {
        let table = Table::parse(text)?;
        table.require("version")?;
        table.check_version(VERSION)?;
        table.allow_only(&["version", "rejected", "section", "spare"], "a key of a lock")?;
        let rejected = table.items("rejected").iter().map(|code| Ok(decode(code, None)?.into()));
        let sections = |key| table.items(key).iter().map(section).collect::<Result<_>>();
        Ok(Self {
            rejected: rejected.collect::<Result<_>>()?,
            sections: sections("section")?,
            spares: sections("spare")?,
        })
    }

    /// The fingerprints of the book's puzzles, in print order.
    pub fn printed(&self) -> impl Iterator<Item = u128> {
        self.sections.iter().flat_map(|section| &section.puzzles).map(|graded| graded.fingerprint)
    }

    /// The fingerprints of all that it holds.
    pub fn fingerprints(&self) -> impl Iterator<Item = u128> {
        let spares = self.spares.iter().flat_map(|spare| &spare.puzzles).map(|it| it.fingerprint);
        self.printed().chain(spares).chain(self.rejected.iter().map(|it| it.fingerprint()))
    }
}

fn section(field: &Field) -> Result<Locked> {
    let table = field.table()?;
    let recipe = table.require("recipe")?.text()?;
    let graded = |item: &Field| {
        let (grade, code) = (item.table()?.require("grade")?, item.table()?.require("code")?);
        let puzzle = decode(code, recipe.split(' ').next())?;
        let grade = grade.text()?.parse().map_err(|error| grade.place.blame(error))?;
        Ok(Graded::new(puzzle, grade, None))
    };
    Ok(Locked {
        title: table.require("title")?.text()?.to_owned(),
        recipe: recipe.to_owned(),
        puzzles: table.require("puzzles")?.items().iter().map(graded).collect::<Result<_>>()?,
    })
}

/// The puzzle of a code, which must be of this family if one is named.
fn decode(field: &Field, family: Option<&str>) -> Result<Box<dyn AnyPuzzle>> {
    let text = field.text()?;
    let family = family.or(code::family_of(text)).and_then(registry::family);
    let family = family.ok_or_else(|| field.place.error("this is no code of a known family"))?;
    family.decode(text).map_err(|error| field.place.blame(error))
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // JSON's strings are TOML's too, but for this one character.
        let string = |text: &str| serde_json::json!(text).to_string().replace('\x7f', "\\u007f");
        writeln!(f, "{MARK} {ADVICE}\nversion = {VERSION}")?;
        if !self.rejected.is_empty() {
            writeln!(f, "rejected = [")?;
            self.rejected.iter().try_for_each(|puzzle| writeln!(f, "  \"{}\",", puzzle.code()))?;
            writeln!(f, "]")?;
        }
        let mut numbers = 1..;
        let sections = self.sections.iter().map(|section| ("section", section));
        for (kind, section) in sections.chain(self.spares.iter().map(|spare| ("spare", spare))) {
            let (title, recipe) = (string(&section.title), string(&section.recipe));
            writeln!(f, "\n[[{kind}]]\ntitle = {title}\nrecipe = {recipe}\npuzzles = [")?;
            for Graded { puzzle, grade, .. } in &section.puzzles {
                let number = numbers.next().filter(|_| kind == "section");
                let number = number.map_or(String::new(), |number| format!("number = {number}, "));
                writeln!(f, "  {{ {number}grade = \"{grade}\", code = \"{}\" }},", puzzle.code())?;
            }
            writeln!(f, "]")?;
        }
        Ok(())
    }
}
