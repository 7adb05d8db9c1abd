//! An answer without the Markdown and LaTeX around it.

/// Groups nested deeper than this are left as they are, and so cannot be read.
const MOST_DEPTH: usize = 12;

/// What the braces at the start of a text hold, and the rest.
pub fn braced(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('{')?;
    let mut depth = 1;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

pub fn plain(answer: &str) -> String {
    let is_wrapping = |c: char| c.is_whitespace() || "$`".contains(c);
    let mut answer = answer.trim_matches(is_wrapping);
    loop {
        // A full stop touches its sentence, and a grid's blank does not.
        let stopped = answer.strip_suffix('.').filter(|it| !it.ends_with([' ', '.']));
        let Some(bare) = stopped.or(answer.strip_suffix("**")).or(answer.strip_prefix("**")) else {
            break;
        };
        answer = bare.trim_matches(is_wrapping);
    }
    // In a Kakuro a backslash is followed by a digit or a space.
    let is_command =
        |it: &[u8]| it[0] == b'\\' && (it[1].is_ascii_lowercase() || b"([\\,;".contains(&it[1]));
    if !answer.as_bytes().windows(2).any(is_command) && !answer.contains("^{") {
        return answer.to_owned();
    }
    let mut text = String::new();
    write_latex(answer, 0, &mut text);
    text.trim().to_owned()
}

/// The operand at the start of a text, in brackets unless it is a number, and the rest.
fn operand(text: &str, depth: usize) -> Option<(String, &str)> {
    let (inside, rest) = braced(text).filter(|_| depth < MOST_DEPTH)?;
    let mut written = String::new();
    write_latex(inside, depth + 1, &mut written);
    let is_number = written.trim().bytes().all(|it| it.is_ascii_digit());
    Some((if is_number { written.trim().to_owned() } else { format!("({written})") }, rest))
}

fn write_latex(mut rest: &str, depth: usize, text: &mut String) {
    while let Some(at) = rest.find(['\\', '^', '&', '$', '{', '}']) {
        *text += &rest[..at];
        let (sign, after) = rest[at..].split_at(1);
        let (written, after) = match sign {
            "\\" => command(after, depth, text),
            "^" => operand(after, depth)
                .map(|(power, after)| (format!("^{power}"), after))
                .or(Some((sign.into(), after))),
            _ => Some((if sign == "&" { " " } else { "" }.into(), after)),
        }
        .unwrap_or_else(|| (rest[at..].to_owned(), ""));
        *text += &written;
        rest = after;
    }
    *text += rest;
}

/// What a command stands for after the text so far, and what follows it. `None` if it is broken.
fn command<'a>(after: &'a str, depth: usize, before: &str) -> Option<(String, &'a str)> {
    let letters = after.bytes().take_while(u8::is_ascii_lowercase).count();
    let (name, rest) = after.split_at_checked(letters.max(1)).unwrap_or(("", after));
    let sign = match name {
        "frac" | "dfrac" | "tfrac" => {
            let (above, rest) = operand(rest, depth)?;
            let (below, rest) = operand(rest, depth)?;
            let is_bound =
                before.trim_end().ends_with(['*', '/', '^', '×', '÷']) || rest.starts_with('^');
            // After a whole number it is a mixed number's part.
            let gap = if before.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            return Some((
                if is_bound {
                    format!("({above}/{below})")
                } else {
                    format!("{gap}{above}/{below}")
                },
                rest,
            ));
        }
        "sqrt" => return operand(rest, depth).map(|(it, rest)| (format!("√{it}"), rest)),
        "begin" | "end" => {
            let (kind, rest) = braced(rest)?;
            let has_columns = name == "begin" && ["array", "tabular"].contains(&kind);
            return Some((String::new(), if has_columns { braced(rest)?.1 } else { rest }));
        }
        "times" | "cdot" | "ast" => "*",
        "div" => "/",
        "pm" => "±",
        "to" | "rightarrow" => "->",
        "\\" => "\n",
        "," | ";" | "!" | " " | "quad" | "qquad" => " ",
        "(" | ")" | "[" | "]" | "{" | "}" | "left" | "right" | "big" | "bigl" | "bigr"
        | "hline" => "",
        "text" | "textbf" | "mathbf" | "mathrm" | "displaystyle" => "",
        _ => return Some((format!("\\{name}"), rest)),
    };
    Some((sign.into(), rest))
}
