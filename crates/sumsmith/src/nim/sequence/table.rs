//! Works out Grundy values heap after heap.

use super::Rule;
use super::sparse::Classes;
use sumsmith_core::{Budget, Error, ErrorKind, Result};

const VALUE_LIMIT: usize = 1 << 15;
const SAMPLED_SPLITS: usize = 512;

pub(super) struct Table {
    /// The takes that may leave nothing, one heap and two heaps.
    takes: [Vec<usize>; 3],
    /// By how much the parts of a split must differ.
    gap: usize,
    values: Vec<u16>,
    /// A power of two above every value, and so above every nim-sum of values.
    bound: usize,
    classes: Classes,
    rare: Vec<(usize, u16)>,
}

impl Table {
    pub(super) fn new(rule: &Rule) -> Self {
        let takes = match rule {
            Rule::Octal(octal) => [0, 1, 2].map(|heaps| octal.takes_leaving(heaps).collect()),
            Rule::Subtract(takes) => {
                let takes: Vec<_> = takes.iter().map(|&take| take as usize).collect();
                [takes.clone(), takes, Vec::new()]
            }
            _ => [Vec::new(), Vec::new(), vec![0]],
        };
        let (gap, classes) = (usize::from(*rule == Rule::Grundy), Classes::default());
        Self { takes, gap, values: vec![0], bound: 1, classes, rare: Vec::new() }
    }

    pub(super) fn values(&self) -> &[u16] {
        &self.values
    }

    pub(super) fn into_values(self) -> Vec<u16> {
        self.values
    }

    pub(super) fn extend(&mut self, heaps: usize, budget: &mut Budget) -> Result<()> {
        self.classes = Classes::best(&self.values, self.bound);
        let all = self.values.iter().copied().enumerate().skip(1);
        self.rare = all.filter(|&(heap, value)| self.classes.is_rare(heap, value)).collect();
        let mut seen = Vec::new();
        for heap in self.values.len()..heaps {
            budget.spend(1 + heap as u64 / 4096)?;
            seen.clear();
            seen.resize(self.bound, false);
            let value = self.mex(heap, &mut seen);
            if value >= VALUE_LIMIT {
                return Err(Error::new(ErrorKind::GaveUp, "the values grow past 32,767"));
            }
            self.bound = self.bound.max((value + 1).next_power_of_two());
            self.values.push(value as u16);
            if self.classes.is_rare(heap, value as u16) {
                self.rare.push((heap, value as u16));
            }
        }
        Ok(())
    }

    fn mex(&self, heap: usize, seen: &mut [bool]) -> usize {
        let values = &self.values;
        seen[0] = self.takes[0].contains(&heap);
        for take in self.takes[1].iter().filter(|&&take| take < heap) {
            seen[usize::from(values[heap - take])] = true;
        }
        let totals = || self.takes[2].iter().filter(|&&take| take < heap).map(|take| heap - take);
        let parts = |total: usize| 1..=(total - self.gap) / 2;
        for total in totals() {
            for &(part, value) in &self.rare {
                if part < total && (self.gap == 0 || 2 * part != total) {
                    seen[usize::from(value ^ values[total - part])] = true;
                }
            }
            for part in parts(total).take(SAMPLED_SPLITS) {
                seen[usize::from(values[part] ^ values[total - part])] = true;
            }
        }
        let is_reached = |value: u16| {
            totals()
                .filter(|&total| !self.classes.needs_rare_part(total, value))
                .any(|total| parts(total).any(|part| values[part] ^ values[total - part] == value))
        };
        (0..self.bound)
            .find(|&value| !seen[value] && !is_reached(value as u16))
            .unwrap_or(self.bound)
    }
}
