//! Across Lite's binary `.puz` format.

use super::Puzzle;
use super::list::one_line;
use super::puzzle::LOCKED;
use sumsmith_core::encoding::{self, Encoding};
use sumsmith_core::grid::Grid;
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
/// Where the header has its masked checksums, its version, and its sizes with their checksum.
const MASKED: usize = 0x10;
const VERSION: usize = 0x18;
const SIZES: usize = 0x2c;
const SIZES_SUM: usize = 0x0e;
const CIRCLED: u8 = 0x80;
const GIVEN: u8 = 0x40;

/// A fuzzer would never get past them.
const HEEDS_CHECKSUMS: bool = !cfg!(fuzzing);

fn checksum(bytes: &[u8], start: u16) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// The parts of a file that its checksums cover.
struct Body<'a> {
    header: &'a [u8],
    solution: &'a [u8],
    state: &'a [u8],
    /// The title, author and copyright, the clues, and the notes.
    strings: Vec<&'a [u8]>,
}

impl Body<'_> {
    fn text_sum(&self, start: u16) -> u16 {
        let (notes, version) = (self.strings.len() - 1, &self.header[VERSION..][..3]);
        self.strings.iter().enumerate().fold(start, |sum, (at, string)| match at {
            _ if string.is_empty() || at == notes && version < &b"1.3"[..] => sum,
            _ if (3..notes).contains(&at) => checksum(string, sum),
            _ => checksum(&[0], checksum(string, sum)),
        })
    }

    /// Each checksum as its place in the header, and its bytes.
    fn sums(&self) -> [(usize, Vec<u8>); 3] {
        let sizes = checksum(&self.header[SIZES..], 0);
        let whole = self.text_sum(checksum(self.state, checksum(self.solution, sizes)));
        let parts = [sizes, checksum(self.solution, 0), checksum(self.state, 0), self.text_sum(0)];
        let halves = [0, 1].into_iter().flat_map(|half| parts.map(|it| it.to_le_bytes()[half]));
        let masked = halves.zip(b"ICHEATED").map(|(byte, mask)| byte ^ mask).collect();
        [(SIZES_SUM, sizes.to_le_bytes().into()), (0, whole.to_le_bytes().into()), (MASKED, masked)]
    }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("the .puz file is damaged: {cause}"))
}

fn take<'a>(rest: &mut &'a [u8], count: usize, part: &str) -> Result<&'a [u8]> {
    rest.split_off(..count).ok_or_else(|| damaged(format!("it is too short, and ends in {part}")))
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Where a `.puz` file starts in these bytes. Some have other matter first.
pub(super) fn start_of(bytes: &[u8]) -> Option<usize> {
    bytes.windows(MAGIC.len()).take(4096).skip(2).position(|window| window == MAGIC)
}

/// The entries in the order of the file's clues: by number, and then across first.
fn clue_order(grid: &Grid) -> Vec<usize> {
    let mut order: Vec<_> = (0..grid.entries().len()).collect();
    order.sort_by_key(|&entry| grid.entries()[entry].name.number);
    order
}

impl Puzzle {
    /// The puzzle in a `.puz` file. A locked solution is left out, and the notes say so.
    pub fn from_puz(bytes: &[u8]) -> Result<Self> {
        let start = start_of(bytes).ok_or_else(|| Error::bad_input("this is not a .puz file"))?;
        let rest = &mut &bytes[start..];
        let header = take(rest, HEADER, "its header")?;
        if HEEDS_CHECKSUMS && number(header, SIZES_SUM) != checksum(&header[SIZES..], 0) {
            return Err(damaged("the checksum of its header is wrong"));
        }
        let (width, height) = (usize::from(header[SIZES]), usize::from(header[SIZES + 1]));
        let (clues, is_locked) =
            (usize::from(number(header, SIZES + 2)), number(header, 0x32) != 0);
        let solution = take(rest, width * height, "its grid")?;
        let state = take(rest, width * height, "its grid")?;
        let mut strings = Vec::new();
        for _ in 0..clues + 4 {
            let length = rest.iter().position(|&byte| byte == 0).unwrap_or(rest.len());
            strings.push(&take(rest, length + 1, "its clues")?[..length]);
        }
        let body = Body { header, solution, state, strings };
        if HEEDS_CHECKSUMS && body.sums().iter().any(|(at, sum)| !header[*at..].starts_with(sum)) {
            return Err(damaged("a checksum does not match its grid and clues"));
        }
        let grid =
            Grid::new(width, height, solution.iter().map(|it| !b".:".contains(it)).collect())?;
        if grid.entries().len() != clues {
            let (clues, entries) = (counted(clues, "clue"), grid.entries().len());
            return Err(damaged(format!("it has {clues}, and its grid needs {entries}")));
        }
        let mut key = grid.blank();
        for cell in grid.white_cells().filter(|_| !is_locked) {
            key[cell] = symbol(&grid, cell, &char::from(solution[cell]).to_string())?;
        }
        let mut puzzle = Self::new(grid, key);
        // Version 2 is in UTF-8, and some programs write that under version 1 too.
        let is_utf8 = body.strings.iter().all(|string| str::from_utf8(string).is_ok());
        let encoding = Some(if is_utf8 { Encoding::UTF_8 } else { Encoding::LATIN });
        let string =
            |at: usize| encoding::decode(body.strings[at], encoding).map(|it| one_line(&it.text));
        puzzle.about = [string(0)?, string(1)?, string(2)?, string(clues + 3)?];
        for (entry, at) in clue_order(&puzzle.grid).into_iter().zip(3..) {
            puzzle.clues[entry] = string(at)?;
        }
        if is_locked {
            puzzle.about[3] = one_line(&format!("{} {LOCKED}", puzzle.about[3]));
        }
        if is_locked || puzzle.is_filled() {
            puzzle.keep_blank(0..clues);
        }
        puzzle.read_sections(rest)?;
        for &cell in &puzzle.given {
            let shown = symbol(&puzzle.grid, cell, &char::from(state[cell]).to_string())?;
            puzzle.key[cell] = puzzle.key[cell].or(shown);
        }
        puzzle.given.retain(|&cell| puzzle.key[cell].is_some());
        puzzle.within_limits()
    }

