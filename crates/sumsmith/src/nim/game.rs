//! One game of a sum: a rule for heaps, or a graph.

use super::graph::Graph;
use super::{Octal, Rule};
use std::sync::Arc;
use sumsmith_core::language;
use sumsmith_core::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Game {
    Heap(Rule),
    Graph(Arc<Graph>),
}

impl Game {
    /// What a move can leave, larger part first.
    pub fn options(&self, size: u64) -> Box<dyn Iterator<Item = [u64; 2]> + '_> {
        match self {
            Self::Heap(rule) => Box::new(rule.options(size)),
            Self::Graph(graph) => Box::new(graph.moves(size).iter().map(|&to| [to, 0])),
        }
    }

    pub fn can_move(&self, size: u64) -> bool {
        size > 0 && self.options(size).next().is_some()
    }

    /// Whether [`Self::options`] would list this, in a time that does not grow with the heap.
    pub fn allows(&self, size: u64, leaves: [u64; 2]) -> bool {
        let [large, small] = leaves;
        let Self::Heap(rule) = self else { return self.options(size).any(|it| it == leaves) };
        let Some(taken) = large.checked_add(small).and_then(|left| size.checked_sub(left)) else {
            return false;
        };
        small <= large
            && match rule {
                Rule::Nim => small == 0 && taken > 0,
                Rule::UpTo(most) => small == 0 && (1..=*most).contains(&taken),
                Rule::Subtract(takes) => small == 0 && takes.contains(&taken),
                Rule::Grundy => taken == 0 && small > 0 && small < large,
                Rule::Octal(octal) => {
                    let digit = usize::try_from(taken).ok().and_then(|it| octal.digits().get(it));
                    let parts = leaves.iter().filter(|&&part| part > 0).count();
                    digit.is_some_and(|digit| digit >> parts & 1 == 1)
                }
            }
    }

    pub fn is_nim(&self) -> bool {
        *self == Self::Heap(Rule::Nim)
    }

    pub fn is_subtraction(&self) -> bool {
        matches!(self, Self::Heap(Rule::Nim | Rule::UpTo(_) | Rule::Subtract(_)))
    }

    /// The word that stands before its heaps or positions in the text form.
    pub fn keyword(&self) -> String {
        match self {
            Self::Heap(rule) => rule.to_string(),
            Self::Graph(_) => "at".to_owned(),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Heap(_) => "heap",
            Self::Graph(_) => "token",
        }
    }

    /// A heap's size or a position's name.
    pub fn name(&self, size: u64) -> String {
        match self {
            Self::Heap(_) => size.to_string(),
            Self::Graph(graph) => graph.name(size).to_owned(),
        }
    }

    pub fn name_parts(&self, [large, small]: [u64; 2]) -> String {
        if small == 0 { self.name(large) } else { format!("{large} + {small}") }
    }

    /// What a move is, as a clause.
    pub fn describe(&self) -> String {
        match self {
            Self::Heap(Rule::Nim) => say!("nim-any", "take any number from one heap"),
            Self::Heap(Rule::UpTo(1)) => take(1),
            Self::Heap(Rule::UpTo(most)) => {
                take(say!("range", "{least} to {most}", least = 1, most = most))
            }
            Self::Heap(Rule::Subtract(takes)) => take(language::list(takes, "or")),
            Self::Heap(Rule::Grundy) => {
                say!("nim-unequal", "split one heap into two of different sizes")
            }
            Self::Heap(Rule::Octal(octal)) => describe_octal(octal),
            Self::Graph(graph) if graph.backwards.len() <= 16 => {
                format!("move a token along one arrow of {graph}")
            }
            Self::Graph(_) => "move a token along one arrow of the graph".to_owned(),
        }
    }
}

fn take(numbers: impl std::fmt::Display) -> String {
    say!("nim-take", "take {numbers} from one heap", numbers = numbers)
}

fn describe_octal(octal: &Octal) -> String {
    let mut groups: Vec<([bool; 3], Vec<u64>)> = Vec::new();
    for (taken, digit) in (0..).zip(octal.digits()) {
        let shapes = [1, 2, 4].map(|bit| digit & bit != 0);
        match groups.iter_mut().find(|(known, _)| *known == shapes) {
            Some((_, takes)) => takes.push(taken),
            None if shapes.contains(&true) => groups.push((shapes, vec![taken])),
            None => {}
        }
    }
    let clauses = groups.into_iter().map(|(shapes, takes)| {
        let take = take(language::list(&takes, "or"));
        let leaves = ["nothing", "one heap", "two heaps"].into_iter().zip(shapes);
        let leaves = leaves.filter(|it| it.1).map(|it| language::word(it.0));
        match shapes {
            _ if takes == [0] => say!("nim-halve", "split one heap in two"),
            [true, true, true] => {
                say!("nim-may-split", "{take}, and split the rest in two if you like", take = take)
            }
            [true, true, false] => take,
            _ => say!(
                "nim-leaving",
                "{take}, leaving {rest} of it",
                take = take,
                rest = language::list(leaves, "or")
            ),
        }
    });
    let clauses: Vec<_> = clauses.collect();
    if clauses.is_empty() {
        "there is no move".to_owned()
    } else {
        clauses.join(&format!("; {} ", language::word("or")))
    }
}
