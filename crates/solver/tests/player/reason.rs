use proptest::prelude::*;
use scorpion_core::{Card, CardSet, DealNumber, Game, Position, Rules, View};
use scorpion_solver::{ReasonKind, explain, solve};
use scorpion_testkit::fixtures::{known, records};
use scorpion_testkit::{plain, random};

use crate::{any_position, is_win, position, with_deal_when_stuck};

fn needs_card_under(position: &Position, card: Card, next: Card) -> bool {
    card.target().is_some() && card.target() == position.under(next)
}

fn is_face_down_under(position: &Position, card: Card, next: Card) -> bool {
    position.face_down().contains(card) && position.under(next) == Some(card)
}

/// The length of the shortest circular wait, by trying each card as its start.
fn shortest_wait(position: &Position) -> Option<usize> {
    let blocker = |&card: &Card| Card::all().find(|&next| needs_card_under(position, card, next));
    let ring = |first: Card| {
        let mut walk = std::iter::successors(blocker(&first), blocker).take(Card::COUNT);
        walk.position(|card| card == first).map(|steps| steps + 1)
    };
    Card::all().filter_map(ring).filter(|&length| length > 1).min()
}

/// Checks each clause of a longer argument against the board, as a player would.
fn clauses_hold(position: &Position, text: &str, stuck: CardSet) -> bool {
    let lies_on = |upper: Card, lower: Card| {
        std::iter::successors(position.under(upper), |&card| position.under(card))
            .any(|card| card == lower)
    };
    let (rules, named) = (position.rules(), |text: &str| -> Vec<Card> {
        text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
    });
    let stays_in_play = |card: Card, hold: &str| {
        let is_lower = |other: Card| other.suit() == card.suit() && other.rank() < card.rank();
        match named(hold)[..] {
            [other] if rules.removes_suits() => card.is_king() && stuck.contains(other),
            [cover] if hold.contains("from under") => lies_on(cover, card) && stuck.contains(cover),
            [lower] => is_lower(lower) && stuck.contains(lower),
            [lower, cover] => is_lower(lower) && lies_on(cover, lower) && stuck.contains(cover),
            _ => !(rules.builds_on_aces() || rules.removes_suits() && card.is_king()),
        }
    };
    let in_cells: CardSet = position.cells().iter().flatten().copied().collect();
    let holds = |clause: &str| {
        let (clause, hold) = clause.split_once("cannot go home").unwrap_or((clause, ""));
        let cards = named(clause);
        let is_true = match cards[..] {
            [card, target, cover] => {
                rules.may_lie_on(card, target) && lies_on(cover, target) && stuck.contains(cover)
            }
            [card, cover] if clause.contains("face down") => {
                position.face_down().contains(card) && lies_on(cover, card) && stuck.contains(cover)
            }
            [card, target] if clause.contains("carry") => {
                rules.may_lie_on(card, target) && lies_on(target, card)
            }
            [card, target] => {
                let spare = if clause.contains("reserve") { position.reserves() } else { in_cells };
                rules.may_lie_on(card, target) && (spare & stuck).contains(target)
            }
            [king] => king.is_king() && clause.contains("a base") == position.is_placed(king),
            _ => false,
        };
        let is_full = position.columns().all(|column| position.height(column) > 0);
        is_true
            && stuck.contains(cards[0])
            && (is_full || !clause.contains("empty column"))
            && (clause.contains("face down") || stays_in_play(cards[0], hold))
            && (in_cells & stuck).len() == rules.cell_count()
    };
    let clauses: Vec<&str> = text.split([':', ';']).skip(1).collect();
    clauses.len() == stuck.len() && clauses.into_iter().all(holds)
}

