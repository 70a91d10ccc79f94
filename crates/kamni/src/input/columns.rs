//! Whether lines of bare numbers are a table, which must not be read as one row.

/// Lines of more numbers than this, with spaces between them, are likelier a wrapped list.
const WIDEST_SPACED_TABLE: usize = 4;

pub(super) enum Verdict {
    /// With its number of columns.
    Table(usize),
    MayBeTable(usize),
    List,
}

/// The lines below a first one that holds a lone whole number, unless that counts all the numbers below.
pub(super) fn below_count<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    let Some((first, rest)) = lines.split_first() else { return lines };
    let words = || rest.iter().flat_map(|line| line.split([' ', '\t', ';', ','])).filter(|w| !w.is_empty());
    match first.parse::<usize>() {
        Ok(count) if count == words().count() => &[],
        Ok(_) => rest,
        Err(_) => lines,
    }
}

pub(super) fn judge(lines: &[&str], separators: &[char]) -> Verdict {
    if let Some(width) = separators.iter().find_map(|&separator| even_width(lines, separator)) {
        return Verdict::Table(width);
    }
    let is_separated = |line: &&str| line.contains(separators) || line.contains(", ");
    match usual_words(lines) {
        _ if lines.iter().any(is_separated) => Verdict::List,
        Some((width @ ..=WIDEST_SPACED_TABLE, count)) if count == lines.len() => Verdict::Table(width),
        Some((width, count)) if width <= WIDEST_SPACED_TABLE || count == lines.len() => {
            Verdict::MayBeTable(width)
        }
        _ => Verdict::List,
    }
}

/// The number of words, above one, that most lines have, and how many have it.
pub(super) fn usual_words(lines: &[&str]) -> Option<(usize, usize)> {
    let mut widths: Vec<_> = lines.iter().map(|line| line.split_ascii_whitespace().count()).collect();
    widths.sort_unstable();
    let usual = *widths.get(widths.len() / 2)?;
    let count = widths.iter().filter(|&&width| width == usual).count();
    (usual > 1 && count > 1 && 2 * count > lines.len()).then_some((usual, count))
}

/// The number of columns, where several lines all have as many cells. A wrapped list differs from a
/// table in the separator that ends its lines.
fn even_width(lines: &[&str], separator: char) -> Option<usize> {
    let width = |line: &str| line.trim_end_matches(separator).split(separator).count();
    let [first, _, ..] = lines else { return None };
    let is_wrapped = separator == ',' && first.ends_with(',');
    let is_even = lines.iter().all(|line| width(line) == width(first));
    (width(first) > 1 && is_even && !is_wrapped).then(|| width(first))
}
