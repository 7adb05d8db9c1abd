//! A river's people and rules, with everyone kept apart by name.

use super::puzzle::{Move, Position};
use sumsmith_core::Budget;
use sumsmith_core::words::{list, quoted, sentence};

pub(super) const PLACES: [&str; 3] = ["near bank", "far bank", "island"];
/// The most people, and the most trips from one position.
pub(super) const MAX_PEOPLE: usize = 2000;
pub(super) const MAX_TRIPS: usize = 200_000;

/// Those whom the rules treat alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kind {
    pub(super) name: String,
    pub(super) count: u16,
    pub(super) rows: bool,
    pub(super) weight: u64,
    pub(super) time: u64,
}

impl Kind {
    pub(super) fn new(name: impl ToString, count: u16) -> Self {
        Self { name: name.to_string(), count, rows: true, weight: 0, time: 1 }
    }
}

/// What may not happen on a bank or in the boat, by the indices of kinds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Danger {
    /// These are all together, with none of the guards.
    Together { who: Vec<usize>, guards: Vec<usize> },
    /// Some of the first are with more of the second.
    Outnumbered(usize, usize),
    /// One of kind 0 is with one of kind 1, but not with its own.
    Jealousy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct River {
    pub(super) kinds: Vec<Kind>,
    /// Each one's name and kind.
    pub(super) people: Vec<(String, usize)>,
    pub(super) dangers: Vec<Danger>,
    pub(super) seats: usize,
    pub(super) most_weight: u64,
    pub(super) has_island: bool,
}

impl River {
    pub(super) fn new(kinds: Vec<Kind>, dangers: Vec<Danger>, seats: usize) -> Self {
        let named = |(index, kind): (usize, &Kind)| -> Vec<_> {
            let name =
                |n| if kind.count > 1 { format!("{}{n}", kind.name) } else { kind.name.clone() };
            (1..=kind.count).map(|n| (name(n), index)).collect()
        };
        let people = kinds.iter().enumerate().flat_map(named).collect();
        Self { kinds, people, dangers, seats, most_weight: u64::MAX, has_island: false }
    }

    pub(super) fn places(&self) -> u16 {
        2 + u16::from(self.has_island)
    }

    pub(super) fn is_timed(&self) -> bool {
        self.kinds.iter().any(|kind| kind.time != 1)
    }

    fn kind(&self, person: usize) -> &Kind {
        &self.kinds[self.people[person].1]
    }

    pub(super) fn names(&self, company: &[usize]) -> Vec<String> {
        company.iter().map(|&person| self.people[person].0.clone()).collect()
    }

    pub(super) fn at(&self, position: &Position, place: u16) -> Vec<usize> {
        (0..self.people.len()).filter(|&person| position[person] == place).collect()
    }

    /// What goes wrong in this company.
    fn trouble(&self, company: &[usize]) -> Option<String> {
        let of = |kind: usize| company.iter().copied().filter(move |&it| self.people[it].1 == kind);
        let name = |person: usize| &self.people[person].0;
        self.dangers.iter().find_map(|danger| match danger {
            Danger::Together { who, guards } => {
                let who: Vec<_> = who.iter().map(|&kind| of(kind).next()).collect::<Option<_>>()?;
                let is_alone = guards.iter().all(|&kind| of(kind).next().is_none());
                is_alone
                    .then(|| format!("{} would be left together", list(self.names(&who), "and")))
            }
            Danger::Outnumbered(few, many) => {
                let [few, many] =
                    [few, many].map(|&kind| self.names(&of(kind).collect::<Vec<_>>()));
                (!few.is_empty() && many.len() > few.len())
                    .then(|| format!("{} would outnumber {}", list(many, "and"), list(few, "and")))
            }
            Danger::Jealousy => {
                let (guard, couples) = (of(1).next()?, self.people.len() / 2);
                let alone = of(0).find(|one| company.binary_search(&(one + couples)).is_err())?;
                Some(format!(
                    "{} would be with {} without {}",
                    name(alone),
                    name(guard),
                    name(alone + couples)
                ))
            }
        })
    }

