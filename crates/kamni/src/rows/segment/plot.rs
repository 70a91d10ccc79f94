//! A row with its runs marked, as SVG. Its size does not grow with the row.

use std::fmt::Write;

use super::outline::{Column, Extent, Outline};
use super::runs::Segment;
use crate::document::Language;
use crate::document::svg::{BLACK, MARGIN, PROSE_WIDTH, Style, Svg, text_width};

/// Of a panel, in pixels.
pub(super) const USUAL_WIDTH: usize = 720;
const PANEL_HEIGHT: usize = 170;
const SHADE: &str = "#dcdcdc";
const GRID: &str = "#c4c4c4";
const BARS: &str = "#444";
/// Up to this many runs are numbered, and named under the picture.
const NAMED_RUNS: usize = 10;
const LONGEST_LABEL: usize = 20;

/// What the runs' indices refer to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Numbers,
    /// A run goes from one level to another.
    Levels,
}

pub(crate) fn picture(
    outline: &Outline,
    runs: &[Segment],
    shown: Shown,
    width: usize,
    language: Language,
) -> String {
    let title = say!(language, "plot-title", n = outline.end);
    let mut svg = Svg::wrapping_at(PROSE_WIDTH * width / USUAL_WIDTH, &title, language);
    let values = Scale::over(outline, |column| column.values, shown == Shown::Numbers, language);
    let totals = Scale::over(outline, |column| column.totals, true, language);
    let widest = values.ticks.iter().chain(&totals.ticks).map(|(_, text)| text_width(text)).max();
    let plot = Plot { outline, width, left: MARGIN + widest.unwrap_or(0).max(24) + 6 };
    let shading = plot.shading(runs, shown);

    if shown == Shown::Levels {
        let top = plot.panel(&mut svg, &say!(language, "plot-levels"), &values, &shading);
        svg.path(&plot.line(None, 0.5, |column| column.values, &values, top), BLACK, LINE);
        plot.number_runs(&mut svg, runs, top);
    } else {
        let top = plot.panel(&mut svg, &say!(language, "plot-numbers"), &values, &shading);
        svg.area(&plot.bars(&values, top), BARS);
        let top = plot.panel(&mut svg, &say!(language, "plot-totals"), &totals, &shading);
        svg.path(&plot.line(Some(0.0), 1.0, |column| column.totals, &totals, top), BLACK, LINE);
        plot.number_runs(&mut svg, runs, top);
    }
    plot.axis(&mut svg, language);
    add_legend(&mut svg, outline, runs, shown, language);
    svg.finish()
}

const LINE: &str = r#"stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round""#;

fn add_legend(svg: &mut Svg, outline: &Outline, runs: &[Segment], shown: Shown, language: Language) {
    let swatch = |svg: &mut Svg, corner| svg.frame(corner, (24, 14), SHADE);
    match runs.len() {
        0 => svg.prose(MARGIN, &say!(language, "plot-no-run"), Style::Start),
        1 => svg.legend(&run_text(&runs[0], shown, language), swatch),
        2..=NAMED_RUNS => {
            for (number, run) in (1..).zip(runs) {
                svg.legend(&format!("{number}. {}", run_text(run, shown, language)), swatch);
            }
        }
        count => svg.legend(&say!(language, "plot-runs", n = count), swatch),
    }
    if outline.shift > 0 {
        svg.prose(MARGIN, &say!(language, "plot-shrunk", n = 1_u64 << outline.shift), Style::Start);
    }
}

fn run_text(run: &Segment, shown: Shown, language: Language) -> String {
    let (first, last, sum) = (run.first(), run.last(), language.decimal(run.sum()));
    let text = match shown {
        Shown::Numbers => say!(language, "plot-run", first = first, last = last, sum = sum),
        Shown::Levels => say!(language, "plot-change", first = first, last = last, sum = sum),
    };
    let Some((first, last)) = run.labels() else { return text };
    say!(language, "plot-labelled", run = text, first = shortened(first), last = shortened(last))
}

/// The least of 1, 2, 5, 10, 20… (or their fractions) that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= rough)
        .unwrap_or(10.0 * power)
}

