//! The classic game in machine words: the twin of grundy.rs and outcome.rs for bulk work.

use crate::number::golden::word_exceeds_phi;

#[derive(Debug)]
pub(crate) struct Solved {
    pub grundy: u64,
    /// The multiple, and what it leaves of the larger number.
    pub winning_move: Option<(u64, u64)>,
}

impl Solved {
    /// Both numbers must be positive.
    #[inline]
    pub fn new([x, y]: [u64; 2]) -> Self {
        let (a, b) = (x.min(y), x.max(y));
        if a != b && !word_exceeds_phi(a, b) {
            return Self { grundy: 0, winning_move: None };
        }
        let (q, r) = (b / a, b % a);
        if r == 0 {
            return Self { grundy: q, winning_move: Some((q, 0)) };
        }
        let (br, aa) = (u128::from(b) * u128::from(r), u128::from(a).pow(2));
        let is_exception = q > 1 && aa % br.abs_diff(aa) == 0;
        let winning_move = if word_exceeds_phi(r, a) { (q - 1, r + a) } else { (q, r) };
        Self { grundy: q - u64::from((br < aa) != is_exception), winning_move: Some(winning_move) }
    }
}
