//! The AVX-512 kernel: eight numbers to a vector.

use std::arch::x86_64::*;
use std::array::from_fn;
use std::ops::Range;

use fearless_simd::kernel;
use safe_unaligned_simd::x86_64 as memory;

use super::batch::{Batch, EightGames, Need};
use super::scan::{Found, Group, HEAD, MAX_HIGH_PART, MAX_SPAN, Scan};
use super::shape::Shape;
use super::sizes::BLOCK;
use super::{heads, portable};
use crate::Player;
use crate::game::outcome::RatioTest;
use crate::judge::phrases::Phrases;

kernel!(
    pub(super) fn read(cpu: Avx512, text: &[u8], need: Need, batch: &mut Batch) -> usize {
        let lines = if batch.shortcuts.are_tried(need) {
            scan::<HEAD>(cpu, text, &mut batch.scan)
        } else {
            scan::<0>(cpu, text, &mut batch.scan)
        };
        batch.take_lines(
            lines,
            need,
            #[inline(always)]
            |group| heads::guess_avx512(cpu, group),
            |scan, wanted, numbers| convert(cpu, scan, wanted, numbers),
        )
    }
);

kernel!(
    #[inline(never)]
    fn scan<const KEPT: usize>(cpu: Avx512, text: &[u8], scan: &mut Scan) -> usize {
        scan.run(
            text,
            #[inline(always)]
            |block: &[u8; BLOCK], shape: &mut Shape, spacing| {
                let bytes = memory::_mm512_loadu_si512(block);
                let values = _mm512_sub_epi8(bytes, _mm512_set1_epi8(b'0' as i8));
                let digits = _mm512_cmplt_epu8_mask(values, _mm512_set1_epi8(10));
                let equal = |byte: u8| _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(byte as i8));
                shape.ends(spacing, digits, equal, |bits, mask| _pdep_u64(bits, mask))
            },
            #[inline(always)]
            |found| record::<KEPT>(cpu, found),
        )
    }
);

kernel!(
    /// Notes each separator's offset, and the `KEPT` bytes after it: a head, or none.
    #[inline(always)]
    fn record<const KEPT: usize>(cpu: Avx512, found: Found<'_>) {
        let load = |bytes: &[u8; BLOCK]| memory::_mm512_loadu_si512(bytes);
        let (this, next) = (load(found.blocks[0]), load(found.blocks[1]));
        let base = _mm256_set1_epi16(found.base as i16);
        let mut ends = _mm512_maskz_compress_epi8(found.ends, load(&from_fn(|at| at as u8)));
        let (offsets, heads) =
            (found.offsets.as_chunks_mut::<16>().0, found.heads.as_chunks_mut::<16>().0);
        for half in 0..2 {
            let wide = _mm256_cvtepu8_epi16(_mm512_castsi512_si128(ends));
            memory::_mm256_storeu_si256(&mut offsets[half], _mm256_add_epi16(wide, base));
            if KEPT > 0 {
                let spread = _mm512_permutexvar_epi8(load(&from_fn(|at| (at / HEAD) as u8)), ends);
                let sources = _mm512_add_epi8(spread, load(&from_fn(|at| (1 + at % HEAD) as u8)));
                let gathered = _mm512_permutex2var_epi8(this, sources, next);
                memory::_mm512_storeu_si512(&mut heads[half], gathered);
            }
            // Sixteen numbers are nearly always all that a block holds.
            if found.ends.count_ones() <= 16 {
                break;
            }
            ends = _mm512_alignr_epi32::<4>(ends, ends);
        }
    }
);

kernel!(
    #[inline(always)]
    fn convert(cpu: Avx512, scan: &Scan, wanted: Range<usize>, numbers: &mut [u64]) -> usize {
        let slots = numbers[wanted.start..wanted.end.next_multiple_of(8)].as_chunks_mut::<8>().0;
        for (index, (group, slots)) in scan.groups::<8>(wanted.start).zip(slots).enumerate() {
            // One more than the bytes between a number's end and the separator before it.
            let steps = _mm_sub_epi16(
                memory::_mm_loadu_si128(group.ends),
                memory::_mm_loadu_si128(group.previous_ends),
            );
            let mut values = sixteen_digits::<16>(cpu, group, steps);
            if _mm_cmpgt_epi16_mask(steps, _mm_set1_epi16(17)) != 0 {
                let heads = sixteen_digits::<32>(cpu, group, steps);
                let fits = _mm_cmple_epi16_mask(steps, _mm_set1_epi16(MAX_SPAN + 1))
                    & _mm512_cmple_epi64_mask(heads, _mm512_set1_epi64(MAX_HIGH_PART));
                let heads = _mm512_mullo_epi64(heads, _mm512_set1_epi64(10i64.pow(16)));
                values = _mm512_maskz_add_epi64(fits, values, heads);
            }
            memory::_mm512_storeu_si512(slots, values);
            let zeros = _mm512_testn_epi64_mask(values, values);
            if zeros != 0 {
                return wanted.start + 8 * index + zeros.trailing_zeros() as usize;
            }
        }
        wanted.end
    }
);

