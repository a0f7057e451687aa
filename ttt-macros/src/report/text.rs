use std::ops::Range;

use ttt_core::__host::{clean_file, line_and_column};

use crate::report::errors::Place;
use crate::report::excerpt::excerpt;

/// A text, and the literals and files that it was joined from.
pub struct Source {
    pub text: String,
    /// In order, and never empty.
    parts: Vec<Part>,
}

struct Part {
    start: usize,
    place: Place,
    file: Option<String>,
}

/// A place in a source, in words and as an excerpt.
pub struct Spot {
    pub place: Place,
    pub is_in_file: bool,
    /// `menu.txt:3:1`, or the same in words for a literal.
    pub location: String,
    pub excerpt: String,
}

impl Source {
    pub fn new(text: String, place: Place, file: Option<String>) -> Self {
        Self { text, parts: vec![Part { start: 0, place, file }] }
    }

    pub fn append(&mut self, other: Self) {
        let offset = self.text.len();
        self.parts.extend(
            other.parts.into_iter().map(|part| Part { start: offset + part.start, ..part }),
        );
        self.text += &other.text;
    }

    /// The source with its files as every checkout gives them.
    pub fn cleaned(mut self) -> Self {
        if self.parts.iter().any(|part| part.file.is_some()) {
            let mut text = String::new();
            for index in 0..self.parts.len() {
                let raw = &self.text[self.range_of(index)];
                self.parts[index].start = text.len();
                text +=
                    &if self.parts[index].file.is_some() { clean_file(raw) } else { raw.into() };
            }
            self.text = text;
        }
        self
    }

    fn range_of(&self, part: usize) -> Range<usize> {
        self.parts[part].start..self.parts.get(part + 1).map_or(self.text.len(), |next| next.start)
    }

    fn part_at(&self, offset: usize) -> usize {
        self.parts.partition_point(|part| part.start <= offset) - 1
    }

    /// The tokens that gave this byte.
    pub fn place_of(&self, offset: usize) -> Place {
        self.parts[self.part_at(offset)].place
    }

    pub fn spot(&self, range: Range<usize>) -> Spot {
        let index = self.part_at(range.start);
        let Part { place, file, .. } = &self.parts[index];
        let part = self.range_of(index);
        let text = &self.text[part.clone()];
        let range = range.start - part.start..range.end.min(part.end) - part.start;
        let (line, column) = line_and_column(text, range.start);
        Spot {
            place: *place,
            is_in_file: file.is_some(),
            location: match file {
                Some(file) => format!("{file}:{line}:{column}"),
                None => format!("line {line}, column {column} of the string"),
            },
            excerpt: excerpt(text, range),
        }
    }
}
