//! The floats of a slice that count, side by side: missing ones are left out or made zeros.

use std::borrow::Cow;

use fearless_simd::{Level, Simd, dispatch};

use super::width::Float;

/// The most floats that are searched for a position.
const BLOCK: usize = 1024;

pub(crate) struct Present<'a, T: Float> {
    pub all: &'a [T],
    pub floats: Cow<'a, [T]>,
    pub missing: usize,
    /// The position of each block's start, where floats may have been left out.
    starts: Vec<usize>,
}

impl<'a, T: Float> Present<'a, T> {
    /// Takes it on trust that none is missing.
    pub fn all(all: &'a [T]) -> Self {
        Self { all, floats: all.into(), missing: 0, starts: Vec::new() }
    }

    pub fn without_gaps(level: Level, all: &'a [T], skips: bool) -> Self {
        dispatch!(level, simd => Self::gathered(simd, all, skips))
    }

    #[inline(always)]
    fn gathered<S: Simd>(simd: S, all: &'a [T], skips: bool) -> Self {
        let (mut floats, mut starts, mut missing) = (Vec::with_capacity(all.len()), Vec::new(), 0);
        let mut kept = [T::default(); BLOCK];
        for block in all.chunks(BLOCK) {
            starts.extend(skips.then_some(floats.len()));
            let ((eights, rest), mut count) = (block.as_chunks(), 0);
            for some in eights {
                let gaps = T::without_gaps(simd, some, skips, &mut kept[count..][..8]);
                (count, missing) = (count + 8 - gaps * usize::from(skips), missing + gaps);
            }
            floats.extend_from_slice(&kept[..count]);
            for &float in rest {
                floats.extend(if is_missing(float) { (!skips).then(T::default) } else { Some(float) });
                missing += usize::from(is_missing(float));
            }
        }
        Self { all, floats: floats.into(), missing, starts }
    }

    pub fn first_missing(&self) -> Option<usize> {
        (self.missing > 0).then(|| self.all.iter().position(|&float| is_missing(float)))?
    }

    /// In the slice, of the float at `position`.
    pub fn offset(&self, position: usize) -> usize {
        let Some(block) = self.starts.partition_point(|&start| start <= position).checked_sub(1) else {
            return position;
        };
        let mut offsets = (block * BLOCK..self.all.len()).filter(|&offset| !is_missing(self.all[offset]));
        offsets.nth(position - self.starts[block]).expect("the position is that of a float")
    }
}

fn is_missing(float: impl Into<f64>) -> bool {
    !float.into().is_finite()
}