kernel!(
    /// For each of eight numbers, the value of the 16 places that start `BACK` before its end.
    #[inline(always)]
    fn sixteen_digits<const BACK: usize>(cpu: Avx512, group: Group<8>, steps: __m128i) -> __m512i {
        let distances: [u8; 64] = from_fn(|byte| (BACK - byte % 16) as u8);
        // Packing interleaves two vectors, so one takes the even numbers and one the odd.
        let fours_of = |parity: usize| {
            let window =
                |lane: usize| memory::_mm_loadu_si128(group.window::<BACK>(2 * lane + parity));
            let text = _mm512_castsi128_si512(window(0));
            let text = _mm512_inserti32x4::<1>(text, window(1));
            let text = _mm512_inserti32x4::<2>(text, window(2));
            let text = _mm512_inserti32x4::<3>(text, window(3));
            let owners: [u8; 64] = from_fn(|byte| (byte / 16 * 4 + 2 * parity) as u8);
            let owners = memory::_mm512_loadu_si512(&owners);
            let steps = _mm512_permutexvar_epi8(owners, _mm512_zextsi128_si512(steps));
            let own = _mm512_cmplt_epu8_mask(memory::_mm512_loadu_si512(&distances), steps);
            // Spaces and line ends are below '0', so they saturate to leading zeros.
            let digits = _mm512_maskz_subs_epu8(own, text, _mm512_set1_epi8(b'0' as i8));
            let twos = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(1 << 8 | 10));
            _mm512_madd_epi16(twos, _mm512_set1_epi32(1 << 16 | 100))
        };
        let fours = _mm512_packus_epi32(fours_of(0), fours_of(1));
        let eights = _mm512_madd_epi16(fours, _mm512_set1_epi32(1 << 16 | 10_000));
        let high = _mm512_mul_epu32(eights, _mm512_set1_epi64(100_000_000));
        _mm512_add_epi64(high, _mm512_srli_epi64::<32>(eights))
    }
);

kernel!(
    pub(super) fn answer(
        cpu: Avx512,
        batch: &Batch,
        test: RatioTest,
        phrases: &Phrases,
        out: &mut Vec<u8>,
    ) {
        let equal_wins = if test.on_equal_numbers == Player::First { u8::MAX } else { 0 };
        let products = |a, b| (_mm512_mul_epu32(b, _mm512_sub_epi64(b, a)), _mm512_mul_epu32(a, a));
        batch.answer(phrases, out, |games: &EightGames| {
            let halves = games.as_flattened().as_chunks::<8>().0;
            let low = memory::_mm512_loadu_si512(&halves[0]);
            let high = memory::_mm512_loadu_si512(&halves[1]);
            let x =
                _mm512_permutex2var_epi64(low, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), high);
            let y =
                _mm512_permutex2var_epi64(low, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), high);
            let (a, b) = (_mm512_min_epu64(x, y), _mm512_max_epu64(x, y));
            let (mut product, mut square) = products(a, b);
            let wide = _mm512_cmpgt_epu64_mask(b, _mm512_set1_epi64(u32::MAX.into()));
            if wide != 0 {
                // Keep 32 leading bits. The bits cut off move D by at most 3b + 1, which is below 2³⁴.
                let cut =
                    _mm512_maskz_sub_epi64(wide, _mm512_set1_epi64(32), _mm512_lzcnt_epi64(b));
                (product, square) = products(_mm512_srlv_epi64(a, cut), _mm512_srlv_epi64(b, cut));
                let margin = _mm512_sub_epi64(
                    _mm512_max_epu64(product, square),
                    _mm512_min_epu64(product, square),
                );
                if _mm512_mask_cmplt_epu64_mask(wide, margin, _mm512_set1_epi64(1 << 34)) != 0 {
                    return portable::first_wins(games, test);
                }
            }
            _mm512_cmpgt_epu64_mask(product, square) | (_mm512_cmpeq_epi64_mask(a, b) & equal_wins)
        });
    }
);
