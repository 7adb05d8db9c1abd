//! A pattern of cells that is half-turn symmetric or fills a shape, and the rules that a generated mask keeps.

use crate::kakuro::Mask;

/// Black cells kept on every side, so that a window round any cell needs no bounds.
pub(super) const MARGIN: usize = 12;
/// The largest area whose masks are listed rather than annealed.
const LISTED_AREA: usize = 20;

/// A column and a row of the playing area, from 0.
pub(super) type Point = (usize, usize);

/// The white cells as bits, both by row and by column, inside a black margin.
#[derive(Clone)]
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    /// The most cells that a run may have.
    pub longest: usize,
    /// The cells of a shape, in reading order. Those outside stay black, the white ones may be in
    /// pieces, and each cell is its own twin.
    pub inside: Option<Vec<bool>>,
    pub rows: Vec<u128>,
    pub columns: Vec<u128>,
}

impl Layout {
    pub fn all_black(width: usize, height: usize, longest: usize) -> Self {
        let lines = |count| vec![0; count + 2 * MARGIN];
        Self { width, height, longest, inside: None, rows: lines(height), columns: lines(width) }
    }

    pub fn is_white(&self, (x, y): Point) -> bool {
        self.rows[y + MARGIN] >> (x + MARGIN) & 1 == 1
    }

    pub fn blacken(&mut self) {
        self.rows.fill(0);
        self.columns.fill(0);
    }

    pub fn may_be_white(&self, (x, y): Point) -> bool {
        self.inside.as_ref().is_none_or(|inside| inside[y * self.width + x])
    }

    /// Whether a white 2x2 fits anywhere.
    pub fn has_room(&self) -> bool {
        let fits = |x, y| {
            [(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)]
                .into_iter()
                .all(|it| self.may_be_white(it))
        };
        (1..self.height).any(|y| (1..self.width).any(|x| fits(x, y)))
    }

    /// Where a half turn takes the cell.
    pub fn twin(&self, (x, y): Point) -> Point {
        if self.inside.is_some() { (x, y) } else { (self.width - 1 - x, self.height - 1 - y) }
    }

    /// How many of so many cells or lines the rest do not merely repeat.
    fn free(&self, count: usize) -> usize {
        if self.inside.is_some() { count } else { count.div_ceil(2) }
    }

    /// One cell of each pair of twins.
    pub fn first_half(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, count) = (self.width, self.free(self.width * self.height));
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y))).take(count)
    }

    /// Changes the colour of one cell, which breaks the symmetry.
    pub fn flip_alone(&mut self, (x, y): Point) {
        self.rows[y + MARGIN] ^= 1 << (x + MARGIN);
        self.columns[x + MARGIN] ^= 1 << (y + MARGIN);
    }

    /// Changes the colour of a cell and of its twin.
    pub fn flip(&mut self, cell: Point) {
        self.flip_alone(cell);
        if self.twin(cell) != cell {
            self.flip_alone(self.twin(cell));
        }
    }

    pub fn to_mask(&self) -> Mask {
        let mut white = Vec::with_capacity(self.width * self.height);
        for y in 0..self.height {
            white.extend((0..self.width).map(|x| self.is_white((x, y))));
        }
        Mask { width: self.width, white }
    }

    /// Whether the runs are of legal length, and the white cells connected and on every edge.
    pub fn is_legal(&self) -> bool {
        self.bad_runs().is_empty() && self.touches_every_edge() && self.cuts().is_none()
    }

    pub fn touches_every_edge(&self) -> bool {
        self.rows[MARGIN] != 0 && self.columns[MARGIN] != 0
    }

    /// Cells of the runs that are too short or too long, leaving out most twins.
    pub fn bad_runs(&self) -> Vec<Point> {
        let faults = |line: u128| {
            let too_long = (1..=self.longest).fold(line, |starts, step| starts & line >> step);
            line & !(line << 1) & !(line >> 1) | too_long << (self.longest / 2)
        };
        let mut cells = Vec::new();
        for y in 0..self.free(self.height) {
            cells.extend(positions(faults(self.rows[y + MARGIN])).map(|x| (x, y)));
        }
        for x in 0..self.free(self.width) {
            cells.extend(positions(faults(self.columns[x + MARGIN])).map(|y| (x, y)));
        }
        cells
    }

    /// If the white cells are in several pieces, the black cells that would join the first piece
    /// to another. There may be none.
    pub fn cuts(&self) -> Option<Vec<Point>> {
        let piece = self.first_piece();
        if piece == self.rows {
            return None;
        }
        let rest: Vec<u128> = self.rows.iter().zip(&piece).map(|(all, own)| all & !own).collect();
        let beside = |set: &[u128], y: usize| set[y] << 1 | set[y] >> 1 | set[y - 1] | set[y + 1];
        let in_row = |y| {
            let joints = beside(&piece, y + MARGIN) & beside(&rest, y + MARGIN);
            positions(joints).map(move |x| (x, y))
        };
        Some((0..self.height).flat_map(in_row).collect())
    }

    /// How many white cells are not in the first piece.
    pub fn cut_off(&self) -> u32 {
        self.rows.iter().zip(self.first_piece()).map(|(all, own)| (all ^ own).count_ones()).sum()
    }

    fn first_piece(&self) -> Vec<u128> {
        let mut piece = vec![0; self.rows.len()];
        let Some(top) = self.rows.iter().position(|&row| row != 0) else { return piece };
        let mut seeds = vec![(top, 1 << self.rows[top].trailing_zeros())];
        while let Some((y, seed)) = seeds.pop() {
            let mut new: u128 = seed & self.rows[y] & !piece[y];
            while new != 0 {
                piece[y] |= new;
                new = (new << 1 | new >> 1) & self.rows[y] & !piece[y];
            }
            for next in [y - 1, y + 1] {
                if piece[y] & self.rows[next] & !piece[next] != 0 {
                    seeds.push((next, piece[y]));
                }
            }
        }
        piece
    }
}

/// The places along the playing area of a line's bits.
fn positions(mut line: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (line != 0).then(|| line.trailing_zeros() as usize - MARGIN);
        line &= line.wrapping_sub(1);
        position
    })
}

/// Every legal mask of a size, unless there are too many patterns to look through.
pub(super) fn list(width: usize, height: usize, longest: usize) -> Option<Vec<Mask>> {
    // Up to three wide, every run across passes through the middle column, which is then one run.
    let (narrow, long) = (width.min(height), width.max(height));
    if narrow < 2 || (narrow <= 3 && long > longest) {
        return Some(Vec::new());
    }
    if width * height > LISTED_AREA {
        return None;
    }
    let mut layout = Layout::all_black(width, height, longest);
    let cells: Vec<Point> = layout.first_half().collect();
    let mut masks = Vec::new();
    // A Gray code visits every pattern with one flip each.
    for step in 1..1u32 << cells.len() {
        layout.flip(cells[step.trailing_zeros() as usize]);
        if layout.is_legal() {
            masks.push(layout.to_mask());
        }
    }
    Some(masks)
}
