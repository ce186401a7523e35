//! A program and all that it starts: what they use, and how they are ended.

#[cfg(target_os = "linux")]
mod linux;
mod sample;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use sample::Activity;
#[cfg(unix)]
pub use unix::ProcessTree;
#[cfg(windows)]
pub use windows::ProcessTree;
