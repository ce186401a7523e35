//! Decides eight games at once from their first four digits.
//!
//! Both numbers of a game are cut at the same decimal place. With heads a ≤ b, and u the value of
//! that place, the numbers lie in [a·u, (a + 1)·u) and [b·u, (b + 1)·u). If 0 < a < b, they are
//! positive, unequal and in the same order, and their ratio lies between b/(a + 1) and (b + 1)/a.
//!
//! P/Q exceeds φ, by less than 10⁻⁸. Let d = Q·b − P·a.
//! - If d ≥ P, then b/(a + 1) ≥ P/Q > φ.
//! - If d ≤ −P, then b + 1 ≤ a·P/Q − (P − Q)/Q < a·φ + 10⁴·10⁻⁸ − 0.6, so (b + 1)/a < φ.
//!
//! Any other game needs its whole numbers.

use std::arch::x86_64::*;
use std::hint::black_box;

use fearless_simd::{Simd as _, kernel};
use safe_unaligned_simd::x86_64 as memory;

use super::scan::{Group, HEAD};

const P: i32 = 10_946;
const Q: i32 = 6_765;

/// Bit i is for game i.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub first_wins: u8,
    pub in_doubt: u8,
}

kernel!(
    #[inline(always)]
    pub(super) fn guess_avx2(cpu: Avx2, group: Group<16>) -> Guess {
        compare(cpu, heads(cpu, group))
    }
);

kernel!(
    #[inline(always)]
    pub(super) fn guess_avx512(cpu: Avx512, group: Group<16>) -> Guess {
        let cpu = cpu.level().as_avx2().expect("AVX-512 includes AVX2");
        let bits = _mm512_cvtepu16_epi32(_mm256_slli_epi16::<3>(shortfalls(cpu, group)));
        // The first digit is in the lowest byte, so this brings in zeros and drops the last digits.
        let text = _mm512_sllv_epi32(memory::_mm512_loadu_si512(group.heads), bits);
        let digits = _mm512_subs_epu8(text, _mm512_set1_epi8(b'0' as i8));
        let twos = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(1 << 8 | 10));
        let heads = _mm512_madd_epi16(twos, _mm512_set1_epi32(1 << 16 | 100));
        compare(cpu, _mm512_cvtepi32_epi16(heads))
    }
);

kernel!(
    #[inline(always)]
    fn compare(cpu: Avx2, heads: __m256i) -> Guess {
        let partners = partners(cpu, heads);
        let (a, b) = (_mm256_min_epi16(heads, partners), _mm256_max_epi16(heads, partners));
        let d = _mm256_madd_epi16(
            _mm256_blend_epi16::<0b1010_1010>(a, b),
            _mm256_set1_epi32(Q << 16 | (-P & 0xFFFF)),
        );
        // Both halves of a game hold the same value, so this exceeds P unless a is 0 or b.
        let apart = _mm256_min_epi16(a, _mm256_sub_epi16(b, a));
        let room = _mm256_min_epi32(_mm256_abs_epi32(d), apart);
        let signs = |games| _mm256_movemask_ps(_mm256_castsi256_ps(games)) as u8;
        Guess {
            first_wins: !signs(d),
            in_doubt: signs(_mm256_cmpgt_epi32(_mm256_set1_epi32(P), room)),
        }
    }
);

kernel!(
    /// The head of each number, in 16 bits.
    #[inline(always)]
    fn heads(cpu: Avx2, group: Group<16>) -> __m256i {
        let shortfalls = shortfalls(cpu, group);
        let starts = _mm256_sub_epi16(memory::_mm256_loadu_si256(group.previous_ends), shortfalls);
        let mut cuts = [0u16; 16];
        memory::_mm256_storeu_si256(
            &mut cuts,
            _mm256_add_epi16(starts, _mm256_set1_epi16(HEAD as i16 + 1)),
        );
        // Hidden, or the compiler picks each offset out of the vector instead of just loading it.
        let cuts = black_box(&cuts);
        // The bits of each window that come before its number.
        let foreign = _mm256_slli_epi16::<3>(shortfalls);
        let values = |first: usize, foreign| {
            // This order is the one that unpacking gives and packing undoes.
            let [a, b, c, d, e, f, g, h] =
                [0, 1, 2, 3, 8, 9, 10, 11].map(|lane| group.head_before(cuts[first + lane]));
            let own = _mm256_sllv_epi32(_mm256_set1_epi8(-1), foreign);
            let text = _mm256_and_si256(own, _mm256_setr_epi32(a, b, c, d, e, f, g, h));
            // Spaces and line ends are below '0', so they saturate to leading zeros.
            let digits = _mm256_subs_epu8(text, _mm256_set1_epi8(b'0' as i8));
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
            _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
        };
        let zero = _mm256_setzero_si256();
        _mm256_packus_epi32(
            values(0, _mm256_unpacklo_epi16(foreign, zero)),
            values(4, _mm256_unpackhi_epi16(foreign, zero)),
        )
    }
);

