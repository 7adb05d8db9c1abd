//! What comes with a polynomial that is copied from a page: an instruction, and TeX.

/// The words that may stand before it, and after it.
const BEFORE: &str = "solve find factor factorise factorize the all real roots root zeros zeroes \
    solutions of equation polynomial following quadratic cubic for";
const MOST_FRACTIONS: usize = 600;
const AFTER: [&str; 2] = [" for ", ", for "];
const TEX: [(&str, &str); 13] = [
    ("$", ""),
    ("\\(", ""),
    ("\\)", ""),
    ("\\[", ""),
    ("\\]", ""),
    ("\\left", ""),
    ("\\right", ""),
    ("\\,", ""),
    ("\\;", ""),
    ("\\!", ""),
    ("\\cdot", "*"),
    ("\\times", "*"),
    ("\\div", "/"),
];

/// The polynomial alone. What is taken out leaves spaces, so that an error still points at its cause.
pub(super) fn bare(text: &str) -> String {
    let spaces = |text: &str| " ".repeat(text.chars().count());
    let mut text = TEX.iter().fold(text.to_owned(), |text, (typed, plain)| {
        text.replace(typed, &format!("{plain:0$}", typed.len()))
    });
    for command in ["\\frac", "\\dfrac", "\\tfrac"] {
        for _ in 0..MOST_FRACTIONS {
            let Some(at) = text.find(command) else { break };
            let Some(fraction) = fraction(&text[at + command.len()..]) else { break };
            let ([above, below], length) = fraction;
            text.replace_range(at..at + command.len() + length, &format!("(({above})/({below}))"));
        }
    }
    let is_instruction =
        |word: &str| BEFORE.split_whitespace().any(|it| it.eq_ignore_ascii_case(word));
    let mut start = 0;
    loop {
        let rest = text[start..].trim_start();
        let word = &rest[..rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len())];
        // As in `Solve for x:`.
        let is_letter = start > 0 && word.len() == 1 && rest[1..].starts_with([':', ',']);
        if !is_instruction(word) && !is_letter {
            break;
        }
        start = text.len() - rest[word.len()..].trim_start_matches([':', ',']).len();
    }
    let tail = AFTER.iter().filter_map(|it| text[start..].rfind(it)).min().map(|at| start + at);
    let end = tail.filter(|&at| text[at..].split_whitespace().count() <= 3).unwrap_or(text.len());
    spaces(&text[..start]) + &text[start..end]
}

/// The two braced parts at the start of a text, and their length.
fn fraction(text: &str) -> Option<([String; 2], usize)> {
    let braced = |text: &str| {
        let mut depth = 0;
        let closes = |c: char| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        };
        let end = text.find(closes).filter(|_| text.starts_with('{'))?;
        Some(text[1..end].to_owned())
    };
    let above = braced(text)?;
    let below = braced(&text[above.len() + 2..])?;
    let length = above.len() + below.len() + 4;
    Some(([above, below], length))
}
