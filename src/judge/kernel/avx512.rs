//! The AVX-512 kernel: eight numbers to a vector.

use std::arch::x86_64::*;

use fearless_simd::kernel;
use safe_unaligned_simd::x86_64 as memory;

use super::batch::{Batch, EightGames};
use super::portable;
use super::scan::{Group, MAX_HIGH_PART, MAX_SPAN, Scan, Shape};
use super::sizes::BLOCK;
use crate::Player;
use crate::game::outcome::RatioTest;
use crate::judge::phrases::Phrases;

kernel!(
    pub(super) fn read(cpu: Avx512, text: &[u8], batch: &mut Batch) -> usize {
        let lines = scan(cpu, text, &mut batch.scan);
        let numbers = convert(cpu, &batch.scan, 2 * lines, &mut batch.numbers.0);
        batch.games = lines.min(numbers / 2);
        batch.scan.length_of(batch.games)
    }
);

kernel!(
    #[inline]
    fn scan(cpu: Avx512, text: &[u8], scan: &mut Scan) -> usize {
        let offsets: [u8; BLOCK] = std::array::from_fn(|offset| offset as u8);
        let offsets = memory::_mm512_loadu_si512(&offsets);
        let ends_in = |block: &[u8; BLOCK], shape: &mut Shape| {
            let bytes = memory::_mm512_loadu_si512(block);
            let values = _mm512_sub_epi8(bytes, _mm512_set1_epi8(b'0' as i8));
            let digits = _mm512_cmplt_epu8_mask(values, _mm512_set1_epi8(10));
            let equal = |byte: u8| _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(byte as i8));
            shape.ends(digits, equal, |bits, mask| _pdep_u64(bits, mask))
        };
        let mut base = _mm256_setzero_si256();
        scan.run(text, ends_in, |ends, slots| {
            let packed = _mm512_castsi512_si256(_mm512_maskz_compress_epi8(ends, offsets));
            let halves = slots.as_chunks_mut::<16>().0;
            let store = |half, ends| {
                memory::_mm256_storeu_si256(
                    half,
                    _mm256_add_epi16(_mm256_cvtepu8_epi16(ends), base),
                )
            };
            // An unaligned store of 64 bytes is slow, and half is nearly always enough.
            let [first, second] = halves else { return };
            store(first, _mm256_castsi256_si128(packed));
            if ends.count_ones() > 16 {
                store(second, _mm256_extracti128_si256::<1>(packed));
            }
            base = _mm256_add_epi16(base, _mm256_set1_epi16(BLOCK as i16));
        })
    }
);

kernel!(
    /// Converts at least `count` numbers, or returns the index of the first that is zero or too long.
    #[inline]
    fn convert(cpu: Avx512, scan: &Scan, count: usize, numbers: &mut [u64]) -> usize {
        let slots = numbers[..count.next_multiple_of(8)].as_chunks_mut::<8>().0;
        for (index, (group, slots)) in scan.groups::<8>(0).zip(slots).enumerate() {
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
                return 8 * index + zeros.trailing_zeros() as usize;
            }
        }
        count
    }
);

kernel!(
    /// For each of eight numbers, the value of the 16 places that start `BACK` before its end.
    #[inline]
    fn sixteen_digits<const BACK: usize>(cpu: Avx512, group: Group<8>, steps: __m128i) -> __m512i {
        let distances: [u8; 64] = std::array::from_fn(|byte| (BACK - byte % 16) as u8);
        // Packing interleaves two vectors, so one takes the even numbers and one the odd.
        let fours_of = |parity: usize| {
            let window =
                |lane: usize| memory::_mm_loadu_si128(group.window::<BACK>(2 * lane + parity));
            let text = _mm512_castsi128_si512(window(0));
            let text = _mm512_inserti32x4::<1>(text, window(1));
            let text = _mm512_inserti32x4::<2>(text, window(2));
            let text = _mm512_inserti32x4::<3>(text, window(3));
            let owners: [u8; 64] = std::array::from_fn(|byte| (byte / 16 * 4 + 2 * parity) as u8);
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
        batch.answer(phrases, out, |_, games: &EightGames| {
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
