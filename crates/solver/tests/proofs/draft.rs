//! A proof as a forger edits it: as text.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use scorpion_solver::{Card, Position, Proof, Rejection};

#[derive(Clone, Default)]
struct Step {
    facts: Vec<String>,
    /// Each move, with the number of its step.
    moves: Vec<(String, usize)>,
}

#[derive(Clone)]
pub(crate) struct Draft(Vec<Step>);

impl Draft {
    pub(crate) fn of(proof: &Proof) -> Draft {
        let step = |line: &str| {
            let (_, rest) = line.split_once(": ").unwrap();
            let (facts, moves) = rest.split_once("; ").unwrap_or((rest, ""));
            let moves = moves.split(", ").filter_map(|phrase| phrase.split_once(" -> "));
            Step {
                facts: facts.split(", ").map(str::to_owned).collect(),
                moves: moves.map(|(name, next)| (name.to_owned(), next.parse().unwrap())).collect(),
            }
        };
        Draft(proof.to_string().lines().skip(1).map(step).collect())
    }

    /// One step, with a true place for each card on the table or in a cell.
    pub(crate) fn describing(position: &Position) -> Draft {
        Draft(vec![Step { facts: places(position).collect(), moves: Vec::new() }])
    }

    /// Puts right, in every step, the places by which a position differs from the proof's own.
    pub(crate) fn fitted(mut self, own: &Position, other: &Position) -> Draft {
        let own: Vec<String> = places(own).collect();
        for place in places(other).filter(|place| !own.contains(place)) {
            let facts = self.0.iter_mut().flat_map(|step| &mut step.facts);
            facts.filter(|fact| is_place_of(fact, &place)).for_each(|fact| fact.clone_from(&place));
        }
        self
    }

    pub(crate) fn proof(&self) -> Proof {
        let line = |(step, number): (&Step, usize)| {
            let moves =
                Vec::from_iter(step.moves.iter().map(|(name, next)| format!("{name}->{next}")));
            format!("{number}:{};{}\n", step.facts.join(","), moves.join(","))
        };
        let lines: String = self.0.iter().zip(1..).map(line).collect();
        format!("scorpion proof 1\n{lines}").parse().unwrap()
    }

    /// Says no more of the card whose move escapes.
    pub(crate) fn forget(&mut self, step: usize, played: &str) {
        self.0[step - 1].facts.retain(|fact| !is_place_of(fact, played));
    }

    /// Tries in some random way to get past a rejection.
    pub(crate) fn tamper(&mut self, rejection: Rejection, rng: &mut ChaCha8Rng) {
        let (at, count) = (rejection.step() - 1, self.0.len());
        let played = rejection.escaping_move().unwrap_or_else(|| any_card(rng).to_string());
        let named = self.0[at].moves.iter().find(|(name, _)| *name == played).map(|&(_, it)| it);
        match rng.random_range(0..8) {
            0 => self.name(at, played, rng.random_range(1..=count)),
            1 => {
                self.0.push(self.0[at].clone());
                self.forget(count + 1, &played);
                self.name(at, played, count + 1);
            }
            2 if at > 0 => {
                self.0.remove(at);
                let moves = self.0.iter_mut().flat_map(|step| &mut step.moves);
                moves.filter(|(_, next)| *next > at).for_each(|(_, next)| *next -= 1);
            }
            3 => {
                let facts = &mut self.0[named.map_or(at, |next| next - 1)].facts;
                let dropped = facts.choose(rng).filter(|it| !it.starts_with("stock")).cloned();
                facts.retain(|fact| Some(fact) != dropped.as_ref());
            }
            4 => {
                let (card, other) = (any_card(rng), any_card(rng));
                let places =
                    ["loose", "base", "base 1", "reserve", "home", &format!("on <{other}>")];
                let fact = format!("{card} {}", places.choose(rng).unwrap());
                self.forget(at + 1, &fact);
                self.0[at].facts.push(fact);
            }
            _ => self.forget(at + 1, &played),
        }
    }

    fn name(&mut self, at: usize, played: String, next: usize) {
        self.0[at].moves.retain(|(name, _)| *name != played);
        self.0[at].moves.push((played, next));
    }
}

fn places(position: &Position) -> impl Iterator<Item = String> {
    Card::all().filter_map(|card| match position.under(card) {
        Some(under) if position.face_down().contains(under) => Some(format!("{card} on <{under}>")),
        Some(under) => Some(format!("{card} on {under}")),
        None if position.cells().contains(&Some(card)) => Some(format!("{card} loose")),
        None => position.column_of(card).map(|column| format!("{card} base {column}")),
    })
}

/// Whether a fact gives a place to the card that a text begins with.
fn is_place_of(fact: &str, text: &str) -> bool {
    fact[..2] == text[..2] && !fact.ends_with("clear")
}

fn any_card(rng: &mut ChaCha8Rng) -> Card {
    Card::all().choose(rng).unwrap()
}
