//! Hints that come from a plan.
//!
//! With every card known, nearly every move of a Wasp keeps the win, so the samples cannot tell a
//! careful move from one that wastes a column. The planner chooses instead, and the samples only
//! overrule a lasting move that loses every one of them.
//!
//! No such hint is a split, and whether there is a plan changes only when a card turns up. So
//! between two lasting moves, each hint empties a column by a join, or leaves as many empty and
//! fills one of the stock's by a shift. Neither can go on for ever.

use std::num::NonZeroUsize;

use scorpion_core::{Move, View};
use scorpion_planner::{Advice, Table, advise};

use super::effect::{Effect, after};
use super::hint::{Choice, rank};
use super::kind::Player;
use super::question::Question;
use super::samples::stand_in;
use crate::{Error, Options, Solver, Verdict};

/// What the planner sees of a view, if the choice is the planner's: some cards must be guessed,
/// and no hidden one is known.
pub(super) fn table_for(player: Player, view: &View) -> Option<Table> {
    if player != Player::Planner || view.unknown().len() < 2 {
        return None;
    }
    Table::of(&stand_in(view)).filter(|table| table.hidden() == view.unknown())
}

/// The hint, with the figures of every move.
pub(super) fn choose(question: &Question<'_>, table: &Table) -> Result<Choice, Error> {
    let advice = advise(table);
    let has_hope = advice.map_or(Ok(false), |advice| leaves_hope(question, advice.played))?;
    weighed(question, advice, has_hope)
}

/// The move that [`choose`] gives. It seldom needs the figures.
pub(super) fn best(question: &Question<'_>, table: &Table) -> Result<Option<Move>, Error> {
    match advise(table) {
        Some(advice) if leaves_hope(question, advice.played)? => Ok(Some(advice.played)),
        hopeless => Ok(weighed(question, hopeless, false)?.best),
    }
}

fn weighed(
    question: &Question<'_>,
    advice: Option<Advice>,
    has_hope: bool,
) -> Result<Choice, Error> {
    let mut lasting = question.lasting_moves();
    // The planned move is weighed before a sample's states run out.
    lasting.sort_by_key(|&played| advice.is_none_or(|advice| advice.played != played));
    let tally = question.weigh_briefly(&lasting)?;
    let ranked = rank(&question.table, &lasting, &tally);
    let by_wins = ranked.iter().find(|ranked| !ranked.reversible);
    let advice = advice.filter(|_| has_hope || by_wins.is_none_or(|ranked| ranked.wins == 0));
    let best = advice.map(|advice| advice.played).or(by_wins.map(|ranked| ranked.played));
    let thousandths = |advice: Advice| match tally.alive[..] {
        [] => 0,
        _ => (advice.chance * 1000.0) as u32,
    };
    let chosen_by = if advice.is_some() { Player::Planner } else { Player::Wins };
    Ok(Choice { best, chosen_by, chance: advice.map(thousandths), ranked, tally })
}

/// Whether a move can be taken back, or escapes a proof of loss in some sample.
fn leaves_hope(question: &Question<'_>, played: Move) -> Result<bool, Error> {
    let Question { samples, count, table, options, .. } = question;
    if Effect::of(table, played) != Effect::Lasting {
        return Ok(true);
    }
    let mut solver = Solver::new(Options { threads: Some(NonZeroUsize::MIN), ..options.clone() });
    for next in (0..*count).filter_map(|number| after(&samples.get(number), &[played])) {
        if solver.solve(&next)?.verdict != Verdict::Loss {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use scorpion_core::{Game, Position};

    use super::*;
    use crate::player::hint::hinted_move;
    use crate::{HintOptions, hint};

    /// The one sample overrules a planned move in this deal.
    #[test]
    fn the_move_without_figures_is_the_hint_and_keeps_a_win_if_any_lasting_move_does() {
        let how = HintOptions { samples: 1.try_into().ok(), ..HintOptions::default() };
        let options = Options { threads: Some(NonZeroUsize::MIN), ..Options::default() };
        let mut overruled = 0;
        let mut position = Position::deal(Game::Wasp, "2001".parse().unwrap());
        while position.hidden().len() > 8 {
            let view = View::from(position.clone());
            let hint = hint(&view, &how, &options).unwrap();
            assert_eq!(hinted_move(&view, &how, &options).unwrap(), hint.best);
            let Some(best) = hint.best else { break };
            if hint.moves.iter().any(|ranked| !ranked.reversible && ranked.wins > 0) {
                assert!(hint.moves[0].wins + hint.moves[0].unknown > 0, "{hint:?}");
                overruled += usize::from(hint.chance.is_none());
            }
            position.play(best).unwrap();
        }
        assert!(overruled > 0);
    }
}
