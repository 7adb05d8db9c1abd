//! Column arithmetic's entry in the registry.

mod answers;

use super::generate::{MOST_ADDENDS, MOST_DIGITS};
use super::solve::only_solution;
use super::text::{self, NAME};
use super::{Carries, MAX_FACTOR_DIGITS, Operation, Options, Puzzle, generate, solve};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Made, Opt, Scale,
    Verb, View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::text::without_title;
use sumsmith_core::{Budget, Grade, Result};

const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "digits"]),
    "`brute` counts up until it meets the answer, and `digits` tries 0 to 9 in each place",
)
.or("fast");
const ANSWER: Opt = Opt::new(
    "answer",
    "ANSWER",
    Kind::FileOrText,
    "The result, or for missing digits the whole equation, with ? for a digit still to come",
)
.per_line();
const OPERATION: Opt = Opt::new(
    "operation",
    "OPERATION",
    Kind::Choice(&["add", "subtract", "multiply"]),
    "What to practise",
)
.or("add");
const DIGITS: Opt = Opt::new(
    "digits",
    "N",
    Kind::Number(1, MOST_DIGITS as u64),
    "The digits in each number (without it 7, or 4 to multiply)",
);
const MULTIPLIER_DIGITS: Opt = Opt::new(
    "multiplier-digits",
    "N",
    Kind::Number(1, MAX_FACTOR_DIGITS as u64),
    "The digits in the multiplier (without it, 1 to 3)",
);
const CARRIES: Opt = Opt::new(
    "carries",
    "WHICH",
    Kind::Choice(&["none", "some", "all"]),
    "Which columns carry or borrow (without it, any)",
);
const ADDENDS: Opt =
    Opt::new("addends", "K", Kind::Number(2, MOST_ADDENDS as u64), "The numbers in a sum").or("2");
const DECIMALS: Opt = Opt::new(
    "decimals",
    "N",
    Kind::Number(0, MOST_DIGITS as u64),
    "How many of the digits follow the point",
)
.or("0");
const MISSING: Opt =
    Opt::new("missing", "N", Kind::Number(0, 32), "Give the result, and hide this many digits")
        .or("0");

pub(crate) struct Column;

impl Family for Column {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Column arithmetic"
    }

    fn about(&self) -> &'static str {
        "Add, subtract and multiply big numbers, a column at a time"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        vec![
            Verb::new(
                "solve",
                "Work it out, with the carries shown",
                Action::on_puzzle(answers::solve),
            )
            .options([METHOD])
            .example("\"5,702,819,764,713 + 6,433,694,588,018\"")
            .example("\"4?7 + 38? = ?43\"")
            .example("\"5,702 + 6,433\" --method brute"),
            Verb::new(
                "explain",
                "Go through it a column at a time",
                Action::on_puzzle(answers::explain),
            )
            .options([Opt::HINT, ANSWER])
            .example("\"5,003 - 1,276\"")
            .example("\"478 x 36\" --hint"),
            Verb::new(
                "check",
                "Find the first wrong column of an answer",
                Action::on_puzzle(answers::check),
            )
            .options([ANSWER])
            .example("\"58 + 67\" --answer 125"),
            Verb::new(
                "generate",
                "Make problems, or missing-digit puzzles with one answer",
                Action::Generate,
            )
            .options([
                OPERATION,
                DIGITS,
                CARRIES,
                Opt::GRADE,
                ADDENDS,
                MULTIPLIER_DIGITS,
                DECIMALS,
                MISSING,
            ])
            .example("--digits 9 --carries all --count 12 -o sums.pdf")
            .example("--operation subtract --digits 5 --missing 4"),
            Verb::new("draw", "Draw it in columns", Action::Draw)
                .example("\"478 x 36\" --solution -o product.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(without_title(text).parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text::decode(code)?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let mut options = Options::default().operation(match args.text(OPERATION.name) {
            Some("subtract") => Operation::Subtract,
            Some("multiply") => Operation::Multiply,
            _ => Operation::Add,
        });
        let numbers = [
            (DIGITS, Options::digits as fn(Options, u32) -> Options),
            (MULTIPLIER_DIGITS, Options::multiplier_digits),
            (ADDENDS, Options::addends),
            (DECIMALS, Options::decimals),
            (MISSING, Options::missing),
        ];
        for (option, set) in numbers {
            options = args.number(option.name).into_iter().fold(options, set);
        }
        let carries = args.text(CARRIES.name).map(|which| match which {
            "none" => Carries::None,
            "all" => Carries::All,
            _ => Carries::Some,
        });
        options = carries.into_iter().fold(options, Options::carries);
        options = args.grade().into_iter().fold(options, Options::grade);
        options.validate()?;
        Ok(Box::new(Maker(options)))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("digits", "1-12", DIGITS.name))
    }

    fn example(&self) -> &'static str {
        "5,702 + 6,439"
    }

    fn notation(&self) -> Option<&'static str> {
        Some("Columns are counted from the right.")
    }
}

struct Maker(Options);

impl Generator for Maker {
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Made> {
        let made = generate(&self.0, seed, budget)?;
        let solution = answers::solution(&made.puzzle, &made.working);
        Ok(Made::new(made.puzzle, solution, made.working.grade()))
    }

    fn show(&self, made: &Made, with_solution: bool) -> Result<String> {
        let puzzle = &made.puzzle;
        Ok(match with_solution {
            true => {
                format!("{puzzle}\n\n{}", puzzle.sketch(View::Solution, &mut Budget::unlimited())?)
            }
            false => puzzle.to_string(),
        })
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        text::encode(self)
    }

    fn fingerprint(&self) -> u128 {
        let mut sorted = self.clone();
        if self.operation != Operation::Subtract {
            sorted.numbers[..self.operands().len()].sort_by_cached_key(|number| number.plain());
        }
        sumsmith_core::code::fingerprint(sorted.to_string().as_bytes())
    }

    fn size(&self) -> String {
        let longest = self.operands().iter().map(|number| number.digits.len()).max();
        sumsmith_core::words::counted(longest.unwrap_or(0), "digit")
    }

    fn variant(&self) -> Vec<String> {
        let operation = match self.operation {
            Operation::Add => None,
            Operation::Subtract => Some("operation subtract"),
            Operation::Multiply => Some("operation multiply"),
        };
        let has_decimals = self.operands().iter().any(|number| number.decimals > 0);
        let clauses =
            [operation, has_decimals.then_some("decimals"), self.has_result.then_some("missing")];
        clauses.into_iter().flatten().map(str::to_owned).collect()
    }

    fn rules(&self) -> String {
        match self.has_result {
            true => {
                "Write a digit in each box to make the working true. \
                     No number starts with 0, unless it is less than 1."
            }
            false => "Work out each answer a column at a time, starting from the right.",
        }
        .to_owned()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(match &solve(self, budget)?.solutions[..] {
            [working] => {
                let score =
                    working.last.digits.len() + working.carries() + 2 * self.blanks().count();
                Difficulty { grade: working.grade(), score: score as u32 }
            }
            _ => Difficulty { grade: Grade::Beyond, score: 0 },
        })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        self.picture(view, budget)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(if view == View::Puzzle {
            self.typed()
        } else {
            only_solution(self, budget)?.to_string()
        })
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        self.to_board(budget)
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.written_in(entries)
    }
}
