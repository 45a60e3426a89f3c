//! A file that follows a game, and is whole at every moment.

use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::ensure;
use same_file::Handle;
use scorpion_core::Turn;
use scorpion_core::notation::MAX_BYTES;
use scorpion_front::game::GameInProgress;

use crate::disk;

/// A kill or a full disk can cut a write short only where it passes from one page to the next.
const PAGE: u64 = 4096;

/// What has become of a game's turns.
pub(super) enum Change<'a> {
    Added(&'a [Turn]),
    Dropped(&'a [Turn]),
    /// It involves named cards, which may pass between the start and the turns.
    Other,
}

pub(super) struct GameFile {
    pub(super) path: PathBuf,
    /// The file that this process wrote last, and the length that it left.
    written: Option<(Handle, u64)>,
}

impl GameFile {
    pub(super) fn new(path: PathBuf) -> GameFile {
        GameFile { path, written: None }
    }

    /// Whether the path still leads to what this process wrote. Another `play` may share it.
    pub(super) fn is_own(&self) -> bool {
        self.written.as_ref().is_some_and(|(file, length)| {
            self.path.metadata().is_ok_and(|now| now.len() == *length)
                && Handle::from_path(&self.path).is_ok_and(|now| now == *file)
        })
    }

    /// Changes the end of the file where that is enough, and otherwise replaces it.
    pub(super) fn follow(
        &mut self,
        game: &GameInProgress,
        change: &Change<'_>,
    ) -> anyhow::Result<()> {
        let lines = |turns: &[Turn]| String::from_iter(turns.iter().map(|it| format!("{it}\n")));
        let is_own = self.is_own();
        match (change, self.written.as_mut().filter(|_| is_own)) {
            (Change::Added(turns), Some((file, length)))
                if (*length - 1) % PAGE + (lines(turns).len() as u64) < PAGE =>
            {
                let mut file = file.as_file();
                file.seek(SeekFrom::Start(*length))?;
                file.write_all(lines(turns).as_bytes())?;
                *length = file.stream_position()?;
            }
            (Change::Dropped(turns), Some((file, length))) => {
                *length -= lines(turns).len() as u64;
                file.as_file().set_len(*length)?;
            }
            _ => {
                let text = game.to_file();
                ensure!(text.len() <= MAX_BYTES, "the game is too long to be read again");
                // Windows does not replace a file that is open.
                self.written = None;
                disk::replace(&self.path, |mut file| {
                    self.written = Some((Handle::from_file(file.try_clone()?)?, text.len() as u64));
                    file.write_all(text.as_bytes())
                })?;
            }
        }
        Ok(())
    }
}
