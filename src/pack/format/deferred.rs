//! Extractors and links. A scan runs few of them, so an embedded one is read on first use.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::{Defaults, Emit, Extractor, Link};
use crate::home::Stub;

/// What a plan must know of an item that it may not need.
#[derive(Debug)]
pub struct Head {
    pub id: SmolStr,
    pub replaces: Vec<SmolStr>,
    pub after: Vec<SmolStr>,
    /// Fact kinds.
    pub writes: SmallVec<[SmolStr; 1]>,
}

/// An extractor or a link.
pub trait Body: DeserializeOwned {
    fn head(&self) -> Head;

    fn inherit(&mut self, defaults: &Defaults);
}

pub struct Deferred<T> {
    pub head: Head,
    body: OnceLock<Box<T>>,
    /// Of an embedded item.
    json: &'static str,
    defaults: Option<Arc<Defaults>>,
}

impl<T: Body> Deferred<T> {
    pub fn unread(stub: &Stub) -> Deferred<T> {
        let names = |names: &'static [&'static str]| names.iter().copied().map(SmolStr::new_static);
        let head = Head {
            id: SmolStr::new_static(stub.id),
            replaces: names(stub.replaces).collect(),
            after: names(stub.after).collect(),
            writes: names(stub.writes).collect(),
        };
        Deferred { head, body: OnceLock::new(), json: stub.json, defaults: None }
    }

    pub(super) fn inherit(&mut self, defaults: &Arc<Defaults>) {
        match self.body.get_mut() {
            Some(body) => body.inherit(defaults),
            None => self.defaults = Some(defaults.clone()),
        }
    }
}

impl<T: Body> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.body.get_or_init(|| {
            let mut body: Box<T> = serde_json::from_str(self.json).expect("the built-in packs are valid");
            self.defaults.iter().for_each(|defaults| body.inherit(defaults));
            body
        })
    }
}

impl Body for Extractor {
    fn head(&self) -> Head {
        Head {
            id: self.id.as_str().into(),
            replaces: self.replaces.iter().map(SmolStr::new).collect(),
            after: Vec::new(),
            writes: self.emit.iter().map(Emit::kind).map(SmolStr::new).collect(),
        }
    }

    fn inherit(&mut self, defaults: &Defaults) {
        defaults.fill_extractor(self);
    }
}

impl Body for Link {
    fn head(&self) -> Head {
        let amended = self.from.as_ref().filter(|_| self.set.is_some() || self.drop || self.fill.is_some());
        let into = self.compose.iter().map(|c| &c.into).chain(self.replay.iter().map(|r| &r.into));
        let writes = self.emit.iter().map(Emit::kind).chain(into.chain(amended).map(String::as_str));
        Head {
            id: self.id.as_str().into(),
            replaces: self.replaces.iter().map(SmolStr::new).collect(),
            after: self.after.iter().map(SmolStr::new).collect(),
            writes: writes.map(SmolStr::new).collect(),
        }
    }

    fn inherit(&mut self, defaults: &Defaults) {
        defaults.fill_link(self);
    }
}

impl<T: Body + fmt::Debug> fmt::Debug for Deferred<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.head, &**self).fmt(f)
    }
}

impl<'de, T: Body> Deserialize<'de> for Deferred<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let body = Box::<T>::deserialize(deserializer)?;
        Ok(Deferred { head: body.head(), body: body.into(), json: "", defaults: None })
    }
}

impl<T: Body + Serialize> Serialize for Deferred<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<T: JsonSchema> JsonSchema for Deferred<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}
