//! Invariants and findings in plain words.

use super::puzzle::{Move, Puzzle};
use super::solve::aims;
use super::{Finding, Invariant};
use dashu_int::IBig;
use dashu_int::ops::Abs;
use sumsmith_core::Step;
use sumsmith_core::words::{counted, list};

/// The most moves whose effects are told.
const MOST_MOVES: usize = 4;

/// `8 × empty − 7 × boxes`.
pub(super) fn formula(puzzle: &Puzzle, invariant: &Invariant) -> String {
    let terms =
        puzzle.counters.iter().zip(&invariant.weights).filter(|(_, weight)| !weight.is_zero());
    let term = |(counter, weight): (&super::puzzle::Counter, &IBig)| {
        let times =
            if weight.abs().is_one() { String::new() } else { format!("{} × ", weight.abs()) };
        format!(" {} {times}{}", if *weight < IBig::ZERO { "−" } else { "+" }, counter.name)
    };
    terms.map(term).collect::<String>().trim_start_matches([' ', '+']).to_owned()
}

/// `is 11`, `is odd`, or `leaves 1 when divided by 3`.
fn predicate(invariant: &Invariant, values: &[i64]) -> String {
    let value = invariant.value(values);
    match u8::try_from(&invariant.modulus) {
        Ok(0) => format!("is {value}"),
        Ok(2) => format!("is {}", if value.is_zero() { "even" } else { "odd" }),
        _ => format!("leaves {value} when divided by {}", invariant.modulus),
    }
}

pub(super) fn in_words(puzzle: &Puzzle, invariant: &Invariant) -> String {
    let formula = formula(puzzle, invariant);
    let kept = match u8::try_from(&invariant.modulus) {
        Ok(0) => format!("No move changes {formula}"),
        Ok(2) => format!("No move changes whether {formula} is odd or even"),
        _ => format!("A move changes {formula} only by a multiple of {}", invariant.modulus),
    };
    match puzzle.starts().as_slice() {
        [start] => format!("{kept}, so it always {}.", predicate(invariant, start))
            .replace("always is", "is always"),
        _ => kept + ".",
    }
}

/// `possible`, `impossible` or `unknown`.
pub(super) fn verdict(finding: &Finding) -> &'static str {
    match finding {
        Finding::Reached(..) => "possible",
        Finding::Unknown(_) => "unknown",
        _ => "impossible",
    }
}

/// Why, in a few sentences.
pub(super) fn reason(
    puzzle: &Puzzle,
    start: &[i64],
    finding: &Finding,
    invariants: &[Invariant],
) -> String {
    match finding {
        Finding::Barred(bars) => {
            let bar = |(bar, goal): (&Invariant, &Vec<Option<i64>>)| {
                let (formula, aim) = (formula(puzzle, bar), puzzle.values(goal.iter().copied()));
                format!(
                    "At the start and ever after, {formula} {}; with {aim} it {}.",
                    predicate(bar, start),
                    predicate(bar, &aims(goal))
                )
            };
            format!(
                "Impossible. {}",
                bars.iter().zip(&puzzle.goals).map(bar).collect::<Vec<_>>().join(" ")
            )
        }
        Finding::Exhausted(states) => {
            format!(
                "Impossible. The moves reach only {} short of passing the goal, and none is the goal.",
                counted(states, "state")
            )
        }
        Finding::Unknown(states) => {
            format!("Unknown. The search reached its limit at {}.", counted(states, "state"))
        }
        Finding::Reached(moves, end) => {
            let run = |run: &[usize]| {
                let times =
                    if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
                format!("{}{times}", puzzle.moves[run[0]].name)
            };
            let runs: Vec<_> = moves.chunk_by(|a, b| a == b).map(run).collect();
            // A sentence for every few keeps a long plan readable.
            let runs = Vec::from_iter(runs.chunks(4).map(|it| it.join("; "))).join(". Then ");
            let how = if runs.is_empty() { runs } else { format!(": {runs}") };
            let ending = puzzle.values(end.iter().copied().map(Some));
            format!(
                "Possible, in {}{how}. That ends with {ending}.{}",
                counted(moves.len(), "move"),
                forced(puzzle, end, invariants)
            )
        }
    }
}

/// What an exact invariant says of a counter that the only goal leaves open.
fn forced(puzzle: &Puzzle, end: &[i64], invariants: &[Invariant]) -> String {
    let [goal] = puzzle.goals.as_slice() else { return String::new() };
    let sentence = |invariant: &Invariant| {
        let open: Vec<_> = (0..end.len())
            .filter(|&at| goal[at].is_none() && !invariant.weights[at].is_zero())
            .collect();
        let [at] = *open else { return None };
        let (formula, name) = (formula(puzzle, invariant), &puzzle.counters[at].name);
        Some(format!(
            " Since {formula} = {}, any way there has {name} = {}.",
            invariant.value(end),
            end[at]
        ))
    };
    invariants.iter().filter(|it| it.modulus.is_zero()).filter_map(sentence).collect()
}