/// Checks a reason against the board, and tells its kind.
fn confirm(position: &Position) -> ReasonKind {
    let reason = explain(position);
    let cards = reason.cards();
    let mut links = cards.iter().copied().zip(cards.iter().copied().cycle().skip(1));
    let rules = position.rules();
    let has_way_out =
        rules.empty_takes_any_card() || rules.cell_count() > 0 || rules.builds_on_aces();
    let wait = shortest_wait(position).filter(|_| !has_way_out);
    assert_eq!(reason.kind() == ReasonKind::CircularWait, wait.is_some(), "{position:?}");
    let holds = match reason.kind() {
        ReasonKind::CircularWait => {
            Some(cards.len()) == wait
                && links.all(|(card, next)| needs_card_under(position, card, next))
        }
        ReasonKind::FaceDown => {
            is_face_down_under(position, cards[0], cards[1])
                && links.all(|(card, next)| {
                    needs_card_under(position, card, next)
                        || is_face_down_under(position, card, next)
                        || card.target() == Some(next) && is_face_down_under(position, next, card)
                })
        }
        ReasonKind::NoMoves => cards.is_empty() && position.legal_moves().is_empty(),
        _ if reason.needs_early_deal() => {
            reason.stuck().is_empty() && is_win(&with_deal_when_stuck(position, false))
        }
        _ => {
            cards.is_empty()
                && !position.legal_moves().is_empty()
                && clauses_hold(position, &reason.to_string(), reason.stuck())
        }
    };
    assert!(holds, "{reason}: {position:?}");
    reason.kind()
}

fn names_cards(position: &Position) -> bool {
    !explain(position).stuck().is_empty()
}

/// Tells whether the position took no search.
fn assert_argued_if_unsearched(position: &Position) -> bool {
    let is_unsearched = !position.is_won() && solve(position).unwrap().states == 0;
    if is_unsearched {
        assert!(confirm(position) == ReasonKind::NoMoves || names_cards(position), "{position:?}");
    }
    is_unsearched
}

proptest! {
    #![proptest_config(random::seeded(1500))]

    #[test]
    fn a_reason_holds_on_the_board_and_proves_the_loss(position in any_position()) {
        let is_argued = || confirm(&position) != ReasonKind::Searched || names_cards(&position);
        if !position.is_won() && is_argued() {
            prop_assert_ne!(plain::is_win(&position, 2000), Some(true));
        }
    }

    #[test]
    fn the_cards_of_a_longer_argument_never_move(position in any_position(), seed: u64) {
        let reason = explain(&position);
        if reason.kind() == ReasonKind::Searched {
            let on_table = reason.stuck() - position.stock().collect();
            for later in random::game(&position, seed) {
                let stays = |card| {
                    later.under(card) == position.under(card) && !later.is_home(card.suit())
                };
                prop_assert!(on_table.iter().all(stays), "{}: {:?}", reason, later);
            }
        }
    }

    #[test]
    fn a_loss_that_took_no_search_has_an_argument(position in any_position()) {
        assert_argued_if_unsearched(&position);
    }
}

#[test]
fn with_one_target_a_reason_holds_on_the_board_and_its_cards_never_move() {
    let mut argued = [0; 4];
    for (rules, seed) in random::one_target_rules().zip(1..=1500 * u64::from(random::scale())) {
        let start = match seed % 3 {
            0 => Position::deal(rules, seed.try_into().unwrap()),
            _ => random::scrambled(rules, seed),
        };
        let game = random::game(&start, seed);
        for (at, position) in game.iter().enumerate().step_by(20).filter(|(_, it)| names_cards(it))
        {
            let on_table = explain(position).stuck() - position.stock().collect();
            let is_longer = confirm(position) == ReasonKind::Searched;
            for later in game[at..].iter().filter(|_| is_longer) {
                let stays = |card| {
                    later.under(card) == position.under(card) && !later.home().contains(card)
                };
                assert!(on_table.iter().all(stays), "{}: {later:?}", explain(position));
            }
            assert_eq!(solve(position).unwrap().verdict.name(), "loss", "{position:?}");
            let has = [
                rules.builds_on_aces(),
                rules.cell_count() > 0,
                rules.description().wrap,
                position.stock().count() > 3,
            ];
            argued.iter_mut().zip(has).for_each(|(count, has)| *count += usize::from(has));
        }
    }
    assert!(argued.iter().all(|&count| count >= 20), "{argued:?}");
}

