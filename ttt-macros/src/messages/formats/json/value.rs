//! JSON values that know their places in the file.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use serde::de::{Deserialize, DeserializeSeed};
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

    pub fn is_null(self) -> bool {
        self.text == "null"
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

    /// The items of an array. Other values have none.
    pub fn items(self) -> Result<Vec<Self>, Diagnostic> {
        let items: Vec<_> = if self.text.starts_with('[') { self.parse()? } else { Vec::new() };
        Ok(items.into_iter().map(|raw| self.part(raw)).collect())
    }

    pub fn place(self) -> Range<usize> {
        let start = self.text.as_ptr().addr() - self.file.as_ptr().addr();
        start..start + self.text.len()
    }

    pub fn error(self, cause: impl fmt::Display, fix: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(Location::Bytes(0, self.place()), cause, fix)
    }

    pub fn parse<T: Deserialize<'j>>(self) -> Result<T, Diagnostic> {
        self.parse_with(PhantomData)
    }

    pub fn parse_with<S: DeserializeSeed<'j>>(self, seed: S) -> Result<S::Value, Diagnostic> {
        let mut reader = serde_json::Deserializer::from_str(self.text);
        seed.deserialize(&mut reader).and_then(|value| reader.end().map(|()| value)).map_err(|error| {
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

    pub fn part(self, raw: &'j RawValue) -> Self {
        Self { text: raw.get(), ..self }
    }

    /// For a key: the rest of the file, from the start of its value.
    pub fn following(self) -> Self {
        Self {
            text: self.file[self.place().end..].trim_start_matches([':', ' ', '\t', '\n', '\r']),
            ..self
        }
    }

    /// The object that this text starts with, given the value of its last member.
    pub fn closed_after(self, last: Option<Self>) -> Self {
        let inside = last.map_or(0, |last| last.place().end - self.place().start);
        let len = self.text[inside..].find('}').map_or(inside, |gap| inside + gap + 1);
        Self { text: &self.text[..len], ..self }
    }
}
