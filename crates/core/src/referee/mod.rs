//! What is legal, what a move does, and when a game is won.

mod errors;
mod listing;

pub use errors::{IllegalMove, LineError};

use crate::{Card, Column, Goal, Move, Position, Rank, Stock};

impl Position {
    /// Plays a move. An illegal one changes nothing.
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        match played {
            Move::Play(card) => match self.usual_column(card) {
                Ok(column) => self.play_to(card, column),
                Err(cause) => self.play_only_move(card, cause),
            },
            Move::PlayTo(card, column) => self.play_to(card, column),
            Move::Home(card) => self.play_home(card),
            Move::Cell(card) => self.play_to_cell(card),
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
        match self.rules().description().goal {
            Goal::WholeSuits | Goal::Aces => self.home.len() == Card::COUNT,
            Goal::InPlace => self.face_down.is_empty() && Card::all().all(|it| self.is_placed(it)),
        }
    }

    /// Whether a card may be picked up, with all that lies on it.
    #[inline(always)]
    fn check_lift(&self, card: Card) -> Result<(), IllegalMove> {
        let is_within_reach = match self.column_of(card) {
            Some(_) => !self.face_down.contains(card),
            None => self.is_spare(card) || self.may_come_back(card),
        };
        if is_within_reach { Ok(()) } else { Err(IllegalMove::NotFaceUp(card)) }
    }

    fn is_spare(&self, card: Card) -> bool {
        self.reserves.contains(card) || self.cells.contains(&Some(card))
    }

    fn may_come_back(&self, card: Card) -> bool {
        self.rules().description().back_from_home
            && self.home.contains(card)
            && card.target().is_none_or(|higher| !self.home.contains(higher))
    }

    /// Whether a card may be picked up by itself.
    fn check_lift_alone(&self, card: Card) -> Result<(), IllegalMove> {
        self.check_lift(card)?;
        match self.column_of(card) {
            Some(column) if self.exposed(column) != Some(card) => Err(IllegalMove::Covered(card)),
            _ => Ok(()),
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
        self.check_lift(card)?;
        if from == Some(to) {
            return Err(IllegalMove::OwnColumn(card));
        }
        match self.exposed(to) {
            Some(exposed) if rules.may_lie_on(card, exposed) => Ok(()),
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
            self.uncover(from);
        } else {
            self.lift_alone(card);
            self.put(card, to);
        }
        Ok(())
    }

    /// Takes a card from wherever it lies exposed.
    #[inline(never)]
    fn lift_alone(&mut self, card: Card) {
        if let Some(from) = self.column_of(card) {
            self.take(from);
            self.uncover(from);
        }
        self.reserves.remove(card);
        self.home.remove(card);
        self.cells = self.cells.map(|cell| cell.filter(|&held| held != card));
    }

    /// What happens to a column that cards have left.
    #[inline(always)]
    fn uncover(&mut self, column: Column) {
        self.turn_up(column);
        if self.rules().description().stock == Stock::IntoSpaces && self.exposed(column).is_none() {
            self.let_fall(std::iter::repeat(column));
        }
    }

    /// Puts the next cards of the stock on these columns.
    #[inline(never)]
    fn let_fall(&mut self, columns: impl Iterator<Item = Column>) {
        let count = self.rules().fall_size();
        for (card, column) in self.stock().take(count).zip(columns) {
            self.put(card, column);
        }
        self.stock[..count].fill(None);
        self.stock.rotate_left(count);
    }

    /// The cell that a card would go to.
    fn check_cell(&self, card: Card) -> Result<usize, IllegalMove> {
        let free = self.cells().iter().position(Option::is_none).ok_or(IllegalMove::NoFreeCell)?;
        self.check_lift_alone(card).map(|()| free)
    }

    fn play_to_cell(&mut self, card: Card) -> Result<(), IllegalMove> {
        let cell = self.check_cell(card)?;
        self.lift_alone(card);
        self.cells[cell] = Some(card);
        Ok(())
    }

    fn check_home(&self, card: Card) -> Result<(), IllegalMove> {
        match self.rules().description().goal {
            Goal::InPlace => Err(IllegalMove::NoRemoval),
            Goal::WholeSuits if self.heads_finished_run(card) => Ok(()),
            Goal::WholeSuits => Err(IllegalMove::Unfinished(card)),
            Goal::Aces if self.home.contains(card) => Err(IllegalMove::AlreadyThere(card)),
            Goal::Aces => match card.next_lower() {
                Some(lower) if !self.home.contains(lower) => {
                    Err(IllegalMove::TooEarly(card, lower))
                }
                _ => self.check_lift_alone(card),
            },
        }
    }

    fn heads_finished_run(&self, card: Card) -> bool {
        let Some(column) = self.column_of(card) else { return false };
        let mut above = self.downward_from(self.exposed(column)).take_while(|&it| it != card);
        card.is_king()
            && !self.face_down.contains(card)
            && self.height(column) - self.depth_of(card) == Rank::all().count()
            && above.all(|it| self.is_placed(it))
    }

    fn play_home(&mut self, card: Card) -> Result<(), IllegalMove> {
        self.check_home(card)?;
        // All that lies on a king goes with it. Its own column is uncovered only at the end.
        while let Some(column) = self.column_of(card)
            && let Some(top) = self.exposed(column).filter(|&top| top != card)
        {
            self.take(column);
            self.home.insert(top);
        }
        self.lift_alone(card);
        self.home.insert(card);
        Ok(())
    }

    fn check_deal(&self) -> Result<(), IllegalMove> {
        let mover_to = |column| {
            let mut followers = self.rules().followers(self.exposed(column)?).iter();
            followers.find(|&card| !self.home.contains(card) && self.check(card, column).is_ok())
        };
        match self.rules().description().stock {
            _ if !self.has_stock() => Err(IllegalMove::NoStock),
            Stock::AnyTime => Ok(()),
            Stock::IntoSpaces => Err(IllegalMove::NoDeal),
            Stock::WhenStuck => self
                .columns()
                .find_map(mover_to)
                .map_or(Ok(()), |it| Err(IllegalMove::NotStuck(it))),
        }
    }

    fn deal_stock(&mut self) -> Result<(), IllegalMove> {
        self.check_deal()?;
        self.let_fall(self.columns());
        Ok(())
    }
}
