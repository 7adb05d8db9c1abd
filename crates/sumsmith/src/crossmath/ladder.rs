//! The techniques, easiest first.

use super::equation::{Equation, Fit};
use super::puzzle::{Numbers, Puzzle};
use sumsmith_core::{Budget, Difficulty, Grade, OutOfBudget};

/// The most ways to fill an equation that a person would list, and would try one by one.
const MOST_WAYS: usize = 4;
const MOST_SUPPOSED: usize = 3;
/// The most numbers that follow from a supposed one before it fails.
const MOST_FOLLOWING: usize = 4;

/// One gap filled.
pub(super) struct Move<'a> {
    pub slot: usize,
    pub number: u64,
    pub equation: &'a Equation,
    pub reason: Reason<'a>,
}

pub(super) enum Reason<'a> {
    /// It was the equation's last gap.
    LastGap,
    /// Every way to fill the equation has it.
    OnlyWay(Vec<Numbers>),
    /// Of the numbers that those ways put there, another equation can use only this one.
    Crossing(Vec<Numbers>, &'a Equation),
    /// Each of the others leads to a dead end.
    Supposing(Vec<Numbers>, Vec<DeadEnd<'a>>),
}

pub(super) struct DeadEnd<'a> {
    pub supposed: u64,
    /// The equations that are filled in turn, each with its gap and number.
    pub following: Vec<(&'a Equation, usize, u64)>,
    pub failing: &'a Equation,
}

impl Move<'_> {
    fn difficulty(&self) -> Difficulty {
        let (grade, score) = match &self.reason {
            Reason::LastGap if self.slot == self.equation.result() => (Grade::Easy, 1),
            Reason::LastGap => (Grade::Medium, 2),
            Reason::OnlyWay(_) => (Grade::Hard, 6),
            Reason::Crossing(..) => (Grade::Hard, 9),
            Reason::Supposing(_, ends) => (Grade::Expert, 10 + 8 * ends.len() as u32),
        };
        Difficulty { grade, score }
    }
}

/// The different numbers that some ways put in a slot.
pub(super) fn held(ways: &[Numbers], slot: usize) -> Vec<u64> {
    let different = std::collections::BTreeSet::from_iter(ways.iter().filter_map(|way| way[slot]));
    different.into_iter().collect()
}

