//! `explain`.

use crate::cards::Puzzle;
use crate::cards::explain::{after, explained};
use sumsmith_core::Result;
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Remarks, Request, Verb, hint};

const SO_FAR: Opt =
    Opt::new("answer", "STEPS", Kind::Text, "Your working so far, to go on from").per_line();

pub(super) fn amend(verb: Verb, deal: &str) -> Verb {
    verb.options([SO_FAR]).example(format!("{deal} --stage 2"))
}

pub fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let budget = &mut request.budget;
    let (rest, standing) =
        match request.args.text(SO_FAR.name).filter(|working| !working.is_empty()) {
            Some(working) => {
                after(puzzle, working, budget).map(|(rest, step)| (rest, Some(step)))?
            }
            None => (Some(puzzle.clone()), None),
        };
    let (solvable, mut steps) =
        rest.map(|rest| explained(&rest, budget)).transpose()?.unwrap_or_default();
    let is_hint = hint::is_asked(request.args);
    match (standing, steps.first_mut().filter(|_| is_hint)) {
        // A hint is one step, so it says where the player stands and goes on.
        (Some(standing), Some(first)) => first.text = format!("{} {}", standing.text, first.text),
        (standing, _) => drop(steps.splice(..0, standing)),
    }
    let remarks = Remarks::default().field("solvable", solvable);
    let remarks = if is_hint { remarks } else { remarks.field("more", 0) };
    let outcome = if solvable { Outcome::Answered } else { Outcome::No };
    Ok(hint::answer(outcome, steps, request.args).with(remarks))
}
