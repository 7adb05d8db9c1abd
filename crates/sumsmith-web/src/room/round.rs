//! One deal: judging answers, and who scores.

use super::deal::Deal;
use super::message::{Entry, Phase, RoundView, Verdict};
use super::roster::PlayerId;
use crate::limits::ANSWER_CHARS;
use std::time::Instant;
use sumsmith::Budget;
use sumsmith::cards::{self, Game, Number, Op};

pub struct Round {
    pub number: u32,
    pub deadline: Instant,
    deal: Deal,
    /// Each player's nearest answer with its distance, in order of arrival.
    entries: Vec<(Number, Entry)>,
    /// Once it is over: the entries, nearest first, with the points that they won.
    results: Option<Vec<Entry>>,
}

impl Round {
    pub fn new(number: u32, deal: Deal) -> Self {
        Self {
            number,
            deadline: Instant::now() + deal.time,
            deal,
            entries: Vec::new(),
            results: None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.results.is_none()
    }

    /// Krypto is a race to the target. In Countdown the nearest win.
    fn is_race(&self) -> bool {
        self.deal.puzzle.rules().game != Game::Countdown
    }

    fn entry(&self, player: PlayerId) -> Option<&(Number, Entry)> {
        self.entries.iter().find(|(_, entry)| entry.player == player)
    }

    pub fn answer_of(&self, player: PlayerId) -> Option<&str> {
        self.entry(player).map(|(_, entry)| entry.text.as_str())
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.entries.retain(|(_, entry)| entry.player != player);
        self.results.iter_mut().for_each(|results| results.retain(|entry| entry.player != player));
    }

    pub fn judge(&mut self, player: PlayerId, text: &str) -> Verdict {
        let round = self.number;
        let checked = match self.check(text) {
            Ok(checked) => checked,
            Err(reason) => return Verdict { round, correct: false, kept: false, reason },
        };
        let counts = checked.correct || !self.is_race();
        let value = checked.value.filter(|_| counts);
        let points = if self.is_race() { 1 } else { checked.score };
        let kept = value.is_some_and(|value| self.keep_if_nearer(player, text, &value, points));
        Verdict { round, correct: checked.correct, kept, reason: checked.reason }
    }

    /// Replays the working, and never searches.
    fn check(&self, text: &str) -> Result<cards::Verdict, String> {
        if text.chars().count() > ANSWER_CHARS {
            return Err(format!("an answer has at most {ANSWER_CHARS} characters"));
        }
        // The checker would refute a claim such as "impossible" by showing a solution.
        if !text.chars().any(char::is_numeric) {
            return Err("every deal here can be made: show how, with the cards".to_owned());
        }
        let checked = cards::check(&self.deal.puzzle, text, &mut Budget::nodes(0));
        checked.map_err(|error| error.message().to_owned())
    }

    fn keep_if_nearer(
        &mut self,
        player: PlayerId,
        text: &str,
        value: &Number,
        points: u32,
    ) -> bool {
        let gap =
            self.deal.puzzle.target().and_then(|target| value.apply(Op::Subtract, target).ok());
        let Some(distance) = gap.map(|gap| gap.abs()) else { return false };
        if self.entry(player).is_some_and(|(before, _)| *before <= distance) {
            return false;
        }
        self.forget(player);
        let (text, value) = (text.trim().to_owned(), value.to_string());
        let entry = Entry { player, text, value, distance: distance.to_string(), points };
        self.entries.push((distance, entry));
        true
    }

    /// Whether more time could change nothing for these players.
    pub fn is_decided(&self, mut players: impl Iterator<Item = PlayerId>) -> bool {
        let is_exact = |player| self.entry(player).is_some_and(|(distance, _)| distance.is_zero());
        !self.entries.is_empty() && (self.is_race() || players.all(is_exact))
    }

    /// Ends it. Only the nearest keep their points, and all who tie for that do.
    pub fn finish(&mut self) -> &[Entry] {
        self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        let result = |(distance, entry): &(Number, Entry)| {
            let points = if *distance == self.entries[0].0 { entry.points } else { 0 };
            Entry { points, ..entry.clone() }
        };
        self.results.insert(self.entries.iter().map(result).collect())
    }

    pub fn view(&self) -> RoundView<'_> {
        let Deal { puzzle, hand, rules, solution, .. } = &self.deal;
        let phase = match &self.results {
            Some(results) => Phase::Over { solution, results },
            None => Phase::Live {
                milliseconds_left: self
                    .deadline
                    .saturating_duration_since(Instant::now())
                    .as_millis(),
                answered: self.entries.len(),
            },
        };
        RoundView { number: self.number, game: puzzle.rules().game.name(), hand, rules, phase }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;
    use sumsmith::cards::{Puzzle, Rules};
    use sumsmith::registry::AnyPuzzle;

    /// The points of the players from 0, who answer in turn, when the target is 500.
    fn points(answers: &[&[&str]]) -> Vec<u32> {
        let cards = [100, 5, 3, 7, 8, 25].map(Number::from).to_vec();
        let puzzle = Puzzle::new(cards, Some(500.into()), Rules::of(Game::Countdown)).unwrap();
        let (hand, rules, solution) = (puzzle.hand().unwrap(), String::new(), String::new());
        let mut round = Round::new(1, Deal { puzzle, hand, rules, solution, time: Duration::ZERO });
        for (player, texts) in (0..).zip(answers) {
            texts.iter().for_each(|text| drop(round.judge(player, text)));
        }
        let mut points = vec![0; answers.len()];
        round.finish().iter().for_each(|entry| points[entry.player as usize] = entry.points);
        points
    }

    #[test]
    fn in_countdown_only_the_nearest_score() {
        assert_eq!(points(&[&["100*5+3"], &["100*5"], &["5x100"]]), [0, 10, 10]);
        assert_eq!(points(&[&["100*5+3"], &["100*5-3"], &["100*5+7"]]), [7, 7, 0]);
        assert_eq!(points(&[&["100*5+8"], &["100*5+7"], &["100*5*5/5"]]), [0, 5, 0]);
        assert_eq!(points(&[&["100*5+25"], &["100"]]), [0, 0]);
    }

    #[test]
    fn a_later_answer_counts_only_if_it_is_nearer() {
        assert_eq!(points(&[&["100*5+3", "100"], &["100*5+7"]]), [7, 0]);
        assert_eq!(points(&[&["100*5+3"], &["100*5+7", "100*5"]]), [0, 10]);
    }
}
