//! The strict judge, prompts, splits and streams, in every family.

use crate::samples::{self, for_each_puzzle};
use std::collections::HashSet;
use sumsmith::registry::{self, AnyPuzzle, Batch, Family, OneThread, Split, Stream};
use sumsmith::{Budget, ErrorKind};

fn passes(family: &dyn Family, puzzle: &dyn AnyPuzzle, reply: &str) -> bool {
    family.judge_reply(puzzle, reply, &Budget::unlimited()).unwrap().correct
}

fn parsed(family: &str, text: &str) -> (&'static dyn Family, Box<dyn AnyPuzzle>) {
    let family = registry::family(family).unwrap();
    (family, family.parse(text, &[]).unwrap())
}

#[test]
fn a_right_answer_is_found_however_it_is_wrapped() {
    for_each_puzzle(2, |family, made| {
        let (answer, prompt) = (made.answer(), made.puzzle.prompt().unwrap());
        for reply in [
            answer.clone(),
            format!("{prompt}\nLet me see.\n<ANSWER>\n{answer}\n</ANSWER>\nThat was hard."),
            format!("<think><answer>1 2</answer></think><answer>```\n{answer}\n```</answer>"),
            format!(
                "Given:\n```\n1 2 3\n```\nFinished:\n```text\n{answer}\n```\nThe answer is unique."
            ),
            format!("First 2 + 2 = 4. The answer is:\n\n{answer}\n\nI hope that helps."),
            format!("Perhaps the answer is 7.\n**Final answer:** {answer}"),
            format!("After some thought I have it:\r\n{}\r\n", answer.replace('\n', "\r\n")),
            format!("So $\\boxed{{{answer}}}$."),
        ] {
            let verdict = family.judge_reply(&*made.puzzle, &reply, &Budget::unlimited()).unwrap();
            assert!(verdict.correct, "{}: {reply}\n{verdict:?}", family.name());
        }
    });
}

#[test]
fn a_hedge_never_passes() {
    let mut passed = Vec::new();
    for &family in registry::families() {
        let all = samples::of(family, 2);
        for made in &all {
            let (puzzle, right) = (&*made.puzzle, made.answer());
            let is_wrong = |it: &String| !passes(family, puzzle, it);
            // The same shape with its last letter or digit changed, or else another puzzle's answer.
            let changed =
                right.rfind(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase()).map(|at| {
                    let other = match right.as_bytes()[at] {
                        b'1' => '2',
                        b'A' => 'B',
                        it if it.is_ascii_digit() => '1',
                        _ => 'A',
                    };
                    format!("{}{other}{}", &right[..at], &right[at + 1..])
                });
            let others = all
                .iter()
                .map(|it| it.answer())
                .chain(["impossible", "possible"].map(String::from));
            let wrong = changed.into_iter().chain(others).find(is_wrong);
            let wrong =
                wrong.unwrap_or_else(|| panic!("{} has no wrong answer to try", family.name()));
            for [one, other] in [[&right, &wrong], [&wrong, &right]] {
                for reply in [
                    format!("<answer>{one}</answer> <answer>{other}</answer>"),
                    format!("<answer>{one} or {other}</answer>"),
                    format!("<answer>{one}\nor maybe\n{other}</answer>"),
                    format!("<answer>{one}\n\n{other}</answer>"),
                    format!("<answer>{one}; {other}</answer>"),
                    format!("\\boxed{{{one}}} or \\boxed{{{other}}}"),
                    format!("```\n{one}\n```\nor\n```\n{other}\n```"),
                    format!("The answer is:\n{one}\n\nOr the answer is:\n{other}"),
                ] {
                    // Two lists of roots or of moves may join into one that is right.
                    let is_list = ["roots", "crossing"].contains(&family.name())
                        && reply.matches("<answer>").count() == 1;
                    if !is_list && passes(family, puzzle, &reply) {
                        passed.push((family.name(), reply));
                    }
                }
            }
        }
    }
    passed.dedup_by_key(|it| it.0);
    assert_eq!(passed, []);
}

