//! The crossnumber's entry in the registry.

use super::brute::Brute;
use super::code::{self, NAME};
use super::generate::{Level, Maker, Shape, Style, Topic};
use super::puzzle::marks_of;
use super::solve::search;
use super::{Puzzle, check, text};
use sumsmith_core::finite::answer_solve;
use sumsmith_core::grid::{self, Grid, Marks};
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt,
    Outcome, Request, Scale, Verb, View, Written,
};
use sumsmith_core::reports::{CheckReport, CountReport};
use sumsmith_core::scene::Scene;
use sumsmith_core::text::tidy;
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Error, Result};

const ANSWER: Opt =
    Opt::new("answer", "GRID", Kind::FileOrText, "Your grid so far, with . for a blank").per_line();
const SIZE: Opt = Opt::new("size", "WxH", Kind::Text, "The size, from 3x3 to 15x15").or("7x7");
const TOPIC: Opt = Opt::new(
    "topic",
    "TOPIC",
    Kind::Choice(&["tables", "squares", "digits", "mixed"]),
    "What the clues are about: times tables, squares and primes, digits, or everything",
)
.or("mixed");
const LEVEL: Opt = Opt::new(
    "level",
    "LEVEL",
    Kind::Choice(&["primary", "secondary", "contest"]),
    "The school level (without it, primary for tables, and otherwise secondary)",
);
const GRID: Opt = Opt::new(
    "grid",
    "GRID",
    Kind::FileOrText,
    "Your own grid to write clues for, with all, some or none of its digits",
);

pub(crate) struct Crossnumber;

impl Family for Crossnumber {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Crossnumbers"
    }

    fn about(&self) -> &'static str {
        "Fill a crossword with digits, from clues about numbers"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb = |name, about, answer| {
            Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer)).example("crossnumber.txt")
        };
        vec![
            verb("solve", "Find the solution, and whether it is the only one", solve)
                .options([Opt::METHOD]),
            verb("count", "Count the solutions exactly", count).options([Opt::METHOD]),
            verb("explain", "Say which clue to try next, and why", |it, request| {
                let is_hint = request.args.flag(Opt::HINT.name);
                it.explain(&answer_of(it, request.args)?, is_hint, &mut request.budget)
            })
            .options([Opt::HINT, ANSWER]),
            verb("grade", "Say how hard a puzzle is", |it, request| {
                Ok(Answer::new(Outcome::Answered, it.climb(&mut request.budget)?.report()))
            }),
            verb("check", "Check a full or part-filled grid", check).options([ANSWER]),
            Verb::new("generate", "Fill a grid and write its clues", Action::Generate)
                .options([SIZE, Opt::GRADE, TOPIC, LEVEL, GRID])
                .example("--topic tables --size 5x5 --grade easy")
                .example("--level contest --count 4 -o crossnumbers.pdf")
                .example("--grid 216/5#2/616"),
            Verb::new("draw", "Draw the grid and its clues", Action::Draw)
                .example("crossnumber.txt -o crossnumber.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text.parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(code::decode(code)?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let topic = match args.text(TOPIC.name) {
            Some("tables") => Topic::Tables,
            Some("squares") => Topic::Squares,
            Some("digits") => Topic::Digits,
            _ => Topic::Mixed,
        };
        let level = match (args.text(LEVEL.name), topic) {
            (Some("primary"), _) | (None, Topic::Tables) => Level::Primary,
            (Some("contest"), _) => Level::Contest,
            _ => Level::Secondary,
        };
        let shape = match args.text(GRID.name).filter(|it| !it.trim().is_empty()) {
            Some(text) => setters_grid(text).map_err(|error| error.within("the grid"))?,
            None => Shape::Size(Grid::read_size(args.text(SIZE.name).unwrap_or("7"), 3..=15)?),
        };
        Ok(Box::new(Maker { shape, style: Style { topic, level }, grade: args.grade() }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "3-6", "size"))
    }

    fn example(&self) -> &'static str {
        "...\n.#.\n...\n\n1A: A cube\n3A: 1 Down plus 360\n1D: A square\n\
         2D: A palindrome with digit sum 14"
    }

    fn notation(&self) -> Option<&'static str> {
        Some(
            "r2c3 is the cell in row 2, column 3. In ?[16][2-5], ? is any digit, [16] is 1 or 6, and [2-5] is from 2 to 5.",
        )
    }
}

