//! The clues of an ipuz file, and the links between them.

use super::Puzzle;
use super::ipuz::{fault, label, plain};
use super::list::one_line;
use serde_json::Value;
use sumsmith_core::Result;
use sumsmith_core::grid::{Direction, EntryName};
use sumsmith_core::words::{list, quoted};

/// The file's numbers need not be the usual ones, so a clue finds its entry by its cell's label.
struct Finder<'a> {
    puzzle: &'a Puzzle,
    labels: &'a [Option<String>],
}

fn direction(heading: &str) -> Option<Direction> {
    Direction::named(heading.split(':').next()?)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The parts of `1, 5` or `1/5d`.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '/', '&']).map(str::trim).filter(|it| !it.is_empty())
}

impl Finder<'_> {
    fn entry(&self, way: Direction, number: &str) -> Option<usize> {
        self.puzzle.grid.entries().iter().position(|it| {
            it.name.direction == way && self.labels[it.cells[0]].as_deref() == Some(number)
        })
    }

    /// A later part of an answer. It runs the same way as the first, if it can.
    fn part(&self, way: Direction, number: &str) -> Option<usize> {
        match number.parse::<EntryName>() {
            Ok(name) => self.entry(name.direction, &name.number.to_string()),
            Err(_) => {
                [way].into_iter().chain(Direction::BOTH).find_map(|it| self.entry(it, number))
            }
        }
    }

    /// The entries that a clue is for, and its label if that says more than their numbers.
    fn entries(&self, way: Direction, at: usize, clue: &Value) -> Result<(Vec<usize>, String)> {
        let lacks = |number: &str, way| {
            fault(format!(
                "has a clue for {}, which its grid lacks",
                quoted(&format!("{number} {way}"))
            ))
        };
        let own = [&clue[0], &clue["number"]].into_iter().chain(items(&clue["numbers"]));
        let own: Vec<_> = own.filter_map(|it| label(it, "")).collect();
        let mut parts = Vec::new();
        for number in own.iter().flat_map(|it| numbers(it)) {
            let entry =
                if parts.is_empty() { self.entry(way, number) } else { self.part(way, number) };
            parts.push(entry.ok_or_else(|| lacks(number, way))?);
        }
        for link in items(&clue["continued"]) {
            let way = link["direction"].as_str().and_then(direction).unwrap_or(way);
            let number = label(link, "number").unwrap_or_default();
            parts.push(self.entry(way, &number).ok_or_else(|| lacks(&number, way))?);
        }
        let mut shown = plain(&clue["label"]);
        let named: Option<Vec<_>> = numbers(&shown).map(|it| self.part(way, it)).collect();
        let named =
            named.filter(|it| !it.is_empty() && (own.is_empty() || it.first() == parts.first()));
        if own.is_empty() {
            let ways = self.puzzle.grid.entries().iter().enumerate();
            let by_place = ways.filter(|it| it.1.name.direction == way).nth(at).map(|it| it.0);
            let first = named.as_ref().map(|it| it[0]).or(by_place);
            parts.insert(0, first.ok_or_else(|| lacks(&(at + 1).to_string(), way))?);
        }
        if let Some(named) = named {
            // Only `continued` says which way a part runs.
            parts.extend(named.into_iter().skip(parts.len()));
            shown.clear();
        }
        let mut seen = std::collections::BTreeSet::new();
        parts.retain(|&entry| seen.insert(entry));
        Ok((parts, shown))
    }

    /// A clue with its label, the entries that its answer runs on to, and its lengths.
    fn text(&self, clue: &Value, parts: &[usize], shown: &str) -> String {
        let text = plain(match clue {
            Value::Array(_) => &clue[1],
            Value::Object(_) => &clue["clue"],
            _ => clue,
        });
        let names = parts[1..].iter().map(|&it| self.puzzle.grid.entries()[it].name);
        let lengths = one_line(&label(&clue["enumeration"], "").unwrap_or_default());
        let are_news = lengths.contains([',', '-', ' ']) || parts.len() > 1 && !lengths.is_empty();
        let pieces = [
            (!shown.is_empty()).then(|| format!("[{shown}]")),
            (parts.len() > 1).then(|| format!("(With {})", list(names, "and"))),
            Some(text),
            are_news.then(|| format!("({})", lengths.replace(", ", ",").replace(' ', ","))),
        ];
        one_line(&Vec::from_iter(pieces.into_iter().flatten()).join(" "))
    }
}

impl Puzzle {
    /// Takes in a file's clues, and gives the entries that it lists.
    pub(super) fn read_ipuz_clues(
        &mut self,
        all: &Value,
        labels: &[Option<String>],
    ) -> Result<Vec<usize>> {
        let (finder, mut found) = (Finder { puzzle: self, labels }, Vec::new());
        for (heading, clues) in all.as_object().into_iter().flatten() {
            let way = direction(heading).ok_or_else(|| {
                fault(format!("has clues under {}: only Across and Down are read", quoted(heading)))
            })?;
            for (at, clue) in items(clues).iter().enumerate() {
                let (parts, shown) = finder.entries(way, at, clue)?;
                found.push((finder.text(clue, &parts, &shown), parts));
            }
        }
        for (text, parts) in found.iter().filter(|(text, _)| !text.is_empty()) {
            let clue = &mut self.clues[parts[0]];
            *clue = if clue.is_empty() { text.clone() } else { format!("{clue} / {text}") };
        }
        let name = |entry: usize| self.grid.entries()[entry].name;
        for (_, parts) in &found {
            let first = name(parts[0]);
            for &part in &parts[1..] {
                // The number alone would point at a clue in the part's own list, if that has one.
                let rival = EntryName { direction: name(part).direction, ..first };
                let is_plain = rival == first || self.grid.index_of(rival).is_none();
                if self.clues[part].is_empty() {
                    let first = if is_plain { first.number.to_string() } else { first.to_string() };
                    self.clues[part] = format!("See {first}");
                }
            }
        }
        Ok(found.iter().map(|(_, parts)| parts[0]).collect())
    }
}
