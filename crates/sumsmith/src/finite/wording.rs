//! Deductions as sentences.

use super::explain::{Cause, Deduction, Trail};
use super::filter::{Dead, Look};
use super::model::{Line, Model, Rule, Set, is_single, members};
use sumsmith_core::words::{list, sentence};
use sumsmith_core::{Grade, Mark, Step};

/// The most fillings or values that a sentence lists.
const LISTED: usize = 6;

/// `2 × 2 × 3`, as far as small primes go.
fn factors(number: i128) -> Option<String> {
    let (mut rest, mut factors) = (number.unsigned_abs(), Vec::new());
    for prime in 2..1000 {
        while rest > 1 && rest.is_multiple_of(prime) {
            rest /= prime;
            factors.push(prime.to_string());
        }
    }
    factors.extend((rest > 1).then(|| rest.to_string()));
    (factors.len() > 1)
        .then(|| format!("{}{}", if number < 0 { "−" } else { "" }, factors.join(" × ")))
}

impl Model {
    fn listed(&self, values: Set, link: &str) -> String {
        list(members(values).map(|it| &self.labels[it]), link)
    }

    fn conclusion(&self, deduction: &Deduction) -> String {
        let clause = |cell: usize| {
            let (name, after) = (self.name(cell), deduction.after[cell]);
            let gone = deduction.before[cell] & !after;
            match (after.count_ones() as usize, gone.count_ones() as usize) {
                (kept, lost) if kept <= LISTED && kept <= lost + 1 => {
                    format!("{name} is {}", self.listed(after, "or"))
                }
                (_, ..=LISTED) => format!("{name} is not {}", self.listed(gone, "or")),
                (kept, _) => {
                    let [least, most] =
                        [after.trailing_zeros(), after.ilog2()].map(|it| &self.labels[it as usize]);
                    format!("{name} has {kept} values left, from {least} to {most}")
                }
            }
        };
        let own =
            if let Cause::Line(at, _) = deduction.cause { self.lines[at].mask } else { Set::MAX };
        let (inside, outside): (Vec<_>, Vec<_>) =
            deduction.changed().partition(|cell| own >> cell & 1 == 1);
        let needed =
            outside.iter().fold(0, |all, &it| all | deduction.before[it] & !deduction.after[it]);
        let elsewhere = (needed != 0).then(|| {
            format!(
                "every way uses {}, which no other cell can then hold",
                self.listed(needed, "and")
            )
        });
        let placed = outside.into_iter().filter(|&it| is_single(deduction.after[it]));
        inside
            .into_iter()
            .map(clause)
            .chain(elsewhere)
            .chain(placed.map(clause))
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn line_reason(&self, line: &Line, domains: &[Set], rung: Grade) -> (&'static str, String) {
        let open: Vec<_> = Self::open_cells(line, domains).map(|it| self.name(it)).collect();
        let placed = line
            .cells
            .iter()
            .filter(|&&it| is_single(domains[it]))
            .map(|&it| self.listed(domains[it], ""));
        let has = Some(list(placed, "and"))
            .filter(|it| !it.is_empty())
            .map(|it| format!(" and has {it}"));
        let is_plain =
            self.labels.iter().zip(&self.values).all(|(label, value)| label.parse() == Ok(*value));
        let rest = self.rest(line, domains).filter(|_| is_plain && open.len() > 1);
        let primes = rest
            .and_then(factors)
            .filter(|_| matches!(line.rule, Rule::Product(_)))
            .map(|it| format!(" = {it}"));
        let leaves = match (&line.rule, rest) {
            (Rule::Sum(_) | Rule::Product(..=-1 | 1..), Some(rest)) if has.is_some() => {
                format!(", which leaves {rest}")
            }
            _ => String::new(),
        };
        let start = sentence(&format!(
            "{} {}{}{leaves}{}",
            line.name,
            line.demand,
            has.unwrap_or_default(),
            primes.unwrap_or_default()
        ));
        match Self::look(line, domains, rung) {
            _ if open.len() == 1 => ("last cell", start),
            Look::Bounds => {
                ("bounds", start + " The other cells can add only so much, and so little.")
            }
            Look::Divisors => ("factors", start + " Each open cell must divide that."),
            _ => {
                let (mut ways, mut count) = (Vec::new(), 0);
                self.fillings(line, domains, &mut |chosen| {
                    let labels =
                        || chosen.iter().map(|&it| self.labels[it].as_str()).collect::<Vec<_>>();
                    ways.extend((count < LISTED).then(|| format!("({})", labels().join(", "))));
                    count += 1;
                });
                let ways = if count > LISTED {
                    format!("filled in {count} ways")
                } else {
                    format!("only {}", list(ways, "or"))
                };
                (
                    if open.len() == 2 { "pair" } else { "whole line" },
                    format!("{start} Of what is left, {} can be {ways}.", list(open, "and")),
                )
            }
        }
    }

    pub(super) fn contradiction(&self, Dead(line): Dead) -> String {
        let in_line = |at: usize| {
            format!("{} {}, and no longer can", self.lines[at].name, self.lines[at].demand)
        };
        line.map_or("the numbers that are left do not go round".into(), in_line)
    }

    fn supposing(&self, cell: usize, value: Set, trail: &Trail) -> String {
        let placed = trail
            .deductions
            .iter()
            .flat_map(|it| it.changed().map(move |cell| (cell, it.after[cell])));
        let placed = placed
            .filter(|it| is_single(it.1))
            .map(|(cell, it)| format!("{} is {}", self.name(cell), self.listed(it, "")));
        let then = Some(list(placed, "and"))
            .filter(|it| !it.is_empty())
            .map(|it| format!(" Then in turn {it}."));
        let dead = self.contradiction(trail.dead.unwrap_or(Dead(None)));
        format!(
            "Suppose {} is {}.{} But then {dead}.",
            self.name(cell),
            self.listed(value, ""),
            then.unwrap_or_default()
        )
    }

    pub(super) fn step(&self, deduction: &Deduction) -> Step {
        let Deduction { cause, before, after } = deduction;
        let first =
            deduction.changed().next().map_or(String::new(), |cell| self.listed(after[cell], "or"));
        let (technique, reason) = match cause {
            Cause::Line(at, rung) => self.line_reason(&self.lines[*at], before, *rung),
            Cause::OnlyPlace => ("only place", format!("No other cell can hold {first}.")),
            Cause::OnlyValue => {
                ("only number", format!("Of the numbers that fit there, only {first} is unused."))
            }
            Cause::WhatIf(cell, value, trail) => ("what if", self.supposing(*cell, *value, trail)),
        };
        let mut step = Step::new(technique, format!("{reason} So {}.", self.conclusion(deduction)));
        for cell in deduction.changed() {
            let marks =
                |set| members(set).map(|it| Mark::written(self.name(cell), &self.labels[it]));
            step.cells.push(self.name(cell));
            match is_single(after[cell]) {
                true => step.places.extend(marks(after[cell])),
                false => step.removes.extend(marks(before[cell] & !after[cell])),
            }
        }
        if let Cause::Line(at, _) = cause {
            step.context = self.cell_names(self.lines[*at].mask);
        }
        step
    }
}
