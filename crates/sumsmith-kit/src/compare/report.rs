//! What `compare` measured, as JSON and as a table.

use serde::Serialize;
use std::fmt;
use sumsmith_core::words::grouped;

/// One method on one puzzle.
#[derive(Clone, Serialize)]
pub(super) struct Run {
    pub method: &'static str,
    pub size: Option<usize>,
    pub code: String,
    pub tried: String,
    pub seconds: Option<f64>,
    pub finished: bool,
    pub note: Option<String>,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Report {
    pub runs: Vec<Run>,
    /// What a size counts.
    pub unit: Option<&'static str>,
    pub seed: Option<String>,
}

/// A time to about three figures, in the unit that suits it.
pub(super) fn time(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "µs"),
        0.000_999_5..0.9995 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{amount:.0$} {unit}", usize::from(amount < 9.95 && amount.fract() > 1e-6))
}

impl Run {
    pub fn new(method: &'static str, size: Option<usize>, code: String) -> Self {
        Self { method, size, code, tried: "0".into(), seconds: None, finished: false, note: None }
    }

    /// The logarithm of the candidates, which may be too many for a float.
    pub fn magnitude(&self) -> f64 {
        let (first, rest) = self.tried.split_at(self.tried.len().min(15));
        first.parse::<f64>().map_or(0.0, |it| it.max(1.0).log10() + rest.len() as f64)
    }

    fn row(&self) -> [String; 4] {
        let tried = match self.tried.len() {
            _ if !self.finished && self.tried == "0" => "-".to_owned(),
            ..=21 => {
                format!("{}{}", if self.finished { "" } else { "over " }, grouped(&self.tried))
            }
            digits => format!("{}.{} x 10^{}", &self.tried[..1], &self.tried[1..3], digits - 1),
        };
        let size = self.size.map(|it| it.to_string()).unwrap_or_default();
        [size, self.method.into(), tried, self.seconds.map_or("-".into(), time)]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = [self.unit.map_or("", |_| "size"), "method", "tried", "time"].map(String::from);
        let rows: Vec<_> = [head].into_iter().chain(self.runs.iter().map(Run::row)).collect();
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|at| rows.iter().map(|it| it[at].chars().count()).max().unwrap_or(0));
        let per_ten = (40.0 / self.runs.iter().map(Run::magnitude).fold(1.0, f64::max)).min(3.0);
        for (at, [size, method, tried, time]) in rows.iter().enumerate() {
            let run = at.checked_sub(1).map(|it| &self.runs[it]);
            let bar = "#".repeat(run.map_or(0.0, |it| it.magnitude() * per_ten).ceil() as usize);
            let note = run
                .and_then(|it| it.note.as_deref())
                .map(|it| format!(" ({it})"))
                .unwrap_or_default();
            let gap = if a > 0 { "  " } else { "" };
            let line = format!("{size:>a$}{gap}{method:<b$}  {tried:>c$}  {time:>d$}  {bar}{note}");
            writeln!(f, "{}", line.trim_end())?;
        }
        write!(f, "\nA bar grows by the same length for each tenfold in the candidates tried.")?;
        if self.runs.iter().any(|it| it.finished && it.tried == "0") {
            write!(f, "\nA method that tried none found the answer by reasoning alone.")?;
        }
        match self.unit.zip(self.seed.as_ref()) {
            Some((unit, seed)) => {
                write!(f, "\nThe size is the number of {unit}. The seed is {seed}.")
            }
            None => Ok(()),
        }
    }
}
