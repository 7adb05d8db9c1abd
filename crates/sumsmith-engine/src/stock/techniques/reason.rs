//! What a deduction records.

use crate::stock::model::Set;
use crate::stock::ways::Way;
use sumsmith_core::Grade;

/// What one line says of its empty cells, with no notes.
#[derive(Clone, Debug)]
pub struct Claim {
    pub line: usize,
    pub ground: Ground,
    /// What it leaves each empty cell of the line, in order.
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug)]
pub enum Ground {
    /// These are all of its ways.
    Ways(Vec<Way>),
    /// Each of two cells needs a partner. There are too many pairs to list.
    Partner(Vec<Way>),
    /// The other cells take at least so much, which leaves at most so much.
    AtMost([i64; 2]),
    /// The other cells take at most so much, which leaves at least so much.
    AtLeast([i64; 2]),
    Divides,
}

/// How a supposition ends.
#[derive(Clone, Copy, Debug)]
pub struct Snag {
    pub line: usize,
}

#[derive(Clone, Debug)]
pub enum Reason {
    LastCell {
        line: usize,
    },
    LastNumber,
    /// One claim, or two, leave a cell one number.
    Crossing(Vec<Claim>),
    /// These claims keep the number out of every other cell.
    OnlyPlace(Vec<Claim>),
    /// The empty cells of the first lines are those of the second, and this one so many times.
    Balance {
        more: Vec<usize>,
        fewer: Vec<usize>,
        times: i64,
    },
    /// With the notes, a line has only these ways.
    Ways {
        line: usize,
        ways: Vec<Way>,
    },
    /// All of these ways use some numbers.
    Reserved {
        line: usize,
        ways: Vec<Way>,
        numbers: Set,
    },
    /// No way that the notes allow has the struck numbers in this cell.
    Unfit {
        line: usize,
    },
    /// The notes have the number in one cell.
    OnlyNote,
    /// With the struck number in its cell, these lines have one cell left in turn.
    WhatIf {
        chain: Vec<usize>,
        snag: Snag,
    },
}

/// One deduction.
#[derive(Clone, Debug)]
pub struct Move {
    pub reason: Reason,
    /// A cell, and a place in the stock.
    pub places: Option<(usize, usize)>,
    pub removes: Vec<(usize, Set)>,
}

/// The moves that fill one more cell.
#[derive(Clone, Debug)]
pub struct Proof {
    pub moves: Vec<Move>,
    pub grade: Grade,
    /// How much there is to work out.
    pub effort: u32,
}

impl Proof {
    /// One move, which places a number.
    pub fn direct(reason: Reason, places: (usize, usize), grade: Grade, effort: u32) -> Self {
        Self {
            moves: vec![Move { reason, places: Some(places), removes: Vec::new() }],
            grade,
            effort,
        }
    }
}
