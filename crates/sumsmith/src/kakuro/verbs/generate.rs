//! `generate`.

use super::{BASE, FORMAT, MASK, base_of, format_of, read_size};
use crate::kakuro::census::{is_listable, unique_fillings};
use crate::kakuro::generate::every_mask;
use crate::kakuro::{self, Mask, Method, Options, Puzzle};
use std::collections::HashSet;
use std::sync::OnceLock;
use sumsmith_core::registry::{Action, Args, Generator, Kind, Made, Opt, Verb};
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result};

/// The most puzzles of one mask to hold in memory while proving that a size has run out.
const MAX_LISTED: usize = 100_000;

const SIZE: Opt =
    Opt::new("size", "WxH", Kind::Text, "The playing area, from 2x2 to 100x100").or("10x14");
const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "sets", "crossings"]),
    "The slow ways report their attempts: a random fill, one-combination clues where they fit, or \
     clue pairs that force their crossing",
)
.or("fast");

pub(super) fn verb() -> Verb {
    Verb::new("generate", "Make puzzles with one solution that logic alone finds", Action::Generate)
        .options([SIZE, Opt::GRADE, MASK, BASE, METHOD, FORMAT])
        .example("--size 15x25 --grade hard -o puzzle.png")
        .example("--size 8x8 --count 100 --seed 7 --json")
        .example("--size 3x3 --method brute")
}

struct Maker {
    options: Options,
    base: u8,
    grade: Option<Grade>,
    reports_attempts: bool,
    format: String,
    /// The masks to list, once a batch has asked.
    masks: OnceLock<Option<Vec<Mask>>>,
}

pub(super) fn generator(args: &Args) -> Result<Box<dyn Generator>> {
    let (width, height) = read_size(args.text(SIZE.name).unwrap_or_default())?;
    let method = match args.text(METHOD.name) {
        Some("brute") => Method::Brute,
        Some("sets") => Method::Sets,
        Some("crossings") => Method::Crossings,
        _ => Method::Fast,
    };
    let (base, grade) = (base_of(args), args.grade());
    let mut options = Options::default().size(width, height).base(base).method(method);
    if let Some(grade) = grade {
        options = options.grade(grade);
    }
    if let Some(mask) = args.text(MASK.name) {
        options = options.mask(mask.parse().map_err(|error: Error| error.within("the mask"))?);
    }
    options.validate()?;
    let (reports_attempts, format) = (method != Method::Fast, format_of(args));
    Ok(Box::new(Maker { options, base, grade, reports_attempts, format, masks: OnceLock::new() }))
}

impl Maker {
    fn masks(&self) -> Option<&[Mask]> {
        let all_listable =
            |masks: &Vec<Mask>| masks.iter().all(|mask| is_listable(mask, self.base));
        // A slow method is asked for to see it work, so no list may stand in for it.
        let list = || {
            every_mask(&self.options).filter(|masks| !self.reports_attempts && all_listable(masks))
        };
        self.masks.get_or_init(list).as_deref()
    }
}

impl Generator for Maker {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let found = kakuro::generate(&self.options, seed, budget)?;
        let made = Made::new(found.puzzle, found.solution.to_string(), found.grade);
        if !self.reports_attempts {
            return Ok(made);
        }
        Ok(made
            .detail("attempts", found.attempts.to_string())
            .detail("tried", found.attempts.to_string()))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let mut grids = vec![made.puzzle.to_string()];
        grids.extend(made.solution.as_str().filter(|_| with_solution).map(str::to_owned));
        let shown = grids.iter().map(|grid| grid.parse::<Puzzle>()?.shown(&self.format));
        let grids = shown.collect::<Result<Vec<_>>>()?.join("\n\n");
        if !["aligned", "grid"].contains(&self.format.as_str()) {
            return Ok(grids);
        }
        let attempts = made.details.get("attempts").and_then(|attempts| attempts.as_str());
        let attempts =
            attempts.map_or(String::new(), |n| format!(", after {}", counted(n, "attempt")));
        Ok(format!("# Kakuro {}, {}{attempts}\n{grids}", made.puzzle.size(), made.grade))
    }

    fn parts(&self) -> Option<u64> {
        self.masks().map(|masks| masks.len() as u64)
    }

    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Made>> {
        let too_many = || Error::new(ErrorKind::GaveUp, "there are too many such puzzles to list");
        let mask = self.masks().and_then(|masks| masks.get(index as usize)).ok_or_else(too_many)?;
        let (mut made, mut seen) = (Vec::new(), HashSet::new());
        unique_fillings(mask, self.base, budget, |solution, budget| {
            let puzzle = solution.with_digits(|_| None);
            if seen.insert(puzzle.fingerprint()) {
                let grade = kakuro::grade(&puzzle, budget)?;
                if self.grade.map_or(grade != Grade::Beyond, |wanted| grade == wanted) {
                    made.push(Made::new(puzzle, solution.to_string(), grade));
                }
            }
            if made.len() > MAX_LISTED { Err(too_many()) } else { Ok(()) }
        })?;
        Ok(made)
    }
}
