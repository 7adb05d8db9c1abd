//! New fill-ins: fill a pattern, list its entries, and give what the grade's techniques need.

use super::{Generated, Puzzle};
use crate::lexicon::{COMMON, Wish, WordList, fill};
use std::ops::RangeInclusive;
use std::sync::Arc;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{Recipe, on_ladder};

const ATTEMPTS: usize = 300;
const MOST_EASE: usize = 12;
/// What one attempt may spend on a fill of words.
const FILL_NODES: u64 = 200_000;

pub(super) const SIDES: RangeInclusive<usize> = 5..=25;

/// The puzzle to make: by default 9x9, of numbers, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: [usize; 2],
    pub(super) grade: Option<Grade>,
    pub(super) words: Option<Arc<WordList>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: [9, 9], grade: None, words: None }
    }
}

impl Options {
    /// From 5x5 to 25x25.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: [width, height], ..self }
    }

    sumsmith_kit::setters! {
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// Of words from this list, in place of numbers.
        words: Arc<WordList>,
    }
}

/// Digits from a pool of this many, with no entry twice and none that starts with 0.
fn digits(grid: &Grid, variety: usize, rng: &mut Rng) -> Option<Marks> {
    let mut pool: Vec<_> = ('0'..='9').collect();
    rng.shuffle(&mut pool);
    let mut marks = grid.blank();
    let mut stale: Vec<_> = grid.white_cells().collect();
    for _ in 0..grid.len() {
        for cell in stale {
            let digits = std::iter::repeat_with(|| pool[rng.index(variety)]);
            marks[cell] = { digits }.find(|&it| it != '0' || grid.number(cell).is_none());
        }
        let mut texts: Vec<_> =
            grid.entries().iter().map(|it| (it.text(&marks), &it.cells)).collect();
        texts.sort();
        let repeats = texts.windows(2).filter(|it| it[0].0 == it[1].0);
        stale = repeats.map(|it| it[1].1[rng.index(it[1].1.len())]).collect();
        if stale.is_empty() {
            return Some(marks);
        }
    }
    None
}

impl Options {
    /// With less `ease` there are fewer lengths and digits, so the entries are more alike.
    fn filled(
        &self,
        ease: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<(Grid, Marks)>> {
        let ([width, height], longest) = (self.size, 5 + ease / 3);
        let Some(words) = &self.words else {
            let grid = Grid::scattered(width, height, 3..=longest, rng).ok();
            return Ok(
                grid.and_then(|it| digits(&it, (3 + ease).min(10), rng).map(|marks| (it, marks)))
            );
        };
        let grid = match width * height % 2 == 1 && width.min(height) > 9 && ease > 3 {
            true => Grid::lattice(width, height, longest + 1, rng),
            false => Grid::scattered(width, height, 3..=longest.min(6), rng),
        };
        let Ok(grid) = grid else { return Ok(None) };
        let (wish, mut share) = (
            Wish { least_score: COMMON, is_varied: true, ..Wish::default() },
            Budget::nodes(FILL_NODES),
        );
        let marks = fill(&grid, &grid.blank(), words, &wish, rng, &mut share);
        budget.spend(share.spent())?;
        Ok(marks.ok().map(|marks| (grid, marks)))
    }

    /// The puzzle of a filled grid, with a few entries given if it is easy, and else a few cells.
    fn carve(
        grid: Grid,
        solution: &Marks,
        aim: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Grade)> {
        let items = grid.entries().iter().map(|it| it.text(solution)).collect();
        let mut puzzle = Puzzle::new(grid.clone(), grid.blank(), items)?;
        for _ in 0..=3 + grid.len() / 30 {
            let (difficulty, open) = puzzle.as_model().climb(aim, budget)?;
            if difficulty.grade != Grade::Beyond || open.is_empty() {
                return Ok((puzzle, difficulty.grade));
            }
            let cell = open[rng.index(open.len())];
            let entry = grid.entries().iter().find(|it| it.cells.contains(&cell));
            let given =
                entry.filter(|_| aim == Grade::Easy).map_or(&[cell][..], |it| &it.cells).to_vec();
            given.into_iter().for_each(|cell| puzzle.givens[cell] = solution[cell]);
        }
        Ok((puzzle, Grade::Beyond))
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        Grid::check_size(self.size, SIDES).and(on_ladder(self.grade))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        let aim = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(3)]);
        let mut ease = [9, 8, 5, 3][aim as usize] + self.size[0] * self.size[1] / 160;
        for _ in 0..ATTEMPTS {
            budget.spend((self.size[0] * self.size[1]) as u64 * 10)?;
            let Some((grid, solution)) = self.filled(ease, rng, budget)? else {
                ease = rng.index(MOST_EASE);
                continue;
            };
            let (puzzle, grade) = Self::carve(grid, &solution, aim, rng, budget)?;
            if self.grade.map_or(grade != Grade::Beyond, |wanted| wanted == grade) {
                let solution = Filling::new(&puzzle.grid, solution);
                let note = self.words.as_ref().and_then(|it| it.note());
                return Ok(Generated::new(puzzle, solution, grade).warn(note));
            }
            ease = if grade > aim { MOST_EASE.min(ease + 1) } else { ease.saturating_sub(1) };
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "found no such fill-in: try another size, grade or word list",
        ))
    }
}
