//! The same formula with the fewest brackets.

use super::{Expr, Op, Rules};

impl Expr {
    /// The same formula with brackets dropped wherever the new steps keep the rules:
    /// `3 * (8 / 4)` becomes `8 / 4 * 3`.
    #[must_use]
    pub(super) fn with_fewest_brackets(&self, rules: &Rules) -> Self {
        let (left, op, right) = match self {
            Self::Card(_) => return self.clone(),
            Self::Root(inner) => return Self::Root(inner.with_fewest_brackets(rules).into()),
            Self::Step(left, op, right) => (left, *op, right),
        };
        let [left, right] = [left, right].map(|side| side.with_fewest_brackets(rules));
        let as_it_is = Self::step(left, op, right);
        let pair = match op {
            Op::Add | Op::Subtract => [Op::Add, Op::Subtract],
            Op::Multiply | Op::Divide => [Op::Multiply, Op::Divide],
            _ => return as_it_is,
        };
        if !matches!(&as_it_is, Self::Step(_, _, right) if matches!(**right, Self::Step(_, op, _) if pair.contains(&op)))
        {
            return as_it_is;
        }
        let mut terms = Vec::new();
        as_it_is.spread(pair, false, &mut terms);
        let keeps_rules = |chain: &Self| {
            rules.required.iter().all(|op| chain.ops().contains(op) || !self.ops().contains(op))
        };
        let brackets = |expr: &Self| expr.to_string().matches('(').count();
        chained(None, &mut terms, pair, rules)
            .filter(|chain| keeps_rules(chain) && brackets(chain) < brackets(&as_it_is))
            .unwrap_or(as_it_is.clone())
    }

    /// The terms of a sum or the factors of a product, each with whether it is inverted.
    fn spread<'a>(&'a self, pair: [Op; 2], inverted: bool, terms: &mut Vec<(&'a Self, bool)>) {
        match self {
            Self::Step(left, op, right) if pair.contains(op) => {
                left.spread(pair, inverted, terms);
                right.spread(pair, inverted ^ (*op == pair[1]), terms);
            }
            _ => terms.push((self, inverted)),
        }
    }
}

/// The first order of the terms in which every step from left to right keeps the rules.
fn chained(
    so_far: Option<Expr>,
    terms: &mut Vec<(&Expr, bool)>,
    pair: [Op; 2],
    rules: &Rules,
) -> Option<Expr> {
    if terms.is_empty() {
        return so_far;
    }
    (0..terms.len()).find_map(|index| {
        let (term, inverted) = terms[index];
        let op = pair[usize::from(inverted)];
        let next = match &so_far {
            None => Some(term.clone()).filter(|_| !inverted),
            Some(start) => Some(Expr::step(start.clone(), op, term.clone())).filter(|next| {
                rules.ops.contains(op) && next.value().is_ok_and(|value| rules.allows(&value))
            }),
        }?;
        terms.remove(index);
        let found = chained(Some(next), terms, pair, rules);
        terms.insert(index, (term, inverted));
        found
    })
}
