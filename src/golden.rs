//! The exact test of b/a against the golden ratio φ: the sign of D(a, b) = b(b − a) − a².

use dashu_int::UBig;

use crate::digits::{Digits, Powers};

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
        // 4D = (2b − a)² − 5a², and squares are cheaper than products.
        _ => ((b << 1) - a).sqr() > a.sqr() * 5u8,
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
    // Each try is 16 times the last, so the failed ones cost a small part of the whole.
    let tries = (1..=5).rev().map(|step| b.len() >> (4 * step));
    for kept in tries.filter(|&kept| kept > Digits::IN_A_WORD) {
        let cut = b.len() - kept;
        let (x, y) = convert_both(a.cut(cut), b.cut(cut));
        if exceeds_phi(&(&x + 1u8), &y) {
            return true;
        }
        if !exceeds_phi(&x, &(y + 1u8)) {
            return false;
        }
    }
    let (a, b) = convert_both(a, b);
    exceeds_phi(&a, &b)
}

fn convert_both(a: Digits, b: Digits) -> (UBig, UBig) {
    let powers = Powers::for_length(b.len());
    (powers.convert(a), powers.convert(b))
}
