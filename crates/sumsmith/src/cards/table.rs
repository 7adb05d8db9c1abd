//! A deal as a player sees it on the table.

use super::variant::Variant;
use super::{Game, Op, Puzzle};
use sumsmith_kit::Hand;

impl Puzzle {
    pub(super) fn to_hand(&self) -> Hand {
        let mut hand = Hand::default();
        (hand.label, hand.aim) = self.aim();
        // Print's minus sign is not what a player types.
        hand.aim = self.target.as_ref().map_or(hand.aim, ToString::to_string);
        hand.ops = self.rules.ops.iter().map(Op::sign).collect();
        hand.full_score = self.rules.game.full_score();
        hand.seconds = if self.rules.game == Game::Countdown { 30 } else { 0 };
        hand.variant = match self.variant {
            Variant::Classic => "classic",
            Variant::Possible => "possible",
            Variant::Closest => "closest",
            Variant::Cards(..) => "cards",
            Variant::Operators(_) => "operators",
            Variant::Rule(_) => "rule",
        };
        if let Variant::Cards(pattern, _) | Variant::Operators(pattern) = &self.variant {
            hand.pattern = Some(format!("{pattern} = {}", hand.aim));
        }
        match &self.variant {
            Variant::Cards(_, deck) => {
                hand.deck = deck.counts().iter().map(|(card, _)| card.to_string()).collect();
            }
            _ => hand.cards = self.cards.iter().map(ToString::to_string).collect(),
        }
        hand
    }
}
