//! The rules of a game: a built-in one with its variants, or those of a house.

mod description;
mod file;
mod game;
mod layout;
mod targets;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex};

pub(crate) use description::MOST_CELLS;
pub use description::{Build, Description, Direction, EmptyColumn, Goal, Stock};
pub use file::{RulesError, RulesFile};
pub use game::Game;
pub use layout::Layout;
pub(crate) use layout::{FEWEST_COLUMNS, MOST_COLUMNS};
use layout::{Store, stored};

use crate::Column;

/// How many cards fall into a column under [`Stock::IntoSpaces`].
const REFILL: usize = 3;
const LONGEST_NAME: usize = 60;
const MARKS: &str = "'’-.,&()!?";

/// A game and the variants that it is played with, or house rules.
///
/// House rules are equal if they play alike, whatever they are called.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    description: Description,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Game(Game),
    House(&'static House),
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct House {
    name: Option<String>,
    like: Option<Game>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.game() == other.game() && self.description == other.description
    }
}

impl Eq for Rules {}

/// Positions are hashed often, and nearly always among those of one game.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game().hash(state);
    }
}

impl From<Game> for Rules {
    #[inline]
    fn from(game: Game) -> Rules {
        game.rules()
    }
}

/// House rules.
impl TryFrom<&RulesFile> for Rules {
    type Error = RulesError;

