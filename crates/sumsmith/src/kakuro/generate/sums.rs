//! Which sum to give a run: the one that leaves its cells the least choice, more or less.

use super::board::Board;
use super::noise::exponential;
use super::style::Style;
use crate::kakuro::filter::{MAX_RUN, combinations, count, is_single, narrow};
use sumsmith_core::{Grade, Rng};

/// The most sums tried from each end of a run's range. Those in the middle say the least.
const FROM_EACH_END: usize = 8;

/// The digits 1, 2, 8 and 9.
const EXTREMES: u16 = 0x306;

/// How undecided a cell is: the logarithm of its number of candidates, in sixteenths.
#[inline]
pub(super) fn weight(candidates: u16) -> i32 {
    const BY_COUNT: [u8; 16] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63];
    i32::from(BY_COUNT[count(candidates) & 15])
}

/// The sums worth trying for one run, each with its cost.
pub(super) struct Choices {
    scored: [(i32, u16); 2 * FROM_EACH_END],
    count: usize,
}

impl Choices {
    pub fn new(board: &Board, run: usize, boldness: i32, style: &Style, rng: &mut Rng) -> Self {
        let links = board.links(run);
        let line = board.line(run, board.all_candidates());
        let mut urgency = [0; MAX_RUN];
        for (offset, &link) in links.iter().enumerate() {
            // A cell whose other run has its clue gets no further chance.
            let last_chance = board.sum(usize::from(link.crossing)).is_some();
            urgency[offset] = if last_chance { 6 } else { 4 };
        }
        // Easier puzzles lean on extreme sums, and most on those that have one combination.
        let (each_end, bonus) = match board.rung() {
            Grade::Easy => (2, 48),
            Grade::Medium => (2, 32),
            _ => (3, 0),
        };
        let mut choices = Self { scored: [(0, 0); 2 * FROM_EACH_END], count: 0 };
        let mut offer = |sum: u16| {
            let mut left = line;
            let left = &mut left[..links.len()];
            if !narrow(board.rung(), Some(sum), board.digits(), left) {
                return false;
            }
            let mut cost: i32 = left.iter().zip(urgency).map(|(&cell, by)| weight(cell) * by).sum();
            cost += match combinations(sum, links.len(), board.digits()).len() as i32 {
                1 => style.only_way[usize::from(links.len() > 2)] - bonus,
                ways => style.choice * (ways - 1),
            };
            let extremes = |&cell: &u16| (4 * count(cell & EXTREMES) / count(cell)) as i32;
            cost += style.extreme * left.iter().map(extremes).sum::<i32>() / 4;
            cost += style.high * (i32::from(sum) - 5 * links.len() as i32).signum();
            let noise = exponential(rng) * (4 + boldness) / 2;
            choices.scored[choices.count] = (cost - noise, sum);
            choices.count += 1;
            true
        };
        let (least, most) = sum_bounds(&line[..links.len()]);
        let mut sums = least..=most;
        let each_end = (each_end + boldness as usize).min(FROM_EACH_END);
        sums.by_ref().filter(|&sum| offer(sum)).take(each_end).count();
        sums.rev().filter(|&sum| offer(sum)).take(each_end).count();
        choices
    }

    /// The cheapest sum not yet taken.
    pub fn take_best(&mut self) -> Option<u16> {
        let best = (0..self.count).min_by_key(|&index| self.scored[index].0)?;
        self.count -= 1;
        self.scored.swap(best, self.count);
        Some(self.scored[self.count].1)
    }
}

/// Bounds on what different digits from these cells can add up to.
fn sum_bounds(line: &[u16]) -> (u16, u16) {
    let open = line.iter().filter(|&&cell| !is_single(cell));
    let pool = u32::from(open.fold(0, |all, &cell| all | cell));
    let (mut low_pool, mut high_pool, mut least, mut most) = (pool, pool, 0, 0);
    for &cell in line {
        let (lowest, highest) = (cell.trailing_zeros(), cell.ilog2());
        if is_single(cell) {
            (least, most) = (least + lowest, most + lowest);
            continue;
        }
        // Each cell takes the nearest digit still free; the total is the same in any order.
        let (above, below) = (low_pool >> lowest << lowest, high_pool & ((2 << highest) - 1));
        if above == 0 || below == 0 {
            return (1, 0);
        }
        let (low, high) = (above.trailing_zeros(), below.ilog2());
        (low_pool, high_pool) = (low_pool ^ 1 << low, high_pool ^ 1 << high);
        (least, most) = (least + low, most + high);
    }
    (least as u16, most as u16)
}
