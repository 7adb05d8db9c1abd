//! The crossing's entry in the registry.

pub(super) mod answers;

use super::generate::KINDS;
use super::play::Journey;
use super::presets::Changes;
use super::{Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_kit::{
    About, Action, Args, Classic, Entry, Game, Kind, Opt, Scale, Verb, Verbs, Worked, Written,
};

pub(super) const NAME: &str = "crossing";
const N: Opt = Opt::new("n", "N", Kind::Number(1, 1000), "How many couples, or missionaries");
const BOAT: Opt = Opt::new("boat", "N", Kind::Number(1, 2000), "How many the boat holds");
const ISLAND: Opt = Opt::flag("island", "With an island to stop at");
const KIND_NAMES: [&str; 3] = ["bridge", "weights", "jugs"];
const KIND: Opt = Opt::new("kind", "KIND", Kind::Choice(&KIND_NAMES), "The kind (without it, any)");

const ABOUT: About = About {
    name: NAME,
    title: "Crossings",
    about: "Rivers, bridges and jugs: couples, missionaries, wolf, bridge, weights, jugs, or your own",
    written: Written::AsWords,
    example: "wolf",
};

const SEATS: [&str; 2] = ["Seats in the boat", "2"];
const CLASSICS: &[Classic] = &[
    Classic::new("The wolf, the goat and the cabbage", "wolf", &[]),
    Classic::new("The nervous couples", "couples {}; boat {}", &[["Couples", "3"], SEATS]),
    Classic::new(
        "The nervous couples, with an island",
        "couples {}; boat {}; island",
        &[["Couples", "4"], SEATS],
    ),
    Classic::new(
        "Missionaries and cannibals",
        "missionaries {}; boat {}",
        &[["Of each", "3"], SEATS],
    ),
    Classic::new("The bridge at night", "bridge {}", &[["Each one's minutes", "1 2 5 10"]]),
    Classic::new(
        "The heavy family",
        "weights {}; limit {}",
        &[["Weights", "40 40 80 80"], ["The boat's limit", "80"]],
    ),
    Classic::new("Water jugs", "jugs {} = {}", &[["Jugs", "3 5"], ["Amount wanted", "4"]]),
];

pub(crate) static ENTRY: Entry<Options> = Entry {
    puzzle_options: || [N, BOAT, ISLAND].map(Opt::per_line).into(),
    scale: Some(Scale::by_text("couples, with a boat for four", "2-8", |n, _| {
        format!("couples {n}; boat 4")
    })),
    grade_scale: 2,
    variants: &[&[("kind", "jugs")], &[("kind", "bridge")], &[("kind", "weights")]],
    classics: CLASSICS,
    text_field: Some("preset"),
    ages: &[(7, &[("grade", "easy")]), (11, &[("grade", "medium")]), (14, &[("grade", "hard")])],
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    let (n, boat, island) = (args.number(N.name), args.number(BOAT.name), args.flag(ISLAND.name));
    Puzzle::read(text, Changes { n, boat, island })
}

fn verbs() -> Verbs {
    let verb = |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
    let start = |puzzle: &Puzzle, _: &Args, _| -> Result<Box<dyn Game>> {
        Ok(Box::new(Journey { puzzle: puzzle.clone(), made: Vec::new(), aboard: Vec::new() }))
    };
    Verbs::worked::<Puzzle>("wolf", "\"goat; farmer; wolf; goat; cabbage; farmer; goat\"")
        .amend("solve", |verb| {
            verb.about("Find a shortest plan, or prove that there is none")
                .options([Opt::METHOD])
                .example("couples --n 3 --boat 2")
                .example("bridge 1 2 5 10")
                .example("jugs 3 5 = 4")
        })
        .amend("explain", |verb| verb.options([Puzzle::ANSWER]))
        .amend("check", |verb| verb.about("Follow a plan, and name its first illegal move"))
        .and(
            Verb::generate("Make bridges, weighings and jugs", [Opt::GRADE, KIND])
                .example("--kind jugs --grade hard --solution"),
        )
        .and(
            verb("count", "Count the shortest plans", answers::count)
                .options([Opt::METHOD])
                .example("couples"),
        )
        .and(
            verb("graph", "Show every position and the moves between them", answers::graph)
                .pictured()
                .example("missionaries -o graph.png"),
        )
        .and(
            Verb::new("play", "Make the moves yourself", Action::play_puzzle(start))
                .example("missionaries"),
        )
}

fn recipe(args: &Args) -> Result<Options> {
    let kind = KIND_NAMES.iter().position(|&name| Some(name) == args.text(KIND.name));
    Ok(Options { kind: kind.map(|index| KINDS[index]), grade: args.grade() })
}
