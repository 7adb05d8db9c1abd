//! Invariants on the kit.

use super::check::Conclusion;
use super::verbs::{NAME, answers};
use super::{Proof, Puzzle, explain, invariants, solve};
use serde_json::Value;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::scene::{Ink, Scene};
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Difficulty, Grade, Result, Step, code};
use sumsmith_kit::{Answer, Kind, Opt, Plain, Prompt, Request, Shown, Worked};

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        code::text_of(code, NAME, 1)?.parse()
    }
}

impl Puzzle {
    fn verdict_to_print(&self, proof: &Proof) -> String {
        let reason = language::speaking(None, || explain::last_word(self, proof));
        match proof.findings[..] {
            [super::Finding::Reached(..)] => {
                say!("invariant-possible", "{reason}", reason = reason)
            }
            [super::Finding::Barred(_) | super::Finding::Exhausted(_)] => {
                say!("invariant-impossible", "{reason}", reason = reason)
            }
            _ => reason,
        }
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Proof;
    type Tier = Plain;

    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, 1)
    }

    fn size(&self) -> String {
        counted(self.counters.len(), "counter")
    }

    fn rules(&self) -> String {
        [self.question(), say!("invariant-task", "Show how, or say why not.")].join(" ")
    }

    fn picture(&self, shown: Shown<'_, Proof>) -> Result<Scene> {
        let mut scene = Scene::new(280.0, 0.0, 0.75);
        if !shown.is_key() {
            let start = self
                .counters
                .iter()
                .map(|it| Some(*it.start.start()).filter(|from| from == it.start.end()));
            let start =
                Some(self.values(start)).filter(|it| !it.is_empty()).unwrap_or("any".into());
            let goals: Vec<_> =
                self.goals.iter().map(|goal| self.values(goal.iter().copied())).collect();
            let goals = goals.join(&format!("; {} ", language::word("or")));
            let lines = [
                say!("invariant-start", "Start: {values}", values = start),
                say!("invariant-goal", "Goal: {values}", values = goals),
            ];
            scene.append_prose(&lines.join("\n"), 10.0, Ink::Grey);
        }
        match shown {
            Shown::Puzzle => scene.append_lines(4),
            Shown::Key(proof) => {
                scene.append_prose(&self.verdict_to_print(proof), 10.0, Ink::Black)
            }
            Shown::Solution(proof) => {
                scene.append_prose(&self.verdict_to_print(proof), 10.0, Ink::Answer)
            }
        }
        Ok(scene)
    }

    fn sketch(&self, shown: Shown<'_, Proof>) -> Result<String> {
        Ok(shown
            .solution()
            .map_or_else(|| self.question(), |proof| explain::last_word(self, proof)))
    }

    fn prompt(&self) -> Result<Prompt> {
        let form = match self.varied() {
            Some(_) => "the starts that work, with a space between them, or `impossible`",
            None => "`possible` if it can be done, or `impossible` if not",
        };
        Ok(Prompt::new(self.question(), "", form))
    }

    /// Its colours and coins may be named in any order, so only its numbers count.
    fn kinship(&self) -> u128 {
        let question = self.question();
        let numbers = question.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        sumsmith_kit::in_any_order(&Vec::from_iter(numbers).join(" "))
    }

    fn spell(&self, proof: &Proof) -> Value {
        Conclusion::of(self, &proof.findings).to_string().into()
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt =
        Opt::answer("VERDICT", Kind::Text, "possible, impossible, or the starts that work");

    fn key(&self, budget: &mut Budget) -> Result<Proof> {
        Ok(Proof { invariants: invariants(self, budget)?, findings: solve(self, budget)? })
    }

    /// By how many counters an invariant may have to weigh.
    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        let score = (self.counters.len() * self.moves.len()) as u32;
        Ok(Difficulty { grade: Grade::LADDER[self.counters.len().min(4) - 1], score })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        let Proof { invariants, findings } = self.key(budget)?;
        Ok(explain::steps(self, &invariants, &findings)
            .into_iter()
            .flat_map(Step::in_parts)
            .collect())
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        answers::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        Ok(super::check(self, request.answer()?, &mut request.budget)?.answer())
    }
}
