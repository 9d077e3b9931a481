//! The map as text, and as Markdown with a Mermaid diagram.

use rustc_hash::FxHashMap;

use super::{Edge, Map, Node};
use crate::data::confidence::Level;
use crate::fact::Warning;
use crate::map::NodeKind;
use crate::report::output::{BOLD, DIM, Page, Styled, code, markdown, mermaid, plain};
use crate::report::{Render, questions, to_json};

const NOTHING: &str = "No service was found: nothing here is an application, or deploys one.";

fn title(kind: NodeKind) -> &'static str {
    ["Services", "Stores", "Queues", "Outside services"][kind as usize]
}

impl Edge {
    fn how(&self) -> String {
        format!("{}{}", self.via, if self.optional { " (optional)" } else { "" })
    }

    /// The variable, and the place of the best evidence.
    fn why(&self) -> String {
        let place = self.evidence.first().map(|best| best.place());
        self.variable.iter().cloned().chain(place).collect::<Vec<_>>().join(" in ")
    }
}

impl Render for Map {
    fn text(&self, page: &mut Page) {
        let outgoing = self.outgoing();
        let width = |text: fn(&Edge) -> String| self.edges.iter().map(|edge| plain(&text(edge)).chars().count()).max();
        let (to_width, via_width) = (width(|edge| edge.to.clone()).unwrap_or(0), width(Edge::how).unwrap_or(0));
        self.nodes.is_empty().then(|| page.line(NOTHING));
        for nodes in self.nodes.chunk_by(|a, b| a.kind == b.kind) {
            page.blank();
            page.line(Styled(BOLD, title(nodes[0].kind)));
            for node in nodes {
                page.line(format_args!("  {}  {}", plain(&node.id), Styled(DIM, plain(&node.about().join(", ")))));
                for edge in outgoing.get(node.id.as_str()).into_iter().flatten() {
                    let (to, how, why) = (plain(&edge.to), plain(&edge.how()), Styled(DIM, plain(&edge.why())));
                    page.line(format_args!("    → {to:to_width$}  {how:via_width$}  {:6}  {why}", edge.level));
                }
            }
        }
        questions::write_text(&self.questions, false, page);
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(1, "Map");
        if self.nodes.is_empty() {
            return page.line(NOTHING);
        }
        let edges = || self.edges.iter().filter(|edge| edge.level > Level::Low);
        let numbers: FxHashMap<&str, usize> = self.nodes.iter().map(|node| node.id.as_str()).zip(0..).collect();
        page.line("```mermaid");
        page.line("flowchart LR");
        for (number, node) in self.nodes.iter().enumerate() {
            let (open, close) = [("[", "]"), ("[(", ")]"), ("[[", "]]"), ("([", "])")][node.kind as usize];
            page.line(format_args!("  n{number}{open}\"{}\"{close}", mermaid(&node.id)));
        }
        for edge in edges() {
            let (from, to) = (numbers[edge.from.as_str()], numbers[edge.to.as_str()]);
            let arrow = if edge.is_plumbing() { "-.->" } else { "-->" };
            page.line(format_args!("  n{from} {arrow}|\"{}\"| n{to}", mermaid(&edge.via)));
        }
        page.line("```");
        let node_row = |node: &Node| {
            let [technology, unit] =
                [&node.technology, &node.unit].map(|part| part.as_deref().map(code).unwrap_or_default());
            [markdown(&node.id), node.kind.name().into(), technology, unit]
        };
        page.table(["node", "kind", "technology", "unit"], self.nodes.iter().map(node_row));
        let edge_row = |edge: &Edge| {
            [edge.from.clone(), edge.to.clone(), edge.how(), edge.level.to_string(), edge.why()]
                .map(|cell| markdown(&cell))
        };
        if edges().next().is_some() {
            page.table(["from", "to", "via", "level", "evidence"], edges().map(edge_row));
        }
        questions::write_markdown(&self.questions, page);
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
