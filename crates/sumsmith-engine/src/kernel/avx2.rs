//! The 9x9 search in AVX2, by the method of Tom Dillon's essay on tdoku.
//!
//! A box is one vector of 4x4 lanes: its cells, and past the end of each line the digits that the
//! line may *lack*. So in each row and column of lanes a digit is true exactly once. A *band* is
//! three boxes across or down, and has a lane for each of the six ways that a digit can lie in it.
//! Boxes and bands narrow each other, and the search branches on a band.

use super::tables::*;
use bytemuck::must_cast;
use std::arch::x86_64::*;
use sumsmith_core::{Budget, OutOfBudget};

#[derive(Clone, Copy)]
struct State {
    boxes: [__m256i; 9],
    /// The bands across, and then those down.
    ways: [[__m128i; 3]; 2],
    /// What each band's boxes have allowed it, which it may not have heeded yet.
    allowed: [[__m128i; 3]; 2],
}

#[target_feature(enable = "avx2,popcnt")]
pub fn search(
    givens: &[u8; 81],
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), OutOfBudget> {
    let Some(mut state) = State::new(givens) else { return Ok(()) };
    if (0..3).all(|band| state.settle_band::<0>(band, 2) && state.settle_band::<1>(band, 2)) {
        state.explore(budget, visit)?;
    }
    Ok(())
}

