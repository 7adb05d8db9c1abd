//! Times the Kakuro generator in CPU time on one core, and prints Markdown tables.
//!
//!     cargo bench -p sumsmith --bench kakuro_generate
//!
//! To time semiexp/puzrs in the same run, set `PUZRS` to a ready binary that is called as
//!
//!     $PUZRS WIDTH HEIGHT COUNT
//!
//! It should build its `Dictionary` untimed, then make COUNT puzzles, each by calling
//! `kakuro::generate_placement(HEIGHT + 1, WIDTH + 1)` and `kakuro::generate` until both succeed, and print
//! the milliseconds of CPU time that each puzzle took, one to a line.

mod timing;

use cpu_time::ThreadTime;
use sumsmith::kakuro::{Options, generate};
use sumsmith::{Budget, Grade};

/// Width, height, how many puzzles to make of each grade, and how many the peer makes.
const SIZES: [(usize, usize, u64, usize); 5] =
    [(6, 6, 2000, 0), (10, 14, 2000, 100), (15, 25, 1000, 40), (30, 30, 300, 0), (40, 40, 200, 0)];

/// Mean milliseconds. The grades take turns, so that a change in the machine's load does not skew
/// their ratios.
fn time_grades(options: &Options, count: u64) -> [f64; 4] {
    let mut means = [0.0; 4];
    for index in 0..count {
        for (grade, mean) in Grade::LADDER.into_iter().zip(&mut means) {
            let (options, seed) = (options.clone().grade(grade), 4 * index + grade as u64);
            let start = ThreadTime::now();
            generate(&options, seed, &mut Budget::unlimited()).expect("a puzzle");
            *mean += start.elapsed().as_secs_f64() * 1e3 / count as f64;
        }
    }
    means
}

fn time_peer(binary: &str, arguments @ [.., count]: [usize; 3]) -> f64 {
    let (_, text) = timing::process(binary, arguments.map(|it| it.to_string()));
    assert_eq!(text.lines().count(), count, "PUZRS prints one time for each puzzle");
    text.lines().map(|line| line.parse::<f64>().expect("milliseconds")).sum::<f64>() / count as f64
}

fn main() {
    println!(
        "| size | easy | medium | hard | expert | expert / hard | puzrs | our hard is faster by |"
    );
    println!("|---|{}", "--:|".repeat(7));
    for (width, height, count, peer_count) in SIZES {
        let [easy, medium, hard, expert] =
            time_grades(&Options::default().size(width, height), count);
        let peer = (peer_count > 0).then(|| {
            let theirs = timing::with("PUZRS", |it| time_peer(it, [width, height, peer_count]));
            format!("{theirs:.0} | {:.0}", theirs / hard)
        });
        let (ratio, peer) = (expert / hard, peer.unwrap_or("|".into()));
        println!(
            "| {width}x{height} | {easy:.2} | {medium:.2} | {hard:.2} | {expert:.1} | {ratio:.1} | {peer} |"
        );
    }
}
