//! A game on the terminal: lines in, turns out, and the clock.

use crate::failure::Failure;
use crate::job::Job;
use crate::output;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use sumsmith::registry::{Game, Outcome, Reply};

const MAX_LINE_BYTES: u64 = 1 << 16;

pub fn run(mut game: Box<dyn Game>, job: &Job<'_>) -> Result<Outcome, Failure> {
    job.report_seed();
    let as_json = job.switch("json");
    let lines = typed_lines();
    let mut turn = game.start()?;
    loop {
        if as_json {
            let seconds = turn.time.map(|time| time.as_secs_f64());
            let line =
                serde_json::json!({"text": turn.text, "prompt": turn.prompt, "seconds": seconds});
            output::print(&line.to_string())?;
        } else {
            output::print(&turn.text)?;
        }
        let Some(prompt) = &turn.prompt else { return Ok(Outcome::Answered) };
        let start = Instant::now();
        let waited = wait(&lines, (!as_json).then_some(prompt), turn.time);
        if !as_json && (waited.is_err() || !io::stdin().is_terminal()) {
            output::print(waited.as_deref().unwrap_or(""))?;
        }
        turn = game.reply(match &waited {
            Ok(line) => Reply::Line(line, start.elapsed()),
            Err(RecvTimeoutError::Timeout) => Reply::TimeUp,
            Err(RecvTimeoutError::Disconnected) => Reply::Left,
        })?;
    }
}

/// Standard input, read on a thread of its own so that the clock can end a wait.
fn typed_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut line = Vec::new();
        while io::stdin()
            .lock()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .is_ok_and(|n| n > 0)
            && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
        {
            line.clear();
        }
    });
    receiver
}

fn wait(
    lines: &Receiver<String>,
    prompt: Option<&String>,
    time: Option<Duration>,
) -> Result<String, RecvTimeoutError> {
    let show = |text: String| {
        let _ = write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush());
    };
    let Some(time) = time else {
        prompt.inspect(|prompt| show(format!("{prompt} ")));
        return lines.recv().map_err(|_| RecvTimeoutError::Disconnected);
    };
    let start = Instant::now();
    let clock = || format!("[{:>3} s]", time.saturating_sub(start.elapsed()).as_secs_f32().ceil());
    prompt.inspect(|prompt| show(format!("{} {prompt} ", clock())));
    loop {
        let left = time.saturating_sub(start.elapsed());
        match lines.recv_timeout(left.min(Duration::from_millis(250))) {
            Err(RecvTimeoutError::Timeout) if !left.is_zero() => {}
            waited => return waited,
        }
        if prompt.is_some() && io::stdout().is_terminal() {
            // The cursor is saved and put back, so that what is being typed stays as it is.
            show(format!("\x1b7\r{}\x1b8", clock()));
        }
    }
}
