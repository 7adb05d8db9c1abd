//! Kakuro's entry in the registry.

mod census;
mod check;
mod combos;
mod explain;
mod generate;
mod solve;

use super::{Format, Puzzle, draw, rate};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt,
    Outcome, Reference, Request, Scale, Verb, View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, ErrorKind, OutOfBudget, Result, Status, digit_char};

const NOTATION: &str = "r2c3 is row 2, column 3, counting the clues at the top and left.";
const BASE: Opt =
    Opt::new("base", "B", Kind::Number(3, 16), "Use the digits from 1 to B-1, with A, B… after 9");
const ANSWER: Opt =
    Opt::new("answer", "GRID", Kind::FileOrText, "A player's grid, full or part-filled").per_line();
const MASK: Opt =
    Opt::new("mask", "FILE", Kind::File, "Your own layout: rows of . for white and X for black");
const FORMAT: Opt = Opt::new(
    "format",
    "FORMAT",
    Kind::Choice(&["aligned", "text", "grid", "csv", "json", "url", "pzprv3", "code"]),
    "How to write the grid",
)
.or("aligned");

/// The family.
pub(crate) struct Kakuro;

impl Family for Kakuro {
    fn name(&self) -> &'static str {
        "kakuro"
    }

    fn title(&self) -> &'static str {
        "Kakuro"
    }

    fn about(&self) -> &'static str {
        "Cross sums: fill each run with different digits that add up to its clue"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let draw = Verb::new("draw", "Draw a grid on the terminal or as a picture", Action::Draw)
            .example("puzzle.txt")
            .example("puzzle.txt --solution -o key.svg");
        let convert =
            Verb::new("convert", "Write a grid in another format", Action::on_puzzle(convert))
                .options([FORMAT])
                .example("puzzle.txt --format url");
        vec![
            solve::solve_verb(),
            solve::count_verb(),
            explain::explain_verb(),
            explain::grade_verb(),
            check::verb(),
            generate::verb(),
            draw,
            convert,
            combos::verb(),
            census::verb(),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        vec![BASE.per_line()]
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let base = args.number(BASE.name);
        Ok(Box::new(base.map_or_else(|| text.parse(), |base| Puzzle::parse_in_base(text, base))?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "3-8", "size"))
    }

    fn example(&self) -> &'static str {
        "X 4\\ 19\\ X\n\\4 . . 11\\\n\\20 . . .\nX \\10 . ."
    }

    fn notation(&self) -> Option<&'static str> {
        Some(NOTATION)
    }

    fn reference(&self) -> Option<Reference> {
        combos::reference().ok()
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        generate::generator(args)
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        let border = usize::from(self.has_border());
        format!("{}x{}", self.columns - border, self.rows() - border)
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter((self.base != 10).then(|| format!("base {}", self.base)))
    }

    fn rules(&self) -> String {
        let last = match self.base - 1 {
            digit @ ..10 => digit.to_string(),
            10 => "A (A is 10)".to_owned(),
            digit => format!("{} (A is 10, B is 11, and so on)", digit_char(digit)),
        };
        format!(
            "Write a digit from 1 to {last} in each white cell. Each run of white cells adds up to \
             the clue on its left or above it, and no digit is repeated in a run."
        )
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        rate(self, budget).map(|rating| Difficulty { grade: rating.grade, score: rating.score })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let filled = self.as_viewed(view, budget)?;
        Ok(if view == View::Key { draw::key(&filled) } else { draw::grid(self, &filled) })
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(draw::sketch(&self.as_viewed(view, budget)?))
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        self.to_board(budget).map(Some)
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.marks_from(entries)
    }
}

impl Puzzle {
    /// The grid with the digits that a view shows.
    fn as_viewed(&self, view: View, budget: &mut Budget) -> Result<Self> {
        if view == View::Puzzle {
            return Ok(self.clone());
        }
        let mut solved = super::solve(self, budget);
        match solved.status {
            Status::Unique => Ok(solved.solutions.remove(0)),
            Status::Unknown => Err(OutOfBudget.into()),
            Status::Multiple => Err(Error::new(
                ErrorKind::Impossible,
                "the puzzle has more than one solution, so it has no key: `solve` shows two",
            )),
            Status::None => {
                let reason = solved.reason.map_or(String::new(), |reason| format!(": {reason}"));
                Err(Error::new(
                    ErrorKind::Impossible,
                    format!("the puzzle has no solution{reason}"),
                ))
            }
        }
    }

    /// The grid in a format that [`FORMAT`] names.
    fn shown(&self, format: &str) -> Result<String> {
        self.write(match format {
            "grid" => return Ok(draw::sketch(self)),
            "code" => return Ok(self.code()),
            "text" => Format::Text,
            "csv" => Format::Csv,
            "json" => Format::Json,
            "url" => Format::Url,
            "pzprv3" => Format::Pzprv3,
            _ => Format::Aligned,
        })
    }
}

fn format_of(args: &Args) -> String {
    args.text(FORMAT.name).unwrap_or_default().to_owned()
}

fn base_of(args: &Args) -> u8 {
    args.number(BASE.name).unwrap_or(10)
}

/// The player's grid in the options, if there is one.
fn answer_of(puzzle: &Puzzle, args: &Args) -> Result<Option<Puzzle>> {
    let read = |text| puzzle.parse_answer(text).map_err(|error| error.within("the answer"));
    args.text(ANSWER.name).map(read).transpose()
}

/// `WxH`, or one number for a square.
fn read_size(text: &str) -> Result<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok()).ok_or_else(|| {
        Error::bad_input(format!(
            "{} is not a size: write width x height, as in 10x14",
            quoted(text)
        ))
    })
}

#[derive(Serialize)]
struct Converted {
    format: String,
    text: String,
    code: String,
}

impl fmt::Display for Converted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn convert(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let format = format_of(request.args);
    let text = puzzle.shown(&format)?;
    Ok(Answer::new(Outcome::Answered, Converted { format, text, code: puzzle.code() }))
}
