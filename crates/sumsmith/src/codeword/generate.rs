//! New codewords: fill a lattice with all 26 letters, then look for givens that make the grade.

use super::Generated;
use super::puzzle::{Key, Puzzle};
use crate::lexicon::{COMMON, Wish, WordList, fill};
use std::ops::RangeInclusive;
use std::sync::Arc;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{Recipe, on_ladder};

const FILLS: usize = 400;
const FILL_NODES: u64 = 200_000;
const CHOICES_OF_GIVENS: usize = 12;

pub(super) const SIDES: RangeInclusive<usize> = 11..=21;

/// The puzzle to make: by default 13x13, from the standard list, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: [usize; 2],
    pub(super) grade: Option<Grade>,
    pub(super) words: Option<Arc<WordList>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: [13, 13], grade: None, words: None }
    }
}

impl Options {
    /// With odd sides from 11 to 21.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: [width, height], ..self }
    }

    sumsmith_kit::setters! {
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// From this list.
        words: Arc<WordList>,
    }

    fn list(&self) -> Result<Arc<WordList>> {
        self.words.clone().map_or_else(WordList::built_in, Ok)
    }

    /// Short words say less about their letters, so harder puzzles have more of them.
    fn filled(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Option<(Grid, Marks)>> {
        let longest = self.grade.map_or(9, |grade| [11, 10, 7, 7][grade as usize]) - rng.index(2);
        let grid = Grid::lattice(self.size[0], self.size[1], longest, rng)?;
        let wish =
            Wish { least_score: COMMON, every_letter: true, is_varied: true, ..Wish::default() };
        let mut share = Budget::nodes(FILL_NODES);
        let marks = fill(&grid, &grid.blank(), &*self.list()?, &wish, rng, &mut share);
        budget.spend(share.spent() + 1000)?;
        let is_alphabet = |marks: &Marks| {
            ('A'..='Z').all(|it| marks.contains(&Some(it)))
                && marks.iter().flatten().all(char::is_ascii_alphabetic)
        };
        Ok(marks.ok().filter(is_alphabet).map(|marks| (grid, marks)))
    }

    /// Gives a puzzle two or three letters with which it has one solution and the grade.
    fn give(
        &self,
        puzzle: &mut Puzzle,
        key: &Key,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Grade>> {
        let (aim, cells) =
            (self.grade.unwrap_or(Grade::Expert), puzzle.grid.white_cells().collect::<Vec<_>>());
        let bare = puzzle.clone();
        let mut model = bare.as_model();
        for _ in 0..CHOICES_OF_GIVENS {
            model.givens.clear();
            while model.givens.len()
                < if aim >= Grade::Hard && self.grade.is_some() { 2 } else { 3 }
            {
                // A random cell favours the letters that are often used, which help the most.
                let number = if aim >= Grade::Hard {
                    rng.index(26)
                } else {
                    bare.numbers[cells[rng.index(cells.len())]]
                };
                let given = key[number].map(|letter| (number, letter as u8));
                model.givens.extend(given.filter(|it| !model.givens.contains(it)));
            }
            let (difficulty, open) = model.climb(aim, budget)?;
            if difficulty.grade == aim || self.grade.is_none() && difficulty.grade < aim {
                model.givens.iter().for_each(|&(number, _)| puzzle.givens[number] = key[number]);
                return Ok(Some(difficulty.grade));
            }
            // Where nearly all was found, the fill has two readings, and other givens will not mend that.
            if (1..6).contains(&open.len()) {
                break;
            }
        }
        Ok(None)
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        Grid::check_size(self.size, SIDES).and(on_ladder(self.grade))?;
        if self.size.iter().any(|side| side % 2 == 0) {
            return Err(Error::bad_input("a codeword has odd sides, such as 13x13"));
        }
        let words = self.list()?;
        let has =
            |letter| (3..=11).any(|it| words.shelf(it).words().any(|it| it.contains(&letter)));
        (b'A'..=b'Z').find(|&it| !has(it)).map(char::from).map_or(Ok(()), |letter| {
            Err(Error::bad_input(format!(
                "a codeword needs all 26 letters, and no listed word of 3 to 11 letters has {letter}"
            )))
        })
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        for _ in 0..FILLS {
            let Some((grid, solution)) = self.filled(rng, budget)? else { continue };
            let mut key: Key = std::array::from_fn(|at| Some(char::from(b'A' + at as u8)));
            rng.shuffle(&mut key);
            let numbers =
                solution.iter().map(|mark| key.iter().position(|it| it == mark).unwrap_or(0));
            // Words that the standard list lacks travel with the puzzle, so that its code is enough.
            let standard = WordList::built_in()?;
            let also = grid
                .entries()
                .iter()
                .map(|it| it.text(&solution))
                .filter(|it| !standard.contains(it));
            let mut puzzle =
                Puzzle::new(grid.clone(), numbers.collect(), Key::default(), also.collect())?;
            let Some(grade) = self.give(&mut puzzle, &key, rng, budget)? else { continue };
            let theirs = puzzle.clone().with_words(self.list()?);
            if self.words.is_none() || theirs.as_model().solutions(2, budget)?.len() == 1 {
                let note = theirs.words.note();
                return Ok(Generated::new(puzzle, Filling::new(&grid, solution), grade).warn(note));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "found no such codeword with all 26 letters: try a larger size, another grade or a longer word list",
        ))
    }
}
