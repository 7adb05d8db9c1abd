//! Solving as a person would: one clue at a time, with the gentlest technique that gets anywhere.

use super::super::claim::Claim;
use super::super::solve::{LONGEST_LIST, Model, Plan, Rule, State, holds};
use std::rc::Rc;
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// The longest list that a person is asked to write down at the medium rung.
pub(super) const SHORT_LIST: usize = 12;
/// The most values or combinations that one step may go through, by stages.
const TRIES: [u64; 3] = [12, 120, 1000];
/// The most values that an entry may have, for one of them to be supposed.
const MOST_SUPPOSED: u64 = 6;
/// An entry of this many digits is also narrowed digit by digit.
const LONG_ENTRY: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Technique {
    OneValue,
    Shortlist,
    LongList,
    LinkedEntries,
    DigitByDigit,
    Supposing,
    LongSearch,
    Trial,
}

impl Technique {
    pub fn grade(self) -> Grade {
        match self {
            Self::OneValue => Grade::Easy,
            Self::Shortlist => Grade::Medium,
            Self::LongList | Self::LinkedEntries | Self::DigitByDigit => Grade::Hard,
            Self::Supposing | Self::LongSearch => Grade::Expert,
            Self::Trial => Grade::Beyond,
        }
    }
}

/// One deduction.
pub(in super::super) struct Move {
    pub technique: Technique,
    /// The clue that it uses.
    pub clue: usize,
    /// What it reads.
    pub vars: Vec<usize>,
    /// The values that it leaves to the variables which it narrows.
    pub lists: Vec<(usize, Vec<u64>)>,
    /// The digits that it leaves to cells, where there are too many values to list.
    pub cells: Vec<(usize, u16)>,
    /// The value that was supposed, and what followed.
    pub refuted: Option<(u64, Vec<Rc<Move>>)>,
}

impl Move {
    pub fn new(technique: Technique, clue: usize, vars: Vec<usize>) -> Self {
        Self { technique, clue, vars, lists: Vec::new(), cells: Vec::new(), refuted: None }
    }

    pub fn is_dead_end(&self) -> bool {
        self.lists.iter().any(|it| it.1.is_empty()) || self.cells.iter().any(|it| it.1 == 0)
    }
}

/// What is known of a rule since its variables last changed.
#[derive(Clone)]
enum Look {
    Stale,
    Planned(Plan),
    Found(Rc<Move>),
    Spent,
}

#[derive(Clone)]
pub(in super::super) struct Ladder<'a> {
    pub state: State<'a>,
    rules: &'a [Rule],
    looks: Vec<Look>,
}

/// The rules as a person takes them: a whole clue at once, and its parts if they name others.
pub(in super::super) fn units(model: &Model) -> Vec<Rule> {
    let mut units = model.rules.clone();
    for parts in model.rules.chunk_by(|a, b| a.clue == b.clue).filter(|it| it.len() > 1) {
        let claim = Claim::All(parts.iter().map(|it| it.claim.clone()).collect());
        units.push(Rule { vars: claim.vars(), claim, clue: parts[0].clue });
    }
    units
}

impl<'a> Ladder<'a> {
    pub fn new(model: &'a Model, rules: &'a [Rule]) -> Self {
        let mut ladder =
            Self { state: State::new(model), rules, looks: vec![Look::Stale; rules.len()] };
        (0..model.vars.len()).for_each(|var| ladder.refresh(var));
        ladder
    }

    pub fn is_open(&self, var: usize) -> bool {
        self.state.size(var) != 1 || !self.state.pattern(var).all(u16::is_power_of_two)
    }

    fn refresh(&mut self, var: usize) {
        self.state.trim(var);
        if self.state.lists[var].is_none() && self.state.size(var) == 1 {
            self.state.set_list(var, self.state.listed(var).to_vec());
        }
        for (look, rule) in self.looks.iter_mut().zip(self.rules) {
            if rule.vars.contains(&var) {
                *look = Look::Stale;
            }
        }
    }

    pub fn apply(&mut self, step: &Move) {
        let (mut cells, mut touched) = (step.cells.clone(), Vec::new());
        for (var, list) in &step.lists {
            self.state.set_list(*var, list.clone());
            cells.extend(self.state.narrowings(*var));
            touched.push(*var);
        }
        for (cell, digits) in cells {
            self.state.cells[cell] &= digits;
            touched.extend(self.state.model.crossing[cell].into_iter().flatten());
        }
        touched.sort_unstable();
        touched.dedup();
        touched.into_iter().for_each(|var| self.refresh(var));
    }

    fn open_in(&self, rule: &Rule) -> usize {
        rule.vars.iter().filter(|&&it| self.is_open(it)).count()
    }

    /// Whether a rule has more values, or combinations, than a person would willingly go through.
    fn is_long(&self, rule: &Rule, plan: Plan) -> bool {
        plan.cost > TRIES[2] || plan.cost > TRIES[1] && self.open_in(rule) > 1
    }

