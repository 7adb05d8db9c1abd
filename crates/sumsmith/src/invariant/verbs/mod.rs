//! The invariants' entry in the registry.

mod answers;
mod generate;

use super::Puzzle;
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Difficulty, Family, Generator, Kind, Opt, Scale, Verb, View, Written,
};
use sumsmith_core::scene::{Ink, Scene};
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Grade, Result, code};

const NAME: &str = "invariant";
const ANSWER: Opt =
    Opt::new("answer", "VERDICT", Kind::Text, "possible, impossible, or the starts that work")
        .per_line();

pub(crate) struct Invariants;

impl Family for Invariants {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Invariants"
    }

    fn about(&self) -> &'static str {
        "What never changes, and so what cannot be done: tumblers, boxes, chameleons, or your own"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb =
            |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
        vec![
            verb(
                "solve",
                "Find the invariants, and whether the goal can be reached",
                answers::solve,
            )
            .options([Opt::METHOD])
            .example("chameleons 13 15 17")
            .example("tumblers 7 2"),
            verb("explain", "Give the reasons, for every start", answers::explain)
                .options([Opt::HINT])
                .example("boxes"),
            verb("check", "Judge a verdict", answers::check)
                .options([ANSWER])
                .example("chameleons --answer impossible"),
            verb("file", "Print a puzzle as a file to change", answers::file).example("boxes"),
            Verb::new(
                "generate",
                "Make questions, of which about half are impossible",
                Action::Generate,
            )
            .options([Opt::GRADE])
            .example("--grade hard --solution"),
            Verb::new("draw", "Draw the start and the goal", Action::Draw)
                .example("boxes -o boxes.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text.parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        self.read(&code::text_of(code, NAME, 1)?, &Args::default())
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        Ok(Box::new(generate::Maker(args.grade())))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("chameleons of a colour, about", "10,20,40,80", |n, _| {
            format!("chameleons {n} {} {}", n + 2, n + 4)
        }))
    }

    fn example(&self) -> &'static str {
        "chameleons 13 15 17"
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("preset")
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, 1)
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().as_bytes())
    }

    fn size(&self) -> String {
        counted(self.counters.len(), "counter")
    }

    fn rules(&self) -> String {
        self.question() + " Show how, or say why not."
    }

    /// By how many counters an invariant may have to weigh.
    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        let score = (self.counters.len() * self.moves.len()) as u32;
        Ok(Difficulty { grade: Grade::LADDER[self.counters.len().min(4) - 1], score })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let mut scene = Scene::new(280.0, 0.0, 0.75);
        if view != View::Key {
            let start = self
                .counters
                .iter()
                .map(|it| Some(*it.start.start()).filter(|from| from == it.start.end()));
            let start =
                Some(self.values(start)).filter(|it| !it.is_empty()).unwrap_or("any".into());
            let goals: Vec<_> =
                self.goals.iter().map(|goal| self.values(goal.iter().copied())).collect();
            scene.append_prose(
                &format!("Start: {start}\nGoal: {}", goals.join("; or ")),
                10.0,
                Ink::Grey,
            );
        }
        match view {
            View::Puzzle => scene.append_lines(4),
            View::Key => scene.append_prose(&self.sketch(view, budget)?, 10.0, Ink::Black),
            _ => scene.append_prose(&self.sketch(view, budget)?, 10.0, Ink::Answer),
        }
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        if view == View::Puzzle {
            return Ok(self.question());
        }
        Ok(answers::worked(self, budget)?.1.pop().map(|step| step.text).unwrap_or_default())
    }
}
