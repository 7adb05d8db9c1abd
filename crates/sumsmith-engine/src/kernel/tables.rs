//! The kernel's shuffles, worked out as it is compiled.

use bytemuck::must_cast;
use std::arch::x86_64::__m256i;

/// The six ways for a digit to lie in a band: its line in each of the three boxes.
const WAYS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// As a source, this gives 0.
const NOTHING: usize = 0x40;

/// A vector of sixteen lanes, from an expression in the lane's row and column.
macro_rules! lanes {
    (|$row:ident, $column:ident| $value:expr) => {{
        let (mut lanes, mut at) = ([0u16; 16], 0);
        while at < 16 {
            #[allow(unused_variables)]
            let ($row, $column) = (at / 4, at % 4);
            lanes[at] = $value;
            at += 1;
        }
        must_cast::<[u16; 16], __m256i>(lanes)
    }};
}

/// The bytes of a shuffle that takes this lane of the same half.
const fn from(lane: usize) -> u16 {
    lane as u16 * 0x0202 + 0x0100
}

pub const ALL: u16 = 0x1FF;
pub const CELLS: __m256i = lanes!(|row, column| if row < 3 && column < 3 { ALL } else { 0 });
pub const FIRST_ROWS: __m256i = lanes!(|row, column| if row < 3 { ALL } else { 0 });
pub const FIRST_COLUMNS: __m256i = lanes!(|row, column| if column < 3 { ALL } else { 0 });
pub const LAST_COLUMN: __m256i = lanes!(|row, column| if column == 3 { ALL } else { 0 });
/// A cell holds one digit, and a line of a box lacks six.
pub const LEAST: __m256i = lanes!(|row, column| match (row, column) {
    (3, 3) => 0,
    (3, _) | (_, 3) => 6,
    _ => 1,
});
pub const NEXT_IN_ROW: __m256i = lanes!(|row, column| from(row % 2 * 4 + (column + 1) % 4));
/// The number of bits in each value from 0 to 15, a byte each.
pub const BIT_COUNTS: __m256i =
    lanes!(|row, column| (row % 2 * 4 + column).count_ones() as u16 * 0x0101 + 0x0100);

/// The first or the second way that has a digit in this line of this box.
const fn way_through(block: usize, line: usize, is_second: bool) -> usize {
    let (mut way, mut found) = (0, NOTHING);
    while way < 6 && block < 3 {
        if WAYS[way][block] == line && (found == NOTHING || is_second) {
            found = way;
        }
        way += 1;
    }
    found
}

/// From a band's ways to its lines, with a row for each box. The two are joined.
pub const LINES_OF_WAYS: [__m256i; 2] = [
    lanes!(|block, line| from(way_through(block, line, false))),
    lanes!(|block, line| from(way_through(block, line, true))),
];

/// The lane of the line that is `shift` past a way's own in this box, where `first` is the box's first.
const fn line_of(way: usize, block: usize, shift: usize, first: usize, stride: usize) -> u16 {
    from(if way < 6 && block < 3 {
        first + (WAYS[way][block] + shift) % 3 * stride
    } else {
        NOTHING
    })
}

/// From a band's lines to the ways that avoid them. The four are joined, and then their halves.
pub const WAYS_AVOIDING: [__m256i; 4] = [
    lanes!(|row, column| line_of(row % 2 * 4 + column, row / 2 * 2, 1, 0, 1)),
    lanes!(|row, column| line_of(row % 2 * 4 + column, row / 2 * 2, 2, 0, 1)),
    lanes!(|row, column| line_of(row % 2 * 4 + column, row / 2 * 2 + 1, 1, 4, 1)),
    lanes!(|row, column| line_of(row % 2 * 4 + column, row / 2 * 2 + 1, 2, 4, 1)),
];

const fn ways_of(block: usize, stride: usize) -> __m256i {
    lanes!(|row, column| line_of(row % 2 * 4 + column, block, 0, 0, stride))
}

/// From a box's lines to the ways of a band across, then of one down, by the box's place in it.
pub const WAYS_OF_LINES: [[__m256i; 3]; 2] =
    [[ways_of(0, 2), ways_of(1, 2), ways_of(2, 2)], [ways_of(0, 1), ways_of(1, 1), ways_of(2, 1)]];

/// A cell keeps its line's digits, and a line may lack those of either other line.
const fn source(line: usize, along: usize, shift: usize) -> u16 {
    from(if line < 3 && along == 3 { (line + shift) % 3 } else { line })
}

/// From a box's lines to what the box may keep, across and then down. Each pair is joined.
pub const BOX_OF_LINES: [[__m256i; 2]; 2] = [
    [lanes!(|row, column| source(row, column, 1)), lanes!(|row, column| source(row, column, 2))],
    [lanes!(|row, column| source(column, row, 1)), lanes!(|row, column| source(column, row, 2))],
];

const fn row_everywhere(taken: u16) -> __m256i {
    lanes!(|row, column| if column % 2 == 0 { 2 * taken + column as u16 / 2 } else { 0 })
}

/// Moves of 32 bits that copy one row to all four.
pub const ROW_EVERYWHERE: [__m256i; 3] = [row_everywhere(0), row_everywhere(1), row_everywhere(2)];
/// A move of 32 bits that brings the start of each row into the lower half.
pub const ROW_STARTS: __m256i =
    lanes!(|row, column| if column % 2 == 0 { (row % 2 * 4 + column) as u16 } else { 0 });
