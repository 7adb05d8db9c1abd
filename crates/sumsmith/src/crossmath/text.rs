//! The text form and the code.

use super::equation::Sign;
use super::puzzle::{MAX_NUMBER, MAX_RANGE, MAX_SIDE, Numbers, Puzzle, Square, Supply};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::text::{Token, tidy, words};
use sumsmith_core::words::{counted, grouped, quoted};
use sumsmith_core::{Error, Result};

pub(super) const NAME: &str = "crossmath";
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

fn number(word: Token<'_>) -> Result<u64> {
    word.text.parse().ok().filter(|&it| it <= MAX_NUMBER).ok_or_else(|| {
        word.error(format!(
            "expected a whole number up to {}, not {}",
            grouped(MAX_NUMBER),
            quoted(word.text)
        ))
    })
}

pub(super) fn square(word: Token<'_>) -> Result<Square> {
    Ok(match word.text {
        "" | "." | "#" => Square::Void,
        "=" => Square::Equals,
        blank if blank.chars().all(|c| "_?□[]".contains(c)) => Square::Number(None),
        text => match text.parse().ok().and_then(Sign::read) {
            Some(sign) => Square::Sign(sign),
            None => Square::Number(Some(number(word).map_err(|it| {
                it.advised("a square holds a number, _, a sign, = or . for nothing")
            })?)),
        },
    })
}

/// The line `bank: 3 5 8` or `numbers: 1 to 20`, if it is one.
pub(super) fn supply(line: &str, at: usize) -> Result<Option<Supply>> {
    let all = line.split([' ', '\t', ',', ';', ':', '"']).filter(|it| !it.is_empty());
    let all = Vec::from_iter(all.map(|it| Token::new(it, line, at)));
    match (
        all.first().map(|it| it.text.to_lowercase()).as_deref(),
        all.get(1..).unwrap_or_default(),
    ) {
        (Some("numbers"), [least, link, most]) if link.text.eq_ignore_ascii_case("to") => {
            match (least.text, number(*most)?) {
                ("1", most @ 1..=MAX_RANGE) => Ok(Some(Supply::UpTo(most))),
                _ => Err(least
                    .error(format!("the numbers run from 1 to at most {}", grouped(MAX_RANGE)))),
            }
        }
        (Some("bank" | "numbers"), listed) if listed.len() <= MAX_SIDE * MAX_SIDE => {
            let mut bank = listed.iter().map(|&it| number(it)).collect::<Result<Vec<_>>>()?;
            bank.sort_unstable();
            Ok(Some(Supply::Bank(bank)))
        }
        _ => Ok(None),
    }
}

/// A grid's width and squares, and its supply.
fn read(text: &str) -> Result<(usize, Vec<Square>, Supply)> {
    let (text, mut rows, mut stated) = (tidy(text), Vec::new(), None);
    for (line, at) in text.lines().zip(1..) {
        let is_comment = line.trim().starts_with('#')
            && line.chars().filter(|c| c.is_alphabetic() && *c != 'x').count() > 1;
        if is_comment || line.trim().is_empty() {
            continue;
        }
        if let Some(supply) = supply(line, at)? {
            if stated.replace(supply).is_some() {
                return Err(Token::new(line, line, at).error("the numbers to use are given twice"));
            }
            continue;
        }
        let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
        // A colon may mean a mistyped `bank:`, which must not pass for a title.
        if rows.is_empty() && has_word && !line.contains([':', '=']) {
            continue;
        }
        let row: Vec<_> = match line.contains(SEPARATORS) {
            true => line
                .split(SEPARATORS)
                .map(|it| Token::new(it.trim_matches([' ', '"']), line, at))
                .collect(),
            false => words(line, at).collect(),
        };
        if row.len() > MAX_SIDE || rows.len() == MAX_SIDE {
            return Err(Error::bad_input(format!(
                "a crossmath has at most {MAX_SIDE} squares to a side"
            )));
        }
        rows.push(row.into_iter().map(square).collect::<Result<Vec<_>>>()?);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(1);
    rows.iter_mut().for_each(|row| row.resize(width, Square::Void));
    Ok((width, rows.concat(), stated.unwrap_or(Supply::Any)))
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text).and_then(|(width, squares, supply)| Self::new(width, squares, supply))
    }
}

