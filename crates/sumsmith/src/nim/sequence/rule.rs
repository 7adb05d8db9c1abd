//! The rule of a game on heaps, and the moves that it allows.

use std::fmt;
use std::str::FromStr;
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

const MOST_MOVES: usize = 1000;
const LARGEST_MOVE: u64 = 1_000_000;
const LARGEST_TAKE: u64 = 1 << 63;
const MOST_DIGITS: usize = 64;

/// What a move may do to one heap.
///
/// It is written `nim`, `subtract:1,3,4`, `take:4`, `octal:0.77`, `kayles` or `grundy`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Take any number.
    Nim,
    /// Take one of these numbers: at most 1,000 of them, ascending, from 1 to 1,000,000.
    Subtract(Vec<u64>),
    /// Take from 1 to this many, which is at most 2^63.
    UpTo(u64),
    /// Take and split as an octal code says.
    Octal(Octal),
    /// Split a heap into two of different sizes.
    Grundy,
}

/// An octal code such as 0.77, with at most 64 digits after the point.
///
/// Digit `k` says what taking `k` may leave of the heap: it is the sum of 1 for nothing, 2 for one
/// heap and 4 for two. A 4 before the point allows a split that takes nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Octal {
    digits: Vec<u8>,
}

impl Octal {
    /// The digits, from the one before the point to the last that is not 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The takes that may leave exactly this many heaps.
    pub(super) fn takes_leaving(&self, heaps: u8) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&take| self.digits[take] >> heaps & 1 == 1)
    }
}

impl Rule {
    /// What each move leaves of a heap: two parts, the larger first, with 0 for none.
    pub fn options(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        self.options_within(heap, u64::MAX)
    }

    /// The options whose smaller part is at most `smaller`.
    pub(super) fn options_within(
        &self,
        heap: u64,
        smaller: u64,
    ) -> Box<dyn Iterator<Item = [u64; 2]> + '_> {
        let taking = move |take: u64| [heap - take, 0];
        let splits = move |rest: u64, most: u64| {
            (1..=most.min(smaller)).map(move |part| [rest - part, part])
        };
        match self {
            Self::Nim => Box::new((1..=heap).map(taking)),
            Self::UpTo(most) => Box::new((1..=heap.min(*most)).map(taking)),
            Self::Subtract(takes) => {
                Box::new(takes.iter().copied().filter(move |&take| take <= heap).map(taking))
            }
            Self::Grundy => Box::new(splits(heap, heap.saturating_sub(1) / 2)),
            Self::Octal(octal) => {
                Box::new((0..=heap).zip(&octal.digits).flat_map(move |(take, digit)| {
                    let rest = heap - take;
                    let whole = digit & if rest == 0 { 1 } else { 2 } != 0;
                    let most = if digit & 4 == 0 { 0 } else { rest / 2 };
                    whole.then_some([rest, 0]).into_iter().chain(splits(rest, most))
                }))
            }
        }
    }
}

/// The text being read, which can name the place of any slice of itself.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn fault(&self, part: &str, message: impl Into<String>) -> Error {
        let before = &self.0[..part.as_ptr().addr() - self.0.as_ptr().addr()];
        Error::bad_input(message).at(1, before.chars().count() + 1, part.chars().count().max(1))
    }

    fn take(&self, word: &str, most: u64) -> Result<u64> {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            let found = if word.is_empty() { "nothing".to_owned() } else { quoted(word) };
            return Err(self.fault(word, format!("expected a number to take, and found {found}")));
        }
        match word.parse() {
            Ok(0) => Err(self.fault(word, "a move of 0 takes nothing, so the game would not end")),
            Ok(take) if take <= most => Ok(take),
            _ => Err(self.fault(word, format!("a move takes at most {}", grouped(most)))),
        }
    }

    fn subtraction(&self, list: &str) -> Result<Rule> {
        let words = list.split([',', ';', ' ', '{', '}']).filter(|word| !word.is_empty());
        let mut takes: Vec<_> =
            words.map(|word| self.take(word, LARGEST_MOVE)).collect::<Result<_>>()?;
        takes.sort_unstable();
        takes.dedup();
        match takes.len() {
            0 => Err(self.fault(list, "list the numbers to take, as in subtract:1,3,4")),
            1..=MOST_MOVES => Ok(Rule::Subtract(takes)),
            _ => Err(self.fault(list, format!("a game has at most {} moves", grouped(MOST_MOVES)))),
        }
    }

    fn octal(&self, code: &str) -> Result<Rule> {
        let Some((before, after)) = code.split_once(['.', '·']) else {
            return Err(self.fault(code, "an octal code has a point, as in octal:0.77"));
        };
        let mut digits = match before {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => return Err(self.fault(before, "the digit before the point is 0 or 4")),
        };
        for (at, letter) in after.char_indices() {
            let place = &after[at..at + letter.len_utf8()];
            let Some(digit) = letter.to_digit(8) else {
                let message = format!("an octal digit is from 0 to 7, not {}", quoted(place));
                return Err(self.fault(place, message));
            };
            if digits.len() > MOST_DIGITS {
                let message = format!("a code has at most {MOST_DIGITS} digits after the point");
                return Err(self.fault(place, message));
            }
            digits.push(digit as u8);
        }
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        Ok(Rule::Octal(Octal { digits }))
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (source, whole) = (Source(text), text.trim());
        let (name, rest) = whole.split_once(':').unwrap_or((whole, &whole[whole.len()..]));
        let rest = rest.trim();
        match (name.trim().to_lowercase().as_str(), rest) {
            ("nim", "") => Ok(Self::Nim),
            ("grundy", "") => Ok(Self::Grundy),
            ("kayles", "") => Ok(Self::Octal(Octal { digits: vec![0, 7, 7] })),
            ("subtract", _) => source.subtraction(rest),
            ("take", _) => source.take(rest, LARGEST_TAKE).map(Self::UpTo),
            ("octal", _) => source.octal(rest),
            (code, "") if code.contains('.') => source.octal(name),
            _ => {
                let games = "nim, subtract:1,3,4, take:4, octal:0.77, kayles or grundy";
                Err(source.fault(whole, format!("{} is not a game: try {games}", quoted(whole))))
            }
        }
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.digits[0])?;
        let after = if self.digits.len() == 1 { &[0] } else { &self.digits[1..] };
        after.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nim => f.write_str("nim"),
            Self::Grundy => f.write_str("grundy"),
            Self::UpTo(most) => write!(f, "take:{most}"),
            Self::Octal(octal) => write!(f, "octal:{octal}"),
            Self::Subtract(takes) => {
                let takes: Vec<_> = takes.iter().map(u64::to_string).collect();
                write!(f, "subtract:{}", takes.join(","))
            }
        }
    }
}
