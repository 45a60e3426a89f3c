//! Settles the rules, from the caller's options, the keys and the titles.

use super::draft::{Dialect, Draft, WIDE};
use super::reading::{Note, ReadOptions};
use crate::Game;
use crate::notation::caption::{Caption, Rule, Weight};
use crate::notation::error::{Advice, ReadError};
use crate::notation::game_name::{Named, choices};
use crate::notation::title::skipped;
use crate::notation::variant::{ByVariant, Variant};

const AS_REMARK: &str = "if the title is only a remark, put # before it";

/// Refuses a title that names a game that is not played, or leaves a rule in doubt. That comes
/// before the cards are checked, since they may well be no position of ours. Above the contest's
/// input, whose tests may be called anything, only a title that is just a relative's name counts.
pub(super) fn check_played(
    draft: &Draft,
    options: &ReadOptions,
    is_contest_input: impl Fn() -> bool,
) -> Result<(), ReadError> {
    let is_open_question = |&variant: &Variant| {
        draft.variants[variant].is_none()
            && !options.asks_for(variant)
            && title_stating(variant, draft).is_none()
    };
    for title in &draft.titles {
        let relative = title.stated().find_map(|(named, weight)| match named {
            Named::Relative(name) if options.game.is_none() => {
                (weight == Weight::Whole || !is_contest_input()).then_some(name)
            }
            _ => None,
        });
        let (cause, help) = match (relative, title.variants(Rule::Unclear).find(is_open_question)) {
            (Some(name), _) => (format!("{name} is not played here"), choices(None)),
            (_, Some(variant)) => (
                format!("the title may mean that {}", variant.meaning()),
                format!("add `{0}: yes` or `{0}: no`", variant.key()),
            ),
            _ => continue,
        };
        return Err(ReadError::new(cause)
            .at(title.span.clone())
            .with_help(format!("{help}; {AS_REMARK}")));
    }
    Ok(())
}

/// The game, if any is named, and the variants that it is played with. Each title gets its note.
pub(super) fn settle(
    draft: &mut Draft,
    options: &ReadOptions,
) -> Result<(Option<Game>, ByVariant<bool>), ReadError> {
    let game = match options.game {
        Some(game) => Some(game),
        None => named_in_input(draft)?,
    };
    let mut variants = ByVariant::default();
    for variant in Variant::ALL {
        variants[variant] = options.asks_for(variant) || is_in_input(variant, draft)?;
    }
    // The verdict of `open` may have been expected of cards that are all on show.
    let may_surprise = draft.dialect != Dialect::Drawn
        && draft.named_game(options).is_none()
        && draft.inferred_game() == Game::Open
        && game != Some(Game::Open);
    let notes: Vec<_> = draft.titles.iter().filter_map(|it| note(it, game, may_surprise)).collect();
    draft.notes.splice(..0, notes);
    Ok((game, variants))
}

fn title_stating(variant: Variant, draft: &Draft) -> Option<&Caption> {
    draft.titles.iter().find(|title| title.rules[variant] == Some(Rule::Stated))
}

fn is_in_input(variant: Variant, draft: &Draft) -> Result<bool, ReadError> {
    match (title_stating(variant, draft), draft.variants[variant]) {
        (Some(title), Some(false)) => {
            Err(at_odds(title, &format!("the title says {}, but the key says not", variant.name())))
        }
        (title, key) => Ok(title.is_some() || key == Some(true)),
    }
}

fn named_in_input(draft: &Draft) -> Result<Option<Game>, ReadError> {
    let mut stated: Vec<(Game, &Caption)> = Vec::new();
    for title in &draft.titles {
        let games = title.stated().filter_map(|(named, weight)| match named {
            Named::Game(game) if fits(game, weight, title, draft) => Some((game, title)),
            _ => None,
        });
        stated.extend(games);
    }
    let is_everyday = |game| Named::Game(game).is_everyday();
    let most_telling =
        stated.iter().max_by_key(|(game, _)| (!is_everyday(*game), game.name().len()));
    let Some(game) = draft.game.or(most_telling.map(|&(game, _)| game)) else { return Ok(None) };
    // `Wasp` may head a game of Wasp II, and `Scorpion` any game.
    match stated
        .iter()
        .find(|(other, _)| !is_everyday(*other) && !game.name().starts_with(other.name()))
    {
        Some((other, title)) => Err(at_odds(
            title,
            &format!("the title names {other}, but the input also names {game}"),
        )),
        None => Ok(Some(game)),
    }
}

/// Whether the cards leave room for the title to mean this game. The contest's input is `open`,
/// though its problem is called Scorpion and its tests may be called anything.
fn fits(game: Game, weight: Weight, title: &Caption, draft: &Draft) -> bool {
    let is_contest = draft.is_contest_input() && title.variants(Rule::Stated).next().is_none();
    match game {
        Game::Open => draft.columns.is_empty() || draft.inferred_game() == Game::Open,
        Game::Scorpion => !is_contest && draft.columns.len() != WIDE,
        // `Scorpion 2` is then the problem's second test.
        Game::ScorpionII if is_contest && title.quoted.contains('2') => false,
        _ => !is_contest || weight == Weight::Whole,
    }
}

fn at_odds(title: &Caption, cause: &str) -> ReadError {
    ReadError::new(cause)
        .at(title.span.clone())
        .with_help(format!("correct one of them; {AS_REMARK}"))
}

/// A title that is used just as it stands needs none.
fn note(title: &Caption, game: Option<Game>, may_surprise: bool) -> Option<Note> {
    let quoted = &title.quoted;
    let used = title.stated().find(|&(named, _)| Some(named) == game.map(Named::Game));
    let mentioned = title.names.iter().find_map(|&(named, _)| match named {
        Named::Game(other) if game.is_none() && !named.is_everyday() => Some(other),
        _ => None,
    });
    let stated: Vec<_> = title.variants(Rule::Stated).map(Variant::meaning).collect();
    let text = match (used, title.variants(Rule::Mention).next(), mentioned) {
        (Some((_, Weight::Whole)), ..) if !may_surprise => return None,
        (Some(_), ..) => format!("took the game, {}, from {quoted}", game?),
        _ if !stated.is_empty() => format!("took {quoted} to say that {}", stated.join(" and ")),
        (.., Some(other)) => {
            let text =
                format!("{}; to play {other}, name it with `game: {other}`", skipped(quoted));
            return Some((text, Some(Advice::NameGame)));
        }
        (_, Some(variant), _) => {
            format!("{}; to play {}, add `{}: yes`", skipped(quoted), variant.name(), variant.key())
        }
        _ => skipped(quoted),
    };
    Some((text, None))
}
