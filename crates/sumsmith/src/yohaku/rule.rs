//! Which numbers a puzzle allows.

use super::number::{self, Number};
use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::primes::is_prime;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// A kind of whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Even,
    Odd,
    Prime,
    Triangular,
    Square,
}

impl Class {
    pub fn read(word: &str) -> Option<Self> {
        let all = [Self::Even, Self::Odd, Self::Prime, Self::Triangular, Self::Square];
        all.into_iter().find(|class| class.name() == word.trim_end_matches('s'))
    }

    pub fn name(self) -> &'static str {
        ["even", "odd", "prime", "triangular", "square"][self as usize]
    }

    pub fn is_parity(self) -> bool {
        matches!(self, Self::Even | Self::Odd)
    }

    pub fn holds(self, value: &Number) -> bool {
        let is_square = |n: i128| n >= 0 && n.isqrt().pow(2) == n;
        number::whole(value).is_some_and(|n| match self {
            Self::Even => n % 2 == 0,
            Self::Odd => n % 2 != 0,
            Self::Prime => n > 0 && is_prime(n as u64),
            Self::Triangular => n > 0 && is_square(8 * i128::from(n) + 1),
            Self::Square => n > 0 && is_square(n.into()),
        })
    }
}

/// Where the numbers come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pool {
    /// The positive multiples of a step, which for whole numbers is 1.
    Multiples(Number),
    Integers,
    Fractions,
    Decimals,
    Consecutive,
    Range(i64, i64),
    Listed(Vec<Number>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub pool: Pool,
    pub class: Option<Class>,
    pub is_different: bool,
}

const FILLERS: &str = "use using only the of and from with repeats number numbers whole positive \
    rule four nine sixteen twenty-five each";

impl Rule {
    /// Reads lower-case words such as `different primes`, for a grid of this many cells.
    pub fn read(text: &str, cells: usize) -> Result<Self> {
        let mut rule =
            Self { pool: Pool::Multiples(Number::ONE), class: None, is_different: false };
        let (mut numbers, mut shape, mut is_all) = (Vec::new(), None, false);
        let is_parted = text.contains([',', ';']) || text.contains("multiples");
        let text = &improper(text, if is_parted { Spaced::OneNumber } else { Spaced::TwoNumbers });
        let words = text.split([' ', '\t', ',', ';', ':']).map(|word| word.trim_end_matches('.'));
        for word in words.filter(|word| !word.is_empty()) {
            match (word, Class::read(word), number::read(word)) {
                (_, Some(class), _) if rule.class.is_none() => rule.class = Some(class),
                (_, _, Some(number)) => numbers.push(number),
                ("different" | "distinct" | "once", ..) => rule.is_different = true,
                ("all", ..) => (is_all, rule.is_different) = (true, true),
                (
                    "to" | "consecutive" | "integers" | "fractions" | "decimals" | "multiples",
                    ..,
                ) if shape.is_none() => {
                    shape = Some(word);
                }
                _ if FILLERS.split(' ').any(|filler| filler == word) => {}
                _ => return Err(unknown(word)),
            }
        }
        let is_count = numbers.is_empty() || numbers == [Number::from(cells)];
        let is_positive = text.contains("positive") || rule.class.is_some_and(|it| !it.is_parity());
        rule.pool = match (shape, numbers.as_slice()) {
            (None, _) if is_count => rule.pool,
            (Some("integers"), _) if is_count && is_positive => rule.pool,
            (Some("integers"), _) if is_count => Pool::Integers,
            (Some("fractions"), []) if rule.class.is_none() => Pool::Fractions,
            (Some("decimals"), []) if rule.class.is_none() => Pool::Decimals,
            (Some("consecutive"), _) if is_count && !is_positive => Pool::Consecutive,
            (Some("multiples"), [step]) if *step > Number::ZERO => Pool::Multiples(step.clone()),
            (Some("to"), [least, most]) => match (number::whole(least), number::whole(most)) {
                (Some(least), Some(most)) if (0..=10_000).contains(&(most - least)) => {
                    Pool::Range(least, most)
                }
                _ => return Err(Error::bad_input("a range goes up, by at most 10,000 integers")),
            },
            (None, _) => {
                numbers.sort();
                if numbers.windows(2).any(|pair| pair[0] == pair[1]) {
                    return Err(Error::bad_input("the list has a number twice"));
                }
                Pool::Listed(numbers)
            }
            _ => return Err(unknown(text)),
        };
        rule.is_different |= rule.pool == Pool::Consecutive;
        match rule.listed().map(|values| values.len()) {
            Some(count) if is_all && count != cells => Err(Error::bad_input(format!(
                "{count} numbers cannot all be used once in {cells} cells"
            ))),
            _ => Ok(rule),
        }
    }

