//! The real binary, driven as its users drive it.

mod audit;
mod check;
#[cfg(target_os = "linux")]
mod confinement;

mod euclid;
mod explain;
mod first_use;
mod games;
// Under Wine there is no rustc to build programs with.
#[cfg(not(wine))]
mod grade;
mod judge_input;
#[cfg(not(wine))]
mod languages;
mod losses;
#[cfg(unix)]
mod manual;
mod map;
mod package;
mod play;
mod problem;
#[cfg(target_os = "linux")]
mod processes;
mod regrade;
mod reports;
#[path = "../library/search.rs"]
mod search;
mod streams;
mod students;
mod test_set;
mod watchdog;
#[cfg(not(wine))]
mod week;
#[cfg(windows)]
mod windows;
