//! A text on its way through the steps, which knows where each of its parts came from.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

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
    /// Which of the `values` it is.
    value: Option<usize>,
}

impl Draft {
    pub(in crate::host) fn push(&mut self, text: &str, origin: usize, value: Option<usize>) {
        if !text.is_empty() {
            self.pieces.push(Piece { start: self.text.len(), origin, value });
            self.text += text;
        }
    }

    /// Adds a part of another draft. The part cuts no value in two.
    pub(in crate::host) fn copy(&mut self, from: &Self, Range { mut start, end }: Range<usize>) {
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

    /// Each stretch of the text, and which of the `values` it is.
    pub(in crate::host) fn parts(&self) -> impl Iterator<Item = (&str, Option<usize>)> {
        let pieces = self.pieces.iter().enumerate();
        pieces.map(|(index, piece)| (&self.text[piece.start..self.end_of(index)], piece.value))
    }

    /// The bytes of the value that holds this byte, if one does.
    pub(in crate::host) fn value_at(&self, offset: usize) -> Option<Range<usize>> {
        let index = self.piece_at(offset);
        self.pieces[index].value.map(|_| self.pieces[index].start..self.end_of(index))
    }

    /// The byte of the user's text where a byte comes from.
    pub(in crate::host) fn origin_of(&self, offset: usize) -> usize {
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
