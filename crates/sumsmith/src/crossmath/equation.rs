//! One equation, and the number that completes it.

/// The most numbers before the equals sign.
pub(super) const MOST_OPERANDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

impl Sign {
    pub(super) const ALL: [Self; 4] = [Self::Plus, Self::Minus, Self::Times, Self::Over];

    pub(super) fn read(symbol: char) -> Option<Self> {
        ["+", "-−–", "xX*×·", "/÷:"]
            .iter()
            .position(|it| it.contains(symbol))
            .map(|at| Self::ALL[at])
    }

    pub(super) fn typed(self) -> char {
        ['+', '-', 'x', '/'][self as usize]
    }

    pub(super) fn printed(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    pub(super) fn is_strong(self) -> bool {
        matches!(self, Self::Times | Self::Over)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Equation {
    /// The slots of its operands, and then that of its result.
    pub slots: Vec<usize>,
    pub signs: Vec<Sign>,
    pub is_down: bool,
}

/// What the one gap of an equation can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Only(u64),
    /// Nought times anything is nought.
    Many,
    Nothing,
}

/// A top and a bottom. Three numbers of up to a million cannot overflow them.
type Fraction = [i128; 2];

impl Equation {
    pub(super) fn result(&self) -> usize {
        self.slots[self.signs.len() + 1]
    }

    pub(super) fn gaps<'a>(
        &'a self,
        numbers: &'a [Option<u64>],
    ) -> impl Iterator<Item = usize> + 'a {
        self.slots.iter().copied().filter(|&slot| numbers[slot].is_none())
    }

    /// Its left side less its right, as the terms that lack the gap, the factor of the gap, and
    /// whether the gap divides that. None if it divides by 0.
    fn gathered(&self, numbers: &[Option<u64>]) -> Option<(Fraction, Fraction, bool)> {
        let (mut rest, mut factor, mut divides) = ([0, 1], [0, 1], false);
        let (mut term, mut has_gap) = ([1, 1], false);
        let before =
            [Sign::Times].into_iter().chain(self.signs.iter().copied()).chain([Sign::Minus]);
        for (slot, sign) in
            self.slots.iter().map(Some).chain([None]).zip(before.chain([Sign::Plus]))
        {
            if !sign.is_strong() {
                match std::mem::take(&mut has_gap) {
                    true => factor = term,
                    false => rest = [rest[0] * term[1] + term[0] * rest[1], rest[1] * term[1]],
                }
                term = [if sign == Sign::Minus { -1 } else { 1 }, 1];
            }
            match slot.map(|&slot| numbers[slot]) {
                Some(Some(0)) if sign == Sign::Over => return None,
                Some(Some(number)) => term[usize::from(sign == Sign::Over)] *= i128::from(number),
                Some(None) => (has_gap, divides) = (true, sign == Sign::Over),
                None => {}
            }
        }
        Some((rest, factor, divides))
    }

    /// Whether it is true, once it has no gap.
    pub(super) fn holds(&self, numbers: &[Option<u64>]) -> bool {
        self.gathered(numbers).is_some_and(|(rest, ..)| rest[0] == 0)
    }

    /// What makes it true, while it has one gap.
    pub(super) fn fit(&self, numbers: &[Option<u64>]) -> Fit {
        let Some((rest, factor, divides)) = self.gathered(numbers) else { return Fit::Nothing };
        let (wanted, each) = (-rest[0] * factor[1], rest[1] * factor[0]);
        let (top, bottom) = if divides { (each, wanted) } else { (wanted, each) };
        match (top, bottom) {
            (0, 0) => Fit::Many,
            (_, 0) => Fit::Nothing,
            (0, _) if divides => Fit::Nothing,
            _ if top % bottom != 0 => Fit::Nothing,
            _ => u64::try_from(top / bottom).map_or(Fit::Nothing, Fit::Only),
        }
    }

    /// It with a box for each gap, and this between its parts.
    pub(super) fn shown(&self, numbers: &[Option<u64>], space: &str) -> String {
        let after = self.signs.iter().map(|it| it.printed()).chain(['=']);
        let number = |slot: usize| numbers[slot].map_or("□".into(), |it| it.to_string());
        let start = self
            .slots
            .iter()
            .zip(after)
            .map(|(&slot, sign)| format!("{}{space}{sign}{space}", number(slot)));
        String::from_iter(start) + &number(self.result())
    }
}
