//! The HTML of an ipuz file as plain text.

use super::list::one_line;
use html_escape::decode_html_entities;

/// Tags that part words, and tags that only style them.
const BREAKS: &str = "br p div li ul ol hr";
const STYLES: &str = "a b i s u em strong big small span font strike tt code cite sub sup";
/// Plain characters, and the same raised or lowered.
const RAISED: [&str; 2] = ["0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ"];
const LOWERED: [&str; 2] = ["0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"];

fn is_among(names: &str, name: &str) -> bool {
    name.trim_start_matches('/').split_whitespace().any(|it| names.split(' ').any(|own| own == it))
}

/// The name of the tag at the start of a text, in small letters, and what follows the tag.
fn tag(text: &str) -> Option<(String, &str)> {
    let end = text.strip_prefix('<')?.bytes().take(300).position(|byte| byte == b'>')?;
    let inside = text[1..=end].trim_end_matches(['/', ' ']);
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let name = name.to_ascii_lowercase();
    // `a<b and b>c` is a clue's own.
    let is_tag = (is_among(BREAKS, &name) || is_among(STYLES, &name))
        && (attributes.is_empty() || attributes.contains('='));
    is_tag.then(|| (name, &text[end + 2..]))
}

/// Text in raised or lowered characters, or where there are none, after a sign.
fn shifted(text: &str, [from, to]: [&str; 2], sign: char) -> String {
    let shift = |c| to.chars().nth(from.chars().position(|it| it == c)?);
    text.chars().map(shift).collect::<Option<_>>().unwrap_or_else(|| match text {
        "st" | "nd" | "rd" | "th" => text.into(),
        _ if text.chars().count() == 1 => format!("{sign}{text}"),
        _ => format!("{sign}({text})"),
    })
}

pub(super) fn plain(mut html: &str) -> String {
    let (mut text, mut shifted_from) = (String::new(), None);
    while let Some(first) = html.chars().next() {
        let Some((name, rest)) = tag(html) else {
            let after = first.len_utf8();
            let end = html[after..].find('<').map_or(html.len(), |at| at + after);
            text += &decode_html_entities(&html[..end]);
            html = &html[end..];
            continue;
        };
        match name.as_str() {
            "sup" | "sub" => shifted_from = Some(text.len()),
            "/sup" | "/sub" => {
                let inner = text.split_off(shifted_from.take().unwrap_or(text.len()));
                let (table, sign) = if name == "/sup" { (RAISED, '^') } else { (LOWERED, '_') };
                text += &shifted(&inner, table, sign);
            }
            _ if is_among(BREAKS, &name) => text.push(' '),
            _ => {}
        }
        html = rest;
    }
    one_line(&text)
}
