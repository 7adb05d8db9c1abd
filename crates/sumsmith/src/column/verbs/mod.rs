//! Column arithmetic's entry in the registry.

pub(super) mod answers;
mod generate;

use super::text::NAME;
use super::{Options, Puzzle, drill};
use generate::{OPTIONS, generator, recipe};
use sumsmith_core::text::without_title;
use sumsmith_kit::{
    About, AnyPuzzle, Entry, Kind, Opt, Scale, Second, Verb, Verbs, Worked, Written,
};

const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "digits"]),
    "`brute` counts up until it meets the answer, and `digits` tries 0 to 9 in each place",
)
.or("fast");
const ABOUT: About = About {
    name: NAME,
    title: "Column arithmetic",
    about: "The four operations in columns, fractions, number bonds and tables",
    written: Written::AsWords,
    example: "5,702 + 6,439",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_option("digits", "1-12", "digits")),
    grade_scale: 2,
    variants: &[
        &[("operation", "subtract")],
        &[("operation", "multiply")],
        &[("decimals", "2")],
        &[("missing", "3")],
        &[("operation", "divide")],
        &[("operation", "long-divide")],
        &[("operation", "fractions")],
        &[("operation", "fractions"), ("grade", "expert")],
        &[("operation", "bonds")],
        &[("operation", "tables")],
        &[("operation", "mixed"), ("largest", "100")],
    ],
    ages: &[
        (
            7,
            &[
                ("largest", "100"),
                ("largest", "200"),
                ("operation", "mixed"),
                ("mix", "add,subtract,bonds,tables"),
                ("tables", "2,5,10"),
                ("remainders", "none"),
            ],
        ),
        (
            8,
            &[
                ("largest", "500"),
                ("operation", "mixed"),
                ("mix", "add,subtract,bonds,tables"),
                ("tables", "2,3,4,5,8,10"),
            ],
        ),
        (
            9,
            &[("largest", "2000"), ("operation", "mixed"), ("mix", "add,subtract,multiply,divide")],
        ),
        (
            10,
            &[
                ("largest", "10000"),
                ("operation", "mixed"),
                ("mix", "add,subtract,multiply,divide,fractions"),
            ],
        ),
        (
            11,
            &[
                ("largest", "10000"),
                ("operation", "mixed"),
                ("mix", "multiply,long-divide,fractions"),
                ("grade", "hard"),
            ],
        ),
    ],
    second: Some(Second {
        read: |text| {
            let text = without_title(text);
            drill::text::is_meant(&text).then(|| text.parse().map(boxed))
        },
        decode: |code| drill::Puzzle::from_code(code).ok().map(boxed),
        generator,
    }),
    ..Entry::new(ABOUT, |text, _| without_title(text).parse(), Puzzle::from_code, recipe, verbs)
};

fn boxed(puzzle: drill::Puzzle) -> Box<dyn AnyPuzzle> {
    Box::new(puzzle)
}

fn verbs() -> Verbs {
    let about = "Make problems, or missing-digit puzzles with one answer";
    let generate = Verb::generate(about, OPTIONS)
        .example("--operation mixed --largest 100 -o sums.pdf")
        .example("--operation subtract --carries one --count 12")
        .example("--operation tables --tables 3,4,8 --count 10")
        .example("--operation subtract --digits 5 --missing 4");
    Verbs::worked::<Puzzle>("\"5,003 - 1,276\"", "3,727")
        .or_worked::<drill::Puzzle>()
        .amend("solve", |verb| {
            verb.about("Work it out, with the carries shown")
                .options([METHOD])
                .example("\"847 / 6\"")
                .example("\"1/2 + 1/3\"")
                .example("\"4?7 + 38? = ?43\"")
                .example("\"5,702 + 6,433\" --method brute")
        })
        .amend("explain", |verb| verb.options([Puzzle::ANSWER]).example("\"478 x 36\" --hint"))
        .amend("check", |verb| verb.about("Find the first wrong column of an answer"))
        .and(generate)
}
