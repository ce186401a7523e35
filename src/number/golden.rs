//! The exact test of b/a against the golden ratio φ: the sign of D(a, b) = b(b − a) − a².

use dashu_int::ops::{BitTest, SquareRoot};
use dashu_int::{IBig, UBig};

use crate::number::digits::Digits;

/// D(a, b), which is never zero for a > 0.
pub(crate) fn form(a: &UBig, b: &UBig) -> IBig {
    // 4D = (2b − a)² − 5a², and squares are cheaper than products.
    (IBig::from((IBig::from(b << 1) - a).sqr()) - a.sqr() * 5u8) >> 2
}

/// ⌊n/φ⌋.
pub(crate) fn floor_over_phi(n: &UBig) -> UBig {
    ((n.sqr() * 5u8).sqrt() - n) >> 1
}

/// Whether b/a > φ, for a ≤ b.
#[inline]
pub(crate) fn word_exceeds_phi(a: u64, b: u64) -> bool {
    // Each product fits a u128; their signed difference would not.
    u128::from(b) * u128::from(b - a) > u128::from(a) * u128::from(a)
}

/// Whether b/a > φ.
pub(crate) fn exceeds_phi(a: &UBig, b: &UBig) -> bool {
    if b <= a {
        return false;
    }
    match (u64::try_from(a), u64::try_from(b)) {
        (Ok(a), Ok(b)) => word_exceeds_phi(a, b),
        _ => form(a, b) > IBig::ZERO,
    }
}

/// Whether b/a > φ, for a ≤ b, converting few more digits than it takes to prove the answer.
pub(crate) fn digits_exceed_phi(a: Digits, b: Digits) -> bool {
    let cut = b.len().saturating_sub(Digits::IN_A_WORD);
    if let (Some(x), Some(y)) = (a.cut(cut).to_word(), b.cut(cut).to_word()) {
        let above = word_exceeds_phi(x, y);
        // The digits cut off put b/a between y/(x + 1) and (y + 1)/x.
        let holds = || if above { word_exceeds_phi(x + 1, y) } else { !word_exceeds_phi(x, y + 1) };
        if cut == 0 || holds() {
            return above;
        }
    }
    let limbs = b.len().div_ceil(LIMB_DIGITS);
    if limbs < MIN_LIMBS_TO_PACK {
        return exceeds_phi(&a.to_big(), &b.to_big());
    }
    // Each try is 16 times the last, so the failed ones cost a small part of the whole.
    let tries = (1..=3).rev().map(|step| limbs >> (4 * step)).filter(|&kept| kept > 0);
    tries.chain([limbs]).find_map(|kept| by_leading_limbs(a, b, kept, limbs - kept)) == Some(true)
}

/// A limb is a digit in base B = 10²⁹⁸, which is below 2⁹⁹⁰.
const LIMB_DIGITS: usize = 298;
/// Holds a sum of up to 2⁶⁰ products of two numbers below 3B.
const SLOT_BITS: usize = 2048;
/// Shorter numbers are quicker to convert.
const MIN_LIMBS_TO_PACK: usize = 32;

/// Whether b/a > φ, if that is proved without the last `cut` limbs.
///
/// Converting a whole number to binary costs several multiplications of its size. This takes two:
/// 4D = 5b² − (2a + b)² is a polynomial in B, and with each limb in a wide slot of its own, one
/// binary square gives all the coefficients of a polynomial's square (Kronecker substitution).
fn by_leading_limbs(a: Digits, b: Digits, kept: usize, cut: usize) -> Option<bool> {
    let [a, b] = [a, b].map(|number| {
        let limbs: Vec<UBig> = number.cut(cut * LIMB_DIGITS).limbs(LIMB_DIGITS).collect();
        UBig::from_chunks(limbs.iter(), SLOT_BITS)
    });
    let minus = ((a << 1) + &b).sqr().to_chunks(SLOT_BITS);
    let plus = (b.sqr() * 5u8).to_chunks(SLOT_BITS);
    // The limbs cut off would add to all but the leading `kept` coefficients.
    let known = if cut == 0 { plus.len() } else { kept };
    let (base, mut value) = (IBig::from(10).pow(LIMB_DIGITS), IBig::ZERO);
    for (plus, minus) in plus.iter().zip(&minus).rev().take(known) {
        value = value * &base + plus - minus;
        // Every later coefficient fits a slot, so together they cannot change this sign.
        if value.bit_len() > SLOT_BITS {
            return Some(value > IBig::ZERO);
        }
    }
    (cut == 0).then_some(value > IBig::ZERO)
}
