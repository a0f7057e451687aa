//! JSON values that know their places in the file.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use ttt_core::__host::{Diagnostic, Location};

/// A value that is still text.
#[derive(Clone, Copy)]
pub struct JsonValue<'j> {
    file: &'j str,
    /// A part of the file.
    text: &'j str,
}

impl<'j> JsonValue<'j> {
    pub fn root(file: &'j str) -> Result<Self, Diagnostic> {
        let whole = Self { file, text: file };
        Ok(whole.part(whole.parse()?))
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub fn kind(self) -> &'static str {
        match self.text.as_bytes()[0] {
            b'"' => "a string",
            b'[' => "an array",
            b'n' => "`null`",
            b't' | b'f' => "a truth value",
            _ => "a number",
        }
    }

    /// The members of an object, or the items of an array by their indices. Other values have none.
    pub fn members(self) -> Result<Vec<(String, Self)>, Diagnostic> {
        let members = match self.text.as_bytes()[0] {
            b'{' => self.parse::<Members<'_>>()?.0,
            b'[' => {
                (0usize..).map(|index| index.to_string()).zip(self.parse::<Vec<_>>()?).collect()
            }
            _ => Vec::new(),
        };
        Ok(members.into_iter().map(|(key, raw)| (key, self.part(raw))).collect())
    }

    pub fn place(self) -> Range<usize> {
        let start = self.text.as_ptr().addr() - self.file.as_ptr().addr();
        start..start + self.text.len()
    }

    pub fn error(self, cause: impl fmt::Display, fix: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(Location::Bytes(0, self.place()), cause, fix)
    }

    pub fn parse<T: Deserialize<'j>>(self) -> Result<T, Diagnostic> {
        serde_json::from_str(self.text).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let lines = self.text.split_inclusive('\n').take(line.saturating_sub(1));
            let mut offset = lines.map(str::len).sum::<usize>() + column.saturating_sub(1);
            while !self.text.is_char_boundary(offset) {
                offset -= 1;
            }
            // serde_json always ends its reason with the place, which here is relative to the value.
            let reason = error.to_string();
            let reason = reason.trim_end_matches(&format!(" at line {line} column {column}"));
            let fix = "write an object of strings, as in `{\"undo\": \"Undo\"}`, with no comment and no comma after the last one";
            Self { text: &self.text[offset..offset], ..self }.error(format!("this is not valid JSON: {reason}"), fix)
        })
    }

    fn part(self, raw: &'j RawValue) -> Self {
        Self { text: raw.get(), ..self }
    }
}

/// The members of an object, in order and with any repeated keys.
struct Members<'j>(Vec<(String, &'j RawValue)>);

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
