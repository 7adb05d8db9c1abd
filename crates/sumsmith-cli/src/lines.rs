//! A file of any length, a line at a time.

use crate::files;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use sumsmith::{Error, Result};
use sumsmith_core::encoding::{self, Encoding};

const MAX_LINE_BYTES: u64 = 4 << 20;

/// A file as it arrives, in UTF-8, with line feeds for all line ends and no byte order mark.
/// A line that is no text is left as it is, for [`text_of`] to refuse.
pub fn open(path: &str) -> Result<impl BufRead + Send + use<>> {
    let inner = encoding::settled(files::open(path)?, files::text::chosen_encoding());
    let inner = BufReader::with_capacity(1 << 16, LineFeeds { inner, follows_return: false });
    Ok(BufReader::new(Decoded { inner, path: path.to_owned(), line: Cursor::default() }))
}

/// The text of a line that [`open`] gave.
pub fn text_of(line: &[u8]) -> Result<String> {
    match encoding::decode(line, Some(Encoding::UTF_8)) {
        Ok(decoded) => Ok(decoded.text.into_owned()),
        Err(error) => Err(Error::bad_input(error.message())),
    }
}

/// Each line with its end. A failure to read is the last.
pub fn each(
    mut reader: impl BufRead + Send,
    path: &str,
) -> impl Iterator<Item = Result<Vec<u8>>> + Send {
    let mut has_failed = false;
    std::iter::from_fn(move || match next(&mut reader) {
        _ if has_failed => None,
        Ok(line) => line,
        Err(error) => {
            has_failed = true;
            Some(Err(files::cannot("read", path, &error)))
        }
    })
}

pub fn next(reader: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>>>> {
    let mut line = Vec::new();
    let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64;
    if length == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        // A stream with no line ends at all would otherwise be skipped for ever.
        if reader.by_ref().take(64 * MAX_LINE_BYTES).skip_until(b'\n')? as u64
            == 64 * MAX_LINE_BYTES
        {
            return Err(io::Error::other("a line is past the limit of 4 MB"));
        }
        return Ok(Some(Err(Error::bad_input("the line is past the limit of 4 MB"))));
    }
    Ok((length > 0).then_some(Ok(line)))
}

/// Decodes a line at a time, since a pipe's later lines may wait for the answer to this one.
struct Decoded<R> {
    inner: R,
    path: String,
    line: Cursor<Vec<u8>>,
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty() {
            let mut line = Vec::new();
            self.inner.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            // A chosen encoding has been turned into UTF-8 by now.
            let chosen = files::text::chosen_encoding().map(|_| Encoding::UTF_8);
            if let Ok(Cow::Owned(text)) = files::text::decode(&line, &self.path, chosen) {
                line = text.into_bytes();
            }
            self.line = Cursor::new(line);
        }
        self.line.read(buffer)
    }
}

/// Turns CR and CRLF into LF without looking ahead, which on a pipe would hold up an answer.
struct LineFeeds<R> {
    inner: R,
    follows_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (length, mut kept) = (self.inner.read(buffer)?, 0);
            if !self.follows_return && !buffer[..length].contains(&b'\r') {
                return Ok(length);
            }
            for at in 0..length {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.follows_return && byte == b'\n'));
                self.follows_return = byte == b'\r';
            }
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_end_may_be_split_between_reads() {
        let inner = b"a\r".chain(&b"\n"[..]).chain(&b"\nb\rc\r\n"[..]);
        let text = io::read_to_string(LineFeeds { inner, follows_return: false });
        assert_eq!(text.unwrap(), "a\n\nb\nc\n");
    }
}
