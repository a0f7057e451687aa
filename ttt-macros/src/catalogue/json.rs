//! A JSON object of strings, as the fields of a struct.

use std::collections::{HashMap, HashSet};
use std::fmt;

use proc_macro2::{Ident, Span};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use ttt_core::__host::texts::nfc;
use ttt_core::__host::texts::options::AT;
use ttt_core::__host::{Diagnostic, Location, printable};

const MAX_NESTING: usize = 64;

/// One string of the object.
pub struct Message {
    /// The keys that lead to it, with `.` between them.
    pub key: String,
    pub field: String,
    pub text: String,
    /// The byte of the JSON text where it starts.
    pub start: usize,
}

/// Each string of the object that the pointer picks, or what is wrong with it, in the order of the text.
pub fn messages(json: &str, pointer: &str) -> Vec<Result<Message, Diagnostic>> {
    let mut reader = Reader { json, messages: Vec::new(), fields: HashMap::new() };
    let object = reader.parse(json).and_then(|root| reader.follow(root, pointer));
    if let Err(error) = object.and_then(|object| reader.read_object(object, &mut Vec::new())) {
        reader.messages.push(Err(error));
    }
    reader.messages
}

/// A value that is still text. It is a part of the whole text, which tells its place.
type Value<'j> = &'j RawValue;

/// The members of an object, in order and with any repeated keys.
struct Members<'j>(Vec<(String, Value<'j>)>);

impl<'j> Deserialize<'j> for Members<'j> {
    fn deserialize<D: Deserializer<'j>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'j> Visitor<'j> for Members<'j> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'j>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

struct Reader<'a> {
    json: &'a str,
    messages: Vec<Result<Message, Diagnostic>>,
    /// The key that gave each field so far.
    fields: HashMap<String, String>,
}