impl Puzzle {
    /// An answer: the whole grid, or in reading order all its numbers or those of its gaps.
    pub(super) fn answered(&self, text: &str) -> Result<Numbers> {
        if text.contains('=') {
            let filled: Self = text.parse()?;
            let other = || Error::bad_input("its grid has other signs or another shape");
            return (filled.squares == self.squares).then_some(filled.givens).ok_or_else(other);
        }
        let all =
            text.split([' ', '\t', '\r', '\n', ',', ';', '[', ']']).filter(|it| !it.is_empty());
        let entry = |word| match word {
            "_" | "?" | "." => Ok(None),
            _ => number(Token::new(word, word, 1)).map(Some),
        };
        let typed = all.map(entry).collect::<Result<Numbers>>()?;
        let gaps = self.givens.iter().filter(|it| it.is_none()).count();
        match typed.len() {
            count if count == self.givens.len() => Ok(typed),
            count if count == gaps => {
                let mut typed = typed.into_iter();
                Ok(self.givens.iter().map(|given| given.or_else(|| typed.next()?)).collect())
            }
            count => Err(Error::bad_input(format!(
                "expected the whole grid, or {} for its gaps, not {count}",
                counted(gaps, "number")
            ))),
        }
    }

    /// Its squares with these numbers in them.
    pub(super) fn filled(&self, numbers: &[Option<u64>]) -> Vec<Square> {
        let mut squares = self.squares.clone();
        self.places
            .iter()
            .zip(numbers)
            .for_each(|(&at, &number)| squares[at] = Square::Number(number));
        squares
    }

    pub(super) fn rows_of(&self, numbers: &[Option<u64>]) -> String {
        let word = |square| match square {
            Square::Void => ".".to_owned(),
            Square::Number(number) => number.map_or("_".into(), |it| it.to_string()),
            Square::Sign(sign) => sign.typed().into(),
            Square::Equals => "=".into(),
        };
        let words = Vec::from_iter(self.filled(numbers).into_iter().map(word));
        let width = words.iter().map(String::len).max().unwrap_or(1);
        let row =
            |row: &[String]| Vec::from_iter(row.iter().map(|it| format!("{it:>width$}"))).join(" ");
        Vec::from_iter(words.chunks(self.width).map(row)).join("\n")
    }

    /// The code that spells it.
    pub fn code(&self) -> String {
        let mut writer = CodeWriter::default();
        [self.width, self.squares.len() / self.width]
            .into_iter()
            .for_each(|side| writer.bits(side as u64, 5));
        for square in self.filled(&self.givens) {
            writer.flag(square != Square::Void);
            match square {
                Square::Void => {}
                Square::Sign(sign) => writer.bits(sign as u64, 3),
                Square::Equals => writer.bits(4, 3),
                Square::Number(None) => writer.bits(5, 3),
                Square::Number(Some(number)) => {
                    writer.bits(6, 3);
                    writer.number(number);
                }
            }
        }
        let numbers = match &self.supply {
            Supply::Any => vec![0],
            Supply::UpTo(most) => vec![1, *most],
            Supply::Bank(bank) => [&[2 + bank.len() as u64], &bank[..]].concat(),
        };
        numbers.into_iter().for_each(|number| writer.number(number));
        writer.finish(NAME, 1)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, NAME, 1)?;
        let (width, height) = (reader.bits(5)? as usize, reader.bits(5)? as usize);
        let square = |_| {
            Ok(match reader.flag()?.then(|| reader.bits(3)).transpose()? {
                None => Square::Void,
                Some(sign @ ..4) => Square::Sign(Sign::ALL[sign as usize]),
                Some(4) => Square::Equals,
                Some(5) => Square::Number(None),
                Some(_) => Square::Number(Some(reader.number()?)),
            })
        };
        let squares = (0..width * height).map(square).collect::<Result<_>>()?;
        let supply = match reader.number()? {
            0 => Supply::Any,
            1 => Supply::UpTo(reader.number()?),
            count => Supply::Bank((2..count).map(|_| reader.number()).collect::<Result<_>>()?),
        };
        reader.finish()?;
        // The reader of text knows the limits.
        Self::new(width.max(1), squares, supply)
            .and_then(|it| it.to_string().parse())
            .map_err(|_| damaged())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows_of(&self.givens))?;
        match &self.supply {
            Supply::Any => Ok(()),
            Supply::UpTo(most) => write!(f, "\nnumbers: 1 to {most}"),
            Supply::Bank(bank) => {
                write!(f, "\nbank:{}", String::from_iter(bank.iter().map(|it| format!(" {it}"))))
            }
        }
    }
}
