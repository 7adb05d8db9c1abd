//! Rounds against the clock, a line at a time.

use super::draw::answer_line;
use super::{Options, Puzzle, check, explain, generate};
use std::time::Duration;
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Budget, ErrorKind, Result, Rng};
use sumsmith_kit::{Game, Reply, Turn};

/// The bound on each search, some seconds of work.
const NODES: u64 = 200_000_000;

pub(super) struct Match {
    options: Options,
    seed: u64,
    rounds: u64,
    time: Option<Duration>,
    played: u64,
    score: u32,
    round: Round,
}

struct Round {
    puzzle: Puzzle,
    spent: Duration,
    hints: usize,
    /// The points of the best answer so far.
    points: u32,
}

impl Round {
    fn dealt(options: &Options, seed: u64, index: u64) -> Result<Self> {
        let deal = generate(options, Rng::derive(seed, index), &mut Budget::nodes(NODES))?;
        Ok(Self { puzzle: deal.puzzle, spent: Duration::ZERO, hints: 0, points: 0 })
    }
}

impl Match {
    pub(super) fn new(
        options: Options,
        seed: u64,
        rounds: u64,
        time: Option<Duration>,
    ) -> Result<Self> {
        let round = Round::dealt(&options, seed, 0)?;
        Ok(Self { options, seed, rounds, time, played: 0, score: 0, round })
    }

    fn going_on(&self, text: String) -> Turn {
        let time = self.time.map(|time| time.saturating_sub(self.round.spent));
        Turn { text, prompt: Some(">".to_owned()), time, ..Turn::default() }
    }

    fn question(&self, before: &str) -> Turn {
        let (number, deal) = (self.played + 1, self.round.puzzle.in_characters());
        self.going_on(format!("{before}\n\nRound {number} of {}:   {deal}", self.rounds))
    }

    fn end_round(&mut self, remark: &str, is_last: bool) -> Result<Turn> {
        let best = answer_line(&super::solve(&self.round.puzzle, &mut Budget::nodes(NODES))?);
        (self.played, self.score) = (self.played + 1, self.score + self.round.points);
        let text = format!("{remark} {}.\nBest: {best}", counted(self.round.points, "point"));
        if is_last || self.played == self.rounds {
            let most = self.played * u64::from(self.options.rules.game.full_score());
            let text = format!("{text}\n\nFinal score: {} of {most}.", self.score);
            return Ok(Turn { text, ..Turn::default() });
        }
        self.round = Round::dealt(&self.options, self.seed, self.played)?;
        Ok(self.question(&format!("{text}\nScore: {}", self.score)))
    }
}

impl Game for Match {
    fn start(&mut self) -> Result<Turn> {
        let task = self.round.puzzle.task();
        Ok(self.question(&format!(
            "{task}\nType your answer, or `impossible`, `hint`, `pass` or `quit`."
        )))
    }

    fn reply(&mut self, reply: Reply<'_>) -> Result<Turn> {
        let (line, taken) = match reply {
            Reply::Line(line, taken) => (line, taken),
            Reply::TimeUp => return self.end_round("Time is up.", false),
            Reply::Left => return self.end_round("Stopped.", true),
        };
        self.round.spent += taken;
        let budget = &mut Budget::nodes(NODES);
        match line.to_lowercase().as_str() {
            "quit" | "exit" => self.end_round("Stopped.", true),
            "pass" | "skip" => self.end_round("Passed.", false),
            "help" => Ok(self.going_on(
                "Type a sum such as `(3 + 5) * 2`, or `hint`, `pass` or `quit`.".to_owned(),
            )),
            "hint" | "?" => {
                let mut steps = explain(&self.round.puzzle, budget)?;
                steps.pop_if(|last| last.technique == "sum");
                self.round.hints += 1;
                let hint = steps.into_iter().nth(self.round.hints - 1);
                Ok(self
                    .going_on(hint.map_or("There are no more hints.".to_owned(), |step| step.text)))
            }
            _ => match check(&self.round.puzzle, line, budget) {
                Ok(verdict) => {
                    self.round.points = self.round.points.max(verdict.score);
                    let reason = sentence(&verdict.reason);
                    match (verdict.correct, verdict.rule, verdict.score) {
                        (true, ..) => self.end_round(&format!("Right! {reason}"), false),
                        (_, Some("claim"), _) => self.end_round(&format!("No. {reason}"), false),
                        (.., 0) => Ok(self.going_on(format!("{reason} Try again."))),
                        (.., points) => Ok(self.going_on(format!(
                            "{reason} That is worth {points}: try again, or `pass` to keep it."
                        ))),
                    }
                }
                Err(error) if error.kind() == ErrorKind::BadInput => {
                    Ok(self.going_on(sentence(error.message())))
                }
                Err(error) => Err(error),
            },
        }
    }
}
