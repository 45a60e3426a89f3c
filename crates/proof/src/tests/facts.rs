//! What facts mean: where they hold, what they imply, and whether they rule out a win.

use rand::RngExt;
use rand::seq::IndexedRandom;
use scorpion_core::{Card, CardSet, Column, Game, Goal, Position, Rank, Rules, Setup, Slot, Suit};
use scorpion_testkit::{fixtures, plain, random};

use super::table::{Spot, Table};
use super::{card, rulebook, truths};
use crate::{Facts, Place, Stock};

fn columns() -> impl Iterator<Item = Column> {
    (0..).map_while(Column::from_index)
}

fn every_place() -> Vec<Place> {
    let on = Card::all().flat_map(|under| [Place::On(under), Place::OnFaceDown(under)]);
    let others = [Place::Base, Place::Loose, Place::Reserve, Place::Home];
    on.chain(columns().map(Place::BaseOf)).chain(others).collect()
}

fn only(card: Card, place: Place) -> Facts {
    let mut facts = Facts::NONE;
    facts.state(card, place);
    facts
}

fn stock(left: u8, clear: impl IntoIterator<Item = Card>) -> Facts {
    let mut facts = Facts::NONE;
    facts.stock = Some(Stock { left, clear: CardSet::from_iter(clear) });
    facts
}

#[test]
fn a_fact_holds_just_where_it_is_true() {
    let places = every_place();
    for (position, _) in truths::positions(8) {
        let table = Table::of(&position);
        let placed = Card::all().flat_map(|card| places.iter().map(move |&it| only(card, it)));
        let clear = Card::all().map(|card| stock(3, [card]));
        for facts in placed.chain(clear).chain((1..=3).map(|left| stock(left, []))) {
            assert_eq!(
                facts.hold_in(&position, rulebook(table.rules)),
                table.fits(&facts),
                "{facts:?} in {position:?}"
            );
        }
    }
}

#[test]
fn facts_hold_and_follow_only_if_each_of_them_does() {
    let (mut held, mut followed) = ([0; 2], [0; 2]);
    for (position, mut rng) in truths::positions(40) {
        let table = Table::of(&position);
        let near: Vec<_> = plain::successors(&position).map(|(_, it)| Table::of(&it)).collect();
        for _ in 0..10 {
            let source = near.choose(&mut rng).filter(|_| rng.random()).unwrap_or(&table);
            let (known, other) =
                (truths::some_of(&table, &mut rng), truths::some_of(source, &mut rng));
            let rules = rulebook(table.rules);
            let (holds, follows) = (other.hold_in(&position, rules), known.imply(&other, rules));
            assert_eq!(holds, table.fits(&other), "{other:?} in {position:?}");
            assert!(holds || !follows, "{other:?} from {known:?}");
            held[usize::from(holds)] += 1;
            followed[usize::from(follows)] += 1;
        }
    }
    assert!(held.iter().chain(&followed).all(|&count| count > 100), "{held:?} {followed:?}");
}

#[test]
fn a_place_implies_those_that_are_true_wherever_it_is() {
    let on = |under| [false, true].map(|is_face_down| Spot::On { under, is_face_down });
    let others = [Spot::Reserve, Spot::Cell, Spot::Home, Spot::Stock];
    let spots: Vec<_> =
        Card::all().flat_map(on).chain(columns().map(Spot::Base)).chain(others).collect();
    let games = [Game::Scorpion, Game::Dnieper, Game::TenAcross, Game::Odessa, Game::Queensland];
    for (rules, card) in
        games.iter().flat_map(|it| ["AC", "QD", "KS"].map(|text| (it.rules(), card(text))))
    {
        let spots = spots.iter().filter(|&&spot| spot != Spot::Cell || rules.cell_count() > 0);
        for known in every_place() {
            let fitting: Vec<_> =
                spots.clone().filter(|spot| spot.fits(card, known, rules)).collect();
            for wanted in every_place() {
                // A loose king is a base, but the format does not draw on that.
                let follows = fitting.iter().all(|spot| spot.fits(card, wanted, rules))
                    && (known, wanted) != (Place::Loose, Place::Base);
                let implied = only(card, known).imply(&only(card, wanted), rulebook(rules));
                assert_eq!(implied, follows, "{card}: {known:?}, {wanted:?}");
            }
            assert!(only(card, known).imply(&Facts::NONE, rulebook(rules)));
            assert!(!Facts::NONE.imply(&only(card, known), rulebook(rules)));
        }
    }
}

#[test]
fn a_stock_implies_the_same_count_and_fewer_clear_cards() {
    let (one, two, rules) = (card("5H"), card("9C"), rulebook(Game::Scorpion));
    for weaker in [stock(2, [one, two]), stock(2, [two]), stock(2, []), Facts::NONE] {
        assert!(stock(2, [one, two]).imply(&weaker, rules));
    }
    for other in [stock(1, []), stock(3, []), stock(2, [two]), stock(2, [one, two])] {
        assert!(!stock(2, [one]).imply(&other, rules));
        assert!(!Facts::NONE.imply(&other, rules));
    }
}

/// The won game in which the first suit, if it stays, has this column.
fn won(rules: Rules, first: usize) -> Position {
    let mut setup = Setup::new(rules);
    setup.columns = vec![Vec::new(); rules.columns()];
    for (suit, cards) in Suit::ALL.into_iter().zip(&mut setup.columns) {
        if rules.description().goal != Goal::InPlace {
            setup.home.push(suit.king());
        } else {
            cards.extend(Rank::all().rev().map(|rank| Slot::Up(Card::new(rank, suit))));
        }
    }
    setup.columns.rotate_right(first);
    let position = fixtures::known(&setup);
    assert!(position.is_won());
    position
}

#[test]
fn a_fact_rules_out_a_win_just_if_no_won_game_fits_it() {
    for rules in random::all_rules().into_iter().chain(random::one_target_rules().take(34)) {
        let wins: Vec<_> =
            (0..rules.columns()).map(|first| Table::of(&won(rules, first))).collect();
        // The other places cannot be under these rules, so nothing hangs on them.
        let can_be = |place: &Place| match place {
            Place::BaseOf(column) => column.index() < rules.columns(),
            Place::Home => rules.description().goal != Goal::InPlace,
            _ => true,
        };
        for place in every_place().into_iter().filter(can_be) {
            for facts in Card::all().map(|card| only(card, place)) {
                let may_be_won = wins.iter().any(|table| table.fits(&facts));
                assert_eq!(
                    facts.rule_out_a_win(rulebook(rules)),
                    !may_be_won,
                    "{facts:?} in {rules}"
                );
            }
        }
        let rules = rulebook(rules);
        assert!(!Facts::NONE.rule_out_a_win(rules) && stock(1, []).rule_out_a_win(rules));
    }
}
