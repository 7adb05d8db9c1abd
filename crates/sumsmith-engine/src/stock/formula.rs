//! A line of numbers with a sign between each two.

/// The most numbers in a formula.
pub const MOST_TERMS: usize = 4;

/// One of the four operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

impl Sign {
    /// In their usual order.
    pub const ALL: [Self; 4] = [Self::Plus, Self::Minus, Self::Times, Self::Over];
}

/// A line worked so far: (done + term) / below.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    done: i64,
    term: i64,
    below: i64,
}

impl Partial {
    /// Its first number.
    pub fn new(first: i64) -> Self {
        Self { done: 0, term: first, below: 1 }
    }

    /// After one more sign and number. Without precedence, a product takes in all that is before it.
    #[inline]
    #[must_use]
    pub fn then(self, sign: Sign, number: i64, has_precedence: bool) -> Self {
        let Self { done, term, below } = self;
        let (kept, taken) = if has_precedence { (done, term) } else { (0, done + term) };
        match sign {
            Sign::Plus => Self { done: done + term, term: number * below, below },
            Sign::Minus => Self { done: done + term, term: -number * below, below },
            Sign::Times => Self { done: kept, term: taken * number, below },
            Sign::Over => Self { done: kept * number, term: taken, below: below * number },
        }
    }

    /// Its value, if a child could have got there: with no fraction and nothing negative.
    pub fn plain(self) -> Option<i64> {
        let whole = self.done + self.term;
        (whole >= 0 && self.done >= 0 && self.term % self.below == 0).then_some(whole / self.below)
    }
}

/// What a line's numbers must make. They are from 1 to 1,000.
#[derive(Clone, Copy, Debug)]
pub struct Formula {
    signs: [Sign; MOST_TERMS - 1],
    result: i64,
    has_precedence: bool,
}

impl Formula {
    /// One with these signs in order.
    pub fn new(signs: impl IntoIterator<Item = Sign>, result: i64, has_precedence: bool) -> Self {
        let mut own = [Sign::Plus; MOST_TERMS - 1];
        own.iter_mut().zip(signs).for_each(|(own, sign)| *own = sign);
        // No line comes near this bound, and within it nothing overflows.
        Self { signs: own, result: result.clamp(-1 << 32, 1 << 32), has_precedence }
    }

    /// How far these numbers are over the result, times their divisors. That is linear in each of
    /// them, so any one can be solved for. Places past the line's end hold 0.
    #[inline]
    pub fn excess(&self, numbers: &[i64; MOST_TERMS]) -> i64 {
        let then = |so_far: Partial, at: usize| {
            so_far.then(self.signs[at - 1], numbers[at], self.has_precedence)
        };
        let Partial { done, term, below } = (1..MOST_TERMS).fold(Partial::new(numbers[0]), then);
        done + term - self.result * below
    }

    /// The excess with x in one place, as `[a, b]` for a + bx.
    #[inline]
    pub(super) fn along(&self, mut numbers: [i64; MOST_TERMS], place: usize) -> [i64; 2] {
        numbers[place] = 0;
        let base = self.excess(&numbers);
        numbers[place] = 1;
        [base, self.excess(&numbers) - base]
    }
}
