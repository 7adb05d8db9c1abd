//! Every filling of a small mask, tallied by its sums. No solver is involved.

use crate::kakuro::puzzle::check_base;
use crate::kakuro::{Direction, Mask, Puzzle};
use sumsmith_core::{Budget, DigitSet, Error, ErrorKind, Result};

/// The most fillings to go through, by an upper bound. That takes some seconds.
const MAX_FILLINGS: u128 = 3_000_000_000;
/// The most sets of sums to keep a tally of, at a byte each.
const MAX_TALLIES: u128 = 1 << 26;

/// A white cell.
struct Slot {
    index: usize,
    runs: [usize; 2],
    /// What one more in this cell adds to the number that stands for all the sums.
    weight: isize,
}

struct Fillings {
    blank: Puzzle,
    slots: Vec<Slot>,
    run_count: usize,
    tallies: usize,
    /// The number for sums of zero, so that the least sums have the number 0.
    origin: isize,
}

/// Whether [`unique_fillings`] would take on this mask.
pub(in crate::kakuro) fn is_listable(mask: &Mask, base: u8) -> bool {
    Fillings::of(mask, base).is_some()
}

/// Gives `found` each solved grid whose sums no other filling has, and returns the number of
/// fillings.
pub(in crate::kakuro) fn unique_fillings(
    mask: &Mask,
    base: u8,
    budget: &mut Budget,
    mut found: impl FnMut(Puzzle, &mut Budget) -> Result<()>,
) -> Result<u64> {
    check_base(base)?;
    let fillings = Fillings::of(mask, base).ok_or_else(|| {
        Error::new(ErrorKind::GaveUp, "the mask has too many fillings to go through")
    })?;
    let mut tallies = vec![0u8; fillings.tallies];
    let mut total = 0;
    fillings.visit(budget, &mut |sums, _, _| {
        tallies[sums] = tallies[sums].saturating_add(1);
        total += 1;
        Ok(())
    })?;
    fillings.visit(budget, &mut |sums, digits, budget| match tallies[sums] {
        1 => found(
            fillings.blank.with_digits(|cell| Some(digits[cell])).with_sums_read_off(),
            budget,
        ),
        _ => Ok(()),
    })?;
    Ok(total)
}

impl Fillings {
    fn of(mask: &Mask, base: u8) -> Option<Self> {
        let blank = mask.blank_grid(base);
        let runs = blank.runs();
        let digits = usize::from(base) - 1;
        let mut slots: Vec<Slot> =
            (0..blank.cells.len()).map(|index| Slot { index, runs: [0; 2], weight: 0 }).collect();
        let mut earlier = vec![0; slots.len()];
        let (mut tallies, mut origin) = (1u128, 0);
        // The sums across and the sums down have the same total, so one sum follows from the rest.
        let widest = (0..runs.len()).max_by_key(|&run| runs[run].length.min(digits / 2));
        for (number, run) in runs.iter().enumerate() {
            let weight = if Some(number) == widest { 0 } else { tallies as isize };
            for (offset, cell) in run.cells().enumerate() {
                slots[cell].runs[usize::from(run.direction == Direction::Down)] = number;
                slots[cell].weight += weight;
                earlier[cell] = earlier[cell].max(offset);
            }
            if weight != 0 {
                origin = isize::checked_sub(
                    origin,
                    weight.checked_mul((run.length * (run.length + 1) / 2) as isize)?,
                )?;
                tallies *= (run.length * digits.saturating_sub(run.length) + 1) as u128;
            }
            if tallies > MAX_TALLIES {
                return None;
            }
        }
        slots.retain(|slot| blank.cells[slot.index].is_white());
        let choices = slots.iter().map(|slot| digits.saturating_sub(earlier[slot.index]).max(1));
        let bound = choices.fold(1u128, |bound, choices| bound.saturating_mul(choices as u128));
        let (run_count, tallies) = (runs.len(), tallies as usize);
        (bound <= MAX_FILLINGS).then_some(Self { blank, slots, run_count, tallies, origin })
    }

    /// Gives `visit` each filling's number and digits.
    fn visit(
        &self,
        budget: &mut Budget,
        visit: &mut impl FnMut(usize, &[u8], &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let used = &mut vec![DigitSet::EMPTY; self.run_count];
        self.fill(
            &self.slots,
            self.origin,
            used,
            &mut vec![0; self.blank.cells.len()],
            budget,
            visit,
        )
    }

    fn fill(
        &self,
        slots: &[Slot],
        sums: isize,
        used: &mut [DigitSet],
        digits: &mut [u8],
        budget: &mut Budget,
        visit: &mut impl FnMut(usize, &[u8], &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let Some((slot, rest)) = slots.split_first() else { return Ok(()) };
        budget.spend(1)?;
        let [across, down] = slot.runs;
        for digit in (DigitSet::nonzero(self.blank.base) - used[across] - used[down]).iter() {
            let sums = sums + slot.weight * isize::from(digit);
            digits[slot.index] = digit;
            if rest.is_empty() {
                visit(sums as usize, digits, budget)?;
                continue;
            }
            used[across] |= DigitSet::single(digit);
            used[down] |= DigitSet::single(digit);
            self.fill(rest, sums, used, digits, budget, visit)?;
            used[across] -= DigitSet::single(digit);
            used[down] -= DigitSet::single(digit);
        }
        Ok(())
    }
}