kernel!(
    /// How many bytes shorter each number is than the longer of its game, or than a head.
    #[inline(always)]
    fn shortfalls(cpu: Avx2, group: Group<16>) -> __m256i {
        // One more than the bytes between a number's end and the separator before it.
        let steps = _mm256_sub_epi16(
            memory::_mm256_loadu_si256(group.ends),
            memory::_mm256_loadu_si256(group.previous_ends),
        );
        let longer = _mm256_max_epu16(steps, partners(cpu, steps));
        _mm256_sub_epi16(_mm256_max_epu16(longer, _mm256_set1_epi16(HEAD as i16 + 1)), steps)
    }
);

kernel!(
    /// Swaps the two halves of each game.
    #[inline(always)]
    fn partners(cpu: Avx2, games: __m256i) -> __m256i {
        _mm256_or_si256(_mm256_slli_epi32::<16>(games), _mm256_srli_epi32::<16>(games))
    }
);

#[cfg(test)]
mod tests {
    use super::super::{Batch, Kernel, Need, Simd};
    use super::*;
    use crate::number::golden::word_exceeds_phi;

    /// Every pair of heads. A shorter number has a head with fewer digits.
    #[test]
    fn a_sure_guess_holds_whatever_is_left_out() {
        let Some(Kernel::Avx2(cpu)) = Kernel::pick(Some(Simd::Avx2)) else { return };
        const UNIT: u64 = 10u64.pow(15);
        let mut sure = 0;
        for x in 0..10_000 {
            for first in (0..10_000).step_by(8) {
                let guess = guess_from_heads(cpu, x, first);
                for lane in (0..8).filter(|lane| guess.in_doubt >> lane & 1 == 0) {
                    let y = first + lane;
                    let [a, b] = [x.min(y), x.max(y)].map(|head| head as u64 * UNIT);
                    let says = guess.first_wins >> lane & 1 == 1;
                    // The extreme that is worst for what it says.
                    let [a, b] = if says { [a + UNIT - 1, b] } else { [a, b + UNIT - 1] };
                    assert!(x.min(y) > 0 && x != y && word_exceeds_phi(a, b) == says, "{x} {y}");
                    sure += 1;
                }
            }
        }
        assert!(sure > 99_900_000);
    }

    kernel!(
        fn guess_from_heads(cpu: Avx2, x: i32, first: i32) -> Guess {
            let ys = _mm256_add_epi32(
                _mm256_set1_epi32(first),
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
            );
            compare(cpu, _mm256_or_si256(_mm256_set1_epi32(x), _mm256_slli_epi32::<16>(ys)))
        }
    );

    /// Every two lengths, with the digits left out at their least and greatest.
    #[test]
    fn both_numbers_are_cut_at_one_place() {
        let kernels = [Simd::Avx2, Simd::Avx512].map(|simd| Kernel::pick(Some(simd)));
        kernels.into_iter().flatten().for_each(cuts_at_one_place);
    }

    fn cuts_at_one_place(kernel: Kernel) {
        let numbers: Vec<u64> = (1..=19)
            .flat_map(|length| {
                let heads = ["1000", "1617", "1619", "6179", "6181", "9999"];
                heads.into_iter().flat_map(move |head| {
                    ["0", "9"]
                        .map(|tail| (head.to_owned() + &tail.repeat(15))[..length].parse().unwrap())
                })
            })
            .collect();
        let (mut batch, mut sure) = (Batch::new(), 0);
        for (gap, end) in [(" ", "\n"), (",", "\r\n"), (";", " \n")] {
            for (&x, &y) in numbers.iter().flat_map(|x| numbers.iter().map(move |y| (x, y))) {
                let text = format!("{x}{gap}{y}{end}").repeat(8) + &" ".repeat(128);
                batch.shortcuts.pause = 0;
                kernel.read(text.as_bytes(), Need::Winners, &mut batch);
                if let Some(first_wins) = batch.shortcuts.first_wins[0] {
                    let wins = word_exceeds_phi(x.min(y), x.max(y));
                    assert_eq!(first_wins, if wins { u8::MAX } else { 0 }, "{x} {y}");
                    sure += 1;
                }
            }
        }
        assert!(sure > 37_500, "{sure}");
    }
}