impl<'a> Reader<'a> {
    fn start_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.json.as_ptr().addr()
    }

    fn error(
        &self,
        value: Value<'_>,
        cause: impl fmt::Display,
        fix: impl fmt::Display,
    ) -> Diagnostic {
        let start = self.start_of(value.get());
        Diagnostic::new(Location::Bytes(0, start..start + value.get().len()), cause, fix)
    }

    /// Parses a part of the text.
    fn parse<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, Diagnostic> {
        serde_json::from_str(part).map_err(|error| {
            let lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
            let mut offset = (lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1)).min(part.len());
            while !part.is_char_boundary(offset) {
                offset -= 1;
            }
            // serde_json always ends its reason with the place, which here is relative to the part.
            let reason = error.to_string();
            let reason = reason.trim_end_matches(&format!(" at line {} column {}", error.line(), error.column()));
            let offset = self.start_of(part) + offset;
            Diagnostic::new(
                Location::Bytes(0, offset..offset),
                format!("this is not valid JSON: {reason}"),
                "write an object of strings, as in `{\"undo\": \"Undo\"}`, with no comment and no comma after the last one",
            )
        })
    }

    /// The value that a JSON pointer picks, as RFC 6901 defines it.
    fn follow(&self, mut value: Value<'a>, pointer: &str) -> Result<Value<'a>, Diagnostic> {
        let refuse =
            |cause: String, fix: &str| Diagnostic::new(Location::Option(AT.name), cause, fix);
        if !pointer.is_empty() && !pointer.starts_with('/') {
            let fix = format!("write `at = \"/{}\"`", printable(pointer));
            return Err(refuse("a JSON pointer starts with `/`".into(), &fix));
        }
        for step in pointer.split('/').skip(1) {
            let step = step.replace("~1", "/").replace("~0", "~");
            let members = match value.get().as_bytes()[0] {
                b'{' => self.parse::<Members<'_>>(value.get())?.0,
                b'[' => (0..)
                    .map(|index: usize| index.to_string())
                    .zip(self.parse::<Vec<Value<'_>>>(value.get())?)
                    .collect(),
                _ => Vec::new(),
            };
            let mut found = members.iter().filter(|(key, _)| *key == step).map(|&(_, value)| value);
            value = match (found.next(), found.next()) {
                (Some(only), None) => only,
                (_, Some(second)) => return Err(self.repeated(second, &step)),
                (None, _) => {
                    let keys = members
                        .iter()
                        .map(|(key, _)| format!("\"{key}\""))
                        .collect::<Vec<_>>()
                        .join(", ");
                    let fix = if keys.is_empty() {
                        "shorten the pointer".into()
                    } else {
                        format!("the keys there are {}", printable(&keys))
                    };
                    return Err(refuse(
                        format!(
                            "the JSON has no key \"{}\" where `at` looks for it",
                            printable(&step)
                        ),
                        &fix,
                    ));
                }
            };
        }
        if !value.get().starts_with('{') {
            let cause =
                format!("the messages must be a JSON object, and this is {}", kind_of(value));
            return Err(self.error(value, cause, "pick an object with `at = \"/key\"`"));
        }
        Ok(value)
    }

    fn repeated(&self, value: Value<'_>, key: &str) -> Diagnostic {
        self.error(
            value,
            format!("key \"{}\" is repeated", printable(key)),
            "remove one of the two",
        )
    }

    /// `path` holds the keys that lead to the object.
    fn read_object(&mut self, object: Value<'a>, path: &mut Vec<String>) -> Result<(), Diagnostic> {
        if path.len() == MAX_NESTING {
            let cause = format!("the JSON is nested too deeply: the limit is {MAX_NESTING}");
            return Err(self.error(object, cause, "flatten it"));
        }
        let mut keys = HashSet::new();
        for (key, value) in self.parse::<Members<'_>>(object.get())?.0 {
            // rustc takes names in NFC, whatever `normalize` says.
            let key = nfc(&key).into_owned();
            path.push(key.clone());
            let result = match value.get().as_bytes()[0] {
                _ if !keys.insert(key) => Err(self.repeated(value, &path.join("."))),
                b'{' => self.read_object(value, path),
                _ => self.read_string(value, path),
            };
            if let Err(error) = result {
                self.messages.push(Err(error));
            }
            path.pop();
        }
        Ok(())
    }

    fn read_string(&mut self, value: Value<'a>, path: &[String]) -> Result<(), Diagnostic> {
        let (key, field) =
            (printable(&path.join(".")), path.join("_").replace(['-', '.', ' '], "_"));
        if !value.get().starts_with('"') {
            let cause = format!("key \"{key}\" holds {}, and not a string", kind_of(value));
            return Err(self.error(
                value,
                cause,
                "make it a string, or pick an object without it with `at`",
            ));
        }
        if !is_field_name(&field) {
            let fix = "use letters, digits, `_`, `-`, `.` and spaces, with no digit first, and not `self`, `Self`, `super` or `crate`";
            return Err(self.error(
                value,
                format!("key \"{key}\" cannot be the name of a field"),
                fix,
            ));
        }
        if let Some(earlier) = self.fields.insert(field.clone(), key.clone()) {
            let cause = format!(
                "key \"{key}\" and key \"{earlier}\" are both the field `{}`",
                printable(&field)
            );
            return Err(self.error(value, cause, "remove or rename one"));
        }
        let (text, start) = (self.parse(value.get())?, self.start_of(value.get()));
        self.messages.push(Ok(Message { key, field, text, start }));
        Ok(())
    }
}

fn kind_of(value: Value<'_>) -> &'static str {
    match value.get().as_bytes()[0] {
        b'"' => "a string",
        b'[' => "an array",
        b'n' => "`null`",
        b't' | b'f' => "a truth value",
        _ => "a number",
    }
}

/// Any other keyword can be a raw identifier, such as `r#continue`.
fn is_field_name(name: &str) -> bool {
    let mut symbols = name.chars();
    symbols.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && symbols.all(unicode_ident::is_xid_continue)
        && !matches!(name, "_" | "self" | "Self" | "super" | "crate")
        && compiler_takes(name)
}

/// The compiler's Unicode may be older than unicode-ident's, and a panic is its only way to refuse.
fn compiler_takes(name: &str) -> bool {
    std::panic::catch_unwind(|| Ident::new_raw(name, Span::call_site())).is_ok()
}