/// A vertical axis.
struct Scale {
    extent: Extent,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    fn over(
        outline: &Outline,
        read: impl Fn(&Column) -> Extent,
        with_zero: bool,
        language: Language,
    ) -> Self {
        let extents = outline.columns.iter().flatten().map(read).chain(with_zero.then_some(Extent::of(0.0)));
        let Extent { low, high } = extents.reduce(Extent::and).unwrap_or(Extent::of(0.0));
        // A flat row, or one whose differences are lost in floats, still gets an axis.
        let size = low.abs().max(high.abs());
        let span = if size == 0.0 { 1.0 } else { (high - low).max(size * 1e-9) };
        let span = if high == low { span.max(size / 10.0) } else { span };
        let extent = Extent { low: low.midpoint(high) - span * 0.54, high: low.midpoint(high) + span * 0.54 };
        let step = round_step(span / 5.0);
        let places = (-step.log10().floor()).max(0.0) as usize;
        let tick = |multiple: i64| match multiple as f64 * step {
            value if value.abs() >= 1e15 => (value, language.decimal(format!("{value:.3e}"))),
            value => (value, language.decimal(format!("{value:.places$}"))),
        };
        let multiples = (extent.low / step).ceil() as i64..=(extent.high / step).floor() as i64;
        Self { extent, ticks: multiples.map(tick).collect() }
    }

    fn y(&self, value: f64, top: usize) -> f64 {
        top as f64 + (self.extent.high - value) / (self.extent.high - self.extent.low) * PANEL_HEIGHT as f64
    }
}

struct Plot<'a> {
    outline: &'a Outline,
    left: usize,
    width: usize,
}

