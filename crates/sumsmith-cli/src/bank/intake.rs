//! A file of any length as a stream of puzzles' texts.

use crate::pieces::table::{HEAD_LINES, Header};
use crate::pieces::{self, Piece, heading};
use crate::{files, lines};
use std::iter;
use sumsmith::registry::{Args, Family};
use sumsmith::{Error, Result};

/// A file is cut up about so much at a time.
const CHUNK_BYTES: usize = 1 << 20;
const MAX_PUZZLE_BYTES: usize = 32 << 20;

pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Piece>> + Send + 'a>;

/// The puzzles of a file. An error stands for a line that could not be read.
pub fn open<'a>(path: &'a str, family: Option<&'static dyn Family>) -> Result<Pieces<'a>> {
    if let Some(code) = pieces::code_of_foreign(path) {
        return Ok(Box::new(iter::once(Ok(Piece::new(1, code?)))));
    }
    let (mut reader, mut head) = (lines::open(path)?, Vec::new());
    while head.len() < HEAD_LINES {
        let next = lines::next(&mut reader);
        let Some(line) = next.map_err(|error| files::cannot("read", path, &error))? else { break };
        if line.as_ref().is_ok_and(|line| line.starts_with(b"SQLite format 3\0")) {
            let name = files::name(path);
            return Err(Error::bad_input(format!(
                "{name} is a database: `bank merge` joins banks"
            )));
        }
        let line = line.and_then(|line| tidied(&line));
        if let Some(header) = line.as_deref().ok().and_then(Header::read) {
            return Ok(Box::new(header.rows(reader, head.len() + 1)));
        }
        head.push(line);
    }
    let rest = lines::each(reader, path).map(|line| tidied(&line?));
    Ok(Box::new(chunks(head.into_iter().chain(rest), family).flatten()))
}

fn tidied(line: &[u8]) -> Result<String> {
    Ok(pieces::tidied(&lines::text_of(line)?).trim_end_matches(['\r', '\n']).to_owned())
}

/// The puzzles of one run of lines after another. No run ends inside a puzzle.
fn chunks(
    lines: impl Iterator<Item = Result<String>> + Send,
    family: Option<&'static dyn Family>,
) -> impl Iterator<Item = Vec<Result<Piece>>> + Send {
    let (mut lines, mut lines_read) = (lines.fuse().peekable(), 0);
    let args = family.map(|family| Args::defaults(&family.puzzle_options())).unwrap_or_default();
    iter::from_fn(move || {
        let (lines_before, mut text, mut found) = (lines_read, String::new(), Vec::new());
        let mut is_headed = false;
        while let Some(line) = lines.next() {
            lines_read += 1;
            let line = line.unwrap_or_else(|error| {
                found.push(Err(Error::bad_input(error.message()).at(lines_read, 1, 0)));
                String::new()
            });
            text.extend([&line, "\n"]);
            // Unicode's own line separators leave several lines in one.
            lines_read += line.matches('\n').count();
            is_headed |= heading::family_of(&line).is_some();
            if text.len() <= CHUNK_BYTES {
                continue;
            }
            let next = lines.peek().and_then(|next| next.as_deref().ok()).unwrap_or("");
            // After a blank line, a word may start a list of clues, and so no new puzzle.
            let has_list = line.is_empty() && next.starts_with(char::is_alphanumeric);
            let may_go_on = is_headed || (has_list && text.len() < 2 * CHUNK_BYTES);
            if text.len() > MAX_PUZZLE_BYTES
                || heading::family_of(next).is_some()
                || (!may_go_on && pieces::ends_block(&line, family))
            {
                break;
            }
        }
        let cut = pieces::cut(&text, lines_before + 1, family.map(|family| (family, &args)));
        found.extend(cut.into_iter().map(Ok));
        (lines_read > lines_before).then_some(found)
    })
}
