//! One spelling for words that mean the same, and no remarks that only repeat.

use sumsmith_core::mixed::vulgar;

/// Each spelling, and those that stand for it.
const SYNONYMS: [(&str, &str); 22] = [
    ("add", "adding"),
    ("subtract", "subtracting deduct deducting"),
    ("subtracted", "deducted"),
    ("multiply", "multiplying"),
    ("divide", "dividing"),
    ("take", "taking"),
    ("square", "squaring"),
    ("cube", "cubing"),
    ("double", "doubling"),
    ("triple", "tripling trebling treble"),
    ("halve", "halving"),
    ("reverse", "reversing"),
    ("increase", "increasing"),
    ("decrease", "decreasing reduce reducing"),
    ("backwards", "backward"),
    ("contains", "contain includes include including"),
    ("has", "have having"),
    ("previous", "preceding"),
    ("0", "nought zeros zeroes 0s"),
    ("nearest", "closest"),
    ("larger", "higher bigger"),
    ("consecutive", "successive"),
];

/// A remark in brackets is passed over if it has only these words. Any other is part of the clue.
const HARMLESS: &str = "average mean hcf gcd lcm i e or in the a an also called known as that is \
    except apart from for after other than first digit digits positive number whole integer cm mm m km \
    g kg ml degrees seconds minutes hours pence cents years";

fn is_harmless(remark: &str) -> bool {
    let mut words = remark.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    words.all(|word| HARMLESS.split_whitespace().any(|it| it == word))
}

/// A clue in lower case, as the wide grammar has it.
pub fn reworded(text: &str) -> String {
    let (mut bare, mut rest) = (String::new(), text);
    while let Some((before, remark, after)) = rest.split_once('(').and_then(|(before, rest)| {
        rest.split_once(')').map(|(remark, after)| (before, remark, after))
    }) {
        bare += before;
        if !is_harmless(remark) {
            bare += &format!("({remark})");
        }
        rest = after;
    }
    bare += rest;
    let mut out = String::new();
    for piece in bare.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let usual = SYNONYMS.iter().find(|it| it.1.split(' ').any(|it| it == word));
        // These two are also said of digits, where they stay as they are.
        let usual = usual.filter(|_| !(word.ends_with("creasing") && bare.contains("digit")));
        out += usual.map_or(word, |it| it.0);
        for sign in piece[word.len()..].chars() {
            match vulgar(sign) {
                Some([top, bottom]) if word.parse::<u64>().is_ok() => {
                    out.truncate(out.len() - word.len());
                    out += &format!("({word} + {top}/{bottom})");
                }
                Some([top, bottom]) => out += &format!("({top}/{bottom})"),
                None => out.extend((!"°?:".contains(sign)).then_some(sign)),
            }
        }
    }
    out.replace("doesn't", "does not").replace("isn't", "is not").replace("n't ", " not ")
}

/// The letter of an equation, as in `x, if 3x + 1 = 22`.
pub fn unknown_in(text: &str) -> Option<&str> {
    let mut letters = text.split(|c: char| !c.is_alphabetic());
    letters
        .find(|it| it.len() == 1 && !"ads".contains(it))
        .filter(|_| text.contains('=') || text.contains(" is "))
}
