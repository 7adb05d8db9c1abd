//! A cage, its combinations, and what they say of its cells.

use crate::set::{Cells, Set, Sets, bits, is_single, mask_of};
use crate::shape::Shape;

/// Digits with up to four of each: the first 16 bits are those that occur, the next those that
/// occur twice, and so on. So one is part of another if its bits are.
pub(crate) type Bag = u64;
const EACH_LAYER: Bag = 0x0001_0001_0001_0001;
const MOST_REPEATS: usize = 4;

/// With one more of each of these digits.
pub(crate) fn with(bag: Bag, digits: Set) -> Bag {
    bag | (bag << 16 | 0xFFFF) & (Bag::from(digits) * EACH_LAYER)
}

/// With one fewer of each of these digits.
pub(crate) fn without(bag: Bag, digits: Set) -> Bag {
    let column = Bag::from(digits) * EACH_LAYER;
    bag & !column | (bag & column) >> 16
}

fn flattened(bag: Bag) -> Set {
    let halves = bag | bag >> 32;
    (halves | halves >> 16) as Set
}

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Op {
    /// Their sum.
    Add,
    /// The largest less the rest.
    Subtract,
    /// Their product.
    Multiply,
    /// The largest divided by the rest.
    Divide,
    /// Any of those four.
    Hidden,
}

impl Op {
    /// Each of them.
    pub const ALL: [Self; 5] =
        [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Hidden];

    /// Its sign in print.
    pub fn sign(self) -> &'static str {
        ["+", "−", "×", "÷", ""][self as usize]
    }

    /// Whether these digits make the target.
    pub fn makes(self, digits: &[u8], target: u32) -> bool {
        match self {
            Self::Hidden => Self::ALL[..4].iter().any(|op| op.makes(digits, target)),
            _ => self.value(digits) == Some(target),
        }
    }

    /// What these digits make, if that is a whole number above 0.
    pub fn value(self, digits: &[u8]) -> Option<u32> {
        let each = || digits.iter().map(|&digit| u32::from(digit));
        let (most, sum, product): (u32, u32, u32) = (each().max()?, each().sum(), each().product());
        match self {
            Self::Add => Some(sum),
            Self::Multiply => Some(product),
            Self::Subtract => (2 * most).checked_sub(sum).filter(|&left| left > 0),
            Self::Divide => most.is_multiple_of(product / most).then(|| most * most / product),
            Self::Hidden => None,
        }
    }
}

/// Cells whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// Its cells, in reading order.
    pub cells: Vec<usize>,
    /// How its digits make the target.
    pub op: Op,
    /// The number in its clue.
    pub target: u32,
    /// Whether its digits all differ.
    pub is_distinct: bool,
    pub(crate) mask: Cells,
    pub(crate) bags: Vec<Bag>,
}

/// What the combinations that still fit have between them, for the cells that are open.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub count: usize,
    pub open: Cells,
    pub possible: Set,
    pub needed: Set,
}

impl Cage {
    /// The most cells to a side of a square with cages, and the most cells in one.
    pub const MOST: usize = 9;

    /// A cage, unless it is past [`Cage::MOST`] or could hold five of a digit.
    pub fn new(
        shape: &Shape,
        mut cells: Vec<usize>,
        op: Op,
        target: u32,
        is_distinct: bool,
    ) -> Option<Self> {
        cells.sort_unstable();
        let houses = cells.iter().fold(0, |houses, &cell| houses | shape.houses_of[cell]);
        let spans = [0, 1, 2].map(|kind| (houses >> (kind * shape.side)) as Set & shape.all());
        let repeats =
            spans.iter().filter(|&&span| span != 0).map(|span| span.count_ones() as usize).min()?;
        let repeats = if is_distinct { 1 } else { repeats };
        if shape.side.max(cells.len()) > Self::MOST || repeats > MOST_REPEATS {
            return None;
        }
        let mut list =
            Lister { is_product: false, full: 0xFFFF << (16 * (repeats - 1)), bags: Vec::new() };
        let (size, side) = (cells.len() as u32, shape.side as u32);
        for own in Op::ALL[..4].iter().filter(|&&own| op == own || op == Op::Hidden) {
            list.is_product = matches!(own, Op::Multiply | Op::Divide);
            match own {
                Op::Add | Op::Multiply => list.descend(0, size, target, side),
                _ => (1..=side).for_each(|most| list.below(most, size - 1, target)),
            }
        }
        if op == Op::Hidden {
            list.bags.sort_unstable();
            list.bags.dedup();
        }
        Some(Self {
            mask: mask_of(cells.iter().copied()),
            cells,
            op,
            target,
            is_distinct,
            bags: list.bags,
        })
    }

