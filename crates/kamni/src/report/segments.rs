//! The best runs of a row, in words and as JSON.

use serde::Serialize;

use super::json::{self, Exact};
use super::{Document, Language, halving};
use crate::input::Number;
use crate::rows::{Halving, Segment};

pub(crate) fn document(segments: &[Segment], count: u64, language: Language) -> Document {
    let mut document = Document::default();
    for segment in segments {
        let (first, last) = (segment.first(), segment.last());
        document.paragraph(say!(language, "segment-sum", sum = segment.sum()));
        let mut facts = vec![
            if first == last {
                say!(language, "segment-index", index = first)
            } else {
                say!(language, "segment-indices", first = first, last = last)
            },
            say!(language, "segment-length", n = segment.count, count = count),
        ];
        facts.extend(segment.lines().map(|lines| match lines.into_inner() {
            (first, last) if first == last => say!(language, "segment-line", line = first),
            (first, last) => say!(language, "segment-lines", first = first, last = last),
        }));
        document.list(facts);
    }
    document
}

pub(crate) fn json(segments: &[Segment], count: u64, steps: Option<&Halving>) -> String {
    #[derive(Serialize)]
    struct Found {
        segments: Vec<Run>,
        count: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<halving::Data>,
    }
    #[derive(Serialize)]
    struct Run {
        sum: Exact<Number>,
        first: u64,
        last: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<(u64, u64)>,
    }
    let run = |segment: &Segment| Run {
        sum: Exact(segment.sum()),
        first: segment.first(),
        last: segment.last(),
        lines: segment.lines().map(|lines| lines.into_inner()),
    };
    json::to_string(&Found {
        segments: segments.iter().map(run).collect(),
        count,
        explanation: steps.map(halving::data),
    })
}
