//! Changes that keep a game readable. Nearly every change of a byte stops at the parser.

use fastrand::Rng;

/// `@` stands for a number or an expression, and `?` for a condition.
const LINES: &str = "take: @|take: @..@|take: @ for k in @..@ if ?|take: (@, @)|take: @ once|take: @ by first\
    |move: +@|move: -@|move: *@|move: //@|move: +@..@|move: x+@ if ?|move: (@, @)|move: pass|move: -@ once each\
    |move: split(@, x-@)|memory: held = @\nmove: -1 set held = @|end: ?|limit: ?|negative: allowed\
    |winner: other|winner: last if ? else other|winner: first if ? else draw|no-repeat: own|no-repeat: opponent\
    |ask: all S where first wins in 2|ask: max S where second can win within 2|ask: count S where draw|answer: 3";
const EXPRESSIONS: &str = "x|x|a|b|k|S|N|sum|product|min|max|prev|held|heap|-@|(@+@)|(@-@)|(@*@)|(@//@)|(@%@)\
    |(@**@)|min(@, @)|max(@, @)|abs(@)|gcd(@, @)|xor(@, @)|isqrt(@)|ceil(@/@)|(@ if ? else @)\
    |0|64|2**31|2**32|2**62|10**18|9223372036854775807|(-9223372036854775807-1)";
const CONDITIONS: &str = "sum >= @|x <= @|@ == @|@ != @|@ < @ < @|x % @ == 0|prime(@)|@ in (@, @)|turn == first\
    |not ?|? and ?|? or ?";
const DEEPEST: usize = 3;

/// Changes the first `size` bytes, mostly as a game, and gives their new count.
pub fn mutate_bytes(bytes: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let game = str::from_utf8(&bytes[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    match game.map(|game| mutate(game, seed)).filter(|game| game.len() <= most) {
        Some(game) => {
            bytes[..game.len()].copy_from_slice(game.as_bytes());
            game.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
}

/// Adds a line, drops one, or replaces a number.
fn mutate(game: &str, seed: u32) -> String {
    let mut random = Rng::with_seed(seed.into());
    let mut lines: Vec<_> = game.split('\n').map(str::to_owned).collect();
    let at = random.usize(..lines.len());
    let digits: Vec<_> =
        lines[at].match_indices(|letter: char| letter.is_ascii_digit()).map(|found| found.0).collect();
    match (random.u8(..6), random.choice(digits)) {
        (0, _) => drop(lines.remove(at)),
        (1 | 2, _) | (_, None) => lines.insert(at, grow(LINES, 0, &mut random)),
        (_, Some(digit)) => lines[at].replace_range(digit..=digit, &grow("@", 0, &mut random)),
    }
    lines.join("\n")
}

fn grow(forms: &str, depth: usize, random: &mut Rng) -> String {
    let form = random.choice(Vec::from_iter(forms.split('|'))).unwrap_or_default();
    let fill = |letter| match letter {
        '@' if depth >= DEEPEST || random.bool() => random.u8(1..10).to_string(),
        '@' => grow(EXPRESSIONS, depth + 1, random),
        '?' if depth >= DEEPEST => "x > 2".to_owned(),
        '?' => grow(CONDITIONS, depth + 1, random),
        _ => letter.to_string(),
    };
    form.chars().map(fill).collect()
}
