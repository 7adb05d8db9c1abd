//! A hand, its target and its rules.

use super::variant::Variant;
use super::{Number, Rules, Use};
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// The most cards in a hand.
pub const MAX_CARDS: usize = 10;

/// Cards to combine, and the target if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) cards: Vec<Number>,
    pub(super) target: Option<Number>,
    pub(super) rules: Rules,
    pub(super) variant: Variant,
}

impl Puzzle {
    /// A puzzle. A card or target that is a fraction or negative allows such values on the way.
    pub fn new(cards: Vec<Number>, target: Option<Number>, mut rules: Rules) -> Result<Self> {
        let held = counted(cards.len(), "card");
        if !(1..=MAX_CARDS).contains(&cards.len()) {
            return Err(Error::bad_input(format!(
                "a hand has 1 to {MAX_CARDS} cards, not {}",
                cards.len()
            )));
        }
        if let Use::Exactly(count) = rules.uses
            && !(1..=cards.len()).contains(&count.into())
        {
            return Err(Error::bad_input(format!("cannot use exactly {count} of {held}")));
        }
        for number in cards.iter().chain(&target) {
            if !number.is_rational() {
                return Err(Error::bad_input(format!(
                    "a card or target must be rational, not {number}"
                )));
            }
            rules.fractions |= !number.is_integer();
            rules.negatives |= number.is_negative();
        }
        rules.ops.0 |= rules.required.0;
        Ok(Self { cards, target, rules, variant: Variant::Classic })
    }

    /// The cards, as they were dealt.
    pub fn cards(&self) -> &[Number] {
        &self.cards
    }

    /// The number to reach.
    pub fn target(&self) -> Option<&Number> {
        self.target.as_ref()
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The target, for a question that needs one.
    pub(super) fn needed_target(&self) -> Result<&Number> {
        self.target().ok_or_else(|| Error::bad_input("give a target, as in --target 952"))
    }
}
