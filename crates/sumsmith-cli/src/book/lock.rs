//! The lock file: the puzzles of a book as it was last printed.

use super::Graded;
use std::fmt;
use sumsmith::Result;
use sumsmith::registry::{self, AnyPuzzle};
use sumsmith_core::code;
use sumsmith_core::table::{Field, Table};

const VERSION: u64 = 1;
const HEADING: &str = "\
# Written by `sumsmith book`. Keep it with the book file: a reprint takes its puzzles from here.
# `--replace N` swaps one puzzle. Without this file, all are made afresh.";

#[derive(Default)]
pub struct Lock {
    /// The puzzles that `--replace` took out.
    pub rejected: Vec<Box<dyn AnyPuzzle>>,
    pub sections: Vec<Locked>,
}

/// A section's puzzles in print order.
pub struct Locked {
    pub title: String,
    pub recipe: String,
    pub puzzles: Vec<Graded>,
}

impl Lock {
    pub fn read(text: &str) -> Result<Self> {
        let table = Table::parse(text)?;
        table.require("version")?;
        table.check_version(VERSION)?;
        table.allow_only(&["version", "rejected", "section"], "a key of a lock")?;
        let rejected = table.items("rejected").iter().map(|code| decode(code, None));
        Ok(Self {
            rejected: rejected.collect::<Result<_>>()?,
            sections: table.items("section").iter().map(section).collect::<Result<_>>()?,
        })
    }
}

fn section(field: &Field) -> Result<Locked> {
    let table = field.table()?;
    let recipe = table.require("recipe")?.text()?;
    let graded = |item: &Field| {
        let (grade, code) = (item.table()?.require("grade")?, item.table()?.require("code")?);
        Ok(Graded {
            puzzle: decode(code, recipe.split(' ').next())?,
            grade: grade.text()?.parse().map_err(|error| grade.place.blame(error))?,
            score: None,
        })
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
        writeln!(f, "{HEADING}\nversion = {VERSION}")?;
        if !self.rejected.is_empty() {
            writeln!(f, "rejected = [")?;
            self.rejected.iter().try_for_each(|puzzle| writeln!(f, "  \"{}\",", puzzle.code()))?;
            writeln!(f, "]")?;
        }
        let mut numbers = 1..;
        for Locked { title, recipe, puzzles } in &self.sections {
            let (title, recipe) = (string(title), string(recipe));
            writeln!(f, "\n[[section]]\ntitle = {title}\nrecipe = {recipe}\npuzzles = [")?;
            for (Graded { puzzle, grade, .. }, number) in puzzles.iter().zip(&mut numbers) {
                let code = puzzle.code();
                writeln!(f, "  {{ number = {number}, grade = \"{grade}\", code = \"{code}\" }},")?;
            }
            writeln!(f, "]")?;
        }
        Ok(())
    }
}
