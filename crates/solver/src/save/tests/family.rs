//! Saves of every game: those that PySolFC wrote, and random games kept as it keeps them.

use scorpion_core::{Card, Game, Move, Position, Stock};
use scorpion_testkit::fixtures;

use crate::save::contents::{Contents, Origin};
use crate::save::error::Fault;
use crate::save::order::{Order, Pile};
use crate::save::read::{interpret, read};
use crate::save::table::{Step, Table, Turn};

#[test]
fn each_save_of_a_relative_opens_as_the_position_and_history_beside_it() {
    for name in [
        "alaska-1",
        "kiev-20digit-home",
        "rushdike-1",
        "russian-solitaire-20digit-home",
        "scorpion-head-1",
        "scorpion-tail-20digit-home",
        "ten-across-1",
        "yukon-20digit-home",
    ] {
        let bytes = std::fs::read(fixtures::path(&format!("relatives/saves/{name}.pso"))).unwrap();
        let expected = fixtures::records(&format!("relatives/saves/{name}.json")).remove(0);
        let save = read(&bytes).unwrap();
        assert_eq!(save.position, expected.position(), "{name}");
        assert_eq!(save.deal.map(|deal| deal.to_string()), expected.deal, "{name}");
        assert_eq!(save.history.unwrap().moves, expected.moves(), "{name}");
    }
}

#[test]
fn the_piles_are_in_pysolfcs_order() {
    let letter = |pile: &Pile| match pile {
        Pile::Stock => 's',
        Pile::Foundation => 'h',
        Pile::Column(_) => '|',
        Pile::Cell => 'c',
        Pile::Reserve => 'r',
    };
    for (game, letters) in [
        (Game::Applegate, "s|||||||rrr"),
        (Game::Chelicera, "s|||||||"),
        (Game::Panopticon, "shhhh||||||||cccc"),
        (Game::RussianCell, "cc|||||||hhhhs"),
        (Game::YukonCells, "cc|||||||hhhhs"),
        (Game::YukonKings, "|||||||s"),
    ] {
        assert_eq!(String::from_iter(Order::of(game).piles().iter().map(letter)), letters);
    }
}

/// A game as PySolFC keeps it. Its player likes the rightmost cell.
struct Kept {
    game: Game,
    order: Order,
    piles: Vec<Vec<(Card, bool)>>,
    turns: Vec<Turn>,
}

impl Kept {
    fn of(game: Game, start: &Position) -> Kept {
        let (mut cells, mut reserves) = (start.cells().iter(), start.reserves().iter());
        let mut cards = |pile| match pile {
            Pile::Stock => Vec::from_iter(start.stock()).into_iter().rev().collect(),
            Pile::Foundation => Vec::new(),
            Pile::Column(column) => start.cards(column),
            Pile::Cell => Vec::from_iter(*cells.next().unwrap()),
            Pile::Reserve => Vec::from_iter(reserves.next()),
        };
        let with_face = |card| (card, !start.hidden().contains(card));
        let order = Order::of(game);
        let piles = order.piles().iter().map(|&it| cards(it).into_iter().map(with_face).collect());
        Kept { game, piles: piles.collect(), order, turns: Vec::new() }
    }

    /// The last pile of a kind whose cards are as wanted.
    fn find(&self, kind: Pile, is_wanted: impl Fn(&[(Card, bool)]) -> bool) -> Option<usize> {
        (0..self.piles.len())
            .rfind(|&at| self.order.piles()[at] == kind && is_wanted(&self.piles[at]))
    }

    fn carry(&mut self, count: usize, from: usize, to: usize) {
        let cut = self.piles[from].len() - count;
        let cards = self.piles[from].split_off(cut);
        self.piles[to].extend(cards);
        self.turns.last_mut().unwrap().push(Some(Step::Carry { count, from, to }));
    }

    fn turn_up(&mut self, pile: usize) {
        if let Some((_, is_up @ false)) = self.piles[pile].last_mut() {
            *is_up = true;
            self.turns.last_mut().unwrap().push(Some(Step::Flip { pile }));
        }
    }

