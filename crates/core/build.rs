//! Turns `games.toml` into constants, so that a run parses nothing and `Game` names each entry.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[allow(dead_code, unreachable_pub, reason = "the crate itself uses the rest")]
#[path = "src/rules"]
mod rules {
    pub mod description;
    pub mod file;
    pub mod layout;
}

use rules::description::Description;
use rules::file::RulesFile;

const USUAL_PILES: &str = "stock home columns cells reserves";

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalogue {
    game: Vec<toml::Table>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=games.toml");
    let Catalogue { game: tables } = toml::from_str(&fs::read_to_string("games.toml")?)?;
    let mut known: Vec<(String, Description)> = Vec::new();
    let (mut variants, mut all, mut entries) = (String::new(), String::new(), String::new());
    for mut table in tables {
        let mut take = |key| table.remove(key);
        let other_titles: Vec<String> = take("also").map_or(Ok(vec![]), toml::Value::try_into)?;
        let id: Option<u32> = take("pysolfc").map(toml::Value::try_into).transpose()?;
        let piles =
            take("pysolfc-piles").map_or(Ok(USUAL_PILES.to_owned()), toml::Value::try_into)?;
        let file: RulesFile = table.try_into()?;
        let title = file.name.clone().ok_or("a game has no name")?;
        let earlier = |like| known.iter().find(|(name, _)| name == like).map(|(_, rules)| rules);
        let like =
            file.like.as_ref().map(|like| earlier(like).ok_or(format!("no {like} is above")));
        let description = file.describe(like.transpose()?);
        let description = description.map_err(|error| format!("{title}: {}", error.cause))?;

        let name = title.replace('\'', "").replace(' ', "-").to_lowercase();
        let variant = title.replace(['\'', ' '], "");
        writeln!(variants, "/// `{name}`\n{variant},")?;
        write!(all, "Game::{variant}, ")?;
        writeln!(
            entries,
            "Entry {{ name: {name:?}, title: {title:?}, other_titles: &{other_titles:?}, \
             pysolfc: {:?}, description: {} }},",
            id.map(|id| (id, piles)),
            as_constant(&description)
        )?;
        known.push((name, description));
    }
    let code = format!(
        "/// A built-in game.\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         #[non_exhaustive]\npub enum Game {{ {variants} }}\n\
         impl Game {{\n/// Every game.\npub const ALL: &[Game] = &[{all}]; }}\n\
         static ENTRIES: [Entry; {}] = [{entries}];",
        known.len()
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("games.rs"), code)?)
}

/// What `Debug` prints is Rust, but for references and the names of the enums.
fn as_constant(description: &Description) -> String {
    let starts = [
        ("layout", "&"),
        ("order", "&"),
        ("build", "Build::"),
        ("direction", "Direction::"),
        ("empty_column", "EmptyColumn::"),
        ("stock", "Stock::"),
        ("goal", "Goal::"),
    ];
    starts.iter().fold(format!("{description:?}"), |code, (field, start)| {
        code.replace(&format!(" {field}: "), &format!(" {field}: {start}"))
    })
}
