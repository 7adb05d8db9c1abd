//! A game given as a graph of named positions.

use std::collections::BTreeMap;
use std::fmt;
use sumsmith_core::Result;
use sumsmith_core::text::{Token, is_in_word, nearest};
use sumsmith_core::words::{grouped, quoted};

/// The most positions in a game graph.
pub const MAX_POSITIONS: usize = 10_000;
const MAX_NAME: usize = 40;

/// A position's name, with the names of the positions that a move reaches.
pub(super) type Line<'a> = (Token<'a>, Vec<Token<'a>>);

/// Positions are numbered from 1, so that 0 means "nothing", as it does for a heap.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Graph {
    names: Vec<String>,
    numbers: BTreeMap<String, u64>,
    moves: Vec<Vec<u64>>,
    values: Vec<u64>,
    /// Every position, each after all that it can reach.
    pub backwards: Vec<u64>,
}

/// The least number that is not among these.
pub(super) fn mex(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values.into_iter().fold(0, |least, value| least + u64::from(value == least))
}

impl Graph {
    pub fn new(lines: &[Line<'_>]) -> Result<Self> {
        let mut graph = Self {
            names: Vec::new(),
            numbers: BTreeMap::new(),
            moves: Vec::new(),
            values: vec![0; lines.len()],
            backwards: Vec::new(),
        };
        for ((name, _), number) in lines.iter().zip(1..) {
            graph.declare(name, number)?;
        }
        for (_, targets) in lines {
            let mut moves: Vec<_> =
                targets.iter().map(|it| graph.find(it)).collect::<Result<_>>()?;
            moves.sort_unstable();
            moves.dedup();
            graph.moves.push(moves);
        }
        graph.label(lines)?;
        Ok(graph)
    }

    fn declare(&mut self, name: &Token<'_>, number: u64) -> Result<()> {
        let is_plain = name.text.chars().all(|c| is_in_word(c) || c == '_');
        let fault = if self.names.len() == MAX_POSITIONS {
            format!("a graph has at most {} positions", grouped(MAX_POSITIONS))
        } else if !is_plain || name.text.chars().count() > MAX_NAME {
            format!("a position's name is up to {MAX_NAME} letters, digits and `_`")
        } else if self.numbers.insert(name.text.to_lowercase(), number).is_some() {
            format!("the moves from {} are given twice", quoted(name.text))
        } else {
            self.names.push(name.text.to_owned());
            return Ok(());
        };
        Err(name.error(fault))
    }

    /// Orders the positions and gives each its value, unless play could go on for ever.
    fn label(&mut self, lines: &[Line<'_>]) -> Result<()> {
        let (mut is_seen, mut is_done) = (vec![false; lines.len()], vec![false; lines.len()]);
        for root in 0..lines.len() {
            let mut path = if is_done[root] { Vec::new() } else { vec![(root, 0)] };
            while let Some((at, tried)) = path.pop() {
                is_seen[at] = true;
                let Some(&next) = self.moves[at].get(tried) else {
                    self.values[at] = mex(self.moves[at].iter().map(|&to| self.value(to)));
                    self.backwards.push(at as u64 + 1);
                    is_done[at] = true;
                    continue;
                };
                path.push((at, tried + 1));
                let index = next as usize - 1;
                if !is_seen[index] {
                    path.push((index, 0));
                } else if !is_done[index] {
                    let (from, targets) = &lines[at];
                    let target = targets.iter().find(|it| self.number(it.text) == Some(next));
                    return Err(target.unwrap_or(from).error(format!(
                        "the move from {} to {} closes a cycle, so the game need never end",
                        quoted(from.text),
                        quoted(self.name(next))
                    )));
                }
            }
        }
        Ok(())
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.numbers.get(&name.to_lowercase()).copied()
    }

    pub fn find(&self, name: &Token<'_>) -> Result<u64> {
        self.number(name.text).ok_or_else(|| {
            let advice = match nearest(name.text, self.names.iter().map(String::as_str)) {
                Some(meant) if meant.len() > 2 => format!("did you mean {}?", quoted(meant)),
                _ => {
                    "every position needs its own `name -> moves`, with no moves for an end".into()
                }
            };
            name.error(format!("there is no position {}: {advice}", quoted(name.text)))
        })
    }

    pub fn name(&self, position: u64) -> &str {
        &self.names[position as usize - 1]
    }

    pub fn moves(&self, position: u64) -> &[u64] {
        position.checked_sub(1).map_or(&[], |index| &self.moves[index as usize])
    }

    pub fn value(&self, position: u64) -> u64 {
        position.checked_sub(1).map_or(0, |index| self.values[index as usize])
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, moves)) in self.names.iter().zip(&self.moves).enumerate() {
            let targets: Vec<_> = moves.iter().map(|&to| format!(" {}", self.name(to))).collect();
            write!(f, "{}{name} ->{}", if index == 0 { "" } else { "; " }, targets.join(","))?;
        }
        Ok(())
    }
}
