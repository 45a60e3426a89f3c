//! A contest system passes its judges whatever flags a package names. They are dropped before the
//! command line is parsed, since any of them, such as `-h`, might look like one of ours.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use scorpion_core::notation::printable;

/// testlib takes the next word for the value of each, whatever it looks like.
const TESTLIB_FLAGS: [&str; 6] = [
    "--testset",
    "--group",
    "--testCase",
    "--testCaseFileName",
    "--testMarkupFileName",
    "--testOverviewLogFileName",
];

/// A whole command line, without a package's flags.
pub(crate) fn without_package_flags(
    mut words: Vec<OsString>,
) -> clap::error::Result<Vec<OsString>> {
    let is_role =
        |role| matches!(&words[..], [_, judge, named, ..] if judge == "judge" && named == role);
    let asks_help = matches!(&words[..], [_, _, _, only] if only == "-h" || only == "--help");
    if is_role("kattis") && !words.iter().take(6).any(is_flag) {
        words.truncate(6);
    } else if is_role("testlib") {
        words = without_testlib_flags(words);
    } else if is_role("validate") && !asks_help {
        let further = words.split_off(3);
        words.extend(for_validator(&further)?);
    }
    Ok(words)
}

fn without_testlib_flags(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut is_value = false;
    words.retain(|word| {
        let is_ours = !is_value && !is_testlib_flag(word);
        is_value = !is_value && is_testlib_flag(word) && !has_value(word);
        is_ours
    });
    words
}

/// `--kattis` if it is among the words, and each input that they name.
fn for_validator(words: &[OsString]) -> clap::error::Result<Vec<OsString>> {
    let (mut is_kattis, mut inputs, mut doubt) = (false, Vec::new(), None);
    // The flag whose value the next word may be.
    let mut open: Option<&OsString> = None;
    for word in words {
        match open.take() {
            Some(flag) if is_testlib_flag(flag) => {}
            Some(flag) if flag == "--" && names_file(word) => inputs.push(word.clone()),
            _ if word == "--kattis" => is_kattis = true,
            _ if is_flag(word) => open = Some(word).filter(|flag| !has_value(flag)),
            Some(flag) if flag != "--" => {
                doubt = doubt.or(names_file(word).then_some((flag, word)));
            }
            _ if word == "-" || names_file(word) => inputs.push(word.clone()),
            _ => {}
        }
    }
    // Kattis never names the input, so there the word is a value.
    if let Some((flag, word)) = doubt.filter(|_| inputs.is_empty() && !is_kattis) {
        let [flag, word] = [flag, word].map(|text| printable(&text.to_string_lossy()).into_owned());
        let message = format!(
            "`{word}` may be the input, or the value of `{flag}`; \
             name the input first, or `-` for standard input"
        );
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
    }
    let flags = is_kattis.then_some("--kattis").into_iter().chain(["--"]);
    Ok(flags.map(OsString::from).chain(inputs).collect())
}

/// A negative number is none.
fn is_flag(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if !next.is_ascii_digit())
}

fn is_testlib_flag(word: &OsString) -> bool {
    word.to_string_lossy().split('=').next().is_some_and(|name| TESTLIB_FLAGS.contains(&name))
}

fn has_value(word: &OsString) -> bool {
    word.as_encoded_bytes().contains(&b'=')
}

/// Whether a word names a file, or is clearly meant to.
fn names_file(word: &OsString) -> bool {
    let path = Path::new(word);
    let is_meant = word.to_string_lossy().contains(std::path::is_separator)
        || path.extension().is_some_and(|end| end == "in" || end == "txt");
    (path.exists() && !path.is_dir()) || (is_meant && !has_value(word))
}
