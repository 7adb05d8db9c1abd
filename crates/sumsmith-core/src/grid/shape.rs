//! Cells, blocks and bars, and the entries that they make.

use super::{Direction, EntryName};
use crate::code::{self, CodeReader, CodeWriter};
use crate::{Error, Result, digit_char, digit_value};

/// The most cells along a side.
pub const MAX_SIDE: usize = 40;

/// What is written in each cell, in reading order: a digit, a capital from A to Z, or nothing.
pub type Marks = Vec<Option<char>>;

/// A run of two or more cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its number and direction.
    pub name: EntryName,
    /// Its cells, each as `row * width + column`.
    pub cells: Vec<usize>,
}

impl Entry {
    /// What is written in it, with `.` for an empty cell.
    pub fn text(&self, marks: &[Option<char>]) -> String {
        self.cells.iter().map(|&cell| marks[cell].unwrap_or('.')).collect()
    }
}

/// A crossword's grid, with blocks, bars or both. Every white cell is in an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    is_white: Vec<bool>,
    bars: Vec<[bool; 2]>,
    entries: Vec<Entry>,
    places: Vec<[Option<(u16, u8)>; 2]>,
}

impl Grid {
    /// A grid with blocks alone.
    pub fn new(width: usize, height: usize, is_white: Vec<bool>) -> Result<Self> {
        let bars = vec![[false; 2]; is_white.len()];
        Self::barred(width, height, is_white, bars)
    }

    /// A grid where `bars` says of each cell whether a bar stands to its right, and beneath it.
    pub fn barred(
        width: usize,
        height: usize,
        is_white: Vec<bool>,
        bars: Vec<[bool; 2]>,
    ) -> Result<Self> {
        if width.max(height) > MAX_SIDE {
            return Err(Error::bad_input(format!(
                "the grid is {width}x{height}, and the limit is {MAX_SIDE}x{MAX_SIDE}"
            )));
        }
        if [is_white.len(), bars.len()] != [width * height; 2] || !is_white.contains(&true) {
            return Err(Error::bad_input("the grid must be a rectangle with some white cells"));
        }
        let places = vec![[None; 2]; is_white.len()];
        let mut grid = Self { width, is_white, bars, entries: Vec::new(), places };
        for cell in 0..grid.len() {
            for direction in Direction::BOTH {
                let parts_cells =
                    grid.is_white[cell] && grid.white_after(cell, direction).is_some();
                grid.bars[cell][direction as usize] &= parts_cells;
            }
        }
        grid.number_entries();
        let lone = grid.white_cells().find(|&cell| grid.places[cell] == [None; 2]);
        match lone.map(|cell| grid.cell_name(cell)) {
            Some(cell) => Err(Error::bad_input(format!("the white cell {cell} is in no entry"))),
            None => Ok(grid),
        }
    }

    fn white_after(&self, cell: usize, direction: Direction) -> Option<usize> {
        let next = match direction {
            Direction::Across => Some(cell + 1).filter(|it| it % self.width != 0)?,
            Direction::Down => cell + self.width,
        };
        self.is_white.get(next)?.then_some(next)
    }

    fn number_entries(&mut self) {
        let (mut number, mut is_taken) = (1, vec![[false; 2]; self.len()]);
        let mut entries = Vec::new();
        for first in self.white_cells() {
            let before = entries.len();
            for direction in Direction::BOTH {
                if is_taken[first][direction as usize] {
                    continue;
                }
                let next = |&cell: &usize| {
                    self.white_after(cell, direction).filter(|_| !self.has_bar(cell, direction))
                };
                let cells: Vec<_> = std::iter::successors(Some(first), next).collect();
                cells.iter().for_each(|&cell| is_taken[cell][direction as usize] = true);
                if cells.len() > 1 {
                    entries.push(Entry { name: EntryName { direction, number }, cells });
                }
            }
            number += u16::from(entries.len() > before);
        }
        entries.sort_by_key(|entry| entry.name);
        for (entry, index) in entries.iter().zip(0..) {
            for (&cell, position) in entry.cells.iter().zip(0..) {
                self.places[cell][entry.name.direction as usize] = Some((index, position));
            }
        }
        self.entries = entries;
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.len() / self.width
    }

    /// The number of cells, blocks too.
    #[expect(clippy::len_without_is_empty, reason = "no grid is empty")]
    pub fn len(&self) -> usize {
        self.is_white.len()
    }

    /// Its size, as `7x5`.
    pub fn size(&self) -> String {
        format!("{}x{}", self.width, self.height())
    }

    /// Whether a cell is written in.
    pub fn is_white(&self, cell: usize) -> bool {
        self.is_white[cell]
    }

