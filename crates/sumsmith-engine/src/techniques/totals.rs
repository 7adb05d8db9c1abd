//! The rule of 45: some houses and the cages over them differ by a few innies and outies.

use crate::cage::Op;
use crate::reason::{Filter, Technique, Total};
use crate::set::{self, Cells, Set, Sets, bits, digits, highest, is_single, lowest, only};
use crate::sheet::{Facts, Found, Losses, Sheet};

/// The most open cells in a sum, where they are all on one side and where they are on both.
const MOST_OPEN: [u32; 2] = [5, 4];
/// With more room than this on both sides of its total, a sum of three or more rules nothing out.
const SLACK: i64 = 16;

impl Total {
    /// The open cells with their signs, and what they must add up to.
    pub fn left(&self, sets: &Sets) -> (Vec<(usize, i64)>, i64) {
        let signed = set::cells(self.innies)
            .map(|cell| (cell, 1))
            .chain(set::cells(self.outies).map(|cell| (cell, -1)));
        let (mut open, mut left) =
            (Vec::with_capacity(4), self.totals[0] as i64 - self.totals[1] as i64);
        for (cell, sign) in signed {
            match is_single(sets[cell]) {
                true => left -= sign * i64::from(lowest(sets[cell])),
                false => open.push((cell, sign)),
            }
        }
        (open, left)
    }
}

pub fn by_total(facts: &Facts<'_>, total: &Total, losses: &mut Losses) {
    if total.is_product {
        return by_product(facts, total, losses);
    }
    let (open, left) = total.left(facts.sets);
    let ends = |&(cell, sign): &(usize, i64)| {
        [lowest, highest].map(|end| sign * i64::from(end(facts.sets[cell])))
    };
    let [least, most] = open
        .iter()
        .map(ends)
        .fold([0, 0], |[least, most], [a, b]| [least + a.min(b), most + a.max(b)]);
    if open.is_empty()
        || open.len() > MOST_OPEN[0] as usize
        || open.len() > 2 && (left - least).min(most - left) > SLACK
    {
        return;
    }
    let mut ways =
        Ways { facts, open: &open, rivals: [0; 5], chosen: [0; 5], used: [0; 5], every: Set::MAX };
    for (at, &(cell, _)) in open.iter().enumerate() {
        let mates =
            facts.model.cage_of(cell).map(|it| &facts.model.cages[it]).filter(|it| it.is_distinct);
        let rivals = facts.model.shape.seeing_all([cell]) | mates.map_or(0, |cage| cage.mask);
        ways.rivals[at] = (0..at)
            .fold(0, |all, earlier| all | ((rivals >> open[earlier].0 & 1) as u8) << earlier);
    }
    ways.from(0, left);
    open.iter().zip(ways.used).for_each(|(&(cell, _), used)| facts.lose(losses, cell, !used));
    for digit in
        bits(if ways.used[0] == 0 || open.len() < 2 { 0 } else { ways.every }).map(|bit| 1 << bit)
    {
        let places = open.iter().zip(ways.used).filter(|it| it.1 & digit != 0).map(|it| it.0.0);
        set::cells(facts.model.shape.seeing_all(places))
            .for_each(|cell| facts.lose(losses, cell, digit));
    }
}

struct Ways<'a> {
    facts: &'a Facts<'a>,
    open: &'a [(usize, i64)],
    /// For each cell, the earlier ones that it must differ from.
    rivals: [u8; 5],
    chosen: [Set; 5],
    /// The digits of each cell in some way, and the digits that every way has.
    used: [Set; 5],
    every: Set,
}

impl Ways<'_> {
    fn from(&mut self, at: usize, left: i64) {
        let (cell, sign) = self.open[at];
        let choices = bits(self.rivals[at])
            .fold(self.facts.sets[cell], |set, earlier| set & !self.chosen[earlier]);
        if at + 1 < self.open.len() {
            return digits(choices).for_each(|digit| {
                self.chosen[at] = only(digit);
                self.from(at + 1, left - sign * i64::from(digit));
            });
        }
        if (1..=9).contains(&(left * sign)) && choices & only((left * sign) as u8) != 0 {
            self.chosen[at] = only((left * sign) as u8);
            self.used.iter_mut().zip(self.chosen).for_each(|(used, chosen)| *used |= chosen);
            self.every &= self.chosen.iter().fold(0, |all, it| all | it);
        }
    }
}

fn by_product(facts: &Facts<'_>, total: &Total, losses: &mut Losses) {
    let mut open =
        set::cells(total.innies | total.outies).filter(|&cell| !is_single(facts.sets[cell]));
    let (Some(cell), None) = (open.next(), open.next()) else { return };
    for digit in digits(facts.sets[cell]) {
        let product = |start: u64, cells| {
            let each =
                set::cells(cells).map(|it| if it == cell { digit } else { lowest(facts.sets[it]) });
            each.fold(u128::from(start), |product, it| product.saturating_mul(it.into()))
        };
        if product(total.totals[1], total.innies) != product(total.totals[0], total.outies) {
            facts.lose(losses, cell, only(digit));
        }
    }
}

/// One open cell of one house, or with `InniesAndOuties` a few of several.
pub fn narrow(sheet: &mut Sheet<'_>, technique: Technique) -> Found {
    let (model, shape, is_simple) = (sheet.model, sheet.shape, technique == Technique::OneInOrOut);
    if model.cages.is_empty() {
        return Ok(false);
    }
    let open = set::mask_of((0..shape.area()).filter(|&cell| !is_single(sheet.sets[cell])));
    let (weight, mut found) = (|cells: Cells| (cells & open).count_ones(), false);
    for op in [Op::Add, Op::Multiply].into_iter().filter(|&op| op == Op::Add || is_simple) {
        let cages = Vec::from_iter(
            model
                .cages
                .iter()
                .filter(|cage| cage.op == op)
                .map(|cage| (cage.mask, u64::from(cage.target))),
        );
        let (is_product, digits) = (op == Op::Multiply, 1..=shape.side as u64);
        let whole: u64 = if is_product { digits.product() } else { digits.sum() };
        let regions =
            &shape.regions[..if is_simple { shape.house_count() } else { shape.regions.len() }];
        for &(houses, region) in regions.iter().filter(|it| it.1 & open != 0 && !cages.is_empty()) {
            // The cages inside it; those and all that stick out; and each by its nearer side.
            let mut covers = [(0, u64::from(is_product)); 3];
            for &(mask, target) in cages.iter().filter(|it| it.0 & region != 0) {
                let is_taken =
                    [mask & !region == 0, true, weight(mask & !region) < weight(mask & region)];
                for ((cells, total), _) in covers.iter_mut().zip(is_taken).filter(|it| it.1) {
                    (*cells, *total) = (
                        *cells | mask,
                        if is_product { total.saturating_mul(target) } else { *total + target },
                    );
                }
            }
            for (at, &(cells, covered)) in covers.iter().enumerate() {
                let (innies, outies) = (region & !cells, cells & !region);
                let most = if is_simple {
                    1
                } else {
                    MOST_OPEN[usize::from(innies & open != 0 && outies & open != 0)]
                };
                if cells & open != 0
                    && covered < u64::MAX
                    && (1..=most).contains(&weight(innies | outies))
                    && !covers[..at].contains(&(cells, covered))
                {
                    let total = Total {
                        houses,
                        innies,
                        outies,
                        totals: [whole * u64::from(houses.count_ones()), covered],
                        is_product,
                    };
                    found |= sheet.filter(technique, Filter::Total(total), |facts, losses| {
                        by_total(facts, &total, losses)
                    })?;
                }
            }
        }
    }
    Ok(found)
}
