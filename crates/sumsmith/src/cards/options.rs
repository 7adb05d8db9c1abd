//! How to deal.

use super::{Deck, Game, Number, Rules};
use sumsmith_core::Grade;

/// What a deal asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Reach the target.
    #[default]
    Classic,
    /// Is it possible? Half of these deals are not.
    Possible,
    /// Guess the cards, given the target and the operators.
    Cards,
    /// Guess the operators.
    Operators,
    /// Closest wins. The target cannot be reached, where the deck has such deals.
    Closest,
    /// Make a prime, the larger the better.
    Prime,
    /// Make a multiple of a number from 3 to 12, the larger the better.
    Multiple,
    /// Reach the target with every operator, or as many as the hand has room for.
    EveryOperator,
}

/// How to deal. Start from [`Options::of`] a game.
#[derive(Clone, Debug)]
pub struct Options {
    pub(super) rules: Rules,
    pub(super) deck: Deck,
    pub(super) cards: usize,
    pub(super) large: Option<usize>,
    pub(super) target: Option<Number>,
    pub(super) grade: Option<Grade>,
    pub(super) fair: bool,
    pub(super) question: Question,
}

impl Options {
    /// A game's own deck, hand and rules.
    pub fn of(game: Game) -> Self {
        Self {
            rules: Rules::of(game),
            deck: Deck::of(game),
            cards: game.hand_size(),
            large: None,
            target: (game == Game::TwentyFour).then(|| 24.into()),
            grade: None,
            fair: false,
            question: Question::Classic,
        }
    }

    /// The rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The deck.
    #[must_use]
    pub fn deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// The cards in a hand.
    #[must_use]
    pub fn cards(self, cards: usize) -> Self {
        Self { cards, ..self }
    }

    /// How many of them are over 10.
    #[must_use]
    pub fn large(self, large: usize) -> Self {
        Self { large: Some(large), ..self }
    }

    /// The target. Without one, Countdown's has three digits, and Krypto's is the next card.
    #[must_use]
    pub fn target(self, target: Number) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The grade to make.
    #[must_use]
    pub fn grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// Whether to keep a deal that has no solution.
    #[must_use]
    pub fn fair(self, fair: bool) -> Self {
        Self { fair, ..self }
    }

    /// What to ask.
    #[must_use]
    pub fn question(self, question: Question) -> Self {
        Self { question, ..self }
    }
}
