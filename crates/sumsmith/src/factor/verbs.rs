//! Factoring's entry in the registry.

use super::{Options, Puzzle, answers, generate};
use sumsmith_core::Result;
use sumsmith_core::text::without_title;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

pub(super) const NAME: &str = "factor";
const DIGITS: Opt = Opt::new("digits", "N", Kind::Number(2, 38), "The length of each number");
const SEMIPRIME: Opt = Opt::flag("semiprime", "Only products of two primes");

const ABOUT: About = About {
    name: NAME,
    title: "Prime factors",
    about: "Write a number as a product of primes, with its factor tree",
    written: Written::AsWords,
    example: "1260",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_text("digits", "4,6,8,10,12,14", |digits, rng| match digits {
        ..=38 => generate::semiprime(digits, rng).to_string(),
        _ => "9".repeat(digits),
    })),
    variants: &[&[("semiprime", "true")]],
    text_field: Some("number"),
    ages: &[(7, &[("digits", "2")]), (11, &[("digits", "3")]), (14, &[("grade", "medium")])],
    ..Entry::new(ABOUT, |text, _| without_title(text).parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate("Make numbers to factor", [Opt::GRADE, DIGITS, SEMIPRIME])
        .example("--grade easy --count 12 -o trees.pdf")
        .example("--digits 30 --semiprime");
    Verbs::worked::<Puzzle>("360", "\"2^3 x 3^2 x 5\"")
        .amend("solve", |verb| {
            let verb =
                verb.about("Find the prime factors, and count the trials that school methods need");
            verb.options([answers::METHOD]).example("\"2^67 - 1\"")
        })
        .amend("check", |verb| verb.about("Check a product"))
        .amend("draw", |verb| verb.about("Draw the factor tree"))
        .and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let (digits, semiprime) = (args.number(DIGITS.name), args.flag(SEMIPRIME.name));
    Ok(Options { grade: args.grade(), digits, semiprime })
}
