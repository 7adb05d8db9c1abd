//! Symbols into terms.

use super::lexer::{Placed, Symbol};
use super::{Dialect, Letters, MAX_DEPTH, Place, Shape, Sign, Term};
use crate::Result;

struct Parser {
    symbols: Vec<Placed>,
    next: usize,
    depth: usize,
    dialect: Dialect,
}

pub(super) fn statements(symbols: Vec<Placed>, dialect: Dialect) -> Result<Vec<Vec<Term>>> {
    let mut parser = Parser { symbols: with_stops(symbols), next: 0, depth: 0, dialect };
    let mut statements = Vec::new();
    while parser.peek(0).is_some() {
        if parser.take(&Symbol::Stop) {
            continue;
        }
        // A spreadsheet's formula starts with an equals sign, and a question may end with one.
        parser.take(&Symbol::Equals);
        let mut sides = vec![parser.sum()?];
        while parser.take(&Symbol::Equals) {
            let is_question = dialect.letters == Letters::Operators;
            if !(is_question && parser.peek(0) == Some(&Symbol::Stop)) {
                sides.push(parser.sum()?);
            }
        }
        match parser.peek(0) {
            None | Some(Symbol::Stop) => statements.push(sides),
            Some(Symbol::Close(_)) => {
                return Err(parser.place().error("this bracket was never opened"));
            }
            _ => return Err(parser.place().error("an operator is missing before this")),
        }
    }
    Ok(statements)
}

/// Each line end as a stop, or dropped where a sign on either side carries the statement on.
fn with_stops(symbols: Vec<Placed>) -> Vec<Placed> {
    let joins =
        |placed: Option<&Placed>| matches!(placed, Some((Symbol::Sign(_) | Symbol::Equals, _)));
    let mut kept: Vec<Placed> = Vec::with_capacity(symbols.len());
    let mut symbols = symbols.into_iter().peekable();
    while let Some((symbol, place)) = symbols.next() {
        if symbol != Symbol::LineEnd {
            kept.push((symbol, place));
        } else if symbols.peek().is_none() || !(joins(kept.last()) || joins(symbols.peek())) {
            kept.push((Symbol::Stop, place));
        }
    }
    kept
}

fn join(left: Term, sign: Sign, place: Place, right: Term) -> Term {
    Term { shape: Shape::Join(left.into(), sign, right.into()), place }
}

impl Parser {
    fn peek(&self, ahead: usize) -> Option<&Symbol> {
        self.symbols.get(self.next + ahead).map(|(symbol, _)| symbol)
    }

    /// The next symbol's place. The text ends with a stop, which is never passed in a statement.
    fn place(&self) -> Place {
        self.symbols[self.next.min(self.symbols.len() - 1)].1
    }

    fn take(&mut self, symbol: &Symbol) -> bool {
        let is_next = self.peek(0) == Some(symbol);
        self.next += usize::from(is_next);
        is_next
    }

