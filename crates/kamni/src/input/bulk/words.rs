//! Converts eight numbers at once, each from the `W` words of eight bytes that come before its end.
//!
//! With a word's bytes reversed, its last digit is the lowest, and one subtraction finds where digits stop.

use fearless_simd::{i16x16, i32x8, prelude::*, u8x16, u8x32, u16x16, u64x4};

use super::{Batch, PADDING};

/// Windows whose words are gathered before they are converted, so that they stay in the nearest cache.
const STRIP: usize = 32;
/// In one strip.
const MOST_NUMBERS: usize = 32 * STRIP;
/// For the words of one window: twice what it can hold, which spares each store a check of its bounds.
const ROOM: usize = 64;
const EIGHT_DIGITS: i64 = 100_000_000;

/// The words of one rank: those that end the numbers, or those just before them, and so on.
type Words = [[u8; 8]; MOST_NUMBERS + ROOM];

/// For each way that up to four numbers can end in eight bytes: where their words are, reversed, among those
/// bytes and the eight before.
static PICKS: [[u8; 32]; 256] = {
    let (mut picks, mut ends) = ([[0; 32]; 256], 0_usize);
    while ends < 256 {
        let (mut left, mut at) = (ends, 0);
        while left != 0 && at < 32 {
            picks[ends][at] = left.trailing_zeros() as u8 + 7 - at as u8 % 8;
            at += 1;
            if at % 8 == 0 {
                left &= left - 1;
            }
        }
        ends += 1;
    }
    picks
};

/// The mark that every number should have before the same count of digits, which is below 8.
#[derive(Clone, Copy)]
pub(super) struct Fraction {
    pub mark: u8,
    pub places: u8,
}

/// Reads the numbers whose ends `batch.masks` gives, in units of the `fraction`. Tells whether each of them
/// had that fraction and fitted the words, with a byte to spare.
#[inline(always)]
pub(super) fn read<S: Simd, const W: usize>(
    simd: S,
    padded: &[u8],
    fraction: Option<Fraction>,
    batch: &mut Batch,
) -> bool {
    let Batch { masks, i32s, i64s, .. } = batch;
    i32s.clear();
    i64s.clear();
    let mut words: [Words; W] = [[[0; 8]; _]; W];
    for (strip, masks) in masks.chunks(STRIP).enumerate() {
        let count = gather(simd, &padded[PADDING + 64 * STRIP * strip - 8 * W..], masks, &mut words);
        let (mut faults, mut too_large) = (u64x4::splat(simd, 0), false);
        if W == 1 {
            for (eighth, numbers) in grow(i32s, count).iter_mut().enumerate() {
                *numbers = eight(simd, &words, eighth, fraction, &mut faults)[0];
            }
            i32s.truncate(i32s.len() + count - count.next_multiple_of(8));
        } else {
            for (eighth, numbers) in grow(i64s, count).iter_mut().enumerate() {
                let parts = eight(simd, &words, eighth, fraction, &mut faults);
                for (lane, number) in numbers.iter_mut().enumerate() {
                    *number = i64::from(parts[0][lane]) + i64::from(parts[W.min(2) - 1][lane]) * EIGHT_DIGITS;
                    if let Some(top) = parts.get(2) {
                        too_large |= top[lane].abs() >= 100;
                        *number = number.wrapping_add(i64::from(top[lane]).wrapping_mul(EIGHT_DIGITS.pow(2)));
                    }
                }
            }
            i64s.truncate(i64s.len() + count - count.next_multiple_of(8));
        }
        if too_large || faults.simd_eq(0).any_false() {
            return false;
        }
    }
    true
}

#[inline(always)]
fn grow<T: Copy + Default>(numbers: &mut Vec<T>, count: usize) -> &mut [[T; 8]] {
    let length = numbers.len();
    numbers.resize(length + count.next_multiple_of(8), T::default());
    numbers[length..].as_chunks_mut().0
}

