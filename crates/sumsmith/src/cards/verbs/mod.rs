//! The four card games' entries in the registry.

mod census;
pub(super) mod check;
mod count;
pub(super) mod explain;
mod generate;
mod options;
pub(super) mod solve;
mod values;

use super::text::Draft;
use super::{Game, Puzzle};
use generate::Dealer;
use options::{TARGET, apply_switches, switches, target_of};
use sumsmith_core::Result;
use sumsmith_kit::{About, Args, Entry, Opt, Scale, Verbs, Written};

const GAMES: [Game; 4] = [Game::Countdown, Game::Krypto, Game::Insumnia, Game::TwentyFour];

pub(crate) static COUNTDOWN: Entry<Dealer> =
    entry::<0>("Reach a three-digit target with any of six cards", "100 25 7 3 9 2 = 683");
pub(crate) static KRYPTO: Entry<Dealer> =
    entry::<1>("Reach a target card with all of five cards", "2 1 2 2 3 = 24");
pub(crate) static INSUMNIA: Entry<Dealer> =
    entry::<2>("Krypto for one player, with four cards", "8 6 3 2 = 12");
pub(crate) static TWENTY_FOUR: Entry<Dealer> = entry::<3>("Make 24 from four cards", "1 3 5 8");

type Ages = &'static [(u8, sumsmith_kit::Settings)];

const COUNTDOWN_AGES: Ages = &[
    (7, &[("deck", "primary"), ("cards", "4"), ("target", "20")]),
    (9, &[("deck", "primary"), ("cards", "4"), ("target", "50")]),
    (11, &[("grade", "easy")]),
    (13, &[("grade", "medium")]),
    (15, &[("grade", "hard")]),
];
const KRYPTO_AGES: Ages = &[
    (7, &[("deck", "primary"), ("cards", "3"), ("ops", "+-")]),
    (9, &[("deck", "primary"), ("cards", "4"), ("grade", "easy")]),
    (11, &[("grade", "medium")]),
    (14, &[("grade", "hard")]),
];
const TWENTY_FOUR_AGES: Ages = &[
    (7, &[("deck", "primary"), ("cards", "3"), ("no-fractions", "true"), ("no-negatives", "true")]),
    (
        9,
        &[
            ("deck", "primary"),
            ("no-fractions", "true"),
            ("no-negatives", "true"),
            ("grade", "easy"),
        ],
    ),
    (11, &[("no-fractions", "true"), ("no-negatives", "true"), ("grade", "medium")]),
    (14, &[("grade", "hard")]),
];

/// The entry of one of [`GAMES`]. Its functions capture nothing, so the game is in its type.
const fn entry<const GAME: usize>(about: &'static str, example: &'static str) -> Entry<Dealer> {
    let (name, title) = (GAMES[GAME].name(), GAMES[GAME].title());
    Entry {
        puzzle_options: || [TARGET].into_iter().chain(switches()).map(Opt::per_line).collect(),
        scale: Some(Scale::by_option("cards", "2-6", "cards")),
        variants: &[&[("variant", "operators")], &[("variant", "closest")]],
        grade_scale: 2,
        // Only a hand that can be solved has a grade, which would give some variants away.
        casual: &[],
        text_field: Some("numbers"),
        ages: [COUNTDOWN_AGES, KRYPTO_AGES, KRYPTO_AGES, TWENTY_FOUR_AGES][GAME],
        ..Entry::new(
            About { name, title, about, written: Written::AsWords, example },
            |text, args| read(GAMES[GAME], text, args),
            |code| Puzzle::from_code(code, GAMES[GAME]),
            |args| Dealer::new(GAMES[GAME], args),
            || verbs(GAMES[GAME]),
        )
    }
}

fn read(game: Game, text: &str, args: &Args) -> Result<Puzzle> {
    let mut draft = Draft::read(text, game)?;
    draft.target = target_of(args)?.or(draft.target);
    apply_switches(&mut draft.rules, args)?;
    draft.finish()
}

/// A deal for the examples of the help, and an answer to it.
fn example(game: Game) -> (&'static str, &'static str) {
    match game {
        Game::Countdown => ("25 50 75 100 3 6 --target 952", "\"((100+6) x 3 x 75 - 50) / 25\""),
        Game::Krypto => ("2 1 2 2 3 --target 24", "\"2 x 2 x 2 x 3 x 1\""),
        Game::Insumnia => ("8 6 3 2 --target 12", "\"8-6=2, 2+2=4, 4x3=12\""),
        Game::TwentyFour => ("3 3 8 8", "\"8/(3-8/3)\""),
    }
}

fn verbs(game: Game) -> Verbs {
    let (deal, answer) = example(game);
    Verbs::worked::<Puzzle>(deal, answer)
        .amend("solve", |verb| solve::amend(verb, deal))
        .amend("explain", |verb| explain::amend(verb, deal))
        .amend("check", |verb| verb.about("Judge an answer exactly, and score it"))
        .and(generate::generate_verb(game))
        .and(count::verb(deal))
        .and(values::verb())
        .and(generate::play_verb(game))
        .and(census::verb(game))
}
