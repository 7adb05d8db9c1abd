//! A grid as JSON.

use super::{assemble, text};
use crate::kakuro::puzzle::check_base;
use crate::kakuro::{Cell, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sumsmith_core::{Error, Result};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum JsonCell {
    Black {
        #[serde(skip_serializing_if = "Option::is_none")]
        down: Option<u16>,
        #[serde(skip_serializing_if = "Option::is_none")]
        across: Option<u16>,
    },
    White {
        #[serde(skip_serializing_if = "Option::is_none")]
        digit: Option<u8>,
    },
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let cell = |cell: &Cell| match *cell {
        Cell::Black { down, across } => JsonCell::Black { down, across },
        Cell::White(digit) => JsonCell::White { digit },
    };
    let rows: Vec<Vec<_>> =
        puzzle.cells.chunks(puzzle.columns).map(|row| row.iter().map(cell).collect()).collect();
    json!({"family": "kakuro", "version": VERSION, "base": puzzle.base, "rows": rows}).to_string()
}

/// Reads what [`write`] gives, rows of the text form's tokens, or a line from `generate`.
pub(super) fn read(text: &str, usual_base: u8) -> Result<Puzzle> {
    let json: Value = serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        let cause = match cause.split(" at line ").next().unwrap_or("") {
            "trailing characters" => {
                "more follows the first puzzle: read a batch with --input".into()
            }
            cause => format!("this is not valid JSON: {cause}"),
        };
        Error::bad_input(cause).at(error.line(), error.column().max(1), 1)
    })?;
    if json["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Error::bad_input("this grid was saved by a later release"));
    }
    let base = json["base"].as_u64().map_or(usual_base, |base| base.try_into().unwrap_or(u8::MAX));
    check_base(base)?;
    match (json["puzzle"].as_str(), json["code"].as_str(), json.get("rows").unwrap_or(&json)) {
        (Some(puzzle), ..) => super::read(puzzle, base).map_err(|error| error.within("`puzzle`")),
        (_, Some(code), _) => Puzzle::from_code(code),
        (.., Value::Array(rows)) => read_rows(rows, base),
        _ => Err(Error::bad_input("the JSON has no field `rows`, `puzzle` or `code`")),
    }
}

fn read_rows(rows: &[Value], base: u8) -> Result<Puzzle> {
    let columns = rows.first().and_then(Value::as_array).map_or(0, Vec::len);
    let mut cells = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let row = row.as_array().filter(|row| row.len() == columns).ok_or_else(|| {
            Error::bad_input(format!("row {number} is not an array as long as the first"))
        })?;
        for (value, column) in row.iter().zip(1..) {
            let at_fault = |cause| Error::bad_input(format!("r{number}c{column}: {cause}"));
            cells.push(read_cell(value, base).map_err(at_fault)?);
        }
    }
    assemble(columns, cells, base)
}

fn read_cell(value: &Value, base: u8) -> Result<Cell, String> {
    match value {
        Value::Null => Ok(Cell::White(None)),
        Value::String(token) => text::cell(token.trim(), base),
        Value::Number(number) => match number.as_u64().filter(|&digit| digit < base.into()) {
            Some(digit) => Ok(Cell::White(Some(digit as u8).filter(|&digit| digit != 0))),
            None => Err(format!("{number} is not a digit in base {base}")),
        },
        _ => match JsonCell::deserialize(value).map_err(|error| error.to_string())? {
            JsonCell::Black { down, across } => Ok(Cell::Black { down, across }),
            JsonCell::White { digit } => Ok(Cell::White(digit)),
        },
    }
}
