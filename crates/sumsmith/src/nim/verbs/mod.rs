//! Nim's entry in the registry.

mod explain;
mod generate;
mod play;
mod solve;
mod values;

use super::{Puzzle, Rule};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Difficulty, Family, Generator, Opt, Scale, Verb, View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Result};
use values::GAME;

const MISERE: Opt = Opt::flag("misere", "The player who makes the last move loses");

fn rule_of(args: &Args) -> Result<Option<Rule>> {
    let rule = args.text(GAME.name).map(str::parse::<Rule>).transpose();
    rule.map_err(|error| error.within("the game"))
}

pub(crate) struct Nim;

impl Family for Nim {
    fn name(&self) -> &'static str {
        "nim"
    }

    fn title(&self) -> &'static str {
        "Nim"
    }

    fn about(&self) -> &'static str {
        "Take-away games: who wins, and with which move"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        vec![
            solve::solve_verb(),
            explain::verb(),
            solve::check_verb(),
            generate::verb(),
            Verb::new("draw", "Draw the heaps as matches", Action::Draw)
                .example("3 4 5 -o nim.png"),
            play::verb(),
            values::values_verb(),
            values::period_verb(),
        ]
    }

    fn mixed_rules(&self) -> &'static [&'static str] {
        &["game", "misere"]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        vec![GAME, MISERE.per_line()]
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let rule = rule_of(args)?.unwrap_or(Rule::Nim);
        Ok(Box::new(Puzzle::parse(text, &rule, args.flag(MISERE.name))?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("heaps", "1-6", |heaps, rng| {
            (0..heaps).fold("nim".to_owned(), |text, _| format!("{text} {}", 4 + rng.below(6)))
        }))
    }

    fn example(&self) -> &'static str {
        "nim 3 4 5"
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        generate::generator(args)
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("heaps")
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        counted(self.heaps.len(), "heap")
    }

    fn variant(&self) -> Vec<String> {
        let games: Vec<_> = self.games.iter().map(|game| game.keyword()).collect();
        let misere = self.misere.then(|| "misere".into());
        [format!("game {}", games.join(" + "))].into_iter().chain(misere).collect()
    }

    fn rules(&self) -> String {
        "Two players take turns to move in one heap, by the rule under the heaps. It is your turn. \
         Find a move that wins against best play, or say that there is none."
            .to_owned()
    }

    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        Ok(Difficulty { grade: self.grade(), score: self.score() })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        Ok(match view {
            View::Puzzle => self.exercise(),
            View::Key => self.key_picture(&super::solve(self, budget)?),
            _ => self.picture(Some(&super::solve(self, budget)?)),
        })
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        let rules = self.rule_sentences().join(" ");
        if view == View::Puzzle {
            return Ok(format!("{}\n{rules}", self.in_characters(None)));
        }
        let solved = super::solve(self, budget)?;
        let (heaps, key) =
            (self.in_characters(solved.moves.first().copied()), self.key_line(&solved));
        Ok(if view == View::Key { key } else { format!("{heaps}\n{rules}\n{key}") })
    }
}
