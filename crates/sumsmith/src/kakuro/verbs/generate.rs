//! `generate`.

use super::{BASE, FORMAT, MASK, base_of, format_of, read_size};
use crate::kakuro::census::{is_listable, unique_fillings};
use crate::kakuro::generate::every_mask;
use crate::kakuro::{self, Generated, Mask, Method, Options, Puzzle, Shape};
use std::collections::HashSet;
use std::sync::OnceLock;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result};
use sumsmith_kit::{Args, Kind, Logic, Opt, Puzzle as _, Recipe, Verb};

/// The most puzzles of one mask to hold in memory while proving that a size has run out.
const MAX_LISTED: usize = 100_000;

const SIZE: Opt =
    Opt::new("size", "WxH", Kind::Text, "The playing area, from 2x2 to 100x100").or("10x14");
const SHAPE: Opt = Opt::new(
    "shape",
    "SHAPE",
    Kind::FileOrText,
    "An outline to fill: arrow, circle, cross, diamond, egg, fish, heart, hexagon, house, moon, ring, \
     star, tree, text:LETTERS, or a picture that is dark on light",
);
const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "sets", "crossings"]),
    "The slow ways report their attempts: a random fill, one-combination clues where they fit, or \
     clue pairs that force their crossing",
)
.or("fast");

pub(super) fn verb() -> Verb {
    let about = "Make puzzles with one solution that logic alone finds";
    Verb::generate(about, [SIZE, Opt::GRADE, SHAPE, MASK, BASE, METHOD, FORMAT])
        .example("--size 15x25 --grade hard -o puzzle.png")
        .example("--size 8x8 --count 100 --seed 7 --json")
        .example("--shape heart -o heart.png")
        .example("--size 3x3 --method brute")
}

pub(crate) struct Maker {
    options: Options,
    format: String,
    /// The masks to list, once a batch has asked.
    masks: OnceLock<Option<Vec<Mask>>>,
}

impl PartialEq for Maker {
    fn eq(&self, other: &Self) -> bool {
        self.options == other.options
    }
}

pub(super) fn recipe(args: &Args) -> Result<Maker> {
    let (width, height) = read_size(args.text(SIZE.name).unwrap_or_default())?;
    let method = match args.text(METHOD.name) {
        Some("brute") => Method::Brute,
        Some("sets") => Method::Sets,
        Some("crossings") => Method::Crossings,
        _ => Method::Fast,
    };
    let mask = args.text(MASK.name).map(str::parse).transpose();
    let mask = mask.map_err(|error: Error| error.within("the mask"))?;
    let shape = args.text(SHAPE.name).map(str::parse::<Shape>).transpose();
    let shape = shape.map_err(|error| error.within("the shape"))?;
    let suited = shape.as_ref().filter(|_| !args.is_given(SIZE.name)).map(Shape::size);
    let [width, height] = suited.unwrap_or([width, height]);
    shape.iter().try_for_each(|shape| shape.check_room([width, height]))?;
    let (base, grade) = (base_of(args), args.grade());
    let options = Options { width, height, base, grade, mask, shape, method };
    Ok(Maker { options, format: format_of(args), masks: OnceLock::new() })
}

impl Maker {
    fn masks(&self) -> Option<&[Mask]> {
        let Options { base, method, .. } = self.options;
        // A slow method is asked for to see it work, so no list may stand in for it.
        let is_listed = |masks: &Vec<Mask>| {
            method == Method::Fast && masks.iter().all(|it| is_listable(it, base))
        };
        self.masks.get_or_init(|| every_mask(&self.options).filter(is_listed)).as_deref()
    }
}

impl Recipe for Maker {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        self.options.validate()
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        kakuro::generate(&self.options, seed, budget)
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let grids =
            [made.puzzle.clone()].into_iter().chain(with_solution.then(|| made.solution.clone()));
        let grids = made.puzzle.show(&Vec::from_iter(grids), &self.format)?;
        if !["aligned", "grid"].contains(&self.format.as_str()) {
            return Ok(grids);
        }
        let attempts =
            made.attempts.map_or(String::new(), |n| format!(", after {}", counted(n, "attempt")));
        Ok(format!("# Kakuro {}, {}{attempts}\n{grids}", made.puzzle.size(), made.grade))
    }

    fn parts(&self) -> Option<u64> {
        self.masks().map(|masks| masks.len() as u64)
    }

    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Generated>> {
        let too_many = || Error::new(ErrorKind::GaveUp, "there are too many such puzzles to list");
        let mask = self.masks().and_then(|masks| masks.get(index as usize)).ok_or_else(too_many)?;
        let (mut made, mut seen) = (Vec::new(), HashSet::new());
        unique_fillings(mask, self.options.base, budget, |solution, budget| {
            let puzzle = solution.with_digits(|_| None);
            if seen.insert(puzzle.fingerprint()) {
                let grade = kakuro::grade(&puzzle, budget)?;
                if self.options.grade.map_or(grade != Grade::Beyond, |wanted| grade == wanted) {
                    made.push(Generated::new(puzzle, solution.clone(), grade));
                }
            }
            if made.len() > MAX_LISTED { Err(too_many()) } else { Ok(()) }
        })?;
        Ok(made)
    }
}
