//! Vector loops for long rows of numbers. Each is written once, and compiled for every [`Level`].

mod bands;
mod contenders;
mod differences;
mod ends;
mod floats;
mod lanes;
mod leaders;
mod rolling;
mod scalar_roll;
mod speculation;
mod sums;
#[cfg(test)]
mod tests;

pub(super) use differences::{differences, opposites};
pub(super) use fearless_simd::Level;
pub(super) use floats::{Columns, FloatTerms};
pub(super) use lanes::TILE;
pub(super) use leaders::Leaders;
pub(super) use rolling::{LONGEST_ROLL, MOST_TAKEN, Roller};
