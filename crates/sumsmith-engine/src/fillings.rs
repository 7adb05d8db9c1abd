//! A cage's whole fillings, packed so that one test holds a filling to every cell.

use crate::cage::{Bag, Cage, without};
use crate::set::{Cells, Set, Sets, bits, count, is_single};
use crate::shape::Shape;

/// Lanes of nine bits: the digit of each cell, and then the digits that it puts in each of some houses.
pub type Filling = u128;
const WIDTH: usize = 9;
const LANES: usize = 14;

pub fn lane(filling: Filling, lane: usize) -> Set {
    (filling >> (WIDTH * lane)) as Set & 0x1FF
}

/// The bits that no filling from these candidates has.
pub fn barred(cage: &Cage, sets: &Sets) -> Filling {
    cage.cells.iter().rfold(0, |all, &cell| all << WIDTH | Filling::from(!sets[cell] & 0x1FF))
}

/// The ways to choose a candidate for each cell, which bounds the fillings.
pub fn breadth(cage: &Cage, sets: &Sets) -> usize {
    cage.cells.iter().map(|&cell| count(sets[cell])).product()
}

/// The houses that hold several of a cage's cells, as far as there are lanes for them.
pub fn shared_houses(shape: &Shape, cage: &Cage) -> impl Iterator<Item = usize> + Clone + use<> {
    let (mut once, mut twice) = (0, 0);
    for houses in cage.cells.iter().map(|&cell| shape.houses_of[cell]) {
        (once, twice) = (once | houses, twice | once & houses);
    }
    bits(twice).take(LANES - cage.cells.len())
}

/// The digits that a filling puts in these cells.
pub fn part(cage: &Cage, cells: Cells) -> impl Fn(Filling) -> Set + use<> {
    let places =
        cage.cells.iter().rfold(0u16, |places, cell| places << 1 | (cells >> cell & 1) as u16);
    move |filling| bits(places).fold(0, |digits, place| digits | lane(filling, place))
}

#[derive(Clone, Copy, Default)]
struct Slot {
    set: Set,
    /// The lowest bit of each lane that its digit goes in.
    lanes: Filling,
    /// The earlier slots that it sees.
    rivals: u16,
}

/// Adds every filling that the candidates allow.
pub fn list(shape: &Shape, cage: &Cage, sets: &Sets, found: &mut Vec<Filling>) {
    let (mut slots, mut open, mut start) = ([Slot::default(); Cage::MOST], [0; Cage::MOST], 0);
    let (mut length, houses) = (0, shared_houses(shape, cage));
    for (place, &cell) in cage.cells.iter().enumerate() {
        let own = houses
            .clone()
            .zip(cage.cells.len()..)
            .filter(|(house, _)| shape.houses_of[cell] >> house & 1 == 1);
        let lanes =
            own.fold(1 << (WIDTH * place), |lanes: Filling, (_, lane)| lanes | 1 << (WIDTH * lane));
        if is_single(sets[cell]) {
            start |= lanes << (sets[cell].trailing_zeros() % 16);
            continue;
        }
        let rivals =
            (0..length).filter(|&at| shape.sees(open[at], cell)).fold(0, |all, at| all | 1 << at);
        (slots[length], open[length]) = (Slot { set: sets[cell], lanes, rivals }, cell);
        length += 1;
    }
    cage.each_fit(sets, |bag, _| {
        let placed = cage.cells.iter().map(|&cell| sets[cell]).filter(|&set| is_single(set));
        fill(&slots[..length], &mut [0; Cage::MOST], 0, placed.fold(bag, without), start, found);
    });
}

fn fill(
    slots: &[Slot],
    chosen: &mut [Set; Cage::MOST],
    at: usize,
    bag: Bag,
    so_far: Filling,
    found: &mut Vec<Filling>,
) {
    let Some(slot) = slots.get(at) else { return found.push(so_far) };
    let taken = bits(slot.rivals).fold(0, |taken, rival| taken | chosen[rival]);
    for bit in bits(slot.set & bag as Set & !taken) {
        chosen[at] = 1 << bit;
        match at + 1 == slots.len() {
            true => found.push(so_far | slot.lanes << bit),
            false => fill(
                slots,
                chosen,
                at + 1,
                without(bag, 1 << bit),
                so_far | slot.lanes << bit,
                found,
            ),
        }
    }
}

/// The fillings of each cage, kept from one question to the next.
#[derive(Clone, Default)]
pub struct Tables(Vec<(Option<Filling>, Vec<Filling>)>);

impl Tables {
    /// The most ways that a person would go through: four cells with every candidate.
    const BREADTH: usize = 60_000;

    /// The fillings of the cage of this number, unless they are too many to go through.
    pub fn of(
        &mut self,
        shape: &Shape,
        cages: &[Cage],
        index: usize,
        sets: &Sets,
    ) -> Option<&[Filling]> {
        let cage = Some(&cages[index]).filter(|cage| breadth(cage, sets) <= Self::BREADTH)?;
        self.0.resize_with(cages.len(), Default::default);
        let ((known, fillings), barred) = (&mut self.0[index], barred(cage, sets));
        match known.replace(barred) {
            Some(before) if before == barred => {}
            Some(before) if before & !barred == 0 => {
                fillings.retain(|filling| filling & barred == 0)
            }
            _ => {
                fillings.clear();
                list(shape, cage, sets, fillings);
            }
        }
        Some(fillings)
    }
}
