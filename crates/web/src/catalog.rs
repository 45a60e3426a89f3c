//! The games, the optional rules and the strategies, as the page lists them.

use scorpion_core::notation::ReadOptions;
use scorpion_core::{Game, Rules};
use scorpion_solver::Strategy;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

/// A rule that a player may turn on. One row here is all that the page needs for another.
struct OptionalRule {
    name: &'static str,
    label: &'static str,
    summary: &'static str,
    /// The rules with this one on or off. A game to which it does not apply stays as it is.
    switch: fn(Rules, bool) -> Rules,
    /// Asks the readers for it.
    ask: fn(&mut ReadOptions),
}

const OPTIONAL_RULES: &[OptionalRule] = &[
    OptionalRule {
        name: "in-place",
        label: "In place",
        summary: "Finished suits stay on the table.",
        switch: Rules::with_in_place,
        ask: |options| options.in_place = true,
    },
    OptionalRule {
        name: "deal-when-stuck",
        label: "Deal when stuck",
        summary: "The stock waits until no card can move. Most books have both rules.",
        switch: Rules::with_deal_when_stuck,
        ask: |options| options.deal_when_stuck = true,
    },
];

impl OptionalRule {
    fn named(name: &str) -> Result<&'static OptionalRule, Fault> {
        let rule = OPTIONAL_RULES.iter().find(|rule| rule.name == name);
        rule.ok_or_else(|| Fault::new(format!("there is no rule `{name}`")))
    }

    fn applies_to(&self, game: Game) -> bool {
        (self.switch)(game.rules(), true) != game.rules()
    }

    fn on_in(rules: Rules) -> impl Iterator<Item = &'static OptionalRule> {
        OPTIONAL_RULES.iter().filter(move |rule| (rule.switch)(rules, false) != rules)
    }
}

/// A game and its optional rules, by name.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Choice {
    game: String,
    rules: Vec<String>,
}

impl Choice {
    pub(crate) fn of(rules: Rules) -> Choice {
        let names = OptionalRule::on_in(rules).map(|rule| rule.name.to_owned());
        Choice { game: rules.name().to_owned(), rules: names.collect() }
    }

    pub(crate) fn rules(&self) -> Result<Rules, Fault> {
        let turn_on = |rules, name: &String| Ok((OptionalRule::named(name)?.switch)(rules, true));
        let plain = self.game.parse::<Game>()?.rules();
        self.rules.iter().try_fold(plain, turn_on)
    }
}

/// Has the readers play by these optional rules, whatever an input says.
pub(crate) fn ask_for(names: &[String], options: &mut ReadOptions) -> Result<(), Fault> {
    for name in names {
        (OptionalRule::named(name)?.ask)(options);
    }
    Ok(())
}

/// The labels of the optional rules that are on.
pub(crate) fn rule_labels(rules: Rules) -> impl Iterator<Item = &'static str> {
    OptionalRule::on_in(rules).map(|rule| rule.label)
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Named {
    name: &'static str,
    pub(crate) label: &'static str,
    summary: &'static str,
}

fn game(game: Game) -> Named {
    let summary = match game {
        Game::Open => "Every card face up",
        Game::Scorpion => "The classic",
        Game::ScorpionII => "Fewer hidden cards",
        Game::Wasp => "Any card fills a gap",
        Game::WaspII => "Wasp, fewer hidden",
        Game::ThreeBlindMice => "Ten columns",
        Game::RussianSpider => "No stock, seldom won",
        _ => "",
    };
    Named { name: game.name(), label: game.title(), summary }
}

fn strategy(strategy: Strategy) -> Named {
    let (label, summary) = match strategy {
        Strategy::Dfs => ("Depth first", "Follows one line, and learns from dead ends"),
        Strategy::Bfs => ("Breadth first", "Finds a shortest line"),
        Strategy::Bidirectional => ("Bidirectional", "Breadth first, from both ends"),
        Strategy::Beam => ("Beam", "The best of each layer, ever wider"),
        Strategy::BestFirst => ("Best first", "The most promising state at each depth, in turn"),
        other => (other.name(), ""),
    };
    Named { name: strategy.name(), label, summary }
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Catalog {
    games: Vec<Named>,
    rules: Vec<ListedRule>,
    strategies: Vec<Named>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct ListedRule {
    #[serde(flatten)]
    named: Named,
    games: Vec<&'static str>,
}

/// The first game is the one that a new visitor gets.
pub(crate) fn catalog() -> Catalog {
    let mut games = Game::ALL.to_vec();
    games.sort_by_key(|game| !game.rules().hides_cards());
    let listed = |rule: &OptionalRule| ListedRule {
        named: Named { name: rule.name, label: rule.label, summary: rule.summary },
        games: games
            .iter()
            .filter(|&&game| rule.applies_to(game))
            .map(|game| game.name())
            .collect(),
    };
    Catalog {
        rules: OPTIONAL_RULES.iter().map(listed).collect(),
        games: games.into_iter().map(game).collect(),
        strategies: Strategy::ENTRANTS.iter().copied().map(strategy).collect(),
    }
}