/// `text` starts `W` words before the first window. Gives the count, and repeats a number up to a multiple of 8.
#[inline(always)]
fn gather<S: Simd, const W: usize>(
    simd: S,
    text: &[u8],
    masks: &[[u64; 2]],
    words: &mut [Words; W],
) -> usize {
    let mut count = 0;
    for (window, [ends, _]) in masks.iter().enumerate() {
        let bytes = &text[64 * window..][..64 + 8 * W];
        for (rank, words) in words.iter_mut().enumerate() {
            let (slots, mut filled) = (&mut words[count..][..ROOM], 0);
            for (eighth, ends) in ends.to_le_bytes().into_iter().enumerate() {
                let near = u8x16::from_slice(simd, &bytes[8 * (eighth + W - 1 - rank)..][..16]);
                let picks = u8x32::from_slice(simd, &PICKS[usize::from(ends)]);
                let picked = simd.swizzle_dyn_within_blocks_u8x32(near.combine(near), picks).to_array();
                slots[filled..][..4].as_flattened_mut().copy_from_slice(&picked);
                filled += ends.count_ones() as usize;
            }
        }
        count += ends.count_ones() as usize;
    }
    for words in words {
        let any = words[0];
        words[count..][..8].fill(any);
    }
    count
}

/// Eight digits of each number from each rank, with the number's sign.
#[inline(always)]
fn eight<S: Simd, const W: usize>(
    simd: S,
    words: &[Words; W],
    eighth: usize,
    fraction: Option<Fraction>,
    faults: &mut u64x4<S>,
) -> [[i32; 8]; W] {
    let early = four(simd, words, 8 * eighth, fraction, faults);
    let late = four(simd, words, 8 * eighth + 4, fraction, faults);
    let mut parts = [[0; 8]; W];
    for (rank, part) in parts.iter_mut().enumerate() {
        let fours = simd.saturating_narrow_i32x8(early[rank], late[rank]);
        *part = simd.pairwise_dot_product_i16x16(fours, weights(simd, 10_000)).to_array();
    }
    parts
}

/// For each rank, the signed values of each word's two halves.
#[inline(always)]
fn four<S: Simd, const W: usize>(
    simd: S,
    words: &[Words; W],
    first: usize,
    fraction: Option<Fraction>,
    faults: &mut u64x4<S>,
) -> [i32x8<S>; W] {
    let (none, all) = (u64x4::splat(simd, 0), u64x4::splat(simd, u64::MAX));
    let mut reversed = [none; W];
    for (reversed, words) in reversed.iter_mut().zip(words) {
        *reversed = u8x32::from_slice(simd, words[first..][..4].as_flattened()).bitcast();
    }
    if let Some(Fraction { mark, places }) = fraction {
        let (bits, last) = (8 * u32::from(places), reversed[0]);
        let below = (1 << bits) - 1;
        *faults |= (!digits(simd, last) & below) | ((last ^ u64::from(mark) << bits) & 0xff << bits);
        for rank in 0..W {
            // A digit comes in where the words run out, so that it cannot pass for the number's start.
            let next = reversed.get(rank + 1).copied().unwrap_or(none + u64::from(b'0'));
            reversed[rank] = reversed[rank] >> 8 | next << 56;
        }
        reversed[0] = (last & below) | (reversed[0] & !below);
    }
    let (mut goes_on, mut minus, mut halves) = (all, none, [i32x8::splat(simd, 0); W]);
    for (word, halves) in reversed.into_iter().zip(&mut halves) {
        let digits = digits(simd, word);
        // Up to the lowest bit of the first byte that is no digit.
        let reach = (digits ^ (digits + 1)) & goes_on;
        let minuses =
            word.bitcast::<u8x32<S>>().simd_eq(b'-').select(all.bitcast::<u8x32<S>>(), none.bitcast());
        minus |= minuses.bitcast::<u64x4<S>>() & reach;
        goes_on &= digits.simd_eq(all).select(all, none);
        let ones: u16x16<S> = (word & digits & reach & 0x0f0f_0f0f_0f0f_0f0f).bitcast();
        *halves = simd.pairwise_dot_product_i16x16(((ones * (256 + 10)) >> 8).bitcast(), weights(simd, 100));
    }
    *faults |= goes_on;
    let is_positive: i32x8<S> = minus.simd_eq(0).select(all, none).bitcast();
    for halves in &mut halves {
        *halves = is_positive - (*halves ^ is_positive);
    }
    halves
}

/// All bits of the bytes that are digits.
#[inline(always)]
fn digits<S: Simd>(simd: S, word: u64x4<S>) -> u64x4<S> {
    let is_digit = (word.bitcast::<u8x32<S>>() - b'0').simd_le(9);
    is_digit.select(u8x32::splat(simd, 0xff), u8x32::splat(simd, 0)).bitcast()
}

/// One for the first of each pair, and `second` for the other.
#[inline(always)]
fn weights<S: Simd>(simd: S, second: i16) -> i16x16<S> {
    i16x16::from_fn(simd, |at| if at % 2 == 0 { 1 } else { second })
}
