//! Games that look like ours, and are played by other rules.

use crate::Game;

const RELATIVES: &str = "Scorpion Towers, Scorpion Row, Super Scorpion, Double Scorpion, Triple \
    Scorpion, Wasp Baby, Daddy Longlegs, Abacus, Ace of Hearts, Antares, Grandfather, Australian \
    Patience, Canberra, Yukonic Plague, Double Yukon, Spider, Spiderette, Klondike, FreeCell";

pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    RELATIVES.split(", ")
}

/// The games that can have so many face-down cards in each column.
pub(crate) fn hiding(face_down: &[usize]) -> impl Iterator<Item = &'static str> {
    let fits = |game: &&Game| {
        let (rules, mut counts) = (game.rules(), face_down.iter().enumerate());
        rules.columns() == face_down.len()
            && counts.all(|(at, &has)| has <= rules.dealt_face_down(at))
    };
    Game::ALL.iter().filter(fits).map(|game| game.title())
}
