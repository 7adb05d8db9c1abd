//! The invariants' entry in the registry.

pub(super) mod answers;

use super::{Options, Puzzle};
use sumsmith_kit::{About, Action, Classic, Entry, Opt, Scale, Verb, Verbs, Written};

pub(super) const NAME: &str = "invariant";

const ABOUT: About = About {
    name: NAME,
    title: "Invariants",
    about: "What never changes, and so what cannot be done: tumblers, boxes, chameleons, or your own",
    written: Written::AsWords,
    example: "chameleons 13 15 17",
};

const CLASSICS: &[Classic] = &[
    Classic::new("Chameleons", "chameleons {}", &[["Red, green and blue", "13 15 17"]]),
    Classic::new("Tumblers", "tumblers {} {}", &[["Tumblers", "7"], ["Turned at once", "2"]]),
    Classic::new("Boxes in boxes", "boxes", &[]),
];

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_text("chameleons of a colour, about", "10,20,40,80", |n, _| {
        format!("chameleons {n} {} {}", n + 2, n + 4)
    })),
    classics: CLASSICS,
    text_field: Some("preset"),
    ages: &[(7, &[("grade", "easy")]), (14, &[("grade", "medium")])],
    ..Entry::new(
        ABOUT,
        |text, _| text.parse(),
        Puzzle::from_code,
        |args| Ok(Options { grade: args.grade() }),
        verbs,
    )
};

fn verbs() -> Verbs {
    let about = "Make questions, of which about half are impossible";
    Verbs::worked::<Puzzle>("chameleons 13 15 17", "impossible")
        .amend("solve", |verb| {
            let verb = verb.about("Find the invariants, and whether the goal can be reached");
            verb.options([Opt::METHOD]).example("tumblers 7 2")
        })
        .amend("explain", |verb| verb.example("boxes"))
        .amend("check", |verb| verb.about("Judge a verdict"))
        .and(Verb::generate(about, [Opt::GRADE]).example("--grade hard --solution"))
        .and(
            Verb::new(
                "file",
                "Print a puzzle as a file to change",
                Action::on_puzzle(answers::file),
            )
            .example("boxes"),
        )
}
