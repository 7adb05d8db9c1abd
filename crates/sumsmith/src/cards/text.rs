//! The text form: `8 6 3 = 4; fractions; use any`.

use super::hand::{cards, content_lines};
use super::switches::{FLAGS, SETTINGS};
use super::variant::Variant;
use super::{Game, Number, Puzzle, Rules};
use std::fmt;
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// What may stand between the cards and the target.
const TARGET_MARKS: [&str; 9] = ["->", "=>", "→", "=", "target", "to make", "make", "to", ":"];

/// What a text says, before options change it.
pub(super) struct Draft {
    cards: Vec<Number>,
    pub(super) target: Option<Number>,
    pub(super) rules: Rules,
    pub(super) variant: Variant,
    awaits_target: bool,
}

impl Draft {
    pub(super) fn read(text: &str, game: Game) -> Result<Self> {
        let (rules, variant) = (Rules::of(game), Variant::Classic);
        let mut draft =
            Self { cards: Vec::new(), target: None, rules, variant, awaits_target: false };
        let text = tidy(text).to_lowercase();
        for (line, number) in content_lines(&text) {
            for clause in line.split(';').map(str::trim) {
                let token = Token::new(clause, line, number);
                if !draft.take_rule(clause).map_err(|error| token.error(error.message()))? {
                    draft.take_numbers(clause, line, number)?;
                }
            }
        }
        if draft.awaits_target {
            return Err(Error::bad_input("the target is missing, as in `8 6 3 = 4`"));
        }
        Ok(draft)
    }

    /// Whether the clause is a rule, which then holds.
    fn take_rule(&mut self, clause: &str) -> Result<bool> {
        let (name, value) = clause.split_once(' ').unwrap_or((clause, ""));
        match (name, value.trim()) {
            (flag, "") if FLAGS.contains(&flag) => self.rules.turn(flag, true),
            ("no", flag) if FLAGS.contains(&flag) => self.rules.turn(flag, false),
            (setting, value) if SETTINGS.contains(&setting) => self.rules.set(setting, value)?,
            _ => match Variant::read(clause)? {
                Some(variant) => self.variant = variant,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn take_numbers(&mut self, clause: &str, line: &str, number: usize) -> Result<()> {
        let unlabelled =
            ["cards", "numbers", "hand"].iter().find_map(|label| clause.strip_prefix(label));
        let clause = unlabelled.map_or(clause, |rest| rest.trim_start_matches([':', '=', ' ']));
        let split = TARGET_MARKS.iter().find_map(|mark| clause.split_once(mark));
        let (hand, target) = match split {
            Some((hand, target)) => {
                (hand, Some(target.trim_matches([':', '=', ',', '"', ' ', '\t'])))
            }
            None if self.awaits_target => ("", Some(clause)),
            None => (clause, None),
        };
        self.cards.extend(cards(hand, line, number)?);
        self.awaits_target = target == Some("");
        if let Some(target) = target.filter(|target| !target.is_empty()) {
            let token = Token::new(target, line, number);
            let value = target.parse().map_err(|error: Error| token.error(error.message()))?;
            if self.target.replace(value).is_some() {
                return Err(token.error(format!("{} is a second target", quoted(target))));
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Puzzle> {
        let usual = (self.rules.game == Game::TwentyFour).then(|| Number::from(24));
        Puzzle::new(self.cards, self.target.or(usual), self.rules)?.playing(self.variant)
    }
}

impl Puzzle {
    /// A puzzle from its text, such as `25 50 75 100 3 6 = 952` or `8 6 3 = 4; fractions`.
    pub fn parse(text: &str, game: Game) -> Result<Self> {
        Draft::read(text, game)?.finish()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cards.iter().map(Number::to_string).collect::<Vec<_>>().join(" "))?;
        if let Some(target) = &self.target {
            write!(f, " = {target}")?;
        }
        let clauses = self.rules.clauses(&Rules::of(self.rules.game));
        clauses
            .into_iter()
            .chain(self.variant.clause())
            .try_for_each(|clause| write!(f, "; {clause}"))
    }
}