    fn let_fall(&mut self, to: usize) {
        if let Some(stock) = self.find(Pile::Stock, |cards| !cards.is_empty()) {
            self.turn_up(stock);
            self.carry(1, stock, to);
        }
    }

    fn play(&mut self, played: Move, after: &Position) {
        self.turns.push(Vec::new());
        let Some(card) = played.card() else {
            for column in after.columns() {
                self.let_fall(self.find(Pile::Column(column), |_| true).unwrap());
            }
            return;
        };
        let lower = card.next_lower().filter(|_| after.rules().builds_on_aces());
        let to = match played {
            Move::Home(_) => self.find(Pile::Foundation, |it| it.last().map(|it| it.0) == lower),
            Move::Cell(_) => self.find(Pile::Cell, <[_]>::is_empty),
            _ => self.find(Pile::Column(after.column_of(card).unwrap()), |_| true),
        };
        let depth = |pile: &Vec<(Card, bool)>| pile.iter().position(|it| it.0 == card);
        let from = self.piles.iter().position(|pile| depth(pile).is_some()).unwrap();
        self.carry(self.piles[from].len() - depth(&self.piles[from]).unwrap(), from, to.unwrap());
        self.turn_up(from);
        if after.rules().description().stock == Stock::IntoSpaces && self.piles[from].is_empty() {
            (0..3).for_each(|_| self.let_fall(from));
        }
        if let (Move::Cell(_), Some(other)) = (played, self.find(Pile::Cell, <[_]>::is_empty)) {
            self.turns.push(Vec::new());
            self.carry(1, to.unwrap(), other);
        }
    }

    fn contents(self, origin: Origin) -> Contents {
        let Kept { game, order, piles, turns } = self;
        Contents { game, version: (3, 6), origin, table: Table::new(piles, order), turns }
    }
}

#[test]
fn a_game_of_each_kind_comes_back_with_its_moves() {
    for &game in Game::ALL.iter().filter(|game| game.in_pysolfc().is_some()) {
        for seed in 1..=20_u64 {
            let number = seed.try_into().unwrap();
            let mut position = Position::deal(game, number);
            let (mut kept, mut moves) = (Kept::of(game, &position), Vec::new());
            for turn in 0..60 {
                let legal = position.legal_moves();
                let Some(&played) = legal.get((turn * 7 + seed as usize) % legal.len().max(1))
                else {
                    break;
                };
                position.play(played).unwrap();
                kept.play(played, &position);
                moves.push(match played {
                    Move::Play(card) => Move::PlayTo(card, position.column_of(card).unwrap()),
                    _ => played,
                });
            }
            let save = interpret(kept.contents(Origin::Numbered(number))).unwrap();
            assert_eq!((save.deal, save.position.home()), (Some(number), position.home()));
            assert_eq!(save.history.map(|it| it.moves), Ok(moves), "{game} {seed}");
        }
    }
}

#[test]
fn a_foundation_with_a_gap_or_a_cell_with_two_cards_is_damage() {
    let with = |kind, cards: [&str; 2]| {
        let start = Position::deal(Game::YukonCells, 1.try_into().unwrap());
        let mut kept = Kept::of(Game::YukonCells, &start);
        let cards = cards.map(|text| text.parse::<Card>().unwrap());
        // As if the suit had been taken up to the second card.
        let is_taken =
            |card: Card| card.suit() == cards[1].suit() && card.rank() <= cards[1].rank();
        kept.piles.iter_mut().for_each(|pile| pile.retain(|it| !is_taken(it.0)));
        let pile = kept.find(kind, |_| true).unwrap();
        kept.piles[pile] = cards.map(|card| (card, true)).to_vec();
        interpret(kept.contents(Origin::Custom)).map(|save| save.position.home().len())
    };
    assert_eq!(with(Pile::Foundation, ["AH", "2H"]), Ok(2));
    assert_eq!(with(Pile::Foundation, ["AH", "3H"]), Err(Fault::Foundation));
    assert_eq!(with(Pile::Cell, ["AH", "2H"]), Err(Fault::Cell));
}
