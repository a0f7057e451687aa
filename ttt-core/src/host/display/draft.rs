//! A text on its way through the steps, which knows where each of its parts came from.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::values::Spec;

#[derive(Default)]
pub(in crate::host) struct Draft {
    pub text: String,
    pieces: Vec<Piece>,
}

/// A stretch of the text that is not empty. It ends where the next starts.
#[derive(Clone, Copy)]
struct Piece {
    start: usize,
    /// The byte of the user's text where it comes from.
    origin: usize,
    value: Option<Placeholder>,
}

#[derive(Clone, Copy)]
pub(in crate::host) struct Placeholder {
    /// Which of the `values` it names.
    pub index: usize,
    pub spec: Spec,
}

impl Draft {
    pub(super) fn push(&mut self, text: &str, origin: usize, value: Option<Placeholder>) {
        if !text.is_empty() {
            self.pieces.push(Piece { start: self.text.len(), origin, value });
            self.text += text;
        }
    }

    /// Adds a part of another draft. The part cuts no value in two.
    pub(super) fn copy(&mut self, from: &Self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let index = from.piece_at(start);
            let piece_end = from.end_of(index).min(end);
            self.push(
                &from.text[start..piece_end],
                from.origin_of(start),
                from.pieces[index].value,
            );
            start = piece_end;
        }
    }

    /// The bytes of each value, and its placeholder.
    pub(in crate::host) fn values(&self) -> impl Iterator<Item = (Range<usize>, Placeholder)> {
        let pieces = self.pieces.iter().enumerate();
        pieces.filter_map(|(index, piece)| Some((piece.start..self.end_of(index), piece.value?)))
    }

    /// The symbols that a display may show for the one at this byte. A digit in a value stands for any digit.
    pub(super) fn shown_for(&self, offset: usize, symbol: char) -> RangeInclusive<char> {
        if symbol.is_ascii_digit() && self.value_at(offset).is_some() {
            '0'..='9'
        } else {
            symbol..=symbol
        }
    }

    /// The bytes of the value that holds this byte, if one does.
    pub(super) fn value_at(&self, offset: usize) -> Option<Range<usize>> {
        let index = self.piece_at(offset);
        self.pieces[index].value.map(|_| self.pieces[index].start..self.end_of(index))
    }

    /// The byte of the user's text where a byte comes from.
    pub(super) fn origin_of(&self, offset: usize) -> usize {
        match self.pieces.get(self.piece_at(offset)) {
            Some(&Piece { start, origin, value: None }) => origin + (offset - start),
            piece => piece.map_or(0, |piece| piece.origin),
        }
    }

    fn piece_at(&self, offset: usize) -> usize {
        self.pieces.partition_point(|piece| piece.start <= offset).saturating_sub(1)
    }

    fn end_of(&self, index: usize) -> usize {
        self.pieces.get(index + 1).map_or(self.text.len(), |next| next.start)
    }
}
