//! Settles the rules, from the caller's options, the keys and the titles.

use super::draft::Draft;
use super::reading::ReadOptions;
use crate::Game;
use crate::notation::caption::{Caption, is_exact, may_be_a_place};
use crate::notation::error::{Advice, ReadError};
use crate::notation::game_name::WHERE_LISTED;
use crate::notation::house;
use crate::notation::title::{refused, skipped};
use crate::notation::variant::Variant;

/// Leaves in the draft the game, if any is named, and the variants. This comes before the cards are
/// checked, since they may well be no position of ours.
pub(super) fn settle(
    draft: &mut Draft,
    options: &ReadOptions,
    is_contest_input: bool,
) -> Result<(), ReadError> {
    if options.named().is_none() {
        take_house(draft)?;
    }
    let mut titles = draft.titles.clone();
    for title in titles.iter_mut().filter(|title| is_contest_input && !title.mentions_a_rule()) {
        // The contest's problem is called Scorpion, so `Scorpion 2` may be its second test.
        title.games.retain(|game| is_exact(game) && (title.is_plain || !may_be_a_place(game)));
        title.relative = title.relative.filter(|_| title.is_plain);
        title.is_plain &=
            !title.games.iter().any(|it| *it == Game::ScorpionII || may_be_a_place(it));
    }
    let plain = || titles.iter().filter(|title| title.is_plain).flat_map(|title| &title.games);
    let exact = plain().filter(|&&game| game != Game::Scorpion).max_by_key(|game| game.name());
    draft.game = options.named().or(draft.game).or(exact.map(|game| game.rules()));
    draft.is_titled_scorpion = plain().any(|&game| game == Game::Scorpion);
    for title in &titles {
        if options.named().is_none() {
            check_game(title, draft)?;
        }
        if !title.is_plain || !title.speaks_of_rules() {
            draft.note(skipped(title));
        }
    }
    draft.game = draft.game.or(options.fallback().filter(|_| !draft.is_titled_scorpion));
    for variant in Variant::ALL {
        let stating = titles.iter().find(|title| title.states(variant));
        let mentioning = titles.iter().find(|title| title.variants[variant].is_some());
        let (key, meaning) = (variant.key(), variant.meaning());
        draft.variants[variant] = match (draft.variants[variant], stating, mentioning) {
            _ if options.asks_for(variant) => Some(true),
            (Some(false), Some(title), _) => {
                let cause = format!("the title says that {meaning}, but the key says not");
                return Err(refused(title, &cause, "correct one of them"));
            }
            (None, None, Some(title)) if !options.unless_named[variant] => {
                let cause = format!("the title may mean that {meaning}");
                return Err(refused(title, &cause, &format!("add `{key}: yes` or `{key}: no`")));
            }
            (given, ..) => {
                Some(given.unwrap_or(stating.is_some() || options.unless_named[variant]))
            }
        };
    }
    Ok(())
}

/// House rules become the game, which may be named as `house` but as nothing else.
fn take_house(draft: &mut Draft) -> Result<(), ReadError> {
    match (draft.house.clone(), draft.game) {
        (Some((_, span)), Some(game)) => {
            let help = format!(r#"write `game: house`, and like = "{game}" among the rules"#);
            let error = ReadError::new(format!("these are house rules, but the game is {game}"));
            return Err(error.at(span).with_help(help));
        }
        (Some((rules, _)), None) => draft.game = Some(rules),
        (None, _) => return draft.house_mark.clone().map(house::unlisted).map_or(Ok(()), Err),
    }
    Ok(())
}

fn check_game(title: &Caption, draft: &Draft) -> Result<(), ReadError> {
    // `Wasp` may head a game of Wasp II, and `Scorpion` any game.
    let fits = |named: Game| match draft.game {
        Some(game) => named == Game::Scorpion || game.name().starts_with(named.name()),
        None => named == Game::Scorpion && draft.is_titled_scorpion,
    };
    let misfit = title.games.iter().find(|&&named| !fits(named));
    let (cause, help) = match (title.relative, misfit, draft.game) {
        (Some(name), ..) => {
            (format!("{name} is not played here"), format!("note that {WHERE_LISTED}"))
        }
        (_, Some(named), Some(game)) => (
            format!("the title names {named}, but the input also names {game}"),
            "correct one of them".into(),
        ),
        (_, Some(named), None) if !title.has_other_rule => {
            let cause = format!("the title mentions {named}, but does not plainly name the game");
            let error = refused(title, &cause, &format!("name the game, as with `game: {named}`"));
            return Err(ReadError { advice: Some(Advice::NameGame), ..error });
        }
        _ if title.is_house && draft.house.is_none() => (
            "the title tells of house rules, but they are not given".into(),
            "give them after `rules:`".into(),
        ),
        _ if title.has_other_rule => (
            "the title tells of rules that are not understood".into(),
            "take it out, and use the keys `game:`, `rules:`, `in-place:` and `deal-when-stuck:`"
                .into(),
        ),
        _ => return Ok(()),
    };
    Err(refused(title, &cause, &help))
}
