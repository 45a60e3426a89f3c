//! Breeds positions for `src/stock.txt`, and prints them as they are found.
//!
//! `cargo run --release --example stock -- KIND COUNT SEED`

use std::error::Error;

use scorpion_contest::{Ending, Kind, Maker};
use scorpion_core::notation::write_contest;

const KINDS: [Kind; 4] =
    [Kind::Needle, Kind::Pitfall, Kind::Wide(Ending::Win), Kind::Wide(Ending::Loss)];
const USAGE: &str = "expected needle, pitfall, wide-win or wide-loss, then a count and a seed";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [name, count, seed] = &args[..] else { return Err(USAGE.into()) };
    let kind = KINDS.into_iter().find(|kind| kind.name() == name).ok_or(USAGE)?;
    let mut maker = Maker::new(seed.parse()?);
    for _ in 0..count.parse::<usize>()? {
        let position = maker.breed(kind).position().ok_or("a layout lacks cards")?;
        println!("{name}: {}", write_contest(&position.into())?.trim_end().replace('\n', " "));
    }
    Ok(())
}
