//! Memory for the system to read into.

use std::ops::{Deref, DerefMut, Range};

const CACHE_LINE: usize = 64;

/// Bytes that start on a cache line.
///
/// The allocator puts a large block 16 bytes into a page, and Zen 3 copies four times as slowly
/// when the target lies 1 to 31 bytes further into its page than the source.
#[derive(Debug)]
pub(super) struct ReadBuffer {
    memory: Vec<u8>,
    aligned: Range<usize>,
}

impl ReadBuffer {
    pub fn new(length: usize) -> Self {
        let memory = vec![0; length + CACHE_LINE];
        let start = memory.as_ptr().align_offset(CACHE_LINE);
        Self { memory, aligned: start..start + length }
    }
}

impl Deref for ReadBuffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[self.aligned.clone()]
    }
}

impl DerefMut for ReadBuffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.memory[self.aligned.clone()]
    }
}

#[test]
fn a_buffer_of_any_length_starts_on_a_cache_line() {
    for length in [1, 100, 16 << 10, 128 << 10, 64 << 20] {
        let buffer = ReadBuffer::new(length);
        assert_eq!((buffer.as_ptr().addr() % CACHE_LINE, buffer.len()), (0, length));
    }
}
