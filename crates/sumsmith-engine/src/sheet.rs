//! What a solver knows so far, and how they came to know it.

use crate::fillings::Tables;
use crate::model::Model;
use crate::reason::{Candidate, Filter, Move, Reason, Technique};
use crate::set::{self, Dead, MOST_CELLS, Set, Sets, bits, is_single};
use crate::shape::Shape;

pub const MOST_HOUSES: usize = 48;

/// Digits to take from cells.
pub type Losses = Vec<(usize, Set)>;
/// Whether a technique found anything.
pub type Found = Result<bool, Dead>;

pub struct Sheet<'a> {
    pub model: &'a Model,
    pub shape: &'static Shape,
    /// A filled cell has its digit alone.
    pub sets: Sets,
    pub is_filled: [bool; MOST_CELLS],
    /// The digits that each house has filled in.
    pub held: [Set; MOST_HOUSES],
    pub empty: usize,
    pub round: u32,
    /// Whether to place a round's easiest single alone, and to score how hard it was to find.
    pub is_scored: bool,
    /// In hundredths of a point.
    pub score: u64,
    pub log: Option<Vec<Move>>,
    pub tables: Tables,
    /// For each technique of cages, the sum of each cage's candidates when it was last tried.
    seen: Vec<[u16; 5]>,
    /// Room for a filter's findings.
    pub losses: Losses,
}

impl<'a> Sheet<'a> {
    /// A sheet with these digits in, where 0 is none.
    pub fn new(model: &'a Model, digits: &[u8]) -> Result<Self, Dead> {
        let shape = model.shape;
        let mut sheet = Self::blank(model, [0; MOST_CELLS]);
        let mut clashes = 0;
        for (cell, &digit) in digits.iter().enumerate() {
            let ([row, column, block], set) =
                (shape.three_houses(cell), (1u32 << digit >> 1) as Set);
            clashes |= (sheet.held[row] | sheet.held[column] | sheet.held[block]) & set;
            [row, column, block].into_iter().for_each(|house| sheet.held[house] |= set);
            (sheet.sets[cell], sheet.is_filled[cell]) = (set, digit != 0);
            sheet.empty -= usize::from(digit != 0);
        }
        for (cell, set) in sheet.sets[..digits.len()].iter_mut().enumerate() {
            let seen = shape
                .three_houses(cell)
                .into_iter()
                .fold(0, |seen, house| seen | sheet.held[house]);
            *set |= if *set == 0 { shape.all() & !seen } else { 0 };
        }
        if clashes != 0 {
            return Err(Dead);
        }
        for cage in model.cages.iter().filter(|cage| cage.is_distinct) {
            let taken = cage
                .cells
                .iter()
                .filter(|&&cell| digits[cell] != 0)
                .fold(0, |all, &cell| all | sheet.sets[cell]);
            cage.cells
                .iter()
                .filter(|&&cell| digits[cell] == 0)
                .for_each(|&cell| sheet.sets[cell] &= !taken);
        }
        Ok(sheet)
    }

    /// A sheet with these candidates, in which each cell that has just one is filled.
    pub fn of_candidates(model: &'a Model, sets: &Sets) -> Self {
        let mut sheet = Self::blank(model, *sets);
        (0..model.shape.area())
            .filter(|&cell| is_single(sets[cell]))
            .for_each(|cell| sheet.fill((cell, sets[cell])));
        sheet
    }

    fn blank(model: &'a Model, sets: Sets) -> Self {
        Self {
            shape: model.shape,
            is_filled: [false; MOST_CELLS],
            held: [0; MOST_HOUSES],
            empty: model.shape.area(),
            round: 0,
            is_scored: false,
            score: 0,
            log: None,
            tables: Tables::default(),
            seen: vec![[0; 5]; model.cages.len()],
            losses: Vec::new(),
            model,
            sets,
        }
    }

    /// Writes a digit in, and takes it from the cells that may not share it.
    pub fn fill(&mut self, (cell, digit): Candidate) {
        self.shape.peers(cell).for_each(|peer| self.sets[peer] &= !digit);
        if let Some(cage) =
            self.model.cage_of(cell).map(|cage| &self.model.cages[cage]).filter(|it| it.is_distinct)
        {
            cage.cells.iter().for_each(|&mate| self.sets[mate] &= !digit);
        }
        self.shape.three_houses(cell).into_iter().for_each(|house| self.held[house] |= digit);
        (self.sets[cell], self.is_filled[cell]) = (digit, true);
        self.empty -= 1;
    }

