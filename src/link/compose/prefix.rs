//! The pieces of a path, and the paths that they stand for.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::effort;
use crate::fact::{Fact, FileId};
use crate::limits::{Limit, MAX_VALUES};
use crate::link::symbols::Expansion;

/// What stands before a piece.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Prefix {
    pub pieces: Vec<(FileId, Rc<str>)>,
    pub gap: Option<Gap>,
    pub mounted: bool,
}

/// Why a path is partial.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Gap {
    #[error("{0}")]
    Stated(Rc<str>),
    #[error("a piece of the path is not known")]
    Piece,
    #[error("no mount that could be followed leads to its router")]
    Mount,
    #[error("its mounts and scopes lie too deep")]
    Depth,
}

pub type Prefixes = IndexSet<Prefix, FxBuildHasher>;

impl Prefix {
    /// What stands in for all that lies past the limit of depth.
    pub fn too_deep(mounted: bool) -> Prefix {
        Prefix { gap: Some(Gap::Depth), mounted, ..Prefix::default() }
    }
}

/// Each head followed by each of a fact's pieces.
pub fn extend<'h>(heads: &'h [Prefix], fact: &'h Fact, pieces: &'h [Expansion]) -> impl Iterator<Item = Prefix> + 'h {
    let (file, gap) = (fact.file, || fact.get("why").map_or(Gap::Piece, |why| Gap::Stated(why.into())));
    let pairs = heads.iter().flat_map(move |head| pieces.iter().map(move |piece| (head, piece)));
    pairs.take_while(|(head, _)| effort::spend(1 + head.pieces.len())).map(move |(head, piece)| {
        let mut longer = Prefix { gap: head.gap.clone().or_else(|| piece.partial.then(gap)), ..head.clone() };
        longer.pieces.extend((!piece.text.trim_matches('/').is_empty()).then(|| (file, piece.text.as_str().into())));
        longer
    })
}

/// Every path that the pieces stand for, with and without their optional parts.
pub fn forms(pieces: &[(FileId, Rc<str>)]) -> Vec<String> {
    let mut pending = vec![pieces.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("/")];
    let (mut forms, mut made) = (IndexSet::<String, FxBuildHasher>::default(), 0);
    while let Some(path) = pending
        .pop()
        .filter(|path| effort::spend_on_text(path.len()) && effort::within(Limit::Values, made < MAX_VALUES))
    {
        if let Some((before, optional, after)) = optional_part(&path) {
            pending.extend([format!("{before}{after}"), format!("{before}{optional}{after}")]);
            continue;
        }
        let segments = path.split('/').filter(|segment| !segment.is_empty());
        let segments = segments.map(|segment| if segment.starts_with('*') { "*" } else { segment });
        forms.insert(format!("/{}", segments.collect::<Vec<_>>().join("/")));
        made += 1;
    }
    if forms.is_empty() { vec!["/".into()] } else { forms.into_iter().collect() }
}

/// The first `(...)` or `:name?`, with the text around it.
fn optional_part(path: &str) -> Option<(&str, &str, &str)> {
    let group = path.find(')').and_then(|close| Some((path[..close].rfind('(')?, close)));
    if let Some((open, close)) = group {
        return Some((&path[..open], &path[open + 1..close], &path[close + 1..]));
    }
    path.match_indices('?').find_map(|(mark, _)| {
        let start = path[..mark].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').strip_suffix(':')?.len();
        let start = start - usize::from(path[..start].ends_with('.'));
        Some((&path[..start], &path[start..mark], &path[mark + 1..]))
    })
}
