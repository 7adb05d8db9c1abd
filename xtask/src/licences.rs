//! Whether every dependency may be used under a permissive licence.

use crate::Result;
use crate::packages::{self, Package};
use std::iter::Peekable;
use std::path::Path;
use std::str::SplitWhitespace;

const PERMISSIVE: [&str; 11] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

type Words<'a> = Peekable<SplitWhitespace<'a>>;

pub fn check(root: &Path) -> Result<()> {
    let packages = packages::all(root)?;
    judge(&packages)?;
    eprintln!("all {} dependencies have a permissive licence", packages.len());
    Ok(())
}

pub fn judge(packages: &[Package]) -> Result<()> {
    let refused = packages.iter().filter(|it| !is_permissive(&it.licence));
    let lines: String = refused.map(|it| format!("\n  {}: `{}`", it.name, it.licence)).collect();
    match lines.is_empty() {
        true => Ok(()),
        false => Err(format!("these licences are not known to be permissive:{lines}").into()),
    }
}

/// Whether an SPDX expression can be met with permissive licences alone. Older crates write `/`
/// for `OR`.
fn is_permissive(expression: &str) -> bool {
    let spaced = expression.replace('/', " OR ").replace('(', " ( ").replace(')', " ) ");
    let words = &mut spaced.split_whitespace().peekable();
    any_of(words) == Some(true) && words.next().is_none()
}

fn any_of(words: &mut Words<'_>) -> Option<bool> {
    let first = all_of(words)?;
    Some(if words.next_if_eq(&"OR").is_some() { any_of(words)? || first } else { first })
}

fn all_of(words: &mut Words<'_>) -> Option<bool> {
    let first = match words.next()? {
        "(" => any_of(words).filter(|_| words.next() == Some(")"))?,
        name if words.next_if_eq(&"WITH").is_some() => {
            words.next()? == "LLVM-exception" && PERMISSIVE.contains(&name)
        }
        name => PERMISSIVE.contains(&name),
    };
    Some(if words.next_if_eq(&"AND").is_some() { all_of(words)? && first } else { first })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(licence: &str) -> Result<()> {
        let (name, licence) = ("leaf 1.0".into(), licence.into());
        judge(&[Package { name, licence, authors: Vec::new(), folder: "".into() }])
    }

    #[test]
    fn one_permissive_choice_is_enough() {
        for licence in [
            "MIT/Apache-2.0",
            "LGPL-2.1-or-later OR MIT",
            "(GPL-3.0 OR MIT) AND Unicode-3.0",
            "MIT OR Zlib AND GPL-3.0",
            "Apache-2.0 WITH LLVM-exception",
        ] {
            assert!(judged(licence).is_ok(), "{licence}");
        }
    }

    #[test]
    fn anything_else_is_named_and_refused() {
        for licence in [
            "",
            "MPL-2.0",
            "MIT AND GPL-3.0",
            "(MIT OR Zlib) AND GPL-3.0",
            "MIT WITH Commons-Clause",
            "(MIT",
            "MIT OR",
            "MIT Zlib",
        ] {
            assert!(judged(licence).unwrap_err().to_string().contains("leaf 1.0"), "{licence}");
        }
    }
}
