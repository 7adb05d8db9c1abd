//! The techniques, and what a deduction records of each.

use crate::set::{Cells, Set};
use sumsmith_core::Grade::{self, *};

macro_rules! techniques {
    ($($variant:ident $name:literal $grade:ident $weight:literal),* $(,)?) => {
        /// In the order that a person tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique { $($variant),* }

        /// Each technique's name, its rung, and what having to use it adds to the score.
        const FACTS: &[(&str, Grade, u32)] = &[$(($name, $grade, $weight)),*];
    };
}

techniques! {
    LastInHouse "last cell" Easy 0,
    HiddenSingle "hidden single" Easy 0,
    NakedSingle "naked single" Easy 0,
    Sign "sign" Easy 2,
    LastInCage "last cell of a cage" Easy 1,
    OneCombination "one combination" Easy 3,
    Combinations "cage combinations" Medium 6,
    Pointing "pointing" Medium 12,
    Claiming "claiming" Medium 14,
    NakedPair "naked pair" Medium 16,
    HiddenPair "hidden pair" Medium 20,
    OneInOrOut "innie or outie" Medium 20,
    Fillings "cage fillings" Hard 20,
    CagePointing "cage pointing" Hard 24,
    CageClaiming "cage claiming" Hard 28,
    NakedTriple "naked triple" Hard 30,
    HiddenTriple "hidden triple" Hard 36,
    InniesAndOuties "innies and outies" Hard 40,
    LineTotal "line total" Hard 50,
    XWing "X-wing" Hard 40,
    XyWing "XY-wing" Hard 46,
    NakedQuad "naked quad" Hard 50,
    HiddenQuad "hidden quad" Hard 56,
    Swordfish "swordfish" Hard 60,
    RivalCages "cages that limit each other" Expert 70,
    Colouring "colouring" Expert 70,
    Chain "chain" Expert 90,
    WhatIf "what if" Expert 120,
}

impl Technique {
    pub fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    pub fn grade(self) -> Grade {
        FACTS[self as usize].1
    }

    pub fn weight(self) -> u32 {
        FACTS[self as usize].2
    }
}

/// A digit, as a set of one, in a cell.
pub type Candidate = (usize, Set);

/// Why a deduction holds.
#[derive(Clone, Debug)]
pub enum Reason {
    /// The digit has one place in the house.
    OnlyPlace { house: usize },
    /// The cell has one candidate.
    OnlyDigit,
    /// In the first house, the digit lies where that meets the second.
    Locked { digit: Set, houses: [usize; 2] },
    /// The cells have only these candidates; or if hidden, the digits have only these cells.
    Subset { house: usize, cells: Vec<usize>, digits: Set, is_hidden: bool },
    /// In the lines of the first set, the digit lies only in those of the second.
    Fish { digit: Set, lines: [u64; 2] },
    /// A pivot and two wings, each with its two candidates.
    Wing([Candidate; 3]),
    /// The two colours of cells that are linked in pairs, each as a digit's only places in a house.
    Colours { digit: Set, colours: [Vec<usize>; 2], houses: Vec<usize>, is_clash: bool },
    /// If the first is false the second is true, and so the third is false. A strong link between
    /// two cells has its house.
    Chain(Vec<(Candidate, Option<usize>)>),
    /// What a filter finds, which can be asked again of fewer facts.
    Filter(Filter),
}

/// A way to narrow some cells from the candidates alone.
#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Sign([usize; 2]),
    Combinations {
        cage: usize,
    },
    Fillings {
        cage: usize,
    },
    /// Digits that a cage must put in one house leave the rest of it.
    Pointing {
        cage: usize,
    },
    /// Digits that the house has nowhere else must be in the cage.
    Claiming {
        cage: usize,
        house: usize,
    },
    /// The cage's part of a house must leave digits for these other cells of it.
    Rival {
        cage: usize,
        house: usize,
        rival: Cells,
    },
    /// The cage's part of a line must make up the line's sum.
    LineTotal {
        cage: usize,
        house: usize,
    },
    /// The cage's part of a house must be what some filling of all the rest leaves.
    Rest {
        cage: usize,
        house: usize,
    },
    Total(Total),
    /// The candidate leads to a dead end.
    WhatIf(Candidate),
}

/// Some houses have a known total, and so have some cages. That ties the cells in which they differ.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub houses: u64,
    /// The cells of the houses that are outside those cages.
    pub innies: Cells,
    /// The cells of those cages that are outside the houses.
    pub outies: Cells,
    /// What the houses make, and what the cages make.
    pub totals: [u64; 2],
    pub is_product: bool,
}

/// One deduction.
#[derive(Clone, Debug)]
pub struct Move {
    pub technique: Technique,
    pub reason: Reason,
    pub places: Option<Candidate>,
    pub removes: Vec<(usize, Set)>,
    /// Placements of one round could all be seen at once.
    pub round: u32,
}
