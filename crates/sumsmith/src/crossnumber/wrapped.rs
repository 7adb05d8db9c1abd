//! Clues that were pasted from a page, and so run over several lines.

use sumsmith_core::grid::{Direction, EntryName, without_bullet};

/// A line that ends with one of these has more to come.
const UNFINISHED: [&str; 30] = [
    "and", "or", "of", "by", "to", "from", "than", "plus", "minus", "times", "the", "a", "an",
    "is", "when", "with", "between", "that", "which", "whose", "its", "then", "+", "-", "*", "×",
    "÷", "/", "=", ",",
];
const STARTS: [&str; 6] = ["let ", "fact:", "rule:", "note:", "all entries", "all answers"];

fn is_clue(line: &str) -> bool {
    let line = without_bullet(line.trim());
    line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(char::is_alphabetic)
        || EntryName::parse_prefix(line).is_some()
}

/// The text with each clue on one line. A blank line stands for each that was joined on.
pub(super) fn unwrapped(text: &str) -> String {
    let is_row = |line: &str| {
        line.contains('.') && !line.contains(char::is_alphabetic) || line.contains('#')
    };
    let (mut lines, mut clue, mut is_past_grid) = (Vec::<String>::new(), None::<usize>, false);
    for line in text.lines() {
        let (words, lower) = (line.trim(), line.trim().to_lowercase());
        let heading = lower.trim_matches(|c: char| !c.is_alphanumeric());
        let is_other = words.is_empty()
            || STARTS.iter().any(|it| lower.starts_with(it))
            || heading.split([' ', ':']).next().and_then(Direction::named).is_some()
                && heading.len() > 3;
        let goes_on = |before: &String| {
            let last = before.rsplit(' ').next().unwrap_or_default().to_lowercase();
            let is_length = words.starts_with('(') && words.ends_with(')');
            let is_more = words.starts_with(|c: char| c.is_lowercase() || "+×÷=".contains(c))
                && !is_clue(line);
            let is_unfinished = UNFINISHED.contains(&last.as_str());
            let is_labelled =
                words.split(' ').next().is_some_and(|it| it.ends_with([':', '.', ')']));
            is_unfinished && !(is_labelled && is_clue(line)) || is_length || is_more
        };
        match clue.filter(|&at| !is_other && goes_on(&lines[at])) {
            Some(at) => {
                lines[at] += &format!(" {words}");
                lines.push(String::new());
            }
            None => {
                clue = (is_past_grid && is_clue(line)).then_some(lines.len());
                is_past_grid |= is_row(line);
                lines.push(line.trim_end().to_owned());
            }
        }
    }
    lines.join("\n")
}
