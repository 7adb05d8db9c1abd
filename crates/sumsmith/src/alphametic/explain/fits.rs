//! The few ways to fill one column, or two at once.

use super::sheet::{Relation, Sheet, each, is_known};

/// The most unknowns, letters and carries, that are listed together.
pub(super) const WIDTH: usize = 8;

/// A bit for each open unknown.
pub(super) type Row = [u32; WIDTH];

/// One or two relations with what is known put in.
#[derive(Default)]
pub(super) struct Open {
    unknowns: [usize; WIDTH],
    times: [[i32; 2]; WIDTH],
    len: usize,
    pub(super) letters: usize,
    constants: [i32; 2],
    /// The least and greatest that the unknowns from each position on can add.
    rest: [[(i32, i32); 2]; WIDTH + 1],
}

impl Open {
    /// `None` if more than `most` letters are open.
    pub(super) fn new(
        sheet: &Sheet<'_>,
        notes: &[u64],
        relations: &[&Relation],
        most: usize,
    ) -> Option<Self> {
        let mut open = Self::default();
        for (side, relation) in relations.iter().enumerate() {
            open.constants[side] = relation.constant;
            for &(unknown, times) in relation.terms.iter().rev() {
                if is_known(notes[unknown]) {
                    open.constants[side] += times * sheet.span(notes, unknown).0;
                    continue;
                }
                let at = open.unknowns().iter().position(|&it| it == unknown).unwrap_or(open.len);
                if at == open.len {
                    open.letters += usize::from(unknown < sheet.letters);
                    if at == WIDTH || open.letters > most {
                        return None;
                    }
                    (open.unknowns[at], open.len) = (unknown, at + 1);
                }
                open.times[at][side] = times;
            }
        }
        for at in (0..open.len).rev() {
            let (low, high) = sheet.span(notes, open.unknowns[at]);
            open.rest[at] = [0, 1].map(|side| {
                let (times, after) = (open.times[at][side], open.rest[at + 1][side]);
                (
                    after.0 + (low * times).min(high * times),
                    after.1 + (low * times).max(high * times),
                )
            });
        }
        Some(open)
    }

    pub(super) fn unknowns(&self) -> &[usize] {
        &self.unknowns[..self.len]
    }

    /// Whether the two relations share an open unknown.
    pub(super) fn is_linked(&self) -> bool {
        self.times.iter().any(|times| times[0] != 0 && times[1] != 0)
    }

    /// Shows each fit to `visit` for as long as that returns true. False if it was stopped.
    pub(super) fn fits(
        &self,
        sheet: &Sheet<'_>,
        notes: &[u64],
        visit: &mut impl FnMut(&Row) -> bool,
    ) -> bool {
        !self.can_close(0, self.constants)
            || self.fill((sheet, notes), 0, self.constants, 0, &mut [0; WIDTH], visit)
    }

    fn can_close(&self, at: usize, sums: [i32; 2]) -> bool {
        let sides = self.rest[at].iter().zip(sums);
        sides.fold(true, |all, (rest, sum)| all & (sum + rest.0 <= 0) & (sum + rest.1 >= 0))
    }

    fn fill(
        &self,
        (sheet, notes): (&Sheet<'_>, &[u64]),
        at: usize,
        sums: [i32; 2],
        used: u64,
        row: &mut Row,
        visit: &mut impl FnMut(&Row) -> bool,
    ) -> bool {
        if at == self.len {
            return visit(row);
        }
        let unknown = self.unknowns[at];
        let exclusive = if unknown < sheet.letters { u64::MAX } else { 0 };
        let floor = sheet.value(unknown, 0);
        let with = |bit: u32| [0, 1].map(|it| sums[it] + (floor + bit as i32) * self.times[at][it]);
        // Sifting first spares an unpredictable branch on each candidate.
        let closing = each(notes[unknown] & !(used & exclusive))
            .fold(0, |bits, bit| bits | u64::from(self.can_close(at + 1, with(bit))) << bit);
        each(closing).all(|bit| {
            row[at] = bit;
            self.fill((sheet, notes), at + 1, with(bit), used | 1 << bit & exclusive, row, visit)
        })
    }
}
