//! The ipuz format, which is JSON with HTML in its text.

use super::puz::symbol;
use super::puzzle::{ABOUT, BLANK_CLUE};
use super::{Puzzle, html};
use html_escape::encode_text;
use serde_json::{Map, Value, json};
use sumsmith_core::grid::{Direction, Grid, MAX_SIDE};
use sumsmith_core::{Error, Result};

/// The text of some HTML, or of a bare number.
pub(super) fn plain(value: &Value) -> String {
    html::plain(&label(value, "").unwrap_or_default())
}

/// A string or number, or the one in this field of an object.
pub(super) fn label(value: &Value, field: &str) -> Option<String> {
    match value.get(field).unwrap_or(value) {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Object(_) => Some(String::new()),
        _ => None,
    }
}

pub(super) fn fault(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("the ipuz file {cause}"))
}

/// The cells of one of the file's grids, in reading order.
fn cells<'a>(file: &'a Value, field: &str, [width, height]: [usize; 2]) -> Result<Vec<&'a Value>> {
    let rows = file[field].as_array().filter(|rows| rows.len() == height).and_then(|rows| {
        let row = |row: &'a Value| row.as_array().filter(|cells| cells.len() == width);
        rows.iter().map(row).collect::<Option<Vec<_>>>()
    });
    let rows = rows.ok_or_else(|| fault(format!("needs `{field}` as {height} rows of {width}")))?;
    Ok(rows.into_iter().flatten().collect())
}

impl Puzzle {
    pub(super) fn from_ipuz(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let json = text.strip_prefix("ipuz(").and_then(|it| it.strip_suffix(')')).unwrap_or(text);
        let file: Value =
            serde_json::from_str(json).map_err(|it| fault(format!("is not JSON: {it}")))?;
        if !file["kind"].to_string().contains("ipuz.org/crossword") {
            return Err(fault("is not of the `kind` http://ipuz.org/crossword"));
        }
        let side = |name| {
            let side = label(&file["dimensions"][name], "").and_then(|it| it.parse().ok());
            side.filter(|side| (1..=MAX_SIDE).contains(side))
                .ok_or_else(|| fault(format!("needs a `{name}` from 1 to {MAX_SIDE}")))
        };
        let size @ [width, height] = [side("width")?, side("height")?];
        let (shown, block) = (cells(&file, "puzzle", size)?, file["block"].as_str().unwrap_or("#"));
        let labels: Vec<_> = shown.iter().map(|cell| label(cell, "cell")).collect();
        let style = |cell: usize, field: &str| {
            let style = &shown[cell]["style"];
            style.as_str().map_or(style, |name| &file["styles"][name])[field].as_str().unwrap_or("")
        };
        let has_bar =
            |cell: usize, side| cell < shown.len() && style(cell, "barred").contains(side);
        let bars = |cell| {
            [
                has_bar(cell, 'R') || has_bar(cell + 1, 'L'),
                has_bar(cell, 'B') || has_bar(cell + width, 'T'),
            ]
        };
        let is_white = labels.iter().map(|it| it.as_ref().is_some_and(|it| it != block)).collect();
        let grid = Grid::barred(width, height, is_white, (0..shown.len()).map(bars).collect())?;
        let solution = (!file["solution"].is_null()).then(|| cells(&file, "solution", size));
        let (solution, mut key) = (solution.transpose()?, grid.blank());
        let mut given = Vec::new();
        for cell in grid.white_cells() {
            let read = |value: &Value| {
                // A bare 0 is the format's empty cell, and the string "0" a digit.
                let is_written = value != 0 && (*value != file["empty"] || value == "0");
                let written = label(value, "value").filter(|_| is_written);
                symbol(&grid, cell, &written.unwrap_or_default())
            };
            let own = read(&shown[cell]["value"])?;
            key[cell] = solution.as_ref().map_or(Ok(None), |it| read(it[cell]))?.or(own);
            if let Some((own, answer)) = own.zip(key[cell]).filter(|(own, answer)| own != answer) {
                let name = grid.cell_name(cell);
                return Err(fault(format!(
                    "gives {own} in {name}, where its solution has {answer}"
                )));
            }
            given.extend(own.map(|_| cell));
        }
        let circled = grid.white_cells().filter(|&it| style(it, "shapebg") == "circle").collect();
        let mut about = ABOUT.map(|name| plain(&file[name]));
        about[3] = [plain(&file["intro"]), plain(&file["notes"])].join(" ").trim().into();
        let mut puzzle = Self { circled, given, about, ..Self::new(grid, key) };
        let empty = puzzle.read_ipuz_clues(&file["clues"], &labels)?;
        if solution.is_none() || puzzle.is_filled() {
            puzzle.keep_blank(empty);
        }
        puzzle.within_limits()
    }

    /// It as an ipuz file.
    pub fn to_ipuz(&self) -> String {
        let grid = &self.grid;
        let rows = |white: &dyn Fn(usize) -> Value| -> Value {
            let cell = |cell| if grid.is_white(cell) { white(cell) } else { "#".into() };
            (0..grid.len()).map(cell).collect::<Vec<_>>().chunks(grid.width()).collect()
        };
        let shown = |cell: usize| {
            let (number, mut style) = (grid.number(cell).unwrap_or(0), Map::new());
            let sides = Direction::BOTH.into_iter().zip(['R', 'B']);
            let bars: String = sides.filter(|it| grid.has_bar(cell, it.0)).map(|it| it.1).collect();
            style.extend((!bars.is_empty()).then(|| ("barred".into(), bars.into())));
            style.extend(self.circled.contains(&cell).then(|| ("shapebg".into(), "circle".into())));
            let mut shown = Map::from_iter([("cell".into(), number.into())]);
            shown.extend((!style.is_empty()).then(|| ("style".into(), style.into())));
            let given = self.key[cell].filter(|_| self.given.contains(&cell));
            shown.extend(given.map(|it| ("value".into(), it.to_string().into())));
            if shown.len() == 1 { number.into() } else { Value::from(shown) }
        };
        let mut file =
            json!({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"]});
        for (name, text) in ABOUT.iter().zip(&self.about).filter(|(_, it)| !it.is_empty()) {
            file[name] = encode_text(text).into();
        }
        file["dimensions"] = json!({"width": grid.width(), "height": grid.height()});
        file["puzzle"] = rows(&shown);
        file["solution"] =
            rows(&|cell| self.key[cell].map_or(0.into(), |it| it.to_string().into()));
        for way in Direction::BOTH {
            let clues =
                grid.entries().iter().zip(&self.clues).filter(|it| it.0.name.direction == way);
            // An empty clue would be read back as one that is meant to be blank.
            let clues = clues.filter(|(_, clue)| !clue.is_empty() || !self.has_clues());
            let text =
                |clue: &str| encode_text(if clue == BLANK_CLUE { "" } else { clue }).into_owned();
            file["clues"][way.to_string()] =
                clues.map(|(entry, clue)| json!([entry.name.number, text(clue)])).collect();
        }
        format!("{file}\n")
    }
}
