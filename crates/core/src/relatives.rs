//! Games that look like ours, and are played by other rules.

/// Their names, after the number of cards that they deal face down in each column, if they have
/// one deck and our move.
const RELATIVES: [(&[usize], &str); 16] = [
    (&[3, 3, 3, 3, 0, 0, 0], "Scorpion Tail"),
    (&[0, 0, 0, 4, 4, 4, 4], "Scorpion Head"),
    (&[0, 0, 0, 0, 0, 0, 0, 3, 3, 3], "How They Run, Farmer's Wife"),
    (&[0, 2, 2, 2, 2, 2, 2], "Applegate"),
    (
        &[0, 1, 2, 3, 4, 5, 6],
        "Yukon, Russian Solitaire, Alaska, Russian Spider, Russian Cell, Queensland, Rushdike, \
         Moosehide, Brisbane, Roslin, Yukon Kings, Yukon Cells",
    ),
    (&[0, 1, 2, 3, 4, 4, 3, 2, 1, 0], "Ten Across"),
    (&[3, 3, 3, 3, 3, 3, 3], "Odessa, Kiev, Dnieper"),
    (&[2, 3, 2, 3, 2, 3, 2], "Sevastopol"),
    (&[0, 0, 0, 0, 4, 4, 4, 4], "Geoffrey"),
    (&[1, 2, 3, 4, 4, 3, 2, 1], "Panopticon"),
    (&[0, 2, 4, 6, 4, 2, 0], "Russian Point"),
    (&[0, 0, 0, 3, 4, 5, 6], "Chinese Discipline, Chinese Solitaire"),
    (&[0; 7], "Chelicera, Queenie"),
    (&[], "Ukrainian Solitaire, Finnish Solitaire, Kyiv, Dnipro, Thornq, Roslyn"),
    (
        &[],
        "Scorpion Towers, Scorpion Row, Super Scorpion, Double Scorpion, Triple Scorpion, Wasp \
         Baby, Daddy Longlegs, Abacus, Ace of Hearts, Antares, Grandfather",
    ),
    (
        &[],
        "Australian Patience, Canberra, Yukonic Plague, Double Yukon, Spider, Spiderette, \
         Klondike, FreeCell",
    ),
];

pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    RELATIVES.iter().flat_map(|(_, names)| names.split(", "))
}

/// Those that can have so many face-down cards in each column.
pub(crate) fn hiding(face_down: &[usize]) -> impl Iterator<Item = &'static str> {
    let fits = |dealt: &[usize]| {
        dealt.len() == face_down.len() && face_down.iter().zip(dealt).all(|(has, most)| has <= most)
    };
    RELATIVES.iter().filter(move |(dealt, _)| fits(dealt)).flat_map(|(_, names)| names.split(", "))
}
