//! The strategies and pruning rules, held against unpruned search and recorded verdicts.

#![cfg(test)]

mod any_rules;
mod cases;
mod family;
mod limits;
mod losses;
mod models;
mod pruning;
mod recorded;
mod shortening;
mod shortest;
mod strength;
mod support;
