//! `generate -o FILE.pdf`: a worksheet with its key.

use crate::failure::Failure;
use crate::files::Draft;
use crate::job::Job;
use crate::{output, progress};
use sumsmith::registry::{Batch, Made, Outcome};
use sumsmith::{Error, Result};
use sumsmith_core::words::counted;
use sumsmith_print::{Entry, Worksheet};

pub fn run(job: &Job<'_>, path: &str, count: u64) -> Result<Outcome, Failure> {
    if job.args.flag("all") {
        return Err(Error::bad_input("a worksheet takes --count, and not --all").into());
    }
    let sheet = Worksheet::from_args(job.family, &job.args_of(&Worksheet::OPTIONS)?)?;
    let generator = job.family.generator(&job.args)?;
    let mut draft = Draft::new(path)?;
    job.report_seed();
    let budget = || job.budget();
    let mut batch = Batch::new(generator.as_ref(), job.seed, &job.threads, &budget);
    let dealt = progress::during(|| sheet.deal(&mut batch, count))?;
    dealt.iter().flatten().filter_map(Made::warning).for_each(output::remark);
    let shown = dealt.iter().flatten().filter(|_| job.switch("json"));
    let lines: Vec<_> =
        shown.map(|made| serde_json::Value::Object(job.line_of(made)).to_string()).collect();
    let entry = |made: Made| Entry::new(made.puzzle, made.grade);
    let sheets: Vec<Vec<_>> =
        dealt.into_iter().map(|it| it.into_iter().map(entry).collect()).collect();
    let printed = sheet.pdf(&sheets, &budget)?;
    draft.write(&printed.bytes)?;
    draft.keep()?;
    lines.iter().try_for_each(|line| output::print(line))?;
    let puzzles = counted(count * sheets.len() as u64, "puzzle");
    output::remark(&format!("wrote {puzzles} on {} to {path}", counted(printed.pages, "page")));
    Ok(Outcome::Answered)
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
