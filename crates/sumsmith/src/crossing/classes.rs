//! A river with those of one kind told apart only by where they are.
//!
//! A unit is one person, or a couple. A state counts the units of each sort in each arrangement of
//! their members over the places, and ends with the boat's place.

use super::puzzle::{Move, Position};
use super::river::{Danger, MAX_TRIPS, River};
use dashu_int::UBig;
use sumsmith_core::Budget;
use sumsmith_core::paths::Edge;

/// Who goes: an arrangement, its members that go as bits, and how many such units. Then where to.
pub(super) type Trip = (Crew, u16);
type Crew = Vec<(usize, u8, u16)>;

/// A sort of unit with its members in certain places.
struct Slot {
    /// The first unit's members, each with its kind and place.
    members: Vec<(usize, usize, u16)>,
    units: u16,
}

pub(super) struct Classes<'a> {
    river: &'a River,
    slots: Vec<Slot>,
}

impl<'a> Classes<'a> {
    pub(super) fn new(river: &'a River) -> Self {
        let (places, mut slots) = (river.places(), Vec::new());
        if river.dangers.contains(&Danger::Jealousy) {
            let units = river.kinds[0].count;
            let members = |at| vec![(0, 0, at / places), (units.into(), 1, at % places)];
            slots.extend((0..places * places).map(|at| Slot { members: members(at), units }));
        } else {
            let mut first = 0;
            for (kind, units) in river.kinds.iter().map(|kind| kind.count).enumerate() {
                slots
                    .extend((0..places).map(|at| Slot { members: vec![(first, kind, at)], units }));
                first += usize::from(units);
            }
        }
        Self { river, slots }
    }

    fn units_in(&self, slot: usize, position: &Position) -> impl Iterator<Item = usize> {
        let Slot { members, units } = &self.slots[slot];
        (0..usize::from(*units))
            .filter(move |unit| members.iter().all(|it| position[it.0 + unit] == it.2))
    }

    pub(super) fn of(&self, position: &Position) -> Position {
        let counts = (0..self.slots.len()).map(|slot| self.units_in(slot, position).count() as u16);
        counts.chain(position.last().copied()).collect()
    }

    pub(super) fn is_goal(&self, state: &Position) -> bool {
        self.slots
            .iter()
            .zip(state)
            .all(|(slot, &count)| count == 0 || slot.members.iter().all(|it| it.2 == 1))
    }

    /// The same trip by name.
    pub(super) fn named(&self, position: &Position, (parts, to): &Trip) -> Move {
        let (mut crew, mut taken) = (Vec::new(), vec![0; self.slots.len()]);
        for &(slot, going, count) in parts {
            for unit in self.units_in(slot, position).skip(taken[slot]).take(count.into()) {
                crew.extend(self.members(slot, going).map(|(first, ..)| first + unit));
            }
            taken[slot] += usize::from(count);
        }
        crew.sort_unstable();
        self.river.trip(position, &crew, *to).expect("a class of trips holds only legal ones")
    }

    fn members(&self, slot: usize, bits: u8) -> impl Iterator<Item = (usize, usize, u16)> {
        let members = self.slots[slot].members.iter().enumerate();
        members.filter(move |(index, _)| bits >> index & 1 == 1).map(|(_, member)| *member)
    }

    fn members_at(&self, slot: usize, place: u16) -> u8 {
        self.slots[slot]
            .members
            .iter()
            .enumerate()
            .map(|(index, it)| u8::from(it.2 == place) << index)
            .sum()
    }

    /// How many of each kind these parts of units are, and whether they may be together.
    fn company(&self, parts: impl Iterator<Item = (usize, u8, u16)>) -> (Vec<u64>, bool) {
        let (mut counts, mut is_one_alone) = (vec![0; self.river.kinds.len()], false);
        for (slot, bits, count) in parts.filter(|part| part.2 > 0) {
            self.members(slot, bits).for_each(|(_, kind, _)| counts[kind] += u64::from(count));
            is_one_alone |= bits == 1;
        }
        let is_safe = !self.river.dangers.iter().any(|danger| match danger {
            Danger::Together { who, guards } => {
                who.iter().all(|&it| counts[it] > 0) && guards.iter().all(|&it| counts[it] == 0)
            }
            Danger::Outnumbered(few, many) => (1..counts[*many]).contains(&counts[*few]),
            Danger::Jealousy => is_one_alone && counts[1] > 0,
        });
        (counts, is_safe)
    }

    /// How many of each kind are at a place, and whether they may be.
    pub(super) fn at(&self, state: &Position, place: u16) -> (Vec<u64>, bool) {
        self.company(
            (0..self.slots.len()).map(|slot| (slot, self.members_at(slot, place), state[slot])),
        )
    }

    /// Every way to fill the boat, with its number of seats and of named crews.
    fn crews(&self, state: &Position, from: u16) -> Option<Vec<(Crew, usize, UBig)>> {
        let mut crews = vec![(Crew::new(), 0, UBig::ONE)];
        for slot in (0..self.slots.len()).filter(|&slot| state[slot] > 0) {
            for going in (1u8..4).filter(|going| going & !self.members_at(slot, from) == 0) {
                for index in 0..crews.len() {
                    let (parts, mut seats, mut ways) = crews[index].clone();
                    let left = state[slot]
                        - parts.iter().filter(|it| it.0 == slot).map(|it| it.2).sum::<u16>();
                    for count in 1..=left {
                        (seats, ways) = (
                            seats + going.count_ones() as usize,
                            ways * (left - count + 1) / count,
                        );
                        if seats > self.river.seats {
                            break;
                        }
                        crews.push((
                            [&parts[..], &[(slot, going, count)]].concat(),
                            seats,
                            ways.clone(),
                        ));
                    }
                    (crews.len() <= MAX_TRIPS).then_some(())?;
                }
            }
        }
        Some(crews)
    }

    pub(super) fn edges(
        &self,
        state: &Position,
        budget: &mut Budget,
    ) -> Option<Vec<Edge<Position, Trip, UBig>>> {
        let (river, from, mut edges) = (self.river, state[self.slots.len()], Vec::new());
        for (parts, _, ways) in self.crews(state, from)? {
            budget.spend(self.slots.len() as u64).ok()?;
            let (counts, is_safe) = self.company(parts.iter().copied());
            let aboard = || river.kinds.iter().zip(&counts).filter(|(_, count)| **count > 0);
            let weight: u64 = aboard().map(|(kind, count)| kind.weight * count).sum();
            if !is_safe || weight > river.most_weight || !aboard().any(|(kind, _)| kind.rows) {
                continue;
            }
            let cost = aboard().map(|(kind, _)| kind.time).max().unwrap_or(1);
            for to in (0..river.places()).filter(|&to| to != from) {
                let mut after = state.clone();
                after[self.slots.len()] = to;
                for &(slot, going, count) in &parts {
                    // A member's place is a digit of its slot's index.
                    let last = self.slots[slot].members.len() - 1;
                    let worth =
                        |index: usize| usize::from(river.places()).pow((last - index) as u32);
                    let step: usize =
                        (0..=last).filter(|index| going >> index & 1 == 1).map(worth).sum();
                    after[slot] -= count;
                    after[slot + step * usize::from(to) - step * usize::from(from)] += count;
                }
                if self.at(&after, from).1 && self.at(&after, to).1 {
                    edges.push(Edge {
                        by: (parts.clone(), to),
                        to: after,
                        cost,
                        ways: ways.clone(),
                    });
                }
            }
        }
        Some(edges)
    }
}
