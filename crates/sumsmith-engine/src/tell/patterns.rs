//! Why a pattern of candidates holds.

use super::phrases::{both, cells, either, houses};
use crate::model::Model;
use crate::reason::{Move, Reason, Technique};
use crate::set::{Sets, count, lowest};
use sumsmith_core::words::{list, number, numbered_chain};

/// The reason, and the cells that it rests on.
pub fn why(model: &Model, made: &Move, known: &Sets, is_filled: &[bool]) -> (String, Vec<usize>) {
    let (shape, (cell, placed)) = (model.shape, made.places.unwrap_or((0, 1)));
    let name = |cell| shape.cell_name(cell);
    let holding = |house, digit| shape.house(house).filter(move |&it| known[it] & digit != 0);
    match &made.reason {
        &Reason::OnlyPlace { house } => {
            let (house_name, digit) = (shape.house_name(house), lowest(placed));
            let others =
                Vec::from_iter(shape.house(house).filter(|&it| it != cell && !is_filled[it]));
            if others.is_empty() || made.technique == Technique::LastInHouse {
                return (
                    format!("{house_name} lacks only {digit}, so {} is {digit}", name(cell)),
                    shape.house(house).collect(),
                );
            }
            let is_blocker = |&it: &usize| {
                is_filled[it]
                    && known[it] == placed
                    && others.iter().any(|&other| shape.sees(it, other))
            };
            let blockers = Vec::from_iter((0..shape.area()).filter(is_blocker));
            let is_all =
                others.iter().all(|&other| blockers.iter().any(|&it| shape.sees(it, other)));
            let cause = match blockers.len() {
                _ if !is_all => String::new(),
                1 => format!(": the {digit} at {} rules out the rest", name(blockers[0])),
                _ => format!(
                    ": the {digit}s at {} rule out the rest",
                    cells(shape, blockers.iter().copied(), "and")
                ),
            };
            (
                format!("In {house_name}, the {digit} can go only in {}{cause}", name(cell)),
                [blockers, others].concat(),
            )
        }
        Reason::OnlyDigit => {
            let seen = Vec::from_iter(shape.peers(cell).filter(|&it| is_filled[it]));
            let houses =
                if shape.boxes.is_some() { "row, column and box" } else { "row and column" };
            let text = match seen.iter().fold(placed, |all, &it| all | known[it]) == shape.all() {
                true => format!(
                    "{} is {}: its {houses} hold every other digit",
                    name(cell),
                    lowest(placed)
                ),
                false => format!(
                    "{} is {}, the only candidate that it has left",
                    name(cell),
                    lowest(placed)
                ),
            };
            (text, seen)
        }
        &Reason::Locked { digit, houses: [within, from] } => {
            let (places, [within_name, from]) =
                (holding(within, digit), [within, from].map(|it| shape.house_name(it)));
            let text = format!(
                "In {within_name}, the {} can go only in {}, and so nowhere else in {from}",
                lowest(digit),
                cells(shape, places.clone(), "or")
            );
            (text, places.collect())
        }
        Reason::Subset { house, cells: own, digits, is_hidden } => {
            let (house, named, held) =
                (shape.house_name(*house), cells(shape, own.iter().copied(), "and"), both(*digits));
            let text = match is_hidden {
                true => format!(
                    "In {house}, the {held} can go only in {named}, which leaves those {} cells no room for anything else",
                    number(count(*digits))
                ),
                false => format!(
                    "In {house}, {named} can hold only {held} between them, and so use those up"
                ),
            };
            (text, own.clone())
        }
        &Reason::Fish { digit, lines: [own, crossing] } => {
            let (lines, crossing) = (houses(shape, own), houses(shape, crossing));
            let text = format!(
                "In {lines}, the {0} can go only in {crossing}, which uses up the {0}s of {crossing}",
                lowest(digit)
            );
            (text, crate::set::bits(own).flat_map(|line| holding(line, digit)).collect())
        }
        &Reason::Wing([(pivot, own), (one, first), (other, second)]) => {
            let digit = lowest(first & second);
            let text = format!(
                "{} is {}. If it is {}, {} is {digit}; if it is {}, {} is {digit}. Either way, a cell that sees both of those is not {digit}",
                name(pivot),
                either(own),
                lowest(own & first),
                name(one),
                lowest(own & second),
                name(other)
            );
            (text, vec![pivot, one, other])
        }
        Reason::Colours { digit, colours, houses, is_clash } => {
            let [one, other] = [0, 1].map(|it| cells(shape, colours[it].iter().copied(), "and"));
            let (houses, digit) =
                (list(houses.iter().map(|&it| shape.house_name(it)), "and"), lowest(*digit));
            let end = if *is_clash {
                "The first set has two cells in one row, column or box"
            } else {
                "A cell that sees one of each set is not"
            };
            let last = if *is_clash { String::new() } else { format!(" {digit}") };
            (
                format!(
                    "{digit} has two places in each of {houses}. They alternate, so it is either in {one}, or else in {other}. {end}{last}"
                ),
                colours.concat(),
            )
        }
        Reason::Chain(chain) => {
            let link = |link: &[((usize, u16), Option<usize>)]| {
                let [(_, house), ((on, digit), _)] = [link[0], link[1]];
                match house {
                    Some(house) => {
                        format!("{} has {} in {}", shape.house_name(house), lowest(digit), name(on))
                    }
                    None => format!("that leaves {} for {}", lowest(digit), name(on)),
                }
            };
            let [(first, its), (last, theirs)] =
                [0, chain.len() - 1].map(|at| (name(chain[at].0.0), lowest(chain[at].0.1)));
            let text = numbered_chain(
                &format!("suppose {first} is not {its}."),
                &Vec::from_iter(chain.chunks(2).map(link)),
                &format!("Either {first} is {its}, or {last} is {theirs}"),
            );
            (text, chain.iter().map(|it| it.0.0).collect())
        }
        Reason::Filter(_) => unreachable!("filters have words of their own"),
    }
}
