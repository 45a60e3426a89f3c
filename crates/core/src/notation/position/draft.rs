//! What a reader found, with the place of each part.

use super::reading::Note;
use crate::notation::caption::Caption;
use crate::notation::error::{Advice, ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::variant::ByVariant;
use crate::notation::wording::counted;
use crate::{Card, DealNumber, Game, Rules, Slot};

/// The numbers of columns of the games that are inferred.
pub(super) const NARROW: usize = 7;
pub(super) const WIDE: usize = 10;
/// Far more columns than any game has.
pub(super) const MOST_COLUMNS: usize = 200;
/// No valid pile is longer, and stopping here keeps errors short.
const MOST_CARDS_IN_A_PILE: usize = 104;

pub(super) fn too_many_columns(span: Span) -> ReadError {
    ReadError::new("the input has far more columns than a position")
        .at(span)
        .advising(Advice::ReadMany, "give one position")
}

/// A card as written.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) slot: Slot,
    /// Its suit is in lower case, which means "face down" to some writers.
    pub(super) is_lower_case: bool,
    pub(super) span: Span,
}

impl Entry {
    #[inline]
    pub(super) fn read(word: Piece<'_>) -> Result<Entry, ReadError> {
        let slot = spelling::slot(word.text).ok_or_else(|| spelling::not_a_card(word))?;
        let is_lower_case = word.text.bytes().any(|byte| b"cdhs".contains(&byte));
        Ok(Entry { slot, is_lower_case, span: word.span() })
    }

    /// On a drawn board, a star may point a card out.
    pub(super) fn read_starred(word: Piece<'_>) -> Result<Entry, ReadError> {
        Entry::read(word).or_else(|_| Entry::read(word.part(word.text.trim_end_matches('*'))))
    }

    pub(super) fn is_face_up(&self) -> bool {
        matches!(self.slot, Slot::Up(_))
    }

    pub(super) fn turn_down(&mut self) {
        self.slot = self.slot.card().map_or(Slot::Unknown, Slot::Down);
    }
}

/// A column, the stock, the reserves or the cells, as written.
#[derive(Clone, Debug, Default)]
pub(super) struct Pile {
    pub(super) span: Span,
    pub(super) cards: Vec<Entry>,
    /// Its count stands before it.
    pub(super) is_counted: bool,
}

impl Pile {
    pub(super) fn at(span: Span) -> Pile {
        Pile { span, cards: Vec::with_capacity(16), is_counted: false }
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry) -> Result<(), ReadError> {
        if self.cards.len() == MOST_CARDS_IN_A_PILE {
            return Err(ReadError::new("this pile holds far more cards than a deck").at(entry.span));
        }
        self.cards.push(entry);
        Ok(())
    }

    /// Holds the count that was written before the pile against it.
    pub(super) fn check_count(
        &mut self,
        count: Piece<'_>,
        name: impl std::fmt::Display,
    ) -> Result<(), ReadError> {
        let stated = count.number().unwrap_or_default();
        self.is_counted = stated == self.cards.len();
        if self.is_counted {
            return Ok(());
        }
        let found = counted(self.cards.len(), "card");
        Err(ReadError::new(format!("the count is {stated}, but {name} has {found}"))
            .at(count.span())
            .with_help("correct the count, or look for a card that is missing or astray"))
    }
}

/// What the key `face-down` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facing {
    AsDealt,
    AllUp,
}

/// A pile that was given under the name of one that the game lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Renamed {
    ReservesAsStock,
    CellsAsReserves,
}

/// A position as written, not yet checked.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) titles: Vec<Caption>,
    /// Without the variants.
    pub(super) game: Option<Rules>,
    /// Where `game` is said to be `house`.
    pub(super) house_mark: Option<Span>,
    /// What the key `rules` gives, and where.
    pub(super) house: Option<(Rules, Span)>,
    /// That is also the name of the family, so it yields to any other.
    pub(super) is_titled_scorpion: bool,
    pub(super) variants: ByVariant<Option<bool>>,
    pub(super) facing: Option<Facing>,
    /// A program wrote it, so it lacks no mark of a face-down card.
    pub(super) is_exact: bool,
    /// Counts only where there are no columns.
    pub(super) deal: Option<DealNumber>,
    pub(super) columns: Vec<Pile>,
    /// With no columns, this may be the whole deck.
    pub(super) stock: Pile,
    pub(super) reserves: Pile,
    pub(super) cells: Pile,
    /// The places of the empty cells among them all, ascending.
    pub(super) empty_cells: Vec<usize>,
    /// What was taken for another pile, though in another game it may be what it was called.
    pub(super) renamed: Option<Renamed>,
    pub(super) home: Vec<(Card, Span)>,
    /// It has Solvitaire's keys, so a lower-case suit is face down.
    pub(super) is_solvitaire: bool,
    pub(super) notes: Vec<Note>,
}

impl Draft {
    pub(super) fn note(&mut self, text: impl Into<String>) {
        self.notes.push((text.into(), None));
    }

    pub(super) fn in_columns(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.columns.iter().flat_map(|column| &column.cards)
    }

    /// The place of the first thing that is listed beside the columns.
    pub(super) fn off_table(&self) -> Option<&Span> {
        let spare = [&self.stock, &self.reserves, &self.cells].into_iter();
        let spare = spare.flat_map(|pile| &pile.cards).map(|card| &card.span);
        spare.chain(self.home.iter().map(|(_, span)| span)).next()
    }

    /// The number of columns that a board of about this width is meant to have.
    pub(super) fn width_near(&self, found: usize) -> usize {
        self.game.map_or(if found <= NARROW + 1 { NARROW } else { WIDE }, Rules::columns)
    }

    /// The game that the cards suggest.
    pub(super) fn inferred_game(&self) -> Game {
        let is_all_on_show = self.off_table().is_none() && self.in_columns().all(Entry::is_face_up);
        match self.columns.len() {
            WIDE => Game::ThreeBlindMice,
            1.. if is_all_on_show => Game::Open,
            _ => Game::Scorpion,
        }
    }

    /// Whether this is written as the contest writes its input.
    pub(super) fn is_contest_input(&self) -> bool {
        self.inferred_game() == Game::Open && self.columns.iter().all(|column| column.is_counted)
    }
}