#[test]
fn nothing_and_nonsense_are_wrong_and_never_an_error() {
    let mut replies = Vec::from(
        ["", " \n", "<answer></answer>", "\\boxed{", "```", "I give up"].map(String::from),
    );
    replies.extend(
        [
            "9^9^9^9^9",
            "2^999999999999",
            "99999^99999 * 0",
            "1e999999999",
            "9!!!!",
            "sqrt(10^10^10)",
        ]
        .map(String::from),
    );
    for piece in [
        "(",
        "1+",
        "-",
        "9",
        "9^",
        "\\frac{",
        "\\boxed{",
        "\\sqrt{1}",
        "<answer>",
        "answer is 1",
        "```\n",
        "é\n",
        ".",
    ] {
        replies.extend([300, 900, 300_000].map(|times| piece.repeat(times)));
    }
    for &family in registry::families() {
        let puzzle = family.parse(family.example(), &[]).unwrap();
        for reply in replies.iter().chain([&puzzle.prompt().unwrap()]) {
            let verdict = family.judge_reply(&*puzzle, reply, &Budget::nodes(100_000));
            let start = String::from_iter(reply.chars().take(30));
            assert!(
                verdict.as_ref().is_ok_and(|it| !it.correct && !it.reason.is_empty()),
                "{} {start}: {verdict:?}",
                family.name()
            );
        }
    }
}

#[test]
fn replies_as_models_write_them() {
    let hand = |reply, is_right| ("24", "3 3 8 8", reply, is_right);
    for (family, text, reply, is_right) in [
        hand(r"\[ \boxed{8 \div \left(3 - \dfrac{8}{3}\right) = 24} \]", true),
        hand(r"\boxed{\frac{8}{3-\frac{8}{3}}}", true),
        hand("The answer is **8/(3-8/3)**. It uses each card once.", true),
        hand("Therefore, `8 ÷ (3 − 8 ÷ 3) = 24`.", true),
        hand("<answer>8/3 = 8/3\n3 - 8/3 = 1/3\n8 / (1/3) = 24</answer>", true),
        hand("The answer is 8/(3-8/3). Or perhaps 8*3+8-3.", false),
        hand("It is not 8/(3-8/3)", false),
        hand("<answer>24</answer>", false),
        hand("<answer>8*3</answer>", false),
        hand("<answer>6*4*1*1</answer>", false),
        hand("<answer>8+8+3+3 = 24</answer>", false),
        ("24", "1 2 7 7", "<answer>7*7/2*1</answer>", false),
        ("24", "1 2 3 4", "<answer>1*2*3*4</answer><answer>(1+2+3)*4</answer>", true),
        ("24", "1 1 1 1", "The answer is impossible.", true),
        ("24", "7 9 7 5; make a prime", "7 + 7 + 9 - 5 * 0", false),
        ("countdown", "6 3 2 = 9", r"\boxed{6 \times \frac{3}{2}}", false),
        ("alphametic", "A + A = BC", "Answer: A=7, B=1, C=4", true),
        ("alphametic", "A + A = BC", "Answer: A=6, A=7, B=1, C=4", false),
        (
            "sudoku",
            "1...\n....\n....\n....",
            r"\boxed{\begin{array}{cc|cc} 1&2&3&4 \\ 3&4&1&2 \\ \hline 2&1&4&3 \\ 4&3&2&1 \end{array}}",
            true,
        ),
        ("sudoku", "1...\n....\n....\n....", "2 1 3 4\n3 4 1 2\n1 2 4 3\n4 3 2 1", false),
        ("roots", "x^2 - 2x - 1", r"\boxed{x = 1 \pm \sqrt{2}}", true),
        ("roots", "x^2 - 1", "The answer is 1, -1 or 2", false),
        ("factor", "360", r"The answer is $2^{3} \cdot 3^2 \cdot 5$.", true),
        ("crossing", "wolf", "goat; farmer; cabbage; goat; wolf; farmer; goat", true),
        ("crossing", "wolf", "goat; goat; goat; farmer; wolf; goat; cabbage; farmer; goat", false),
    ] {
        let (family, puzzle) = parsed(family, text);
        let verdict = family.judge_reply(&*puzzle, reply, &Budget::unlimited()).unwrap();
        assert_eq!(verdict.correct, is_right, "{reply}: {verdict:?}");
    }
}