    /// The trip of this crew, in order of their indices, or why it may not be made.
    pub(super) fn trip(
        &self,
        position: &Position,
        crew: &[usize],
        to: u16,
    ) -> Result<Move, String> {
        let (from, who) = (position[self.people.len()], self.names(crew));
        let weight: u64 = crew.iter().map(|&person| self.kind(person).weight).sum();
        if crew.len() > self.seats {
            return Err(format!("at most {} may go at once", self.seats));
        } else if !crew.iter().any(|&person| self.kind(person).rows) {
            return Err("nobody in the boat can row".into());
        } else if weight > self.most_weight {
            return Err(format!("they weigh {weight}, and the limit is {}", self.most_weight));
        } else if to == from || to >= self.places() {
            return Err(format!("the boat cannot go to the {} now", PLACES[usize::from(to)]));
        }
        let mut after = position.clone();
        crew.iter().chain([&self.people.len()]).for_each(|&person| after[person] = to);
        self.trouble(crew).map_or(Ok(()), |trouble| Err(format!("in the boat, {trouble}")))?;
        for place in [from, to] {
            if let Some(trouble) = self.trouble(&self.at(&after, place)) {
                return Err(format!("on the {}, {trouble}", PLACES[usize::from(place)]));
            }
        }
        let way = if self.has_island {
            [" to near", " to far", " to island"]
        } else {
            [" back", " over", ""]
        };
        let time = crew.iter().map(|&person| self.kind(person).time).max().unwrap_or(1);
        Ok(Move { text: who.join(" ") + way[usize::from(to)], who, time, after })
    }

    pub(super) fn trips(&self, position: &Position, budget: &mut Budget) -> Option<Vec<Move>> {
        let mut crews = vec![Vec::new()];
        for person in self.at(position, position[self.people.len()]) {
            let larger = crews.iter().filter(|crew| crew.len() < self.seats);
            crews.extend(larger.map(|crew| [&crew[..], &[person]].concat()).collect::<Vec<_>>());
            (crews.len() <= MAX_TRIPS).then_some(())?;
        }
        let mut trips = Vec::new();
        for crew in &crews[1..] {
            budget.spend(self.people.len() as u64).ok()?;
            trips.extend((0..self.places()).filter_map(|to| self.trip(position, crew, to).ok()));
        }
        Some(trips)
    }

    /// A trip by names. A kind's name stands for any one of it, and a lone rower need not be named.
    pub(super) fn read_trip(&self, position: &Position, words: &[&str]) -> Result<Move, String> {
        let from = position[self.people.len()];
        let (mut crew, mut to) = (Vec::new(), (!self.has_island).then_some(1 - from.min(1)));
        for &word in words {
            let is_named = |&person: &usize| {
                [&self.people[person].0, &self.kind(person).name]
                    .iter()
                    .any(|it| it.to_lowercase() == word)
            };
            let mut named = (0..self.people.len()).filter(is_named).peekable();
            match word {
                _ if named.peek().is_some() => {
                    let person = named.find(|it| position[*it] == from && !crew.contains(it));
                    crew.push(
                        person.ok_or_else(|| format!("{} is not by the boat", quoted(word)))?,
                    );
                }
                "back" | "near" => to = Some(0),
                "over" | "far" => to = Some(1),
                "island" => to = Some(2),
                "and" | "to" | "the" | "bank" | "with" | "alone" => {}
                _ => return Err(format!("nobody is called {}", quoted(word))),
            }
        }
        let rowers: Vec<_> = (0..self.people.len()).filter(|&it| self.kind(it).rows).collect();
        crew.extend(
            rowers.iter().filter(|it| rowers.len() == 1 && !crew.contains(it)).collect::<Vec<_>>(),
        );
        crew.sort_unstable();
        self.trip(position, &crew, to.ok_or("say where they go: near, island or far")?)
    }

    pub(super) fn describe(&self, position: &Position) -> String {
        let place = |place: u16| {
            let company = Some(self.at(position, place)).filter(|it| !it.is_empty())?;
            let who = if company.len() > 12 {
                format!("{} people", company.len())
            } else {
                self.names(&company).join(", ")
            };
            Some(sentence(&format!("{}: {who}", PLACES[usize::from(place)])))
        };
        [0, 2, 1].into_iter().filter_map(place).collect::<Vec<_>>().join(" ")
    }
}
