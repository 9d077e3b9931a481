//! Where the map's boxes and arrows go.

use std::cmp::Reverse;
use std::fmt::Write;

use dagre::graph::Graph;
use dagre::layout::types::Point;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::data::confidence::Level;
use crate::map::NodeKind;
use crate::report::map::{Edge, Map};
use crate::report::output::clipped;

/// More arrows cannot be followed by eye, and laying them out takes seconds. Each node's card lists all of its own.
const MAX_ARROWS: usize = 160;
/// Beyond this many, the edges that nearly every service has would hide the others.
const MAX_PLUMBING: usize = 8;
const MAX_LABEL: usize = 26;
const HEIGHT: f64 = 38.0;

#[derive(Default, Serialize)]
pub struct Picture<'m> {
    width: i64,
    height: i64,
    shapes: Vec<Shape<'m>>,
    arrows: Vec<Arrow<'m>>,
    /// The nodes that no arrow touches, by their place in the map.
    apart: Vec<usize>,
    /// How many connections are not drawn.
    left_out: usize,
}

#[derive(Serialize)]
struct Shape<'m> {
    number: usize,
    id: &'m str,
    kind: NodeKind,
    label: String,
    caption: String,
    x: i64,
    y: i64,
    width: i64,
}

#[derive(Serialize)]
struct Arrow<'m> {
    from: usize,
    to: usize,
    edge: &'m Edge,
    is_plumbing: bool,
    path: String,
}

impl<'m> Picture<'m> {
    pub fn new(map: &'m Map) -> Picture<'m> {
        let (pairs, left_out) = drawn(map);
        let mut is_drawn = vec![false; map.nodes.len()];
        pairs.keys().for_each(|(from, to)| (is_drawn[*from], is_drawn[*to]) = (true, true));
        let (drawn, apart): (Vec<usize>, Vec<usize>) = (0..map.nodes.len()).partition(|number| is_drawn[*number]);
        if drawn.is_empty() {
            return Picture { apart, left_out, ..Picture::default() };
        }
        let mut shapes: Vec<Shape<'m>> = drawn.into_iter().map(|number| Shape::new(number, map)).collect();
        let mut graph: Graph<NodeLabel, EdgeLabel> = Graph::new();
        for shape in &shapes {
            let label = NodeLabel { width: shape.width as f64, height: HEIGHT, ..NodeLabel::default() };
            graph.set_node(shape.number.to_string(), Some(label));
        }
        for (from, to) in pairs.keys() {
            graph.set_edge(from.to_string(), to.to_string(), Some(EdgeLabel::default()), None);
        }
        let spacing = LayoutOptions {
            nodesep: 14.0,
            edgesep: 7.0,
            ranksep: 56.0,
            marginx: 8.0,
            marginy: 8.0,
            ..Default::default()
        };
        dagre::layout(&mut graph, Some(LayoutOptions { rankdir: RankDir::LR, ..spacing }));
        for shape in &mut shapes {
            let placed = graph.node(&shape.number.to_string()).and_then(|node| node.x.zip(node.y));
            (shape.x, shape.y) =
                placed.map_or((0, 0), |(x, y)| (x as i64 - shape.width / 2, (y - HEIGHT / 2.0) as i64));
        }
        let boxes: FxHashMap<usize, &Shape<'_>> = shapes.iter().map(|shape| (shape.number, shape)).collect();
        let arrow = |(&(from, to), &edge): (&(usize, usize), &&'m Edge)| {
            let points = graph.edge(&from.to_string(), &to.to_string(), None).map_or(&[][..], |label| &label.points);
            Arrow { from, to, edge, is_plumbing: edge.is_plumbing(), path: curve(boxes[&from], points, boxes[&to]) }
        };
        let arrows = pairs.iter().map(arrow).collect();
        let size = graph.graph_label::<dagre::layout::types::GraphLabel>();
        let (width, height) = size.map_or((0, 0), |size| (size.width as i64, size.height as i64));
        Picture { width, height, shapes, arrows, apart, left_out }
    }
}

impl<'m> Shape<'m> {
    fn new(number: usize, map: &'m Map) -> Shape<'m> {
        /// Of a character in the label's font, which is monospaced so that this holds everywhere.
        const ADVANCE: f64 = 7.3;
        let node = &map.nodes[number];
        let label = clipped(&node.id, MAX_LABEL);
        let caption =
            clipped(node.technology.as_deref().filter(|name| *name != node.id).unwrap_or(node.kind.name()), MAX_LABEL);
        let width = (label.chars().count().max(caption.chars().count()) as f64 * ADVANCE) as i64 + 24;
        Shape { number, id: &node.id, kind: node.kind, label, caption, x: 0, y: 0, width }
    }

    /// The middle of the side that faces `x`.
    fn side(&self, x: f64) -> Point {
        let is_right = x > (self.x + self.width / 2) as f64;
        Point::new((self.x + if is_right { self.width } else { 0 }) as f64, self.y as f64 + HEIGHT / 2.0)
    }
}

/// One edge for each pair of nodes that gets an arrow, and how many pairs get none.
fn drawn(map: &Map) -> (IndexMap<(usize, usize), &Edge>, usize) {
    let numbers: FxHashMap<&str, usize> = map.nodes.iter().map(|node| node.id.as_str()).zip(0..).collect();
    let mut edges: Vec<&Edge> = map.edges.iter().filter(|edge| edge.level > Level::Low).collect();
    edges.sort_by_key(|edge| (edge.is_plumbing(), Reverse(edge.level)));
    let mut pairs = IndexMap::new();
    for edge in edges {
        pairs.entry((numbers[edge.from.as_str()], numbers[edge.to.as_str()])).or_insert(edge);
    }
    let (all, main) = (pairs.len(), pairs.values().filter(|edge| !edge.is_plumbing()).count());
    pairs.truncate(if all - main > MAX_PLUMBING && main > 0 { main } else { all }.min(MAX_ARROWS));
    let left_out = all - pairs.len();
    (pairs, left_out)
}

/// An SVG path through the layout's points that leaves and enters each level with the flow.
fn curve(from: &Shape<'_>, points: &[Point], to: &Shape<'_>) -> String {
    // The first and last points are on the boxes, and every other one is only where a label would go.
    let inner: Vec<&Point> = points.iter().skip(2).step_by(2).take(points.len().saturating_sub(3) / 2).collect();
    let (start, end) = (from.side(to.x as f64), to.side(from.x as f64));
    let (mut path, mut last) = (format!("M{:.0} {:.0}", start.x, start.y), &start);
    for point in inner.into_iter().chain([&end]) {
        let middle = last.x.midpoint(point.x);
        let _ = write!(path, "C{middle:.0} {:.0} {middle:.0} {y:.0} {:.0} {y:.0}", last.y, point.x, y = point.y);
        last = point;
    }
    path
}
