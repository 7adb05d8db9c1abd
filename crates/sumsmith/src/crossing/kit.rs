//! Crossings on the kit.

use super::draw::WIDTH;
use super::verbs::{NAME, answers};
use super::{Puzzle, Solved, explain, generate, solve};
use serde_json::Value;
use sumsmith_core::scene::{Ink, Scene};
use sumsmith_core::{Budget, Difficulty, Result, Step, code};
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Plain, Prompt, Request, Shown, Worked, hint};

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        code::text_of(code, NAME, 1)?.parse()
    }
}

/// The nodes spent on learning how much room a plan needs.
const GLANCE: u64 = 200_000;

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Solved;
    type Tier = Plain;

    fn code(&self) -> String {
        code::of_text(&self.text, NAME, 1)
    }

    fn size(&self) -> String {
        let kind = self.text.split([' ', ';']).next().filter(|_| !self.text.contains('['));
        kind.unwrap_or("own").to_owned()
    }

    fn rules(&self) -> String {
        // A story is told as the puzzle is read, in the language of that moment.
        self.text.parse().map_or_else(|_| self.story.clone(), |again: Self| again.story)
    }

    fn picture(&self, shown: Shown<'_, Solved>) -> Result<Scene> {
        let (mut scene, text) = match shown {
            Shown::Puzzle => {
                let mut scene = self.position_picture(&self.start());
                let plan = solve(self, &mut Budget::nodes(GLANCE)).plan;
                // Three moves to a line, and lines in threes, so that their number gives little away.
                scene.append_lines(
                    plan.map_or(0, |it| it.len() / 3 + 1).next_multiple_of(3).clamp(3, 9),
                );
                return Ok(scene);
            }
            Shown::Solution(Solved { plan: Some(plan), .. }) => {
                (self.plan_picture(plan), self.length(plan))
            }
            _ => (Scene::new(WIDTH, 0.0, 0.75), self.sketch(shown)?),
        };
        scene.append_prose(&text, 10.0, Ink::Black);
        Ok(scene)
    }

    fn sketch(&self, shown: Shown<'_, Solved>) -> Result<String> {
        let Some(solved) = shown.solution() else { return Ok(self.story.clone()) };
        let length = solved.plan.as_ref().map_or(String::new(), |plan| self.length(plan) + ": ");
        Ok(length + &solved.written())
    }

    fn prompt(&self) -> Result<Prompt> {
        let form = match self.world {
            super::puzzle::World::River(_) => {
                "the crossings in order, with a semicolon between them, each naming all who go, \
                as in `X Y; X`, or `impossible`"
            }
            super::puzzle::World::Jugs(_) => {
                "the steps in order, with a semicolon between them, each `fill N`, `empty N` or \
                `pour N into M` with a jug named by its size, or `impossible`"
            }
        };
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), "", form))
    }

    /// Those who cross may be named in any order.
    fn kinship(&self) -> u128 {
        sumsmith_kit::in_any_order(&self.to_string())
    }

    fn spell(&self, solved: &Solved) -> Value {
        solved.written().into()
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt =
        Opt::answer("PLAN", Kind::FileOrText, "The moves, as in \"P1 P2; P1\", or `impossible`");

    fn key(&self, budget: &mut Budget) -> Result<Solved> {
        solve(self, budget).decided()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        let solved = solve(self, budget).decided()?;
        let score = 10 * solved.plan.as_ref().map_or(0, Vec::len) as u32 + solved.states.ilog2();
        Ok(Difficulty { grade: generate::grade(self, &solved), score })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        explain::steps_after(self, "", budget)
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        let (verdict, is_best) = super::check::judge(self, request.answer()?, &mut request.budget)?;
        Ok(verdict.answer().judged(is_best))
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        let steps =
            explain::steps_after(self, request.answer().unwrap_or(""), &mut request.budget)?;
        Ok(hint::answer(Outcome::Answered, steps, request.args))
    }
}