    fn try_from(file: &RulesFile) -> Result<Rules, RulesError> {
        static HOUSES: Store<House> = LazyLock::new(Mutex::default);
        // It is shown as it is, in titles and on lines where `#` starts a comment.
        let is_accent = |c: char| matches!(c, '\u{300}'..='\u{36F}');
        let is_fit = |c: char| c.is_alphanumeric() || is_accent(c) || c == ' ' || MARKS.contains(c);
        let is_name = |name: &str| {
            !name.trim().is_empty()
                && name.chars().count() <= LONGEST_NAME
                && name.chars().all(is_fit)
        };
        if !file.name.as_deref().is_none_or(is_name) {
            let cause = format!(
                "a name has 1 to {LONGEST_NAME} letters, digits, spaces and the marks {MARKS}"
            );
            return Err(RulesError::new(&["name"], cause));
        }
        let like = file.like.as_deref().map(str::parse::<Game>).transpose();
        let like = like.map_err(|error| RulesError::new(&["like"], error.to_string()))?;
        let description = file.describe(like.map(Game::description))?;
        let house = stored(&HOUSES, House { name: file.name.clone(), like });
        Ok(Rules { description, origin: Origin::House(house) })
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RulesError {}

impl Rules {
    /// What files call a game that has house rules. No release plays a game of this name, so one
    /// that does not know house rules refuses such a file.
    pub const HOUSE: &str = "house";

    #[inline]
    const fn of_game(game: Game) -> Rules {
        Rules { description: *game.description(), origin: Origin::Game(game) }
    }

    /// The rules as data, with the variants applied.
    #[inline]
    pub const fn description(&self) -> &Description {
        &self.description
    }

    /// The built-in game, unless these are house rules.
    #[inline]
    pub const fn game(self) -> Option<Game> {
        match self.origin {
            Origin::Game(game) => Some(game),
            Origin::House(_) => None,
        }
    }

    /// The game's [name](Game::name), or [`HOUSE`](Self::HOUSE).
    pub fn name(self) -> &'static str {
        self.game().map_or(Rules::HOUSE, Game::name)
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        match self.origin {
            Origin::Game(game) => game.title(),
            Origin::House(house) => house.name.as_deref().unwrap_or("House rules"),
        }
    }

    /// For house rules, the shortest file that gives them again.
    pub fn house_file(self) -> Option<RulesFile> {
        let Origin::House(House { name, like }) = self.origin else { return None };
        let mut file = RulesFile::of(&self.description, like.map(Game::description));
        (file.name, file.like) = (name.clone(), like.map(|game| game.name().to_owned()));
        Some(file)
    }

    /// A file with every key.
    pub fn whole_file(self) -> RulesFile {
        let mut file = RulesFile::of(&self.description, None);
        file.name = Some(self.title().to_owned());
        file
    }

    /// The rules before any variant. A house has no variants: they become part of its rules.
    fn plain(&self) -> &Description {
        self.game().map_or(&self.description, |game| game.description())
    }

    /// The same game with nothing going home, or with its own goal.
    #[must_use]
    pub fn with_in_place(self, in_place: bool) -> Rules {
        let Description { goal, back_from_home, .. } = *self.plain();
        let (goal, back_from_home) =
            if in_place { (Goal::InPlace, false) } else { (goal, back_from_home) };
        Rules { description: Description { goal, back_from_home, ..self.description }, ..self }
    }

    /// The same game with a stock that may be dealt only while no card can move onto a target, or
    /// as its own rules say. A game with no stock to deal has no such variant, and stays as it is.
    #[must_use]
    pub fn with_deal_when_stuck(self, deal_when_stuck: bool) -> Rules {
        let stock = match self.plain().stock {
            Stock::AnyTime if deal_when_stuck && self.stock_size() > 0 => Stock::WhenStuck,
            own => own,
        };
        Rules { description: Description { stock, ..self.description }, ..self }
    }

    /// The same game with a stock that never waits, even if its own rules say that it does.
    #[must_use]
    pub fn with_free_deal(self) -> Rules {
        let stock = if self.deal_when_stuck() { Stock::AnyTime } else { self.description.stock };
        Rules { description: Description { stock, ..self.description }, ..self }
    }

    /// Whether this is the in-place variant of a game that has another goal.
    pub fn in_place(self) -> bool {
        self.description.goal != self.plain().goal
    }

    /// Whether there is a stock, and it must wait until no card can move onto a target.
    #[inline]
    pub const fn deal_when_stuck(self) -> bool {
        matches!(self.description.stock, Stock::WhenStuck)
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.description.layout.columns()
    }

    /// The number of cards in the stock at the start.
    #[inline]
    pub const fn stock_size(self) -> usize {
        self.description.stock_size()
    }

    /// How many cards of the stock fall at a time, if it has so many left.
    #[inline]
    pub const fn fall_size(self) -> usize {
        if matches!(self.description.stock, Stock::IntoSpaces) { REFILL } else { self.columns() }
    }

    /// The number of reserves at the start.
    #[inline]
    pub const fn reserve_count(self) -> usize {
        self.description.reserves as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.description.cells as usize
    }

    /// Whether the game has face-down cards.
    #[inline]
    pub const fn hides_cards(self) -> bool {
        self.description.layout.hides_cards
    }

    /// For each card that is dealt to the columns, in turn: where, and whether face down.
    #[inline]
    pub fn dealing_order(self) -> impl Iterator<Item = (Column, bool)> + Clone {
        self.description.layout.order.iter().map(|dealt| (Column(dealt.column), dealt.is_face_down))
    }

    /// The number of cards that a deal puts in the column with this index.
    pub fn dealt_height(self, column: usize) -> usize {
        self.dealing_order().filter(|(to, _)| to.index() == column).count()
    }

    /// The number of those that are face down.
    pub fn dealt_face_down(self, column: usize) -> usize {
        self.dealing_order().filter(|&(to, is_down)| is_down && to.index() == column).count()
    }

    /// Whether an empty column takes any card, not only a king.
    #[inline]
    pub const fn empty_takes_any_card(self) -> bool {
        matches!(self.description.empty_column, EmptyColumn::AnyCard)
    }

    /// Whether a base may move to another empty column.
    #[inline]
    pub const fn bases_shift(self) -> bool {
        self.description.bases_shift
    }

    /// Whether finished runs go home.
    #[inline]
    pub const fn removes_suits(self) -> bool {
        matches!(self.description.goal, Goal::WholeSuits)
    }

    /// Whether cards go home one at a time, from the aces up.
    #[inline]
    pub const fn builds_on_aces(self) -> bool {
        matches!(self.description.goal, Goal::Aces)
    }
}

/// `wasp in place, deal when stuck`, or `house rules (Kitchen Scorpion)`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = match self.origin {
            Origin::Game(game) => game,
            Origin::House(House { name: Some(name), .. }) => {
                return write!(f, "house rules ({name})");
            }
            Origin::House(_) => return f.write_str("house rules"),
        };
        let in_place = if self.in_place() { " in place" } else { "" };
        let when_stuck = if self.deal_when_stuck() { ", deal when stuck" } else { "" };
        write!(f, "{game}{in_place}{when_stuck}")
    }
}
