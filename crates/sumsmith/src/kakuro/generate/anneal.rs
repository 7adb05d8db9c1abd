//! Masks that look like a setter's, by simulated annealing.
//!
//! Every cost is that of a streak of bits along a line: a run, white cells two or three abreast,
//! black cells in line or two abreast. So a flip is priced from a few windows of bits.

use super::layout::{Layout, MARGIN, Point};
use super::noise::exponential;
use super::style::Style;
use crate::kakuro::Mask;
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// The longest streak that a window can show.
const WINDOW: usize = 2 * MARGIN + 1;
/// What a run costs by its length, up to nine cells.
const RUN: [i32; 10] = [0, 120, -4, -8, -14, -18, -24, -26, -28, -34];
/// What each cell past the longest run adds.
const OVERLONG: i32 = 150;
/// The temperature of each sweep over the grid, in sixteenths.
const COOLING: [i32; 8] = [28, 24, 20, 18, 16, 14, 12, 8];
/// The same for the few cells round a fault.
const REHEATING: [i32; 4] = [36, 24, 16, 8];
/// About the most that one flip gains in blocks, strips and walls.
const SHAPE_GAIN: i32 = 60;

/// The cost of a streak by its length.
struct Streaks([i32; WINDOW + 1]);

impl Streaks {
    /// Streaks cost `each` for every cell past the `free` ones.
    fn past(free: i32, each: i32) -> Self {
        Self(std::array::from_fn(|length| each * (length as i32 - free).max(0)))
    }

    /// With a further cost for each two cells that lie next to each other.
    fn and_pairs(self, each: i32) -> Self {
        let pairs = Self::past(1, each);
        Self(std::array::from_fn(|length| self.0[length] + pairs.0[length]))
    }

    /// What it costs to set the middle bit of a window.
    #[inline]
    fn join(&self, window: u32) -> i32 {
        let side = (1 << MARGIN) - 1;
        let before = (!window << (32 - MARGIN) | 1 << (31 - MARGIN)).leading_zeros() as usize;
        let after = (!(window >> (MARGIN + 1) & side)).trailing_zeros() as usize;
        self.0[before + after + 1] - self.0[before] - self.0[after]
    }

    /// The same for a streak that needs the cells `beside` it too.
    #[inline]
    fn join_with(&self, window: u32, beside: u32) -> i32 {
        self.join(window & beside) * (beside >> MARGIN & 1) as i32
    }
}

/// Draws masks of one size.
pub(super) struct Annealer {
    layout: Layout,
    runs: Streaks,
    white_strips: Streaks,
    white_blocks: Streaks,
    black_blocks: Streaks,
    black_edges: Streaks,
    black_walls: Streaks,
    style: Style,
    /// Sweeps at each temperature.
    sweeps: usize,
}

impl Annealer {
    pub fn new(layout: Layout, style: Style) -> Self {
        let Layout { width, height, longest, .. } = layout;
        // The edges cut runs short, so a small grid needs more white for the same mean run.
        let per_4_white = (36 - 100 * (width + height) as i32 / (width * height) as i32)
            .clamp(16, 27)
            + style.white;
        let run = |length: usize| {
            let excess = length.saturating_sub(longest) as i32;
            let taste = length.checked_sub(2).map_or(0, |at| style.runs[at.min(4)]);
            RUN[length.min(longest)] + taste + per_4_white * length as i32 / 4 + OVERLONG * excess
        };
        // With five digits or fewer, two runs side by side can nearly always trade digits. Such
        // masks are also harder to connect.
        let cramped = longest <= 5;
        Self {
            layout,
            style,
            runs: Streaks(std::array::from_fn(run)),
            // A 2x2 lies in a strip across and in one down.
            white_strips: if cramped {
                Streaks::past(2, 70)
            } else {
                Streaks::past(4, 16).and_pairs(style.open[0] / 2)
            },
            white_blocks: Streaks::past(2, 40 + style.open[1]),
            black_blocks: Streaks::past(1, if cramped { 100 } else { 40 + style.black_square }),
            black_edges: Streaks::past(2, 16),
            black_walls: Streaks::past(2, 24).and_pairs(style.touching[0]),
            sweeps: if cramped { 4 } else { 1 },
        }
    }

    pub fn area(&self) -> usize {
        self.layout.width * self.layout.height
    }

