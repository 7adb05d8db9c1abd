//! Puzzles as text, each under a heading that names its family:
//!
//! ```text
//! # Krypto, 5 cards, easy, score 12
//! 2 1 2 2 3 = 24
//! // seed: 7
//! ```

use serde_json::{Map, Value};
use sumsmith::Grade;
use sumsmith::registry::{self, Family};

const SEED: &str = "// seed: ";
const USE: &str = "// used for: ";
const SOLUTION: &str = "// solution: ";

/// What is known of a puzzle beside the puzzle itself.
#[derive(Clone, Default)]
pub struct Notes {
    pub seed: Option<String>,
    pub uses: Vec<String>,
}

impl Notes {
    /// From the fields of a JSON line.
    pub fn of(fields: &Map<String, Value>) -> Self {
        let texts = |name: &str| -> Vec<String> {
            let value = fields.get(name).unwrap_or(&Value::Null);
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let text = |item: &Value| match item {
                Value::Number(number) => Some(number.to_string()),
                _ => item.as_str().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()),
            };
            items.iter().filter_map(text).collect()
        };
        Self {
            seed: texts("seed").pop(),
            uses: [texts("used_for"), texts("also_used_for")].concat(),
        }
    }

    /// Takes in a line, and says whether it was a note.
    pub fn read(&mut self, line: &str) -> bool {
        if let Some(seed) = line.strip_prefix(SEED) {
            self.seed = Some(seed.trim().to_owned());
        } else if let Some(name) = line.strip_prefix(USE).map(str::trim) {
            self.uses.push(serde_json::from_str(name).unwrap_or_else(|_| name.to_owned()));
        }
        is_note(line)
    }
}

pub fn is_note(line: &str) -> bool {
    [SEED, USE, SOLUTION].iter().any(|start| line.starts_with(start.trim_end()))
}

/// The text for the fields of a JSON line, with no line end.
pub fn write(fields: &Map<String, Value>) -> String {
    let text = |name| fields.get(name).and_then(Value::as_str).unwrap_or("");
    let title = registry::family(text("family")).map_or("", |family| family.title());
    let score = fields.get("score").map_or(String::new(), |score| format!(", score {score}"));
    let mut lines = vec![format!("# {title}, {}, {}{score}", text("size"), text("grade"))];
    lines.push(text("puzzle").trim_end().to_owned());
    let Notes { seed, uses } = Notes::of(fields);
    lines.extend(seed.map(|seed| format!("{SEED}{seed}")));
    lines.extend(uses.into_iter().map(|name| format!("{USE}{}", Value::from(name))));
    lines.extend(text("solution").lines().map(|line| format!("{SOLUTION}{line}")));
    lines.join("\n")
}

/// The family of a heading.
pub fn family_of(line: &str) -> Option<&'static dyn Family> {
    let mut parts = line.strip_prefix("# ")?.trim_end().split(", ");
    let (title, _size, grade) = (parts.next()?, parts.next()?, parts.next()?);
    grade.parse::<Grade>().ok()?;
    registry::families().iter().copied().find(|family| family.title() == title)
}
