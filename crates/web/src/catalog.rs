//! The games, their variants and the strategies, as the page lists them.

use scorpion_core::Game;
use scorpion_front::words;
use scorpion_solver::Strategy;
use serde::Serialize;

use crate::choice::{VARIANTS, Variant};

/// The best-known games. A new visitor gets the first.
const LEADING: [Game; 4] = [Game::Scorpion, Game::Wasp, Game::Yukon, Game::RussianSolitaire];

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Named {
    name: &'static str,
    pub(crate) label: &'static str,
    summary: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct ListedGame {
    name: &'static str,
    label: &'static str,
    also: &'static [&'static str],
    summary: String,
    leads: bool,
}

fn game(game: Game) -> ListedGame {
    let briefs = words::rules(game.rules()).into_iter().map(|rule| rule.brief);
    let briefs = briefs.chain((!game.rules().hides_cards()).then(|| "all face up".to_owned()));
    ListedGame {
        name: game.name(),
        label: game.title(),
        also: game.other_titles(),
        summary: Vec::from_iter(briefs.filter(|brief| !brief.is_empty())).join(" · "),
        leads: LEADING.contains(&game),
    }
}

/// The games that a text names in some usual spelling, or that have it in one of their names.
pub(crate) fn named(text: &str) -> Vec<&'static str> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (part, meant) = (letters(text), text.parse().ok());
    let fits = |game: &&Game| {
        let mut titles = game.other_titles().iter().copied().chain([game.title()]);
        meant == Some(**game) || titles.any(|title| letters(title).contains(&part))
    };
    Game::ALL.iter().filter(fits).map(|game| game.name()).collect()
}

fn strategy(strategy: Strategy) -> Named {
    let (label, summary) = match strategy {
        Strategy::Dfs => ("Depth first", "Follows one line, and learns from dead ends"),
        Strategy::Bfs => ("Breadth first", "Finds a shortest line"),
        Strategy::Bidirectional => ("Bidirectional", "Breadth first, from both ends"),
        Strategy::Beam => ("Beam", "The best of each layer, ever wider"),
        Strategy::BestFirst => ("Best first", "The most promising state at each depth, in turn"),
        Strategy::Astar => ("A*", "A shortest line, by counting the moves that are left"),
        other => (other.name(), ""),
    };
    Named { name: strategy.name(), label, summary }
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Catalog {
    games: Vec<ListedGame>,
    rules: Vec<ListedRule>,
    strategies: Vec<Named>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct ListedRule {
    #[serde(flatten)]
    named: Named,
    games: Vec<&'static str>,
    /// Why the other games cannot have it.
    refusal: &'static str,
}

/// The leading games come first, and the rest by name.
pub(crate) fn catalog() -> Catalog {
    let mut games = Game::ALL.to_vec();
    let place = |game: &Game| LEADING.iter().position(|it| it == game).unwrap_or(LEADING.len());
    games.sort_by_key(|game| (place(game), game.title()));
    let listed = |rule: &Variant| ListedRule {
        named: Named { name: rule.name, label: rule.label, summary: rule.summary },
        refusal: rule.refusal,
        games: games
            .iter()
            .filter(|&&game| rule.applies_to(game))
            .map(|game| game.name())
            .collect(),
    };
    Catalog {
        rules: VARIANTS.iter().map(listed).collect(),
        games: games.into_iter().map(game).collect(),
        strategies: Strategy::ENTRANTS.iter().copied().map(strategy).collect(),
    }
}