impl Plot<'_> {
    /// The number with index `i` fills the space from `i` to `i + 1`.
    fn x(&self, index: f64) -> f64 {
        self.left as f64 + index / self.outline.end as f64 * self.width as f64
    }

    /// Each column with its left and right edges.
    fn columns(&self) -> impl Iterator<Item = (f64, f64, &Column)> {
        let edge = |at: u64| self.x((at << self.outline.shift).min(self.outline.end) as f64);
        let columns = (0..).zip(&self.outline.columns);
        columns.filter_map(move |(at, column)| Some((edge(at), edge(at + 1), column.as_ref()?)))
    }

    /// The stretches of pixels that runs cover. The shortest run still gets two.
    fn shading(&self, runs: &[Segment], shown: Shown) -> Vec<(usize, usize)> {
        let inset = if shown == Shown::Levels { 0.5 } else { 0.0 };
        let mut covered = vec![false; self.width];
        let pixel = |index: f64| self.x(index).round() as usize - self.left;
        let mut cover = |from: f64, to: f64| {
            let start = pixel(from).min(self.width - 2);
            covered[start..pixel(to).clamp(start + 2, self.width)].fill(true);
        };
        for run in runs {
            let (from, to) = (run.first() as f64 + inset, run.last() as f64 + 1.0 - inset);
            if run.first() <= run.last() {
                cover(from, to);
            } else {
                cover(from, self.outline.end as f64);
                cover(0.0, to);
            }
        }
        let stretches = covered.chunk_by(PartialEq::eq).scan(self.left, |start, pixels| {
            *start += pixels.len();
            Some(pixels[0].then_some((*start - pixels.len(), pixels.len())))
        });
        stretches.flatten().collect()
    }

    /// Writes each run's number at the top of its band, or lower where it would touch a neighbour's.
    fn number_runs(&self, svg: &mut Svg, runs: &[Segment], top: usize) {
        if !(2..=NAMED_RUNS).contains(&runs.len()) {
            return;
        }
        let middle = |run: &Segment| self.x((run.first() + run.last() + 1) as f64 / 2.0).round() as usize;
        let mut numbers: Vec<_> = runs.iter().map(middle).zip(1..).collect();
        numbers.sort_unstable();
        let mut free_from = [0; NAMED_RUNS];
        for (x, number) in numbers {
            let line = free_from.iter().position(|&free| free <= x).unwrap_or(0);
            free_from[line] = x + 18;
            svg.text((x, top + 10 + 15 * line), &format!("{number}"), Style::Middle);
        }
    }

    /// Draws a panel's caption, shading, grid and frame, and returns its top.
    fn panel(&self, svg: &mut Svg, caption: &str, scale: &Scale, shading: &[(usize, usize)]) -> usize {
        svg.reach(0, svg.bottom() + 6);
        svg.prose(self.left, caption, Style::Start);
        let top = svg.bottom();
        let band = |&(x, width): &(usize, usize)| format!("M{x} {top}h{width}v{PANEL_HEIGHT}h-{width}z");
        svg.area(&shading.iter().map(band).collect::<String>(), SHADE);
        // A black rim keeps a thin run visible among dense bars, and on a poor printer.
        let rim = |&(x, width): &(usize, usize)| format!("M{x} {}h{width}", top + PANEL_HEIGHT + 2);
        svg.path(&shading.iter().map(rim).collect::<String>(), BLACK, r#"stroke-width="4""#);
        for (value, text) in &scale.ticks {
            let y = scale.y(*value, top);
            let stroke = if *value == 0.0 { BLACK } else { GRID };
            svg.path(&format!("M{} {y:.1}h{}", self.left, self.width), stroke, r#"stroke-width="0.6""#);
            svg.text((self.left - 6, y.round() as usize), text, Style::End);
        }
        svg.frame((self.left, top), (self.width, PANEL_HEIGHT), "none");
        top
    }

    fn bars(&self, scale: &Scale, top: usize) -> String {
        let mut data = String::new();
        for (left, right, column) in self.columns() {
            let gap = if right - left > 4.0 { (right - left) * 0.15 } else { 0.0 };
            let Extent { low, high } = column.values.and(Extent::of(0.0));
            let (left, right, high, low) = (left + gap, right - gap, scale.y(high, top), scale.y(low, top));
            let _ = write!(data, "M{left:.1} {high:.1}H{right:.1}V{low:.1}H{left:.1}z");
        }
        data
    }

    /// A line through each column's extent, drawn `along` of the way across the column.
    fn line(
        &self,
        origin: Option<f64>,
        along: f64,
        read: impl Fn(&Column) -> Extent,
        scale: &Scale,
        top: usize,
    ) -> String {
        let mut points: Vec<_> = origin.map(|value| (self.x(0.0), value)).into_iter().collect();
        for (left, right, column) in self.columns() {
            let (x, Extent { low, high }) = (left + (right - left) * along, read(column));
            let rises = points.last().is_none_or(|&(_, before)| before <= low.midpoint(high));
            points.extend(if rises { [(x, low), (x, high)] } else { [(x, high), (x, low)] });
        }
        let point = |&(x, value): &(f64, f64)| format!("{x:.1} {:.1}", scale.y(value, top));
        format!("M{}", points.iter().map(point).collect::<Vec<_>>().join(" "))
    }

    /// Labels where the row has them, and otherwise indices.
    fn axis(&self, svg: &mut Svg, language: Language) {
        let labels: Vec<_> = self.columns().filter_map(|(_, _, column)| column.label.as_ref()).collect();
        let ticks: Vec<(u64, String)> = if labels.is_empty() {
            let room = self.width / (text_width(&self.outline.end.to_string()) + 24);
            let step = round_step(self.outline.end as f64 / room as f64).max(1.0) as usize;
            (0..self.outline.end).step_by(step).map(|index| (index, index.to_string())).collect()
        } else {
            labels.iter().map(|(index, label)| (*index, shortened(label))).collect()
        };
        let (top, mut free_from) = (svg.bottom(), 0);
        for (index, text) in ticks {
            let (x, half) = (self.x(index as f64 + 0.5).round() as usize, text_width(&text) / 2);
            if x >= free_from + half {
                svg.path(&format!("M{x} {top}v7"), BLACK, "");
                svg.text((x, top + 16), &text, Style::Middle);
                free_from = x + half + 12;
            }
        }
        if labels.is_empty() {
            svg.text(
                (self.left + self.width / 2, svg.bottom() + 8),
                &say!(language, "plot-index"),
                Style::Middle,
            );
        }
        svg.reach(0, svg.bottom() + 6);
    }
}

fn shortened(label: &str) -> String {
    match label.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label.to_owned(),
    }
}
