//! A cache in front of the hard filter, for work that asks the same questions over and over.

use super::board::Line;
use crate::kakuro::filter::{MAX_RUN, narrow};
use sumsmith_core::Grade;

/// Shorter runs are filtered faster than they are looked up.
const SHORTEST: usize = 4;

/// The latest answer for each hash of a question, for one base. The default remembers nothing.
#[derive(Default)]
pub(super) struct Memo {
    /// A question has its sum in the last place. An answer of zeros is a contradiction.
    slots: Vec<(Line, Line)>,
}

impl Memo {
    pub fn with_slots(count: usize) -> Self {
        Self { slots: vec![Default::default(); count] }
    }

    /// [`narrow`] on the first `length` cells of a line whose other cells are zero.
    #[inline]
    pub fn narrow(
        &mut self,
        rung: Grade,
        sum: Option<u16>,
        digits: u16,
        line: &mut Line,
        length: usize,
    ) -> bool {
        let worth_keeping = length >= SHORTEST && rung >= Grade::Hard && !self.slots.is_empty();
        let Some(total) = sum.filter(|_| worth_keeping) else {
            return narrow(rung, sum, digits, &mut line[..length]);
        };
        let mut question = *line;
        question[MAX_RUN - 1] = total;
        let hash = line[..length].iter().fold(u32::from(total), |hash, &cell| {
            (hash.rotate_left(5) ^ u32::from(cell)).wrapping_mul(0x9e37_79b9)
        });
        let index = (u64::from(hash) * self.slots.len() as u64) >> 32;
        let slot = &mut self.slots[index as usize];
        if slot.0 != question {
            let holds = narrow(rung, sum, digits, &mut line[..length]);
            *slot = (question, if holds { *line } else { Line::default() });
        }
        *line = slot.1;
        line[0] != 0
    }
}