#[test]
fn a_prompt_holds_no_answer() {
    let bare = |text: &str| String::from_iter(text.chars().filter(|it| !it.is_whitespace()));
    for_each_puzzle(3, |_, made| {
        let (prompt, answer) = (made.puzzle.prompt().unwrap(), bare(&made.answer()));
        let question = bare(prompt.split("Give as your answer").next().unwrap());
        assert!(answer.len() < 7 || !question.contains(&answer), "{prompt}");
    });
    let (_, crossword) =
        parsed("crossword", "C A T\n# # O\n# # P\n\nAcross\n1. A pet\n\nDown\n2. A spinning toy");
    let prompt = crossword.prompt().unwrap();
    assert!(
        prompt.contains("...\n##.\n##.")
            && prompt.contains("(row 1, column 3, 3 cells): A spinning toy"),
        "{prompt}"
    );
}

#[test]
fn a_puzzle_that_is_turned_or_relabelled_is_in_the_same_split() {
    for (family, one, other) in [
        ("alphametic", "SEND + MORE = MONEY", "BCDA + WAXY = BCXAZ"),
        ("24", "1 3 4 6", "6 4 3 1"),
        ("sudoku", "12..\n....\n...3\n....", "....\n...1\n....\n34.."),
        ("magic", "2 7 .\n. . .\n. . .", ". . .\n. . 7\n. . 2"),
        ("nim", "3 4 5", "5 3 4"),
        ("invariant", "chameleons 13 15 17", "chameleons 17 13 15"),
        ("crossing", "bridge 1 2 5 10", "bridge 10 5 2 1"),
        ("column", "3 * [] = 12", "[] * 3 = 12"),
    ] {
        assert_eq!(parsed(family, one).1.kinship(), parsed(family, other).1.kinship(), "{one}");
    }
}

#[test]
fn the_splits_divide_all_the_hands_and_a_stream_is_its_batch() {
    let family = registry::family("24").unwrap();
    let streamed = |split| {
        let (mut stream, mut codes) =
            (Stream::new(family.maker(&[]).unwrap(), 1, split), Vec::new());
        loop {
            match stream.take(&Budget::unlimited) {
                Ok(made) => codes.push((made.puzzle.code(), made.puzzle.fingerprint())),
                Err(error) if error.kind() == ErrorKind::Impossible => return codes,
                Err(error) => panic!("{error}"),
            }
        }
    };
    let [train, test] = [Split::Train, Split::Test].map(|split| streamed(Some(split)));
    let both: HashSet<_> = train.iter().chain(&test).map(|it| it.1).collect();
    assert_eq!((both.len(), train.len() + test.len()), (1362, 1362));
    assert!((230..320).contains(&test.len()), "{}", test.len());

    let (generator, mut batched) = (family.maker(&[]).unwrap(), Vec::new());
    let mut batch =
        Batch::new(&*generator, 1, &OneThread, &Budget::unlimited).within(Some(Split::Test));
    let keep = |named| {
        batched.push(named);
        true
    };
    batch.take(test.len() as u64, |it| (it.puzzle.code(), it.puzzle.fingerprint()), keep).unwrap();
    assert_eq!(batched, test);
}

#[test]
fn the_hashes_that_decide_a_split_never_change() {
    for (family, text, kinship) in [
        ("alphametic", "SEND + MORE = MONEY", 0x69a4999da6483a6c4e77555d5b3ca571),
        ("invariant", "chameleons 13 15 17", 0x0c355180c25e688c68bc871ca13a81c7),
        ("crossing", "bridge 1 2 5 10", 0xdb7c405e2ef0dabf6a0767f03986da8d),
        ("column", "3 * [] = 12", 0x13e3441173b52b076f67ff6c35934f91),
    ] {
        let puzzle = parsed(family, text).1;
        assert_eq!(puzzle.kinship(), kinship, "{text}");
        assert_eq!(Split::of(&*puzzle) == Split::Test, kinship % 5 == 0, "{text}");
    }
}
