//! What a clue means: a claim about formulas in the entries and unknowns.

/// The most digits in an entry.
pub(super) const MOST_DIGITS: usize = 15;

/// An operation on two numbers. The last three are defined on whole numbers only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    /// The larger less the smaller.
    Difference,
    Remainder,
    Hcf,
    Lcm,
}

/// A function of a whole number that is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    DigitSum,
    DigitProduct,
    /// The sum of this power of each digit.
    DigitPowers(u32),
    Reverse,
    /// Defined only where the root is whole.
    Root(u32),
    Factorial,
    /// A digit, counted from 1 at the left.
    Digit(u32),
    FactorCount,
    FactorSum,
    /// With repeats.
    PrimeFactorCount,
    LargestPrimeFactor,
    SmallestPrimeFactor,
    NextPrime,
    PreviousPrime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expr {
    Number(i128),
    /// An entry by its index in the grid, or an unknown, which come after the entries.
    Var(usize),
    /// What a phrase such as "a square" is about, until the parser knows.
    It,
    Binary(Op, Box<Expr>, Box<Expr>),
    Apply(Function, Box<Expr>),
}

/// A property of a whole number that is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Prime,
    Composite,
    /// The product of two primes, which may be equal.
    Semiprime,
    /// A square for 2, a cube for 3.
    Power(u32),
    /// The sum of two positive squares.
    TwoSquares,
    Triangular,
    Fibonacci,
    Palindrome,
    RisingDigits,
    FallingDigits,
    DifferentDigits,
    EqualDigits,
    /// Every digit is in this set, which has a bit for each.
    DigitsAmong(u16),
}

/// How one number stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Equal,
    Less,
    AtMost,
    MultipleOf,
    PowerOf,
    /// The same digits, in any order.
    Anagram,
}

/// The values of a formula in `Var(0)`, from `first` up. It never falls after `turn`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sequence {
    pub formula: Expr,
    pub first: u64,
    pub turn: u64,
}

/// A statement. One about a formula that has no value is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Is(Expr, Kind),
    Linked(Expr, Link, Expr),
    Term(Expr, Sequence),
    Not(Box<Claim>),
    All(Vec<Claim>),
    Any(Vec<Claim>),
}

impl Expr {
    pub fn with(self, op: Op, other: Self) -> Self {
        Self::Binary(op, Box::new(self), Box::new(other))
    }

    pub fn apply(self, function: Function) -> Self {
        Self::Apply(function, Box::new(self))
    }

    pub fn is(self, kind: Kind) -> Claim {
        Claim::Is(self, kind)
    }

    pub fn linked(self, link: Link, other: Self) -> Claim {
        Claim::Linked(self, link, other)
    }

    /// Whether it or any formula within it passes the test.
    pub fn has(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Binary(_, left, right) => left.has(test) || right.has(test),
                Self::Apply(_, inner) => inner.has(test),
                _ => false,
            }
    }

    pub fn mentions(&self, var: usize) -> bool {
        self.has(&mut |it| matches!(it, Self::Var(its) if *its == var))
    }

    pub fn is_constant(&self) -> bool {
        !self.has(&mut |it| matches!(it, Self::Var(_) | Self::It))
    }

    pub fn replaced(&self, old: &Self, new: &Self) -> Self {
        match self {
            _ if self == old => new.clone(),
            Self::Binary(op, left, right) => {
                left.replaced(old, new).with(*op, right.replaced(old, new))
            }
            Self::Apply(function, inner) => inner.replaced(old, new).apply(*function),
            _ => self.clone(),
        }
    }
}

impl Claim {
    pub fn and(self, other: Self) -> Self {
        let mut parts = self.into_parts();
        parts.extend(other.into_parts());
        if parts.len() == 1 { parts.remove(0) } else { Self::All(parts) }
    }

    pub fn or(self, other: Self) -> Self {
        let choices = |claim| if let Self::Any(choices) = claim { choices } else { vec![claim] };
        Self::Any([choices(self), choices(other)].concat())
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// The claims that must each hold.
    pub fn into_parts(self) -> Vec<Self> {
        if let Self::All(parts) = self { parts } else { vec![self] }
    }

    /// The same claim with `subject` for [`Expr::It`].
    pub fn about(&self, subject: &Expr) -> Self {
        self.replaced(&Expr::It, subject)
    }

    pub fn replaced(&self, old: &Expr, new: &Expr) -> Self {
        let put = |expr: &Expr| expr.replaced(old, new);
        let each = |claims: &[Self]| claims.iter().map(|it| it.replaced(old, new)).collect();
        match self {
            Self::Is(expr, kind) => put(expr).is(*kind),
            Self::Linked(left, link, right) => put(left).linked(*link, put(right)),
            Self::Term(expr, sequence) => Self::Term(put(expr), sequence.clone()),
            Self::Not(claim) => claim.replaced(old, new).negated(),
            Self::All(claims) => Self::All(each(claims)),
            Self::Any(claims) => Self::Any(each(claims)),
        }
    }

    /// Whether any formula within it passes the test.
    pub fn has(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Self::Is(expr, _) | Self::Term(expr, _) => expr.has(test),
            Self::Linked(left, _, right) => left.has(test) || right.has(test),
            Self::Not(claim) => claim.has(test),
            Self::All(claims) | Self::Any(claims) => claims.iter().any(|it| it.has(test)),
        }
    }

    /// The entries and unknowns that it mentions, each once.
    pub fn vars(&self) -> Vec<usize> {
        let mut vars = Vec::new();
        self.has(&mut |it| {
            match it {
                Expr::Var(var) if !vars.contains(var) => vars.push(*var),
                _ => {}
            }
            false
        });
        vars
    }
}
