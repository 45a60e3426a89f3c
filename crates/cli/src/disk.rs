//! Which files a command may replace, and how: in one step, keeping the mode and the links.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use scorpion_core::notation::MAX_BYTES;

use crate::input::{is_standard_input, name_of};
use crate::interrupt::Reprieve;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Refuses a place where `what`, such as "the proof", cannot go or would destroy something: one of
/// the `inputs`, or a file whose beginning is not that of its kind. A pipe or a device passes.
pub(crate) fn check_destination(
    path: &Path,
    what: &str,
    inputs: &[&Path],
    is_of_its_kind: impl FnOnce(&[u8]) -> bool,
) -> anyhow::Result<()> {
    let name = name_of(Some(path));
    if path.is_dir() {
        bail!("cannot write {what} to {name}: it is a directory, not a file");
    } else if !Path::new(".").join(directory_of(path)).is_dir() {
        bail!("cannot write {what} to {name}: no such directory");
    } else if inputs.iter().chain([&Path::new("/dev/stdin")]).any(|input| is_same(path, input)) {
        bail!("{what} would overwrite the input {name}; name another file");
    } else if path.is_file() && !is_empty(path) {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}, which {what} would overwrite"))?;
        ensure!(
            is_of_its_kind(&bytes),
            "{what} would overwrite {name}, which is another kind of file; name a new file"
        );
    }
    Ok(())
}

/// Refuses standard output as the file of an `option`, since the command's result goes there.
pub(crate) fn check_is_not_the_output(path: &Path, option: &str) -> anyhow::Result<()> {
    let is_output = is_standard_input(Some(path)) || is_same(path, Path::new("/dev/stdout"));
    ensure!(!is_output, "standard output is for the result; name a file of its own for {option}");
    Ok(())
}

/// An empty file is of every kind.
pub(crate) fn is_empty(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0)
}

/// Whether two names are those of one ordinary file.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Writes a file whole, or leaves it as it was. A pipe or a device is written to as it is.
pub(crate) fn write(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        File::options().write(true).open(path).and_then(|stream| fill(&stream))
    } else {
        replace(path, fill)
    }
}

/// Writes a new file, which then takes the name and the mode of the old one, if there is one.
/// Symbolic links stay, and the file that they lead to is replaced or made.
pub(crate) fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // A signal must not leave the draft behind.
    let _reprieve = Reprieve::new();
    let path = behind_links(path)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".scorpion-").suffix(".tmp");
    let draft = match fs::metadata(&path) {
        Ok(old) => {
            // This draft starts out private, so it is never open to more users than the old file.
            let draft = builder.tempfile_in(directory_of(&path))?;
            // A file system without modes gives every file the same, and may refuse to set one.
            if draft.as_file().metadata()?.permissions() != old.permissions() {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft
        }
        // Made by hand, to get the mode of any new file.
        Err(_) => builder.make_in(directory_of(&path), |path| File::create_new(path))?,
    };
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Unlike [`fs::canonicalize`], this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = directory_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links do not end"))
}

fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
