//! A game against the program.

use super::draw::{MAX_DRAWN, TO_TAP};
use super::game::Game as Rules;
use super::solve::Judge;
use super::{Move, Puzzle};
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Result, Rng};
use sumsmith_kit::{Game, Reply, Tap, Turn};

/// The work that one decision may take, since a game has no time limit of its own.
const NODES: u64 = 20_000_000;
const MAX_TAPS: usize = 300;
/// The moves of each heap among which a random one is picked.
const CHOICES: usize = 64;

const HOW_TO_TAP: &str = " Tap a match to take it and all that follow it.";

pub(super) struct Match {
    position: Puzzle,
    judge: Judge,
    is_fallible: bool,
    person_starts: bool,
    rng: Rng,
}

impl Match {
    pub fn new(puzzle: &Puzzle, is_fallible: bool, person_starts: bool, seed: u64) -> Result<Self> {
        let budget = &mut Budget::nodes(NODES);
        let mut judge = Judge::new(puzzle, budget)?;
        // A game too large to decide is refused now, and not half-way through.
        judge.solve(puzzle, budget)?;
        Ok(Self {
            position: puzzle.clone(),
            judge,
            is_fallible,
            person_starts,
            rng: Rng::new(seed),
        })
    }

    fn winning_moves(&mut self) -> Result<Vec<Move>> {
        Ok(self.judge.solve(&self.position, &mut Budget::nodes(NODES))?.moves)
    }

    /// The program's move, unless the game is over, and then the person's turn.
    fn answer(&mut self, before: &str) -> Result<Turn> {
        let slips = self.is_fallible && self.rng.chance(1, 3);
        let mut choices = if slips { Vec::new() } else { self.winning_moves()? };
        if choices.is_empty() {
            let heaps = 0..self.position.heaps.len();
            choices.extend(heaps.flat_map(|heap| self.position.moves_in(heap).take(CHOICES)));
        }
        if choices.is_empty() {
            return Ok(self.end(before, "I have", !self.position.misere));
        }
        let chosen = choices[self.rng.index(choices.len())];
        let said = format!("{before}I {}.\n", self.position.say_move(chosen));
        self.position = self.position.after(chosen);
        Ok(self.ask(&said))
    }

    fn end(&self, before: &str, stuck: &str, person_wins: bool) -> Turn {
        let result = if person_wins { "You win" } else { "You lose" };
        let text = format!("{before}{stuck} no move left. {result}.");
        let picture = Some(self.position.picture(None, TO_TAP));
        Turn { text, picture, is_won: person_wins, ..Turn::default() }
    }

    fn ask(&self, before: &str) -> Turn {
        let position = &self.position;
        if position.moves().next().is_none() {
            return self.end(before, "You have", position.misere);
        }
        Turn {
            text: format!("{before}{}", position.in_characters(None)),
            prompt: Some("Your move:".to_owned()),
            picture: Some(position.picture(None, TO_TAP)),
            caption: Some(format!("{before}Your move.")),
            taps: self.taps(),
            ..Turn::default()
        }
    }

    /// A tap on a match takes it and those after it. Any other move is a button.
    fn taps(&self) -> Vec<Tap> {
        let position = &self.position;
        let has_few = |&heap: &usize| position.moves_in(heap).nth(2 * MAX_DRAWN as usize).is_none();
        let tap = |it: Move| {
            let is_plain = position.drawn(it.heap) > 0 && it.leaves[1] == 0;
            let area = is_plain.then(|| position.match_area(it.heap, it.leaves[0], TO_TAP));
            let is_token = matches!(position.game_of(it.heap), Rules::Graph(_));
            let line = position.write_move(it);
            let label =
                if is_plain || is_token { sentence(&position.say_move(it)) } else { line.clone() };
            Tap { label: label.trim_end_matches('.').to_owned(), line, area }
        };
        let heaps = (0..position.heaps.len()).filter(has_few);
        let moves = heaps.flat_map(|heap| position.moves_in(heap)).take(MAX_TAPS).map(tap);
        let asked = [["Hint", "hint"], ["No move wins", "none"]];
        let button =
            |[label, line]: [&str; 2]| Tap { label: label.into(), line: line.into(), area: None };
        moves.chain(asked.map(button)).collect()
    }

    fn help(&self) -> String {
        let example = self.position.moves().next().map(|it| self.position.write_move(it));
        let how = example.map(|it| format!("\nType a move such as `{it}`, or `hint` or `quit`."));
        self.position.rule_sentences().join(" ") + &how.unwrap_or_default()
    }
}

impl Game for Match {
    fn start(&mut self) -> Result<Turn> {
        let rules = self.help() + "\n";
        let turn = if self.person_starts { self.ask("") } else { self.answer("")? };
        let how = if turn.taps.iter().any(|it| it.area.is_some()) { HOW_TO_TAP } else { "" };
        let caption = turn.caption.map(|it| it + how);
        Ok(Turn { text: rules + &turn.text, caption, ..turn })
    }

    fn reply(&mut self, reply: Reply<'_>) -> Result<Turn> {
        let line = match reply {
            Reply::Line(line, _) => line.trim().to_lowercase(),
            Reply::TimeUp | Reply::Left => "quit".to_owned(),
        };
        let remark = match (line.as_str(), self.position.read_move(&line)) {
            ("quit", _) => {
                return Ok(Turn {
                    text: "The game is left unfinished.".to_owned(),
                    ..Turn::default()
                });
            }
            ("help", _) => self.help(),
            ("hint" | "?", _) => match self.winning_moves()?.first() {
                Some(&best) => {
                    format!("There is a winning move in {}.", self.position.label(best.heap))
                }
                None => "No move wins against best play.".to_owned(),
            },
            (_, Ok(Some(chosen))) if self.position.allows(chosen) => {
                let said = format!("You {}.\n", self.position.say_move(chosen));
                self.position = self.position.after(chosen);
                return self.answer(&said);
            }
            (_, Ok(Some(illegal))) => self.position.refusal(illegal),
            (_, Ok(None)) => match self.winning_moves()?.is_empty() {
                true => {
                    "Right: no move wins against best play. Play on, and hope for a slip.".into()
                }
                false => "One does: look again.".into(),
            },
            (_, Err(error)) => sentence(error.message()),
        };
        Ok(self.ask(&format!("{remark}\n")))
    }
}
