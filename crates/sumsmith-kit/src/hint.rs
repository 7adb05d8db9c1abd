//! The hint: one idea, in three stages. Where to look, what to do there, and the step itself.

use crate::answer::{Answer, Outcome};
use crate::options::{Args, Opt};
use crate::reports::Steps;
use serde::Serialize;
use std::fmt;
use sumsmith_core::Step;

/// The most short steps that are told as one.
const MOST_JOINED: usize = 3;

/// Whether a hint is asked for, and not every step.
pub fn is_asked(args: &Args) -> bool {
    args.flag(Opt::HINT.name) || args.flag(Opt::NUDGE.name) || args.text(Opt::STAGE.name).is_some()
}

#[derive(Serialize)]
struct Hint {
    #[serde(flatten)]
    told: Steps,
    /// The stages of the last step, as far as they were asked for.
    stages: Vec<String>,
    /// How many steps were held back.
    more: usize,
    /// The stage to ask for next, if these steps leave the player nothing to write.
    #[serde(skip)]
    next: Option<usize>,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.told.fmt(f)?;
        self.next.iter().try_for_each(|next| write!(f, "\nNext: --stage {next}"))
    }
}

/// The steps that fill one cell, as one step if they are so short.
pub fn joined(mut steps: Vec<Step>) -> Vec<Step> {
    let text = Vec::from_iter(steps.iter().map(|it| it.text.as_str())).join(" ");
    if !(2..=MOST_JOINED).contains(&steps.len()) || !Step::has_room_for(&text) {
        return steps;
    }
    let mut whole = steps.remove(0);
    whole.text = text;
    for step in steps {
        whole.places.extend(step.places);
        whole.removes.extend(step.removes);
        whole.working.extend(step.working);
        for (own, more) in [(&mut whole.cells, step.cells), (&mut whole.context, step.context)] {
            own.extend(Vec::from_iter(more.into_iter().filter(|it| !own.contains(it))));
        }
    }
    whole.context.retain(|it| !whole.cells.contains(it));
    vec![whole]
}

/// The answer of `explain` from all the steps that lie ahead: these, or the hint that is asked for.
pub fn answer(outcome: Outcome, mut steps: Vec<Step>, args: &Args) -> Answer {
    if !is_asked(args) {
        return Answer::explaining(outcome, Steps { steps }, |it| &it.steps);
    }
    let count = args.number(Opt::STAGE.name).unwrap_or(1).min(steps.len());
    let later = steps.split_off(count);
    let (is_nudge, mut stages) = (args.flag(Opt::NUDGE.name), Vec::new());
    if let Some(last) = steps.last_mut() {
        if !last.look.is_empty() {
            stages = vec![format!("Look at {}.", last.look), last.tip.to_owned()];
        }
        match is_nudge && !stages.is_empty() {
            true => *last = nudge(last, stages.join(" ")),
            false => stages.push(last.text.clone()),
        }
    }
    let places = |steps: &[Step]| steps.iter().any(|it| !it.places.is_empty());
    let next = (!is_nudge && !places(&steps) && places(&later)).then_some(count + 1);
    let hint = Hint { told: Steps { steps }, stages, more: later.len(), next };
    Answer::explaining(outcome, hint, |it| &it.told.steps)
}

/// A step that marks the whole place to look at, and so does not give away the cell.
fn nudge(step: &Step, text: String) -> Step {
    let mut nudge = Step::new(step.technique, text);
    if step.context.is_empty() {
        return nudge;
    }
    nudge.context = [&step.cells[..], &step.context].concat();
    nudge.context.sort();
    nudge.context.dedup();
    nudge
}