    /// Fills a cell for a reason. A cell that is filled already may have several.
    pub fn place(
        &mut self,
        technique: Technique,
        (cell, digit): Candidate,
        reason: Reason,
    ) -> Result<(), Dead> {
        if self.sets[cell] & digit == 0 {
            return Err(Dead);
        }
        let before = self.log.is_some().then_some(&self.sets).copied();
        if !self.is_filled[cell] {
            self.fill((cell, digit));
        }
        if let Some((log, before)) = self.log.as_mut().zip(before) {
            let lost = (0..self.shape.area()).map(|cell| (cell, before[cell] & !self.sets[cell]));
            let removes = lost.filter(|it| it.1 != 0).collect();
            log.push(Move {
                technique,
                reason,
                places: Some((cell, digit)),
                removes,
                round: self.round,
            });
        }
        Ok(())
    }

    /// Takes candidates away, if any of them is left.
    pub fn strike(
        &mut self,
        technique: Technique,
        losses: impl IntoIterator<Item = (usize, Set)>,
        reason: impl FnOnce() -> Reason,
    ) -> Found {
        let (mut removes, mut is_any) = (Vec::new(), false);
        for (cell, digits) in losses {
            let lost = self.sets[cell] & digits;
            if lost != 0 {
                (self.sets[cell], is_any) = (self.sets[cell] ^ lost, true);
                removes.extend(self.log.is_some().then_some((cell, lost)));
                if self.sets[cell] == 0 {
                    return Err(Dead);
                }
            }
        }
        if let Some(log) = self.log.as_mut().filter(|_| is_any) {
            log.push(Move {
                technique,
                reason: reason(),
                places: None,
                removes,
                round: self.round,
            });
        }
        Ok(is_any)
    }

    /// Strikes what `find` adds to the losses.
    pub fn filter(
        &mut self,
        technique: Technique,
        filter: Filter,
        find: impl FnOnce(&mut Facts<'_>, &mut Losses),
    ) -> Found {
        self.losses.clear();
        find(
            &mut Facts { model: self.model, sets: &self.sets, tables: &mut self.tables },
            &mut self.losses,
        );
        if self.losses.is_empty() {
            return Ok(false);
        }
        let losses = std::mem::take(&mut self.losses);
        let found = self.strike(technique, losses.iter().copied(), || Reason::Filter(filter));
        self.losses = losses;
        found
    }

    /// Whether a cage has open cells, and has changed since this was last asked with this `slot`.
    pub fn is_stale(&mut self, cage: usize, slot: usize) -> bool {
        let sum = self.model.cages[cage].cells.iter().map(|&cell| self.sets[cell]).sum();
        std::mem::replace(&mut self.seen[cage][slot], sum) != sum && self.open_in(cage) > 0
    }

    pub fn open_in(&self, cage: usize) -> usize {
        self.model.cages[cage].cells.iter().filter(|&&cell| !is_single(self.sets[cell])).count()
    }

    /// For each digit, its places in a house's order, unless it is filled in.
    pub fn places_in(&self, house: usize) -> [Set; 16] {
        let mut places = [0; 16];
        for (place, cell) in self.shape.house(house).enumerate() {
            bits(self.sets[cell] & !self.held[house]).for_each(|digit| places[digit] |= 1 << place);
        }
        places
    }

    /// The candidates of the empty cells, beyond one each.
    pub fn doubt(&self) -> usize {
        self.sets[..self.shape.area()].iter().map(|&set| set::count(set).saturating_sub(1)).sum()
    }
}

/// What a filter may read.
pub struct Facts<'a> {
    pub model: &'a Model,
    pub sets: &'a Sets,
    pub tables: &'a mut Tables,
}

impl Facts<'_> {
    /// Notes the loss of those of these digits that a cell has.
    pub fn lose(&self, losses: &mut Losses, cell: usize, digits: Set) {
        losses.extend(Some((cell, self.sets[cell] & digits)).filter(|it| it.1 != 0));
    }
}
