//! What a game allows.

use super::Number;

/// A game, which names a set of [`Rules`] and a way to deal and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Any of six cards, through positive whole numbers.
    Countdown,
    /// All five cards, through whole numbers from 0.
    Krypto,
    /// Krypto with four cards, for one player.
    Insumnia,
    /// All four cards, through any fraction of any sign, to 24.
    TwentyFour,
}

impl Game {
    /// Its name on the command line and in codes.
    pub const fn name(self) -> &'static str {
        ["countdown", "krypto", "insumnia", "24"][self as usize]
    }

    /// Its name in a heading.
    pub const fn title(self) -> &'static str {
        ["Countdown", "Krypto", "Insumnia", "24"][self as usize]
    }

    /// How many cards are dealt, the target aside.
    pub const fn hand_size(self) -> usize {
        [6, 5, 4, 4][self as usize]
    }
}

/// An operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Op {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `^`
    Power,
    /// The square root. It alone takes one value, and is never taken twice in a row.
    Root,
}

/// A set of operators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ops(pub(super) u8);

impl Ops {
    /// No operator.
    pub const NONE: Self = Self(0);
    /// `+ - * /`
    pub const BASIC: Self = Self(0b1111);

    /// This set and one more.
    #[must_use]
    pub const fn with(self, op: Op) -> Self {
        Self(self.0 | 1 << op as u8)
    }

    /// Whether `op` is in the set.
    pub const fn contains(self, op: Op) -> bool {
        self.0 >> op as u8 & 1 == 1
    }

    /// The operators, in their usual order.
    pub fn iter(self) -> impl Iterator<Item = Op> + Clone {
        let all = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Power, Op::Root];
        all.into_iter().filter(move |&op| self.contains(op))
    }
}

impl FromIterator<Op> for Ops {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        ops.into_iter().fold(Self::NONE, Self::with)
    }
}

/// How many cards a solution uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Use {
    /// One or more.
    Any,
    /// Every one.
    All,
    /// This many.
    Exactly(u8),
}

/// The rules of a puzzle. Start from [`Rules::of`] a game, and change its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The game that they started from.
    pub game: Game,
    /// How many cards are used.
    pub uses: Use,
    /// The operators allowed.
    pub ops: Ops,
    /// The operators that must appear.
    pub required: Ops,
    /// Whether a value on the way may be a fraction.
    pub fractions: bool,
    /// Whether it may be negative.
    pub negatives: bool,
    /// Whether it may be irrational.
    pub irrationals: bool,
    /// How far from zero it may be.
    pub largest: Option<u64>,
}

impl Rules {
    /// A game's own rules.
    pub const fn of(game: Game) -> Self {
        let is_free = matches!(game, Game::TwentyFour);
        Self {
            game,
            uses: if matches!(game, Game::Countdown) { Use::Any } else { Use::All },
            ops: Ops::BASIC,
            required: Ops::NONE,
            fractions: is_free,
            negatives: is_free,
            irrationals: false,
            largest: None,
        }
    }

    /// Whether a value on the way may be 0. Only Countdown's own rules forbid it.
    pub fn allows_zero(&self) -> bool {
        self.game != Game::Countdown || self.negatives
    }

    /// Whether a step may give this value. A card itself is always allowed.
    pub fn allows(&self, value: &Number) -> bool {
        let is_right_kind = value.is_integer()
            || if value.is_rational() { self.fractions } else { self.irrationals };
        is_right_kind
            && (self.negatives || !value.is_negative())
            && (self.allows_zero() || !value.is_zero())
            && self.largest.is_none_or(|largest| value.abs() <= Number::from(largest))
    }
}
