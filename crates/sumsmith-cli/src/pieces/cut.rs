//! Finding where each puzzle of a text starts and ends.

use super::heading::{self, Notes};
use super::piece::{Piece, code_in, is_remark, json_in};
use sumsmith::registry::{Args, Family, Written};

/// The most runs of lines in one of several puzzles: a title, a grid, and two lists of clues.
const MOST_BLOCKS: usize = 4;
/// The most lines to try as one puzzle that has no heading.
const MOST_LINES: usize = 100_000;

/// The puzzles of a text whose first line has this number. A heading names the family of what
/// follows it, and `given` that of the rest.
pub fn cut(text: &str, first_line: usize, given: Option<(&dyn Family, &Args)>) -> Vec<Piece> {
    let lines: Vec<_> = text.lines().collect();
    let (mut pieces, mut line) = (Vec::new(), first_line);
    for part in lines.chunk_by(|_, next| heading::family_of(next).is_none()) {
        match heading::family_of(part[0]) {
            Some(family) => pieces.extend(under_heading(&part[1..], line + 1, family)),
            None => pieces.extend(of_lines(part, line, given, false)),
        }
        line += part.len();
    }
    pieces
}

fn under_heading(lines: &[&str], first_line: usize, family: &'static dyn Family) -> Vec<Piece> {
    let (mut notes, args) = (Notes::default(), Args::defaults(&family.puzzle_options()));
    let lines: Vec<_> =
        lines.iter().map(|&line| if notes.read(line) { "" } else { line }).collect();
    let pieces = of_lines(&lines, first_line, Some((family, &args)), true);
    let headed = |piece| Piece { heading: Some((family, notes.clone())), ..piece };
    pieces.into_iter().map(headed).collect()
}

fn of_lines(
    lines: &[&str],
    first_line: usize,
    given: Option<(&dyn Family, &Args)>,
    is_headed: bool,
) -> Vec<Piece> {
    let blocks = blocks(lines, first_line, given.map(|it| it.0));
    let may_join =
        |(family, _): &(&dyn Family, _)| is_headed || family.written() == Written::AsFile;
    let Some((family, args)) = given.filter(|it| may_join(it) && blocks.len() > 1) else {
        return blocks;
    };
    let is_text = |it: &Piece| code_in(&it.text).is_none() && json_in(&it.text).is_none();
    let stands_alone: Vec<_> =
        blocks.iter().map(|it| !is_text(it) || it.read(family, args).is_ok()).collect();
    // A puzzle may have a title, or blank lines inside it. At most one part is a puzzle by itself.
    let joined = |start: usize, end: usize| {
        let is_one = blocks[start..end].iter().all(is_text)
            && stands_alone[start..end].iter().filter(|&&it| it).count() < 2;
        let last = blocks[end - 1].line + blocks[end - 1].text.lines().count();
        let lines = &lines[blocks[start].line - first_line..last - first_line];
        let piece = is_one.then(|| Piece::new(blocks[start].line, lines.join("\n")))?;
        piece.read(family, args).is_ok().then_some((piece, end))
    };
    if let Some((whole, _)) = (lines.len() < MOST_LINES).then(|| joined(0, blocks.len())).flatten()
    {
        return vec![whole];
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < blocks.len() {
        let most = if family.written() == Written::AsFile { MOST_BLOCKS } else { 1 };
        let mut ends = (start + 2..=blocks.len().min(start + most)).rev();
        let longest = ends.find_map(|end| joined(start, end));
        let (piece, end) = longest.unwrap_or_else(|| (blocks[start].clone(), start + 1));
        pieces.push(piece);
        start = end;
    }
    pieces
}

/// A piece to a line, or for grids a piece to each run of lines between blank ones.
fn blocks(lines: &[&str], first_line: usize, family: Option<&dyn Family>) -> Vec<Piece> {
    let (mut pieces, mut is_open) = (Vec::<Piece>::new(), false);
    for (line, &text) in (first_line..).zip(lines) {
        let is_last = ends_block(text, family);
        match pieces.last_mut() {
            _ if is_blank(text) => {}
            Some(piece) if is_open && !is_last => piece.text.extend(["\n", text]),
            _ => pieces.push(Piece::new(line, text.to_owned())),
        }
        is_open = !is_last;
    }
    // The brackets of a JSON array stand on lines of their own.
    pieces.retain(|it| !it.text.lines().all(is_remark) && !["[", "]"].contains(&it.text.trim()));
    pieces
}

/// Whether a line is blank or a puzzle by itself, and so no part of a grid.
pub fn ends_block(line: &str, family: Option<&dyn Family>) -> bool {
    family.is_none_or(|family| family.written() == Written::AsWords || family.is_line(line))
        || is_blank(line)
        || line.trim_start().starts_with("http")
        || code_in(line).is_some()
        || json_in(line).is_some()
}

fn is_blank(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';']).is_empty()
}
