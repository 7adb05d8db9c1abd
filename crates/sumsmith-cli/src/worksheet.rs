//! Worksheets with their keys, for `generate -o FILE.pdf`, `sheet` and `lesson`.

use crate::failure::Failure;
use crate::files::Draft;
use crate::flags::{self, file, option, switch};
use crate::job::{self, Job};
use crate::{output, progress};
use clap::{Arg, ArgMatches};
use std::path::Path;
use std::time::Duration;
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_core::words::{counted, quoted};
use sumsmith_print::{Dealt, Order, Worksheet};

/// The flags that [`Printing::new`] and [`Worksheet::from_args`] read.
pub fn flags(output_help: &str) -> impl Iterator<Item = Arg> {
    let own = [
        file("output", output_help).short('o'),
        flags::seed(),
        switch("json", "Print each puzzle as one JSON object a line"),
        flags::timeout("search", job::TIMEOUT),
        flags::threads(),
    ];
    own.into_iter().chain(Worksheet::OPTIONS.iter().map(|it| option(it).help_heading("The sheet")))
}

/// A PDF that is about to be written.
pub struct Printing<'a> {
    matches: &'a ArgMatches,
    path: String,
    draft: Draft,
    seed: u64,
    timeout: Duration,
}

impl<'a> Printing<'a> {
    /// Opens the file first, so that a path that cannot be written costs no wait.
    pub fn new(matches: &'a ArgMatches, usual_path: &str) -> Result<Self> {
        let path = job::value(matches, "output").map_or_else(|| unused(usual_path), str::to_owned);
        if crate::paths::extension(&path) != "pdf" {
            return Err(Error::bad_input(format!(
                "a sheet is a PDF: {} must end in .pdf",
                quoted(&path)
            )));
        }
        let seed = job::seed(matches)?.unwrap_or_else(job::fresh_seed);
        let timeout = job::timeout(matches)?;
        Ok(Self { matches, draft: Draft::new(&path)?, path, seed, timeout })
    }

    /// Makes new puzzles and prints them.
    pub fn fill(self, sheet: &Worksheet, orders: &[Order]) -> Result<Outcome, Failure> {
        let threads = job::threads(self.matches)?;
        orders.iter().try_for_each(|order| order.family.generator(&order.args).map(drop))?;
        if job::value(self.matches, "seed").is_none() {
            output::remark(&format!("seed {}", self.seed));
        }
        let timeout = self.timeout;
        let mut dealt = progress::during(|| {
            sheet.deal(orders, self.seed, &threads, &|| job::budget_for(timeout))
        })?;
        dealt
            .lines
            .iter_mut()
            .for_each(|line| drop(line.insert("seed".into(), self.seed.to_string().into())));
        self.print(sheet, dealt)
    }

    pub fn print(mut self, sheet: &Worksheet, dealt: Dealt) -> Result<Outcome, Failure> {
        dealt.warnings.iter().for_each(|warning| output::remark(warning));
        let printed =
            sheet.pdf(&dealt.sheets, &|| job::budget_for(self.timeout), &mut |_| Ok(()))?;
        self.draft.write(&printed.bytes)?;
        self.draft.keep()?;
        let count: usize =
            dealt.sheets.iter().flat_map(|it| &it.parts).map(|it| it.entries.len()).sum();
        let mut lines = dealt.lines.into_iter().filter(|_| self.matches.get_flag("json"));
        lines.try_for_each(|line| output::print(&serde_json::Value::Object(line).to_string()))?;
        let (puzzles, pages) = (counted(count, "puzzle"), counted(printed.pages, "page"));
        output::remark(&format!("wrote {puzzles} on {pages} to {}", self.path));
        Ok(Outcome::Answered)
    }
}

/// The first of `sheet.pdf`, `sheet-2.pdf` and so on that is free, since an earlier sheet may be
/// in pupils' hands, and its key nowhere else.
fn unused(usual_path: &str) -> String {
    let stem = usual_path.trim_end_matches(".pdf");
    let mut paths =
        [usual_path.to_owned()].into_iter().chain((2..).map(|n| format!("{stem}-{n}.pdf")));
    paths.find(|path| !Path::new(path).exists()).expect("the names never end")
}

pub fn run(job: &Job<'_>, path: &str, count: Option<u64>) -> Result<Outcome, Failure> {
    if job.args.flag("all") {
        return Err(Error::bad_input("a worksheet takes --count, and not --all").into());
    }
    let sheet = Worksheet::from_args(&job.args_of(&Worksheet::OPTIONS)?)?;
    Printing::new(job.matches, path)?
        .fill(&sheet, &[Order { family: job.family, args: job.args.clone(), count }])
}

/// Fails if an option of worksheets was given for other output, where it would do nothing.
pub fn refuse_options(job: &Job<'_>) -> Result<()> {
    let mut names = Worksheet::OPTIONS.iter().map(|option| option.name);
    match names.find(|name| job.switch(name) || job.value(name).is_some()) {
        Some(name) => {
            Err(Error::bad_input(format!("--{name} is for a worksheet: add -o FILE.pdf")))
        }
        None => Ok(()),
    }
}
