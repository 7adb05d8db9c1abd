//! The alphametic's entry in the registry.

mod check;
mod explain;
mod generate;
mod solve;

use super::{MAX_BASE, Puzzle, Rules};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt, Scale, Verb,
    View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, ErrorKind, OutOfBudget, Result, Status};

const BASE: Opt = Opt::new("base", "B", Kind::Number(2, MAX_BASE as u64), "The base, if not 10");
const LEADING_ZEROS: Opt = Opt::flag("leading-zeros", "Let a word start with 0");
const NO_SINGLE_ZERO: Opt = Opt::flag("no-single-zero", "Forbid 0 to a word of one letter");
/// The options that set the rules.
const RULES: [Opt; 3] = [BASE, LEADING_ZEROS, NO_SINGLE_ZERO];
const ANSWER: Opt =
    Opt::new("answer", "DIGITS", Kind::FileOrText, "Your digits so far, as in \"S=9 E=5\"")
        .per_line();

/// Changes the rules as the options of [`RULES`] say.
fn adjust(rules: &mut Rules, args: &Args) {
    rules.base = args.number(BASE.name).unwrap_or(rules.base);
    rules.leading_zeros |= args.flag(LEADING_ZEROS.name);
    rules.single_zero &= !args.flag(NO_SINGLE_ZERO.name);
}

fn answer_of(puzzle: &Puzzle, args: &Args) -> Result<Option<Vec<Option<u8>>>> {
    let answer = args.text(ANSWER.name).map(|text| puzzle.assignment(text));
    answer.transpose().map_err(|error| error.within("the answer"))
}

pub(crate) struct Alphametic;

/// A true sum, spelt with this many different letters. Past ten it has no solution.
fn sum_with_letters(count: usize, rng: &mut sumsmith_core::Rng) -> String {
    let least = 10u32.pow(count.min(10) as u32 / 3);
    let mut spelt = || {
        let [a, b] = [(); 2].map(|()| least + rng.below(9 * least));
        let letter = |it: char| it.to_digit(10).map_or(it, |digit| char::from(b'A' + digit as u8));
        format!("{a} + {b} = {}", a + b).chars().map(letter).collect::<String>()
    };
    let letters = |sum: &String| ('A'..='J').filter(|&it| sum.contains(it)).count();
    let found = (0..10_000).map(|_| spelt()).find(|sum| letters(sum) == count);
    found.unwrap_or_else(|| format!("{} + A = A", String::from_iter(('A'..='Z').take(count))))
}

impl Family for Alphametic {
    fn name(&self) -> &'static str {
        "alphametic"
    }

    fn title(&self) -> &'static str {
        "Alphametics"
    }

    fn about(&self) -> &'static str {
        "Letter sums, such as SEND + MORE = MONEY"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        let draw = Verb::new("draw", "Draw the sum, with boxes to fill in", Action::Draw)
            .example("send more money -o puzzle.png");
        vec![
            solve::solve_verb(),
            solve::count_verb(),
            explain::explain_verb(),
            explain::grade_verb(),
            check::verb(),
            generate::verb(),
            draw,
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        RULES.map(Opt::per_line).into()
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::parse(text, |rules| adjust(rules, args))?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("letters", "3-10", sum_with_letters))
    }

    fn example(&self) -> &'static str {
        "TO + GO = OUT"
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
        counted(self.words().len(), "word")
    }

    fn variant(&self) -> Vec<String> {
        let Rules { base, leading_zeros, single_zero } = self.rules;
        let clauses = [
            (base != 10).then(|| format!("base {base}")),
            leading_zeros.then(|| "leading-zeros".into()),
            (!single_zero).then(|| "no-single-zero".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        let Rules { base, leading_zeros, single_zero } = self.rules;
        let digit = if base == 10 { "digit".to_owned() } else { format!("digit of base {base}") };
        let zeros = match (leading_zeros, single_zero) {
            (false, _) => "No number starts with 0.",
            (true, true) => "A number may start with 0.",
            (true, false) => "A number may start with 0, but a letter by itself is not 0.",
        };
        format!(
            "Each letter stands for a different {digit}. Find the digits that make the sum true. {zeros}"
        )
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        super::rate(self, budget).map(|it| Difficulty { grade: it.grade, score: it.score })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        Ok(match (view, self.digits_for(view, budget)?) {
            (View::Key, Some(digits)) => self.key_picture(&digits),
            (_, digits) => self.picture(digits.as_deref()),
        })
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(match (view, self.digits_for(view, budget)?) {
            (View::Key, Some(digits)) => self.key_line(&digits),
            (_, digits) => self.in_characters(digits.as_deref()),
        })
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        Ok(Some(self.to_board(budget)))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.pairs_from(entries)
    }
}

impl Puzzle {
    /// A solution, if the view shows one.
    fn digits_for(&self, view: View, budget: &mut Budget) -> Result<Option<Vec<u8>>> {
        if view == View::Puzzle {
            return Ok(None);
        }
        let solved = super::solve(self, budget);
        match (solved.solutions.into_iter().next(), solved.status) {
            (Some(digits), _) => Ok(Some(digits)),
            (_, Status::None) => {
                Err(Error::new(ErrorKind::Impossible, "it has no solution to draw"))
            }
            _ => Err(OutOfBudget.into()),
        }
    }
}
