//! `generate`: a batch of new puzzles, streamed to where it was asked for.

use crate::failure::Failure;
use crate::files::{self, Draft};
use crate::job::Job;
use crate::picture::{self, Pictures};
use crate::{output, progress, worksheet};
use serde_json::Value;
use sumsmith::Result;
use sumsmith::registry::{Batch, Generator, Kind, Made, Outcome, View};
use sumsmith_core::words::counted;

/// A batch remembers each puzzle, in up to 60 bytes.
const MAX_COUNT: u64 = 100_000_000;

/// A puzzle as it will be written.
struct Rendered {
    text: Option<String>,
    /// The picture, then that of its key.
    pictures: Vec<Vec<u8>>,
    warning: Option<String>,
}

pub fn run(job: &Job<'_>) -> Result<Outcome, Failure> {
    let count = job.number("count", 1, MAX_COUNT)?;
    let path = job.value("output").filter(|&path| path != "-");
    let extension = path.map(picture::extension).unwrap_or_default();
    if let Some(path) = path.filter(|_| extension == "pdf") {
        return worksheet::run(job, path, count.unwrap_or(1));
    }
    worksheet::refuse_options(job)?;
    let mut args = job.args.clone();
    // A file's name chooses the format where the flag does not.
    if let Some(format) = job.options.iter().find(|option| option.name == "format")
        && job.value("format").is_none()
        && matches!(format.kind, Kind::Choice(names) if names.contains(&extension.as_str()))
    {
        args.set(format, &extension)?;
    }
    let generator = job.family.generator(&args)?;
    let is_picture =
        !["", "txt", "csv", "json", "jsonl", "ndjson", "pzprv3"].contains(&extension.as_str());
    let pictures = path.filter(|_| is_picture).map(|path| Pictures::new(job, path)).transpose()?;
    let mut draft = path.filter(|_| !is_picture).map(Draft::new).transpose()?;
    let as_json = job.switch("json") || extension.contains("json");
    let wants_all = job.args.flag("all");
    let is_several = count.map_or(wants_all, |count| count > 1);
    if is_several {
        output::finish_lines_on_interrupt();
    }
    if !wants_all {
        job.report_seed();
    }

    let (mut done, mut written) = (0, Ok(()));
    let mut write = |rendered: Rendered, number: u64| -> Result<()> {
        rendered.warning.as_deref().inspect(|warning| output::remark(warning));
        if let Some(pictures) = &pictures {
            for (bytes, is_key) in rendered.pictures.iter().zip([false, true]) {
                files::write(&pictures.path(is_several.then_some(number), is_key), bytes)?;
            }
        }
        let Some(text) = rendered.text else { return Ok(()) };
        let gap = if number > 1 && text.contains('\n') { "\n" } else { "" };
        match &mut draft {
            Some(draft) => draft.write(format!("{gap}{text}\n").as_bytes()),
            None => output::print(&[gap, &text].concat()),
        }
    };
    let take = |rendered: Result<Rendered>| {
        written = rendered.and_then(|rendered| write(rendered, done + 1));
        done += u64::from(written.is_ok());
        written.is_ok() && Some(done) != count
    };
    let render = |made| render(job, generator.as_ref(), made, pictures.as_ref(), as_json);
    let budget = || job.budget();
    let mut batch = Batch::new(generator.as_ref(), job.seed, &job.threads, &budget);
    let ending = progress::during(|| match wants_all {
        true => batch.take_all(render, take),
        false => batch.take(count.unwrap_or(1), render, take),
    });
    written?;
    // The puzzles of a batch that ran out are kept too.
    if let Some(path) = path.filter(|_| done > 0) {
        draft.map(Draft::keep).transpose()?;
        let place = match pictures.filter(|_| is_several) {
            Some(pictures) => format!("{} onwards", pictures.path(Some(1), false)),
            None => path.to_owned(),
        };
        output::remark(&format!("wrote {} to {place}", counted(done, "puzzle")));
    }
    ending?;
    Ok(Outcome::Answered)
}

fn render(
    job: &Job<'_>,
    generator: &dyn Generator,
    made: Made,
    pictures: Option<&Pictures>,
    as_json: bool,
) -> Result<Rendered> {
    let with_solution = job.switch("solution");
    // An exported puzzle has its solution in it.
    let has_key = with_solution && pictures.is_some_and(|it| it.format.is_none());
    let views = [View::Puzzle].into_iter().chain(has_key.then_some(View::Solution));
    let paint = |pictures: &Pictures| -> Result<Vec<_>> {
        views
            .map(|view| pictures.of_puzzle(made.puzzle.as_ref(), view, &mut job.budget()))
            .collect()
    };
    let painted = pictures.map(paint).transpose()?;
    let text = if as_json {
        Some(json_line(job, &made).to_string())
    } else {
        painted.is_none().then(|| generator.show(&made, with_solution)).transpose()?
    };
    Ok(Rendered {
        text,
        pictures: painted.unwrap_or_default(),
        warning: made.warning().map(Into::into),
    })
}

/// What `--json` prints for a puzzle.
pub fn json_line(job: &Job<'_>, made: &Made) -> Value {
    let mut line = made.to_json(job.family.name());
    line.insert("seed".into(), job.seed.to_string().into());
    Value::Object(line)
}
