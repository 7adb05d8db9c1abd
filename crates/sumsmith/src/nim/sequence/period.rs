//! Finds the least period of a table of values, and proves that it lasts for ever.

use super::Rule;
use sumsmith_core::words::{counted, grouped};

/// From the heap `start` on, a heap has the value of the heap `length` larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The preperiod: how many heaps come before the repetition.
    pub start: u64,
    /// The period.
    pub length: u64,
}

impl Period {
    /// The smallest heap that the period gives the same value as `heap`.
    pub(super) fn first_like(self, heap: u64) -> u64 {
        heap.checked_sub(self.start).map_or(heap, |past| self.start + past % self.length)
    }

    /// How many values, from heap 0, must keep to the period for it to be proved.
    fn evidence(self, largest_take: u64, rule: &Rule) -> u64 {
        match rule {
            Rule::Octal(_) => 2 * self.start.max(1) + 2 * self.length + largest_take,
            _ => self.start + self.length + largest_take,
        }
    }

    /// Why the period, which was proved for `rule`, lasts for ever.
    pub(in crate::nim) fn proof(self, rule: &Rule) -> Vec<String> {
        let (start, length) = (grouped(self.start), grouped(self.length));
        let Some(take) = largest_take(rule) else {
            let most = grouped(self.length - 1);
            return vec![
                format!("A heap's value is its remainder on division by {length}."),
                format!(
                    "Taking from 1 to {most} can leave any smaller remainder, and never the same."
                ),
            ];
        };
        let last = grouped(self.evidence(take, rule) - self.length - 1);
        let checked = format!(
            "Heaps n and n + {length} were found to have the same value for every n from {start} \
             to {last}."
        );
        let take = grouped(take);
        let reason = match rule {
            Rule::Octal(_) => format!(
                "A move takes at most {take}, so for any later n, each move from n + {length} \
                 leaves a part of at least {}. Making that part {length} smaller keeps its value \
                 and gives a move from n, and every move from n arises so (Guy and Smith's theorem).",
                grouped(self.start.max(1) + self.length)
            ),
            _ => format!(
                "A move takes at most {take}, so a value depends only on the {} before it, and \
                 that many in a row agree.",
                counted(&take, "value")
            ),
        };
        let least = "So the two heaps reach the same values and have the same mex, and so on for \
                     ever. No shorter period and no earlier start fits the values.";
        vec![checked, reason, least.to_owned()]
    }
}

/// The largest take, for the games whose period a table can prove.
fn largest_take(rule: &Rule) -> Option<u64> {
    match rule {
        Rule::Subtract(takes) => takes.iter().copied().max(),
        Rule::Octal(octal) => Some(octal.digits().len() as u64 - 1),
        _ => None,
    }
}

/// The least period that `values` prove. It is the least of all: every period is a multiple of the
/// least, with the same start, and so needs more evidence.
pub(super) fn prove(rule: &Rule, values: &[u16]) -> Option<Period> {
    let take = largest_take(rule)?;
    let heaps = values.len();
    let back = |steps: usize| values[heaps - 1 - steps];
    // The Z algorithm, from the end: how many of the last values recur `length` heaps earlier.
    let mut recurring = vec![0_u32];
    let (mut left, mut right) = (0, 0);
    for length in 1..heaps {
        if (Period { start: 0, length: length as u64 }).evidence(take, rule) > heaps as u64 {
            break;
        }
        let mut run = if length < right {
            (recurring[length - left] as usize).min(right - length)
        } else {
            0
        };
        while length + run < heaps && back(run) == back(length + run) {
            run += 1;
        }
        if length + run > right {
            (left, right) = (length, length + run);
        }
        recurring.push(run as u32);
        let period = Period { start: (heaps - length - run) as u64, length: length as u64 };
        if period.evidence(take, rule) <= heaps as u64 {
            return Some(period);
        }
    }
    None
}
