//! New crosswords: a criss-cross of listed words, or a fresh pattern filled and clued.

use super::anagram::anagram;
use super::list::Clued;
use super::puzzle::{grade_of, some_of};
use super::setting::Sources;
use super::{ClueList, Generated, Options, Puzzle, Style, crisscross, pattern, topics};
use crate::lexicon::{COMMON, Wish, WordList};
use sumsmith_core::grid::{Grid, MAX_SIDE};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{Recipe, on_ladder};

/// The most answers in one criss-cross.
const MOST_ANSWERS: usize = 200;
/// Patterns, or choices of words, that one seed tries.
const ATTEMPTS: usize = 40;
/// Rare words are let in after so many patterns, unless the caller set a least score.
const WITH_COMMON_WORDS: usize = 10;
/// The options are at fault if so many patterns in a row are of another grade, or have no fill.
const HOPELESS: usize = 25;
/// Another pattern is a better bet than more dead ends than these.
const DEAD_ENDS: u64 = 6000;

/// A criss-cross of a list's answers, and those of them that would not go in.
pub fn criss_cross(
    list: &ClueList,
    seed: u64,
    budget: &mut Budget,
) -> Result<(Puzzle, Vec<String>)> {
    let (mut puzzle, left_out) =
        laid_out(&list.entries, [MAX_SIDE; 2], &mut Rng::new(seed), budget)?;
    puzzle.about[0].clone_from(&list.title);
    Ok((puzzle, left_out))
}

fn laid_out(
    entries: &[Clued],
    most: [usize; 2],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Puzzle, Vec<String>)> {
    if entries.len() > MOST_ANSWERS {
        let count = counted(entries.len(), "answer");
        return Err(Error::bad_input(format!(
            "the list has {count}, and a criss-cross takes at most {MOST_ANSWERS}: `--grade` chooses some"
        )));
    }
    let words: Vec<_> = entries.iter().map(|it| it.answer.as_bytes()).collect();
    let layout = crisscross::lay_out(&words, most, rng, budget)?;
    if layout.left_out.len() == words.len() {
        let [width, height] = most;
        return Err(Error::new(
            ErrorKind::Impossible,
            format!("no answer fits in {width}x{height} cells"),
        ));
    }
    let is_white = layout.symbols.iter().map(Option::is_some).collect();
    let mut puzzle = Puzzle::new(Grid::new(layout.width, layout.height, is_white)?, layout.symbols);
    let list = Some(entries.iter().cloned().collect());
    Sources { list, dictionary: None }.add_clues(&mut puzzle, |_| String::new());
    Ok((puzzle, layout.left_out.iter().map(|&it| entries[it].answer.clone()).collect()))
}

/// Of four things, the one for a grade.
fn by_grade<T: Copy>(grade: Grade, choices: [T; 4]) -> T {
    choices[(grade as usize).min(3)]
}

