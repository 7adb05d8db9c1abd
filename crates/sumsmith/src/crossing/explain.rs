//! A best plan, with why each move is the one to make.

use super::check::follow;
use super::puzzle::{Move, Position, Puzzle, World};
use super::river::River;
use super::solve::{conclusion, solve_from};
use sumsmith_core::words::{counted, list, sentence};
use sumsmith_core::{Budget, Result, Step};

/// The other moves are weighed only where there are this few people.
const MOST_WEIGHED: usize = 8;
/// The most forbidden trips that a step names.
const MOST_NAMED: usize = 3;

/// The rest of a best plan after these moves.
pub(super) fn steps_after(puzzle: &Puzzle, plan: &str, budget: &mut Budget) -> Result<Vec<Step>> {
    let so_far = match follow(puzzle, plan) {
        Ok(moves) => moves,
        Err(fault) => {
            return Ok(vec![
                Step::new("mistake", fault).nudging("your moves", "One breaks a rule."),
            ]);
        }
    };
    let mut seen = vec![puzzle.start()];
    seen.extend(so_far.into_iter().map(|made| made.after));
    let solved = solve_from(puzzle, seen[seen.len() - 1].clone(), budget).decided()?;
    let (plan, mut steps) = (solved.plan.as_deref().unwrap_or_default(), Vec::new());
    for (at, made) in plan.iter().enumerate() {
        let (start, after) = (puzzle.said(made), puzzle.describe(&made.after));
        let reasons = puzzle.against_others(&seen, &plan[at..], budget)?;
        let text = |count: usize, after: &str| {
            [std::slice::from_ref(&start), &reasons[..count], &[after.to_owned()]]
                .concat()
                .join(" ")
                .trim_end()
                .to_owned()
        };
        let forms = [text(reasons.len(), &after)]
            .into_iter()
            .chain((0..=reasons.len()).rev().map(|it| text(it, "")));
        let text = forms.into_iter().find(|it| Step::has_room_for(it)).unwrap_or(start.clone());
        let tip = "Leave out those that break a rule, or that lead back to where you have been.";
        steps.push(Step::new("move", text).nudging("the moves that can be made now", tip));
        seen.push(made.after.clone());
    }
    let method = "To be sure, list the positions that one move reaches, then two, and so on, leaving out any seen before.";
    let tip = "List those that one move reaches, then two, and so on.";
    steps.push(
        Step::new("search", format!("{method} {}", conclusion(puzzle, &solved)))
            .nudging("the positions", tip),
    );
    Ok(steps)
}

impl Puzzle {
    fn said(&self, made: &Move) -> String {
        let World::River(river) = &self.world else { return sentence(&made.text) };
        let way = match (river.has_island, made.after[river.people.len()]) {
            (false, 0) => "back",
            (false, _) => "over",
            (_, 0) => "to the near bank",
            (_, 1) => "to the far bank",
            _ => "to the island",
        };
        match made.who.len() {
            ..=12 => format!("Send {} {way}.", list(&made.who, "and")),
            count => format!("Send {count} people {way}."),
        }
    }

    /// Why no other move is better than the first of a best plan, in sentences.
    fn against_others(
        &self,
        seen: &[Position],
        plan: &[Move],
        budget: &mut Budget,
    ) -> Result<Vec<String>> {
        let position = &seen[seen.len() - 1];
        let mut reasons = match &self.world {
            World::River(river) if river.people.len() > MOST_WEIGHED => return Ok(Vec::new()),
            World::River(river) => river.forbidden(position),
            World::Jugs(_) => Vec::new(),
        };
        if plan.len() == 1 {
            return Ok(vec!["That finishes it.".into()]);
        }
        let others = self.moves(position, budget).unwrap_or_default();
        let others = others.into_iter().filter(|it| it.after != plan[0].after);
        let (back, onward): (Vec<_>, Vec<_>) = others.partition(|it| seen.contains(&it.after));
        let (best, mut as_good, mut least_loss) = (time(plan), Vec::new(), None::<u64>);
        for other in &onward {
            let rest = solve_from(self, other.after.clone(), budget).decided()?.plan;
            match rest.map(|rest| other.time + time(&rest) - best) {
                Some(0) => as_good.push(other),
                Some(loss) => least_loss = Some(least_loss.map_or(loss, |it| it.min(loss))),
                None => {}
            }
        }
        let unit = if self.is_timed() { "minute" } else { "move" };
        let any =
            if reasons.is_empty() { "Any other move" } else { "Any other move that is allowed" };
        let rest = match (as_good.first(), least_loss) {
            (Some(other), _) => {
                let other = self.said(other).replacen("Send ", "sending ", 1);
                let other = other.trim_end_matches('.');
                match self.world {
                    World::River(_) => sentence(&format!("{other} would do as well")),
                    World::Jugs(_) => format!("“{other}” would do as well."),
                }
            }
            (_, Some(loss)) => {
                format!("{any} costs at least {} more in the end.", counted(loss, unit))
            }
            _ if !onward.is_empty() => format!("{any} leads to a dead end."),
            _ if !back.is_empty() => format!("{any} only undoes what was done."),
            _ => "No other move is allowed.".into(),
        };
        reasons.push(rest);
        Ok(reasons)
    }
}

fn time(plan: &[Move]) -> u64 {
    plan.iter().map(|it| it.time).sum()
}

impl River {
    /// What some crews would bring about, a sentence for each kind of trouble.
    fn forbidden(&self, position: &Position) -> Vec<String> {
        let here = position[self.people.len()];
        let (company, mut kinds, mut said) = (self.at(position, here), Vec::new(), Vec::new());
        let mut crews = Vec::from_iter(1u32..1 << company.len());
        crews.sort_by_key(|crew| crew.count_ones());
        for crew in crews.into_iter().filter(|it| it.count_ones() as usize <= self.seats) {
            let crew = Vec::from_iter(
                (0..company.len()).filter(|at| crew >> at & 1 == 1).map(|at| company[at]),
            );
            let Err(trouble) = self.trip(position, &crew, u16::from(here != 1)) else { continue };
            let Some((_, trouble)) = trouble.split_once(", ").filter(|it| it.1.contains("would"))
            else {
                continue;
            };
            let kind = trouble.replace(|c: char| c.is_ascii_digit(), "");
            if !kinds.contains(&kind) {
                let alone = if crew.len() == 1 { " alone" } else { "" };
                said.push(format!("If {} went{alone}, {trouble}.", list(self.names(&crew), "and")));
                kinds.push(kind);
            }
        }
        said.truncate(MOST_NAMED);
        said
    }
}
