//! What the fuzz targets share: an input's heading, a short budget, and the use of what was read.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use sumsmith::Budget;
use sumsmith::registry::{
    self, AnyPuzzle, Args, Family, OneThread, Reply, Request, Role, Verb, View,
};
use sumsmith_core::encoding::decode;

/// A stop signal that comes at the same point of every run, so that a finding can be replayed.
/// A search that does not heed it shows as a timeout.
pub fn budget() -> Budget {
    let looks = AtomicU32::new(0);
    Budget::unlimited().stop_when(move || looks.fetch_add(1, Relaxed) >= 4)
}

/// The family that an input's first line names, that line's other words, and the rest.
pub fn headed(input: &[u8]) -> Option<(&'static dyn Family, Vec<&str>, &[u8])> {
    let end = input.iter().position(|&byte| byte == b'\n')?;
    let mut words = str::from_utf8(&input[..end]).ok()?.split(' ');
    Some((registry::family(words.next()?)?, words.collect(), &input[end + 1..]))
}

/// Reads a file as a puzzle, and uses it.
pub fn read_file(family: &'static dyn Family, file: &[u8]) {
    let args = Args::defaults(&family.puzzle_options());
    let text = family.converted(file).unwrap_or_else(|| Ok(decode(file, None)?.text.into()));
    if let Ok(puzzle) = text.and_then(|text| family.open(&text, &args)) {
        exercise(family, puzzle.as_ref());
    }
}

/// A puzzle that was accepted must have a text and a code that give it back, and bear every verb.
pub fn exercise(family: &'static dyn Family, puzzle: &dyn AnyPuzzle) {
    let (text, code) = (puzzle.to_string(), puzzle.code());
    let read = family.read(&text, &Args::defaults(&family.puzzle_options()));
    read.unwrap_or_else(|error| panic!("its text is refused: {error}\n{text}"));
    family.decode(&code).unwrap_or_else(|error| panic!("its code is refused: {error}\n{text}"));
    let _ = (puzzle.fingerprint(), puzzle.size(), puzzle.rules(), puzzle.hand());
    let _ = (puzzle.draw(View::Solution, &mut budget()), puzzle.draw(View::Puzzle, &mut budget()));
    let _ = puzzle.sketch(View::Puzzle, &mut budget());
    family.formats().iter().for_each(|format| drop(puzzle.export(format)));
    for verb in ["solve", "count", "explain"].into_iter().filter_map(|name| family.verb(name)) {
        run(family, &verb, Some(puzzle), &Args::defaults(&family.options_of(&verb)));
    }
}

/// Runs a verb on the family's example with one option's value. The heading is `FAMILY VERB OPTION`,
/// or `FAMILY play` before a line to reply with.
pub fn set_option(input: &[u8]) -> Option<()> {
    let (family, words, value) = headed(input)?;
    let (verb, value) = (family.verb(words.first()?)?, decode(value, None).ok()?.text);
    let options = family.options_of(&verb);
    let mut args = Args::defaults(&options);
    if let Some(name) = words.get(1) {
        args.set(options.iter().find(|option| option.name == *name)?, &value).ok()?;
    }
    let puzzle = verb.takes_puzzle().then(|| family.read(family.example(), &args));
    let puzzle = puzzle.transpose().ok()?;
    if verb.role() != Role::Play {
        run(family, &verb, puzzle.as_deref(), &args);
        return Some(());
    }
    let mut game = verb.play(family, puzzle.as_deref(), &args, 1).ok()?;
    game.start().ok()?.prompt?;
    for line in value.lines().take(4) {
        game.reply(Reply::Line(line, Default::default())).ok()?.prompt?;
    }
    Some(())
}

fn run(family: &dyn Family, verb: &Verb, puzzle: Option<&dyn AnyPuzzle>, args: &Args) {
    if verb.role() == Role::Generate {
        return drop(family.generator(args).and_then(|it| it.make(1, &mut budget())));
    }
    let answer = verb.answer(family, puzzle, &mut Request::new(args, budget(), &OneThread, 1));
    let _ = answer.map(|answer| (answer.json(), answer.to_string(), answer.picture()));
}
