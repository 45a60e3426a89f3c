//! What is legal, what a move does, and when a game is won.

use crate::{Card, Column, Move, Position, Rank, Suit};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The card is face down, in the stock or home.
    #[error("{0} is not face up on the table")]
    NotFaceUp(Card),
    /// The card that the moved one needs is not exposed.
    #[error("{0} is not exposed")]
    TargetNotExposed(Card),
    /// The card would stay in its own column.
    #[error("{0} cannot move within its own column")]
    OwnColumn(Card),
    /// A king has nowhere to go.
    #[error("no column is empty")]
    NoEmptyColumn,
    /// The game has fewer columns.
    #[error("there is no column {0}")]
    NoSuchColumn(Column),
    /// The first card may not be put on the second.
    #[error("{0} cannot be put on {1}")]
    Mismatch(Card, Card),
    /// In this game an empty column takes only a king.
    #[error("only a king may move to an empty column")]
    OnlyKings,
    /// In this game a base does not move to another empty column.
    #[error("{0} is already a base")]
    AlreadyBase(Card),
    /// These rules remove nothing.
    #[error("suits stay on the table in this game")]
    NoRemoval,
    /// The suit is not one face-up run with its ace exposed.
    #[error("{} does not head a face-up run down to an exposed ace", .0.king())]
    Unfinished(Suit),
    /// The stock has been dealt, or the game has none.
    #[error("there is no stock to deal")]
    NoStock,
    /// The stock must wait until no card can move onto its target, and this one can.
    #[error("the stock must wait until no card can move, and {0} can")]
    NotStuck(Card),
}

/// Why a line is not a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// One of its moves is illegal.
    #[error("move {number}, {played}, is illegal: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// The move's number, from 1.
        number: usize,
        /// The move.
        played: Move,
        /// What forbids it.
        cause: IllegalMove,
    },
    /// Its moves are legal, but the game is not won after them.
    #[error("the moves are legal, but they do not win the game")]
    NotWon,
}

