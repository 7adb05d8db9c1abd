//! What one cage says by itself: its combinations, its fillings, and where a digit must lie.

use crate::fillings::{self, Filling};
use crate::reason::{Filter, Technique};
use crate::set::{self, bits, is_single};
use crate::sheet::{Facts, Found, Losses, Sheet};

/// The cells keep the digits of some combination. A digit of every one takes its only place, and
/// leaves the cells that see all the open ones.
pub fn by_combinations(facts: &Facts<'_>, cage: usize, most: usize, losses: &mut Losses) {
    let outlook = facts.model.cages[cage].outlook(facts.sets);
    let open = set::cells(outlook.open);
    if outlook.open == 0 || outlook.count > most && outlook.open.count_ones() > 1 {
        return;
    }
    let sets = open.clone().map(|cell| facts.sets[cell]);
    let twice = sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set)).1;
    for cell in open.clone() {
        let own = facts.sets[cell] & outlook.needed & !twice;
        facts.lose(losses, cell, !if own != 0 { own } else { outlook.possible });
    }
    if outlook.needed != 0 && outlook.open.count_ones() > 1 {
        set::cells(facts.model.shape.seeing_all(open))
            .for_each(|cell| facts.lose(losses, cell, outlook.needed));
    }
}

/// The cells keep the digits of the fillings that are fit.
pub fn by_fillings(
    facts: &mut Facts<'_>,
    cage: usize,
    is_fit: impl Fn(Filling) -> bool,
    losses: &mut Losses,
) {
    let model = facts.model;
    let Some(all) = facts.tables.of(model.shape, &model.cages, cage, facts.sets) else { return };
    let some = all.iter().filter(|&&it| is_fit(it)).fold(0, |some, it| some | it);
    for (place, &cell) in model.cages[cage].cells.iter().enumerate() {
        facts.lose(losses, cell, !fillings::lane(some, place));
    }
}

pub fn by_pointing(facts: &mut Facts<'_>, index: usize, losses: &mut Losses) {
    let (model, shape, cage) = (facts.model, facts.model.shape, &facts.model.cages[index]);
    let outlook = cage.outlook(facts.sets);
    for digit in bits(outlook.needed).map(|bit| 1 << bit) {
        let mut places =
            set::cells(outlook.open).filter(|&cell| facts.sets[cell] & digit != 0).peekable();
        if places.peek().is_some() {
            set::cells(shape.seeing_all(places)).for_each(|cell| facts.lose(losses, cell, digit));
        }
    }
    let all = facts.tables.of(shape, &model.cages, index, facts.sets).unwrap_or_default();
    for cell in set::cells(
        cage.cells.iter().fold(0, |near, &it| near | shape.seeing_all([it])) & !cage.mask,
    ) {
        let seen = shape.seeing_all([cell]) & outlook.open;
        if seen.count_ones() > 1 && !is_single(facts.sets[cell]) && !all.is_empty() {
            let part = fillings::part(cage, seen);
            let every = all.iter().try_fold(facts.sets[cell], |every, &it| {
                Some(every & part(it)).filter(|&it| it != 0)
            });
            losses.extend(every.map(|digits| (cell, digits)));
        }
    }
}

/// The cages that have one combination or one open cell, or with `most` above 1 the others too.
pub fn combinations(sheet: &mut Sheet<'_>, most: usize) -> Found {
    let mut found = false;
    for cage in 0..sheet.model.cages.len() {
        if !sheet.is_stale(cage, usize::from(most > 1)) {
            continue;
        }
        let technique = match sheet.open_in(cage) {
            1 => Technique::LastInCage,
            _ if most == 1 => Technique::OneCombination,
            _ => Technique::Combinations,
        };
        found |= sheet.filter(technique, Filter::Combinations { cage }, |facts, losses| {
            by_combinations(facts, cage, most, losses)
        })?;
    }
    Ok(found)
}

/// The fillings of cages with two open cells, which are as plain as combinations, or else of the others.
pub fn fillings(sheet: &mut Sheet<'_>, technique: Technique) -> Found {
    let (is_pair, mut found) = (technique == Technique::Combinations, false);
    for cage in 0..sheet.model.cages.len() {
        if sheet.is_stale(cage, 2 + usize::from(is_pair)) && (sheet.open_in(cage) <= 2) == is_pair {
            found |= sheet.filter(technique, Filter::Fillings { cage }, |facts, losses| {
                by_fillings(facts, cage, |_| true, losses)
            })?;
        }
    }
    Ok(found)
}

pub fn pointing(sheet: &mut Sheet<'_>) -> Found {
    let mut found = false;
    for cage in 0..sheet.model.cages.len() {
        if sheet.is_stale(cage, 4) {
            found |= sheet.filter(
                Technique::CagePointing,
                Filter::Pointing { cage },
                |facts, losses| by_pointing(facts, cage, losses),
            )?;
        }
    }
    Ok(found)
}
