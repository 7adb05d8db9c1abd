//! Codes. Format 1: the text form without its spare spaces, five bits to a common character.

use super::Puzzle;
use super::puzzle::Expr;
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged, fingerprint};

const FAMILY: &str = "alphametic";
const VERSION: u32 = 1;
const COMMON: &[u8; 31] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ+=*-;";
/// Any other character follows this, as a number.
const ESCAPE: u64 = 31;

impl Puzzle {
    /// The code that spells it.
    pub fn code(&self) -> String {
        let squeezed =
            |equation| Self::equation(equation, &|word| self.word(word)).replace(' ', "");
        let clauses: Vec<_> =
            self.equations.iter().map(squeezed).chain(self.rules.clauses()).collect();
        let text = clauses.join(";");
        let mut writer = CodeWriter::default();
        writer.number(text.chars().count() as u64);
        for c in text.chars() {
            let common = COMMON.iter().position(|&known| char::from(known) == c);
            writer.bits(common.map_or(ESCAPE, |index| index as u64), 5);
            if common.is_none() {
                writer.number(c.into());
            }
        }
        writer.finish(FAMILY, VERSION)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let (mut reader, mut text) = (CodeReader::open(code, FAMILY, VERSION)?, String::new());
        for _ in 0..reader.number()? {
            text.push(match reader.bits(5)? {
                ESCAPE => u32::try_from(reader.number()?)
                    .ok()
                    .and_then(char::from_u32)
                    .ok_or_else(damaged)?,
                index => COMMON[index as usize].into(),
            });
        }
        reader.finish()?;
        text.parse().map_err(|_| damaged())
    }

    /// A hash that is equal for puzzles which differ only in the order of terms, sides or equations.
    pub fn fingerprint(&self) -> u128 {
        let sorted = |mut parts: Vec<String>, link| {
            parts.sort();
            parts.join(link)
        };
        let equations = self.equations.iter().map(|equation| {
            sorted([&equation.left, &equation.right].map(|side| self.canonical(side)).into(), "=")
        });
        fingerprint(sorted(equations.chain(self.rules.clauses()).collect(), ";").as_bytes())
    }

    fn canonical(&self, expr: &Expr) -> String {
        let chain = |parts: &[(bool, Expr)], signs: [char; 2]| {
            let part = |(inverts, part): &(bool, Expr)| {
                format!("{}{}", signs[usize::from(*inverts)], self.canonical(part))
            };
            let mut parts: Vec<_> = parts.iter().map(part).collect();
            parts.sort();
            format!("({})", parts.concat())
        };
        match expr {
            Expr::Word(word) => self.word(word),
            Expr::Sum(terms) => chain(terms, ['+', '-']),
            Expr::Product(factors) => chain(factors, ['*', '/']),
            Expr::Power(base, it) => format!("({}^{})", self.canonical(base), self.canonical(it)),
        }
    }
}
