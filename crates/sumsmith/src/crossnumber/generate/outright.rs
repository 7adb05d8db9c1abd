//! The clues that give a solver somewhere to start.

use super::super::claim::Kind;
use super::super::solve::is;
use super::Level::Secondary;
use super::Topic::{Mixed, Squares, Tables};
use super::wording::{Writer, pick, step};
use num_integer::nth_root;
use sumsmith_core::Rng;

impl Writer<'_> {
    /// A sum to work out, which gives the entry outright.
    pub fn outright(&self, rng: &mut Rng) -> String {
        let (value, most) = (self.values[self.entry], self.style.most_factor());
        let small = 3 + u64::from(rng.below(10));
        let factor = pick(
            (2..=12).filter(|&it| value.is_multiple_of(it) && (2..=most).contains(&(value / it))),
            rng,
        );
        let (side, has_squares) =
            (value.isqrt() + u64::from(rng.below(2)), self.style.covers(Squares));
        match (factor, rng.below(4)) {
            _ if has_squares && is(value, Kind::Power(2)) => format!("{} squared", value.isqrt()),
            _ if has_squares && is(value, Kind::Power(3)) => {
                format!("{} cubed", nth_root(value, 3))
            }
            (_, 0..3) if has_squares && is(value, Kind::Prime) && value < 1000 => {
                let before = (2..value).rev().find(|&it| is(it, Kind::Prime)).unwrap_or(2);
                format!("The next prime after {before}")
            }
            (Some(factor), _) => format!("{factor} × {}", value / factor),
            (_, roll)
                if self.style.topic == Squares || has_squares && roll == 0 && side <= most =>
            {
                format!("{side} squared, {}", step(side * side, value))
            }
            (_, 1) if self.allows(Mixed, Secondary) && value.is_multiple_of(3) => {
                format!("75% of {}", value / 3 * 4)
            }
            (_, 1 | 2) if value <= most => format!("{} ÷ {small}", value * small),
            (_, roll) if (self.style.topic == Tables || roll < 3) && value > 2 * small => {
                let small = small.max(value.div_ceil(most).min(12));
                match value % small {
                    0 => format!("{small} × {}", value / small),
                    rest => format!("{small} × {}, plus {rest}", value / small),
                }
            }
            _ => {
                let part = value / 4 + rng.bits() % (value / 2);
                format!("{} minus {part}", value + part)
            }
        }
    }
}
