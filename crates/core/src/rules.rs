//! The games, each a row of data.

use std::fmt;
use std::ops::Range;

/// A game of the Scorpion family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// The contest problem: seven columns, all 52 cards face up.
    Open,
    /// Seven columns of seven, face-down cards in four of them, and a stock of three.
    Scorpion,
    /// Scorpion with face-down cards in three columns.
    ScorpionII,
    /// Scorpion in which an empty column takes any card.
    Wasp,
    /// Wasp with face-down cards in three columns.
    WaspII,
    /// Ten columns of five, and two reserves.
    ThreeBlindMice,
}

/// All that tells one game from another.
struct Row {
    name: &'static str,
    columns: usize,
    /// The columns that are dealt with `face_down_depth` cards face down.
    face_down_columns: Range<usize>,
    face_down_depth: usize,
    stock: usize,
    reserves: usize,
    empty_takes_any_card: bool,
    bases_shift: bool,
    removes_suits: bool,
}

const OPEN: Row = Row {
    name: "open",
    columns: 7,
    face_down_columns: 0..0,
    face_down_depth: 0,
    stock: 0,
    reserves: 0,
    empty_takes_any_card: false,
    bases_shift: false,
    removes_suits: false,
};
const SCORPION: Row = Row {
    name: "scorpion",
    face_down_columns: 0..4,
    face_down_depth: 3,
    stock: 3,
    bases_shift: true,
    removes_suits: true,
    ..OPEN
};
const SCORPION_II: Row = Row { name: "scorpion-ii", face_down_columns: 0..3, ..SCORPION };
const WASP: Row = Row { name: "wasp", empty_takes_any_card: true, ..SCORPION };
const WASP_II: Row = Row { name: "wasp-ii", face_down_columns: 0..3, ..WASP };
const THREE_BLIND_MICE: Row = Row {
    name: "three-blind-mice",
    columns: 10,
    face_down_columns: 7..10,
    stock: 0,
    reserves: 2,
    ..SCORPION
};

impl Game {
    /// Every game.
    pub const ALL: &[Game] = &[
        Game::Open,
        Game::Scorpion,
        Game::ScorpionII,
        Game::Wasp,
        Game::WaspII,
        Game::ThreeBlindMice,
    ];

    #[inline]
    const fn row(self) -> &'static Row {
        match self {
            Game::Open => &OPEN,
            Game::Scorpion => &SCORPION,
            Game::ScorpionII => &SCORPION_II,
            Game::Wasp => &WASP,
            Game::WaspII => &WASP_II,
            Game::ThreeBlindMice => &THREE_BLIND_MICE,
        }
    }

    /// The name used on the command line and in files, such as `three-blind-mice`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The game's own rules, with no variant: `Rules::from`, for constants.
    #[inline]
    pub const fn rules(self) -> Rules {
        Rules { game: self, in_place: false, deal_when_stuck: false }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A game, and the variants that it is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    game: Game,
    in_place: bool,
    deal_when_stuck: bool,
}

impl From<Game> for Rules {
    #[inline]
    fn from(game: Game) -> Rules {
        game.rules()
    }
}

impl Rules {
    /// The same game with finished suits left on the table, or removed. A game that never removes
    /// a suit has no such variant, and stays as it is.
    #[must_use]
    pub const fn with_in_place(self, in_place: bool) -> Rules {
        Rules { in_place: in_place && self.game.row().removes_suits, ..self }
    }

    /// The same game with a stock that may be dealt only while no card can move onto its target, or
    /// at any time. A game with no stock has no such variant, and stays as it is.
    #[must_use]
    pub const fn with_deal_when_stuck(self, deal_when_stuck: bool) -> Rules {
        Rules { deal_when_stuck: deal_when_stuck && self.stock_size() > 0, ..self }
    }

    /// The game.
    #[inline]
    pub const fn game(self) -> Game {
        self.game
    }

    /// Whether this is the in-place variant of a game that otherwise removes suits.
    pub const fn in_place(self) -> bool {
        self.in_place
    }

    /// Whether there is a stock, and it must wait until no card can move onto its target.
    #[inline]
    pub const fn deal_when_stuck(self) -> bool {
        self.deal_when_stuck
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.game.row().columns
    }

    /// The number of cards in the stock until it is dealt.
    #[inline]
    pub const fn stock_size(self) -> usize {
        self.game.row().stock
    }

    /// The number of reserves at the start.
    #[inline]
    pub const fn reserve_count(self) -> usize {
        self.game.row().reserves
    }

    /// Whether the game has face-down cards.
    #[inline]
    pub const fn hides_cards(self) -> bool {
        self.game.row().face_down_depth > 0
    }

    /// The number of cards that a deal puts face down in the column with this index.
    #[inline]
    pub(crate) fn dealt_face_down(self, column: usize) -> usize {
        let row = self.game.row();
        if row.face_down_columns.contains(&column) { row.face_down_depth } else { 0 }
    }

    /// Whether an empty column takes any card, not only a king.
    #[inline]
    pub const fn empty_takes_any_card(self) -> bool {
        self.game.row().empty_takes_any_card
    }

    /// Whether a base may move to another empty column. Where it may, columns are told apart, and
    /// a move to an empty column is written with the column's number.
    #[inline]
    pub const fn bases_shift(self) -> bool {
        self.game.row().bases_shift
    }

    /// Whether finished suits go home.
    #[inline]
    pub const fn removes_suits(self) -> bool {
        self.game.row().removes_suits && !self.in_place
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_place = if self.in_place { " in place" } else { "" };
        let when_stuck = if self.deal_when_stuck { ", deal when stuck" } else { "" };
        write!(f, "{}{in_place}{when_stuck}", self.game)
    }
}
