//! Mixed numbers, such as `2½` and `2 1/2`, and the fractions that are one character.

const VULGAR: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
const VULGAR_DIGITS: &[u8; 30] = b"121323143415253545165618385878";

/// What a whole number, a space and a proper fraction are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spaced {
    /// A mixed number.
    OneNumber,
    /// Neighbours in a list.
    TwoNumbers,
}

/// The numerator and denominator of a character such as `½`.
pub fn vulgar(symbol: char) -> Option<[u8; 2]> {
    let index = VULGAR.chars().position(|it| it == symbol)?;
    Some([0, 1].map(|side| VULGAR_DIGITS[2 * index + side] - b'0'))
}

fn whole(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The proper fraction at the start of a text, and what follows it.
fn fraction(text: &str) -> Option<([u64; 2], &str)> {
    let mut chars = text.chars();
    if let Some(parts) = vulgar(chars.next()?) {
        return Some((parts.map(u64::from), chars.as_str()));
    }
    let (above, rest) = whole(text)?;
    let (below, rest) = whole(rest.strip_prefix(['/', '⁄'])?)?;
    let goes_on = rest.starts_with(['/', '^']) || rest.strip_prefix('.').and_then(whole).is_some();
    (0 < above && above < below && !goes_on).then_some(([above, below], rest))
}

fn mixed(text: &str, spaced: Spaced) -> Option<(String, &str)> {
    let (units, rest) = whole(text).unwrap_or((0, text));
    let may_skip = spaced == Spaced::OneNumber && rest.len() < text.len();
    let ([above, below], rest) =
        fraction(if may_skip { rest.trim_start_matches(' ') } else { rest })?;
    Some((format!("{}/{below}", u128::from(units) * u128::from(below) + u128::from(above)), rest))
}

/// The text with each mixed number as one fraction in ASCII: `-2½` becomes `-5/2`.
pub fn improper(mut text: &str, spaced: Spaced) -> String {
    let mut out = String::with_capacity(text.len());
    while let Some(first) = text.chars().next() {
        let is_inside = out.ends_with(|c: char| c.is_ascii_digit() || "./^√".contains(c));
        let (piece, rest) = (!is_inside)
            .then(|| mixed(text, spaced))
            .flatten()
            .unwrap_or_else(|| (first.into(), &text[first.len_utf8()..]));
        out += &piece;
        text = rest;
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_number_and_a_proper_fraction_are_joined() {
        for (text, joined, listed) in [
            ("-2½, ¾", "-5/2, 3/4", "-5/2, 3/4"),
            ("2 1/2 or 10 ⅓", "5/2 or 31/3", "2 1/2 or 10 1/3"),
            ("2 3/2 1/2 0.5 1/4", "2 3/2 1/2 0.5 1/4", "2 3/2 1/2 0.5 1/4"),
        ] {
            assert_eq!(improper(text, Spaced::OneNumber), joined);
            assert_eq!(improper(text, Spaced::TwoNumbers), listed);
        }
    }
}
