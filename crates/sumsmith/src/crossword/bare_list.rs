//! A list of answers with no clues, such as a week's spellings.

/// A line of two words or more is a title if it has one of these.
const TITLE_WORDS: [&str; 6] = ["spelling", "spellings", "words", "list", "week", "vocabulary"];

/// A line's answers, if it is nothing but words with commas, semicolons or tabs between them.
fn answers_in(line: &str) -> Option<Vec<&str>> {
    let cells = line.split([',', ';', '\t']).map(|it| it.trim_matches([' ', '"', '.']));
    let cells = cells.filter(|it| !it.is_empty());
    let is_answer = |cell: &&str| {
        (1..=2).contains(&cell.split_whitespace().count())
            && cell.chars().all(|c| c.is_alphabetic() || " -'".contains(c))
    };
    cells.clone().all(|it| is_answer(&it)).then(|| cells.collect())
}

fn is_title(line: &str) -> bool {
    let words = Vec::from_iter(line.split_whitespace().map(str::to_lowercase));
    let is_telling = |word: &String| TITLE_WORDS.contains(&word.trim_matches([':', ',']));
    let is_prose = words.len() > 3 && super::list_text::separator_of([line].into_iter()).is_none();
    line.ends_with(':') || is_prose || words.len() > 1 && words.iter().any(is_telling)
}

/// The title, and each answer with its line's number, if these numbered lines have no clues.
pub(super) fn read(lines: &[(usize, String)]) -> Option<(&str, Vec<(usize, &str)>)> {
    let (first, rest) = lines.split_first()?;
    let has_title = is_title(&first.1) && answers_in(&first.1).is_none_or(|it| it.len() == 1);
    let (title, lines) =
        if has_title { (first.1.trim_end_matches(':'), rest) } else { ("", lines) };
    let rows = lines.iter().map(|(number, line)| Some((*number, answers_in(line)?)));
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    let answers = Vec::from_iter(rows.iter().flat_map(|(at, row)| row.iter().map(|it| (*at, *it))));
    // Two or three short cells a line may as well be an answer and its clue.
    let longest = rows.iter().map(|it| it.1.len()).max()?;
    let is_run_on = longest > 3 || longest == 3 && rows.len() == 1;
    let are_words = 2 * answers.iter().filter(|it| it.1.contains(' ')).count() < answers.len();
    (are_words && (is_run_on || longest == 1 && has_title && rows.len() > 1))
        .then_some((title, answers))
}
