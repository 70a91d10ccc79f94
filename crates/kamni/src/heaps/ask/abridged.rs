//! A reply's values as text: whole, or for a screen as ranges, as many as can be read, and a count.

use super::answers::Reply;
use crate::document::Language;
use crate::heaps::engine::position::Position;

/// A longer answer is written with stretches, such as `21..61`.
const LONGEST_PLAIN_LIST: usize = 12;
const MOST_PIECES: usize = 40;
/// Fewer values at equal steps take less room written out.
const SHORTEST_PROGRESSION: usize = 6;

pub(crate) struct Abridged {
    pub text: String,
    /// How many values there are, and whether all are shown, if they are too many to count by eye.
    pub remark: Option<String>,
}

impl Abridged {
    pub fn whole(reply: &Reply, _: Language) -> Self {
        Self { text: values(reply), remark: None }
    }

    pub fn of(reply: &Reply, language: Language) -> Self {
        let (all, n) = (reply.in_order(), reply.values.len());
        if n <= LONGEST_PLAIN_LIST {
            return Self::whole(reply, language);
        }
        let (mut rest, mut pieces) = (&all[..], Vec::new());
        while !rest.is_empty() && pieces.len() < MOST_PIECES {
            let (piece, length) = first_piece(rest);
            pieces.push(piece);
            rest = &rest[length..];
        }
        let text = pieces.join(", ");
        let Some(last) = rest.last() else {
            return Self { text, remark: Some(say!(language, "reply-count", n = n)) };
        };
        let remark =
            say!(language, "reply-cropped", n = n, shown = n - rest.len(), last = Position::text(last));
        Self { text: text + ", …", remark: Some(remark) }
    }
}

pub(crate) fn values(reply: &Reply) -> String {
    if let Some(product) = &reply.product {
        return product.to_string();
    }
    let (values, is_long) = (reply.in_order(), reply.values.len() > LONGEST_PLAIN_LIST);
    let runs = values.chunk_by(|one, next| is_long && one.len() == 1 && one[0] + 1 == next[0]);
    let texts = runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{}..{}", first[0], last[0])],
        _ => run.iter().map(|value| Position::text(value)).collect(),
    });
    texts.collect::<Vec<_>>().join(", ")
}

/// The values at the head of the list that differ by one step in their last number, and how many they are.
fn first_piece(values: &[&[i128]]) -> (String, usize) {
    let end = values[0].len() - 1;
    let step = |pair: &[&[i128]]| {
        pair[1][end].checked_sub(pair[0][end]).filter(|_| pair[0][..end] == pair[1][..end])
    };
    let first_step = values.get(..2).and_then(step);
    let length =
        1 + values.windows(2).take_while(|pair| first_step.is_some() && step(pair) == first_step).count();
    let text = |at: usize| Position::text(values[at]);
    match first_step {
        Some(1) if length > 3 => {
            let mut numbers: Vec<_> = values[0].iter().map(i128::to_string).collect();
            numbers[end] += &format!("..{}", values[length - 1][end]);
            (Position::text(&numbers), length)
        }
        _ if length >= SHORTEST_PROGRESSION => {
            (format!("{}, {}, {}, …, {}", text(0), text(1), text(2), text(length - 1)), length)
        }
        _ => (text(0), 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abridged(values: impl Iterator<Item = Vec<i128>>) -> (String, String) {
        let reply = Reply { values: values.map(Into::into).collect(), ..Reply::default() };
        let Abridged { text, remark } = Abridged::of(&reply, Language::English);
        (text, remark.unwrap_or_default())
    }

    #[test]
    fn ranges_say_exactly_the_values() {
        let numbers = [1].into_iter().chain(5..=9).chain((12..=3000).step_by(3)).chain([3001]);
        let (text, remark) = abridged(numbers.map(|n| vec![n]));
        assert_eq!((&*text, &*remark), ("1, 5..9, 12, 15, 18, …, 3000, 3001", "There are 1004 values."));
        let pairs = (1..=2).flat_map(|a| (10 * a - 9..=10 * a).map(move |b| vec![a, b]));
        assert_eq!(abridged(pairs).0, "(1, 1..10), (2, 11..20)");
        assert_eq!(abridged((1..=3).map(|n| vec![n])), ("1, 2, 3".to_owned(), String::new()));
    }

    #[test]
    fn a_list_with_no_ranges_is_cropped_and_says_so() {
        let (text, remark) = abridged((1..=1000).map(|n| vec![n * n]));
        assert!(text.ends_with("1521, 1600, …"), "{text}");
        assert_eq!(remark, "There are 1000 values. Only the first 40 are shown; the last is 1000000.");
    }
}
