//! Measuring with jugs that have no marks.

use super::puzzle::{Move, Position};
use sumsmith_core::say;
use sumsmith_core::words::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Jugs {
    /// All different, so that each names its jug.
    pub(super) sizes: Vec<u16>,
    pub(super) target: u16,
}

impl Jugs {
    pub(super) fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut add = |text: String, changes: &[(usize, u16)]| {
            let mut after = position.clone();
            changes.iter().for_each(|&(jug, amount)| after[jug] = amount);
            let who = changes.iter().map(|&(jug, _)| self.sizes[jug].to_string()).collect();
            moves.extend((after != *position).then_some(Move { text, who, time: 1, after }));
        };
        for (jug, &size) in self.sizes.iter().enumerate() {
            add(say!("crossing-fill", "fill {jug}", jug = size), &[(jug, size)]);
            add(say!("crossing-empty", "empty {jug}", jug = size), &[(jug, 0)]);
            for (other, &its) in self.sizes.iter().enumerate().filter(|(other, _)| *other != jug) {
                let poured = position[jug].min(its - position[other]);
                let changes = [(jug, position[jug] - poured), (other, position[other] + poured)];
                add(
                    say!("crossing-pour", "pour {jug} into {other}", jug = size, other = its),
                    &changes,
                );
            }
        }
        moves
    }

    pub(super) fn read_move(&self, position: &Position, words: &[&str]) -> Result<Move, String> {
        let jugs: Vec<_> =
            words.iter().copied().filter(|word| word.parse::<u64>().is_ok()).collect();
        let verb =
            ["fill", "empty"].into_iter().find(|verb| words.contains(verb) && jugs.len() == 1);
        let verb = verb.or((jugs.len() == 2).then_some("pour"));
        let verb = verb.ok_or("write `fill 5`, `empty 5` or `pour 5 into 3`")?;
        if let Some(jug) =
            jugs.iter().find(|jug| !self.sizes.iter().any(|it| it.to_string() == **jug))
        {
            return Err(format!("there is no jug of {jug}"));
        }
        let is_meant = |it: &Move| it.text.starts_with(verb) && it.who == jugs;
        self.moves(position).into_iter().find(is_meant).ok_or("that changes nothing".into())
    }

    /// Why the target is out of reach, if the sizes alone show it.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (common, target) = (self.sizes.iter().copied().reduce(num_integer::gcd)?, self.target);
        (!target.is_multiple_of(common)).then(|| format!(
            "Every jug's size is a multiple of {common}, so every amount is too, and {target} is not."
        ))
    }

    pub(super) fn describe(&self, position: &Position) -> String {
        let held = self.sizes.iter().zip(position).map(|(size, held)| format!("{held} of {size}"));
        format!("The jugs hold {}.", list(held, "and"))
    }
}