    /// The cells that are written in.
    pub fn white_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len()).filter(|&cell| self.is_white[cell])
    }

    /// Whether a bar ends the entry that runs this way through a cell.
    pub fn has_bar(&self, cell: usize, direction: Direction) -> bool {
        self.bars[cell][direction as usize]
    }

    /// Whether it has any bar.
    pub fn is_barred(&self) -> bool {
        self.bars.as_flattened().contains(&true)
    }

    /// The across entries, and then the down ones.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// An entry's place in [`Grid::entries`].
    pub fn index_of(&self, name: EntryName) -> Option<usize> {
        self.entries.binary_search_by_key(&name, |entry| entry.name).ok()
    }

    /// The entry that runs this way through a cell, and the cell's position in it.
    #[inline]
    pub fn entry_at(&self, cell: usize, direction: Direction) -> Option<(usize, usize)> {
        self.places[cell][direction as usize].map(|(entry, at)| (entry.into(), at.into()))
    }

    /// The entry that crosses this one at a position, and the position in that one.
    #[inline]
    pub fn crossing(&self, entry: usize, position: usize) -> Option<(usize, usize)> {
        let Entry { name, cells } = &self.entries[entry];
        self.entry_at(cells[position], name.direction.turned())
    }

    /// The number that is printed in a cell.
    pub fn number(&self, cell: usize) -> Option<u16> {
        let mut places = Direction::BOTH.into_iter().filter_map(|it| self.entry_at(cell, it));
        places.find(|&(_, at)| at == 0).map(|(entry, _)| self.entries[entry].name.number)
    }

    /// A cell's name, as `r2c3`.
    pub fn cell_name(&self, cell: usize) -> String {
        super::cell_name(self.width, cell)
    }

    /// The names of an entry's cells.
    pub fn cell_names(&self, entry: usize) -> Vec<String> {
        self.entries[entry].cells.iter().map(|&cell| self.cell_name(cell)).collect()
    }

    /// Marks for a grid with nothing written in it.
    pub fn blank(&self) -> Marks {
        vec![None; self.len()]
    }

    /// Whether it looks the same after a half turn.
    pub fn is_symmetric(&self) -> bool {
        let last = self.len() - 1;
        self.entries.iter().all(|Entry { name, cells }| {
            let opposite = self.entry_at(last - cells[0], name.direction);
            opposite.is_some_and(|(entry, _)| {
                self.entries[entry].cells.iter().rev().map(|it| last - it).eq(cells.iter().copied())
            })
        })
    }

    /// Whether every entry is reached from every other by crossings.
    pub fn is_connected(&self) -> bool {
        let (mut is_reached, mut open) = (vec![false; self.entries.len()], vec![0]);
        while let Some(entry) = open.pop() {
            if !std::mem::replace(&mut is_reached[entry], true) {
                let positions = 0..self.entries[entry].cells.len();
                open.extend(positions.filter_map(|at| Some(self.crossing(entry, at)?.0)));
            }
        }
        !is_reached.contains(&false)
    }

    /// Values for each cell, in the reading order of the transposed grid.
    pub fn transpose<T: Clone>(&self, values: &[T]) -> Vec<T> {
        let column = |column| values[column..].iter().step_by(self.width).cloned();
        (0..self.width).flat_map(column).collect()
    }

    /// The grid with its rows as columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let bars =
            self.transpose(&self.bars).iter().map(|&[right, under]| [under, right]).collect();
        Self::barred(self.height(), self.width, self.transpose(&self.is_white), bars)
            .expect("a transposed grid has the same entries")
    }

    /// Adds the grid and what is written in it to a code.
    pub fn write_code(&self, marks: &[Option<char>], writer: &mut CodeWriter) {
        [self.width, self.height()].into_iter().for_each(|side| writer.bits(side as u64, 6));
        let (is_barred, is_marked) = (self.is_barred(), marks.iter().any(Option::is_some));
        writer.flag(is_barred);
        writer.flag(is_marked);
        for (cell, mark) in marks.iter().enumerate() {
            writer.flag(self.is_white[cell]);
            if is_barred && self.is_white[cell] {
                self.bars[cell].into_iter().for_each(|bar| writer.flag(bar));
            }
            if is_marked && self.is_white[cell] {
                writer.flag(mark.is_some());
                mark.and_then(digit_value).inspect(|&value| writer.bits(value.into(), 6));
            }
        }
    }

    /// Reads what [`Grid::write_code`] wrote.
    pub fn read_code(reader: &mut CodeReader) -> Result<(Self, Marks)> {
        let (width, height) = (reader.bits(6)? as usize, reader.bits(6)? as usize);
        let (is_barred, is_marked) = (reader.flag()?, reader.flag()?);
        let (mut whites, mut bars, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..width * height {
            let is_white = reader.flag()?;
            whites.push(is_white);
            let may_have_bars = is_white && is_barred;
            bars.push([may_have_bars && reader.flag()?, may_have_bars && reader.flag()?]);
            marks.push(match is_white && is_marked && reader.flag()? {
                true => match reader.bits(6)? as u8 {
                    value @ 0..36 => Some(digit_char(value)),
                    _ => return Err(code::damaged()),
                },
                false => None,
            });
        }
        Ok((Self::barred(width, height, whites, bars)?, marks))
    }
}
