//! Answers in text: the contest's output, the steps that this program prints, or bare moves.

use super::answer::{Answer, Claim, SOME_HOUSE, Subject};
use super::tokens::{is_move_number, tokens};
use super::turns;
use super::written::WrittenTurn;
use crate::notation::caption::{Caption, after_house};
use crate::notation::error::ReadError;
use crate::notation::house;
use crate::notation::piece::Piece;
use crate::notation::position::{self, ReadOptions};
use crate::notation::spelling;
use crate::notation::title::{self, MOST_TITLES, is_fence};
use crate::notation::variant::{ByVariant, Variant};
use crate::notation::wording::quoted;
use crate::{DealNumber, Game, Rules};

/// How the verdict above the steps starts. The number of moves follows the first.
const VERDICTS: [(&str, Claim); 4] = [
    ("YES: the game can be won in ", Claim::Win),
    ("YES: the game is already won", Claim::Win),
    ("NO: the game cannot be won", Claim::Loss),
    ("UNKNOWN: ", Claim::Unknown),
];
/// How the remarks below the steps start.
const REMARKS: [&str; 2] = ["This verdict assumes", "To play without seeing"];

/// Words of moves that are not read, such as `nine of hearts` or `draw`.
const OF_MOVES: [&str; 8] =
    ["clubs", "diamonds", "hearts", "spades", "cards", "column", "pile", "draw"];

/// `None` if the text holds nothing.
pub(super) fn read(input: Piece<'_>) -> Result<Option<Answer>, ReadError> {
    let mut keys = input.lines().filter_map(house_key);
    let Some((key, value)) = keys.clone().find(|(key, _)| key.is_named("rules")) else {
        return keys
            .next()
            .map_or_else(|| read_list(input), |it| Err(house::unlisted(it.1.span())));
    };
    if let Some((other, _)) = keys.find(|(it, _)| it.is_named("rules") && it.start != key.start) {
        return Err(other.given_twice(key));
    }
    let rules = house::read_inline(value)?;
    Ok(Some(read_list(input)?.unwrap_or(Answer::new(Claim::Win)).for_house(rules, key.span())))
}

/// The key and the value of `game: house` or of `rules: {…}`, which may stand on any line.
fn house_key(line: Piece<'_>) -> Option<(Piece<'_>, Piece<'_>)> {
    let (key, value) = line.without_comment().split_once(':')?;
    let (key, value) = (key.trimmed(), value.trimmed());
    let is_key = key.is_named("game") && value.is_named(Rules::HOUSE)
        || key.is_named("rules") && value.text.starts_with('{');
    is_key.then_some((key, value))
}

fn read_list(input: Piece<'_>) -> Result<Option<Answer>, ReadError> {
    if let Some(steps) = read_steps(input)? {
        return Ok(Some(steps));
    }
    let mut lines = content(input).peekable();
    let titles: Vec<_> =
        std::iter::from_fn(|| lines.next_if(|&line| is_title(line))).take(MOST_TITLES).collect();
    let heading = input.lines().find_map(heading);
    let Some(first) = lines.peek().and_then(|line| line.words().next()) else {
        let none = heading.map(|subject| Answer { subject, ..Answer::new(Claim::Win) });
        return titles.first().map_or(Ok(none), |title| Err(turns::not_a_move(title.trimmed())));
    };
    let claim = Claim::spelt(first);
    let mut answer = Answer::new(claim.unwrap_or(Claim::Win)).under(titles);
    answer.subject = heading.unwrap_or(answer.subject);
    for mut line in lines {
        if line.span().contains(&first.start) && claim.is_some() {
            line = line.after(first);
        }
        let Some(word) = line.words().next() else { continue };
        if answer.claim != Claim::Win {
            let cause = format!("{} follows {}", quoted(word.text), quoted(first.text));
            return Err(ReadError::new(cause)
                .at(word.span())
                .with_help("only YES is followed by moves"));
        }
        if answer.turns.is_empty() && answer.stated_count.is_none() && word.number().is_some() {
            answer.stated_count = word.number();
            line = line.after(word);
        }
        answer.turns.extend(turns::read(line)?);
    }
    Ok(Some(answer))
}