impl Puzzle {
    /// Fills gaps with the techniques up to `top`, and gives each move to `take` before it is made.
    pub(super) fn climb(
        &self,
        numbers: &mut Numbers,
        top: Grade,
        budget: &mut Budget,
        mut take: impl FnMut(&Move<'_>, &Numbers) -> bool,
    ) -> Result<(), OutOfBudget> {
        while let Some(found) = self.next_move(numbers, top, budget)? {
            let goes_on = take(&found, numbers);
            numbers[found.slot] = Some(found.number);
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Its difficulty, which is `Beyond` unless the techniques up to `top` fill every gap.
    pub(super) fn rung(&self, top: Grade, budget: &mut Budget) -> Result<Difficulty, OutOfBudget> {
        let (mut numbers, mut whole) =
            (self.givens.clone(), Difficulty { grade: Grade::Easy, score: 0 });
        self.climb(&mut numbers, top, budget, |found, _| {
            let Difficulty { grade, score } = found.difficulty();
            whole = Difficulty { grade: grade.max(whole.grade), score: score + whole.score };
            true
        })?;
        let is_solved =
            !numbers.contains(&None) && self.equations.iter().all(|it| it.holds(&numbers));
        Ok(if is_solved { whole } else { Difficulty { grade: Grade::Beyond, ..whole } })
    }

    /// An equation's one gap and the number for it.
    fn last_gap(&self, equation: &Equation, numbers: &[Option<u64>]) -> Option<(usize, u64)> {
        let mut gaps = equation.gaps(numbers);
        let (Some(gap), None) = (gaps.next(), gaps.next()) else { return None };
        match equation.fit(numbers) {
            Fit::Only(number) if self.allows(number, numbers) => Some((gap, number)),
            _ => None,
        }
    }

    /// Whether an equation with one gap or none can no longer be true.
    fn fails(&self, equation: &Equation, numbers: &[Option<u64>]) -> bool {
        match equation.gaps(numbers).count() {
            0 => !equation.holds(numbers),
            1 => equation.fit(numbers) != Fit::Many && self.last_gap(equation, numbers).is_none(),
            _ => false,
        }
    }

    /// The ways to fill an equation's two gaps, if they are few.
    fn ways(
        &self,
        equation: &Equation,
        numbers: &Numbers,
        choices: &[u64],
    ) -> Option<Vec<Numbers>> {
        let [first, _] = Vec::from_iter(equation.gaps(numbers))[..] else { return None };
        let (mut ways, mut tried) = (Vec::new(), numbers.clone());
        for &number in choices {
            tried[first] = Some(number);
            if let Some((gap, other)) = self.last_gap(equation, &tried) {
                ways.push(tried.clone());
                ways.last_mut()?[gap] = Some(other);
            } else if equation.fit(&tried) == Fit::Many {
                return None;
            }
            if ways.len() > MOST_WAYS {
                return None;
            }
        }
        Some(ways)
    }

    fn next_move(
        &self,
        numbers: &Numbers,
        top: Grade,
        budget: &mut Budget,
    ) -> Result<Option<Move<'_>>, OutOfBudget> {
        budget.spend(1)?;
        let last = |equation| {
            self.last_gap(equation, numbers).map(|(slot, number)| Move {
                slot,
                number,
                equation,
                reason: Reason::LastGap,
            })
        };
        let plain = self.equations.iter().filter_map(last).min_by_key(Move::difficulty);
        let choices =
            (plain.is_none() && top >= Grade::Hard).then(|| self.choices(numbers)).flatten();
        let Some(choices) = choices else {
            return Ok(plain.filter(|it| it.difficulty().grade <= top));
        };
        budget.spend((choices.len() * self.equations.len() / 8) as u64)?;
        let listed = Vec::from_iter(
            self.equations.iter().filter_map(|it| Some((it, self.ways(it, numbers, &choices)?))),
        );
        let gaps = || {
            listed.iter().flat_map(|(equation, ways)| {
                equation.gaps(numbers).map(move |slot| (*equation, ways, slot))
            })
        };
        let with = |slot: usize, number: u64| {
            let mut tried = numbers.clone();
            tried[slot] = Some(number);
            tried
        };
        let only_way = gaps().find_map(|(equation, ways, slot)| {
            let [number] = held(ways, slot)[..] else { return None };
            Some(Move { slot, number, equation, reason: Reason::OnlyWay(ways.clone()) })
        });
        let crossing = || {
            gaps().find_map(|(equation, ways, slot)| {
                let other =
                    self.equations.iter().find(|it| *it != equation && it.slots.contains(&slot))?;
                let suits = |number: &u64| !self.fails(other, &with(slot, *number));
                let [number] = Vec::from_iter(held(ways, slot).into_iter().filter(suits))[..]
                else {
                    return None;
                };
                Some(Move { slot, number, equation, reason: Reason::Crossing(ways.clone(), other) })
            })
        };
        let supposing = || {
            gaps().filter(|it| top == Grade::Expert && it.1.len() <= MOST_SUPPOSED).find_map(
                |(equation, ways, slot)| {
                    let all = held(ways, slot);
                    let ends = Vec::from_iter(
                        all.iter().filter_map(|&it| self.dead_end(it, with(slot, it))),
                    );
                    let lives = |number: &u64| ends.iter().all(|end| end.supposed != *number);
                    let [number] = Vec::from_iter(all.into_iter().filter(lives))[..] else {
                        return None;
                    };
                    Some(Move {
                        slot,
                        number,
                        equation,
                        reason: Reason::Supposing(ways.clone(), ends),
                    })
                },
            )
        };
        Ok(only_way.or_else(crossing).or_else(supposing))
    }

    fn dead_end(&self, supposed: u64, mut numbers: Numbers) -> Option<DeadEnd<'_>> {
        let mut following = Vec::new();
        while following.len() <= MOST_FOLLOWING {
            if let Some(failing) = self.equations.iter().find(|it| self.fails(it, &numbers)) {
                return Some(DeadEnd { supposed, following, failing });
            }
            let (equation, (gap, number)) =
                self.equations.iter().find_map(|it| Some((it, self.last_gap(it, &numbers)?)))?;
            numbers[gap] = Some(number);
            following.push((equation, gap, number));
        }
        None
    }
}
