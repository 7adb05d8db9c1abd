//! A clue's text as words, numbers and names.

use super::super::claim::Expr;
use super::Names;
use std::collections::HashMap;
use std::sync::LazyLock;
use sumsmith_core::grid::EntryName;
use sumsmith_core::words::quoted;

/// The variable that "for some n" brings in.
pub(super) const INDEX: Expr = Expr::Var(usize::MAX);
const MOST_NUMERAL_DIGITS: usize = 36;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
const OWN: [&str; 7] =
    ["this number", "this entry", "this answer", "this", "itself", "it", "the answer"];
/// After one of these, `a` is an unknown of that name and not an article.
const AFTER_NAME: &str = "plus minus times x is equals and or squared cubed reversed divided \
    multiplied more less to for from be";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    /// A word in lower case, or a sign.
    Word(String),
    Number(i128),
    /// A numerator, and a power of ten.
    Decimal(i128, i128),
    Ordinal(i128),
    Name(Expr),
}

impl Piece {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

fn leading(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

fn starts_with_words(text: &str, words: &str) -> bool {
    text.strip_prefix(words).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// The letter in "for some whole number n" or "where n is a whole number".
fn index_letter(text: &str) -> Option<&str> {
    let starts = ["for some ", "where ", "of the form "];
    let (_, tail) =
        starts.into_iter().filter(|it| text.contains(it)).find_map(|it| text.split_once(it))?;
    tail.split(|c: char| !c.is_alphabetic()).find(|it| it.len() == 1 && *it != "a")
}

/// A numeral, with any commas between its thousands, and its length.
fn numeral(text: &str) -> Result<(Piece, usize), String> {
    let digits = |text| leading(text, |c| c.is_ascii_digit()).len();
    let mut end = digits(text);
    let may_group = end <= 3;
    while may_group && text[end..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        end += 4;
    }
    let places = text[end..].strip_prefix('.').map_or(0, digits);
    end += places + usize::from(places > 0);
    let plain = text[..end].replace([',', '.'], "");
    let number = plain.parse().ok().filter(|_| plain.len() <= MOST_NUMERAL_DIGITS);
    let number =
        number.ok_or_else(|| format!("a number may have at most {MOST_NUMERAL_DIGITS} digits"))?;
    Ok(match leading(&text[end..], char::is_alphabetic) {
        _ if places > 0 => (Piece::Decimal(number, 10i128.pow(places as u32)), end),
        "st" | "nd" | "rd" | "th" => (Piece::Ordinal(number), end + 2),
        _ => (Piece::Number(number), end),
    })
}

/// The words that are numbers or ordinals.
static NUMBER_WORDS: LazyLock<HashMap<String, Piece>> = LazyLock::new(|| {
    let from = |words: &'static str, first, step| {
        words.split_ascii_whitespace().zip((first..).step_by(step))
    };
    let large = [("hundred", 100), ("thousand", 1000), ("million", 1_000_000)];
    let numbers = from(UNITS, 0, 1).chain(from(TENS, 20, 10)).chain(large);
    let ordinals = from(ORDINALS, 1, 1).chain([("quarter", 4)]).flat_map(|(word, place)| {
        [word.to_owned(), format!("{word}s")].map(|word| (word, Piece::Ordinal(place)))
    });
    numbers.map(|(word, it)| (word.to_owned(), Piece::Number(it))).chain(ordinals).collect()
});

fn word(word: &str) -> Piece {
    NUMBER_WORDS.get(word).cloned().unwrap_or_else(|| Piece::Word(word.to_owned()))
}

/// A number in words with one word more: "two thousand three" and "hundred".
fn continued(so_far: i128, next: i128) -> Option<i128> {
    match next {
        100.. if so_far % next > 0 => Some(so_far - so_far % next + so_far % next * next),
        1..10 if so_far % 100 >= 20 && so_far % 10 == 0 => Some(so_far + next),
        1..100 if so_far > 0 && so_far % 100 == 0 => Some(so_far + next),
        _ => None,
    }
    .filter(|&it| it < 1_000_000_000_000)
}

fn starts_small(text: &str) -> bool {
    matches!(word(leading(text.trim_start(), char::is_alphabetic)), Piece::Number(1..100))
}

/// The text in lower case, with one spelling for each sign.
pub(super) fn plain(text: &str) -> String {
    let is_words = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphanumeric());
    if text.split(' ').all(is_words) {
        return text.to_ascii_lowercase();
    }
    let (mut out, mut is_raised) = (String::new(), false);
    for c in text.to_lowercase().replace("**", "^").replace("==", "=").chars() {
        let mut raised = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ".chars().zip("0123456789n".chars());
        let raised = if c.is_ascii() { None } else { raised.find(|it| it.0 == c) };
        match (raised, c) {
            (Some((_, digit)), _) => {
                out.extend((!is_raised).then_some('^').into_iter().chain([digit]))
            }
            (_, '×' | '·') => out.push('*'),
            (_, '÷') => out.push('/'),
            (_, '−' | '–' | '—') => out.push('-'),
            (_, '[' | '{') => out.push('('),
            (_, ']' | '}') => out.push(')'),
            (_, ';') => out.push(','),
            _ => out.push(c),
        }
        is_raised = raised.is_some();
    }
    let out = out.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠");
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Names<'_> {
    /// The name at the start of a text, and its length.
    fn name_at(&self, text: &str, index: Option<&str>) -> Result<Option<(Expr, usize)>, String> {
        let is_article = |name: &str| {
            let next = text[name.len()..].trim_start();
            name == "a"
                && next.starts_with(char::is_alphanumeric)
                && !AFTER_NAME.split(' ').any(|it| it == leading(next, char::is_alphanumeric))
        };
        let own = self.own.map(Expr::Var);
        let own = own.iter().flat_map(|own| OWN.iter().map(move |&it| (it, own)));
        let declared = self.declared.iter().map(|(name, expr)| (name.as_str(), expr));
        let some_number = INDEX;
        let named = own.chain(declared).chain(index.map(|it| (it, &some_number)));
        let named = named.filter(|(name, _)| starts_with_words(text, name) && !is_article(name));
        if let Some((name, expr)) = named.max_by_key(|it| it.0.len()) {
            return Ok(Some((expr.clone(), name.len())));
        }
        // In "a 3-digit prime" and "half a 2 Down", the `a` names no entry.
        let entry = EntryName::parse_prefix(text).filter(|_| !text.starts_with("a "));
        let Some((name, length)) = entry else { return Ok(None) };
        let letter = text[..length].trim_matches(|c: char| !c.is_alphabetic());
        if index == Some(letter) || self.declared.iter().any(|it| it.0 == letter) {
            let typed = quoted(&text[..length]);
            return Err(format!(
                "{typed} could be {name} or a product: write out `{name}`, or use `*`"
            ));
        }
        let entry = self.grid.index_of(name).ok_or_else(|| format!("the grid has no {name}"))?;
        Ok(Some((Expr::Var(entry), length)))
    }

    /// `letter` is the unknown of an equation, if the clue is taken to have one.
    pub(super) fn pieces(&self, text: &str, letter: Option<&str>) -> Result<Vec<Piece>, String> {
        let text = plain(text);
        let (mut rest, index) = (text.trim_end_matches(['.', ' ']), letter.or(index_letter(&text)));
        let (mut pieces, mut is_touching, mut was_spelt) = (Vec::new(), false, false);
        while let Some(first) = rest.chars().next() {
            let (piece, length) = match self.name_at(rest, index)? {
                Some((expr, length)) => (Piece::Name(expr), length),
                None if first.is_ascii_digit() => numeral(rest)?,
                None if first.is_alphabetic() => {
                    let letters = leading(rest, char::is_alphabetic);
                    (word(letters), letters.len())
                }
                None => (Piece::Word(first.into()), first.len_utf8()),
            };
            let (is_spelt, mut after) = (first.is_alphabetic(), &rest[length..]);
            let is = |piece: &Piece, sign: &str| matches!(piece, Piece::Word(it) if it == sign);
            match (pieces.last_mut(), &piece) {
                (Some(Piece::Number(sum)), Piece::Number(next)) if is_spelt && was_spelt => {
                    match continued(*sum, *next) {
                        Some(longer) => *sum = longer,
                        None => pieces.push(piece.clone()),
                    }
                }
                (Some(Piece::Number(sum)), Piece::Word(it))
                    if it == "and"
                        && was_spelt
                        && *sum >= 100
                        && *sum % 100 == 0
                        && starts_small(after) => {}
                (Some(last), next)
                    if is_touching
                        && (matches!(
                            last,
                            Piece::Number(_) | Piece::Decimal(..) | Piece::Name(_)
                        ) || is(last, ")"))
                        && (matches!(next, Piece::Name(_)) || is(next, "(")) =>
                {
                    pieces.extend([Piece::Word("*".into()), piece.clone()]);
                }
                (_, Piece::Word(it)) if ["a", "an", "the"].contains(&it.as_str()) => {}
                _ => pieces.push(piece.clone()),
            }
            // A hyphen within words is no minus sign.
            if let Some(next) = after.strip_prefix('-')
                && !matches!(piece, Piece::Name(_))
                && (next.starts_with("digit") || is_spelt && next.starts_with(char::is_alphabetic))
            {
                after = next;
            }
            (is_touching, was_spelt) = (!after.starts_with(' '), is_spelt);
            rest = after.trim_start();
        }
        Ok(pieces)
    }
}
