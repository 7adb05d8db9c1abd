//! Why a cage, a sign, a total or a supposition rules something out.

use super::phrases::{MOST_LISTED, both, cells, either, houses};
use crate::cage::{Op, listed};
use crate::fillings::{Filling, Tables, lane, part};
use crate::model::Model;
use crate::reason::{Candidate, Filter, Reason, Total};
use crate::set::{self, Cells, Set, Sets, bits, highest, is_single, lowest};
use crate::sheet::Facts;
use crate::techniques::{in_house, what_if};
use sumsmith_core::words::{list, number, numbered_chain};

/// The reason, and the cells that it rests on.
pub fn why(
    model: &Model,
    filter: &Filter,
    sets: &Sets,
    losses: &[(usize, Set)],
) -> (String, Vec<usize>) {
    let (shape, facts) = (model.shape, &mut Facts { model, sets, tables: &mut Tables::default() });
    let within = |cage: usize, house: usize| {
        cells(shape, set::cells(model.cages[cage].mask & shape.house_masks[house]), "and")
    };
    let text = match *filter {
        Filter::Sign(sign) => of_sign(model, sign, sets, losses),
        Filter::Combinations { cage } => of_combinations(model, cage, sets),
        Filter::Fillings { cage } => of_fillings(facts, cage, |_| true),
        Filter::Pointing { cage } => {
            let (digits, own) = (losses.iter().fold(0, |all, it| all | it.1), &model.cages[cage]);
            let places = |digit: usize| {
                own.cells.iter().copied().filter(move |&cell| sets[cell] >> digit & 1 == 1)
            };
            let clause = |digit: usize| {
                let targets = losses.iter().filter(|it| it.1 >> digit & 1 == 1);
                let seen = places(digit)
                    .filter(|&place| targets.clone().any(|it| shape.sees(it.0, place)));
                format!("a {} in {}", digit + 1, cells(shape, seen, "or"))
            };
            format!(
                "{}. Every way to fill it has {}",
                of_combinations(model, cage, sets),
                list(bits(digits).map(clause), "and")
            )
        }
        Filter::Claiming { cage, house } if in_house::claimed(facts, cage, house) == 0 => {
            of_fillings(facts, cage, |_| true)
        }
        Filter::Claiming { cage, house } => {
            let (needed, part) = (
                in_house::claimed(facts, cage, house),
                part(&model.cages[cage], shape.house_masks[house]),
            );
            let ways = of_fillings(facts, cage, |it| needed & !part(it) == 0);
            format!(
                "{} has no place for {} but in {}. With that, {ways}",
                shape.house_name(house),
                both(needed),
                within(cage, house)
            )
        }
        Filter::Rival { cage, house, rival } => {
            let (theirs, part) = (
                in_house::holdings(facts, rival).unwrap_or_default(),
                part(&model.cages[cage], shape.house_masks[house]),
            );
            let (named, theirs) = (cells(shape, set::cells(rival), "and"), &theirs);
            let held = sets_of(theirs).map_or(format!("{named} need digits of their own"), |it| {
                format!("{named} must take {it}")
            });
            let ways = of_fillings(facts, cage, |it| theirs.iter().any(|set| set & part(it) == 0));
            format!("In {}, {held}. To leave room for that, {ways}", shape.house_name(house))
        }
        Filter::LineTotal { cage, house } => {
            let sums = in_house::sums_left(facts, cage, house);
            let left = match sums.count_ones() {
                ..=4 => list(bits(sums), "or"),
                _ => {
                    ["an even total", "an odd total"][sums.trailing_zeros() as usize % 2].to_owned()
                }
            };
            let total = shape.side * (shape.side + 1) / 2;
            format!(
                "{} adds up to {total}. However its other cages are filled, they leave {left} for {}",
                shape.house_name(house),
                within(cage, house)
            )
        }
        Filter::Rest { cage, house } => {
            let left = in_house::sets_left(facts, cage, house);
            let part = part(&model.cages[cage], shape.house_masks[house]);
            let ways = of_fillings(facts, cage, |it| left.contains(&part(it)));
            let (house_name, own) = (shape.house_name(house), within(cage, house));
            match sets_of(&left) {
                Some(left) => format!(
                    "the other cages of {house_name} leave only {left} for {own}. Then {ways}"
                ),
                None => format!(
                    "the other cages of {house_name} need digits too. To leave room for them, {ways}"
                ),
            }
        }
        Filter::Total(total) => of_total(model, &total, sets),
        Filter::WhatIf(supposed) => return of_supposition(model, supposed, sets),
    };
    (text, filter.scope(model))
}

