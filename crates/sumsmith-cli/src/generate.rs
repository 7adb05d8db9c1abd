//! `generate`: a batch of new puzzles, streamed to where it was asked for.

use crate::failure::Failure;
use crate::job::Job;
use crate::picture::Pictures;
use crate::records::{self, Format, Sink};
use crate::{files, output, progress, worksheet};
use serde_json::{Map, Value};
use sumsmith::registry::{Args, Batch, Generator, Made, Outcome, Split, View};
use sumsmith::{Error, Result};
use sumsmith_core::words::{counted, list};

/// A batch remembers each puzzle, in up to 60 bytes.
const MAX_COUNT: u64 = 100_000_000;

/// A puzzle as it will be written.
struct Rendered {
    text: Option<String>,
    /// Its solution, where that has a file of its own.
    key: Option<String>,
    /// The picture, then that of its key.
    pictures: Vec<Vec<u8>>,
    warning: Option<String>,
}

pub fn run(job: &Job<'_>) -> Result<Outcome, Failure> {
    let count = job.number("count", 1, MAX_COUNT)?;
    let path = job.value("output").filter(|&path| path != "-");
    let extension = path.map(crate::paths::extension).unwrap_or_default();
    let (has_prompts, split) =
        (job.switch("prompts"), Split::chosen(&job.args_of(&[Split::OPTION])?));
    if let Some(path) =
        path.filter(|_| has_prompts && !Format::named(&extension).is_some_and(Format::is_json))
    {
        return Err(Error::bad_input(format!(
            "prompts are JSON, and {path} is not: end its name in .jsonl"
        ))
        .into());
    }
    if let Some(path) = path.filter(|_| extension == "pdf") {
        if split.is_some() {
            return Err(
                Error::bad_input("--split is for data sets, and not for a worksheet").into()
            );
        }
        return worksheet::run(job, path, count);
    }
    worksheet::refuse_options(job)?;
    let mut args = job.args.clone();
    let is_picture = ["png", "svg"].iter().chain(job.family.formats()).any(|it| *it == extension);
    let file = path.filter(|_| !is_picture);
    let format = match file {
        Some(path) => format_of(job, path, &mut args)?,
        None => (job.switch("json") || has_prompts).then_some(Format::JsonLines),
    };
    let generator = job.family.generator(&args)?;
    let pictures = path.filter(|_| is_picture).map(|path| Pictures::new(job, path)).transpose()?;
    let mut sink = Sink::new(format.unwrap_or(Format::Text), file)?;
    // In the family's own format, a solution would read back as one more puzzle.
    let has_keys = format.is_none() && job.switch("solution") && !extension.is_empty();
    let key_file = file.filter(|_| has_keys).map(|path| {
        let (stem, end) = path.split_at(path.len() - extension.len() - 1);
        format!("{stem}-key{end}")
    });
    let mut keys = key_file.as_deref().map(|it| Sink::new(Format::Text, Some(it))).transpose()?;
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
        keys.as_mut().map(|keys| keys.put(rendered.key.as_slice())).transpose()?;
        sink.put(rendered.text.as_slice())
    };
    let take = |rendered: Result<Rendered>| {
        written = rendered.and_then(|rendered| write(rendered, done + 1));
        done += u64::from(written.is_ok());
        written.is_ok() && Some(done) != count
    };
    let render =
        |made| render(job, generator.as_ref(), made, pictures.as_ref(), format, key_file.is_some());
    let budget = || job.budget();
    let mut batch = Batch::new(generator.as_ref(), job.seed, &job.threads, &budget).within(split);
    let ending = progress::during(|| match wants_all {
        true => batch.take_all(render, take),
        false => batch.take(count.unwrap_or(1), render, take),
    });
    written?;
    // The puzzles of a batch that ran out are kept too.
    if let Some(path) = path.filter(|_| done > 0) {
        [Some(sink), keys].into_iter().flatten().try_for_each(Sink::keep)?;
        let place = match pictures.filter(|_| is_several) {
            Some(pictures) => format!("{} onwards", pictures.path(Some(1), false)),
            None => list([path].into_iter().chain(key_file.as_deref()), "and"),
        };
        output::remark(&format!("wrote {} to {place}", counted(done, "puzzle")));
    }
    ending?;
    Ok(Outcome::Answered)
}

/// The format that a file's name and the flags choose. Without one it is the family's own `format`.
fn format_of(job: &Job<'_>, path: &str, args: &mut Args) -> Result<Option<Format>> {
    let (extension, as_json) = (crate::paths::extension(path), job.switch("json"));
    let own = job.value("format").map(str::to_lowercase);
    let is_own =
        crate::records::family_of_path(path).is_some_and(|it| it.name() == job.family.name());
    match Format::named(if extension.is_empty() { "txt" } else { &extension }) {
        None if !is_own => {
            let known = [&Format::EXTENSIONS[..], &["pdf", "png", "svg"], job.family.formats()];
            let known = list(known.concat().iter().map(|end| format!(".{end}")), "or");
            Err(Error::bad_input(format!("cannot write {path}: end its name in {known}")))
        }
        Some(format) if format.is_json() => Ok(Some(format)),
        Some(Format::Text) if as_json => Ok(Some(Format::JsonLines)),
        Some(Format::Text) if own.is_some() => Ok(None),
        _ if as_json => Err(records::misnamed(path, "--json")),
        _ if own.as_ref().is_some_and(|own| *own != extension) => {
            Err(records::misnamed(path, "--format"))
        }
        Some(format) if own.is_none() => Ok(Some(format)),
        _ => {
            let option = job.options.iter().find(|option| option.name == "format");
            option.map(|option| args.set(option, &extension)).transpose().map(|_| None)
        }
    }
}

fn render(
    job: &Job<'_>,
    generator: &dyn Generator,
    made: Made,
    pictures: Option<&Pictures>,
    format: Option<Format>,
    is_key_apart: bool,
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
    let text = match format {
        Some(format) => Some(format.record(fields(job, &made, format)?)),
        None => painted
            .is_none()
            .then(|| generator.show(&made, with_solution && !is_key_apart))
            .transpose()?,
    };
    let key = is_key_apart.then(|| generator.show(&made, true)).transpose()?;
    let key = key.map(|both| {
        both.replacen(text.as_deref().unwrap_or(""), "", 1).trim_start_matches('\n').to_owned()
    });
    Ok(Rendered {
        text,
        key,
        pictures: painted.unwrap_or_default(),
        warning: made.warning().map(Into::into),
    })
}

fn fields(job: &Job<'_>, made: &Made, format: Format) -> Result<Map<String, Value>> {
    let mut fields = job.line_of(made);
    if job.switch("prompts") {
        fields.extend(made.prompt_and_steps(&mut job.budget())?);
    }
    if !format.is_json() {
        fields.insert("size".into(), made.puzzle.size().into());
        fields.insert("rules".into(), made.puzzle.variant().join("; ").into());
    }
    if format == Format::Text {
        let key = job.switch("solution").then(|| made.puzzle.sketch(View::Key, &mut job.budget()));
        fields.insert("solution".into(), key.transpose()?.into());
    }
    Ok(fields)
}
