use super::slice::TextSlice;
use super::symbol::Symbol;

/// What ends a line of the board. It decides how far the spaces in a line can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineEnd {
    /// A line break. An editor may have trimmed or indented the line.
    Break,
    /// A `/` or `;` before each line break. The line may be indented.
    Marked,
    /// A `/` or `;` between lines that all stand on one line of the text.
    Inline,
    /// The closing bracket or quote of an item in a list.
    Item,
    /// Nothing: there is one line, whatever line breaks it holds.
    Nothing,
}

/// An iterator over a board's lines, which are cut from the text each time that they are read.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'t> {
    /// The text that is still to be cut.
    pub rest: TextSlice<'t>,
    /// Lines that the caller already has, such as the strings of an array. They replace the text's.
    pub listed: Option<&'t [TextSlice<'t>]>,
    pub end: LineEnd,
    /// The symbol of `Marked` and `Inline`.
    pub(super) end_symbol: Symbol,
}

impl<'t> Lines<'t> {
    pub(crate) fn new(text: TextSlice<'t>, end: LineEnd) -> Self {
        Self { rest: text, listed: None, end, end_symbol: Symbol::Slash }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = TextSlice<'t>;

    fn next(&mut self) -> Option<TextSlice<'t>> {
        let mut line = match (&mut self.listed, self.end) {
            (Some(listed), _) => *listed.split_off_first()?,
            (_, LineEnd::Break | LineEnd::Marked) => self.rest.next_line()?,
            (_, LineEnd::Item) => self.rest.next_item()?.unwrapped()?,
            (_, LineEnd::Inline) if self.rest.has(self.end_symbol) => {
                self.rest.next_field(self.end_symbol)?
            }
            // All the rest is the last line.
            (listed, _) => {
                *listed = Some(&[]);
                self.rest
            }
        };
        if self.end == LineEnd::Marked {
            line = line.first_field(self.end_symbol);
        }
        Some(line)
    }
}
