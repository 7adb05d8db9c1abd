//! `values` and `period`.

use crate::nim::sequence::{Rule, Sequence, brute, plot::plot};
use serde::Serialize;
use std::fmt;
use std::sync::Arc;
use sumsmith_core::Result;
use sumsmith_core::words::{counted, grouped};
use sumsmith_kit::{Action, Answer, Args, Kind, Opt, Outcome, Request, Verb};

pub(super) const GAME: Opt = Opt::new(
    "game",
    "GAME",
    Kind::Text,
    "The rule: nim (the default), subtract:1,3,4, take:4, octal:0.77, kayles or grundy",
)
.per_line();
const UPTO: Opt =
    Opt::new("upto", "N", Kind::Number(0, Sequence::LARGEST_TABULATED), "The largest heap");

/// How many values are put into words. JSON has them all.
const MOST_SHOWN: usize = 2000;
const PER_ROW: usize = 10;

pub(super) fn values_verb() -> Verb {
    Verb::new("values", "List or plot the Grundy value of each heap", Action::query(values))
        .options([GAME, UPTO.or("39"), Opt::METHOD])
        .pictured()
        .example("--game subtract:1,3,4 --upto 20")
        .example("--game kayles --upto 120 -o kayles.png")
}

pub(super) fn period_verb() -> Verb {
    let about = "Find where the Grundy values start to repeat, and prove that they always will";
    Verb::new("period", about, Action::query(period))
        .options([GAME, UPTO.or("5000000")])
        .example("--game kayles")
        .example("--game subtract:2,4,7")
}

fn rule_and_heap(args: &Args) -> Result<(Rule, u64)> {
    let rule = args.text(GAME.name).map_or(Ok(Rule::Nim), str::parse);
    Ok((rule.map_err(|error| error.within("--game"))?, args.number(UPTO.name).unwrap_or(0)))
}

fn values(request: &mut Request<'_>) -> Result<Answer> {
    let (rule, upto) = rule_and_heap(request.args)?;
    let (values, moves) = if request.args.is_brute() {
        let (values, moves) = brute::values(&rule, upto, &mut request.budget)?;
        (values, Some(moves))
    } else {
        let sequence = Sequence::covering(&rule, upto, &mut request.budget)?;
        ((0..=upto).map(|heap| sequence.value(heap)).collect(), None)
    };
    let values = Arc::new(values);
    let report = Values { game: rule.to_string(), values: Arc::clone(&values), moves };
    let title = format!("Grundy values of {rule}");
    Ok(Answer::new(Outcome::Answered, report).with_picture(move || plot(&title, &values)))
}

#[derive(Serialize)]
struct Values {
    game: String,
    #[serde(serialize_with = "as_list")]
    values: Arc<Vec<u64>>,
    #[serde(rename = "moves_examined", skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
}

fn as_list<S: serde::Serializer>(values: &Arc<Vec<u64>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(values.iter())
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = &self.values[..self.values.len().min(MOST_SHOWN)];
        let width = shown.iter().max().unwrap_or(&0).to_string().len().max(2);
        write!(f, "Grundy values of {}\n\nheap |", self.game)?;
        (0..shown.len().min(PER_ROW))
            .try_for_each(|step| write!(f, " {:>width$}", format!("+{step}")))?;
        for (row, values) in shown.chunks(PER_ROW).enumerate() {
            write!(f, "\n{:>4} |", row * PER_ROW)?;
            values.iter().try_for_each(|value| write!(f, " {value:>width$}"))?;
        }
        writeln!(f, "\n")?;
        if shown.len() < self.values.len() {
            let (shown, all) = (grouped(shown.len()), grouped(self.values.len()));
            writeln!(f, "These are the first {shown} of {all} values. --json lists them all.")?;
        }
        let largest = grouped(self.values.iter().max().unwrap_or(&0));
        let losing = counted(self.values.iter().filter(|&&value| value == 0).count(), "heap");
        writeln!(f, "The largest value is {largest}.")?;
        write!(f, "The player to move loses where the value is 0: {losing}.")?;
        self.moves.map_or(Ok(()), |moves| write!(f, "\nMoves looked at: {}", grouped(moves)))
    }
}

fn period(request: &mut Request<'_>) -> Result<Answer> {
    let (rule, upto) = rule_and_heap(request.args)?;
    let (sequence, ended) = Sequence::towards(&rule, upto, &mut request.budget)?;
    let mut report = Repetition { game: rule.to_string(), ..Repetition::default() };
    let outcome = if let Some(period) = sequence.period() {
        (report.preperiod, report.period) = (Some(period.start), Some(period.length));
        (report.status, report.proof) = ("proved", period.proof(&rule));
        Outcome::Answered
    } else if rule == Rule::Nim {
        let proof = "A heap can become any smaller heap, so its value is its size, and no value \
                     comes twice.";
        (report.status, report.proof) = ("none", vec![proof.to_owned()]);
        Outcome::No
    } else {
        (report.status, report.searched) = ("unknown", Some(sequence.largest_heap()));
        report.bound = ended.err().map(|error| error.message().to_owned());
        if rule == Rule::Grundy {
            let bound = "the periodicity theorem does not cover Grundy's game, so no table can \
                         prove a period";
            report.bound = Some(bound.to_owned());
        }
        Outcome::Unknown
    };
    Ok(Answer::new(outcome, report))
}

#[derive(Default, Serialize)]
struct Repetition {
    game: String,
    status: &'static str,
    preperiod: Option<u64>,
    period: Option<u64>,
    proof: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    searched: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<String>,
}

impl fmt::Display for Repetition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        match (self.period.zip(self.preperiod), self.searched) {
            (Some((period, start)), _) => {
                let (period, start) = (grouped(period), grouped(start));
                writeln!(f, "The values of {game} have period {period}, from heap {start} on.")?;
            }
            (_, Some(heap)) => write!(f, "Period of {game}: none found up to {}.", grouped(heap))?,
            _ => writeln!(f, "The values of {game} have no period.")?,
        }
        self.proof.iter().try_for_each(|line| write!(f, "\n{line}"))?;
        self.bound.iter().try_for_each(|bound| write!(f, "\nUndecided: {bound}."))
    }
}
