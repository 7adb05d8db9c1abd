//! The candidates that must be gone for a deduction to hold.

use crate::model::Model;
use crate::reason::{Filter, Move, Reason};
use crate::set::{self, Set, Sets, bits};
use crate::sheet::{Facts, Losses};
use crate::techniques::{cages, in_house, signs, totals, what_if};

impl Filter {
    /// What it rules out, given these facts.
    pub fn losses(&self, facts: &mut Facts<'_>) -> Losses {
        let mut losses = Vec::new();
        match *self {
            Self::Sign(sign) => {
                losses.extend(signs::losses(facts.sets, sign).into_iter().filter(|it| it.1 != 0))
            }
            Self::Combinations { cage } => {
                cages::by_combinations(facts, cage, usize::MAX, &mut losses)
            }
            Self::Fillings { cage } => cages::by_fillings(facts, cage, |_| true, &mut losses),
            Self::Pointing { cage } => cages::by_pointing(facts, cage, &mut losses),
            Self::Claiming { cage, house } => {
                in_house::by_claiming(facts, cage, house, &mut losses)
            }
            Self::Rival { cage, house, rival } => {
                in_house::by_rival(facts, cage, house, rival, &mut losses)
            }
            Self::LineTotal { cage, house } => {
                in_house::by_line_total(facts, cage, house, &mut losses)
            }
            Self::Rest { cage, house } => in_house::by_the_rest(facts, cage, house, &mut losses),
            Self::Total(total) => totals::by_total(facts, &total, &mut losses),
            Self::WhatIf(it) => {
                losses.extend(what_if::refutation(facts.model, facts.sets, it, false).map(|_| it))
            }
        }
        losses
    }

    /// The cells whose candidates it reads.
    pub fn scope(&self, model: &Model) -> Vec<usize> {
        let (house, cage) =
            (|it: usize| model.shape.house_masks[it], |it: usize| model.cages[it].mask);
        let caged = |cells| {
            model
                .cages
                .iter()
                .filter(|cage| cage.mask & cells != 0)
                .fold(cells, |all, cage| all | cage.mask)
        };
        let cells = match *self {
            Self::Sign(sign) => return sign.into(),
            Self::WhatIf(_) => return (0..model.shape.area()).collect(),
            Self::Combinations { cage: it }
            | Self::Fillings { cage: it }
            | Self::Pointing { cage: it } => cage(it),
            Self::Claiming { cage: it, house: own } => cage(it) | house(own),
            Self::Rival { cage: it, rival, .. } => {
                cage(it) | if rival.is_power_of_two() { rival } else { caged(rival) }
            }
            Self::LineTotal { house: own, .. } | Self::Rest { house: own, .. } => caged(house(own)),
            Self::Total(total) => total.innies | total.outies,
        };
        set::cells(cells).collect()
    }
}

impl Move {
    /// The candidates whose absence it may rest on. For a filter that is every one in its scope.
    pub fn premises(&self, model: &Model) -> Losses {
        let shape = model.shape;
        let rest_of = |house, digit: Set, is_spared: &dyn Fn(usize) -> bool| {
            Vec::from_iter(
                shape.house(house).filter(|&cell| !is_spared(cell)).map(|cell| (cell, digit)),
            )
        };
        let (cell, digit) = self.places.unwrap_or_default();
        match &self.reason {
            &Reason::OnlyPlace { house } => rest_of(house, digit, &|it| it == cell),
            Reason::OnlyDigit => vec![(cell, !digit)],
            &Reason::Locked { digit, houses: [within, from] } => {
                rest_of(within, digit, &|it| shape.houses_of[it] >> from & 1 == 1)
            }
            Reason::Subset { house, cells, digits, is_hidden: true } => {
                rest_of(*house, *digits, &|it| cells.contains(&it))
            }
            Reason::Subset { cells, digits, .. } => {
                cells.iter().map(|&cell| (cell, !digits)).collect()
            }
            &Reason::Fish { digit, lines: [own, crossing] } => bits(own)
                .flat_map(|line| rest_of(line, digit, &|it| shape.houses_of[it] & crossing != 0))
                .collect(),
            Reason::Wing(cells) => cells.iter().map(|&(cell, digits)| (cell, !digits)).collect(),
            Reason::Colours { digit, colours, houses, .. } => houses
                .iter()
                .flat_map(|&house| {
                    rest_of(house, *digit, &|it| colours.iter().any(|own| own.contains(&it)))
                })
                .collect(),
            Reason::Chain(chain) => Vec::from_iter(chain.chunks(2).flat_map(|link| {
                let [((off, digit), house), ((on, other), _)] = [link[0], link[1]];
                house.map_or(vec![(off, !(digit | other))], |house| {
                    rest_of(house, digit, &|it| it == off || it == on)
                })
            })),
            Reason::Filter(filter) => {
                filter.scope(model).into_iter().map(|cell| (cell, Set::MAX)).collect()
            }
        }
    }
}

/// Puts back into `then` as many of the `known` candidates as leave `holds` true.
pub fn loosen(
    then: &mut Sets,
    known: &Sets,
    scope: &[usize],
    mut holds: impl FnMut(&Sets) -> bool,
) {
    let mut try_adding = |then: &mut Sets, cell: usize, digits: Set| {
        then[cell] ^= digits;
        let is_kept = digits == 0 || holds(then);
        then[cell] ^= if is_kept { 0 } else { digits };
    };
    for &cell in scope {
        try_adding(then, cell, known[cell] & !then[cell]);
    }
    for &cell in scope {
        bits(known[cell] & !then[cell]).for_each(|bit| try_adding(then, cell, 1 << bit));
    }
}
