//! Counters, the moves that change them, and the goal.

use std::fmt;
use std::ops::RangeInclusive;
use sumsmith_core::language::{self, list};
use sumsmith_core::say;

/// A value for each counter.
pub(super) type State = Vec<i64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Counter {
    pub(super) name: String,
    /// Where it starts. At most one counter has several starts.
    pub(super) start: RangeInclusive<i64>,
    /// Whether it is only ever 0 or 1, and wraps round.
    pub(super) is_switch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) name: String,
    pub(super) change: State,
    /// What some counters must be beforehand.
    pub(super) when: Vec<(usize, RangeInclusive<i64>)>,
}

/// Counters that never go below 0, moves, and goals of which any one will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) counters: Vec<Counter>,
    pub(super) moves: Vec<Move>,
    /// Each goal sets some of the counters.
    pub(super) goals: Vec<Vec<Option<i64>>>,
    pub(super) story: Option<String>,
    /// The line that names it, if it is a preset.
    pub(super) preset: Option<String>,
}

impl Puzzle {
    /// The counter that has several starts.
    pub(super) fn varied(&self) -> Option<usize> {
        self.counters.iter().position(|it| it.start.start() != it.start.end())
    }

    /// The counters' values at each start that is asked about.
    pub fn starts(&self) -> Vec<Vec<i64>> {
        let varied = self.varied().unwrap_or(0);
        let start = |value| {
            let mut state: State = self.counters.iter().map(|it| *it.start.start()).collect();
            state[varied] = value;
            state
        };
        self.counters[varied].start.clone().map(start).collect()
    }

    pub(super) fn is_goal(&self, state: &State) -> bool {
        self.goals.iter().any(|goal| {
            goal.iter().zip(state).all(|(aim, value)| aim.is_none_or(|it| it == *value))
        })
    }

    /// The state after a move, if it may be made.
    pub(super) fn after(&self, state: &State, made: &Move) -> Option<State> {
        made.when.iter().all(|(counter, range)| range.contains(&state[*counter])).then_some(())?;
        let next = |((value, change), counter): ((&i64, &i64), &Counter)| match counter.is_switch {
            true => Some((value + change).rem_euclid(2)),
            false => Some(value + change).filter(|&it| it >= 0),
        };
        state.iter().zip(&made.change).zip(&self.counters).map(next).collect()
    }

    /// Some counters' values: `red = 13 and green = 15`.
    pub(super) fn values(&self, values: impl IntoIterator<Item = Option<i64>>) -> String {
        let pairs = self
            .counters
            .iter()
            .zip(values)
            .filter_map(|(it, value)| Some(format!("{} = {}", it.printed(), value?)));
        list(pairs, "and")
    }

    /// The question in sentences.
    pub(super) fn question(&self) -> String {
        let start = |it: &Counter| {
            format!("{} = {}", it.printed(), super::file::range(&it.start).trim_matches('"'))
        };
        let change = |made: &Move| {
            let parts = self.counters.iter().zip(&made.change).filter(|(_, change)| **change != 0);
            let parts = parts.map(|(it, change)| {
                if it.is_switch {
                    format!("flip {}", it.name)
                } else {
                    format!("{} {}", format!("{change:+}").replace('-', "−"), it.printed())
                }
            });
            let guards = made.when.iter().map(|(at, range)| {
                format!("if {} is {}", self.counters[*at].name, super::file::range(range))
            });
            format!("({})", parts.chain(guards).collect::<Vec<_>>().join(", "))
        };
        let goals = list(self.goals.iter().map(|goal| self.values(goal.iter().copied())), "or");
        let (start, moves) = (
            list(self.counters.iter().map(start), "and"),
            list(self.moves.iter().map(change), "or"),
        );
        match (&self.story, self.varied()) {
            (Some(story), None) => self.retold(story),
            (Some(story), _) => story.clone(),
            (None, None) => say!(
                "invariant-question",
                "Start with {start}. A move is {moves}, and nothing goes below 0. Can you reach {goal}?",
                start = start,
                moves = moves,
                goal = goals
            ),
            (None, _) => format!(
                "Start with {start}. A move is {moves}, and nothing goes below 0. From which starts can you reach {goals}?"
            ),
        }
    }

    /// A preset's story in the reader's language.
    fn retold(&self, story: &str) -> String {
        let mut words = self.preset.as_deref().unwrap_or("own").split(' ');
        let name = format!("invariant-{}", words.next().unwrap_or_default());
        let numbers = || ["a", "b", "c"].into_iter().zip(words.map(String::from)).collect();
        language::said(&name, numbers, || story.to_owned())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.preset.clone().unwrap_or_else(|| super::file::written(self)))
    }
}

impl Counter {
    fn printed(&self) -> String {
        language::named("counter", &self.name)
    }
}
