//! The four card games' entries in the registry.

mod census;
mod check;
mod count;
mod explain;
mod generate;
mod options;
mod solve;
mod values;

use super::draw::answer_line;
use super::text::Draft;
use super::{Game, Generated, Options, Puzzle, Rules, Solved, cost, grade};
use options::{TARGET, apply_switches, switches, target_of};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Difficulty, Family, Generator, Hand, Made, Opt, Scale, Verb, View,
    Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Grade, OutOfBudget, Result};

/// The family of one game.
pub(crate) struct Cards(pub Game);

impl Family for Cards {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn title(&self) -> &'static str {
        self.0.title()
    }

    fn about(&self) -> &'static str {
        match self.0 {
            Game::Countdown => "Reach a three-digit target with any of six cards",
            Game::Krypto => "Reach a target card with all of five cards",
            Game::Insumnia => "Krypto for one player, with four cards",
            Game::TwentyFour => "Make 24 from four cards",
        }
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        let game = self.0;
        let draw = Verb::new("draw", "Draw the cards, with lines to work on", Action::Draw)
            .example(example!(game, " -o deal.png"));
        vec![
            solve::verb(game),
            count::verb(game),
            values::verb(),
            check::verb(game),
            explain::verb(game),
            generate::generate_verb(game),
            generate::play_verb(game),
            census::verb(game),
            draw,
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        [TARGET].into_iter().chain(switches()).map(Opt::per_line).collect()
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let mut draft = Draft::read(text, self.0)?;
        draft.target = target_of(args)?.or(draft.target);
        apply_switches(&mut draft.rules, args)?;
        Ok(Box::new(draft.finish()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code, self.0)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cards", "2-6", "cards"))
    }

    fn example(&self) -> &'static str {
        match self.0 {
            Game::Countdown => "100 25 7 3 9 2 = 683",
            Game::Krypto => "2 1 2 2 3 = 24",
            Game::Insumnia => "8 6 3 2 = 12",
            Game::TwentyFour => "1 3 5 8",
        }
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        generate::generator(self.0, args)
    }

    fn solved(&self, puzzle: Box<dyn AnyPuzzle>, grade: Grade, mut budget: Budget) -> Result<Made> {
        let puzzle = Puzzle::from_code(&puzzle.code(), self.0)?;
        let Solved { solvable, solutions, .. } = puzzle.decided(&mut budget)?;
        let (solvable, best) = (solvable == Some(true), solutions.into_iter().next());
        Ok(generate::made(Generated { puzzle, solvable, best, grade }))
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("numbers")
    }
}

/// An example for a game: one of its deals, and then `$rest`.
macro_rules! example {
    ($game:expr, $rest:literal) => {
        match $game {
            Game::Countdown => concat!("25 50 75 100 3 6 --target 952", $rest),
            Game::Krypto => concat!("2 1 2 2 3 --target 24", $rest),
            Game::Insumnia => concat!("8 6 3 2 --target 12", $rest),
            Game::TwentyFour => concat!("3 3 8 8", $rest),
        }
    };
}
use example;

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        counted(self.cards.len(), "card")
    }

    fn variant(&self) -> Vec<String> {
        let game = self.rules.game;
        let switches = self.rules.clauses(&Rules::of(game));
        let fixed_target = Options::of(game).target;
        let target = self.target.iter().filter(|&it| fixed_target.iter().any(|fixed| fixed != it));
        (switches.iter().map(|clause| clause.replace("no ", "no-")))
            .chain(target.map(|target| format!("target {target}")))
            .chain(self.variant.name().map(|name| format!("variant {name}")))
            .collect()
    }

    fn rules(&self) -> String {
        self.task()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        let solved = self.decided(budget)?;
        let Some(simplest) = solved.solutions.first().filter(|_| solved.solvable == Some(true))
        else {
            return Ok(Difficulty { grade: Grade::Beyond, score: 0 });
        };
        Ok(Difficulty {
            grade: grade::of_solved(self, simplest, budget)?,
            score: cost::cost(simplest),
        })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let solved = (view != View::Puzzle).then(|| self.decided(budget)).transpose()?;
        Ok(self.picture(view, solved.as_ref()))
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(match view {
            View::Puzzle => self.in_characters(),
            View::Key => answer_line(&self.decided(budget)?),
            _ => format!("{}\n{}", self.in_characters(), answer_line(&self.decided(budget)?)),
        })
    }

    fn hand(&self) -> Option<Hand> {
        Some(self.to_hand())
    }
}

impl Puzzle {
    /// The best answer, or an error if the search did not settle it.
    fn decided(&self, budget: &mut Budget) -> Result<Solved> {
        Ok(Some(super::solve(self, budget)?)
            .filter(|solved| solved.solvable.is_some())
            .ok_or(OutOfBudget)?)
    }
}