    /// Its combinations, each ascending.
    pub fn combinations(&self) -> Vec<Vec<u8>> {
        let mut all: Vec<_> = self.bags.iter().map(|&bag| listed(bag)).collect();
        all.sort();
        all
    }

    /// Its target with its sign, which a sum of distinct digits and a lone cell go without.
    pub fn clue(&self) -> String {
        let has_sign = !self.is_distinct && self.cells.len() > 1;
        format!("{}{}", self.target, if has_sign { self.op.sign() } else { "" })
    }

    /// Gives `visit` each combination that the candidates allow, and the digits that it leaves for
    /// the open cells, which are returned.
    #[inline]
    pub(crate) fn each_fit(&self, sets: &Sets, mut visit: impl FnMut(Bag, Set)) -> Cells {
        let (mut placed, mut offered, mut open, mut open_sets, mut count) =
            (0, 0, 0, [0; Self::MOST], 0);
        for &cell in &self.cells {
            let set = sets[cell];
            offered = with(offered, set);
            if is_single(set) {
                placed = with(placed, set);
            } else {
                (open, open_sets[count]) = (open | 1 << cell, set);
                count += 1;
            }
        }
        for &bag in self.bags.iter().filter(|&&bag| placed & !bag | bag & !offered == 0) {
            let rest = flattened(bag & !placed);
            if open_sets[..count].iter().all(|set| set & rest != 0) {
                visit(bag, rest);
            }
        }
        open
    }

    pub(crate) fn outlook(&self, sets: &Sets) -> Outlook {
        let (mut count, mut possible, mut needed) = (0, 0, Set::MAX);
        let open = self.each_fit(sets, |_, rest| {
            (count, possible, needed) = (count + 1, possible | rest, needed & rest)
        });
        Outlook { count, open, possible, needed: needed & possible }
    }
}

/// A bag's digits, ascending.
pub(crate) fn listed(bag: Bag) -> Vec<u8> {
    let mut digits: Vec<_> = bits(bag).map(|bit| bit as u8 % 16 + 1).collect();
    digits.sort_unstable();
    digits
}

struct Lister {
    is_product: bool,
    /// The layer of a bag that holds the last repeat that is allowed.
    full: Bag,
    bags: Vec<Bag>,
}

impl Lister {
    /// What the others must make, if `whole` is made with `part`.
    fn rest(&self, whole: u32, part: u32) -> Option<u32> {
        match self.is_product {
            true => (part > 0 && whole.is_multiple_of(part)).then(|| whole / part),
            false => whole.checked_sub(part),
        }
    }

    /// Lists the bags whose largest digit, less or over `size` others, is the target.
    fn below(&mut self, most: u32, size: u32, target: u32) {
        if let Some(rest) = self.rest(most, target) {
            self.descend(1 << (most - 1), size, rest, most);
        }
    }

    /// Lists the ways to add `size` digits of at most `most` that make `target`.
    fn descend(&mut self, bag: Bag, size: u32, target: u32, most: u32) {
        if size == 0 {
            return self.bags.extend((target == u32::from(self.is_product)).then_some(bag));
        }
        for digit in (1..=most.min(target)).rev() {
            if target > if self.is_product { digit.pow(size) } else { digit * size } {
                break;
            }
            let set = 1 << (digit - 1);
            if let Some(rest) =
                self.rest(target, digit).filter(|_| flattened(bag & self.full) & set == 0)
            {
                self.descend(with(bag, set), size - 1, rest, digit);
            }
        }
    }
}
