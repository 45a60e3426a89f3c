//! The rules of a new game as a player chooses them: a game, house rules on top, and variants.

use scorpion_core::notation::{self, ReadOptions};
use scorpion_core::{Game, Rules, RulesFile};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

/// A rule that a built-in game may have, and still be that game.
pub(crate) struct Variant {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) summary: &'static str,
    /// Why some games cannot have it.
    pub(crate) refusal: &'static str,
    /// How a rules file says it.
    line: &'static str,
    /// The rules with this one on or off. A game to which it does not apply stays as it is.
    switch: fn(Rules, bool) -> Rules,
    /// Asks the readers for it.
    ask: fn(&mut ReadOptions),
}

pub(crate) const VARIANTS: &[Variant] = &[
    Variant {
        name: "in-place",
        label: "In place",
        summary: "Nothing goes home: finished runs stay on the table.",
        refusal: "This game has that goal of its own.",
        line: r#"goal = "in-place""#,
        switch: Rules::with_in_place,
        ask: |options| options.in_place = true,
    },
    Variant {
        name: "deal-when-stuck",
        label: "Deal when stuck",
        summary: "The stock waits until no card can move, as in most books.",
        refusal: "This game has no stock for you to deal.",
        line: r#"stock = "when-stuck""#,
        switch: Rules::with_deal_when_stuck,
        ask: |options| options.deal_when_stuck = true,
    },
];

impl Variant {
    fn named(name: &str) -> Result<&'static Variant, Fault> {
        let variant = VARIANTS.iter().find(|variant| variant.name == name);
        variant.ok_or_else(|| Fault::new(format!("there is no rule `{name}`")))
    }

    pub(crate) fn applies_to(&self, game: Game) -> bool {
        (self.switch)(game.rules(), true) != game.rules()
    }
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Choice {
    /// A built-in game, or `house` for rules that are like none.
    pub(crate) game: String,
    /// The variants, by name.
    pub(crate) rules: Vec<String>,
    /// The lines of a rules file that is like the game.
    #[serde(default)]
    pub(crate) house: Vec<String>,
}

/// A rules file has a line for each key.
pub(crate) fn lines(file: &RulesFile) -> Vec<String> {
    notation::write_rules(file).lines().map(str::to_owned).collect()
}

pub(crate) fn key_of(line: &str) -> &str {
    line.split_once(" = ").map_or(line, |(key, _)| key)
}

impl Choice {
    /// With no more house rules than it takes.
    pub(crate) fn of(rules: Rules) -> Choice {
        let mut house = rules.house_file().map(|file| lines(&file)).unwrap_or_default();
        let like = house.iter().position(|line| key_of(line) == "like").map(|at| house.remove(at));
        let like = like.and_then(|line| line.split('"').nth(1)?.parse().ok());
        let Some(game) = rules.game().or(like) else {
            return Choice { game: Rules::HOUSE.to_owned(), rules: Vec::new(), house };
        };
        let whole = lines(&rules.whole_file());
        let is_on = |it: &&Variant| it.applies_to(game) && whole.iter().any(|line| line == it.line);
        let variants = Vec::from_iter(VARIANTS.iter().filter(is_on));
        let varied = variants.iter().fold(game.rules(), |rules, it| (it.switch)(rules, true));
        let is_variant = varied.description() == rules.description();
        house.retain(|line| match is_variant {
            true => key_of(line) == "name",
            false => variants.iter().all(|it| line != it.line),
        });
        let rules = variants.iter().map(|it| it.name.to_owned()).collect();
        Choice { game: game.name().to_owned(), rules, house }
    }

    pub(crate) fn rules(&self) -> Result<Rules, Fault> {
        let like = match self.game.parse::<Game>() {
            Err(error) if error.is_house() => None,
            game => Some(game?),
        };
        let plain = match like {
            Some(game) if self.house.is_empty() => game.rules(),
            _ => {
                let like = like.map(|game| format!("like = \"{game}\"\n")).unwrap_or_default();
                let rules = notation::read_rules(&(like + &self.house.join("\n")));
                rules.map_err(|error| Fault::new(error.message))?
            }
        };
        let turn_on = |rules, name: &String| Ok((Variant::named(name)?.switch)(rules, true));
        self.rules.iter().try_fold(plain, turn_on)
    }

    /// With a line of a rules file, in place of what was said of its key and of those that `hang`
    /// on it. These are other rules, so a house loses its name.
    pub(crate) fn with(&self, line: &str, hang: &[&str]) -> Result<Choice, Fault> {
        let goes = |key: &str| key == key_of(line) || key == "name" || hang.contains(&key);
        let mut choice = self.clone();
        choice.rules.retain(|name| !Variant::named(name).is_ok_and(|it| goes(key_of(it.line))));
        choice.house.retain(|line| !goes(key_of(line)));
        choice.house.push(line.to_owned());
        Ok(Choice::of(choice.rules()?))
    }
}

/// Has the readers play by these variants, whatever an input says.
pub(crate) fn ask_for(names: &[String], options: &mut ReadOptions) -> Result<(), Fault> {
    for name in names {
        (Variant::named(name)?.ask)(options);
    }
    Ok(())
}

/// The name of a game, and what sets these rules apart from it. A house with no name of its own goes
/// by that of the game that it is like.
pub(crate) fn heading(rules: Rules) -> (&'static str, Vec<&'static str>) {
    let choice = Choice::of(rules);
    let is_named = choice.house.iter().any(|line| key_of(line) == "name");
    let Some(game) = choice.game.parse::<Game>().ok().filter(|_| !is_named) else {
        return (rules.title(), Vec::new());
    };
    let variants = choice.rules.iter().filter_map(|name| Some(Variant::named(name).ok()?.label));
    let house = (!choice.house.is_empty()).then_some("House rules");
    (game.title(), house.into_iter().chain(variants).collect())
}
