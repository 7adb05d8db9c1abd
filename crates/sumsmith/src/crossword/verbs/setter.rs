//! The verbs for someone who is making a crossword.

use super::options::{ENTRY, LIMIT, THEME, least_score, sources, theme};
use crate::crossword::puzzle::some_of;
use crate::crossword::setting::Sources;
use crate::crossword::{Puzzle, brute, topics};
use crate::lexicon::{self, Wish, WordList, members};
use serde::Serialize;
use std::fmt::{self, Display};
use sumsmith_core::grid::EntryName;
use sumsmith_core::words::{counted, grouped, wrapped};
use sumsmith_core::{Error, ErrorKind, Result, Rng};
use sumsmith_kit::{Answer, Outcome, Request};

#[derive(Serialize)]
struct Listed {
    entry: String,
    answer: String,
    clue: String,
}

/// A puzzle that was worked on. Its words are its text form, with the notes as comments.
#[derive(Serialize)]
struct Worked {
    puzzle: String,
    solution: String,
    entries: Vec<Listed>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
}

impl Worked {
    fn new(puzzle: &Puzzle, sources: &Sources, mut notes: Vec<String>) -> Self {
        let skipped = sources.list.as_ref().map_or(&[][..], |list| list.skipped());
        notes.extend(skipped.first().map(|_| {
            let lines = skipped[..skipped.len().min(20)].join("; ");
            format!("Skipped {} of the clues: {lines}.", counted(skipped.len(), "line"))
        }));
        let unclued = Some(puzzle.unclued()).filter(|it| puzzle.has_clues() && !it.is_empty());
        notes.extend(unclued.map(|it| format!("There is no clue yet for {}.", some_of(it, "or"))));
        let listed =
            |(entry, answer, clue): (_, _, &str)| Listed { entry, answer, clue: clue.into() };
        let (solution, entries) =
            (puzzle.grid.solution_text(&puzzle.key), puzzle.entries().map(listed));
        let (puzzle, entries) = (puzzle.to_string(), entries.collect());
        Self { puzzle, solution, entries, notes, seed: None, tried: None }
    }

    fn answer(self, puzzle: Puzzle, shows_answers: bool) -> Answer {
        let drawn = puzzle.clone();
        let draw = move || drawn.picture(shows_answers.then_some(&drawn.key[..]), true);
        let notes = self.notes.clone();
        Answer::new(Outcome::Answered, self)
            .with_picture(draw)
            .with_puzzle(puzzle)
            .with_asides(notes)
    }
}

impl Display for Worked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle)?;
        self.notes.iter().try_for_each(|note| write!(f, "\n// {note}"))?;
        self.seed.iter().try_for_each(|seed| write!(f, "\n// Filled with the seed {seed}."))?;
        self.tried
            .iter()
            .try_for_each(|it| write!(f, "\n// Brute force tried {}.", counted(it, "word")))
    }
}

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut clued = puzzle.clone();
    sources(request.args)?.add_clues(&mut clued, |_| String::new());
    if puzzle.has_clues() {
        clued.need_every_clue()?;
    }
    finish(puzzle, None, request)
}

pub(super) fn fill(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    finish(puzzle, Some(request.seed), request)
}

fn finish(puzzle: &Puzzle, seed: Option<u64>, request: &mut Request<'_>) -> Result<Answer> {
    let (args, mut puzzle, mut notes) = (request.args, puzzle.clone(), Vec::new());
    let (sources, theme, mut tried) = (sources(args)?, theme(args)?, None);
    if !puzzle.is_filled() && puzzle.has_clues() {
        sources.list.iter().chain([&topics::all()]).for_each(|list| puzzle.look_up(list));
        let unknown = puzzle.entries().filter(|(_, it, clue)| it.contains('.') && !clue.is_empty());
        let unknown = some_of(unknown.map(|(name, ..)| name).collect(), "and");
        notes.extend((!unknown.is_empty()).then(|| {
            format!(
                "The words for {unknown} only fit the grid: their clues' answers are not known."
            )
        }));
    }
    puzzle.need_unlocked()?;
    let is_searched = !puzzle.is_filled() || seed.is_some();
    if args.is_brute() {
        if !theme.0.is_empty() {
            return Err(Error::bad_input(format!(
                "brute force takes no `{}`: write it in the grid",
                THEME.name
            )));
        }
        let words = lexicon::chosen(args)?;
        let (key, count) = brute::fill(&puzzle, &words, least_score(args), &mut request.budget)?;
        (puzzle.key, tried) = (key, Some(count));
    } else if is_searched {
        let (words, rng) = (lexicon::chosen(args)?, &mut Rng::new(seed.unwrap_or(0)));
        let wish = Wish { least_score: least_score(args), ..Wish::default() };
        puzzle.key =
            theme.fill(&puzzle.grid, &puzzle.key, &words, &wish, rng, &mut request.budget)?;
        notes.extend(words.note());
    }
    sources.add_clues(&mut puzzle, |_| String::new());
    let seed = seed.filter(|_| tried.is_none()).map(|seed| seed.to_string());
    let report = Worked {
        seed,
        tried: tried.map(|it| it.to_string()),
        ..Worked::new(&puzzle, &sources, notes)
    };
    Ok(tried.into_iter().fold(report.answer(puzzle, true), Answer::after))
}

