//! Replacing a file in one step, keeping its mode and the symbolic links to it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a new file, which then takes the name and the mode of the old one, if there is one.
/// Symbolic links stay, and the file that they lead to is replaced or made.
pub(crate) fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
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
