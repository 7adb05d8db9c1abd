//! Polynomials on the kit.

use super::verbs::{self, NAME};
use super::{Polynomial, Root, draw, explain};
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Result, Step, code};
use sumsmith_kit::{
    Answer, Kind, Opt, Outcome, Plain, Prompt, Remarks, Request, Shown, Worked, hint,
};

const VERSION: u32 = 1;

impl Polynomial {
    /// The polynomial that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        code::text_of(code, NAME, VERSION)?.parse()
    }
}

impl sumsmith_kit::Puzzle for Polynomial {
    type Solution = Vec<Root>;
    type Tier = Plain;

    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, VERSION)
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(Self::whole(self.top.primitive(), 'x').to_string().as_bytes())
    }

    fn size(&self) -> String {
        format!("degree {}", self.degree())
    }

    fn rules(&self) -> String {
        say!(
            "roots-rules",
            "Find every real root. Give exact answers, with fractions and square roots where needed."
        )
    }

    fn picture(&self, shown: Shown<'_, Vec<Root>>) -> Result<Scene> {
        draw::view(self, shown)
    }

    fn sketch(&self, shown: Shown<'_, Vec<Root>>) -> Result<String> {
        Ok(match shown {
            Shown::Puzzle => format!("{} = 0", self.typeset()),
            Shown::Key(roots) => explain::answer(self, roots),
            Shown::Solution(roots) => {
                format!("{} = 0\n{}", self.typeset(), explain::answer(self, roots))
            }
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let form = "the roots with commas between them, as in `-7/3, 1 + sqrt(2)`, or `none`";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), format!("{self} = 0"), form))
    }

    fn spell(&self, roots: &Vec<Root>) -> Value {
        explain::answer(self, roots).into()
    }
}

impl Worked for Polynomial {
    const ANSWER: Opt =
        Opt::answer("ROOTS", Kind::Text, "The roots, such as `-7/3, 1 ± √2, 2.09`, or `none`");

    fn key(&self, budget: &mut Budget) -> Result<Vec<Root>> {
        explain::key(self, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        explain::difficulty(self, budget)
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        explain::explain(self, budget)
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::solve::answer(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        Ok(super::check(self, request.answer()?, &mut request.budget)?.answer())
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        let grade = self.difficulty(&mut request.budget)?.grade.name();
        let answer =
            hint::answer(Outcome::Answered, self.steps(&mut request.budget)?, request.args);
        Ok(answer.with(Remarks::default().field("grade", grade)))
    }
}
