//! Fast readers for plain lines: two positive numbers that fit 64 bits, and a line end.
//!
//! A kernel may stop before any line. It never reports an error: the line reader does that.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
#[cfg(target_arch = "x86_64")]
mod heads;
mod portable;
#[cfg(target_arch = "x86_64")]
mod scan;
#[cfg(target_arch = "x86_64")]
mod shape;
#[cfg(target_arch = "x86_64")]
mod shortcuts;
mod sizes;

pub(super) use batch::{Batch, Need};
pub(super) use sizes::BLOCK;

use super::phrases::Phrases;
use crate::game::names::named;
use crate::game::outcome::RatioTest;

/// A code path for reading judge input. All give the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// x86-64 with all of Ice Lake's AVX-512, as in Zen 4 and later.
    Avx512,
    /// x86-64 at level v3: AVX2, BMI2, FMA and their peers.
    Avx2,
    /// Code that runs on any CPU.
    Portable,
}

named!(Simd { Avx512: "avx512", Avx2: "avx2", Portable: "portable" });

/// A code path, with the proof that the CPU has it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    Portable,
}

impl Kernel {
    /// The kernel asked for if the CPU has it, or with no wish the fastest.
    pub fn pick(wish: Option<Simd>) -> Option<Self> {
        let available = |simd| match simd {
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => fearless_simd::Level::new().as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => fearless_simd::Level::new().as_avx2().map(Self::Avx2),
            #[cfg(not(target_arch = "x86_64"))]
            Simd::Avx512 | Simd::Avx2 => None,
            Simd::Portable => Some(Self::Portable),
        };
        match wish {
            Some(simd) => available(simd),
            None => Simd::ALL.iter().copied().find_map(available),
        }
    }

    /// Fills `batch` from the plain lines at the start of `text`, and returns their length in bytes.
    #[cfg_attr(
        not(target_arch = "x86_64"),
        allow(unused_variables, reason = "only vectors skip digits")
    )]
    pub fn read(self, text: &[u8], need: Need, batch: &mut Batch) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(proof) => avx512::read(proof, text, need, batch),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(proof) => avx2::read(proof, text, need, batch),
            Self::Portable => portable::read(text, batch),
        }
    }

    /// Appends the answer to each game of `batch`.
    pub fn answer(self, batch: &Batch, test: RatioTest, phrases: &Phrases, out: &mut Vec<u8>) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(proof) => avx512::answer(proof, batch, test, phrases, out),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(proof) => avx2::answer(proof, batch, test, phrases, out),
            Self::Portable => batch.answer(phrases, out, |games| portable::first_wins(games, test)),
        }
    }
}