/// `1+3 or 2+4`, unless they are many.
fn sets_of(sets: &[Set]) -> Option<String> {
    let written = |&set: &Set| Vec::from_iter(set::digits(set).map(|it| it.to_string())).join("+");
    let mut all = Vec::from_iter(sets.iter().map(written));
    all.sort();
    (all.len() <= MOST_LISTED).then(|| list(all, "or"))
}

fn of_sign(
    model: &Model,
    [less, more]: [usize; 2],
    sets: &Sets,
    losses: &[(usize, Set)],
) -> String {
    let [small, large] = [less, more].map(|cell| model.shape.cell_name(cell));
    let bound = |cell: usize, end: &str, digit: u8| {
        if is_single(sets[cell]) { digit.to_string() } else { format!("at {end} {digit}") }
    };
    let (most, least) =
        (bound(more, "most", highest(sets[more])), bound(less, "least", lowest(sets[less])));
    match losses {
        [(cell, _)] if *cell == less => format!("{small} is less than {large}, which is {most}"),
        [_] => format!("{large} is more than {small}, which is {least}"),
        _ => format!("{small} is {least}, and less than {large}, which is {most}"),
    }
}

fn of_combinations(model: &Model, index: usize, sets: &Sets) -> String {
    let (cage, name, mut all) = (&model.cages[index], model.cage_name(index), Vec::new());
    cage.each_fit(sets, |bag, _| all.push(listed(bag)));
    all.sort();
    let written = |digits: &Vec<u8>| {
        let op = Op::ALL
            .into_iter()
            .find(|&op| (cage.op == op || cage.op == Op::Hidden) && op.makes(digits, cage.target));
        let (op, mut digits) =
            (op.unwrap_or(cage.op), Vec::from_iter(digits.iter().map(u8::to_string)));
        if matches!(op, Op::Subtract | Op::Divide) {
            digits.reverse();
        }
        digits.join(op.sign())
    };
    let now = if all.len() < cage.bags.len() { "now " } else { "" };
    match all.len() {
        _ if cage.cells.len() == 1 => format!("{name} has just one cell"),
        ..=MOST_LISTED => {
            format!("{name} can {now}be only {}", list(all.iter().map(written), "or"))
        }
        count => {
            let outlook = cage.outlook(sets);
            let needed = if outlook.needed == 0 {
                String::new()
            } else {
                format!(", and all have {}", both(outlook.needed))
            };
            format!(
                "{name} {now}has {count} combinations. They put only {} in its empty cells{needed}",
                either(outlook.possible)
            )
        }
    }
}

fn of_fillings(facts: &mut Facts<'_>, index: usize, is_fit: impl Fn(Filling) -> bool) -> String {
    let (model, sets, cage) = (facts.model, facts.sets, &facts.model.cages[index]);
    let open =
        Vec::from_iter((0..cage.cells.len()).filter(|&place| !is_single(sets[cage.cells[place]])));
    let all = facts
        .tables
        .of(model.shape, &model.cages, index, sets)
        .unwrap_or_default()
        .iter()
        .filter(|&&it| is_fit(it));
    let link = match cage.op {
        Op::Add | Op::Multiply => cage.op.sign(),
        _ => " then ",
    };
    let way = |&it: &Filling| {
        Vec::from_iter(open.iter().map(|&at| lowest(lane(it, at)).to_string())).join(link)
    };
    let mut ways = Vec::from_iter(all.map(way));
    ways.sort();
    let (name, named) =
        (model.cage_name(index), cells(model.shape, open.iter().map(|&at| cage.cells[at]), "and"));
    match (ways.len(), open.len()) {
        (_, 1) => format!("{name} needs {} in {named}", list(ways, "or")),
        (..=MOST_LISTED, _) => {
            format!("{name} takes only {} in {named}, in that order", list(ways, "or"))
        }
        _ => format!(
            "some candidates in {name} must go: with them, its other cells cannot make up the rest"
        ),
    }
}

