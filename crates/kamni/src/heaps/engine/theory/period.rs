//! The least period of a list of values, and the tests that prove it to go on for ever.

/// `value(n + length) = value(n)` for every `n ≥ preperiod`; both are the least such.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub preperiod: usize,
    pub length: usize,
}

/// A theorem by which a stretch of repeats goes on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A window as long as the largest take repeats, starting no earlier than `earliest`.
    Window { width: usize, earliest: usize },
    /// Guy and Smith's test of an octal game.
    GuySmith { largest_take: usize },
}

impl Proof {
    /// How many values, from heap 0, must keep to the period.
    pub fn values_needed(self, period: Period) -> usize {
        match self {
            Self::Window { width, earliest } => period.preperiod.max(earliest) + period.length + width,
            Self::GuySmith { largest_take } => 2 * period.preperiod.max(1) + 2 * period.length + largest_take,
        }
    }
}

impl Period {
    /// The period that `values` prove, or else the fewest values that could prove one: more of them can only
    /// put off a length's preperiod.
    pub(super) fn proved(values: &[u32], proof: Proof) -> Result<Self, usize> {
        let mut fewest = proof.values_needed(Self { preperiod: 0, length: values.len() });
        let is_proved = |period| {
            let needed = proof.values_needed(period);
            fewest = fewest.min(needed);
            needed <= values.len()
        };
        Self::least(values, is_proved).ok_or(fewest)
    }

    /// A period that sets in within the first quarter of the values and is seen at least three times.
    pub fn observed(values: &[u32]) -> Option<Self> {
        let count = values.len();
        Self::least(values, |period| {
            period.preperiod <= count / 4 && period.preperiod + 3 * period.length <= count
        })
    }

    /// The least period of `values`, which are known to keep to this one and hold it twice.
    pub fn reduced(self, values: &[u32]) -> Self {
        let covers_a_period =
            |period: Self| period.preperiod <= self.preperiod && self.length.is_multiple_of(period.length);
        Self::least(values, covers_a_period).unwrap_or(self)
    }

    /// Tries every length in linear time in all, by the Z-function of the values read backwards.
    fn least(values: &[u32], mut is_accepted: impl FnMut(Self) -> bool) -> Option<Self> {
        let count = values.len();
        let back = |place: usize| values[count - 1 - place];
        let mut matches = vec![0_u32; count];
        let (mut start, mut end) = (0, 0);
        (1..count).find_map(|length| {
            let mut matched =
                if length < end { (end - length).min(matches[length - start] as usize) } else { 0 };
            while length + matched < count && back(matched) == back(length + matched) {
                matched += 1;
            }
            matches[length] = matched as u32;
            if length + matched > end {
                (start, end) = (length, length + matched);
            }
            Some(Self { preperiod: count - length - matched, length }).filter(|&period| is_accepted(period))
        })
    }
}
