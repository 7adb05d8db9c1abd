//! All the ways to a value, found backwards and gathered by formula.

use super::shape::Shape;
use crate::cards::cost::exact_step_cost;
use crate::cards::general::{
    Partner, Referee, Set, Stopped, Tables, bit, ordered, partner, size, tabled,
};
use crate::cards::{Expr, Number, Op, Puzzle};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use sumsmith_core::Budget;

/// The memory of a [`Group`], in small values.
const GROUP_BULK: u64 = 4;
/// The shape of every expression, when they are only counted.
const ANY_SHAPE: Shape = Shape::Atom(0);

/// The expressions of one formula in which the same required operators appear.
pub(super) struct Group {
    pub shape: Shape,
    pub ops: u8,
    /// How many there are, for one pick of the cards.
    pub count: u128,
    /// The cost of the easiest.
    cost: u32,
    easiest: Tree,
}

enum Tree {
    Card(Number),
    Step(Rc<Group>, Op, Rc<Group>),
    Root(Rc<Group>),
}

impl Group {
    pub fn easiest(&self) -> Expr {
        match &self.easiest {
            Tree::Card(card) => Expr::Card(card.clone()),
            Tree::Step(left, op, right) => Expr::step(left.easiest(), *op, right.easiest()),
            Tree::Root(inner) => Expr::Root(Box::new(inner.easiest())),
        }
    }
}

type Groups = Vec<Rc<Group>>;

/// Groups in the order that they were first met, merged as they come.
#[derive(Default)]
struct Gathering {
    groups: Vec<Group>,
    places: HashMap<(Shape, u8), usize>,
}

impl Gathering {
    fn add(&mut self, group: Group, referee: &mut Referee<'_>) -> Result<(), Stopped> {
        match self.places.entry((group.shape, group.ops)) {
            Entry::Vacant(entry) => {
                referee.hold(GROUP_BULK)?;
                entry.insert(self.groups.len());
                self.groups.push(group);
            }
            Entry::Occupied(entry) => {
                let known = &mut self.groups[*entry.get()];
                known.count += group.count;
                if group.cost < known.cost {
                    (known.cost, known.easiest) = (group.cost, group.easiest);
                }
            }
        }
        Ok(referee.budget.spend(1)?)
    }
}

pub(super) struct Walk<'a> {
    pub referee: Referee<'a>,
    pub tables: Tables,
    joins: Rc<[(Op, bool)]>,
    tabled: usize,
    tells_formulas_apart: bool,
    /// What [`Self::unrooted`] has found. Dead ends are too many to keep.
    known: HashMap<(Set, Number), Groups>,
}

impl<'a> Walk<'a> {
    pub fn new(puzzle: &Puzzle, budget: &'a mut Budget, tells_formulas_apart: bool) -> Self {
        let (referee, tables) = (Referee::new(puzzle.rules(), budget), Tables::new(puzzle, None));
        let (joins, tabled) = (referee.joins().into(), tabled(*tables.hand.sizes().end()));
        Self { referee, tables, joins, tabled, tells_formulas_apart, known: HashMap::new() }
    }

    /// Every way to make `value` from all of `set`.
    pub fn ways(&mut self, set: Set, value: &Number) -> Result<Groups, Stopped> {
        let (mut ways, rules) = (self.unrooted(set, value)?, self.referee.rules);
        if rules.ops.contains(Op::Root)
            && let Some(square) = self.referee.value(value, Op::Multiply, value)
            && self.referee.step(&square, Op::Root, &square).as_ref() == Some(value)
        {
            for inner in self.unrooted(set, &square)? {
                ways.push(Rc::new(Group {
                    shape: if self.tells_formulas_apart { inner.shape.root() } else { ANY_SHAPE },
                    ops: inner.ops | bit(Op::Root, rules.required),
                    count: inner.count,
                    cost: inner.cost + exact_step_cost(&square, Op::Root, &square),
                    easiest: Tree::Root(inner),
                }));
            }
        }
        Ok(ways)
    }

    /// The [`Self::ways`] that do not end in a root.
    fn unrooted(&mut self, set: Set, value: &Number) -> Result<Groups, Stopped> {
        let is_possible = match size(set) {
            1 => self.tables.hand.card(set) == value,
            _ => self.referee.rules.allows(value),
        };
        if !is_possible {
            return Ok(Vec::new());
        }
        let key = (set, value.clone());
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let mut found = Gathering::default();
        if size(set) == 1 {
            let (shape, easiest) = (Shape::card(value), Tree::Card(value.clone()));
            found.add(Group { shape, ops: 0, count: 1, cost: 0, easiest }, &mut self.referee)?;
        }
        for &(large, small) in self.tables.hand.splits(set).iter() {
            self.split([set, large, small], value, &mut found)?;
        }
        let groups: Groups = found.groups.into_iter().map(Rc::new).collect();
        if !groups.is_empty() {
            self.referee.hold(GROUP_BULK)?;
            self.known.insert(key, groups.clone());
        }
        Ok(groups)
    }

    /// Gathers the ways whose last step joins `large` and `small`, which make up the first set.
    fn split(
        &mut self,
        sets: [Set; 3],
        goal: &Number,
        found: &mut Gathering,
    ) -> Result<(), Stopped> {
        let [_, large, small] = sets;
        let (joins, smalls) = (Rc::clone(&self.joins), self.tables.of(small, &mut self.referee)?);
        let larges = (size(large) <= self.tabled)
            .then(|| self.tables.of(large, &mut self.referee))
            .transpose()?;
        for known in smalls.values() {
            self.referee.budget.spend(known.bulk() * goal.bulk())?;
            // Twin parts meet each pair of values in both orders already.
            for &join in joins.iter().filter(|(_, swaps)| !swaps || large != small) {
                let partner = partner(join, known, goal, &mut self.referee);
                if matches!(partner, Partner::Many) {
                    for other in self.tables.of(large, &mut self.referee)?.values() {
                        self.referee.budget.spend(other.bulk())?;
                        self.join(sets, [other, known, goal], join, found)?;
                    }
                }
                for other in partner.named() {
                    if larges.as_ref().is_none_or(|it| it.places(&other).next().is_some()) {
                        self.join(sets, [&other, known, goal], join, found)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Gathers the ways to one last step, if it does give the goal.
    fn join(
        &mut self,
        [set, large, small]: [Set; 3],
        [other, known, goal]: [&Number; 3],
        (op, swaps): (Op, bool),
        found: &mut Gathering,
    ) -> Result<(), Stopped> {
        let (left, right) = ordered(other, known, swaps);
        if self.referee.value(left, op, right).as_ref() != Some(goal) {
            return Ok(());
        }
        let others = self.ways(large, other)?;
        if others.is_empty() {
            return Ok(());
        }
        let (lefts, rights) = ordered(others, self.ways(small, known)?, swaps);
        let orders = if large != small && matches!(op, Op::Add | Op::Multiply) { 2 } else { 1 };
        let times = orders * self.tables.hand.picks(set, large);
        let (price, required) = (exact_step_cost(left, op, right), self.referee.rules.required);
        for (a, b) in lefts.iter().flat_map(|a| rights.iter().map(move |b| (a, b))) {
            let group = Group {
                shape: if self.tells_formulas_apart {
                    a.shape.join(op, b.shape)
                } else {
                    ANY_SHAPE
                },
                ops: a.ops | b.ops | bit(op, required),
                count: times * a.count * b.count,
                cost: a.cost + b.cost + price,
                easiest: Tree::Step(Rc::clone(a), op, Rc::clone(b)),
            };
            found.add(group, &mut self.referee)?;
        }
        Ok(())
    }
}
