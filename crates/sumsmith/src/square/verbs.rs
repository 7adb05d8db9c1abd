//! The arithmetic square's entry in the registry.

use super::generate::Maker;
use super::puzzle::{PRETTY, Puzzle, SIGNS};
use super::{solutions, text};
use sumsmith_core::finite::answer_solve;
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Board, BoardCell, Difficulty, Entries, Family, Generator,
    Group, Kind, Opt, Request, Scale, Verb, View, Written,
};
use sumsmith_core::reports::{CheckReport, CountReport};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Error, ErrorKind, Result, code};

const NAME: &str = "square";
const MOST_SHOWN: usize = 20;
const ANSWER: Opt =
    Opt::new("answer", "GRID", Kind::FileOrText, "Your grid so far, with . for a blank").per_line();
const SIZE: Opt =
    Opt::new("size", "SIZE", Kind::Choice(&["3x3", "4x4", "3", "4"]), "The size").or("3x3");
const OPS: Opt = Opt::new("ops", "SIGNS", Kind::Text, "The operators to use").or("+-x/");
const PRECEDENCE: Opt =
    Opt::flag("precedence", "Multiply and divide first, and not from left to right");
const MISSING: Opt =
    Opt::new("missing", "WHAT", Kind::Choice(&["numbers", "operators"]), "What is to be found")
        .or("numbers");

pub(crate) struct Square;

impl Family for Square {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Arithmetic squares"
    }

    fn about(&self) -> &'static str {
        "Place the numbers so that every row and column makes its result"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb = |name, about, answer| {
            Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer)).example("square.txt")
        };
        vec![
            verb("solve", "Find the solutions", solve).options([Opt::METHOD]),
            verb("count", "Count the solutions exactly", count).options([Opt::METHOD]),
            verb("explain", "Solve step by step, with the reasons", explain)
                .options([Opt::HINT, ANSWER]),
            verb("grade", "Say how hard a puzzle is", |it, request| {
                it.model()?.answer_grade(&mut request.budget)
            }),
            verb("check", "Check a full or part-filled square", check).options([ANSWER]),
            Verb::new(
                "generate",
                "Make squares with one solution that logic alone finds",
                Action::Generate,
            )
            .options([SIZE, Opt::GRADE, OPS, PRECEDENCE, MISSING])
            .example("--ops +- --grade easy")
            .example("--size 4x4 --missing operators --precedence"),
            Verb::new("draw", "Draw the square", Action::Draw).example("square.txt -o square.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        vec![PRECEDENCE.per_line()]
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let mut puzzle: Puzzle = text.parse()?;
        puzzle.has_precedence |= args.flag(PRECEDENCE.name);
        Ok(Box::new(puzzle))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        self.read(&code::text_of(code, NAME, 1)?, &Args::default())
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        Ok(Box::new(Maker {
            side: if args.text(SIZE.name).is_some_and(|it| it.starts_with('4')) { 4 } else { 3 },
            grade: args.grade(),
            has_precedence: args.flag(PRECEDENCE.name),
            allowed: args.text(OPS.name).map_or(Ok(0b1111), text::signs)?,
            hides_signs: args.text(MISSING.name) == Some("operators"),
        }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "3-4", "size"))
    }

    fn example(&self) -> &'static str {
        "5 + _ x 6 = 78\nx   +   +\n_ - 2 x _ = 45\n+   /   x\n_ x _ - 3 = 1\n39  10  45"
    }

    fn notation(&self) -> Option<&'static str> {
        Some("r2c3 is the box in row 2, column 3, and c2s1 the first sign in column 2.")
    }
}

/// Gives `visit` the solutions. Says whether the search ended in time, and what brute force tried.
fn search(
    puzzle: &Puzzle,
    request: &mut Request<'_>,
    mut visit: impl FnMut(&dyn Fn() -> String) -> bool,
) -> Result<(bool, Option<u64>)> {
    let (model, budget) = (puzzle.model()?, &mut request.budget);
    let visit = &mut |solution: &[i64]| visit(&|| model.written(solution));
    if !request.args.is_brute() {
        return Ok((model.search(budget, visit).is_ok(), None));
    }
    let (ended, tried) = model.search_brute(budget, visit);
    Ok((ended.is_ok(), Some(tried)))
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut found = Vec::new();
    let (ended, tried) = search(puzzle, request, |written| {
        found.push(written());
        found.len() < MOST_SHOWN
    })?;
    let is_complete = ended && found.len() < MOST_SHOWN;
    let remark = puzzle.remark(ended && found.is_empty());
    Ok(answer_solve(found, is_complete, remark, tried))
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut count = 0u64;
    let (ended, tried) = search(puzzle, request, |_| {
        count += 1;
        true
    })?;
    Ok(CountReport::answer(
        count,
        ended,
        puzzle.remark(count == 0).filter(|_| ended),
        tried.map(|it| (it, format!("Brute force tried {}.", counted(it, "value")))),
    ))
}

