//! Kattis passes a validator whatever flags the package names. They are dropped before the command
//! line is parsed, since any of them, such as `-h`, might look like one of ours.

use std::ffi::OsString;
use std::path::Path;

/// A whole command line, without a package's flags.
pub(crate) fn without_package_flags(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_role =
        |role| matches!(&words[..], [_, judge, named, ..] if judge == "judge" && named == role);
    if is_role("kattis") && !words.iter().take(6).any(is_flag) {
        words.truncate(6);
    } else if is_role("validate")
        && let Some(at) = words.iter().position(|word| word == "--kattis")
    {
        let further = words.split_off(at + 1);
        words.extend(input_among(&further).cloned());
    }
    words
}

fn is_flag(word: &OsString) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

/// The first word that names a file, or is clearly meant to, and that may be no flag's value.
fn input_among(words: &[OsString]) -> Option<&OsString> {
    let is_complete = |word: &OsString| word.as_encoded_bytes().contains(&b'=');
    let mut is_value = false;
    words.iter().find(|&word| {
        let is_free = !is_value && !is_flag(word);
        is_value = is_flag(word) && word != "--" && !is_complete(word);
        let path = Path::new(word);
        let is_meant = path.extension().is_some_and(|end| end == "in") && !is_complete(word);
        is_free && ((path.exists() && !path.is_dir()) || is_meant)
    })
}
