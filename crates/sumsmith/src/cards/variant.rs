//! The other questions that a deal can ask.

use super::pattern::Pattern;
use super::{Deck, Number, Puzzle};
use sumsmith_core::language;
use sumsmith_core::primes::is_prime;
use sumsmith_core::say;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// What the player is asked to do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Variant {
    /// Reach the target.
    #[default]
    Classic,
    /// Say whether it can be reached.
    Possible,
    /// Come as near as anyone can.
    Closest,
    /// Fill the blanks with cards of the deck. The puzzle's own cards are one answer, kept hidden.
    Cards(Pattern, Deck),
    /// Fill the blanks between the cards with operators.
    Operators(Pattern),
    /// Make a number of some kind, the larger the better. There is no target.
    Rule(Goal),
}

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    Prime,
    Multiple(u32),
}

impl Goal {
    pub(super) fn is_met_by(self, value: &Number) -> bool {
        let natural = value.to_i64().and_then(|value| u64::try_from(value).ok());
        natural.is_some_and(|value| match self {
            Self::Prime => is_prime(value),
            Self::Multiple(of) => value > 0 && value.is_multiple_of(of.into()),
        })
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Prime => say!("cards-prime", "a prime"),
            Self::Multiple(of) => say!("cards-multiple", "a multiple of {number}", number = of),
        }
    }
}

impl Variant {
    /// The variant that a clause of the text form names, if it names one.
    pub(super) fn read(clause: &str) -> Result<Option<Self>> {
        Ok(Some(if let Some(rest) = clause.strip_prefix("guess the cards in ") {
            let (pattern, deck) = rest.split_once(" from deck ").unwrap_or((rest, "56"));
            Self::Cards(Pattern::read(pattern)?, deck.parse()?)
        } else if let Some(pattern) = clause.strip_prefix("guess the operators in ") {
            Self::Operators(Pattern::read(pattern)?)
        } else if let Some(of) = clause.strip_prefix("make a multiple of ") {
            let unreadable =
                || Error::bad_input(format!("{} is not a positive whole number", quoted(of)));
            Self::Rule(Goal::Multiple(of.parse().ok().filter(|&of| of > 0).ok_or_else(unreadable)?))
        } else {
            match clause.trim_end_matches('?') {
                "is it possible" => Self::Possible,
                "closest wins" => Self::Closest,
                "make a prime" => Self::Rule(Goal::Prime),
                _ => return Ok(None),
            }
        }))
    }

    /// The value of the option `variant` that asks for it.
    pub(super) fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Classic => return None,
            Self::Possible => "possible",
            Self::Closest => "closest",
            Self::Cards(..) => "cards",
            Self::Operators(_) => "operators",
            Self::Rule(Goal::Prime) => "prime",
            Self::Rule(Goal::Multiple(_)) => "multiple",
        })
    }

    /// Its clause in the text form.
    pub(super) fn clause(&self) -> Option<String> {
        Some(match self {
            Self::Classic => return None,
            Self::Possible => "is it possible".to_owned(),
            Self::Closest => "closest wins".to_owned(),
            Self::Cards(pattern, deck) => format!("guess the cards in {pattern} from deck {deck}"),
            Self::Operators(pattern) => format!("guess the operators in {pattern}"),
            Self::Rule(goal) => format!("make {}", goal.name()),
        })
    }

    /// Leaves of the cards only what tells one puzzle from another.
    pub(super) fn hide(&self, cards: &mut Vec<Number>) {
        match self {
            Self::Cards(..) => cards.clear(),
            _ => cards.sort(),
        }
    }
}

impl Puzzle {
    /// The same deal with another question.
    pub(super) fn playing(mut self, variant: Variant) -> Result<Self> {
        match &variant {
            Variant::Rule(_) => self.target = None,
            Variant::Cards(pattern, _) => drop(pattern.with_cards(&self.cards, &self)?),
            Variant::Operators(pattern) => {
                pattern.with_ops(&vec![super::Op::Add; pattern.blanks()], &self)?;
            }
            _ => {}
        }
        Ok(Self { variant, ..self })
    }

    /// What the player is asked to do, in sentences.
    pub(super) fn task(&self) -> String {
        let rules = || self.rules.in_words();
        let sentences = match &self.variant {
            Variant::Classic => vec![say!("cards-target", "Make the target."), rules()],
            Variant::Possible => vec![
                say!("cards-possible", "Can the target be made? Show how, or answer no."),
                rules(),
            ],
            Variant::Closest => {
                vec![say!("cards-closest", "Get as close to the target as you can."), rules()]
            }
            Variant::Rule(goal) => vec![
                say!("cards-goal", "Make {goal}, as large as you can.", goal = goal.name()),
                rules(),
            ],
            Variant::Operators(_) => {
                let signs = language::list(self.rules.ops.iter().map(super::Op::pretty), "or");
                vec![
                    say!(
                        "cards-signs",
                        "Write {signs} in each blank to make the sum true.",
                        signs = signs
                    ),
                    say!("precedence", "Multiply and divide before you add and subtract."),
                    self.rules.steps_in_words(),
                ]
            }
            Variant::Cards(_, deck) => vec![
                say!(
                    "cards-cards",
                    "Write a card in each blank to make the sum true. The deck has {deck}.",
                    deck = deck.in_words()
                ),
                self.rules.steps_in_words(),
            ],
        };
        sentences.join(" ")
    }
}
