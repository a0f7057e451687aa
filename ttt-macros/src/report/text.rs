use std::ops::Range;

use ttt_core::__host::{Backslash, Location, clean_file, line_and_column, nfc_in_parts};

use super::excerpt::excerpt;
use super::place::Place;

/// A string of the input, and the literals and files that it was joined from.
pub struct Text {
    pub value: String,
    /// In order, and never empty.
    origins: Vec<Origin>,
}

/// Where the part of a text from this byte on came from.
#[derive(Clone)]
struct Origin {
    start: usize,
    place: Place,
    file: Option<String>,
    /// Those of a literal. Their bytes count from `start`.
    backslashes: Vec<Backslash>,
}

/// How an error shows its location.
pub struct Shown {
    /// The tokens that rustc underlines.
    pub place: Place,
    /// What the message adds where tokens say too little. Each line starts with a line break.
    pub lines: String,
    /// It is a place in an included file, just as the file has it.
    pub is_in_file: bool,
}

/// An input that knows where its parts are written.
pub trait ShowLocation {
    /// It gives `None` for a location that is not inside the input, or that its tokens alone show.
    fn show(&self, location: &Location) -> Option<Shown>;
}

impl From<Place> for Shown {
    fn from(place: Place) -> Self {
        Self { place, lines: String::new(), is_in_file: false }
    }
}

impl Text {
    pub fn new(value: String, place: Place, file: Option<String>) -> Self {
        Self { value, origins: vec![Origin { start: 0, place, file, backslashes: Vec::new() }] }
    }

    pub fn of_literal(value: String, place: Place, backslashes: Vec<Backslash>) -> Self {
        Self { value, origins: vec![Origin { start: 0, place, file: None, backslashes }] }
    }

    /// The backslashes that end lines in the text's literals, in order.
    pub fn backslashes(&self) -> Vec<Backslash> {
        let mut all = Vec::new();
        for Origin { start, backslashes, .. } in &self.origins {
            all.extend(backslashes.iter().map(|it| Backslash { at: start + it.at, ..it.clone() }));
        }
        all
    }

    pub fn append(&mut self, other: Self) {
        let offset = self.value.len();
        self.origins.extend(
            other.origins.into_iter().map(|part| Origin { start: offset + part.start, ..part }),
        );
        self.value += &other.value;
    }

    /// In parts read from files, drops the byte-order mark and turns CRLF into LF.
    pub fn cleaned(&self) -> Self {
        let mut cleaned = Self { value: String::new(), origins: Vec::new() };
        for (index, origin) in self.origins.iter().enumerate() {
            let raw = &self.value[self.range_of(index)];
            cleaned.origins.push(Origin { start: cleaned.value.len(), ..origin.clone() });
            cleaned.value += &if origin.file.is_some() { clean_file(raw) } else { raw.into() };
        }
        cleaned
    }

    /// The text in Unicode NFC.
    pub fn normalized(mut self) -> Self {
        let starts = self.origins.iter_mut().map(|origin| &mut origin.start);
        Self { value: nfc_in_parts(&self.value, starts), ..self }
    }

    /// If the text is all from files, the name of the first, without its folder.
    pub fn file_name(&self) -> Option<&str> {
        let is_literal =
            |part: usize| self.origins[part].file.is_none() && !self.range_of(part).is_empty();
        let path = self.origins.iter().find_map(|origin| origin.file.as_deref());
        let has_literal = (0..self.origins.len()).any(is_literal);
        path.filter(|_| !has_literal)?.rsplit(['/', '\\']).next()
    }

    fn range_of(&self, part: usize) -> Range<usize> {
        self.origins[part].start
            ..self.origins.get(part + 1).map_or(self.value.len(), |next| next.start)
    }
}

impl ShowLocation for Text {
    fn show(&self, location: &Location) -> Option<Shown> {
        let range = match *location {
            Location::Bytes(_, ref range) | Location::FirstAt(ref range) => range.clone(),
            Location::InPack(start) => start..start,
            Location::Quoted(ref quoted) => quoted.origin..quoted.origin,
            Location::Board => 0..0,
            _ => return None,
        };
        let index = self.origins.partition_point(|part| part.start <= range.start) - 1;
        let (Origin { place, file, .. }, part) = (&self.origins[index], self.range_of(index));
        let text = &self.value[part.clone()];
        let range = range.start - part.start..range.end.min(part.end) - part.start;
        let (line, column) = line_and_column(text, range.start);
        let position = match file {
            Some(file) => format!("{file}:{line}:{column}"),
            None => format!("line {line}, column {column} of the string"),
        };
        let lines = match (location, file) {
            (Location::Board, None) => return None,
            (Location::Board | Location::InPack(_), _) => format!("\nat {position}"),
            (Location::Quoted(quoted), _) => {
                format!("\nat {position}{}", excerpt(&quoted.text, quoted.range.clone()))
            }
            (Location::FirstAt(_), _) => format!("\nfirst at {position}{}", excerpt(text, range)),
            (_, Some(_)) => format!("\nat {position}{}", excerpt(text, range)),
            (_, None) => excerpt(text, range),
        };
        let is_in_file = file.is_some() && !matches!(location, Location::Quoted(_));
        Some(Shown { place: *place, lines, is_in_file })
    }
}
