//! Which technique accounts for what a run rules out.

use super::reason::{Deduction, Reason};
use super::sheet::Sheet;
use crate::kakuro::filter::{self, MAX_RUN, bits, count};

/// The easiest deduction that takes some of `unwanted` from `cell`. No filling of `run` from the
/// sheet's candidates may use them there.
pub(super) fn easiest(sheet: &Sheet, run: usize, cell: usize, unwanted: u16) -> Deduction {
    let line = &sheet.board.runs[run];
    let view = View {
        run,
        sheet,
        cells: sheet.board.read(line),
        place: (cell - line.start) / line.stride,
        unwanted,
    };
    let (kept, reason) = (view.partner())
        .or_else(|| view.needed(1))
        .or_else(|| view.subset(2))
        .or_else(|| view.bounds())
        .or_else(|| view.needed(2))
        .or_else(|| (3..count(view.others())).find_map(|size| view.subset(size)))
        .or_else(|| view.subset(count(view.others())))
        .unwrap_or((!unwanted, Reason::NoCombination { run }));
    Deduction { cell, kept: kept & sheet.board.candidates[cell], reason }
}

/// One run, as seen from one of its cells.
struct View<'a> {
    sheet: &'a Sheet,
    run: usize,
    cells: [u16; MAX_RUN],
    place: usize,
    unwanted: u16,
}

/// The digits that a technique leaves the cell.
type Finding = Option<(u16, Reason)>;

impl View<'_> {
    fn others(&self) -> u16 {
        self.sheet.rest[self.run].open & !(1 << self.place)
    }

    fn offered(&self, places: u16) -> u16 {
        bits(places).fold(0, |all, place| all | self.cells[place])
    }

    fn if_useful(&self, kept: u16, reason: Reason) -> Finding {
        (self.unwanted & !kept != 0).then_some((kept, reason))
    }

    fn partner(&self) -> Finding {
        let left = self.sheet.rest[self.run].sum.filter(|_| count(self.others()) == 1)?;
        let (kept, _) = filter::pair(left, self.cells[self.place], self.offered(self.others()));
        self.if_useful(kept, Reason::Partner { run: self.run })
    }

    /// So many needed digits have only so many cells, this one among them.
    fn needed(&self, size: usize) -> Finding {
        let (run, needed) = (self.run, self.sheet.rest[self.run].reach.needed);
        if size == 1 {
            let digit = bits(needed & !self.offered(self.others())).next()?;
            return self.if_useful(1 << digit, Reason::Needed { run });
        }
        bits(self.others()).find_map(|other| {
            let confined = needed & !self.offered(self.others() & !(1 << other));
            self.if_useful(confined, Reason::HiddenPair { run, other })
                .filter(|_| count(confined) == size)
        })
    }

    fn subset(&self, size: usize) -> Finding {
        let small = bits(self.others()).filter(|&place| count(self.cells[place]) <= size);
        let small = small.fold(0, |all, place| all | 1 << place);
        let mut places: u16 = small;
        while places != 0 {
            if count(places) == size {
                let taken = self.offered(places);
                if count(taken) == size && taken & self.unwanted != 0 {
                    return Some((!taken, Reason::Subset { run: self.run, places }));
                }
            }
            places = (places - 1) & small;
        }
        None
    }

    fn bounds(&self) -> Finding {
        let left = self.sheet.rest[self.run].sum?;
        let others: Vec<u16> = bits(self.others()).map(|place| self.cells[place]).collect();
        let can_make = |&total: &u16| {
            let mut cells = [0; MAX_RUN];
            cells[..others.len()].copy_from_slice(&others);
            filter::hard(Some(total), self.sheet.board.digits, &mut cells[..others.len()])
        };
        let low: u16 = others.iter().map(|set| set.trailing_zeros() as u16).sum();
        let high: u16 = others.iter().map(|set| set.ilog2() as u16).sum();
        let (least, most) = ((low..=high).find(can_make)?, (low..=high).rfind(can_make)?);
        let those = |test: &dyn Fn(u16) -> bool| {
            let digits = bits(self.cells[self.place]).filter(|&digit| test(digit as u16));
            Some(digits.fold(0, |all, digit| all | 1 << digit)).filter(|s| s & self.unwanted != 0)
        };
        let too_large = those(&|digit| digit + least > left);
        let too_small = those(&|digit| digit + most < left);
        let kept = !(too_large.unwrap_or(0) | too_small.unwrap_or(0));
        let (least, most) = (too_large.map(|_| least), too_small.map(|_| most));
        self.if_useful(kept, Reason::Bounds { run: self.run, least, most })
    }
}
