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
#[derive(Clone, Debug, PartialEq, Eq)]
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

    sumsmith_kit::setters! {
        /// The rules.
        rules: Rules,
        /// The deck.
        deck: Deck,
        /// The cards in a hand.
        cards: usize,
        /// How many of them are over 10.
        large: usize,
        /// The target. Without one, Countdown's has three digits, and Krypto's is the next card.
        target: Number,
        /// The grade to make.
        grade: Grade,
        /// Whether to keep a deal that has no solution.
        fair: bool,
        /// What to ask.
        question: Question,
    }
}
