//! Ids that an earlier release had. The items that now do their jobs name them under `replaces`.

use rustc_hash::FxHashMap;

use super::Pack;
use super::locate::{ItemKey, Origin};

/// For each retired id, the ids of its successors.
#[derive(Default)]
pub struct Retired<'p>(FxHashMap<&'p str, Vec<&'p str>>);

/// A place where a pack names a retired id.
pub struct Mention<'p> {
    pub origin: Origin<'p>,
    pub id: &'p str,
    pub message: String,
}

impl<'p> Retired<'p> {
    pub fn new(packs: &[&'p Pack]) -> Retired<'p> {
        let mut retired = Retired::default();
        for content in packs.iter().map(|pack| &pack.content) {
            let extractors = content.extractors.iter().map(|item| &item.head);
            for head in extractors.chain(content.links.iter().map(|item| &item.head)) {
                head.replaces.iter().for_each(|old| retired.0.entry(old).or_default().push(&head.id));
            }
        }
        retired
    }

    pub fn successors(&self, id: &str) -> &[&'p str] {
        self.0.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn mentions(&self, pack: &'p Pack) -> Vec<Mention<'p>> {
        let disabled = pack.content.disable.iter().enumerate().map(|(index, id)| {
            (
                Origin { pack, section: "disable", item: ItemKey::Nth(index) },
                id.as_str(),
                "which is disabled in its place",
            )
        });
        let redefined = pack
            .content
            .ids()
            .map(|(section, id)| (Origin::named(pack, section, id), id, "which runs beside this item"));
        let retired = disabled.chain(redefined).filter(|(_, id, _)| self.0.contains_key(id));
        let mention = |(origin, id, effect)| {
            let successors = crate::text::listed(self.successors(id), "and");
            Mention { origin, id, message: format!("`{id}` is retired; its job went to {successors}, {effect}") }
        };
        retired.map(mention).collect()
    }
}
