//! A section's puzzles from a bank.

use super::Graded;
use super::order::{Order, Supply, beside};
use crate::bank::{edit, fitted, scores, sound_pick};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use sumsmith::registry::Family;
use sumsmith::{ErrorKind, Grade, Result};
use sumsmith_bank::{Bank, Filter, Pick, Stored};
use sumsmith_kit::table::{Field, Place, Table};

/// The keys of such a section, beside `family` and `grade`.
pub const KEYS: [&str; 4] = ["bank", "rules", "size", "score"];

/// Some of a bank's puzzles. The bank is not opened until one is needed, so a reprint needs none.
pub struct Stock {
    path: PathBuf,
    place: Place,
    filter: Filter,
    /// The bank and the filter in one spelling.
    pub recipe: String,
}

impl Stock {
    pub fn read(section: &Table, bank: &Field, family: &dyn Family, folder: &Path) -> Result<Self> {
        let range = |field: &Field| scores(field.text()?).map_err(|error| field.place.blame(error));
        let range = section.get("score").map(range).transpose()?;
        let (least_score, most_score) = range.unwrap_or_default();
        let size = section.text("size")?.map(|size| size.trim().to_lowercase());
        let mut recipe = size.as_ref().map_or(String::new(), |size| format!(" size={size}"));
        if range.is_some() {
            let [least, most] = [least_score, most_score].map(|end| end.map(|it| it.to_string()));
            recipe += &format!(" score={}-{}", least.unwrap_or_default(), most.unwrap_or_default());
        }
        let rules = section.text("rules")?.map(|rules| rules.trim().to_lowercase());
        recipe.extend(rules.iter().map(|rules| format!(" rules={rules}")));
        // The bank's name is left out, so that moving the file leaves the book as it is.
        recipe += " bank";
        let family = Some(family.name().to_owned());
        let filter = Filter { family, size, rules, grade: None, least_score, most_score };
        Ok(Self { path: beside(folder, bank.text()?).into(), place: bank.place, filter, recipe })
    }

    /// Unused puzzles, which stay unused until [`record`].
    pub fn take(&self, family: &dyn Family, order: &Order<'_>, grade: Option<Grade>) -> Supply {
        let graded = |Stored { row, .. }: Stored| {
            Ok(Graded::new(family.decode(&row.code)?, row.grade, Some(row.score)))
        };
        match self.pick(order, grade).and_then(|picked| picked.into_iter().map(graded).collect()) {
            Ok(puzzles) => Supply { puzzles, shortfall: None },
            Err(error) => Supply { puzzles: Vec::new(), shortfall: Some(error) },
        }
    }

    fn pick(&self, order: &Order<'_>, grade: Option<Grade>) -> Result<Vec<Stored>> {
        let bank = Bank::open(&self.path)?;
        let filter = fitted(Filter { grade: order.grade.or(grade), ..self.filter.clone() }, &bank)?;
        let (filter, seed, without) = (&filter, order.seed, order.without);
        let mut count = order.count.unwrap_or(0);
        loop {
            match sound_pick(&bank, &self.path, &Pick { filter, count, seed, without }) {
                // An order with a grade is for the candidates of a replacement, and fewer will do.
                Err(error)
                    if error.kind() == ErrorKind::Impossible
                        && order.grade.is_some()
                        && count > 1 =>
                {
                    count -= 1;
                }
                picked => return picked,
            }
        }
    }
}

/// Records that the puzzles newly drawn are used for this book, in one step for each bank.
pub fn record(title: &str, drawn: Vec<(&Stock, Vec<u128>)>) -> Result<()> {
    let mut by_bank: BTreeMap<_, (Place, Vec<u128>)> = BTreeMap::new();
    for (stock, fingerprints) in drawn.into_iter().filter(|(_, drawn)| !drawn.is_empty()) {
        let path = fs::canonicalize(&stock.path).unwrap_or_else(|_| stock.path.clone());
        by_bank.entry(path).or_insert((stock.place, Vec::new())).1.extend(fingerprints);
    }
    by_bank.iter().try_for_each(|(path, (place, fingerprints))| {
        let recorded = edit(path).and_then(|bank| bank.record_use(title, fingerprints));
        recorded.map_err(|error| place.blame(error))
    })
}
