//! The houses of a square, and which cells see each other.

use crate::set::{Cells, Set, bits};
use std::sync::OnceLock;

const MOST_SIDE: usize = 16;

/// A square's geometry. The houses are numbered: rows, then columns, then any boxes.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    /// The cells to a side, and the largest digit.
    pub side: usize,
    /// The height and width of a box.
    pub boxes: Option<[usize; 2]>,
    houses: Vec<u8>,
    /// Each cell's houses, as bits.
    pub(crate) houses_of: Vec<u64>,
    peers: Vec<u8>,
    peer_count: usize,
    sees: Vec<Cells>,
    /// Each cell's row, column and box, or its column again where there are no boxes.
    three_houses: Vec<[u8; 3]>,
    pub(crate) house_masks: Vec<Cells>,
    /// Houses that lie side by side, and their cells. The lone houses come first.
    pub(crate) regions: Vec<(u64, Cells)>,
}

impl Shape {
    /// A square with no boxes, of at most 16 a side.
    pub fn plain(side: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; MOST_SIDE] = [const { OnceLock::new() }; MOST_SIDE];
        Some(SHAPES.get(side.checked_sub(1)?)?.get_or_init(|| Self::new(side, None)))
    }

    /// A square with boxes as near to square as they can be, and no taller than wide.
    pub fn boxed(side: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; MOST_SIDE] = [const { OnceLock::new() }; MOST_SIDE];
        let tall = (2..=side.isqrt()).rfind(|&tall| side.is_multiple_of(tall))?;
        Some(SHAPES.get(side - 1)?.get_or_init(|| Self::new(side, Some([tall, side / tall]))))
    }

    fn new(side: usize, boxes: Option<[usize; 2]>) -> Self {
        let all = || 0..side * side;
        let houses_of = Vec::from_iter(all().map(|cell| {
            let (row, column) = (cell / side, cell % side);
            let boxed = boxes.map(|[tall, wide]| 2 * side + row / tall * tall + column / wide);
            [row, side + column].into_iter().chain(boxed).fold(0u64, |all, house| all | 1 << house)
        }));
        let within = |houses: u64| {
            let houses_of = &houses_of;
            all().filter(move |&cell| houses_of[cell] & houses != 0)
        };
        let mask = |houses| within(houses).fold(0, |mask, cell| mask | 1 << (cell % 128));
        let count = side * if boxes.is_some() { 3 } else { 2 };
        let (mut peers, mut sees) = (Vec::new(), vec![0; side * side]);
        for cell in all() {
            for peer in within(houses_of[cell]).filter(|&peer| peer != cell) {
                peers.push(peer as u8);
                sees[cell] |= 1 << (peer % 128);
            }
        }
        Self {
            houses: (0..count)
                .flat_map(|house| within(1 << house))
                .map(|cell| cell as u8)
                .collect(),
            house_masks: (0..count).map(|house| mask(1 << house)).collect(),
            regions: regions(side, boxes)
                .into_iter()
                .map(|houses| (houses, mask(houses)))
                .collect(),
            three_houses: Vec::from_iter(houses_of.iter().map(|&houses| {
                [0, 1, 2].map(|at| bits(houses).take(at + 1).last().unwrap_or(0) as u8)
            })),
            peer_count: peers.len() / (side * side),
            side,
            boxes,
            peers,
            sees,
            houses_of,
        }
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.side * self.side
    }

    /// The number of houses.
    pub fn house_count(&self) -> usize {
        self.house_masks.len()
    }

    /// A house's cells, in reading order.
    pub fn house(&self, house: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.houses[house * self.side..][..self.side].iter().map(|&cell| cell.into())
    }

    /// `row 2`, `column 3` or `box 4`.
    pub fn house_name(&self, house: usize) -> String {
        format!("{} {}", ["row", "column", "box"][house / self.side], house % self.side + 1)
    }

    /// `r2c3`.
    pub fn cell_name(&self, cell: usize) -> String {
        sumsmith_core::grid::cell_name(self.side, cell)
    }

    /// The cells above, beside and below a cell.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (side, column) = (self.side, cell % self.side);
        let steps = [
            (cell >= side, cell.wrapping_sub(side)),
            (column > 0, cell.wrapping_sub(1)),
            (column + 1 < side, cell + 1),
            (cell + side < side * side, cell + side),
        ];
        steps.into_iter().filter(|step| step.0).map(|step| step.1)
    }

    pub(crate) fn nth(&self, house: usize, place: usize) -> usize {
        self.houses[house * self.side + place].into()
    }

    pub(crate) fn three_houses(&self, cell: usize) -> [usize; 3] {
        self.three_houses[cell].map(usize::from)
    }

    pub(crate) fn all(&self) -> Set {
        Set::MAX >> (MOST_SIDE - self.side)
    }

    pub(crate) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.peers[cell * self.peer_count..][..self.peer_count].iter().map(|&peer| peer.into())
    }

    /// Whether two different cells share a house.
    pub(crate) fn sees(&self, one: usize, other: usize) -> bool {
        one != other && self.houses_of[one] & self.houses_of[other] != 0
    }

    /// The cells that see each of these, in a square that is small enough for cages.
    pub(crate) fn seeing_all(&self, cells: impl IntoIterator<Item = usize>) -> Cells {
        cells.into_iter().fold(Cells::MAX, |mask, cell| mask & self.sees[cell])
    }

    /// The houses that have any of these cells.
    pub fn houses_through(
        &self,
        cells: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = usize> {
        bits(cells.into_iter().fold(0, |houses, cell| houses | self.houses_of[cell]))
    }
}

/// Each house; runs of rows and of columns; and up to four boxes that touch.
fn regions(side: usize, boxes: Option<[usize; 2]>) -> Vec<u64> {
    let mut regions = Vec::new();
    let mut blocks: Vec<u64> = (0..side).filter(|_| boxes.is_some()).map(|it| 1 << it).collect();
    for length in 1..side {
        let runs = (0..=side - length).map(|start| ((1 << length) - 1) << start);
        regions.extend(
            runs.flat_map(|run: u64| [run, run << side]).filter(|_| length <= side / 2 + 1),
        );
        regions.extend(blocks.iter().map(|block| block << (2 * side)));
        let across = boxes.map_or(1, |[tall, _]| tall);
        let touch = |a: usize, b: usize| {
            (a / across).abs_diff(b / across) + (a % across).abs_diff(b % across) == 1
        };
        let grown = blocks.iter().filter(|_| length < 4).flat_map(|&block| {
            let next = (0..side)
                .filter(move |&it| block >> it & 1 == 0 && bits(block).any(|own| touch(own, it)));
            next.map(move |it| block | 1 << it)
        });
        blocks = grown.collect();
        blocks.sort_unstable();
        blocks.dedup();
    }
    regions
}
