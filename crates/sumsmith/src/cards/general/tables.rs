//! Forwards: every value that a set of cards makes, and the easiest way to each.

use super::{Hand, Index, Referee, Row, Set, Stopped, size};
use crate::cards::cost::exact_step_cost;
use crate::cards::{Expr, Op, Ops, Puzzle};
use std::rc::Rc;

/// The last step to a value.
#[derive(Clone, Copy)]
pub(in crate::cards) struct Way {
    pub cost: u32,
    /// The sets and rows joined. A lone card has no `op`.
    sets: [u16; 2],
    rows: [u32; 2],
    op: Option<Op>,
    is_rooted: bool,
}

pub(in crate::cards) type Table = Index<Way>;

/// A table for each set, made when first asked for.
pub(in crate::cards) struct Tables {
    pub hand: Hand,
    tables: Vec<Option<Rc<Table>>>,
    /// How many of its easiest rows a table keeps, if not all.
    keep: Option<usize>,
}

/// `op` as a bit, if it is one of the `required`.
#[inline]
pub(in crate::cards) fn bit(op: Op, required: Ops) -> u8 {
    Ops::NONE.with(op).0 & required.0
}

impl Tables {
    pub fn new(puzzle: &Puzzle, keep: Option<usize>) -> Self {
        let hand = Hand::new(puzzle);
        Self { tables: vec![None; hand.set_limit()], hand, keep }
    }

    #[inline]
    pub fn of(&mut self, set: Set, referee: &mut Referee<'_>) -> Result<Rc<Table>, Stopped> {
        if let Some(table) = &self.tables[set] {
            return Ok(Rc::clone(table));
        }
        let table = Rc::new(self.build(set, referee)?);
        self.tables[set] = Some(Rc::clone(&table));
        Ok(table)
    }

    fn build(&mut self, set: Set, referee: &mut Referee<'_>) -> Result<Table, Stopped> {
        let mut table = Table::new();
        self.each_way(set, referee, |row, referee| {
            match table.get_mut(&row.value, row.ops) {
                Some(known) if row.data.cost < known.cost => *known = row.data,
                Some(_) => {}
                None => {
                    referee.hold(row.value.bulk())?;
                    table.push(row);
                }
            }
            Ok(())
        })?;
        if let Some(keep) = self.keep {
            let mut rows = std::mem::replace(&mut table, Table::new()).rows;
            rows.sort_by_key(|row| (std::cmp::Reverse(row.ops.count_ones()), row.data.cost));
            rows.into_iter().take(keep).for_each(|row| table.push(row));
        }
        table.rows.shrink_to_fit();
        Ok(table)
    }

    /// Visits every last step that uses all of a set, without storing them.
    pub fn each_way(
        &mut self,
        set: Set,
        referee: &mut Referee<'_>,
        mut visit: impl FnMut(Row<Way>, &mut Referee<'_>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (required, has_roots) = (referee.rules.required, referee.rules.ops.contains(Op::Root));
        let mut visit_with_root = |row: Row<Way>, referee: &mut Referee<'_>| {
            if has_roots && let Some(value) = referee.step(&row.value, Op::Root, &row.value) {
                let cost = row.data.cost + exact_step_cost(&row.value, Op::Root, &row.value);
                let data = Way { cost, is_rooted: true, ..row.data };
                visit(Row { value, ops: row.ops | bit(Op::Root, required), data }, referee)?;
            }
            visit(row, referee)
        };
        if size(set) == 1 {
            let data = Way { cost: 0, sets: [0; 2], rows: [0; 2], op: None, is_rooted: false };
            let value = self.hand.card(set).clone();
            return visit_with_root(Row { value, ops: 0, data }, referee);
        }
        let joins = referee.joins();
        for &(large, small) in self.hand.splits(set).iter() {
            let (larges, smalls) = (self.of(large, referee)?, self.of(small, referee)?);
            for (i, a) in larges.rows.iter().enumerate() {
                for (j, b) in smalls.rows.iter().enumerate() {
                    referee.budget.tally(1);
                    referee.budget.spend(a.value.bulk() * b.value.bulk())?;
                    for &(op, swaps) in &joins {
                        let (left, right) = ordered(&a.value, &b.value, swaps);
                        let Some(value) = referee.step(left, op, right) else { continue };
                        let data = Way {
                            cost: a.data.cost + b.data.cost + exact_step_cost(left, op, right),
                            sets: ordered(large as u16, small as u16, swaps).into(),
                            rows: ordered(i as u32, j as u32, swaps).into(),
                            op: Some(op),
                            is_rooted: false,
                        };
                        let ops = a.ops | b.ops | bit(op, required);
                        visit_with_root(Row { value, ops, data }, referee)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The expression of a way to use `set`.
    pub fn expr(&self, set: Set, way: Way) -> Expr {
        let part = |side: usize| {
            let set = Set::from(way.sets[side]);
            let table = self.tables[set].as_ref().expect("a way joins rows of finished tables");
            self.expr(set, table.rows[way.rows[side] as usize].data)
        };
        let expr = match way.op {
            Some(op) => Expr::step(part(0), op, part(1)),
            None => Expr::Card(self.hand.card(set).clone()),
        };
        if way.is_rooted { Expr::Root(Box::new(expr)) } else { expr }
    }
}

#[inline]
pub(in crate::cards) fn ordered<T>(first: T, second: T, swaps: bool) -> (T, T) {
    if swaps { (second, first) } else { (first, second) }
}
