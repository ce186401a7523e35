//! The AVX-512 kernel: eight numbers to a vector.

use std::arch::x86_64::*;

use fearless_simd::kernel;
use safe_unaligned_simd::x86_64 as memory;

use super::batch::{BLOCK, Batch, EightGames};
use super::portable;
use super::scan::{MAX_HEAD, MAX_SPAN, Scan, Shape};
use crate::Player;
use crate::judge::phrases::Phrases;
use crate::outcome::RatioTest;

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
        scan.run(text, ends_in, |ends, base, slots| {
            let packed = _mm512_castsi512_si256(_mm512_maskz_compress_epi8(ends, offsets));
            let ends =
                _mm512_add_epi16(_mm512_cvtepu8_epi16(packed), _mm512_set1_epi16(base as i16));
            memory::_mm512_storeu_si512(slots, ends);
        })
    }
);

kernel!(
    /// Converts at least `count` numbers, or returns the index of the first that is zero or too long.
    #[inline]
    fn convert(cpu: Avx512, scan: &Scan, count: usize, numbers: &mut [u64]) -> usize {
        for (first, slots) in (0..count).step_by(8).zip(numbers.as_chunks_mut::<8>().0) {
            let Some((ends, previous)) = scan.ends::<8>(first) else { return first };
            // One more than the bytes between a number's end and the separator before it.
            let steps =
                _mm_sub_epi16(memory::_mm_loadu_si128(ends), memory::_mm_loadu_si128(previous));
            let mut values = sixteen_digits::<16>(cpu, scan, ends, steps);
            if _mm_cmpgt_epi16_mask(steps, _mm_set1_epi16(17)) != 0 {
                let heads = sixteen_digits::<32>(cpu, scan, ends, steps);
                let fits = _mm_cmple_epi16_mask(steps, _mm_set1_epi16(MAX_SPAN + 1))
                    & _mm512_cmple_epi64_mask(heads, _mm512_set1_epi64(MAX_HEAD));
                let heads = _mm512_mullo_epi64(heads, _mm512_set1_epi64(10i64.pow(16)));
                values = _mm512_maskz_add_epi64(fits, values, heads);
            }
            memory::_mm512_storeu_si512(slots, values);
            let zeros = _mm512_testn_epi64_mask(values, values);
            if zeros != 0 {
                return first + zeros.trailing_zeros() as usize;
            }
        }
        count
    }
);

kernel!(
    /// For each of eight numbers, the value of the 16 places that start `BACK` before its end.
    #[inline]
    fn sixteen_digits<const BACK: usize>(
        cpu: Avx512,
        scan: &Scan,
        ends: &[u16; 8],
        steps: __m128i,
    ) -> __m512i {
        let distances: [u8; 64] = const { bytes::<BACK>(Table::Distance) };
        let owners: [u8; 64] = const { bytes::<BACK>(Table::Owner) };
        // Packing interleaves two vectors, so one takes the even numbers and one the odd.
        let groups_of_four_digits = |parity: usize| {
            let window =
                |lane: usize| memory::_mm_loadu_si128(scan.window::<BACK>(ends[2 * lane + parity]));
            let text = _mm512_castsi128_si512(window(0));
            let text = _mm512_inserti32x4::<1>(text, window(1));
            let text = _mm512_inserti32x4::<2>(text, window(2));
            let text = _mm512_inserti32x4::<3>(text, window(3));
            let owners = _mm512_add_epi8(
                memory::_mm512_loadu_si512(&owners),
                _mm512_set1_epi8(2 * parity as i8),
            );
            let steps = _mm512_permutexvar_epi8(owners, _mm512_zextsi128_si512(steps));
            let own = _mm512_cmplt_epu8_mask(memory::_mm512_loadu_si512(&distances), steps);
            // Spaces and line ends are below '0', so they saturate to leading zeros.
            let digits = _mm512_maskz_subs_epu8(own, text, _mm512_set1_epi8(b'0' as i8));
            let twos = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(1 << 8 | 10));
            _mm512_madd_epi16(twos, _mm512_set1_epi32(1 << 16 | 100))
        };
        let fours = _mm512_packus_epi32(groups_of_four_digits(0), groups_of_four_digits(1));
        let eights = _mm512_madd_epi16(fours, _mm512_set1_epi32(1 << 16 | 10_000));
        _mm512_add_epi64(
            _mm512_mul_epu32(eights, _mm512_set1_epi64(100_000_000)),
            _mm512_srli_epi64::<32>(eights),
        )
    }
);

enum Table {
    Distance,
    Owner,
}
const fn bytes<const BACK: usize>(table: Table) -> [u8; 64] {
    let mut out = [0; 64];
    let mut i = 0;
    while i < 64 {
        out[i] = match table {
            Table::Distance => BACK - i % 16,
            Table::Owner => i / 16 * 4,
        } as u8;
        i += 1;
    }
    out
}

kernel!(
    pub(super) fn answer(
        cpu: Avx512,
        batch: &Batch,
        test: RatioTest,
        phrases: &Phrases,
        out: &mut Vec<u8>,
    ) {
        let equal_wins = if test.on_equal_numbers == Player::First { u8::MAX } else { 0 };
        batch.answer(phrases, out, |games: &EightGames| {
            let halves = games.as_flattened().as_chunks::<8>().0;
            let (low, high) =
                (memory::_mm512_loadu_si512(&halves[0]), memory::_mm512_loadu_si512(&halves[1]));
            let x =
                _mm512_permutex2var_epi64(low, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), high);
            let y =
                _mm512_permutex2var_epi64(low, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), high);
            let (a, b) = (_mm512_min_epu64(x, y), _mm512_max_epu64(x, y));
            if _mm512_cmpgt_epu64_mask(b, _mm512_set1_epi64(u32::MAX.into())) != 0 {
                return portable::first_wins(games, test);
            }
            let above = _mm512_cmpgt_epu64_mask(
                _mm512_mul_epu32(b, _mm512_sub_epi64(b, a)),
                _mm512_mul_epu32(a, a),
            );
            above | (_mm512_cmpeq_epi64_mask(a, b) & equal_wins)
        });
    }
);
