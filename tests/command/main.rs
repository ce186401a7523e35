//! The real binary, driven as its users drive it.

mod audit;
mod check;
mod door;
mod euclid;
mod explain;
mod games;
mod grade;
mod judge_input;
mod languages;
#[cfg(unix)]
mod manual;
mod map;
mod package;
mod play;
#[cfg(target_os = "linux")]
mod processes;
#[path = "../library/search.rs"]
mod search;
mod streams;
mod students;
mod test_set;
#[cfg(windows)]
mod windows;