    fn read_sections(&mut self, rest: &mut &[u8]) -> Result<()> {
        while rest.len() >= 4 && rest[..4].iter().all(u8::is_ascii_uppercase) {
            let head = take(rest, 8, "an extra section")?;
            let length = usize::from(number(head, 4));
            let data = &take(rest, length + 1, "an extra section")?[..length];
            if HEEDS_CHECKSUMS && checksum(data, 0) != number(head, 6) {
                let name = String::from_utf8_lossy(&head[..4]);
                return Err(damaged(format!("the checksum of its {name} section is wrong")));
            }
            let marked = |mask: u8| {
                let has = move |&cell: &usize| data.get(cell).is_some_and(|it| it & mask != 0);
                self.grid.white_cells().filter(has).collect::<Vec<_>>()
            };
            match (&head[..4], marked(u8::MAX).first()) {
                (b"GEXT", _) => (self.circled, self.given) = (marked(CIRCLED), marked(GIVEN)),
                (b"GRBS", Some(&cell)) => return Err(not_one_symbol(&self.grid, cell, "a rebus")),
                _ => {}
            }
        }
        Ok(())
    }

    /// It as a `.puz` file: version 1.3, or 2.0 if its text needs more than Latin-1.
    pub fn to_puz(&self) -> Result<Vec<u8>> {
        if self.grid.is_barred() {
            return Err(Error::bad_input("a .puz file cannot hold bars: write an .ipuz"));
        }
        let clues = clue_order(&self.grid).into_iter().map(|entry| &self.clues[entry]);
        let texts: Vec<_> = self.about[..3].iter().chain(clues).chain(&self.about[3..]).collect();
        let latin = |text: &&String| text.chars().map(|c| u8::try_from(c).ok()).collect();
        let (version, strings): (_, Vec<Vec<u8>>) = match texts.iter().map(latin).collect() {
            Some(strings) => (b"1.3", strings),
            None => (b"2.0", texts.iter().map(|text| text.as_bytes().into()).collect()),
        };
        let rows = |marks: &[Option<char>]| -> Vec<u8> {
            let white = |cell: usize| marks[cell].map_or(b'-', |symbol| symbol as u8);
            let byte = |cell| if self.grid.is_white(cell) { white(cell) } else { b'.' };
            (0..self.grid.len()).map(byte).collect()
        };
        let (solution, state) = (rows(&self.key), rows(&self.given_marks()));
        let mut file = vec![0; HEADER];
        let [low, high] = (self.clues.len() as u16).to_le_bytes();
        let sizes = [self.grid.width() as u8, self.grid.height() as u8, low, high, 1];
        for (at, bytes) in [(2, MAGIC), (VERSION, version), (SIZES, &sizes)] {
            file[at..][..bytes.len()].copy_from_slice(bytes);
        }
        let slices = strings.iter().map(Vec::as_slice).collect();
        let body = Body { header: &file, solution: &solution, state: &state, strings: slices };
        for (at, sum) in body.sums() {
            file[at..][..sum.len()].copy_from_slice(&sum);
        }
        file.extend([solution, state, strings.join(&0), vec![0]].concat());
        if !self.circled.is_empty() || !self.given.is_empty() {
            let mut data = vec![0; self.grid.len()];
            self.circled.iter().for_each(|&cell| data[cell] = CIRCLED);
            self.given.iter().for_each(|&cell| data[cell] |= GIVEN);
            let head = [data.len() as u16, checksum(&data, 0)].map(u16::to_le_bytes);
            file.extend([b"GEXT", head.as_flattened(), &data, &[0]].concat());
        }
        Ok(file)
    }
}

fn not_one_symbol(grid: &Grid, cell: usize, what: &str) -> Error {
    let cell = grid.cell_name(cell);
    Error::bad_input(format!("{cell} holds {what}, and a cell takes one digit or letter, A to Z"))
}

/// What another program's file has as a cell's answer.
pub(super) fn symbol(grid: &Grid, cell: usize, written: &str) -> Result<Option<char>> {
    match written.trim().as_bytes() {
        [] | [b'-' | b'?' | b'_'] => Ok(None),
        [symbol] if symbol.is_ascii_alphanumeric() => Ok(Some(symbol.to_ascii_uppercase().into())),
        _ => Err(not_one_symbol(grid, cell, &quoted(written))),
    }
}