fn answer_of(puzzle: &Puzzle, args: &Args) -> Result<Vec<Option<i64>>> {
    let answer =
        args.text(ANSWER.name).map_or(Ok(puzzle.slots().0.to_vec()), |it| puzzle.answer(it));
    answer.map_err(|error| error.within("the answer"))
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (so_far, is_hint) = (answer_of(puzzle, request.args)?, request.args.flag(Opt::HINT.name));
    puzzle.model()?.answer_explain(&so_far, is_hint, &mut request.budget)
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?;
    let left = Some(answer.iter().filter(|it| it.is_none()).count())
        .filter(|&it| it > 0)
        .map(|it| counted(it, "blank"));
    Ok(CheckReport::answer(
        puzzle.faults(&answer),
        |it| &it.text,
        left,
        "Correct: every row and column makes its result.",
    ))
}

impl Puzzle {
    fn as_viewed(&self, view: View, budget: &mut Budget) -> Result<Self> {
        if view == View::Puzzle {
            return Ok(self.clone());
        }
        let found = solutions(self, 1, budget)?.pop();
        let found =
            found.ok_or_else(|| Error::new(ErrorKind::Impossible, "it has no solution to draw"))?;
        Ok(self.with(self.answer(&found)?))
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        // Only the results of the columns need their spaces.
        let squeezed = |(at, line): (usize, &str)| {
            if at + 1 < 2 * self.side {
                line.replace(' ', "")
            } else {
                line.split_whitespace().collect::<Vec<_>>().join(" ")
            }
        };
        code::of_text(
            &self.to_string().lines().enumerate().map(squeezed).collect::<Vec<_>>().join("\n"),
            NAME,
            1,
        )
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().min(self.transposed().code()).as_bytes())
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.side)
    }

    fn variant(&self) -> Vec<String> {
        let signs = (0..4).filter(|it| self.allowed >> it & 1 == 1).map(|it| SIGNS[it]);
        let clauses = [
            self.wants_signs().then(|| "missing operators".into()),
            (self.wants_signs() && self.allowed != 0b1111)
                .then(|| format!("ops {}", signs.collect::<String>())),
            self.has_precedence.then(|| "precedence".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        let signs =
            list((0..4).filter(|it| self.allowed >> it & 1 == 1).map(|it| PRETTY[it]), "or");
        let task = if self.wants_signs() {
            format!("{signs} in each circle")
        } else {
            format!("1 to {} once each in the boxes", self.numbers.len())
        };
        let order = match self.has_precedence {
            true => "Multiply and divide before you add and subtract.",
            false => "Work strictly from left to right, and from top to bottom.",
        };
        format!("Write {task}, so that every row and column makes its result. {order}")
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.model()?.difficulty(budget)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let mut scene = self.picture(&self.as_viewed(view, budget)?);
        scene.least_scale = if view == View::Key { 0.0 } else { scene.least_scale };
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(self.as_viewed(view, budget)?.to_string())
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        let open = || (0..self.slots().0.len()).filter(|&slot| self.slots().0[slot].is_none());
        let cells =
            open().map(|slot| BoardCell::new(self.slot_name(slot), self.slot_area(slot))).collect();
        let symbols = match (self.wants_signs(), self.side) {
            (true, _) => SIGNS.concat(),
            (_, 3) => "123456789".into(),
            _ => "1234567890".into(),
        };
        let mut board = Board::new(self.picture(self), cells, symbols.chars());
        board.length = if self.wants_signs() { 1 } else { self.side - 2 };
        for (line, result) in self.results.iter().enumerate() {
            let slots = if self.wants_signs() { self.signs_of(line) } else { self.cells_of(line) };
            let names =
                open().filter(|it| slots.contains(it)).map(|it| self.slot_name(it)).collect();
            board.groups.push(Group::new(
                format!("{} makes {result}", self.line_name(line)),
                names,
                Vec::new(),
            ));
        }
        if let [only] = solutions(self, 2, budget)?.as_slice() {
            let words: Vec<_> = only.split_whitespace().collect();
            board.solution =
                Some(open().map(|slot| (self.slot_name(slot), words[slot].to_owned())).collect());
        }
        Ok(Some(board).filter(|it| !it.cells.is_empty()))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        let names: Vec<_> = (0..self.slots().0.len()).map(|slot| self.slot_name(slot)).collect();
        if let Some(name) = entries.keys().find(|name| !names.contains(name)) {
            return Err(Board::no_such_cell(name));
        }
        Ok(names
            .iter()
            .map(|name| entries.get(name).map_or(".", String::as_str))
            .collect::<Vec<_>>()
            .join(" "))
    }
}
