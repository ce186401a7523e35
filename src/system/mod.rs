//! What every command needs of the system: signals and files.

pub mod files;
pub mod folder;
pub mod interrupts;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
