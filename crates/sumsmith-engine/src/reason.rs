//! The techniques, and what a deduction records of each.

use crate::set::{Cells, Set};
use sumsmith_core::Grade::{self, *};

macro_rules! techniques {
    ($($variant:ident $name:literal $grade:ident $weight:literal $tip:literal),* $(,)?) => {
        /// In the order that a person tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique { $($variant),* }

        /// Each technique's name, its rung, what having to use it adds to the score, and a nudge.
        const FACTS: &[(&str, Grade, u32, &str)] = &[$(($name, $grade, $weight, $tip)),*];
    };
}

techniques! {
    LastInHouse "last cell" Easy 0
        "It lacks just one digit.",
    HiddenSingle "hidden single" Easy 0
        "One of its missing digits has only one place there.",
    NakedSingle "naked single" Easy 0
        "Cross off the digits that it sees, and one is left.",
    Sign "sign" Easy 2
        "The smaller cell must leave room above it, and the larger room below.",
    LastInCage "last cell of a cage" Easy 1
        "One of its cells is empty: work out what it needs.",
    OneCombination "one combination" Easy 3
        "Only one set of digits makes it.",
    Combinations "cage combinations" Medium 6
        "List the sets of digits that make it.",
    Pointing "pointing" Medium 12
        "One digit can go only along a single line there, and so leaves the rest of that line.",
    Claiming "claiming" Medium 14
        "One digit can go only within a single box there, and so leaves the rest of that box.",
    NakedPair "naked pair" Medium 16
        "Two of its cells can hold only the same two digits.",
    HiddenPair "hidden pair" Medium 20
        "Two digits can go only in the same two cells there.",
    OneInOrOut "innie or outie" Medium 20
        "Compare the total there with that of the cages. One cell is the difference.",
    Fillings "cage fillings" Hard 20
        "Try each candidate of a cell, and see whether the other cells can make up the rest.",
    CagePointing "cage pointing" Hard 24
        "It needs a digit that can lie in only some of its cells.",
    CageClaiming "cage claiming" Hard 28
        "A digit has no place in a row, column or box but inside this cage.",
    NakedTriple "naked triple" Hard 30
        "Three of its cells have only three digits between them.",
    HiddenTriple "hidden triple" Hard 36
        "Three digits can go only in the same three cells there.",
    InniesAndOuties "innies and outies" Hard 40
        "Compare the total there with that of the cages. A few cells make the difference.",
    LineTotal "line total" Hard 50
        "The other cages of its line leave it only certain totals.",
    XWing "X-wing" Hard 40
        "One digit has the same two places in both.",
    XyWing "XY-wing" Hard 46
        "Whichever of its two candidates it takes, another cell gets the same digit.",
    NakedQuad "naked quad" Hard 50
        "Four of its cells have only four digits between them.",
    HiddenQuad "hidden quad" Hard 56
        "Four digits can go only in the same four cells there.",
    Swordfish "swordfish" Hard 60
        "One digit has only the same three places in all three.",
    RivalCages "cages that limit each other" Expert 70
        "It must leave digits for its neighbours in a row, column or box.",
    Colouring "colouring" Expert 70
        "Link the pairs of cells that are its only places in a row, column or box. They alternate.",
    Chain "chain" Expert 90
        "Suppose that it is not one of its candidates, and follow what is forced.",
    WhatIf "what if" Expert 120
        "Suppose one of its candidates, and follow the singles to a dead end.",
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

    pub fn tip(self) -> &'static str {
        FACTS[self as usize].3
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