fn of_total(model: &Model, total: &Total, sets: &Sets) -> String {
    let (shape, [whole, caged]) = (model.shape, total.totals);
    let region = bits(total.houses).fold(0, |all, house| all | shape.house_masks[house]);
    let cages =
        model.cages.iter().filter(|cage| cage.mask & region != 0 && cage.mask & total.innies == 0);
    let verb = match (total.is_product, total.houses.is_power_of_two()) {
        (true, _) => "multiplies",
        (_, true) => "adds up",
        _ => "add up",
    };
    let clues = list(cages.map(|cage| cage.clue()), "and");
    let named = |own| cells(shape, set::cells(own), "and");
    let (innies, outies) = (
        format!("leave out {}", named(total.innies)),
        format!("stick out at {}", named(total.outies)),
    );
    let sides = [(total.innies, innies), (total.outies, outies)]
        .into_iter()
        .filter(|it| it.0 != 0)
        .map(|it| it.1);
    let start = format!(
        "{} {verb} to {whole}. The cages there of {clues} make {caged}, and {}",
        houses(shape, total.houses),
        Vec::from_iter(sides).join(", and ")
    );
    let (mut open, mut left) = total.left(sets);
    let start = match (total.innies | total.outies).count_ones() as usize - open.len() {
        0 => start,
        1 => format!("{start}, one of which is known"),
        known => format!("{start}, {} of which are known", number(known)),
    };
    if total.is_product || open.len() < 2 {
        return start;
    }
    let differ = if open.len() > 2 { ", with no digit twice where it may not repeat" } else { "" };
    if open[0].1 < 0 {
        open.iter_mut().for_each(|it| it.1 = 1);
        left = -left;
    }
    let term = |(at, &(cell, sign)): (usize, &(usize, i64))| {
        format!(
            "{}{}",
            if at == 0 {
                ""
            } else if sign > 0 {
                " + "
            } else {
                " − "
            },
            shape.cell_name(cell)
        )
    };
    format!(
        "{start}. That means {} = {}{differ}",
        String::from_iter(open.iter().enumerate().map(term)),
        left.to_string().replace('-', "−")
    )
}

/// The digits that follow from a supposition, as far as its dead end rests on them.
fn of_supposition(model: &Model, supposed: Candidate, sets: &Sets) -> (String, Vec<usize>) {
    let is =
        |(cell, digit): Candidate| format!("{} is {}", model.shape.cell_name(cell), lowest(digit));
    let Some(sheet) = what_if::refutation(model, sets, supposed, true) else {
        return (format!("supposing that {} soon leads to a dead end", is(supposed)), Vec::new());
    };
    let (shape, log) = (model.shape, sheet.log.as_deref().unwrap_or_default());
    let lacking =
        |house: usize| shape.house(house).fold(shape.all(), |left, cell| left & !sheet.sets[cell]);
    let emptied = (0..shape.area()).find(|&cell| sheet.sets[cell] == 0);
    let (end, mut owed) =
        match (emptied, (0..shape.house_count()).find(|&house| lacking(house) != 0)) {
            (Some(cell), _) => match model.cage_of(cell).filter(|_| {
                sheet.is_filled[cell] || log.last().is_none_or(|it| it.places.is_none())
            }) {
                Some(cage) => (
                    format!(
                        "nothing is left for {} that would make {}",
                        shape.cell_name(cell),
                        model.cage_name(cage)
                    ),
                    Vec::from_iter(model.cages[cage].cells.iter().map(|&it| (it, Set::MAX))),
                ),
                None => (
                    format!("nothing is left for {}", shape.cell_name(cell)),
                    vec![(cell, Set::MAX)],
                ),
            },
            (_, Some(house)) => {
                let digit = 1 << lacking(house).trailing_zeros();
                (
                    format!("{} has no place for {}", shape.house_name(house), lowest(digit)),
                    shape.house(house).map(|it| (it, digit)).collect(),
                )
            }
            _ => ("two digits need one cell".to_owned(), Vec::new()),
        };
    let mut follows = Vec::new();
    for made in log.iter().skip(1).rev() {
        if made
            .removes
            .iter()
            .any(|&(cell, lost)| owed.iter().any(|it| it.0 == cell && it.1 & lost != 0))
        {
            owed.extend(made.premises(model));
            follows.extend(made.places);
        }
    }
    follows.reverse();
    let links = Vec::from_iter(
        follows.iter().map(|&it| format!("then {}", is(it))).chain([format!("but {end}")]),
    );
    let text = numbered_chain(&format!("suppose {}.", is(supposed)), &links, "");
    (text.trim_end().into(), follows.iter().map(|it| it.0).chain(emptied).collect())
}

/// The cells of a cage, the houses that hold all its open ones, and the digits that those must have.
pub fn confined(model: &Model, reason: &Reason, sets: &Sets) -> (Cells, u64, Set) {
    let &Reason::Filter(Filter::Combinations { cage }) = reason else { return (0, 0, 0) };
    let outlook = model.cages[cage].outlook(sets);
    let houses =
        set::cells(outlook.open).fold(u64::MAX, |all, cell| all & model.shape.houses_of[cell]);
    (model.cages[cage].mask, houses, outlook.needed)
}
