//! The options of `generate`.

use crate::column::drill::{self, Topic};
use crate::column::generate::{MOST_ADDENDS, MOST_DIGITS, MOST_LARGEST};
use crate::column::{Carries, MAX_FACTOR_DIGITS, Operation, Options};
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Args, Generator, Kind, Mix, Opt, Recipe};

const NAMES: [&str; 9] = [
    "add",
    "subtract",
    "multiply",
    "divide",
    "long-divide",
    "fractions",
    "bonds",
    "tables",
    "mixed",
];
const USUAL_MIX: &str = "add,subtract,multiply,divide";

const OPERATION: Opt =
    Opt::new("operation", "OPERATION", Kind::Choice(&NAMES), "What to practise").or("add");
const MIX: Opt = Opt::new(
    "mix",
    "LIST",
    Kind::Text,
    "The operations of a mixed batch, as in add,subtract,tables (without it, the first four)",
);
const LARGEST: Opt = Opt::new(
    "largest",
    "N",
    Kind::Number(10, MOST_LARGEST),
    "The largest number in a problem or its answer",
);
const DIGITS: Opt = Opt::new(
    "digits",
    "N",
    Kind::Number(1, MOST_DIGITS as u64),
    "The digits in each number (without it 3, or 4 in a long division)",
);
const CARRIES: Opt = Opt::new(
    "carries",
    "WHICH",
    Kind::Choice(&["none", "one", "some", "all"]),
    "Which columns carry, or in a subtraction exchange (without it, any)",
);
const REMAINDERS: Opt = Opt::new(
    "remainders",
    "WHICH",
    Kind::Choice(&["none", "all"]),
    "Which divisions have a remainder (without it, some)",
);
const TABLES: Opt =
    Opt::new("tables", "LIST", Kind::Text, "The times tables, or the divisors, as in 3,4,8");
const ADDENDS: Opt =
    Opt::new("addends", "K", Kind::Number(2, MOST_ADDENDS as u64), "The numbers in a sum").or("2");
const MULTIPLIER_DIGITS: Opt = Opt::new(
    "multiplier-digits",
    "N",
    Kind::Number(1, MAX_FACTOR_DIGITS as u64),
    "The digits in the multiplier (without it, by the grade)",
);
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

pub(super) const OPTIONS: [Opt; 12] = [
    OPERATION,
    MIX,
    LARGEST,
    DIGITS,
    CARRIES,
    REMAINDERS,
    TABLES,
    Opt::GRADE,
    ADDENDS,
    MULTIPLIER_DIGITS,
    DECIMALS,
    MISSING,
];

/// The options that only some operations heed, and those operations.
const HEEDED: [(Opt, &[&str]); 8] = [
    (DIGITS, &["add", "subtract", "multiply", "divide", "long-divide"]),
    (CARRIES, &["add", "subtract", "multiply"]),
    (REMAINDERS, &["divide", "long-divide"]),
    (TABLES, &["tables", "divide"]),
    (ADDENDS, &["add"]),
    (MULTIPLIER_DIGITS, &["multiply"]),
    (DECIMALS, &["add", "subtract", "multiply"]),
    (MISSING, &["add", "subtract", "multiply"]),
];

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', ';']).filter(|it| !it.is_empty())
}

/// The operations that are asked for.
fn operations(args: &Args) -> Result<Vec<&'static str>> {
    let listed = match (args.text(OPERATION.name), args.text(MIX.name)) {
        (Some("mixed"), mix) => mix.unwrap_or(USUAL_MIX),
        (_, Some(mix)) if !args.is_given(OPERATION.name) => mix,
        (_, Some(_)) => return Err(Error::bad_input("`mix` is for the operation `mixed`")),
        (Some(one), None) if args.is_given(OPERATION.name) => one,
        // An option that sums have no use for says which operation is meant.
        _ => (HEEDED.iter().find(|it| args.is_given(it.0.name) && it.1[0] != NAMES[0]))
            .map_or(NAMES[0], |it| it.1[0]),
    };
    let known = |typed: &str| {
        let name = NAMES[..8].iter().find(|name| name.eq_ignore_ascii_case(typed));
        name.copied().ok_or_else(|| {
            Error::bad_input(format!(
                "`mix` may have {}, not {}",
                list(&NAMES[..8], "and"),
                quoted(typed)
            ))
        })
    };
    let names: Vec<_> = items(listed).map(known).collect::<Result<_>>()?;
    let is_idle = |(option, heeding): &&(Opt, &[&str])| {
        args.text(option.name) != option.default && !names.iter().any(|it| heeding.contains(it))
    };
    match HEEDED.iter().find(is_idle) {
        _ if names.is_empty() => Err(Error::bad_input("`mix` names no operation")),
        Some((option, heeding)) => Err(Error::bad_input(format!(
            "`{}` is only for the operation {}",
            option.name,
            list(*heeding, "or")
        ))),
        None => Ok(names),
    }
}

fn in_columns(name: &str, args: &Args) -> Options {
    let mut options = Options::default().operation(match name {
        "subtract" => Operation::Subtract,
        "multiply" => Operation::Multiply,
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
        let is_heeded = HEEDED.iter().any(|it| it.0.name == option.name && it.1.contains(&name));
        options = args.number(option.name).filter(|_| is_heeded).into_iter().fold(options, set);
    }
    let carries = args.text(CARRIES.name).map(|which| match which {
        "none" => Carries::None,
        "one" => Carries::One,
        "all" => Carries::All,
        _ => Carries::Some,
    });
    options = carries.into_iter().fold(options, Options::carries);
    options = args.number(LARGEST.name).into_iter().fold(options, Options::largest);
    args.grade().into_iter().fold(options, Options::grade)
}

fn of_topic(topic: Topic, args: &Args) -> Result<drill::Options> {
    let table = |typed: &str| {
        typed.parse().map_err(|_| {
            Error::bad_input(format!("`tables` must be numbers, not {}", quoted(typed)))
        })
    };
    let is_division = matches!(topic, Topic::Divide | Topic::LongDivide);
    Ok(drill::Options {
        topic,
        digits: args.number(DIGITS.name).filter(|_| is_division),
        largest: args.number(LARGEST.name),
        tables: items(args.text(TABLES.name).unwrap_or("")).map(table).collect::<Result<_>>()?,
        remainders: args.text(REMAINDERS.name).map(|which| which == "all"),
        grade: args.grade(),
    })
}

pub(super) fn recipe(args: &Args) -> Result<Options> {
    Ok(in_columns(operations(args)?[0], args))
}

/// The generator of one operation, or of a mix.
pub(super) fn generator(args: &Args) -> Result<Box<dyn Generator>> {
    fn checked(recipe: impl Recipe) -> Result<Box<dyn Generator>> {
        recipe.validate().map(|()| Box::new(recipe) as _)
    }
    let names = operations(args)?;
    let of_name = |name: &&str| match Topic::ALL.into_iter().find(|topic| topic.name() == *name) {
        Some(topic) => checked(of_topic(topic, args)?),
        None => checked(in_columns(name, args)),
    };
    let (mut made, mut refused): (Vec<_>, Vec<_>) =
        names.iter().map(of_name).partition(Result::is_ok);
    // A mix may have an operation that lacks the grade, such as an easy long division.
    let is_excused = args.grade().is_some() && !made.is_empty();
    match refused.pop().filter(|_| !is_excused) {
        Some(error) => error,
        None if names.len() == 1 => made.remove(0),
        None => Ok(Box::new(Mix(made.into_iter().flatten().collect()))),
    }
}
