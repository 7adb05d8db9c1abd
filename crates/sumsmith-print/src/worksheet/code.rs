//! A sheet's code: its options and its puzzles' own codes, so that every later release prints it again.
//!
//! Format 1 is `sheet-1-`, and then JSON that is compressed with zlib and spelt in URL-safe base 64.

use super::{Part, Sheet, Worksheet};
use crate::Entry;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sumsmith_core::code::{damaged, family_of};
use sumsmith_core::{Error, Grade, Result};
use sumsmith_kit::{Args, Family};

/// What stands before the code in a PDF.
pub(super) const MARKER: &str = "%Sumsmith sheet code\n";
const START: &str = "sheet-1-";
const MAX_BYTES: usize = 32 << 20;
const GRADES: [Grade; 5] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Beyond];

/// The options that were given, and the sheets.
#[derive(Serialize, Deserialize)]
struct Stored(BTreeMap<String, String>, Vec<StoredSheet>);

/// A version, a level, and the grade and code of each puzzle of each part.
#[derive(Serialize, Deserialize)]
struct StoredSheet(Option<usize>, Option<usize>, Vec<Vec<(usize, String)>>);

impl Worksheet {
    pub(super) fn code<'a>(&self, sheets: impl IntoIterator<Item = &'a Sheet>) -> String {
        let is_look = |name: &str| Self::look_options().iter().any(|it| it.name == name);
        let mut options = BTreeMap::from_iter(
            self.args
                .given()
                .iter()
                .filter(|it| is_look(it.0))
                .map(|it| (it.0.to_owned(), it.1.clone())),
        );
        options.extend(self.title.clone().map(|title| (super::TITLE.name.to_owned(), title)));
        let part = |part: &Part| {
            part.entries.iter().map(|it| (it.grade as usize, it.puzzle.code())).collect()
        };
        let sheets = sheets
            .into_iter()
            .map(|it| StoredSheet(it.version, it.level, it.parts.iter().map(part).collect()));
        let json =
            serde_json::to_vec(&Stored(options, sheets.collect())).expect("it is plain data");
        format!(
            "{START}{}",
            BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 6))
        )
    }

    /// The code that a PDF holds.
    pub fn code_in(pdf: &[u8]) -> Option<String> {
        let start =
            pdf.windows(MARKER.len()).rposition(|it| it == MARKER.as_bytes())? + MARKER.len();
        String::from_utf8(pdf[start..].split(|&byte| byte == b'\n').next()?.to_vec()).ok()
    }

    /// The options and the sheets that a code spells.
    pub fn recall(
        code: &str,
        find: impl Fn(&str) -> Option<&'static dyn Family>,
    ) -> Result<(Args, Vec<Sheet>)> {
        let newer = || Error::bad_input("this sheet is from a later release of Sumsmith");
        let body = code
            .trim()
            .strip_prefix(START)
            .ok_or_else(|| if family_of(code) == Some("sheet") { newer() } else { damaged() })?;
        let packed = BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
        let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES)
            .map_err(|_| damaged())?;
        let Stored(options, sheets) = serde_json::from_slice(&json).map_err(|_| damaged())?;
        let mut args = Args::defaults(&Self::OPTIONS);
        for (name, value) in options {
            args.set(Self::OPTIONS.iter().find(|it| it.name == name).ok_or_else(newer)?, &value)?;
        }
        let part = |puzzles: Vec<(usize, String)>| {
            let family = find(puzzles.first().and_then(|it| family_of(&it.1)).ok_or_else(damaged)?)
                .ok_or_else(newer)?;
            let entry = |(grade, code): (usize, String)| {
                Ok(Entry::new(family.decode(&code)?, *GRADES.get(grade).ok_or_else(damaged)?))
            };
            Ok(Part { family, entries: puzzles.into_iter().map(entry).collect::<Result<_>>()? })
        };
        let count: usize = sheets.iter().flat_map(|it| &it.2).map(Vec::len).sum();
        if count as u64 > Self::MAX_PUZZLES
            || sheets.is_empty()
            || sheets.iter().any(|it| it.2.is_empty() || it.1 > Some(3))
        {
            return Err(damaged());
        }
        let sheet = |StoredSheet(version, level, parts)| {
            Ok(Sheet { version, level, parts: parts.into_iter().map(part).collect::<Result<_>>()? })
        };
        Ok((args, sheets.into_iter().map(sheet).collect::<Result<_>>()?))
    }
}
