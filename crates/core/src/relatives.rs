//! Games that look like ours, and are not played.

const RELATIVES: &str = "Scorpion Towers, Scorpion Row, Super Scorpion, Double Scorpion, Triple \
    Scorpion, Wasp Baby, Daddy Longlegs, Abacus, Ace of Hearts, Antares, Grandfather, Australian \
    Patience, Canberra, Yukonic Plague, Double Yukon, Spider, Spiderette, Klondike, FreeCell";

pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    RELATIVES.split(", ")
}