impl Position {
    /// Plays a move. An illegal one changes nothing.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        match played {
            Move::Play(card) => self.play_to(card, self.default_column(card)?),
            Move::PlayTo(card, column) => self.play_to(card, column),
            Move::Home(suit) => self.remove_suit(suit),
            Move::Deal => self.deal_stock(),
        }
    }

    /// Plays moves in turn, and stops before the first illegal one.
    pub fn play_all(&mut self, line: &[Move]) -> Result<(), LineError> {
        for (&played, number) in line.iter().zip(1..) {
            self.play(played).map_err(|cause| LineError::Illegal { number, played, cause })?;
        }
        Ok(())
    }

    /// Checks that a line is legal from this position and wins.
    pub fn replay(&self, line: &[Move]) -> Result<(), LineError> {
        let mut position = self.clone();
        position.play_all(line)?;
        if position.is_won() { Ok(()) } else { Err(LineError::NotWon) }
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        if self.rules().removes_suits() {
            self.home == [true; 4]
        } else {
            self.face_down.is_empty() && Card::all().all(|card| self.is_placed(card))
        }
    }

    /// Every legal move, once each and written as results write it.
    pub fn legal_moves(&self) -> Vec<Move> {
        let rules = self.rules();
        let mut moves = Vec::new();
        for column in self.columns() {
            let allowed = |&card: &Card| self.check(card, column).is_ok();
            match self.exposed(column) {
                Some(exposed) => moves.extend(exposed.next_lower().filter(allowed).map(Move::Play)),
                None if rules.empty_takes_any_card() => {
                    moves
                        .extend(Card::all().filter(allowed).map(|card| Move::PlayTo(card, column)));
                }
                None => {
                    let kings = Suit::ALL.map(Suit::king).into_iter().filter(allowed);
                    if rules.bases_shift() {
                        moves.extend(kings.map(|king| Move::PlayTo(king, column)));
                    } else if self.leftmost_empty() == Some(column) {
                        moves.extend(kings.map(Move::Play));
                    }
                }
            }
        }
        let finished = Suit::ALL.into_iter().filter(|&suit| self.finished_column(suit).is_ok());
        moves.extend(finished.map(Move::Home));
        moves.extend(self.check_deal().is_ok().then_some(Move::Deal));
        moves
    }

    #[inline]
    fn leftmost_empty(&self) -> Option<Column> {
        self.columns().find(|&column| self.exposed(column).is_none())
    }

    /// Where a card goes when the move names no column.
    #[inline]
    fn default_column(&self, card: Card) -> Result<Column, IllegalMove> {
        match card.target() {
            Some(target) => self
                .column_of(target)
                .filter(|&column| self.exposed(column) == Some(target))
                .ok_or(IllegalMove::TargetNotExposed(target)),
            None => self.leftmost_empty().ok_or(IllegalMove::NoEmptyColumn),
        }
    }

    /// Whether a card may move to a column.
    #[inline(always)]
    fn check(&self, card: Card, to: Column) -> Result<(), IllegalMove> {
        let rules = self.rules();
        let from = self.column_of(card);
        if to.index() >= rules.columns() {
            return Err(IllegalMove::NoSuchColumn(to));
        }
        if self.face_down.contains(card) || from.is_none() && !self.reserves.contains(card) {
            return Err(IllegalMove::NotFaceUp(card));
        }
        if from == Some(to) {
            return Err(IllegalMove::OwnColumn(card));
        }
        match self.exposed(to) {
            Some(exposed) if card.target() == Some(exposed) => Ok(()),
            Some(exposed) => Err(IllegalMove::Mismatch(card, exposed)),
            None if !card.is_king() && !rules.empty_takes_any_card() => Err(IllegalMove::OnlyKings),
            None if from.is_some() && self.under(card).is_none() && !rules.bases_shift() => {
                Err(IllegalMove::AlreadyBase(card))
            }
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn play_to(&mut self, card: Card, to: Column) -> Result<(), IllegalMove> {
        self.check(card, to)?;
        if let Some(from) = self.column_of(card) {
            self.carry(card, from, to);
            self.turn_up(from);
        } else {
            self.reserves.remove(card);
            self.put(card, to);
        }
        Ok(())
    }

    /// The column from which a suit may go home.
    fn finished_column(&self, suit: Suit) -> Result<Column, IllegalMove> {
        if !self.rules().removes_suits() {
            return Err(IllegalMove::NoRemoval);
        }
        let ace = Card::new(Rank::ACE, suit);
        let in_run =
            |card: Card| !self.face_down.contains(card) && (card.is_king() || self.is_placed(card));
        self.column_of(ace)
            .filter(|&column| self.exposed(column) == Some(ace))
            .filter(|_| Rank::all().all(|rank| in_run(Card::new(rank, suit))))
            .ok_or(IllegalMove::Unfinished(suit))
    }

    fn remove_suit(&mut self, suit: Suit) -> Result<(), IllegalMove> {
        let column = self.finished_column(suit)?;
        Rank::all().for_each(|_| self.take(column));
        self.turn_up(column);
        self.home[suit as usize] = true;
        Ok(())
    }

    fn check_deal(&self) -> Result<(), IllegalMove> {
        if !self.has_stock() {
            return Err(IllegalMove::NoStock);
        }
        let mover_to = |column| {
            let card = self.exposed(column)?.next_lower()?;
            self.check(card, column).is_ok().then_some(card)
        };
        let mut columns = self.columns().filter(|_| self.rules().deal_when_stuck());
        columns.find_map(mover_to).map_or(Ok(()), |card| Err(IllegalMove::NotStuck(card)))
    }

    fn deal_stock(&mut self) -> Result<(), IllegalMove> {
        self.check_deal()?;
        for (card, column) in self.stock().zip(self.columns()) {
            self.put(card, column);
        }
        self.stock.fill(None);
        Ok(())
    }
}
