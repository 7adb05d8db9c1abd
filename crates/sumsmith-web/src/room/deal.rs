//! The host's choice, and a hand dealt to it.

use crate::limits::{DEAL_TIME, ROUND_SECONDS};
use crate::refusal::Refusal;
use crate::secret;
use serde::Deserialize;
use serde_json::json;
use std::any::Any;
use std::time::{Duration, Instant};
use sumsmith::cards::{self, Game, Puzzle};
use sumsmith::registry::{self, Args, Hand};
use sumsmith::{Budget, Error, ErrorKind};
use sumsmith_core::words::{list, quoted};

/// Only named decks: with a deck of their own, a player could have a second room solve the deal.
const DECKS: [&str; 7] = ["countdown", "56", "52", "primary", "fractions", "negatives", "playing"];

#[derive(Debug, Deserialize)]
pub struct Choice {
    pub game: String,
    pub grade: Option<String>,
    pub deck: Option<String>,
    pub seconds: Option<u64>,
}

/// A hand that has a solution.
pub struct Deal {
    pub puzzle: Puzzle,
    pub hand: Hand,
    pub rules: String,
    pub solution: String,
    pub time: Duration,
}

impl Choice {
    /// Searches, so it belongs off the async threads.
    pub fn deal(&self) -> Result<Deal, Refusal> {
        let (game, usual_seconds) = match self.game.as_str() {
            "krypto" => (Game::Krypto, 60),
            "countdown" => (Game::Countdown, 30),
            other => {
                let message = format!("a room plays krypto or countdown, not {}", quoted(other));
                return Err(Refusal::bad_input(message));
            }
        };
        let seconds = self.seconds.unwrap_or(usual_seconds);
        if !(1..=ROUND_SECONDS).contains(&seconds) {
            return Err(Refusal::bad_input(format!("a round lasts 1 to {ROUND_SECONDS} seconds")));
        }
        if self.deck.as_deref().is_some_and(|deck| !DECKS.contains(&deck)) {
            return Err(Refusal::bad_input(format!("`deck` must be {}", list(DECKS, "or"))));
        }
        self.search(game, Duration::from_secs(seconds)).map_err(|error| match error.kind() {
            ErrorKind::BadInput => Refusal::bad_input(error.message()),
            _ => Refusal::new("no_deal", "no such deal was found: try another grade or deck"),
        })
    }

    fn search(&self, game: Game, time: Duration) -> Result<Deal, Error> {
        let family = registry::family(game.name()).expect("every card game is a family");
        let options = family.verb("generate").expect("every family generates").options;
        let mut args = Args::defaults(&options);
        args.set_from_json(&options, &json!({"grade": self.grade, "deck": self.deck}))?;
        let start = Instant::now();
        let budget = &mut Budget::timed(DEAL_TIME, move || start.elapsed());
        let dealt = family.generator(&args)?.make(secret::random(), budget)?.puzzle;
        let (hand, rules) = (dealt.hand().expect("a card game has a hand"), dealt.rules());
        let puzzle: Box<Puzzle> = (dealt as Box<dyn Any>).downcast().expect("a card puzzle");
        let solved = cards::solve(&puzzle, budget)?;
        let solution = solved.solutions.first().ok_or(sumsmith::OutOfBudget)?.pretty();
        Ok(Deal { puzzle: *puzzle, hand, rules, solution, time })
    }
}
