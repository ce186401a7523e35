//! The AVX2 kernel: four numbers to a vector.

use std::arch::x86_64::*;
use std::hint::black_box;
use std::ops::Range;
use std::sync::atomic::{Ordering, compiler_fence};

use fearless_simd::kernel;
use safe_unaligned_simd::x86_64 as memory;

use super::batch::{Batch, EightGames, Need};
use super::scan::{Found, Group, MAX_HIGH_PART, MAX_SPAN, Scan};
use super::shape::Shape;
use super::sizes::BLOCK;
use super::{heads, portable};
use crate::Player;
use crate::game::outcome::RatioTest;
use crate::judge::phrases::Phrases;

kernel!(
    pub(super) fn read(cpu: Avx2, text: &[u8], need: Need, batch: &mut Batch) -> usize {
        let lines = scan(cpu, text, &mut batch.scan);
        batch.take_lines(
            lines,
            need,
            #[inline(always)]
            |group| heads::guess_avx2(cpu, group),
            |scan, wanted, numbers| convert(cpu, scan, wanted, numbers),
        )
    }
);

kernel!(
    #[inline(never)]
    fn scan(cpu: Avx2, text: &[u8], scan: &mut Scan) -> usize {
        scan.run(
            text,
            #[inline(always)]
            |block: &[u8; BLOCK], shape: &mut Shape, spacing| {
                let halves = block.as_chunks::<32>().0;
                let (low, high) = (
                    memory::_mm256_loadu_si256(&halves[0]),
                    memory::_mm256_loadu_si256(&halves[1]),
                );
                let mask = |low, high| {
                    u64::from(_mm256_movemask_epi8(low) as u32)
                        | (_mm256_movemask_epi8(high) as u64) << 32
                };
                // The comparison is signed, so '0' is moved to the lowest value.
                let is_digit = |bytes| {
                    let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8((0x80 - b'0') as i8));
                    _mm256_cmpgt_epi8(_mm256_set1_epi8(i8::MIN + 10), moved)
                };
                let equal = |byte: u8| {
                    let wanted = _mm256_set1_epi8(byte as i8);
                    mask(_mm256_cmpeq_epi8(low, wanted), _mm256_cmpeq_epi8(high, wanted))
                };
                shape.ends(spacing, mask(is_digit(low), is_digit(high)), equal, |bits, mask| {
                    _pdep_u64(bits, mask)
                })
            },
            #[inline(always)]
            |Found { mut ends, base, offsets, .. }| {
                // Eight at a time, wanted or not, makes the branch predictable.
                for eight in offsets.as_chunks_mut::<8>().0 {
                    for slot in eight {
                        *slot = base + ends.trailing_zeros() as u16;
                        // Without this fence the compiler gathers the eight in a vector, which is
                        // slower.
                        compiler_fence(Ordering::Release);
                        ends &= ends.wrapping_sub(1);
                    }
                    if ends == 0 {
                        break;
                    }
                }
            },
        )
    }
);

kernel!(
    #[inline(always)]
    fn convert(cpu: Avx2, scan: &Scan, wanted: Range<usize>, numbers: &mut [u64]) -> usize {
        // The step that each byte of a vector belongs to. This is hidden from the compiler, or one
        // shuffle compiles to three.
        let owners = |byte| _mm256_setr_m128i(_mm_set1_epi8(byte), _mm_set1_epi8(byte + 4));
        let owners = black_box([owners(0), owners(2)]);
        let slots = numbers[wanted.start..wanted.end.next_multiple_of(4)].as_chunks_mut::<4>().0;
        for (index, (group, slots)) in scan.groups::<4>(wanted.start).zip(slots).enumerate() {
            // One more than the bytes between a number's end and the separator before it.
            let steps = _mm_sub_epi16(
                memory::_mm_loadu_si64(group.ends),
                memory::_mm_loadu_si64(group.previous_ends),
            );
            let mut values = sixteen_digits::<16>(cpu, group, steps, owners);
            if _mm_movemask_epi8(_mm_cmpgt_epi16(steps, _mm_set1_epi16(17))) != 0 {
                let heads = sixteen_digits::<32>(cpu, group, steps, owners);
                let too_long = _mm256_or_si256(
                    _mm256_cvtepi16_epi64(_mm_cmpgt_epi16(steps, _mm_set1_epi16(MAX_SPAN + 1))),
                    _mm256_cmpgt_epi64(heads, _mm256_set1_epi64x(MAX_HIGH_PART)),
                );
                // 10¹⁶ = 5⁸ · 5⁸ · 2¹⁶, and a head that fits times 5⁸ is still below 2³².
                let factor = _mm256_set1_epi64x(5i64.pow(8));
                let heads = _mm256_slli_epi64::<16>(_mm256_mul_epu32(
                    _mm256_mul_epu32(heads, factor),
                    factor,
                ));
                values = _mm256_andnot_si256(too_long, _mm256_add_epi64(values, heads));
            }
            memory::_mm256_storeu_si256(slots, values);
            let zeros = _mm256_movemask_epi8(_mm256_cmpeq_epi64(values, _mm256_setzero_si256()));
            if zeros != 0 {
                return wanted.start + 4 * index + zeros.trailing_zeros() as usize / 8;
            }
        }
        wanted.end
    }
);

