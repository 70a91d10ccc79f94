//! The moves of one position after another, in little over a byte each.
//!
//! Positions met one after the other are alike, and so are the numbers of the positions that their moves
//! leave. A move is therefore kept as its difference from the same move of the position before.

use smallvec::SmallVec;

/// How many moves of a position are remembered for the next.
const REMEMBERED: usize = 16;

pub(super) type MoveList = SmallVec<[u32; REMEMBERED]>;

#[derive(Default)]
pub(super) struct MoveLists {
    /// Each list's length, then its differences: seven bits to a byte, the top bit set if more follow.
    bytes: Vec<u8>,
    latest: [u32; REMEMBERED],
    total: usize,
}

impl MoveLists {
    /// How many moves the lists hold together.
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    pub fn push(&mut self, moves: &[u32]) {
        self.total += moves.len();
        self.write(moves.len() as u32);
        for (place, &next) in moves.iter().enumerate() {
            let change = next.wrapping_sub(std::mem::replace(&mut self.latest[place % REMEMBERED], next));
            // The sign goes to the lowest bit, so that a small fall is a small number too.
            self.write((change << 1) ^ (change >> 31).wrapping_neg());
        }
    }

    #[inline]
    fn write(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    /// Visits the lists in order, each with its number.
    pub fn for_each(&self, mut visit: impl FnMut(u32, &[u32])) {
        let (mut bytes, mut latest) = (self.bytes.iter(), [0_u32; REMEMBERED]);
        let mut read = || {
            let mut byte = *bytes.next()?;
            let (mut number, mut shift) = (u32::from(byte & 0x7f), 0);
            while byte >= 0x80 {
                (byte, shift) = (*bytes.next()?, shift + 7);
                number |= u32::from(byte & 0x7f) << shift;
            }
            Some(number)
        };
        let (mut moves, mut list) = (Vec::new(), 0);
        while let Some(length) = read() {
            let length = length as usize;
            if moves.len() < length {
                moves.resize(length, 0);
            }
            for (place, next) in moves[..length].iter_mut().enumerate() {
                let (change, latest) = (read().unwrap_or(0), &mut latest[place % REMEMBERED]);
                *latest = latest.wrapping_add((change >> 1) ^ (change & 1).wrapping_neg());
                *next = *latest;
            }
            visit(list, &moves[..length]);
            list += 1;
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::heaps::testing::seeded(200))]

    #[test]
    fn lists_come_back_as_they_went_in(
        lists in proptest::collection::vec(
            proptest::collection::vec(proptest::prop_oneof![0..300_u32, 0..=u32::MAX, u32::MAX - 1..], 0..140),
            0..8,
        ),
    ) {
        let (mut packed, mut unpacked) = (MoveLists::default(), Vec::new());
        lists.iter().for_each(|list| packed.push(list));
        packed.for_each(|_, list| unpacked.push(list.to_vec()));
        proptest::prop_assert_eq!(unpacked, lists);
    }
}
