//! The techniques, and what a deduction records of each.

use crate::kakuro::filter::count;

/// Each technique's name, and what one use of it adds to the score. Easiest first.
pub(super) const TECHNIQUES: [(&str, u32); 13] = [
    ("last cell", 1),
    ("crossing", 2),
    ("last candidate", 2),
    ("partner", 4),
    ("needed digit", 5),
    ("bounds", 8),
    ("pair", 8),
    ("hidden pair", 10),
    ("triple", 12),
    ("subset", 14),
    ("no combination fits", 15),
    ("region totals", 30),
    ("what if", 50),
];

/// What to do for each of them.
pub(super) const TIPS: [&str; TECHNIQUES.len()] = [
    "It has one empty cell: work out what is left of its sum.",
    "List the digits that each can hold. They have just one in common.",
    "List the digits that each can hold, less those that were ruled out.",
    "Two cells are left. A digit can go in one only if its partner can go in the other.",
    "All its combinations share a digit, which only one of its cells can hold.",
    "Work out the least and the most that all but one of its cells can make.",
    "Two of its cells can hold only the same two digits, and so use them up.",
    "It needs two digits, which only the same two cells can hold.",
    "Three of its cells have only three digits between them, and so use them up.",
    "Some of its cells have only as many digits between them as they need.",
    "Try each digit in a cell, and see whether the other cells can make up the rest.",
    "Add up their across sums, and their down sums. The difference is one cell.",
    "Suppose one of its digits, and follow the runs from it until one cannot be filled.",
];

/// A cell is left with fewer candidates. If it is left with one, that is placed.
pub(super) struct Deduction {
    pub cell: usize,
    pub kept: u16,
    pub reason: Reason,
}

/// Why a deduction holds. Runs are indices into the board's, and `places` are positions in a run.
pub(super) enum Reason {
    /// The run has no other cell to fill.
    LastCell { run: usize },
    /// What is left of the cell's two runs shares one digit.
    Crossing,
    /// They share several, but earlier steps ruled out all but one.
    LastCandidate,
    /// The run's only other open cell has no partner for the rest.
    Partner { run: usize },
    /// Every combination needs the digit, and no other cell can hold it.
    Needed { run: usize },
    /// The other open cells make at least, or at most, so much.
    Bounds { run: usize, least: Option<u16>, most: Option<u16> },
    /// Other cells have only as many digits between them as there are of them.
    Subset { run: usize, places: u16 },
    /// Two needed digits fit only this cell and the one at `other`.
    HiddenPair { run: usize, other: usize },
    /// No whole filling of the run uses the rest.
    NoCombination { run: usize },
    /// The cell is the difference between a region's across and down sums.
    Region(Region),
    /// Assuming the digit leads to a run that cannot be filled.
    WhatIf(Chain),
}

impl Reason {
    /// Its place in [`TECHNIQUES`].
    pub fn technique(&self) -> usize {
        match self {
            Self::LastCell { .. } => 0,
            Self::Crossing => 1,
            Self::LastCandidate => 2,
            Self::Partner { .. } => 3,
            Self::Needed { .. } => 4,
            Self::Bounds { .. } => 5,
            Self::Subset { places, .. } if count(*places) == 2 => 6,
            Self::HiddenPair { .. } => 7,
            Self::Subset { places, .. } if count(*places) == 3 => 8,
            Self::Subset { .. } => 9,
            Self::NoCombination { .. } => 10,
            Self::Region(_) => 11,
            Self::WhatIf(_) => 12,
        }
    }
}

/// Runs whose across and down members cover the same empty cells, but for one.
pub(super) struct Region {
    /// The first holds the odd cell.
    pub runs: Vec<usize>,
}

/// How an assumption leads to a run that cannot be filled.
pub(super) struct Chain {
    /// In order, a run and the cell that it narrows.
    pub links: Vec<(usize, usize)>,
    pub broken_run: usize,
}
