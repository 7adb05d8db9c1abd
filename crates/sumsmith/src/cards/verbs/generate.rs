//! `generate` and `play`.

use super::options::{CARDS, DECK, LARGE, TARGET, apply_switches, deck_of, switches, target_of};
use crate::cards::draw::answer_line;
use crate::cards::play::Match;
use crate::cards::{self, Game, Generated, Number, Options, Question};
use std::sync::OnceLock;
use std::time::Duration;
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_kit::{Action, Args, Kind, Opt, Recipe, Verb};

const DEAL: Opt = Opt::new(
    "deal",
    "DEAL",
    Kind::Choice(&["possible", "fair"]),
    "Only targets that can be made, or whatever the shuffle gives",
)
.or("possible");
const VARIANT: Opt = Opt::new(
    "variant",
    "VARIANT",
    Kind::Choice(&["classic", "possible", "cards", "operators", "closest", "prime", "multiple", "every-operator"]),
    "Another question: is it possible, guess the cards, guess the operators, closest wins, or points for a rule",
)
.or("classic");
const ROUNDS: Opt = Opt::new("rounds", "N", Kind::Number(1, 1000), "How many rounds").or("5");
const SECONDS: Opt =
    Opt::new("seconds", "N", Kind::Number(0, 3600), "The time for a round, or 0 for no clock");

fn deal_options(game: Game) -> impl Iterator<Item = Opt> {
    let cards = CARDS.or(["0", "1", "2", "3", "4", "5", "6"][game.hand_size()]);
    [Opt::GRADE, DEAL, VARIANT, DECK, cards, LARGE, TARGET].into_iter().chain(switches())
}

pub(super) fn generate_verb(game: Game) -> Verb {
    let example = match game {
        Game::Countdown => "--large 2 --grade hard --count 10",
        Game::TwentyFour => "--grade hard --count 10",
        _ => "--deck primary --largest 20 --count 10",
    };
    Verb::generate("Deal hands, graded", deal_options(game))
        .example(example)
        .example("--variant operators --solution")
}

pub(super) fn play_verb(game: Game) -> Verb {
    let start = move |args: &Args, seed| -> Result<Box<dyn sumsmith_kit::Game>> {
        let time =
            args.number(SECONDS.name).filter(|&seconds| seconds > 0).map(Duration::from_secs);
        let rounds = args.number(ROUNDS.name).unwrap_or(1);
        Ok(Box::new(Match::new(options_of(game, args)?, seed, rounds, time)?))
    };
    Verb::new(
        "play",
        "Play rounds on the terminal, with the clock and the score",
        Action::Play(Box::new(start)),
    )
    .options([ROUNDS, SECONDS.or(if game == Game::Countdown { "30" } else { "60" })])
    .options(deal_options(game))
    .example("--rounds 3 --grade easy")
    .example("--variant possible --seconds 0")
}

fn options_of(game: Game, args: &Args) -> Result<Options> {
    let mut options = Options::of(game);
    apply_switches(&mut options.rules, args)?;
    options.deck = deck_of(game, args)?;
    options.cards = args.number(CARDS.name).unwrap_or(options.cards);
    options.large = args.number(LARGE.name);
    options.target = target_of(args)?.or(options.target);
    options.grade = args.grade();
    options.fair = args.text(DEAL.name) == Some("fair");
    // A whole hand from such a deck plays by the same rules as any other.
    let cards = options.deck.cards();
    options.rules.fractions |= cards.iter().any(|card| !card.is_integer());
    options.rules.negatives |= cards.iter().any(Number::is_negative);
    options.question = match args.text(VARIANT.name) {
        Some("possible") => Question::Possible,
        Some("cards") => Question::Cards,
        Some("operators") => Question::Operators,
        Some("closest") => Question::Closest,
        Some("prime") => Question::Prime,
        Some("multiple") => Question::Multiple,
        Some("every-operator") => Question::EveryOperator,
        _ => Question::Classic,
    };
    options.validate().map(|()| options)
}

pub(crate) struct Dealer {
    options: Options,
    /// The hands to list, once a batch has asked.
    hands: OnceLock<Option<Vec<Vec<Number>>>>,
}

impl Dealer {
    pub(super) fn new(game: Game, args: &Args) -> Result<Self> {
        Ok(Self { options: options_of(game, args)?, hands: OnceLock::new() })
    }

    fn hands(&self) -> Option<&[Vec<Number>]> {
        self.hands.get_or_init(|| self.options.every_hand()).as_deref()
    }
}

impl PartialEq for Dealer {
    fn eq(&self, other: &Self) -> bool {
        self.options == other.options
    }
}

impl Recipe for Dealer {
    type Puzzle = cards::Puzzle;

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        cards::generate(&self.options, seed, budget)
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let mut line = made.puzzle.in_characters();
        // A grade would give away that the target can be made.
        let may_be_impossible = self.options.fair
            || matches!(self.options.question, Question::Possible | Question::Closest);
        if made.grade != Grade::Beyond && !may_be_impossible {
            line += &format!("   ({})", made.grade);
        }
        if self.options.question == Question::EveryOperator
            || self.options.question == Question::Cards
        {
            line += &format!("\n{}", made.puzzle.task());
        }
        if with_solution {
            line += &format!("\n{}", answer_line(&made.solution));
        }
        Ok(line)
    }

    fn parts(&self) -> Option<u64> {
        self.hands().map(|hands| hands.len() as u64)
    }

    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Generated>> {
        let hand = self.hands().and_then(|hands| hands.get(index as usize));
        hand.map_or(Ok(Vec::new()), |hand| self.options.every_deal(hand, budget))
    }
}
