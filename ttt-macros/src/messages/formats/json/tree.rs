//! The objects of a JSON file, read in one pass.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use ttt_core::__host::Diagnostic;

use super::value::JsonValue;

/// Objects that are nested deeper are left without their members.
pub const MAX_NESTING: usize = 64;

pub struct Node<'j> {
    pub value: JsonValue<'j>,
    /// Those of an object, in order and with any repeated keys.
    pub members: Vec<(String, Self)>,
}

impl<'j> Node<'j> {
    pub fn new(value: JsonValue<'j>) -> Result<Self, Diagnostic> {
        if !value.is_object() {
            return Ok(Self { value, members: Vec::new() });
        }
        value.parse_with(Object { rest: value, depth: 0 })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|(key, _)| key.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members.iter().find(|(own, _)| own == key).map(|(_, node)| node)
    }
}

/// Reads the object at the start of `rest`. serde gives the place only of a value that it skips, so
/// that of an object comes from its keys.
#[derive(Clone, Copy)]
struct Object<'j> {
    rest: JsonValue<'j>,
    depth: usize,
}

impl<'j> DeserializeSeed<'j> for Object<'j> {
    type Value = Node<'j>;

    fn deserialize<D: Deserializer<'j>>(self, deserializer: D) -> Result<Node<'j>, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'j> Visitor<'j> for Object<'j> {
    type Value = Node<'j>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'j>>(self, mut map: M) -> Result<Node<'j>, M::Error> {
        let mut members = Vec::<(String, Node<'j>)>::new();
        while let Some(key) = map.next_key::<&RawValue>()? {
            let rest = self.rest.part(key).following();
            let node = if rest.is_object() && self.depth + 1 < MAX_NESTING {
                map.next_value_seed(Self { rest, depth: self.depth + 1 })?
            } else {
                Node { value: rest.part(map.next_value()?), members: Vec::new() }
            };
            let key = serde_json::from_str(key.get())
                .map_err(|_| Error::custom("a key has a lone surrogate"))?;
            members.push((key, node));
        }
        Ok(Node {
            value: self.rest.closed_after(members.last().map(|(_, last)| last.value)),
            members,
        })
    }
}
