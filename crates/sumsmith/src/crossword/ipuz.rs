//! The ipuz format, which is JSON with HTML in its text.

use super::Puzzle;
use super::list::one_line;
use super::puz::symbol;
use super::puzzle::ABOUT;
use serde_json::{Map, Value, json};
use sumsmith_core::grid::{Direction, Grid, MAX_SIDE};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

const ENTITIES: [(&str, char); 6] =
    [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The text of some HTML.
fn plain(html: &Value) -> String {
    let (mut text, mut rest) = (String::new(), html.as_str().unwrap_or(""));
    while let Some(first) = rest.chars().next() {
        let inside = |end| {
            let length = rest.bytes().take(100).position(|byte| byte == end)?;
            Some((&rest[1..length], length + 1))
        };
        let markup = match first {
            '<' => inside(b'>')
                .filter(|(tag, _)| tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()))
                .map(|(tag, length)| (tag.starts_with("br").then_some(' '), length)),
            '&' => inside(b';').and_then(|(name, length)| Some((Some(entity(name)?), length))),
            _ => None,
        };
        let (shown, length) = markup.unwrap_or((Some(first), first.len_utf8()));
        text.extend(shown);
        rest = &rest[length..];
    }
    one_line(&text)
}

fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#').map(|it| it.strip_prefix('x').map_or((it, 10), |hex| (hex, 16))) {
        Some((digits, base)) => char::from_u32(u32::from_str_radix(digits, base).ok()?),
        None => ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, symbol)| symbol),
    }
}

/// A string or number, or the one in this field of an object.
fn label(value: &Value, field: &str) -> Option<String> {
    match value.get(field).unwrap_or(value) {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Object(_) => Some(String::new()),
        _ => None,
    }
}

fn fault(cause: impl std::fmt::Display) -> Error {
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
        for cell in grid.white_cells() {
            // A bare 0 is the format's empty cell, and the string "0" a digit.
            let value = solution.as_ref().map_or(&shown[cell]["value"], |it| it[cell]);
            let written = label(value, "value").filter(|_| *value != file["empty"] || value == "0");
            key[cell] = symbol(&grid, cell, &written.filter(|_| value != 0).unwrap_or_default())?;
        }
        let circled = grid.white_cells().filter(|&it| style(it, "shapebg") == "circle").collect();
        let about = ABOUT.map(|name| plain(&file[name]));
        let mut puzzle = Self { circled, about, ..Self::new(grid, key) };
        for (heading, clues) in file["clues"].as_object().into_iter().flatten() {
            let direction = Direction::named(heading.split(':').next().unwrap_or(""));
            let direction = direction.ok_or_else(|| {
                fault(format!("has clues under {}: only Across and Down are read", quoted(heading)))
            })?;
            puzzle.read_clues(direction, clues.as_array().map_or(&[], Vec::as_slice), &labels)?;
        }
        puzzle.within_limits()
    }

    /// The file's numbers need not be the usual ones, so a clue finds its entry by its cell.
    fn read_clues(
        &mut self,
        way: Direction,
        clues: &[Value],
        labels: &[Option<String>],
    ) -> Result<()> {
        let entries = self.grid.entries().iter().enumerate();
        let entries: Vec<_> = entries.filter(|(_, it)| it.name.direction == way).collect();
        for (at, clue) in clues.iter().enumerate() {
            let (number, text) = match clue {
                Value::Array(_) => (label(&clue[0], ""), &clue[1]),
                Value::Object(_) => {
                    (label(&clue["number"], "").or(label(&clue["numbers"][0], "")), &clue["clue"])
                }
                _ => (None, clue),
            };
            let first = number.as_ref().and_then(|it| it.split([',', '/']).next());
            let entry = match first {
                Some(_) => entries.iter().find(|(_, it)| labels[it.cells[0]].as_deref() == first),
                None => entries.get(at),
            };
            let &(entry, _) = entry.ok_or_else(|| {
                let number = number.clone().unwrap_or((at + 1).to_string());
                fault(format!(
                    "has a clue for {}, which its grid lacks",
                    quoted(&format!("{number} {way}"))
                ))
            })?;
            self.clues[entry] = match clue["enumeration"].as_str() {
                Some(lengths) if lengths.contains([',', '-', ' ']) => {
                    format!("{} ({})", plain(text), one_line(lengths).replace(' ', ","))
                }
                _ => plain(text),
            };
        }
        Ok(())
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
            if style.is_empty() { number.into() } else { json!({"cell": number, "style": style}) }
        };
        let mut file =
            json!({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"]});
        for (name, text) in ABOUT.iter().zip(&self.about).filter(|(_, it)| !it.is_empty()) {
            file[name] = escaped(text).into();
        }
        file["dimensions"] = json!({"width": grid.width(), "height": grid.height()});
        file["puzzle"] = rows(&shown);
        file["solution"] =
            rows(&|cell| self.key[cell].map_or(0.into(), |it| it.to_string().into()));
        for way in Direction::BOTH {
            let clues =
                grid.entries().iter().zip(&self.clues).filter(|it| it.0.name.direction == way);
            file["clues"][way.to_string()] =
                clues.map(|(entry, clue)| json!([entry.name.number, escaped(clue)])).collect();
        }
        format!("{file}\n")
    }
}