/// What each kind of move does to an invariant's formula.
fn effects(puzzle: &Puzzle, invariant: &Invariant) -> String {
    let effect = |made: &Move| {
        let terms = || invariant.weights.iter().zip(&made.change).map(|(weight, &by)| weight * by);
        let (change, gain): (IBig, IBig) =
            (terms().sum(), terms().filter(|it| *it > IBig::ZERO).sum());
        let has_switch =
            puzzle.counters.iter().zip(&made.change).any(|(it, &by)| it.is_switch && by != 0);
        let change = match change {
            _ if has_switch => "flips an even number of those".to_owned(),
            _ if change.is_zero() && gain.is_zero() => "leaves it alone".into(),
            _ if change.is_zero() => format!("adds {gain} and takes {gain}"),
            _ if change < IBig::ZERO => format!("takes {} from it", -change),
            _ => format!("adds {change} to it"),
        };
        format!("“{}” {change}", made.name)
    };
    let mut each = Vec::from_iter(puzzle.moves.iter().take(MOST_MOVES).map(effect));
    each.extend((puzzle.moves.len() > MOST_MOVES).then(|| "the other moves are alike".into()));
    format!("Watch the number “{}”: {}.", formula(puzzle, invariant), each.join("; "))
}

/// One invariant that bars every goal, with those that it needs first and what they show.
struct SoleBar<'a> {
    used: Vec<&'a Invariant>,
    why: String,
}

/// Where a fixed total settles what each of several goals leaves open, one bar may serve for all.
fn sole_bar<'a>(
    puzzle: &Puzzle,
    start: &[i64],
    bars: &'a [Invariant],
    invariants: &'a [Invariant],
) -> Option<SoleBar<'a>> {
    let total = invariants.iter().find(|it| it.modulus.is_zero()).filter(|_| bars.len() > 1)?;
    let completed = |goal: &Vec<Option<i64>>| {
        let mut open = (0..goal.len()).filter(|&at| goal[at].is_none());
        let (Some(at), None, mut state) = (open.next(), open.next(), aims(goal)) else {
            return None;
        };
        let gap = total.value(start) - total.value(&state);
        let weight =
            Some(&total.weights[at]).filter(|it| !it.is_zero() && (&gap % *it).is_zero())?;
        state[at] = i64::try_from(gap / weight).ok()?;
        Some(state)
    };
    let ends: Vec<_> = puzzle.goals.iter().map(completed).collect::<Option<_>>()?;
    let is_bar = |bar: &&Invariant| {
        ends.iter()
            .all(|end| bar.value(end) == bar.value(&ends[0]) && bar.value(end) != bar.value(start))
    };
    let bar = bars.iter().find(is_bar)?;
    let alone = |end: &Vec<i64>| puzzle.values(end.iter().map(|&it| (it != 0).then_some(it)));
    let why = format!(
        "Impossible. The goal is {}. In each case {} {}, but it always {}.",
        list(ends.iter().map(alone), "or"),
        formula(puzzle, bar),
        predicate(bar, &ends[0]),
        predicate(bar, start)
    );
    Some(SoleBar { used: vec![total, bar], why: why.replace("always is", "is always") })
}

pub(super) fn steps(puzzle: &Puzzle, invariants: &[Invariant], findings: &[Finding]) -> Vec<Step> {
    let (starts, mut steps) = (puzzle.starts(), Vec::new());
    let sole = match (&starts[..], findings) {
        ([start], [Finding::Barred(bars)]) => sole_bar(puzzle, start, bars, invariants),
        _ => None,
    };
    let mut used: Vec<&Invariant> = match &sole {
        Some(sole) => sole.used.clone(),
        None if findings.iter().any(|it| matches!(it, Finding::Barred(_))) => findings
            .iter()
            .flat_map(|it| if let Finding::Barred(bars) = it { &bars[..] } else { &[] })
            .collect(),
        None => invariants.iter().collect(),
    };
    while let Some(&invariant) = used.first() {
        used.retain(|it| *it != invariant);
        let text = format!("{} {}", effects(puzzle, invariant), in_words(puzzle, invariant));
        let tip = "Work out what each kind of move does to it.";
        steps.push(Step::new("invariant", text).nudging(formula(puzzle, invariant), tip));
    }
    for (start, finding) in starts.iter().zip(findings) {
        let from = puzzle
            .varied()
            .map(|at| format!("From {} = {}: ", puzzle.counters[at].name, start[at]));
        let why = sole
            .as_ref()
            .map_or_else(|| reason(puzzle, start, finding, invariants), |it| it.why.clone());
        let step = Step::new(verdict(finding), from.unwrap_or_default() + &why);
        steps.push(step.nudging(
            "the start and the goal",
            "Ask whether the moves can lead from one to the other.",
        ));
    }
    if let Some(varied) =
        puzzle.varied().filter(|_| findings.iter().all(|it| verdict(it) != "unknown"))
    {
        let good = starts
            .iter()
            .zip(findings)
            .filter(|(_, it)| verdict(it) == "possible")
            .map(|(start, _)| start);
        let values = list(good.clone().map(|start| start[varied]), "or");
        // An invariant is the whole story if it bars every start that fails.
        let is_whole = |it: &&Invariant| {
            let value = good.clone().next().map(|start| it.value(start));
            starts.iter().zip(findings).all(|(start, found)| {
                (Some(it.value(start)) == value) == (verdict(found) == "possible")
            })
        };
        let rule = invariants.iter().find(is_whole).zip(good.clone().next());
        let rule = rule.map(|(it, start)| {
            format!(": exactly when {} {}", formula(puzzle, it), predicate(it, start))
        });
        let text = format!(
            "It can be done when {} starts at {values}{}.",
            puzzle.counters[varied].name,
            rule.unwrap_or_default()
        );
        steps.push(
            Step::new("answer", if values.is_empty() { "No start will do.".into() } else { text })
                .nudging("the starts that work", "Find what they have in common."),
        );
    }
    steps
}

/// The answer with its reason.
pub(super) fn last_word(puzzle: &Puzzle, proof: &super::Proof) -> String {
    steps(puzzle, &proof.invariants, &proof.findings)
        .pop()
        .map(|step| step.text)
        .unwrap_or_default()
}
