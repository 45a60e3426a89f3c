//! The limits hold for strategies from outside, even those that ignore them.

use std::time::Duration;

use scorpion_solver::{Limit, Monitor, Verdict};

use crate::{endless, heedless, solved, vast, with_own};

#[test]
fn the_limit_on_states_is_kept_exactly() {
    for mut options in [with_own("endless", endless), with_own("heedless", heedless)] {
        options.node_limit = Some(777);
        let solution = solved(&vast(), options);
        assert_eq!((solution.verdict, solution.states), (Verdict::Unknown(Limit::Nodes), 777));
    }
}

#[test]
fn no_state_is_expanded_once_the_time_is_up() {
    for mut options in [with_own("endless", endless), with_own("heedless", heedless)] {
        options.time_limit = Some(Duration::ZERO);
        let solution = solved(&vast(), options);
        assert_eq!((solution.verdict, solution.states), (Verdict::Unknown(Limit::Time), 0));
    }
}

#[test]
fn cancelling_stops_the_very_next_state() {
    let monitor = Monitor::default();
    let handle = monitor.clone();
    let mut options = with_own("endless", move |graph| {
        graph.expand(graph.start())?.for_each(drop);
        handle.cancel();
        endless(graph)
    });
    options.monitor = monitor;
    let solution = solved(&vast(), options);
    assert_eq!((solution.verdict, solution.states), (Verdict::Unknown(Limit::Cancelled), 1));
}

#[test]
fn a_full_graph_is_no_loss_though_the_strategy_runs_out_of_nodes() {
    let mut options = with_own("heedless", heedless);
    options.memory_limit = 1_000_000;
    let solution = solved(&vast(), options);
    assert_eq!(solution.verdict, Verdict::Unknown(Limit::Memory));
    assert!((100_000..1_000_000).contains(&solution.peak_memory), "{solution:?}");
}

#[test]
fn a_strategys_own_memory_counts_and_each_figure_replaces_the_last() {
    const MB: usize = 1_000_000;
    let holding = |figures: [usize; 3]| {
        let options = with_own("holder", move |graph| {
            figures.into_iter().try_for_each(|bytes| graph.hold(bytes))
        });
        let solution = solved(&vast(), options);
        (solution.verdict, solution.peak_memory as usize / MB)
    };
    assert_eq!(holding([300 * MB, MB, 400 * MB]), (Verdict::Unknown(Limit::GaveUp), 400));
    assert_eq!(holding([MB, 512 * MB, 0]), (Verdict::Unknown(Limit::Memory), 1));
    assert_eq!(holding([MB, usize::MAX, 0]), (Verdict::Unknown(Limit::Memory), 1));
}
