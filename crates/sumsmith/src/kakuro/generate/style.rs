//! A setter's taste. Published grids differ from each other far more than one recipe's do, so each
//! puzzle is made in one of several styles.

use super::Options;
use sumsmith_core::{Grade, Rng};

/// A grid with a shorter side has too few patterns for a taste to choose among.
const LEAST_SIDE: usize = 7;

/// What a style adds to the costs of a pattern and of a sum. Sixteen halves a choice's chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    /// For a run of two, three, four, five, and more cells.
    pub runs: [i32; 5],
    /// For four white cells.
    pub white: i32,
    /// For a white 2x2, and a white 3x3.
    pub open: [i32; 2],
    pub black_square: i32,
    pub black_on_edge: i32,
    /// For two black cells that share a side, and two that share only a corner.
    pub touching: [i32; 2],
    pub lone_black: i32,
    /// For a clue with one combination, in a run of two and in a longer one.
    pub only_way: [i32; 2],
    /// For each further combination of a clue.
    pub choice: i32,
    /// For a sum above the middle of its range.
    pub high: i32,
    /// For a cell that is left to choose among 1, 2, 8 and 9.
    pub extreme: i32,
}

/// Each style's share of the easy, medium, hard and expert puzzles, and its costs in the order of
/// the fields. The costs were tuned until its grids had the mean measures of one cluster of
/// published ones.
#[rustfmt::skip]
const STYLES: &[([u32; 4], [i32; 18])] = &[
    ([10, 32, 38, 12], [  0,  -6,  -4,  -7,  12,   0,  -1, -30, -11,   2,   3,  -9,   3,  63,  -23,   8,  -2,  21]),
    ([ 5, 14, 11,  5], [-15,  -1,   3,   6,   3,   2,  11, -22, -30,   7,  -9,  -4,   3,  61,   26,   6,   2,  13]),
    ([24, 27,  5,  1], [ -8,   0,   2,  -2,   1,  -1,  -3, -19, -19,   5,   1,  -5,   4,  64,   11,   5,  17,  13]),
    ([ 8, 20, 19,  7], [-23,  -8,   6,   8,   5,   1,  14, -20, -15,   4,   0,   0,  -2,  64,   23,   7,  -1,  12]),
    ([ 4,  1, 15,  4], [  4,   0,   7,  -4,  -1,  -2,  -5, -30, -15,  13,   3,  -8,   3,  89,  -30,   5,  -1,  16]),
    ([22, 26,  6,  1], [  0,  -4,  -4,  -2,  10,  -1,   3,  -9, -10,  -9,   4,  -5,   1,  -2, -160,  16,   4,  28]),
    ([11,  8,  0,  0], [ -5, -11,  -8,  -9,  28,   0,  14,  -1,  -6,  -1,   1,   0,  -4,  18,  -56,   7,  27,   9]),
    ([ 6, 17,  0,  0], [ -1,  -4, -11,  -7,  30,  -2,  12, -15, -32,   1,   3,  -8,  -4, -24, -116,   7, -13,   7]),
    ([ 0, 17, 10,  2], [ 12,   0,  -5,  -1,  -2,   2,  23, -27,  -4,   2,  26,  23, -10, 158,  -48,   1,   4,  46]),
    ([ 8, 27, 10,  2], [ -2,   2,   1,  -6,  -4,   0,  -5, -30, -25,  16,  -9,  -4,  -1,  88,  -10,   6,   7,  21]),
    ([ 3, 19, 17,  7], [ -9,  -8,  -6,  -3,   0,  -2,  -5, -30,   3,  20,  -2,   8,   9, 113,  -41,   7,   2,  33]),
    ([11, 19, 10,  2], [ -3,  -2,   1,  -1,   3,  -1,  -5, -30,  -1,  -4,   8,   0,   2,  61, -248,  15,  -1,  23]),
];

impl Style {
    /// One that suits the grade, or none for a small grid, another base, or a setter's own pattern.
    pub fn draw(options: &Options, rng: &mut Rng) -> Self {
        if options.base != 10
            || options.mask.is_some()
            || options.shape.is_some()
            || options.width.min(options.height) < LEAST_SIDE
        {
            return Self::default();
        }
        let share = |shares: &[u32; 4]| {
            options.grade.map_or(shares.iter().sum(), |it: Grade| shares[it as usize])
        };
        let mut lot = rng.below(STYLES.iter().map(|it| share(&it.0)).sum());
        let is_drawn = |(shares, _): &&([u32; 4], _)| {
            lot.checked_sub(share(shares)).map(|rest| lot = rest).is_none()
        };
        let costs = STYLES.iter().find(is_drawn).expect("the lot is less than all the shares").1;
        let [
            two,
            three,
            four,
            five,
            long,
            white,
            square,
            block,
            black_square,
            black_on_edge,
            side,
            corner,
            lone_black,
            pair,
            longer,
            choice,
            high,
            extreme,
        ] = costs;
        Self {
            runs: [two, three, four, five, long],
            white,
            open: [square, block],
            black_square,
            black_on_edge,
            touching: [side, corner],
            lone_black,
            only_way: [pair, longer],
            choice,
            high,
            extreme,
        }
    }
}