    /// What a rule gives, if that is worth a step.
    fn look(
        &self,
        rule: &Rule,
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Option<Move>, OutOfBudget> {
        let (state, mut found) = (&self.state, Vec::new());
        let open = self.open_in(rule);
        if open == 0 && holds(&rule.claim, &state.values) {
            return Ok(None);
        }
        let kept = state.supported(&rule.claim, &rule.vars, plan, budget)?;
        for (&var, list) in rule.vars.iter().zip(kept.into_iter().flatten()) {
            let (length, size) = (list.len() as u64, state.size(var));
            let is_shorter = length < size && (list.len() <= SHORT_LIST || length * 2 <= size);
            if list.is_empty() || is_shorter || state.narrowed_by(var, &list).next().is_some() {
                found.push((var, list));
            }
        }
        let Some(length) = found.iter().map(|it| it.1.len()).max() else { return Ok(None) };
        let technique = match length {
            _ if self.is_long(rule, plan) => Technique::LongSearch,
            _ if open > 1 => Technique::LinkedEntries,
            0 | 1 => Technique::OneValue,
            2..=SHORT_LIST => Technique::Shortlist,
            _ => Technique::LongList,
        };
        Ok(Some(Move { lists: found, ..Move::new(technique, rule.clue, rule.vars.clone()) }))
    }

    /// A move up to the rung `top` within this many tries: the first found, or else the neatest.
    fn by_one_rule(
        &mut self,
        top: Grade,
        tries: u64,
        is_hasty: bool,
        budget: &mut Budget,
    ) -> Result<Option<Rc<Move>>, OutOfBudget> {
        let mut found = Vec::new();
        for (index, rule) in self.rules.iter().enumerate() {
            if let Look::Stale = self.looks[index] {
                if top < Grade::Hard && self.open_in(rule) > 1 {
                    continue;
                }
                self.looks[index] = Look::Planned(self.state.plan(&rule.claim, &rule.vars));
            }
            if let Look::Planned(plan) = self.looks[index]
                && plan.cost <= tries
                && (tries > TRIES[2] || !self.is_long(rule, plan))
            {
                let step = self.look(rule, plan, budget)?;
                self.looks[index] = step.map_or(Look::Spent, |it| Look::Found(it.into()));
            }
            match &self.looks[index] {
                Look::Found(step) if step.technique.grade() > top => {}
                Look::Found(step) if is_hasty => return Ok(Some(Rc::clone(step))),
                Look::Found(step) => found.push(Rc::clone(step)),
                _ => {}
            }
        }
        Ok(found.into_iter().min_by_key(|it| it.lists.iter().map(|it| it.1.len()).min()))
    }

    fn by_digits(&mut self, budget: &mut Budget) -> Result<Option<Rc<Move>>, OutOfBudget> {
        for (rule, look) in self.rules.iter().zip(&self.looks) {
            let (model, mut cells) = (self.state.model, Vec::new());
            for &var in rule.vars.iter().filter(|_| matches!(look, Look::Planned(_))) {
                let its = &model.vars[var].cells;
                for &cell in its.iter().filter(|_| its.len() >= LONG_ENTRY) {
                    budget.spend(10)?;
                    let digits = self.state.within_bounds(&rule.claim, cell);
                    cells.extend((digits != self.state.cells[cell]).then_some((cell, digits)));
                }
            }
            if !cells.is_empty() {
                let step = Move::new(Technique::DigitByDigit, rule.clue, rule.vars.clone());
                return Ok(Some(Move { cells, ..step }.into()));
            }
        }
        Ok(None)
    }

    fn by_supposing(&self, budget: &mut Budget) -> Result<Option<Rc<Move>>, OutOfBudget> {
        for size in 2..=MOST_SUPPOSED {
            for var in (0..self.state.lists.len()).filter(|&it| self.state.size(it) == size) {
                let values = self.state.listed(var);
                for &value in values.iter() {
                    let (mut trial, mut chain) = (self.clone(), Vec::new());
                    let mut step = Move::new(Technique::Supposing, var, vec![var]);
                    step.lists.push((var, vec![value]));
                    trial.apply(&step);
                    while let Some(next) = trial.next(Grade::Medium, true, budget)? {
                        chain.push(Rc::clone(&next));
                        if next.is_dead_end() {
                            step.lists[0].1 =
                                values.iter().copied().filter(|&it| it != value).collect();
                            return Ok(Some(Move { refuted: Some((value, chain)), ..step }.into()));
                        }
                        trial.apply(&next);
                    }
                }
            }
        }
        Ok(None)
    }

    /// The next move up to the rung `top`. In haste any will do, and no long search is made.
    pub fn next(
        &mut self,
        top: Grade,
        is_hasty: bool,
        budget: &mut Budget,
    ) -> Result<Option<Rc<Move>>, OutOfBudget> {
        budget.spend(1 + self.rules.len() as u64 / 8)?;
        let last = top.min(Grade::Hard) as usize;
        for &rung in &Grade::LADDER[if is_hasty { last } else { 0 }..=last] {
            for tries in TRIES {
                if let Some(step) = self.by_one_rule(rung, tries, is_hasty, budget)? {
                    return Ok(Some(step));
                }
            }
        }
        let mut step = if top >= Grade::Hard { self.by_digits(budget)? } else { None };
        if step.is_none() && top >= Grade::Expert {
            step = self.by_supposing(budget)?;
        }
        for tries in [30_000, LONGEST_LIST] {
            if step.is_none() && top >= Grade::Expert && !is_hasty {
                step = self.by_one_rule(top, tries, false, budget)?;
            }
        }
        Ok(step)
    }
}

/// The highest rung used, if those up to `top` fill the grid of a puzzle that has a solution.
/// It is only a bound on the grade, except that nothing is supposed without need.
pub(in super::super) fn hasty_grade(
    model: &Model,
    top: Grade,
    budget: &mut Budget,
) -> Result<Option<Grade>, OutOfBudget> {
    let (mut ladder, mut grade) = (Ladder::new(model, &model.rules), Grade::Easy);
    while !ladder.state.is_filled() {
        let Some(step) = ladder.next(top, true, budget)? else { return Ok(None) };
        ladder.apply(&step);
        grade = grade.max(step.technique.grade());
    }
    Ok(Some(grade))
}