impl Options {
    fn criss_cross(&self, rng: &mut Rng, budget: &mut Budget) -> Result<(Puzzle, Vec<String>)> {
        let (topic, is_hybrid) = (self.topic.map(|it| it as usize), self.hybrid);
        let (most, own) = (self.size.unwrap_or([MAX_SIDE; 2]), self.sources.list.as_ref());
        if let Some(list) = own.filter(|_| self.grade.is_none()) {
            return laid_out(&list.entries, most, rng, budget);
        }
        for _ in 0..ATTEMPTS {
            let grade = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(3)]);
            let (least, count) = by_grade(grade, [(1, 8), (9, 13), (15, 18), (25, 26)]);
            let topic = topic.unwrap_or_else(|| rng.index(if is_hybrid { 2 } else { 3 }));
            let mut entries = own.map_or_else(
                || topics::entries(topic, grade, count, is_hybrid, rng),
                |list| list.entries.clone(),
            );
            if entries.len() < least {
                let message = format!(
                    "the grade {grade} takes {least} answers, and the list has {}",
                    entries.len()
                );
                return Err(Error::new(ErrorKind::Impossible, message));
            }
            rng.shuffle(&mut entries);
            let spare = entries.split_off(count.min(entries.len()));
            let most = self.size.unwrap_or([by_grade(grade, [11, 16, 19, 23]); 2]);
            let most = if own.is_some() { self.size.unwrap_or([MAX_SIDE; 2]) } else { most };
            let (puzzle, left_out) = laid_out(&entries, most, rng, budget)?;
            let is_whole = left_out.is_empty() && puzzle.grid.is_connected();
            if puzzle.grade() == grade && (is_whole || own.is_some() || self.size.is_some()) {
                let left_out = left_out.into_iter().chain(spare.into_iter().map(|it| it.answer));
                return Ok((puzzle, left_out.filter(|_| own.is_some()).collect()));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "too few answers would cross: try a larger `size` or a lower `grade`",
        ))
    }

    fn filled(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Puzzle> {
        let (is_american, theme) = (self.style == Style::American, &self.theme);
        let words = &self.words.clone().map_or_else(WordList::built_in, Ok)?;
        let sides = if is_american { [4, 5, 7, 15] } else { [5, 9, 11, 15] };
        let size @ [width, height] =
            self.size.unwrap_or([by_grade(self.grade.unwrap_or(Grade::Expert), sides); 2]);
        if let Some((_, long)) = theme.0.iter().find(|it| !(3..=width).contains(&it.1.len())) {
            return Err(Error::bad_input(format!(
                "a theme entry has 3 to {width} cells here, unlike {long}"
            )));
        }
        let lengths: Vec<_> = theme.0.iter().map(|(_, answer)| answer.len()).collect();
        let mut wish = Wish {
            most_dead_ends: Some(DEAD_ENDS),
            no_forms: true,
            is_varied: true,
            ..Wish::default()
        };
        let no_fill = format!(
            "found no fill of {width}x{height} cells: try more `words`, a lower `min-score` or less `theme`"
        );
        let (mut cause, mut hopeless) = (no_fill.clone(), 0);
        for attempt in 0..ATTEMPTS {
            if attempt == HOPELESS && hopeless == HOPELESS {
                return Err(Error::bad_input(cause));
            }
            let pattern = if is_american { pattern::american } else { pattern::british };
            let Some(grid) = pattern(size, &lengths, rng, budget)? else {
                hopeless += usize::from(theme.0.is_empty());
                continue;
            };
            if let Some(grade) = self.grade.filter(|&grade| grade != grade_of(&grid)) {
                cause = format!(
                    "{width}x{height} cells make the grade {}, not {grade}",
                    grade_of(&grid)
                );
                // The usual size of a grade does make it, though not with every pattern.
                hopeless += usize::from(self.size.is_some());
                continue;
            }
            wish.least_score =
                self.min_score.unwrap_or(if attempt < WITH_COMMON_WORDS { COMMON } else { 0 });
            match theme.fill(&grid, &grid.blank(), words, &wish, rng, budget) {
                Ok(key) => return Ok(Puzzle::new(grid, key)),
                Err(error) if error.kind() == ErrorKind::GaveUp => {}
                Err(error) if error.kind() == ErrorKind::Impossible => {
                    hopeless += usize::from(theme.0.is_empty());
                }
                Err(error) => return Err(error),
            }
            cause.clone_from(&no_fill);
        }
        Err(Error::new(ErrorKind::GaveUp, cause))
    }

    /// What the maker must be told: answers and lines that were left out, and makeshift clues.
    fn warning(&self, left_out: &[String], anagrams: usize) -> Option<String> {
        let skipped = self.sources.list.as_ref().map_or(&[][..], ClueList::skipped);
        let mut lines = Vec::new();
        if !left_out.is_empty() {
            let names = list(left_out, "and");
            lines.push(match self.grade {
                None => format!("{names} would not go in"),
                Some(grade) if left_out.len() > MOST_ANSWERS => {
                    format!("the grade {grade} left out {}", some_of(left_out.into(), "and"))
                }
                Some(grade) => format!("the grade {grade} left out {names}"),
            });
        }
        if !skipped.is_empty() {
            let (count, first) =
                (counted(skipped.len(), "line"), &skipped[..skipped.len().min(MOST_ANSWERS)]);
            lines.push(format!("skipped {count} of the list: {}", first.join("; ")));
        }
        lines.extend(self.words.as_ref().and_then(|words| words.note()));
        if anagrams > 0 {
            let count = counted(anagrams, "answer");
            lines.push(format!(
                "used an anagram for {count} with no clue in `--clues` or `--dictionary`"
            ));
        }
        Some(lines.join("\n")).filter(|it| !it.is_empty())
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        self.vet().and(on_ladder(self.grade))
    }

    fn is_one_of_a_kind(&self) -> bool {
        self.style == Style::CrissCross && self.sources.list.is_some()
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (rng, mut anagrams) = (&mut Rng::new(seed), 0);
        let (mut puzzle, left_out) = match self.style {
            Style::CrissCross => self.criss_cross(rng, budget)?,
            _ => (self.filled(rng, budget)?, Vec::new()),
        };
        puzzle.about[0] = self.sources.list.as_ref().map_or(String::new(), |it| it.title.clone());
        self.sources.add_clues(&mut puzzle, |answer| {
            anagrams += 1;
            anagram(answer, rng) + self.sources.list.as_ref().map_or("", |it| it.lengths(answer))
        });
        let (solution, grade) = (Filling::new(&puzzle.grid, puzzle.key.clone()), puzzle.grade());
        let warning = self.warning(&left_out, anagrams);
        let mut made = Generated::new(puzzle, solution, grade).warn(warning);
        made.left_out = Some(left_out);
        Ok(made)
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let mut puzzle = made.puzzle.clone();
        if !with_solution {
            puzzle.key = puzzle.grid.blank();
        }
        Ok(puzzle.to_string())
    }
}