pub(super) fn clue(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (sources, mut puzzle) = (sources(request.args)?, puzzle.clone());
    if sources.list.is_none() && sources.dictionary.is_none() {
        return Err(Error::bad_input(
            "no dictionary is installed: give `clues` or `dictionary`, or install WordNet",
        ));
    }
    sources.add_clues(&mut puzzle, |_| String::new());
    let notes =
        Vec::from_iter((!puzzle.has_clues()).then(|| "Found no clue for any entry.".into()));
    Ok(Worked::new(&puzzle, &sources, notes).answer(puzzle, false))
}

pub(super) fn inspect(puzzle: &Puzzle, _: &mut Request<'_>) -> Result<Answer> {
    Ok(crate::crossword::inspect::inspect(puzzle))
}

#[derive(Serialize)]
struct Fit {
    word: String,
    score: u8,
    /// Whether each other entry still has a word that agrees with all that cross it.
    promising: bool,
}

#[derive(Serialize)]
struct Fits {
    entry: String,
    pattern: String,
    count: String,
    promising: String,
    words: Vec<Fit>,
    notes: Vec<String>,
}

/// The places on its shelf of the words that match an entry and are nowhere else in the grid.
fn matching(puzzle: &Puzzle, entry: usize, words: &WordList, least_score: u8) -> Vec<usize> {
    let entries = puzzle.grid.entries();
    let (shelf, pattern) =
        (words.shelf(entries[entry].cells.len()), entries[entry].text(&puzzle.key));
    let others = (0..entries.len()).filter(|&other| other != entry);
    let used: Vec<_> = others.filter_map(|other| puzzle.answer(&entries[other])).collect();
    let fits = |&place: &usize| {
        let word = shelf.word(place);
        pattern.bytes().zip(word).all(|(given, &symbol)| given == b'.' || given == symbol)
            && shelf.score(place) >= least_score
            && used.iter().all(|it| it.as_bytes() != word)
    };
    members(shelf.allowed()).filter(fits).collect()
}

pub(super) fn words(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (args, grid) = (request.args, &puzzle.grid);
    let (words, least_score) = (lexicon::chosen(args)?, least_score(args));
    let open = (0..grid.entries().len()).filter(|&it| puzzle.answer(&grid.entries()[it]).is_none());
    let index = match args.text(ENTRY.name).map(str::parse::<EntryName>).transpose()? {
        Some(name) => grid
            .index_of(name)
            .ok_or_else(|| Error::bad_input(format!("the grid has no {name}")))?,
        None => open
            .min_by_key(|&entry| matching(puzzle, entry, &words, least_score).len())
            .ok_or_else(|| {
                Error::bad_input("the grid is full: name an `entry` to see what else fits")
            })?,
    };
    let (entry, mut puzzle) = (&grid.entries()[index], puzzle.clone());
    if puzzle.answer(entry).is_some() {
        // To replace a whole entry, keep only the letters that other whole entries need.
        let is_whole =
            |(other, _): (usize, _)| !grid.entries()[other].text(&puzzle.key).contains('.');
        let free: Vec<_> = (0..entry.cells.len())
            .filter(|&at| !grid.crossing(index, at).is_some_and(is_whole))
            .collect();
        free.into_iter().for_each(|at| puzzle.key[entry.cells[at]] = None);
    }
    let (wish, mut notes) = (Wish { least_score, ..Wish::default() }, Vec::from_iter(words.note()));
    let mut places = matching(&puzzle, index, &words, least_score);
    let promising = match lexicon::promising(grid, &puzzle.key, &words, &wish, index) {
        Err(error) if error.kind() == ErrorKind::Impossible => {
            notes.push(sumsmith_core::words::sentence(error.message()));
            Vec::new()
        }
        Ok(_) if puzzle.answer(entry).is_some() => places.clone(),
        promising => promising?,
    };
    let (shelf, is_promising) =
        (words.shelf(entry.cells.len()), |it| promising.binary_search(&it).is_ok());
    places.sort_by_key(|&place| !is_promising(place));
    let fit = |&place: &usize| Fit {
        word: String::from_utf8_lossy(shelf.word(place)).into_owned(),
        score: shelf.score(place),
        promising: is_promising(place),
    };
    let report = Fits {
        entry: entry.name.to_string(),
        pattern: entry.text(&puzzle.key),
        count: places.len().to_string(),
        promising: promising.len().to_string(),
        words: places.iter().take(args.number(LIMIT.name).unwrap_or(usize::MAX)).map(fit).collect(),
        notes,
    };
    Ok(Answer::new(if places.is_empty() { Outcome::No } else { Outcome::Answered }, report))
}

impl Display for Fits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, promising) = (counted(&self.count, "word"), grouped(&self.promising));
        write!(
            f,
            "{} ({}): {count}, with {promising} that the crossings allow.",
            self.entry, self.pattern
        )?;
        for (heading, is_promising) in [("Best first", true), ("Dead ends", false)] {
            let words = self.words.iter().filter(|fit| fit.promising == is_promising);
            let words: Vec<_> = words.map(|fit| format!("{};{}", fit.word, fit.score)).collect();
            if !words.is_empty() {
                write!(f, "\n{heading}:\n{}", wrapped(&words.join(" "), 90).join("\n"))?;
            }
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}
