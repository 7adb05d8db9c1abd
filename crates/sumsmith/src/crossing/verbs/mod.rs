//! The crossing's entry in the registry.

mod answers;
mod generate;

use super::draw::WIDTH;
use super::play::Journey;
use super::presets::Changes;
use super::{Puzzle, solve};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Difficulty, Family, Game, Generator, Kind, Opt, Scale, Verb, View,
    Written,
};
use sumsmith_core::scene::{Ink, Scene};
use sumsmith_core::{Budget, Result, code};

const NAME: &str = "crossing";
const N: Opt = Opt::new("n", "N", Kind::Number(1, 1000), "How many couples, or missionaries");
const BOAT: Opt = Opt::new("boat", "N", Kind::Number(1, 2000), "How many the boat holds");
const ISLAND: Opt = Opt::flag("island", "With an island to stop at");
const ANSWER: Opt =
    Opt::new("answer", "PLAN", Kind::FileOrText, "The moves, as in \"P1 P2; P1\", or `impossible`")
        .per_line();

pub(crate) struct Crossing;

impl Family for Crossing {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Crossings"
    }

    fn about(&self) -> &'static str {
        "Rivers, bridges and jugs: couples, missionaries, wolf, bridge, weights, jugs, or your own"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb =
            |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
        let start = |puzzle: &Puzzle, _: &Args, _| -> Result<Box<dyn Game>> {
            Ok(Box::new(Journey { puzzle: puzzle.clone(), made: Vec::new(), aboard: Vec::new() }))
        };
        vec![
            verb("solve", "Find a shortest plan, or prove that there is none", answers::solve)
                .options([Opt::METHOD])
                .example("couples --n 3 --boat 2")
                .example("bridge 1 2 5 10")
                .example("jugs 3 5 = 4"),
            verb("count", "Count the shortest plans", answers::count)
                .options([Opt::METHOD])
                .example("couples"),
            verb("explain", "Go through a shortest plan", answers::explain)
                .options([Opt::HINT, ANSWER])
                .example("wolf"),
            verb("check", "Follow a plan, and name its first illegal move", answers::check)
                .options([ANSWER])
                .example("wolf --answer \"goat; farmer; wolf; goat; cabbage; farmer; goat\""),
            verb("graph", "Show every position and the moves between them", answers::graph)
                .pictured()
                .example("missionaries -o graph.png"),
            Verb::new("generate", "Make bridges, weighings and jugs", Action::Generate)
                .options([Opt::GRADE, generate::KIND])
                .example("--kind jugs --grade hard --solution"),
            Verb::new("draw", "Draw the start, or with --solution the plan", Action::Draw)
                .example("couples --solution -o plan.png"),
            Verb::new("play", "Make the moves yourself", Action::play_puzzle(start))
                .example("missionaries"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        [N, BOAT, ISLAND].map(Opt::per_line).into()
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let changes = Changes {
            n: args.number(N.name),
            boat: args.number(BOAT.name),
            island: args.flag(ISLAND.name),
        };
        Ok(Box::new(Puzzle::read(text, changes)?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(code::text_of(code, NAME, 1)?.parse::<Puzzle>()?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        Ok(Box::new(generate::Maker {
            kind: args.text(generate::KIND.name).map(str::to_owned),
            grade: args.grade(),
        }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("couples, with a boat for four", "2-8", |n, _| {
            format!("couples {n}; boat 4")
        }))
    }

    fn example(&self) -> &'static str {
        "wolf"
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("preset")
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::of_text(&self.text, NAME, 1)
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().as_bytes())
    }

    fn size(&self) -> String {
        let kind = self.text.split([' ', ';']).next().filter(|_| !self.text.contains('['));
        kind.unwrap_or("own").to_owned()
    }

    fn rules(&self) -> String {
        self.story.clone()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        let solved = solve(self, budget).decided()?;
        let score = 10 * solved.plan.as_ref().map_or(0, Vec::len) as u32 + solved.states.ilog2();
        Ok(Difficulty { grade: generate::grade(&solved), score })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        if view == View::Puzzle {
            let mut scene = self.position_picture(&self.start());
            scene.append_lines(3);
            return Ok(scene);
        }
        let plan = solve(self, budget).decided()?.plan;
        let (mut scene, text) = match plan.filter(|_| view == View::Solution) {
            Some(plan) => (self.plan_picture(&plan), self.length(&plan)),
            None => (Scene::new(WIDTH, 0.0, 0.75), self.sketch(View::Key, budget)?),
        };
        scene.append_prose(&text, 10.0, Ink::Black);
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        if view == View::Puzzle {
            return Ok(self.story.clone());
        }
        let solved = solve(self, budget).decided()?;
        let length = solved.plan.as_ref().map_or(String::new(), |plan| self.length(plan) + ": ");
        Ok(length + &solved.written())
    }
}