fn setters_grid(text: &str) -> Result<Shape> {
    let text = tidy(text);
    let page = grid::read(&text)?;
    text::vet(&page.grid, &page.marks)?;
    Ok(Shape::Given(page.grid, page.marks))
}

/// Gives `visit` the solutions. Says whether the search ended in time, and what brute force tried.
fn each_solution(
    puzzle: &Puzzle,
    request: &mut Request<'_>,
    mut visit: impl FnMut(&[u16]) -> bool,
) -> (bool, Option<u64>) {
    let (model, budget) = (&puzzle.model, &mut request.budget);
    if !request.args.is_brute() {
        return (search(model, budget, &mut |state| visit(&state.cells)).is_ok(), None);
    }
    let mut brute = Brute::new(model, (0..model.vars.len()).collect());
    (brute.search(budget, &mut visit).is_ok(), Some(brute.tried))
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (grid, mut found) = (&puzzle.grid, Vec::new());
    let (has_ended, tried) = each_solution(puzzle, request, |cells| {
        found.push(marks_of(grid, cells));
        found.len() < 2
    });
    let reason = match &found[..] {
        [] if has_ended => Some(puzzle.conflict(&mut request.budget)),
        [first, second] => {
            let differing = grid.entries().iter().filter(|it| it.text(first) != it.text(second));
            Some(format!("they differ in {}", list(differing.map(|it| it.name), "and")))
        }
        _ => None,
    };
    let rows = found.iter().map(|it| grid.solution_text(it)).collect();
    Ok(answer_solve(rows, has_ended && found.len() < 2, reason, tried))
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut count = 0u64;
    let (has_ended, tried) = each_solution(puzzle, request, |_| {
        count += 1;
        true
    });
    let reason = (has_ended && count == 0).then(|| puzzle.conflict(&mut request.budget));
    let tried = tried.map(|it| (it, format!("Brute force tried {}.", counted(it, "value"))));
    Ok(CountReport::answer(count, has_ended, reason, tried))
}

/// The digits of `--answer`, and the givens where it has none.
fn answer_of(puzzle: &Puzzle, args: &Args) -> Result<Marks> {
    let Some(text) = args.text(ANSWER.name) else { return Ok(puzzle.givens.clone()) };
    let marks = puzzle.grid.read_answer(text).map_err(|error| error.within("the answer"))?;
    if let Some(cell) = marks.iter().position(|it| it.is_some_and(char::is_alphabetic)) {
        let cell = puzzle.grid.cell_name(cell);
        return Err(Error::bad_input(format!("the answer: {cell} holds a letter, not a digit")));
    }
    Ok(marks.into_iter().zip(&puzzle.givens).map(|(written, &given)| written.or(given)).collect())
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?;
    let empty = puzzle.grid.white_cells().filter(|&cell| answer[cell].is_none()).count();
    Ok(CheckReport::answer(
        check::faults(puzzle, &answer, &mut request.budget)?,
        |it| &it.text,
        (empty > 0).then(|| counted(empty, "cell")),
        "Correct: every clue holds.",
    ))
}

impl Puzzle {
    fn shown(&self, view: View, budget: &mut Budget) -> Result<Option<Marks>> {
        (view != View::Puzzle).then(|| self.some_solution(budget)).transpose()
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::encode(self)
    }

    fn fingerprint(&self) -> u128 {
        sumsmith_core::code::fingerprint(self.code().as_bytes())
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn rules(&self) -> String {
        "Write one digit in each cell, so that every clue is true. No entry starts with 0.".into()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.climb(budget)?.difficulty())
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let shown = self.shown(view, budget)?;
        if view != View::Key {
            return Ok(self.picture(shown.as_deref()));
        }
        let mut scene = self.grid.picture(&self.givens, shown.as_deref(), false);
        scene.least_scale = 0.0;
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(self.shown(view, budget)?.map_or_else(|| self.to_string(), |it| self.grid.write(&it)))
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        let label = |entry: usize| format!("{}: {}", self.name(entry), self.clues[entry]);
        let mut board =
            self.grid.board(self.picture(None), &self.givens, "1234567890".chars(), label);
        if let [only] = &self.solved(&[], 2, budget)?[..] {
            board.solution = Some(self.grid.board_solution(&self.givens, only));
        }
        Ok(Some(board).filter(|it| !it.cells.is_empty()))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.grid.answer_from(entries, &self.givens)
    }
}
