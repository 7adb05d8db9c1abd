//! puzz.link addresses: `…?kakuro/COLUMNS/ROWS/BODY`.
//!
//! The body has the playing area in reading order, then the sums of the top edge, then those of
//! the left edge.

use super::{assemble, pzprv3};
use crate::kakuro::puzzle::check_size;
use crate::kakuro::{Cell, Direction, Puzzle};
use percent_encoding::percent_decode_str;
use sumsmith_core::text::Token;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// The character of each sum from 0 to 45.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn is_link(line: &str) -> bool {
    let line = line.trim().trim_start_matches(['<', '"']);
    line.starts_with("kakuro/")
        || line
            .split_once('?')
            .is_some_and(|(host, query)| host.contains("/p") && query.contains('/'))
}

pub(super) fn read(line: &str, number: usize) -> Result<Puzzle> {
    let token = |text| Token::new(text, line, number);
    let address = line.trim().trim_matches(['<', '>', '"']);
    let address = address.split('#').next().unwrap_or(address);
    let query = address.split_once('?').map_or(address, |(_, query)| query);
    // Sites add parameters such as `fbclid=…`, and then may end the puzzle with `=`.
    let mut parameters = query.split('&').map(|it| it.trim_end_matches('='));
    let query = parameters.find(|it| !it.contains('=')).unwrap_or(query);
    if query.starts_with("pzprv3") {
        let file = query.replace('/', "\n");
        let file = percent_decode_str(&file).decode_utf8_lossy();
        return pzprv3::read(&file).map_err(|error| error.within("the file in the link"));
    }
    let mut items = query.split('/');
    let name = items.next().unwrap_or(query);
    if !["kakuro", "kakuro_edit", "kakuro_play"].contains(&name) {
        return Err(token(name).error(format!("this link is for {}, not kakuro", quoted(name))));
    }
    let is_variant = |item: &&str| item.starts_with("v:") || item.starts_with("v%3A");
    if let Some(mark) = items.clone().next().filter(is_variant) {
        return Err(token(mark).error(
            "`v:` marks a puzzle with changed rules, which the link does not hold: \
             take out `v:/` to read it as an ordinary Kakuro",
        ));
    }
    let mut items = items.skip_while(|item| !item.starts_with(|c: char| c.is_ascii_digit()));
    let mut side = || {
        let item = items.next().unwrap_or(&query[query.len()..]);
        let wrong = |_| token(item).error("expected the number of columns, then of rows");
        item.parse::<usize>().map_err(wrong).map(|side| (side, item))
    };
    let ((width, item), (height, _)) = (side()?, side()?);
    check_size(width, height).map_err(|error| token(item).error(error.message()))?;
    let body = items.next().unwrap_or(&query[query.len()..]);
    Body { rest: body, line, number }.grid(width, height)
}

/// What is left to read of a body.
struct Body<'a> {
    rest: &'a str,
    line: &'a str,
    number: usize,
}

impl Body<'_> {
    fn error(&self, cause: &str) -> Error {
        let next = self.rest.chars().next().map_or(0, char::len_utf8);
        Token::new(&self.rest[..next], self.line, self.number).error(cause)
    }

    fn sum(&mut self) -> Result<Option<u16>> {
        let sum = match self.rest.chars().next() {
            None => return Err(self.error("the link is cut short")),
            Some('0' | '-') => None,
            Some(c) => Some(SUMS.find(c).ok_or_else(|| self.error("expected a sum here"))? as u16),
        };
        self.rest = &self.rest[1..];
        Ok(sum)
    }

    fn grid(mut self, width: usize, height: usize) -> Result<Puzzle> {
        let mut inner = Vec::new();
        while inner.len() < width * height {
            match self.rest.bytes().next() {
                Some(b'.') => inner.push(Cell::BLOCK),
                Some(letter @ b'k'..=b'z') => {
                    inner.extend((b'k'..=letter).map(|_| Cell::White(None)));
                    if inner.len() > width * height {
                        return Err(self.error("the link has more cells than its size allows"));
                    }
                }
                _ => {
                    inner.push(Cell::Black { down: self.sum()?, across: self.sum()? });
                    continue;
                }
            }
            self.rest = &self.rest[1..];
        }
        let mut edge = |next: Cell| if next.is_white() { self.sum() } else { Ok(None) };
        let mut cells = vec![Cell::BLOCK];
        for &below in inner.iter().take(width) {
            cells.push(Cell::Black { down: edge(below)?, across: None });
        }
        for row in inner.chunks(width.max(1)) {
            cells.push(Cell::Black { down: None, across: edge(row[0])? });
            cells.extend(row);
        }
        if !self.rest.is_empty() {
            return Err(self.error("the link goes on after its last sum"));
        }
        assemble(width + 1, cells, 10)
    }
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String> {
    puzzle.for_other_programs("a link")?;
    if puzzle.cells.iter().any(|cell| cell.digit().is_some()) {
        return Err(Error::bad_input("a link cannot hold digits: pzprv3 can"));
    }
    let sum = |index: usize, direction| match puzzle.cells[index].sum(direction) {
        Some(sum) => char::from(SUMS.as_bytes()[usize::from(sum)]),
        // puzz.link would draw a 0 that faces a white cell.
        None if puzzle.faces_white(index, direction) => '-',
        None => '0',
    };
    let (columns, total) = (puzzle.columns, puzzle.cells.len());
    let inner: Vec<usize> = (columns..total).filter(|index| index % columns != 0).collect();
    let is_white = |index: &usize| puzzle.cells[*index].is_white();
    let mut out = format!("https://puzz.link/p?kakuro/{}/{}/", columns - 1, puzzle.rows() - 1);
    for stretch in inner.chunk_by(|a, b| is_white(a) && is_white(b)) {
        match stretch[0] {
            first if is_white(&first) => {
                out.extend(stretch.chunks(16).map(|part| char::from(b'j' + part.len() as u8)));
            }
            first if puzzle.cells[first] == Cell::BLOCK => out.push('.'),
            first => out.extend([sum(first, Direction::Down), sum(first, Direction::Across)]),
        }
    }
    let top = (1..columns).map(|index| (index, Direction::Down));
    let left = (columns..total).step_by(columns).map(|index| (index, Direction::Across));
    let edges = top.chain(left).filter(|&(index, direction)| puzzle.faces_white(index, direction));
    out.extend(edges.map(|(index, direction)| sum(index, direction)));
    Ok(out)
}
