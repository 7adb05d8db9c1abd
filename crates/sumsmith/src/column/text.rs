//! Reading problems and answers, and the code that spells a problem.

use super::number::{BLANK, Number};
use super::puzzle::{MAX_ADDENDS, Operation, Puzzle};
use std::str::FromStr;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

pub(super) const NAME: &str = "column";
/// What a code spells, at four bits each.
const SYMBOLS: &[u8; 16] = b"0123456789.?+-*=";
const BLANKS: [char; 3] = ['?', '_', '□'];

fn operation_of(sign: char) -> Option<Operation> {
    match sign {
        '+' => Some(Operation::Add),
        '-' | '−' | '–' | '—' => Some(Operation::Subtract),
        '*' | 'x' | 'X' | '×' | '·' => Some(Operation::Multiply),
        _ => None,
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || BLANKS.contains(&c)
}

struct Reader<'a> {
    whole: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> bool {
        let next = self.peek().filter(|&c| is_wanted(c));
        self.rest = &self.rest[next.map_or(0, char::len_utf8)..];
        next.is_some()
    }

    fn error(&self, message: impl Into<String>) -> Error {
        let before = &self.whole[..self.whole.len() - self.rest.len()];
        let line = before.rsplit('\n').next().unwrap_or("");
        Error::bad_input(message).at(before.matches('\n').count() + 1, line.chars().count() + 1, 1)
    }

    fn expected(&mut self, wanted: &str) -> Error {
        let found = self.peek().map_or("the end".to_owned(), |c| quoted(&c.to_string()));
        self.error(format!("expected {wanted}, not {found}"))
    }

    fn digits(&mut self, digits: &mut Vec<u8>) -> usize {
        let (run, rest) =
            self.rest.split_at(self.rest.find(|c| !is_digit(c)).unwrap_or(self.rest.len()));
        let before = digits.len();
        digits.extend(run.chars().map(|c| c.to_digit(10).map_or(BLANK, |digit| digit as u8)));
        self.rest = rest;
        digits.len() - before
    }

    /// Groups are checked, so that a decimal comma is never taken for a thousands mark.
    fn number(&mut self) -> Result<Number> {
        self.peek();
        let mut digits = Vec::new();
        let first = self.digits(&mut digits);
        let mut group = first;
        while let Some(rest) = self.rest.strip_prefix([',', ' ', '\''])
            && first > 0
            && rest.starts_with(is_digit)
        {
            let mark = Self { ..*self };
            self.rest = rest;
            group = self.digits(&mut digits);
            // Lakhs and crores come in twos, before a last group of three.
            let is_lakh = group == 2
                && self.rest.strip_prefix(',').is_some_and(|it| it.starts_with(is_digit));
            if first > 3 || digits[0] == 0 || (group != 3 && !is_lakh) {
                return Err(mark.error(
                    "digits are grouped in threes: write a decimal with a point, and a sign between numbers",
                ));
            }
        }
        let mut decimals = 0;
        if let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            decimals = self.digits(&mut digits);
        }
        if group + decimals == 0 {
            return Err(self.expected("a number with no sign"));
        }
        digits.reverse();
        Ok(Number::new(digits, decimals))
    }

    fn end(&mut self) -> Result<()> {
        if self.peek().is_none() { Ok(()) } else { Err(self.expected("nothing more")) }
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let mut reader = Reader { whole: &text, rest: &text };
        let has_minus = reader.take_if(|c| operation_of(c) == Some(Operation::Subtract));
        let number = reader.number()?;
        reader.end()?;
        Ok(Self { is_negative: has_minus && number.digits.iter().any(|&it| it != 0), ..number })
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let mut reader = Reader { whole: &text, rest: &text };
        let (mut numbers, mut operation) = (vec![reader.number()?], None);
        while let Some(sign) = reader.peek().filter(|&c| c != '=') {
            let Some(next) = operation_of(sign) else { return Err(reader.expected("+, - or *")) };
            if operation.is_some_and(|first| first != Operation::Add || next != first) {
                return Err(reader
                    .error("only a sum may have more than two numbers: work this in two steps"));
            }
            if numbers.len() == MAX_ADDENDS {
                return Err(reader.error(format!("a sum may have {MAX_ADDENDS} numbers")));
            }
            operation = Some(next);
            reader.take_if(|_| true);
            numbers.push(reader.number()?);
        }
        let has_blank = numbers.iter().any(|number| number.digits.contains(&BLANK));
        let has_result = reader.take_if(|c| c == '=')
            && reader.peek().is_some()
            && (has_blank || reader.rest.trim() != "?");
        if has_result {
            numbers.push(reader.number()?);
            reader.end()?;
        }
        Self::new(operation.unwrap_or(Operation::Add), numbers, has_result)
    }
}

pub(super) fn encode(puzzle: &Puzzle) -> String {
    let text = puzzle.to_string();
    let symbols = || text.bytes().filter_map(|byte| SYMBOLS.iter().position(|&it| it == byte));
    let mut writer = CodeWriter::default();
    writer.number(symbols().count() as u64);
    symbols().for_each(|symbol| writer.bits(symbol as u64, 4));
    writer.finish(NAME, 1)
}

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, NAME, 1)?;
        let symbols =
            (0..reader.number()?).map(|_| Ok(char::from(SYMBOLS[reader.bits(4)? as usize])));
        let text = symbols.collect::<Result<String>>()?;
        reader.finish()?;
        text.parse().map_err(|_| damaged())
    }
}