kernel!(
    /// For each of four numbers, the value of the 16 places that start `BACK` before its end.
    #[inline(always)]
    fn sixteen_digits<const BACK: usize>(
        cpu: Avx2,
        group: Group<4>,
        steps: __m128i,
        owners: [__m256i; 2],
    ) -> __m256i {
        let distances: [u8; 32] = std::array::from_fn(|byte| (BACK - byte % 16) as u8);
        // Packing interleaves two vectors, so one takes the even numbers and one the odd.
        let fours_of = |parity: usize| {
            let window = |lane: usize| group.window::<BACK>(2 * lane + parity);
            let text = memory::_mm256_loadu2_m128i(window(1), window(0));
            let steps = _mm256_shuffle_epi8(_mm256_broadcastq_epi64(steps), owners[parity]);
            let own = _mm256_cmpgt_epi8(steps, memory::_mm256_loadu_si256(&distances));
            // Spaces and line ends are below '0', so they saturate to leading zeros.
            let digits =
                _mm256_and_si256(own, _mm256_subs_epu8(text, _mm256_set1_epi8(b'0' as i8)));
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
            _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
        };
        let fours = _mm256_packus_epi32(fours_of(0), fours_of(1));
        let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
        _mm256_add_epi64(
            _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000)),
            _mm256_srli_epi64::<32>(eights),
        )
    }
);

kernel!(
    pub(super) fn answer(
        cpu: Avx2,
        batch: &Batch,
        test: RatioTest,
        phrases: &Phrases,
        out: &mut Vec<u8>,
    ) {
        let equal_wins = _mm256_set1_epi64x(-i64::from(test.on_equal_numbers == Player::First));
        let four_games = |low, high| {
            let (x, y) = (_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high));
            let (a, b) = (_mm256_min_epu32(x, y), _mm256_max_epu32(x, y));
            let above = _mm256_cmpgt_epi64(
                _mm256_mul_epu32(b, _mm256_sub_epi64(b, a)),
                _mm256_mul_epu32(a, a),
            );
            let wins =
                _mm256_or_si256(above, _mm256_and_si256(_mm256_cmpeq_epi64(a, b), equal_wins));
            // Unpacking left the games in the order 0, 2, 1, 3.
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_permute4x64_epi64::<0b11_01_10_00>(wins)))
                as u8
        };
        batch.answer(phrases, out, |games: &EightGames| {
            let quarters = games.as_flattened().as_chunks::<4>().0;
            let load = |index: usize| memory::_mm256_loadu_si256(&quarters[index]);
            let all = _mm256_or_si256(
                _mm256_or_si256(load(0), load(1)),
                _mm256_or_si256(load(2), load(3)),
            );
            // The comparison of products is signed, so the numbers must be below 2³¹.
            if _mm256_testz_si256(all, _mm256_set1_epi64x(!i64::from(i32::MAX))) == 0 {
                return portable::first_wins(games, test);
            }
            four_games(load(0), load(1)) | four_games(load(2), load(3)) << 4
        });
    }
);