    /// A legal mask, or nothing if this try did not settle.
    pub fn draw(
        &mut self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Mask>, OutOfBudget> {
        self.layout.blacken();
        let cells =
            Vec::from_iter(self.layout.first_half().filter(|&it| self.layout.may_be_white(it)));
        for &cell in &cells {
            if rng.chance(3, 4) {
                self.layout.flip(cell);
            }
        }
        for sweep in 0..COOLING.len() * self.sweeps {
            let temperature = COOLING[sweep / self.sweeps];
            budget.spend(1 + cells.len() as u64 / 32)?;
            cells.iter().for_each(|&cell| self.jiggle(cell, temperature, rng));
        }
        for _ in 0..20 + cells.len() * self.sweeps / 8 {
            let faults = self.layout.bad_runs();
            budget.spend(2 + 2 * faults.len() as u64)?;
            if !faults.is_empty() {
                faults.into_iter().for_each(|fault| self.reheat(fault, None, rng));
                continue;
            }
            if self.layout.inside.is_some() {
                return Ok(Some(self.layout.to_mask()).filter(|mask| mask.white.contains(&true)));
            }
            match self.layout.cuts() {
                None => return Ok(self.layout.touches_every_edge().then(|| self.layout.to_mask())),
                Some(cuts) if cuts.is_empty() => break,
                Some(cuts) => self.try_opening(cuts[rng.index(cuts.len())], rng),
            }
        }
        Ok(None)
    }

    /// Whitens a cell between two pieces, if the runs round it can be mended with no new break.
    fn try_opening(&mut self, cut: Point, rng: &mut Rng) {
        let before = self.layout.clone();
        self.layout.flip(cut);
        self.reheat(cut, Some(cut), rng);
        if !self.layout.bad_runs().is_empty() || self.layout.cut_off() > before.cut_off() {
            self.layout = before;
        }
    }

    /// Anneals the cells round `(x, y)` again, but for the one to `keep`.
    fn reheat(&mut self, (x, y): Point, keep: Option<Point>, rng: &mut Rng) {
        let around = |middle: usize, end: usize| middle.saturating_sub(2)..end.min(middle + 3);
        for temperature in REHEATING {
            for row in around(y, self.layout.height) {
                for column in around(x, self.layout.width) {
                    if keep != Some((column, row)) && self.layout.may_be_white((column, row)) {
                        self.jiggle((column, row), temperature, rng);
                    }
                }
            }
        }
    }

    /// Flips a cell and its twin, if that costs less than a random allowance.
    #[inline]
    fn jiggle(&mut self, cell: Point, temperature: i32, rng: &mut Rng) {
        let allowance = (exponential(rng) - 8) * temperature / 16;
        let sign = if self.layout.is_white(cell) { -1 } else { 1 };
        let twin = self.layout.twin(cell);
        let (across, down) = (cell.0.abs_diff(twin.0), cell.1.abs_diff(twin.1));
        let runs = sign * self.whiten_runs(cell);
        // Most flips would leave a run of one cell, which no gain in shape makes up for.
        if runs > allowance + SHAPE_GAIN {
            return;
        }
        let mut cost = runs + sign * self.whiten_shapes(cell);
        if cell != twin && (across.min(down) == 0 || across.max(down) <= 2) {
            // Twins this close change each other's cost.
            self.layout.flip_alone(cell);
            cost = (cost + sign * (self.whiten_runs(twin) + self.whiten_shapes(twin))) / 2;
            self.layout.flip_alone(cell);
        }
        if cost <= allowance {
            self.layout.flip(cell);
        }
    }

    /// What the runs cost with this cell white rather than black.
    #[inline]
    fn whiten_runs(&self, (x, y): Point) -> i32 {
        let Layout { rows, columns, .. } = &self.layout;
        self.runs.join((rows[y + MARGIN] >> x) as u32)
            + self.runs.join((columns[x + MARGIN] >> y) as u32)
    }

    /// The same for blocks, strips, walls and edges.
    fn whiten_shapes(&self, (x, y): Point) -> i32 {
        let Layout { rows, columns, width, height, .. } = &self.layout;
        let row = |offset: usize| (rows[y + MARGIN + offset - 2] >> x) as u32;
        let column = |offset: usize| (columns[x + MARGIN + offset - 1] >> y) as u32;
        let inside = |length: usize, at: usize| (((1u128 << length) - 1) << MARGIN >> at) as u32;
        let [far_above, above, across, below, far_below] = std::array::from_fn(row);
        let [left, down, right] = std::array::from_fn(column);
        let black_across = !across & inside(*width, x);

        let mut cost = 0;
        for (line, beside) in [(across, above), (across, below), (down, left), (down, right)] {
            cost += self.white_strips.join_with(line, beside);
        }
        for beside in [far_above & above, above & below, below & far_below] {
            cost += self.white_blocks.join_with(across, beside);
        }
        for (at_edge, beside) in [(y == 0, above), (y + 1 == *height, below)] {
            cost -= if at_edge {
                self.black_edges.join(black_across)
            } else {
                self.black_blocks.join_with(black_across, !beside)
            };
        }
        let black_down = !down & inside(*height, y);
        if x == 0 || x + 1 == *width {
            cost -= self.black_edges.join(black_down);
        }
        // The black cells among the three above, and the three below.
        let [over, under] = [(y > 0, above), (y + 1 < *height, below)].map(|(exists, row)| {
            (!row & inside(*width, x)) >> (MARGIN - 1) & (7 * u32::from(exists))
        });
        cost -= self.style.touching[1] * (over & 5 | (under & 5) << 1).count_ones() as i32;
        if x == 0 || x + 1 == *width || y == 0 || y + 1 == *height {
            cost -= self.style.black_on_edge;
        } else if over | under | black_across >> (MARGIN - 1) & 5 == 0 {
            cost -= self.style.lone_black;
        }
        cost - self.black_walls.join(black_across) - self.black_walls.join(black_down)
    }
}
