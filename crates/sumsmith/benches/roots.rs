//! Times real roots to 38 digits on one core, in CPU time, and prints a Markdown table.
//!
//! ```text
//! cargo bench -p sumsmith --bench roots
//! ```
//!
//! The peer is PARI/GP's `polrootsreal`, if `gp` is installed. Each side is given the polynomial
//! multiplied out, and its time is the best of three rounds.

use cpu_time::ProcessTime;
use std::io::Write;
use std::process::{Command, Stdio};
use sumsmith::Budget;
use sumsmith::roots::{Options, Polynomial, solve};

fn main() {
    let wilkinson = |n: u32| (1..=n).map(|k| format!("(x - {k})")).collect::<String>();
    let problems = [
        ("Chebyshev 200", chebyshev(200), 3),
        ("Wilkinson 100 plus 1", wilkinson(100) + " + 1", 1),
        ("x^64 - 2(100x - 1)^2", "x^64 - 2(100x - 1)^2".into(), 3),
        ("x^2 - x - 1", "x^2 - x - 1".into(), 5000),
        ("x^3 - 2x - 5", "x^3 - 2x - 5".into(), 3000),
        ("x^5 - 4x^4 + 3x^3 + x^2 - x", "x^5 - 4x^4 + 3x^3 + x^2 - x".into(), 1000),
        ("(x + 3)^3 (x^2 - 2)^2", "(x + 3)^3 (x^2 - 2)^2".into(), 2000),
        ("Chebyshev 10", chebyshev(10), 500),
        ("Wilkinson 10", wilkinson(10), 500),
        ("Wilkinson 10 plus 1", wilkinson(10) + " + 1", 300),
    ];
    let options = Options::default().digits(38).exact_forms(false).shape(false);
    println!(
        "| polynomial | real roots | ours, ms | PARI, ms | ours is faster by |\n|---|--:|--:|--:|--:|"
    );
    for (name, text, repeats) in problems {
        let polynomial: Polynomial = text.parse().expect("a polynomial");
        let roots = || solve(&polynomial, &options, &mut Budget::unlimited()).expect("roots").roots;
        let round = |_| {
            let start = ProcessTime::now();
            (0..repeats).for_each(|_| drop(std::hint::black_box(roots())));
            start.elapsed().as_secs_f64() * 1000.0 / f64::from(repeats)
        };
        let ours = (0..3).map(round).fold(f64::MAX, f64::min);
        let theirs = pari(&polynomial, repeats).unwrap_or(f64::NAN);
        let places = if ours < 1.0 { 3 } else { 1 };
        println!(
            "| {name} | {} | {ours:.places$} | {theirs:.places$} | {:.1} |",
            roots().len(),
            theirs / ours
        );
    }
}

fn chebyshev(degree: u32) -> String {
    let next = |(before, last): (String, String), _| {
        let next: Polynomial = format!("2x({last}) - ({before})").parse().expect("a polynomial");
        (last, next.to_string())
    };
    (1..degree).fold(("1".into(), "x".into()), next).1
}

fn pari(polynomial: &Polynomial, repeats: u32) -> Option<f64> {
    let text = format!(" {polynomial}").replace('x', "*x").replace(" *x", " x");
    let script = format!(
        "default(realprecision, 38); p = {text}; \
         print(vecmin(vector(3, r, gettime(); for(i = 1, {repeats}, polrootsreal(p)); gettime())))\n"
    );
    let mut command = Command::new("gp");
    command.args(["-q", "-f", "-s", "200M"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut gp = command.spawn().ok()?;
    gp.stdin.take()?.write_all(script.as_bytes()).ok()?;
    let output = String::from_utf8(gp.wait_with_output().ok()?.stdout).ok()?;
    Some(output.trim().parse::<f64>().ok()? / f64::from(repeats))
}
