//! Column arithmetic's entry in the registry.

pub(super) mod answers;

use super::generate::{MOST_ADDENDS, MOST_DIGITS};
use super::text::NAME;
use super::{Carries, MAX_FACTOR_DIGITS, Operation, Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::text::without_title;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Worked, Written};

const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "digits"]),
    "`brute` counts up until it meets the answer, and `digits` tries 0 to 9 in each place",
)
.or("fast");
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

const ABOUT: About = About {
    name: NAME,
    title: "Column arithmetic",
    about: "Add, subtract and multiply big numbers, a column at a time",
    written: Written::AsWords,
    example: "5,702 + 6,439",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: Some("Columns are counted from the right."),
    scale: Some(Scale::by_option("digits", "1-12", DIGITS.name)),
    grade_scale: 2,
    small: &[("digits", "3")],
    variants: &[
        &[("operation", "subtract")],
        &[("operation", "multiply")],
        &[("decimals", "2")],
        &[("missing", "3")],
    ],
    ..Entry::new(ABOUT, |text, _| without_title(text).parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let about = "Make problems, or missing-digit puzzles with one answer";
    let generate = Verb::generate(about, [OPERATION, DIGITS, CARRIES, Opt::GRADE])
        .options([ADDENDS, MULTIPLIER_DIGITS, DECIMALS, MISSING])
        .example("--digits 9 --carries all --count 12 -o sums.pdf")
        .example("--operation subtract --digits 5 --missing 4");
    Verbs::worked::<Puzzle>("\"5,003 - 1,276\"", "3,727")
        .amend("solve", |verb| {
            verb.about("Work it out, with the carries shown")
                .options([METHOD])
                .example("\"4?7 + 38? = ?43\"")
                .example("\"5,702 + 6,433\" --method brute")
        })
        .amend("explain", |verb| verb.options([Puzzle::ANSWER]).example("\"478 x 36\" --hint"))
        .amend("check", |verb| verb.about("Find the first wrong column of an answer"))
        .and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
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
    Ok(args.grade().into_iter().fold(options, Options::grade))
}
