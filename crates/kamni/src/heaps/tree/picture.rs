//! The strategy tree as a picture: play runs from left to right, a column to a move.

use super::branches::Tree;
use super::wording::position;
use crate::base::error::Result;
use crate::document::Language;
use crate::document::svg::{BLACK, MARGIN, Style, Svg, WHITE, text_width};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::wording::conditions::Narrator;

const ROW_HEIGHT: usize = 32;
const BOX_HEIGHT: usize = 20;
/// From a column's left edge to the upright line of a fork.
const STEM: usize = 10;
const WINNER_LINE: &str = r#"stroke-width="2.5""#;
const LOSER_LINE: &str = r#"stroke-dasharray="4 3""#;

/// The room for one move's labels, and for the boxes of the positions that it leaves.
#[derive(Clone, Copy, Default)]
struct Column {
    left: usize,
    line: usize,
    boxes: usize,
}

impl Column {
    fn right(self) -> usize {
        self.left + self.line + self.boxes
    }
}

pub(crate) fn to_svg(tree: &Tree, language: Language) -> Result<String> {
    tree.check_picture_size()?;
    let narrator = Narrator::new(&tree.rules, language);
    let Some(winner) = tree.winner else {
        let mut svg = Svg::new(&say!(language, "tree-heading"), language);
        svg.prose(MARGIN, &say!(language, "tree-draw"), Style::Start);
        return Ok(svg.finish());
    };
    let (of, other) = (narrator.cast.of(winner), narrator.cast.of(winner.other()));
    let start = Position::text(&tree.nodes[0].branch.position.heaps);
    let mut svg = Svg::new(&say!(language, "tree-title", of = &of, position = start), language);
    draw(&mut svg, tree, winner, &narrator);
    svg.reach(0, svg.bottom() + MARGIN);
    let moves = [
        (say!(language, "tree-legend-winner", of = of), WINNER_LINE),
        (say!(language, "tree-legend-loser", of = other), LOSER_LINE),
    ];
    for (text, line) in moves {
        svg.legend(&text, |svg, (x, y)| svg.path(&format!("M{x} {}h24", y + 7), BLACK, line));
    }
    svg.legend(&say!(language, "picture-win"), |svg, corner| svg.frame(corner, (24, 14), WHITE));
    svg.legend(&say!(language, "picture-loss"), |svg, corner| svg.frame(corner, (24, 14), BLACK));
    if tree.nodes.iter().any(|node| node.branch.is_over) {
        let text = say!(language, "verdict-over", player = narrator.cast.name(winner));
        svg.legend(&text, |svg, (x, y)| {
            svg.frame((x, y), (24, 14), WHITE);
            svg.frame((x + 3, y + 3), (18, 8), WHITE);
        });
    }
    if tree.nodes.iter().any(|node| node.is_cut) {
        svg.legend(&say!(language, "tree-cut"), |svg, (x, y)| svg.text((x + 12, y + 5), "…", Style::Middle));
    }
    Ok(svg.finish())
}

fn draw(svg: &mut Svg, tree: &Tree, winner: Player, narrator: &Narrator) {
    let action = |index: usize| tree.nodes[index].branch.action.as_ref().map(|made| narrator.action(made));
    let heading = |depth: usize| format!("{depth}. {}", narrator.cast.name(Player::after(depth - 1)));
    let mut columns = vec![Column::default(); tree.nodes.last().map_or(0, |node| node.depth) + 1];
    for (index, node) in tree.nodes.iter().enumerate() {
        let column = &mut columns[node.depth];
        column.boxes = column.boxes.max(text_width(&position(&node.branch, narrator)) + 14).max(28);
        column.line = column.line.max(action(index).map_or(0, |label| STEM + text_width(&label) + 14));
    }
    columns[0].left = MARGIN;
    let top = svg.bottom() + MARGIN;
    for depth in 1..columns.len() {
        let (left, heading) = (columns[depth - 1].right(), heading(depth));
        let column = &mut columns[depth];
        column.left = left;
        column.line = column.line.max((text_width(&heading) + STEM).saturating_sub(column.boxes));
        svg.text((column.right(), top), &heading, Style::End);
    }
    let heights = heights(tree, top + ROW_HEIGHT);
    let (mut winning_lines, mut losing_lines) = (String::new(), String::new());
    for (index, node) in tree.nodes.iter().enumerate() {
        let (column, y, children) = (columns[node.depth], heights[index], node.children.clone());
        let winner_moves = Player::after(node.depth) == winner;
        let lines = if winner_moves { &mut winning_lines } else { &mut losing_lines };
        if !children.is_empty() {
            let (fork, end) = (column.right() + STEM, column.right() + columns[node.depth + 1].line);
            *lines += &format!("M{} {y}H{fork}", column.right());
            *lines += &format!("M{fork} {}V{}", heights[children.start], heights[children.end - 1]);
            for child in children {
                *lines += &format!("M{fork} {}H{end}", heights[child]);
                let label = action(child).unwrap_or_default();
                svg.text((fork.midpoint(end), heights[child] - 9), &label, Style::Middle);
            }
        }
        let (x, box_top) = (column.left + column.line, y - BOX_HEIGHT / 2);
        if node.branch.is_over {
            svg.frame((x - 3, box_top - 3), (column.boxes + 6, BOX_HEIGHT + 6), WHITE);
        }
        let (fill, style) = if winner_moves { (WHITE, Style::Middle) } else { (BLACK, Style::Inverse) };
        svg.frame((x, box_top), (column.boxes, BOX_HEIGHT), fill);
        svg.text((x + column.boxes / 2, y), &position(&node.branch, narrator), style);
        if node.is_cut {
            svg.text((column.right() + 6, y - 2), "…", Style::Start);
        }
    }
    svg.path(&winning_lines, BLACK, WINNER_LINE);
    svg.path(&losing_lines, BLACK, LOSER_LINE);
}

/// Each leaf has a row of its own, and a parent stands midway between its first and last child.
fn heights(tree: &Tree, first_row: usize) -> Vec<usize> {
    let mut heights = vec![0; tree.nodes.len()];
    for (row, leaf) in tree.preorder().filter(|&index| tree.nodes[index].children.is_empty()).enumerate() {
        heights[leaf] = first_row + row * ROW_HEIGHT;
    }
    for (index, node) in tree.nodes.iter().enumerate().rev().filter(|(_, node)| !node.children.is_empty()) {
        heights[index] = usize::midpoint(heights[node.children.start], heights[node.children.end - 1]);
    }
    heights
}