/// The turns on a line below a game file's `moves:`.
pub(in crate::notation) fn read_line(line: Piece<'_>) -> Result<Vec<WrittenTurn>, ReadError> {
    // Here a key is out of place, and so no move.
    content(line).next().or(house_key(line).map(|_| line)).map_or(Ok(Vec::new()), turns::read)
}

/// What a game at the prompt leaves above its moves: `# wasp in place, deal 2: 14 moves.`
fn heading(line: Piece<'_>) -> Option<Subject> {
    let (title, count) = line.trimmed().split_once('#')?.1.split_once(':')?;
    let caption = Caption::of(title);
    let is_heading =
        caption.is_plain && count.words().last()?.is_any_of(&["move.", "moves.", "played."]);
    let game = caption.games.first().copied().map(Game::rules);
    (is_heading && (game.is_some() || caption.is_house)).then(|| Subject {
        game,
        foreign: caption.is_house.then_some(SOME_HOUSE),
        variants: ByVariant::from_fn(|variant| Some(caption.states(variant))),
        deal: caption.deal,
        heading: Some(caption.span.clone()),
        ..Subject::default()
    })
}

fn content(text: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    text.lines().map(Piece::without_comment).filter(|&line| {
        let is_remark = REMARKS.iter().any(|start| line.trimmed().text.starts_with(start));
        line.words().next().is_some() && !is_fence(line) && !is_remark && house_key(line).is_none()
    })
}

/// Reads a verdict in words, with the board above it, and the moves or the reason below.
fn read_steps(input: Piece<'_>) -> Result<Option<Answer>, ReadError> {
    let verdict = input.lines().find_map(|line| {
        VERDICTS.iter().find_map(|&(start, claim)| {
            Some((line, claim, line.part(line.trimmed().text.strip_prefix(start)?)))
        })
    });
    let Some((line, claim, rest)) = verdict else { return Ok(None) };
    let mut answer = Answer::new(claim);
    let above: Vec<_> = content(input.before(line)).collect();
    if above.len() <= MOST_TITLES && above.iter().all(|&line| is_title(line)) {
        answer = answer.under(above);
    } else {
        let board = position::read_text(input.before(line), &ReadOptions::default())?.view;
        let rules = above.first().is_some_and(|&line| is_title(line)).then(|| board.rules());
        let variants = ByVariant::from_fn(|variant| rules.map(|rules| variant.is_in(rules)));
        answer.subject = Subject {
            game: rules.and_then(Rules::game).map(Game::rules),
            variants,
            board: Some(board),
            ..answer.subject
        };
    }
    if claim == Claim::Win {
        answer.stated_count = rest.words().next().and_then(Piece::number);
        for line in content(input.after(line)) {
            answer.turns.extend(turns::read(line)?);
        }
    }
    Ok(Some(answer))
}

/// Whether a line above the moves is prose. Unlike cards, moves leave no trace if they are skipped,
/// so any word that could belong to one disqualifies the line.
pub(super) fn is_title(line: Piece<'_>) -> bool {
    let line = line.without_comment();
    let has_card = |rest: Piece<'_>| rest.words().any(|word| spelling::card(word.text).is_some());
    if after_house(line).is_some_and(|rest| !has_card(rest)) {
        return true;
    }
    let words = || tokens(line).filter(|&token| !is_move_number(token));
    let is_about_a_move = words().any(turns::is_verb);
    let is_move = |(at, token): (usize, Piece<'_>)| match spelling::card(token.text) {
        Some(_) if ["as", "As", "ad", "ah"].contains(&token.text) => false,
        Some(_) => !spelling::is_doubtful(token.text) || at == 0 || is_about_a_move,
        None => token.is_any_of(&OF_MOVES),
    };
    let deals = words().next().is_some_and(|first| first.is_any_of(&["deal", "stock"]))
        && words().nth(1).is_none_or(|next| next.text.parse::<DealNumber>().is_err())
        && !Caption::of(line).states(Variant::DealWhenStuck);
    line.words().next().and_then(Claim::spelt).is_none()
        && title::is_title(line)
        && !words().enumerate().any(is_move)
        && !deals
}
