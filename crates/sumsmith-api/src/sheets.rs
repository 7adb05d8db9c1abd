//! `sheet`: a drawing read as a puzzle, or a puzzle opened as a drawing.

use crate::puzzles::drawing;
use crate::question::Question;
use serde::Deserialize;
use serde_json::{Value, json};
use sumsmith::registry::Opt;
use sumsmith::{Error, Result};
use sumsmith_kit::sheet::Sheet;

const SEARCH: Opt = Opt::flag("search", "");

pub(crate) fn read(question: &Question<'_>) -> Result<Value> {
    let family = question.family()?;
    let no_grid = || Error::bad_input(format!("{} has no grid to draw", family.name()));
    let editor = family.editor().ok_or_else(no_grid)?;
    let refuse = |cause| Error::bad_input(format!("`sheet` is not a sheet: {cause}"));
    let sheet = match question.field("sheet", "", Some)? {
        Some(sheet) => Sheet::deserialize(sheet).map_err(refuse)?,
        None => editor.sheet_of(&*question.puzzle(&question.args(&family.puzzle_options())?)?)?,
    };
    let wants_search = question.setting(&SEARCH)?.flag(SEARCH.name);
    let mut reply = drawing(&editor.read(family, &sheet, wants_search, &(question.budgets)())?);
    reply["sheet"] = json!(sheet);
    Ok(reply)
}
