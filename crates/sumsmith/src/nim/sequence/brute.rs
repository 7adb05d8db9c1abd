//! Grundy values straight from their definition.

use super::Rule;
use sumsmith_core::{Budget, Result};

/// The values of the heaps up to `largest_heap`, and how many moves were looked at.
pub(in crate::nim) fn values(
    rule: &Rule,
    largest_heap: u64,
    budget: &mut Budget,
) -> Result<(Vec<u64>, u64)> {
    let (mut values, mut moves) = (Vec::<u64>::new(), 0);
    for heap in 0..=largest_heap {
        let reached: Vec<_> = (rule.options(heap))
            .map(|[large, small]| values[large as usize] ^ values[small as usize])
            .collect();
        moves += reached.len() as u64;
        budget.spend(1 + reached.len() as u64 / 64)?;
        let mut seen = vec![false; reached.len()];
        for value in reached {
            if let Some(seen) = seen.get_mut(value as usize) {
                *seen = true;
            }
        }
        values.push(seen.iter().take_while(|&&seen| seen).count() as u64);
    }
    Ok((values, moves))
}