#[inline]
#[target_feature(enable = "avx2")]
fn or(a: __m256i, b: __m256i) -> __m256i {
    _mm256_or_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn and(a: __m256i, b: __m256i) -> __m256i {
    _mm256_and_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn joined(vector: __m256i, [one, other]: [__m256i; 2]) -> __m256i {
    or(_mm256_shuffle_epi8(vector, one), _mm256_shuffle_epi8(vector, other))
}

#[inline]
#[target_feature(enable = "avx2")]
fn counts(sets: __m256i) -> __m256i {
    let nibble = _mm256_set1_epi16(15);
    let low = _mm256_shuffle_epi8(BIT_COUNTS, and(sets, nibble));
    let high = _mm256_shuffle_epi8(BIT_COUNTS, and(_mm256_srli_epi16::<4>(sets), nibble));
    _mm256_add_epi16(_mm256_add_epi16(low, high), _mm256_srli_epi16::<8>(sets))
}

/// In each lane, the digits of the other three in its row.
#[inline]
#[target_feature(enable = "avx2")]
fn rest_of_row(sets: __m256i) -> __m256i {
    let next = _mm256_shuffle_epi8(sets, NEXT_IN_ROW);
    or(next, _mm256_shuffle_epi32::<0b10_11_00_01>(or(sets, next)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn rest_of_column(sets: __m256i) -> __m256i {
    let next = _mm256_shuffle_epi32::<0b01_00_11_10>(sets);
    let pair = or(sets, next);
    or(next, _mm256_permute2x128_si256::<1>(pair, pair))
}

#[inline]
#[target_feature(enable = "avx2")]
fn lines_of(ways: __m128i) -> __m256i {
    joined(_mm256_broadcastsi128_si256(ways), LINES_OF_WAYS)
}

impl State {
    /// Nothing, if two givens clash.
    #[target_feature(enable = "avx2,popcnt")]
    fn new(givens: &[u8; 81]) -> Option<Self> {
        let (mut held, mut given) = ([[0u16; 16]; 9], 0);
        for (block, lanes) in held.iter_mut().enumerate() {
            for place in 0..9 {
                let digit = givens[block / 3 * 27 + block % 3 * 3 + place / 3 * 9 + place % 3];
                lanes[place / 3 * 4 + place % 3] = 1 << digit >> 1;
                given += u32::from(digit != 0);
            }
        }
        let held: [__m256i; 9] = must_cast(held);
        let in_rows = held.map(|held| or(held, rest_of_row(held)));
        let in_columns = held.map(|held| or(held, rest_of_column(held)));
        let across = [0, 3, 6].map(|at| or(or(in_rows[at], in_rows[at + 1]), in_rows[at + 2]));
        let down =
            [0, 1, 2].map(|at| or(or(in_columns[at], in_columns[at + 3]), in_columns[at + 6]));
        let ways = [[must_cast([ALL, ALL, ALL, ALL, ALL, ALL, 0, 0]); 3]; 2];
        let (mut state, mut distinct) = (Self { boxes: held, ways, allowed: ways }, 0);
        for band in 0..3 {
            let rows: [u64; 4] = must_cast(across[band]);
            distinct += rows.iter().map(|&row| (row as u16).count_ones()).sum::<u32>();
            distinct += must_cast::<_, [u64; 4]>(down[band])[0].count_ones();
        }
        for block in 0..9 {
            let in_box = or(in_rows[block], rest_of_column(in_rows[block]));
            distinct += must_cast::<_, [u16; 16]>(in_box)[0].count_ones();
            let is_given = _mm256_cmpgt_epi16(held[block], _mm256_setzero_si256());
            let seen = or(or(across[block / 3], down[block % 3]), or(in_box, is_given));
            let lacks = _mm256_andnot_si256(
                or(in_rows[block], in_columns[block]),
                _mm256_xor_si256(FIRST_ROWS, FIRST_COLUMNS),
            );
            state.boxes[block] = or(or(_mm256_andnot_si256(seen, CELLS), held[block]), lacks);
            state.tell_bands(block);
        }
        (distinct == 3 * given).then_some(state)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn tell_bands(&mut self, block: usize) {
        let (cells, [row, column]) = (and(self.boxes[block], CELLS), [block / 3, block % 3]);
        let rows = _mm256_permutevar8x32_epi32(or(cells, rest_of_row(cells)), ROW_STARTS);
        let columns = or(cells, rest_of_column(cells));
        let ways = |lines, shuffle| {
            _mm_shuffle_epi8(_mm256_castsi256_si128(lines), _mm256_castsi256_si128(shuffle))
        };
        self.allowed[0][row] =
            _mm_and_si128(self.allowed[0][row], ways(rows, WAYS_OF_LINES[0][column]));
        self.allowed[1][column] =
            _mm_and_si128(self.allowed[1][column], ways(columns, WAYS_OF_LINES[1][row]));
    }

    /// Narrows a box on the word of a band that runs this way. False is a dead end.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn narrow_box<const DOWN: usize>(&mut self, block: usize, keep: __m256i) -> bool {
        let mut sets = self.boxes[block];
        if _mm256_testc_si256(keep, sets) == 1 {
            return true;
        }
        sets = and(sets, keep);
        loop {
            let counts = counts(sets);
            if _mm256_movemask_epi8(_mm256_cmpgt_epi16(LEAST, counts)) != 0 {
                return false;
            }
            let alone = or(
                _mm256_andnot_si256(rest_of_row(sets), FIRST_ROWS),
                _mm256_andnot_si256(rest_of_column(sets), FIRST_COLUMNS),
            );
            let sure = and(sets, or(alone, _mm256_cmpeq_epi16(counts, LEAST)));
            let placed = and(sure, CELLS);
            let in_other_rows = rest_of_column(or(placed, rest_of_row(placed)));
            let is_filled = _mm256_cmpgt_epi16(placed, _mm256_setzero_si256());
            let lost = or(
                or(and(rest_of_row(sure), FIRST_ROWS), and(rest_of_column(sure), FIRST_COLUMNS)),
                or(and(in_other_rows, CELLS), _mm256_andnot_si256(placed, is_filled)),
            );
            if _mm256_testz_si256(sets, lost) == 1 {
                break;
            }
            sets = _mm256_andnot_si256(lost, sets);
        }
        self.boxes[block] = sets;
        self.tell_bands(block);
        let [row, column] = [block / 3, block % 3];
        match DOWN {
            0 => self.settle_band::<1>(column, row) && self.settle_band::<0>(row, column),
            _ => self.settle_band::<0>(row, column) && self.settle_band::<1>(column, row),
        }
    }

    /// Brings a band up to date, and then its boxes, with the one at `last` after the others.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn settle_band<const DOWN: usize>(&mut self, band: usize, last: usize) -> bool {
        _mm_testc_si128(self.allowed[DOWN][band], self.ways[DOWN][band]) == 1
            || self.narrow_band::<DOWN>(band, last)
    }

    #[inline(never)]
    #[target_feature(enable = "avx2")]
    fn narrow_band<const DOWN: usize>(&mut self, band: usize, last: usize) -> bool {
        let mut ways = _mm_and_si128(self.ways[DOWN][band], self.allowed[DOWN][band]);
        // A line with just three candidates holds them all.
        let lines = lines_of(ways);
        let sure = and(lines, _mm256_cmpeq_epi16(counts(lines), _mm256_set1_epi16(3)));
        let [a, b, c, d] = WAYS_AVOIDING;
        let lost = or(joined(sure, [a, b]), joined(sure, [c, d]));
        ways = _mm_andnot_si128(
            _mm_or_si128(_mm256_castsi256_si128(lost), _mm256_extracti128_si256::<1>(lost)),
            ways,
        );
        self.ways[DOWN][band] = ways;
        let lines = or(lines_of(ways), LAST_COLUMN);
        for place in [[1, 2, 0], [2, 0, 1], [0, 1, 2]][last] {
            let keep = joined(
                _mm256_permutevar8x32_epi32(lines, ROW_EVERYWHERE[place]),
                BOX_OF_LINES[DOWN],
            );
            if !self.narrow_box::<DOWN>(
                if DOWN == 0 { 3 * band + place } else { 3 * place + band },
                keep,
            ) {
                return false;
            }
        }
        true
    }

    /// Whether to go on.
    #[target_feature(enable = "avx2,popcnt")]
    fn explore(
        &mut self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<bool, OutOfBudget> {
        loop {
            // A band with nine ways is solved, and the subtraction wraps it past the others.
            let bands: [u128; 6] = must_cast(self.ways);
            let urgency = |at: usize| bands[at].count_ones().wrapping_sub(10) << 3 | at as u32;
            let best = (0..6).map(urgency).min().unwrap_or(0);
            if best > 1 << 16 {
                return Ok(visit(&self.digits()));
            }
            budget.spend(1)?;
            budget.tally(1);
            let at = best as usize & 7;
            let (lanes, mut seen) = (must_cast::<_, [u16; 8]>(bands[at]), [0; 4]);
            for lane in &lanes[..6] {
                seen = [
                    seen[0] | lane,
                    seen[1] | seen[0] & lane,
                    seen[2] | seen[1] & lane,
                    seen[3] | seen[2] & lane,
                ];
            }
            let fewest = [seen[1] & !seen[2], seen[2] & !seen[3]]
                .into_iter()
                .find(|&it| it != 0)
                .unwrap_or(seen[3]);
            let everywhere = u128::from(fewest & fewest.wrapping_neg()) * (u128::MAX / 0xFFFF);
            let own = bands[at] & everywhere;
            let others = own & own.wrapping_sub(1);
            let mut next = *self;
            if next.rule_out(at, others) && !next.explore(budget, visit)? {
                return Ok(false);
            }
            if !self.rule_out(at, own ^ others) {
                return Ok(true);
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn rule_out(&mut self, at: usize, ways: u128) -> bool {
        let allowed = &mut self.allowed.as_flattened_mut()[at];
        *allowed = _mm_andnot_si128(must_cast(ways), *allowed);
        if at < 3 { self.narrow_band::<0>(at, 2) } else { self.narrow_band::<1>(at - 3, 2) }
    }

    fn digits(&self) -> [u8; 81] {
        let (boxes, mut digits): ([[u16; 16]; 9], _) = (must_cast(self.boxes), [0; 81]);
        for (block, lanes) in boxes.iter().enumerate() {
            for place in 0..9 {
                let digit = lanes[place / 3 * 4 + place % 3].trailing_zeros() as u8 + 1;
                digits[block / 3 * 27 + block % 3 * 3 + place / 3 * 9 + place % 3] = digit;
            }
        }
        digits
    }
}
