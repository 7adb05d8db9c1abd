//! Nim's entry in the registry.

mod play;
pub(super) mod solve;
mod values;

use super::{Options, Puzzle, Rule};
use sumsmith_core::Result;
use sumsmith_kit::{About, Args, Classic, Entry, Kind, Opt, Scale, Verb, Verbs, Written};
use values::GAME;

const MISERE: Opt = Opt::flag("misere", "The player who makes the last move loses");
const ANY_GAME: Opt = Opt::new(
    GAME.name,
    GAME.value_name,
    Kind::Text,
    "One game, such as nim, take:4, subtract:1,3,4, kayles or grundy (without it, any)",
);
const HEAPS: Opt =
    Opt::new("heaps", "N", Kind::Number(1, 10), "How many heaps (without it, 1 to 5)");
const LARGEST: Opt = Opt::new(
    "largest",
    "N",
    Kind::Number(3, 10_000),
    "The most matches in a heap (without it, 12 to 40, to suit the game)",
);

const ABOUT: About = About {
    name: "nim",
    title: "Nim",
    about: "Take-away games: who wins, and with which move",
    written: Written::AsWords,
    example: "nim 3 4 5",
};

const MATCHES: [[&str; 2]; 2] = [["Most in one turn", "4"], ["Matches", "21"]];
const CLASSICS: &[Classic] = &[
    Classic::new("21 matches: the last one loses", "misere take:{} {}", &MATCHES),
    Classic::new("21 matches: the last one wins", "take:{} {}", &MATCHES),
    Classic::new("Nim", "nim {}", &[["Heaps", "3 4 5"]]),
    Classic::new("Marienbad: the last match loses", "misere nim {}", &[["Heaps", "1 3 5 7"]]),
    Classic::new("Kayles", "kayles {}", &[["Rows of pins", "12"]]),
    Classic::new("Grundy's game", "grundy {}", &[["Heaps", "15"]]),
];

pub(crate) static ENTRY: Entry<Options> = Entry {
    puzzle_options: || vec![GAME, MISERE.per_line()],
    mixed_rules: &["game", "misere"],
    scale: Some(Scale::by_text("heaps", "1-6", |heaps, rng| {
        (0..heaps).fold("nim".to_owned(), |text, _| format!("{text} {}", 4 + rng.below(6)))
    })),
    small: &[("largest", "8")],
    variants: &[&[("misere", "true")], &[("game", "kayles")]],
    classics: CLASSICS,
    text_field: Some("heaps"),
    ages: &[
        (7, &[("largest", "15"), ("grade", "easy")]),
        (11, &[("grade", "medium")]),
        (14, &[("grade", "hard")]),
    ],
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn rule_of(args: &Args) -> Result<Option<Rule>> {
    let rule = args.text(GAME.name).map(str::parse::<Rule>).transpose();
    rule.map_err(|error| error.within("the game"))
}

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    Puzzle::parse(text, &rule_of(args)?.unwrap_or(Rule::Nim), args.flag(MISERE.name))
}

fn verbs() -> Verbs {
    let about = "Make positions in which to find the winning move";
    let generate = Verb::generate(about, [Opt::GRADE, ANY_GAME, MISERE, HEAPS, LARGEST])
        .example("--grade medium --solution")
        .example("--game nim --heaps 3 --count 12 -o nim.pdf");
    Verbs::worked::<Puzzle>("3 4 5", "\"take 2 from heap 1\"")
        .amend("solve", |verb| {
            verb.about("Say who wins, and list the winning moves")
                .options([Opt::METHOD])
                .example("21 --game take:4 --misere")
                .example("nim 3 + kayles 7 + subtract:1,3,4 100")
                .example("\"a -> b, c; b -> c; c ->; at a\"")
        })
        .amend("explain", |verb| verb.example("21 --game take:4 --hint"))
        .amend("check", |verb| {
            verb.about("Check a move, or the claim that none wins").example("1 3 5 7 --answer none")
        })
        .and(generate)
        .and(play::verb())
        .and(values::values_verb())
        .and(values::period_verb())
}

fn recipe(args: &Args) -> Result<Options> {
    Ok(Options {
        rule: rule_of(args)?,
        misere: args.flag(MISERE.name),
        heaps: args.number(HEAPS.name),
        largest: args.number(LARGEST.name),
        grade: args.grade(),
    })
}
