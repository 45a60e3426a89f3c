//! Where a game is kept: in the file of `--save`, and as the last game, for `--resume`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use etcetera::BaseStrategy;
use scorpion_core::notation::ReadOptions;
use scorpion_front::game::GameInProgress;

use super::game_file::{Change, GameFile};
use crate::input::{is_standard_input, name_of};
use crate::{disk, report};

pub(super) struct Keeper {
    save: Option<GameFile>,
    /// Written at the first change, so that a look at another game does not cost the kept one.
    last: Option<GameFile>,
}

pub(super) fn last_game() -> anyhow::Result<PathBuf> {
    let places = etcetera::choose_base_strategy()?;
    Ok(places.state_dir().unwrap_or(places.data_dir()).join("scorpion").join("last-game.txt"))
}

impl Keeper {
    /// Writes the file of `--save` at once, so that a fault shows before any move.
    pub(super) fn open(save: Option<&Path>, game: &GameInProgress) -> anyhow::Result<Keeper> {
        save.map_or(Ok(()), |path| check_destination(path, game))?;
        let mut keeper = Keeper { save: save.map(|it| GameFile::new(it.into())), last: None };
        keeper.save(game, &Change::Other)?;
        if io::stdin().is_terminal() {
            let is_apart = |last: &PathBuf| save.is_none_or(|save| !disk::is_same(save, last));
            let last = last_game().inspect_err(note_unkept).ok();
            keeper.last = last.filter(is_apart).map(GameFile::new);
        }
        Ok(keeper)
    }

    /// The game goes on if it cannot be kept for `--resume`, since nobody has asked for that.
    pub(super) fn follow(
        &mut self,
        game: &GameInProgress,
        change: &Change<'_>,
    ) -> anyhow::Result<()> {
        self.last.take_if(|last| {
            let made = last.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Into::into);
            let kept = made.and_then(|()| last.follow(game, change));
            kept.with_context(|| cannot_write(last)).inspect_err(note_unkept).is_err()
        });
        if let Some(save) = &self.save {
            ensure!(
                save.is_own() || !save.path.exists(),
                "another program has changed {}, which is left as it is; go on with another --save",
                name_of(Some(&save.path))
            );
        }
        self.save(game, change)
    }

    /// Follows another game from now on, and tells what is left of the last one. That stays in the
    /// file of `--save`, unless it is worthless, and for `--resume` until the next move.
    pub(super) fn turn_to(
        &mut self,
        game: &GameInProgress,
        is_worthless: bool,
    ) -> anyhow::Result<String> {
        let can_resume = self.is_last_game();
        self.last = self.last.take().map(|last| GameFile::new(last.path));
        let left = self.save.take_if(|save| !is_worthless || !save.is_own());
        self.save(game, &Change::Other)?;
        Ok(match left.map(|save| name_of(Some(&save.path))) {
            Some(name) => format!("{name} keeps the last game, and will not hold this one.\n"),
            None if can_resume => {
                "Until you move, `scorpion play --resume` opens the last game.\n".into()
            }
            None => String::new(),
        })
    }

    /// Whether the file of `--save` follows this game.
    pub(super) fn has_file(&self) -> bool {
        self.save.is_some()
    }

    fn save(&mut self, game: &GameInProgress, change: &Change<'_>) -> anyhow::Result<()> {
        let Some(save) = &mut self.save else { return Ok(()) };
        save.follow(game, change).with_context(|| cannot_write(save))
    }

    /// Whether `--resume` would go on with this game.
    pub(super) fn is_last_game(&self) -> bool {
        self.last.as_ref().is_some_and(GameFile::is_own)
    }
}

fn cannot_write(file: &GameFile) -> String {
    format!("cannot write the game to {}", name_of(Some(&file.path)))
}

fn note_unkept(cause: &anyhow::Error) {
    report::note(format_args!(
        "--resume will not find this game, but --save can keep it: {cause:#}"
    ));
}

/// Refuses a file that holds anything which this game does not.
fn check_destination(path: &Path, game: &GameInProgress) -> anyhow::Result<()> {
    let is_stream = is_standard_input(Some(path)) || path.exists() && !path.is_file();
    ensure!(!is_stream, "--save needs an ordinary file, which {} is not", path.display());
    let mut old = None;
    disk::check_destination(path, "the game", &[], |bytes| {
        let opened = scorpion_front::input::open(bytes, &ReadOptions::default()).ok();
        let is_text = !scorpion_solver::Save::is_save(bytes);
        let loaded = opened.map(|it| it.loaded).filter(|it| is_text && it.is_save());
        old = loaded.and_then(|loaded| GameInProgress::try_from(&loaded).ok());
        old.is_some()
    })?;
    let name = name_of(Some(path));
    ensure!(
        old.is_none_or(|old| game.continues(&old)),
        "{name} holds another game, or other moves; name a new file, or go on with that game by \
         `scorpion play {name} --save {name}`"
    );
    Ok(())
}
