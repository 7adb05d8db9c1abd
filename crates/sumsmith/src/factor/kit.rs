//! Factoring on the kit.

use super::tree::Tree;
use super::verbs::NAME;
use super::{Factors, Puzzle, answers, explain, generate};
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::words::{counted, with_superscripts};
use sumsmith_core::{Budget, Difficulty, Result, Step, code};
use sumsmith_kit::{Answer, Kind, Opt, Plain, Prompt, Request, Shown, Worked};

impl Puzzle {
    /// The number that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        code::text_of(code, NAME, 1)?.parse()
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Factors;
    type Tier = Plain;

    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, 1)
    }

    fn size(&self) -> String {
        counted(self.size.to_string().len(), "digit")
    }

    fn rules(&self) -> String {
        say!(
            "factor-rules",
            "Grow a factor tree from each number until every branch ends in a prime. Then write the product."
        )
    }

    fn picture(&self, shown: Shown<'_, Factors>) -> Result<Scene> {
        let factors = shown.solution();
        let line = self.sketch(shown)?.lines().next().unwrap_or_default().replace(" x ", " × ");
        let line = with_superscripts(&line);
        let mut scene = Scene::new((line.chars().count() as f32 * 8.0).max(150.0), 0.0, 0.8);
        if factors.is_none() {
            scene.write(Text::new(self, [scene.width / 2.0, 11.0], 12.0));
            scene.height = 120.0;
            scene.line([line.len() as f32 * 7.6, 135.0], [scene.width, 135.0], Ink::Grey, 0.75);
        } else if let Some(factors) = factors.filter(|_| self.size > 1) {
            let tree = Tree::new(&factors.primes);
            scene.width = scene.width.max(tree.width());
            let top = [scene.width / 2.0, 11.0];
            tree.draw(&mut scene, top, Ink::Black);
        }
        let text = Text::new(line, [0.0, scene.height + 10.0], 12.0);
        scene.write(text.anchor(Anchor::Start).within(scene.width));
        scene.height += 20.0;
        Ok(scene)
    }

    fn sketch(&self, shown: Shown<'_, Factors>) -> Result<String> {
        let Some(Factors { primes, .. }) = shown.solution() else { return Ok(format!("{self} =")) };
        Ok(match self.remark().filter(|_| primes.is_empty()) {
            Some(remark) => remark.to_owned(),
            None => format!(
                "{self} = {}\n{}",
                self.product(primes),
                Tree::new(primes).lines().join("\n")
            ),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        Ok(Prompt::new(
            "Write this number as a product of primes.",
            self,
            "the product, as in `p^2 * q`",
        ))
    }

    fn spell(&self, factors: &Factors) -> Value {
        self.product(&factors.primes).into()
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt = Opt::answer("PRODUCT", Kind::Text, "Your product, such as \"2^3 x 5\"");

    fn key(&self, budget: &mut Budget) -> Result<Factors> {
        super::solve(self, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(generate::difficulty(&self.key(budget)?.primes))
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        Ok(explain::steps(*self, &self.key(budget)?))
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        Ok(super::check(self, request.answer()?, &mut request.budget)?.answer())
    }
}
