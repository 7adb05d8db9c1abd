//! A grid that was typed with its clue numbers in it.

use super::read;

/// The [`tidy`](crate::text::tidy) text with empty cells in place of the digits in its grid, if
/// those are exactly the grid's clue numbers.
pub fn unnumbered(text: &str) -> Option<String> {
    let is_row = |line: &str| {
        !line.trim().is_empty()
            && line.chars().all(|c| c.is_ascii_digit() || ".#|_/, \t".contains(c))
    };
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    let (mut numbers, mut next) = (Vec::new(), 1u16);
    for line in lines.iter_mut().skip_while(|it| !is_row(it)).take_while(|it| is_row(it)) {
        let (mut rest, mut blanked) = (line.as_str(), String::new());
        while let Some(first) = rest.chars().next() {
            if first.is_ascii_digit() {
                rest = rest.strip_prefix(&next.to_string())?;
                numbers.push(Some(next));
                next = next.checked_add(1)?;
            } else {
                rest = &rest[1..];
                numbers.extend(".#".contains(first).then_some(None));
            }
            blanked.push(if first.is_ascii_digit() { '.' } else { first });
        }
        *line = blanked;
    }
    let blanked = lines.join("\n");
    let grid = read(&blanked).ok()?.grid;
    (0..grid.len()).map(|cell| grid.number(cell)).eq(numbers).then_some(blanked)
}
