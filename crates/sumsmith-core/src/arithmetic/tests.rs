use super::*;

fn shown(term: &Term) -> String {
    match &term.shape {
        Shape::Number(text) | Shape::Name(text) => text.clone(),
        Shape::Mixed(parts) => parts.join("|"),
        Shape::Negative(inner) => format!("-{}", shown(inner)),
        Shape::Root(inner) => format!("√{}", shown(inner)),
        Shape::Join(left, sign, right) => {
            format!(
                "({}{}{})",
                shown(left),
                ["+", "-", "*", "/", "^"][*sign as usize],
                shown(right)
            )
        }
    }
}

fn read(text: &str, dialect: Dialect) -> String {
    let sides = |sides: Vec<Term>| sides.iter().map(shown).collect::<Vec<_>>().join("=");
    match statements(text, dialect) {
        Ok(all) => all.into_iter().map(sides).collect::<Vec<_>>().join(";"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_usual_notation_is_read() {
    for (text, tree) in [
        ("2 x [3 − 1] ÷ 4", "((2*(3-1))/4)"),
        (r"$\frac{8}{3-\frac{8}{3}} \times \left(1\right)$", "((8/(3-(8/3)))*1)"),
        ("2**3^2 + 5²", "((2^(3^2))+(5^2))"),
        ("3(4+4) == 24", "(3*(4+4))=24"),
        ("2 2/3 + 1½ + .5", "((2|2|3+1|1|2)+.5)"),
        ("23,850 divided by 25 is 954, then 954-2\r\n= 952.", "(23850/25)=954;(954-2)=952"),
        ("-2^2 * sqrt 9", "(-(2^2)*√9)"),
    ] {
        assert_eq!(read(text, Dialect::NUMBERS), tree);
    }
    assert_eq!(read("2x² - x(x+1)", Dialect::UNKNOWNS), "((2*(x^2))-(x*(x+1)))");
    assert_eq!(read("six × 2b = βήτα", Dialect::WORDS), "(six*2b)=βήτα");
    assert_eq!(read("3 / 1/2", Dialect { tight_fractions: true, ..Dialect::NUMBERS }), "(3/(1/2))");
}

#[test]
fn a_fault_is_placed() {
    for (text, message) in [
        ("1 + * 2", "line 1, column 5: a term is missing before this sign"),
        ("1 +", "line 1, column 4: a term is missing here"),
        ("(1 + 2", "line 1, column 1: this bracket is never closed"),
        ("1 2", "line 1, column 3: an operator is missing before this"),
        ("1\n2 ? 3", "line 2, column 3: `?` has no meaning in a sum"),
    ] {
        assert_eq!(read(text, Dialect::NUMBERS), message);
    }
    for long in ["(".repeat(500), "2^".repeat(500), "-".repeat(500), "1+".repeat(9000)] {
        assert!(read(&long, Dialect::NUMBERS).contains("at most"));
    }
}

#[test]
fn no_text_panics() {
    let pieces =
        ["1", "2", "x", " ", "(", ")", "/", "-", "=", "\n", ",", ".", "\\", "\\frac", "½", "é"];
    let mut rng = crate::Rng::new(1);
    let readable = (0..20_000).filter(|_| {
        let text: String = (0..rng.below(8)).map(|_| pieces[rng.index(pieces.len())]).collect();
        let dialects = [Dialect::NUMBERS, Dialect::UNKNOWNS, Dialect::WORDS];
        dialects.map(|dialect| statements(&text, dialect).is_ok()).contains(&true)
    });
    assert!(readable.count() > 1000);
}
