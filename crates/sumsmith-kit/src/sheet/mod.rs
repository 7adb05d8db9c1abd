//! A puzzle as it is drawn by hand, finished or not. `docs/architecture.md` gives the whole picture.
//!
//! A family declares a [`Form`] of layers, and converts between its puzzle and a [`Sheet`].

mod draft;
mod editor;
mod form;
pub mod numbered;

pub use draft::{Draft, Offer, Place};
pub use editor::{Drawn, Editor, Reading, Uniqueness};
pub use form::{DIGITS, Field, FieldKind, Form, LETTERS, Layer, RATIONAL, Tool};

use crate::named::unknown;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sumsmith_core::words::{grouped, list};
use sumsmith_core::{Error, Result};

const MOST_MARKS: usize = 40_000;
const MOST_CAGED_CELLS: usize = 1_000;
const MOST_MARK_BYTES: usize = 4_000;
const MOST_FIELD_BYTES: usize = 50_000;

/// What has been drawn.
///
/// Marks at places that the grid does not have just now are passed over, so nothing is lost when
/// a grid shrinks or a cell is blacked out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// The cells across.
    pub width: usize,
    /// The cells down.
    pub height: usize,
    /// By layer, and then by the name of the place.
    #[serde(default)]
    pub marks: BTreeMap<String, BTreeMap<String, String>>,
    /// The cages of the layer whose tool is [`Tool::Cages`].
    #[serde(default)]
    pub cages: Vec<Cage>,
    /// What is written beside the grid, by the name of the [`Field`].
    #[serde(default)]
    pub fields: BTreeMap<String, String>,
}

/// Cells that share a clue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// The names of its cells.
    pub cells: Vec<String>,
    /// Its clue, which is empty until it is typed.
    #[serde(default)]
    pub clue: String,
}

impl Sheet {
    /// An empty sheet.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// Writes a value at a place, if there is one.
    pub fn mark(&mut self, layer: &Layer, place: impl ToString, value: Option<impl ToString>) {
        if let Some(text) = value.map(|it| it.to_string()).filter(|it| !it.is_empty()) {
            self.marks.entry(layer.name.into()).or_default().insert(place.to_string(), text);
        }
    }

    /// Marks a place in a layer that has only one mark to offer.
    pub fn paint(&mut self, layer: &Layer, place: impl ToString, is_on: bool) {
        self.mark(layer, place, is_on.then_some(layer.whole));
    }

    /// Fills in a field, unless there is nothing to say.
    pub fn state(&mut self, field: &Field, text: impl ToString) {
        let text = text.to_string();
        if !text.is_empty() && text != field.usual() {
            self.fields.insert(field.name.into(), text);
        }
    }

    /// Refuses what no drawing on this form could have made.
    fn vet(&self, form: &Form) -> Result<()> {
        self.vet_size(form)?;
        let layers = || form.layers.iter().map(|it| it.name);
        if let Some(name) = self.marks.keys().find(|name| layers().all(|it| it != *name)) {
            return Err(unknown("layer", name, layers()));
        }
        for (name, text) in &self.fields {
            let field = form.fields.iter().find(|it| it.name == name);
            let names = form.fields.iter().map(|it| it.name);
            match field.ok_or_else(|| unknown("field", name, names))?.kind {
                FieldKind::Choice(choices) if !choices.contains(&text.as_str()) => {
                    return Err(unknown("choice", text, choices.iter().copied()));
                }
                _ => at_most(text.len(), MOST_FIELD_BYTES, "bytes in a field")?,
            }
        }
        if !self.cages.is_empty() && form.layers.iter().all(|it| it.tool != Tool::Cages) {
            return Err(Error::bad_input("this puzzle has no cages"));
        }
        let marks = || self.marks.values().flat_map(BTreeMap::values);
        at_most(marks().count(), MOST_MARKS, "marks on a sheet")?;
        let caged = self.cages.iter().map(|it| it.cells.len().max(1)).sum();
        at_most(caged, MOST_CAGED_CELLS, "cells in cages")?;
        let longest = marks().chain(self.cages.iter().map(|it| &it.clue)).map(String::len).max();
        at_most(longest.unwrap_or(0), MOST_MARK_BYTES, "bytes in a mark or a clue")
    }

    fn vet_size(&self, form: &Form) -> Result<()> {
        let Self { width, height, .. } = *self;
        let fits = form.sides.contains(&width) && form.sides.contains(&height);
        if fits && (width == height || !form.is_square) {
            return Ok(());
        }
        let sides = match form.sides[..] {
            [least, .., most] if most - least + 1 == form.sides.len() => {
                format!("{least} to {most}")
            }
            _ => list(&form.sides, "or"),
        };
        let shape = if form.is_square { "is square, with" } else { "has" };
        Err(Error::bad_input(format!(
            "a drawing of this puzzle {shape} {sides} cells to a side, and this is {width}x{height}"
        )))
    }
}

fn at_most(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let (count, most) = (grouped(count), grouped(most));
    Err(Error::bad_input(format!("the limit is {most} {what}, and this has {count}")))
}
