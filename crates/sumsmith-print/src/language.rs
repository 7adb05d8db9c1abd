//! The languages of printed matter, as Fluent files.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::Arc;
use sumsmith_core::language::{self, Parts, Speaker};
use sumsmith_core::text::tidy;
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Error, Grade, Result};
use sumsmith_kit::Family;
use sumsmith_kit::table::unknown;

const BUILT_IN: [(&str, &str, &str); 5] = [
    ("en", "english", include_str!("../languages/en.ftl")),
    ("es", "spanish", include_str!("../languages/es.ftl")),
    ("fr", "french", include_str!("../languages/fr.ftl")),
    ("de", "german", include_str!("../languages/de.ftl")),
    ("pt", "portuguese", include_str!("../languages/pt.ftl")),
];
const MAX_BYTES: usize = 200_000;

struct Lines(FluentBundle<FluentResource>);

/// A language to print in. The default is English.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Lines>>);

/// The name of each line that a file defines, with all its text.
fn entries(file: &str) -> Vec<(&str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in file.lines() {
        match (
            line.split_once('=').filter(|_| line.starts_with(char::is_alphabetic)),
            entries.last_mut(),
        ) {
            (Some((name, text)), _) => entries.push((name.trim(), text.into())),
            (None, Some((_, text))) if line.starts_with(' ') => *text += line,
            _ => {}
        }
    }
    entries
}

fn resource(file: &str) -> Result<FluentResource> {
    FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| {
        let line =
            file.as_bytes().iter().take(errors[0].pos.start).filter(|&&it| it == b'\n').count() + 1;
        Error::bad_input(format!(
            "line {line} of the wording is not Fluent, as in `name = text`: {}",
            errors[0]
        ))
    })
}

impl Lines {
    fn formatted(
        &self,
        name: &str,
        parts: impl IntoIterator<Item = (impl Into<String>, String)>,
    ) -> Option<Result<String, String>> {
        let value = |text: String| {
            text.parse::<u32>().map_or_else(|_| FluentValue::from(text), FluentValue::from)
        };
        let args =
            FluentArgs::from_iter(parts.into_iter().map(|(name, text)| (name.into(), value(text))));
        let mut errors = Vec::new();
        let text =
            self.0.format_pattern(self.0.get_message(name)?.value()?, Some(&args), &mut errors);
        Some(errors.first().map_or_else(|| Ok(text.into_owned()), |error| Err(error.to_string())))
    }

    /// Refuses a user's line that nothing would print, or that wants a value which it is not given.
    fn vet(&self, wording: &str) -> Result<()> {
        let english = entries(BUILT_IN[0].2);
        for (name, _) in entries(wording) {
            let Some((_, text)) = english.iter().find(|it| it.0 == name) else {
                let near = sumsmith_core::text::nearest(name, english.iter().map(|it| it.0));
                let error = unknown(name, "a line of the wording", near.as_slice());
                return Err(Error::bad_input(error).advised("`sumsmith language en` lists them"));
            };
            let parts = text
                .split('$')
                .skip(1)
                .filter_map(|it| it.split(' ').next())
                .map(|it| (it, "1".to_owned()));
            if let Some(Err(cause)) = self.formatted(name, parts) {
                return Err(Error::bad_input(format!(
                    "the line {} of the wording: {cause}",
                    quoted(name)
                )));
            }
        }
        Ok(())
    }
}

impl Speaker for Lines {
    fn line(&self, name: &str, parts: Parts) -> Option<String> {
        self.formatted(name, parts)?.ok()
    }
}

impl Language {
    /// The file of a built-in language, by its code or its name in English.
    pub fn file(typed: &str) -> Result<&'static str> {
        Self::built_in(typed).map(|it| it.2).ok_or_else(|| {
            let known = list(BUILT_IN.map(|it| it.0), "and");
            Error::bad_input(format!(
                "there is no language {}: {known} are built in, and a `wording` file adds another",
                quoted(typed)
            ))
        })
    }

    fn built_in(typed: &str) -> Option<(&'static str, &'static str, &'static str)> {
        let typed = typed.trim().to_lowercase();
        BUILT_IN
            .into_iter()
            .find(|it| typed.split(['-', '_']).next() == Some(it.0) || typed == it.1)
    }

    /// A language, with any of its lines replaced by those of a `wording`. One that is not built
    /// in needs a wording, and a line that this lacks is in English.
    pub fn new(typed: &str, wording: Option<&str>) -> Result<Self> {
        let (code, file) = match (Self::built_in(typed), wording) {
            (Some(("en", ..)), None) => return Ok(Self(None)),
            (Some((code, _, file)), _) => (code, file),
            (None, Some(_)) => (typed.trim(), ""),
            (None, None) => return Self::file(typed).map(|_| Self(None)),
        };
        let no_code = |_| {
            Error::bad_input(format!("{} is no language code, such as it or nl", quoted(typed)))
        };
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().map_err(no_code)?]);
        bundle.set_use_isolating(false);
        let wording = tidy(wording.unwrap_or(""));
        if wording.len() > MAX_BYTES {
            return Err(Error::bad_input("a wording may have 200 kB"));
        }
        bundle.add_resource_overriding(resource(file)?);
        bundle.add_resource_overriding(resource(&wording)?);
        let lines = Lines(bundle);
        lines.vet(&wording)?;
        Ok(Self(Some(Arc::new(lines))))
    }

    /// Does some work in which all printed matter is in this language.
    pub fn speak<T>(&self, work: impl FnOnce() -> T) -> T {
        language::speaking(self.0.clone().map(|it| it as _), work)
    }

    /// The title of a section that has none.
    pub fn section_title(&self, family: &dyn Family, grade: Option<Grade>) -> String {
        self.speak(|| match grade {
            Some(grade) => sumsmith_core::say!(
                "section-title",
                "{grade} {title}",
                grade = grade_name(grade),
                title = title(family)
            ),
            None => title(family),
        })
    }
}

pub(crate) fn title(family: &dyn Family) -> String {
    language::said(&format!("title-{}", family.name()), Vec::new, || family.title().into())
}

pub(crate) fn grade_name(grade: Grade) -> String {
    language::named("grade", ["Easy", "Medium", "Hard", "Expert", "Beyond"][grade as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_line_with_no_value_that_english_lacks() {
        let names = |file| Vec::from_iter(entries(file).into_iter().map(|it| it.0));
        for (code, _, file) in BUILT_IN {
            assert_eq!(names(file), names(BUILT_IN[0].2), "{code}");
            assert!(Language::new("xx", Some(file)).is_ok(), "{code}");
        }
    }

    #[test]
    fn a_wording_replaces_lines_and_its_mistakes_are_named() {
        let french = Language::new("fr-CA", Some("\u{feff}grade-easy = Tout doux\r\n")).unwrap();
        assert_eq!(
            french.speak(|| [Grade::Easy, Grade::Hard].map(grade_name)),
            ["Tout doux", "Difficile"]
        );
        for (wording, said) in
            [("nane = x", "name"), ("date = { $day }", "day"), ("date = x\n= y", "line 2")]
        {
            assert!(
                Language::new("en", Some(wording)).err().unwrap().message().contains(said),
                "{wording}"
            );
        }
        assert!(Language::new("it", None).is_err());
    }
}