    /// The gap between consecutive numbers.
    pub fn stride(&self) -> i64 {
        1 + i64::from(self.class.is_some())
    }

    /// All the values, if the rule itself lists them.
    pub fn listed(&self) -> Option<Vec<Number>> {
        let mut values = match &self.pool {
            Pool::Range(least, most) => (*least..=*most).map(Number::from).collect(),
            Pool::Listed(values) => values.clone(),
            _ => return None,
        };
        if let Some(class) = self.class {
            values.retain(|value| class.holds(value));
        }
        Some(values)
    }

    pub fn allows(&self, value: &Number) -> bool {
        let is_positive = *value > Number::ZERO;
        self.class.is_none_or(|class| class.holds(value))
            && match &self.pool {
                Pool::Multiples(step) => is_positive && (value / step).denominator().is_one(),
                Pool::Integers | Pool::Consecutive => value.denominator().is_one(),
                Pool::Fractions => is_positive,
                Pool::Decimals => is_positive && number::decimal(value).is_some(),
                Pool::Range(least, most) => {
                    number::whole(value).is_some_and(|n| (*least..=*most).contains(&n))
                }
                Pool::Listed(values) => values.binary_search(value).is_ok(),
            }
    }

    /// What sort of numbers it has, unless they are plain positive whole ones.
    pub fn unusual_numbers(&self) -> Option<&'static str> {
        let is_whole = |value: &Number| value.denominator().is_one();
        match &self.pool {
            Pool::Fractions | Pool::Decimals => Some("fractions"),
            Pool::Multiples(step) if !is_whole(step) => Some("fractions"),
            Pool::Listed(values) if !values.iter().all(is_whole) => Some("fractions"),
            Pool::Integers | Pool::Range(..0, _) => Some("integers"),
            Pool::Listed(values) if values.iter().any(|it| *it < Number::ZERO) => Some("integers"),
            _ => self.class.map(Class::name),
        }
    }

    /// The words that follow "use".
    pub fn words(&self, cells: usize, as_decimal: bool) -> String {
        let class = self.class.map_or(String::new(), |class| format!("{} ", class.name()));
        let write = |value| number::write(value, as_decimal);
        let pool = match &self.pool {
            Pool::Consecutive => return format!("{cells} consecutive {class}numbers"),
            Pool::Multiples(step) if *step != Number::ONE => {
                format!("positive {class}multiples of {}", write(step))
            }
            Pool::Multiples(_) if self.class.is_some_and(|it| !it.is_parity()) => {
                format!("{class}numbers")
            }
            Pool::Multiples(_) => format!("positive {class}whole numbers"),
            Pool::Integers => format!("{class}integers"),
            Pool::Fractions => "positive fractions".to_owned(),
            Pool::Decimals => "positive decimals".to_owned(),
            Pool::Range(least, most) => format!("{class}numbers from {least} to {most}"),
            Pool::Listed(values) => {
                let values: Vec<_> = values.iter().map(write).collect();
                format!("{class}numbers from {}", values.join(", "))
            }
        };
        match (self.is_different, self.listed()) {
            (true, Some(values)) if values.len() == cells => format!("all the {pool}"),
            (true, _) => format!("different {pool}"),
            (false, _) => pool,
        }
    }
}

fn unknown(words: &str) -> Error {
    Error::bad_input(format!(
        "{} does not fit in a rule: try `all of 1 to 9`, `consecutive numbers`, \
         `different primes`, `integers` or `multiples of 1/4`",
        quoted(words)
    ))
}
