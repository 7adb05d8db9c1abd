//! A puzzle, a stream of them, and an answer, each kept as Rust has it.

use crate::running::run;
use crate::{Options, borrowed};
use pyo3::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError};
use sumsmith::registry::{self, AnyPuzzle, Family, Made, Split, Stream, View};
use sumsmith::{Budget, Result};

/// Whether it is correct, the reason, and what was taken for the answer.
pub type Verdict = (bool, String, String);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Held {
    Read(Box<dyn AnyPuzzle>),
    Made(Made),
}

#[pyclass(frozen)]
pub struct Core {
    family: &'static dyn Family,
    held: Held,
}

impl Core {
    pub fn read(family: &'static dyn Family, puzzle: Box<dyn AnyPuzzle>) -> Self {
        Self { family, held: Held::Read(puzzle) }
    }

    pub fn decode(code: &str) -> Result<Self> {
        let family = registry::family_for(None, Some(code.trim()))?;
        Ok(Self::read(family, family.decode(code.trim())?))
    }

    fn puzzle(&self) -> &dyn AnyPuzzle {
        match &self.held {
            Held::Read(puzzle) | Held::Made(Made { puzzle, .. }) => puzzle.as_ref(),
        }
    }
}

pub fn verdict(core: &Core, reply: &str, extract: bool, budget: &Budget) -> Result<Verdict> {
    let judged = match extract {
        true => core.family.judge_reply(core.puzzle(), reply, budget)?,
        false => core.family.judge(core.puzzle(), reply, budget)?,
    };
    Ok((judged.correct, judged.reason, judged.answer))
}

#[pymethods]
impl Core {
    fn family(&self) -> &'static str {
        self.family.name()
    }

    fn code(&self) -> String {
        self.puzzle().code()
    }

    fn text(&self) -> String {
        self.puzzle().to_string()
    }

    fn rules(&self) -> String {
        self.puzzle().rules()
    }

    fn size(&self) -> String {
        self.puzzle().size()
    }

    fn split(&self) -> &'static str {
        Split::of(self.puzzle()).name()
    }

    /// The line of `generate --json`, if it was generated.
    fn line(&self) -> Option<String> {
        let Held::Made(made) = &self.held else { return None };
        Some(serde_json::Value::from(made.to_json(self.family.name())).to_string())
    }

    fn prompt(&self, py: Python<'_>) -> PyResult<String> {
        run(py, None, |_| self.puzzle().prompt())
    }

    fn ask(
        &self,
        py: Python<'_>,
        verb: &str,
        options: Options,
        timeout: Option<f64>,
    ) -> PyResult<Answer> {
        run(py, timeout, |budgets| {
            Ok(self.family.ask(verb, self.puzzle(), &borrowed(&options), &budgets())?.into())
        })
    }

    fn judge(&self, py: Python<'_>, reply: &str, extract: bool) -> PyResult<Verdict> {
        run(py, None, |budgets| verdict(self, reply, extract, &budgets()))
    }

    fn file(&self, py: Python<'_>, extension: &str, is_solved: bool) -> PyResult<Vec<u8>> {
        let view = if is_solved { View::Solution } else { View::Puzzle };
        run(py, None, |budgets| {
            sumsmith_print::puzzle_file(
                (self.family, self.puzzle()),
                extension,
                view,
                &mut budgets(),
            )
        })
    }
}

#[pyclass(frozen)]
pub struct Puzzles {
    family: &'static dyn Family,
    #[pyo3(get)]
    seed: u64,
    stream: Mutex<Stream>,
}

impl Puzzles {
    pub fn new(family: &'static dyn Family, seed: u64, stream: Stream) -> Self {
        Self { family, seed, stream: Mutex::new(stream) }
    }
}

#[pymethods]
impl Puzzles {
    fn take(&self, py: Python<'_>, timeout: Option<f64>) -> PyResult<Core> {
        let made = run(py, timeout, |budgets| locked(&self.stream).take(budgets))?;
        Ok(Core { family: self.family, held: Held::Made(made) })
    }
}

/// Its words and its JSON are made only if they are wanted.
#[pyclass(frozen)]
pub struct Answer(Mutex<registry::Answer>);

impl From<registry::Answer> for Answer {
    fn from(answer: registry::Answer) -> Self {
        Self(Mutex::new(answer))
    }
}

#[pymethods]
impl Answer {
    fn json(&self) -> String {
        locked(&self.0).json()
    }

    fn text(&self) -> String {
        locked(&self.0).to_string()
    }

    fn outcome(&self) -> u8 {
        locked(&self.0).outcome() as u8
    }
}