    fn take_sign(&mut self, signs: [Sign; 2]) -> Option<Sign> {
        signs.into_iter().find(|&sign| self.take(&Symbol::Sign(sign)))
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Term>) -> Result<Term> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            let message = format!("brackets and powers may nest at most {MAX_DEPTH} deep");
            return Err(self.place().error(message));
        }
        let term = read(self);
        self.depth -= 1;
        term
    }

    fn sum(&mut self) -> Result<Term> {
        let mut term = self.product()?;
        loop {
            let place = self.place();
            let Some(sign) = self.take_sign([Sign::Add, Sign::Subtract]) else { return Ok(term) };
            if self.peek(0) == Some(&Symbol::Sign(Sign::Add)) {
                return Err(self.place().error("a term is missing before this sign"));
            }
            term = join(term, sign, place, self.product()?);
        }
    }

    fn product(&mut self) -> Result<Term> {
        let mut term = self.signed()?;
        loop {
            let place = self.place();
            let implied = self.is_factor_next().then_some(Sign::Multiply);
            let Some(sign) = self.take_sign([Sign::Multiply, Sign::Divide]).or(implied) else {
                return Ok(term);
            };
            term = join(term, sign, place, self.signed()?);
        }
    }

    /// Whether a factor follows with its sign left out, as in `3(4 + 4)` or `2x`.
    fn is_factor_next(&self) -> bool {
        let after_bracket = matches!(self.symbols[self.next - 1].0, Symbol::Close(')' | ']'));
        match self.peek(0) {
            Some(Symbol::Open(_) | Symbol::Root | Symbol::Fraction) => true,
            Some(Symbol::Name(_)) => after_bracket || self.dialect.letters == Letters::Unknowns,
            Some(Symbol::Number(_)) => after_bracket,
            _ => false,
        }
    }

    fn signed(&mut self) -> Result<Term> {
        let place = self.place();
        if self.take(&Symbol::Sign(Sign::Subtract)) {
            return Ok(Term { shape: Shape::Negative(self.nested(Self::signed)?.into()), place });
        }
        if self.dialect.letters != Letters::Words {
            self.take(&Symbol::Sign(Sign::Add));
        }
        let base = self.atom()?;
        let place = self.place();
        match self.take(&Symbol::Sign(Sign::Power)) {
            true => Ok(join(base, Sign::Power, place, self.nested(Self::signed)?)),
            false => Ok(base),
        }
    }

    fn atom(&mut self) -> Result<Term> {
        let (symbol, place) = (self.peek(0).cloned(), self.place());
        self.next += 1;
        let shape = match symbol {
            Some(Symbol::Number(digits)) => return Ok(self.number(digits, place)),
            Some(Symbol::Vulgar(above, below)) => Shape::Mixed(["0".into(), above, below]),
            Some(Symbol::Name(name)) => Shape::Name(name),
            Some(Symbol::Root) => Shape::Root(self.nested(Self::atom)?.into()),
            Some(Symbol::Fraction) => {
                let above = self.nested(Self::atom)?;
                Shape::Join(above.into(), Sign::Divide, self.nested(Self::atom)?.into())
            }
            Some(Symbol::Open(open)) => {
                let inner = self.nested(Self::sum)?;
                let close = if open == '(' {
                    ')'
                } else if open == '[' {
                    ']'
                } else {
                    '}'
                };
                return match self.peek(0).cloned() {
                    _ if self.take(&Symbol::Close(close)) => Ok(inner),
                    Some(Symbol::Close(_)) => {
                        Err(self.place().error(format!("expected `{close}`")))
                    }
                    None | Some(Symbol::Stop | Symbol::Equals) => {
                        Err(place.error("this bracket is never closed"))
                    }
                    _ => Err(self.place().error("an operator is missing before this")),
                };
            }
            Some(Symbol::Sign(_) | Symbol::Equals) => {
                return Err(place.error("a term is missing before this sign"));
            }
            _ => return Err(place.error("a term is missing here")),
        };
        Ok(Term { shape, place })
    }

    /// A number, with the fraction that makes it a mixed number or that it starts.
    fn number(&mut self, digits: String, place: Place) -> Term {
        use Symbol::{Close, Fraction, Number, Open, Vulgar};
        const SLASH: Symbol = Symbol::Sign(Sign::Divide);
        let number = |digits: &String, place| Term { shape: Shape::Number(digits.clone()), place };
        let is_tight = |at: &Place, below: &Place| {
            at.column == place.column + place.width && below.column == at.column + 1
        };
        let (above, below, length) = match &self.symbols[self.next..] {
            [(Vulgar(above, below), _), ..] => (above, below, 1),
            [(Number(above), _), (SLASH, _), (Number(below), _), ..] => (above, below, 3),
            [
                (Fraction, _),
                (Open(_), _),
                (Number(above), _),
                (Close(_), _),
                (Open(_), _),
                (Number(below), _),
                (Close(_), _),
                ..,
            ] => (above, below, 7),
            [(SLASH, at), (Number(below), its), ..]
                if self.dialect.tight_fractions && is_tight(at, its) =>
            {
                self.next += 2;
                return join(number(&digits, place), Sign::Divide, *at, number(below, *its));
            }
            _ => return number(&digits, place),
        };
        self.next += length;
        Term { shape: Shape::Mixed([digits, above.clone(), below.clone()]), place }
    }
}
