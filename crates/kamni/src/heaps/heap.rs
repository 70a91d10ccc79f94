//! A heap's size in an answer.

use std::fmt;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// The size of a heap: a whole number of any length.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heap(BigInt);

impl Heap {
    pub(super) fn list<T: Clone + Into<BigInt>>(heaps: &[T]) -> Vec<Self> {
        heaps.iter().map(|heap| Self(heap.clone().into())).collect()
    }

    /// The size, if it fits 64 bits. `Display` gives any size in full.
    ///
    /// ```
    /// let rules: kamni::Rules = "heaps: 10**30\ntake: 1, 2".parse()?;
    /// let answer = rules.solve()?;
    /// let heap = &answer.winning_moves()[0][0];
    /// assert_eq!((heap.to_i64(), heap.to_string()), (None, "9".repeat(30)));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_i64(&self) -> Option<i64> {
        self.0.to_i64()
    }
}

impl PartialEq<i64> for Heap {
    fn eq(&self, other: &i64) -> bool {
        self.to_i64() == Some(*other)
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
