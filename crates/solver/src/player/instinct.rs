//! A fast player for any game, who sees no hidden card and tries no move: it scores each by what it
//! plainly does. The scores were found by hill climbing on deals from number 2,000,000 on.

use scorpion_core::{Card, CardSet, Column, Move, Position};
use scorpion_search::prune::home_at_once;

use super::effect::{Effect, could_return, takes_room};

const TURNS_UP: i32 = 100;
/// For each face-down card of that column.
const DIGS: i32 = 14;
const FREES_ROOM: i32 = 30;
/// It uncovers a card that a lid could go on, or another card that must move, or one for home.
const OPENS_FOR_LID: i32 = 60;
const OPENS_FOR_OTHER: i32 = 15;
const OPENS_FOR_HOME: i32 = 20;
const COVERS_SEAT_OF_LID: i32 = -30;
/// For each card that must move, and comes to lie over its target, or under it.
const BURIES_TARGET: i32 = -10;
const BURIES_FOLLOWER: i32 = -5;
const FOUNDS_WITH_KING: i32 = -10;
const TAKES_SPARE_ROOM: i32 = -40;
const TAKES_LAST_ROOM: i32 = -90;
const GOES_HOME_EARLY: i32 = -10;
const DEALS: i32 = -150;

/// So many moves that can be taken back may be made in a row to uncover something, and the game is
/// given up after so many of any kind.
const MOST_PREPARED: u32 = 3;
const MOST_IDLE: u32 = 14;

/// What can be seen of a position at a glance.
pub(super) struct Glance<'a> {
    position: &'a Position,
    /// By card: it and all that lie on it.
    piles: [CardSet; 64],
    /// By column.
    columns: [CardSet; 16],
    /// The face-up cards that lie where no move could have put them.
    astray: CardSet,
    /// Those of them that lie on a face-down card.
    lids: CardSet,
    empty_columns: usize,
}

impl<'a> Glance<'a> {
    pub(super) fn at(position: &'a Position) -> Glance<'a> {
        let face_down = position.face_down();
        let (mut piles, mut columns) = ([CardSet::EMPTY; 64], [CardSet::EMPTY; 16]);
        let (mut astray, mut lids) = (position.reserves(), CardSet::EMPTY);
        for column in position.columns() {
            let pile = &mut columns[column.index()];
            for card in std::iter::successors(position.exposed(column), |&it| position.under(it)) {
                pile.insert(card);
                piles[card.index()] = *pile;
                match position.under(card) {
                    _ if face_down.contains(card) => {}
                    Some(under) if face_down.contains(under) => lids.insert(card),
                    Some(_) if !could_return(position, card) => astray.insert(card),
                    None if !card.is_king() => astray.insert(card),
                    _ => {}
                }
            }
        }
        let empty_columns = position.columns().filter(|&it| position.exposed(it).is_none()).count();
        Glance { position, piles, columns, astray: astray | lids, lids, empty_columns }
    }

    /// How good a legal move looks. Higher is better.
    pub(super) fn score(&self, played: Move) -> i32 {
        let (position, rules) = (self.position, self.position.rules());
        let Some(card) = played.card() else { return DEALS };
        let leaving = match position.under(card) {
            Some(under) if position.face_down().contains(under) => {
                TURNS_UP + DIGS * (self.column_with(card) & position.face_down()).len() as i32
            }
            Some(under) => self.opening(card, under),
            None => FREES_ROOM * i32::from(!takes_room(position, played)),
        };
        let column = match played {
            Move::PlayTo(_, column) => Some(column),
            Move::Play(_) => card.target().and_then(|target| position.column_of(target)),
            _ => None,
        };
        let landing = match column.and_then(|column| Some((column, position.exposed(column)?))) {
            Some((column, target)) => {
                let (pile, own) = (self.piles[card.index()], CardSet::of(card));
                let seen = self.cards_of(column) - position.face_down();
                let count = |cards: CardSet| (cards & self.astray).len() as i32;
                COVERS_SEAT_OF_LID * i32::from(rules.followers(target).meets(self.lids - own))
                    + BURIES_TARGET * count(rules.followers_of(seen) & (pile - own))
                    + BURIES_FOLLOWER * count(rules.followers_of(pile) & seen)
            }
            None if played == Move::Home(card) => GOES_HOME_EARLY,
            None if card.is_king() && played != Move::Cell(card) => FOUNDS_WITH_KING,
            None if self.empty_columns > 1 => TAKES_SPARE_ROOM,
            None => TAKES_LAST_ROOM,
        };
        leaving + landing
    }

    /// What it is worth that a card uncovers a face-up one.
    fn opening(&self, card: Card, under: Card) -> i32 {
        let (position, rules) = (self.position, self.position.rules());
        let staying = self.column_with(card) - self.piles[card.index()];
        let followers = rules.followers(under) - staying - CardSet::of(card);
        let is_next = under.next_lower().is_none_or(|lower| position.home().contains(lower));
        let for_others = match followers.meets(self.lids) {
            true => OPENS_FOR_LID,
            false => OPENS_FOR_OTHER * i32::from(followers.meets(self.astray)),
        };
        for_others + OPENS_FOR_HOME * i32::from(rules.builds_on_aces() && is_next)
    }

    fn cards_of(&self, column: Column) -> CardSet {
        self.columns[column.index()]
    }

    fn column_with(&self, card: Card) -> CardSet {
        self.position.column_of(card).map_or(CardSet::EMPTY, |column| self.cards_of(column))
    }
}

/// The first of these legal moves that sends cards home which nothing needs. It keeps every win.
pub(super) fn obvious_move(position: &Position, moves: &[Move]) -> Option<Move> {
    let is_needless = |card| {
        // With twins a run's cards are not known from its king, and the rule asks more of them.
        let is_whole_suit = position.rules().removes_suits() && position.rules().has_one_target();
        is_whole_suit
            || position.rules().builds_on_aces()
                && home_at_once::is_needless(position.rules(), CardSet::of(card), position.home())
    };
    let is_obvious = |played: &Move| matches!(*played, Move::Home(card) if is_needless(card));
    moves.iter().copied().find(is_obvious).filter(|_| !position.has_stock())
}

/// Whether this player wins from a position.
pub(super) fn wins(mut position: Position) -> bool {
    let (mut last, mut idle) = (None, 0);
    while let Some(played) = choose(&position, last, idle).filter(|_| idle <= MOST_IDLE) {
        idle = if Effect::of(&position, played) == Effect::Lasting { 0 } else { idle + 1 };
        last = played.card();
        if position.play(played).is_err() {
            break;
        }
    }
    position.is_won()
}

/// A card that has just moved is not taken back, and one on a target leaves it only to uncover something.
fn choose(position: &Position, last: Option<Card>, idle: u32) -> Option<Move> {
    let moves = position.legal_moves();
    obvious_move(position, &moves).or_else(|| {
        let glance = Glance::at(position);
        let is_useful = |card| position.under(card).is_some_and(|it| glance.opening(card, it) > 0);
        let is_sensible = |&played: &Move| match Effect::of(position, played) {
            Effect::Lasting => true,
            _ if played.card() == last => false,
            Effect::Join => true,
            _ => idle < MOST_PREPARED && played.card().is_some_and(is_useful),
        };
        moves.into_iter().filter(is_sensible).rev().max_by_key(|&played| glance.score(played))
    })
}