#[test]
fn most_deals_of_russian_solitaire_have_an_argument_and_no_recorded_win_has() {
    let deals = (1..=100).map(|it| Position::deal(Game::RussianSolitaire, it.try_into().unwrap()));
    assert!(deals.filter(names_cards).count() > 85);
    for record in records("relatives/verdicts.jsonl").iter().filter(|record| record.is_win()) {
        assert!(!names_cards(&record.position()), "{record:?}");
    }
}

#[test]
fn no_recorded_win_has_a_reason_and_the_losses_have_every_kind() {
    let mut kinds = std::collections::HashSet::new();
    for record in ["open.jsonl", "family.jsonl"].into_iter().flat_map(records) {
        let mut position = record.position();
        if record.is_win() {
            for played in record.moves() {
                assert_eq!(explain(&position).kind(), ReasonKind::Searched, "{position:?}");
                assert!(!names_cards(&position), "{position:?}");
                position.play(played).unwrap();
            }
        } else {
            kinds.insert(confirm(&position));
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn the_stock_is_blamed_for_just_the_losses_that_a_free_deal_would_win() {
    let mut blamed = 0;
    for record in records("deal-when-stuck.jsonl").iter().filter(|record| !record.is_win()) {
        let (lost, free) = (record.position(), with_deal_when_stuck(&record.position(), false));
        confirm(&lost);
        assert_eq!(explain(&lost).needs_early_deal(), is_win(&free), "{lost}");
        assert!(!explain(&free).needs_early_deal());
        let mut setup = View::from(lost.clone()).setup();
        setup.rules = Rules::try_from(&lost.rules().whole_file()).unwrap();
        assert_eq!(explain(&known(&setup)).needs_early_deal(), is_win(&free), "as a house: {lost}");
        blamed += usize::from(is_win(&free));
    }
    assert_eq!(blamed, 15);
}

#[test]
fn each_ring_reads_as_a_sentence() {
    let rest = "KD-AD / KS-AS / / / ";
    for (game, columns, text) in [
        (
            Game::Open,
            "KH-8H 4C-AC / KC-5C 7H-AH",
            "4C needs 5C, which lies under 7H; 7H needs 8H, which lies under 4C",
        ),
        (
            Game::Scorpion,
            "<KH> QH-AH / KC-AC",
            "KH can never turn up: it lies under QH, which can move only onto it",
        ),
        (
            Game::Scorpion,
            "<KH> <KC> QH-AH / QC-AC",
            "KC can never turn up: KC is face down under QH; QH needs KH, which lies under KC",
        ),
    ] {
        assert_eq!(explain(&position(game, &format!("{columns} / {rest}"), "")).to_string(), text);
    }
}

#[test]
fn a_ring_is_no_reason_where_an_empty_column_takes_any_card() {
    let ring = position(Game::Wasp, "KH-8H 4C-AC / KC-5C 7H-AH / KD-AD / KS-AS / / / ", "");
    assert_eq!(plain::is_win(&ring, 100_000), Some(true));
    assert_eq!(explain(&ring).cards(), []);
}

#[test]
fn each_deal_that_is_lost_without_a_search_has_an_argument() {
    for rules in random::all_rules() {
        let deals = (1..=300).map(|number| Position::deal(rules, DealNumber::ms(number).unwrap()));
        assert!(deals.filter(assert_argued_if_unsearched).count() > 0, "{rules}");
    }
}

#[test]
fn a_longer_argument_reads_as_a_sentence() {
    assert_eq!(
        explain(&Position::deal(Game::RussianSolitaire, "2".parse().unwrap())).to_string(),
        "none of these cards can be the first to move: 9D needs TD, which lies under 9D, and \
         cannot go home before 6D, which lies under 9D"
    );
    let lost = Position::deal(Game::Open, "ms66".parse().unwrap());
    assert_eq!((explain(&lost).kind(), explain(&lost).cards()), (ReasonKind::Searched, &[][..]));
    assert_eq!(
        explain(&lost).to_string(),
        "none of these cards can be the first to move: 2D needs 3D, which is in the pile that it \
         would carry; 3D needs 4D, which lies under 2D"
    );
}
