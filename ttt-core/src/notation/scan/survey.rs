use super::lines::{LineEnd, Lines};
use super::lists;
use super::slice::{TextSlice, Token};
use super::symbol::{Symbol, SymbolSet};
use crate::basics::limits::{MAX_CELLS, MAX_LINE_BYTES, MAX_LINES, MAX_LIST_KIB};
use crate::error::{Mistake, Problem};

/// The facts about a text that every layout starts from.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'t> {
    pub text: TextSlice<'t>,
    pub lines: Lines<'t>,
    pub count: usize,
    pub symbols: SymbolSet,
    /// Each line is a list of cells.
    pub is_bracketed: bool,
}

impl<'t> Scan<'t> {
    pub(crate) fn new(lines: Lines<'t>) -> Self {
        let symbols = SymbolSet::default();
        Self { text: lines.rest, lines, count: 0, symbols, is_bracketed: false }
    }

    /// Finds the brackets, `/` or `;` that end the lines in place of line breaks, and counts the lines.
    #[inline(never)]
    pub(crate) fn find_line_ends(&mut self) -> Result<(), Mistake> {
        if self.lines.end == LineEnd::Break && lists::is_list(self.text) {
            // An indented list has a line to each cell, so the limits on lines do not hold for it.
            if self.text.bytes().len() / 1024 >= MAX_LIST_KIB {
                return Err(Problem::TooWide.anywhere());
            }
            self.is_bracketed = lists::find_rows(&mut self.lines)?;
        }
        self.survey()?;
        match self.lines.end == LineEnd::Break && !self.is_bracketed {
            true if self.symbols.has(Symbol::Slash) => self.split_at(Symbol::Slash),
            true if self.symbols.has(Symbol::Semicolon) => self.split_at(Symbol::Semicolon),
            _ => Ok(()),
        }
    }

    /// Reads each line once. The limits that it checks bound the time of all later passes.
    fn survey(&mut self) -> Result<(), Mistake> {
        // The first line may hold a whole board, with up to eight symbols to a cell.
        let mut most_symbols = 8 * MAX_CELLS;
        let has_limits = self.lines.end != LineEnd::Nothing;
        self.count = 0;
        for line in self.lines {
            if self.count == MAX_LINES {
                return Err(Problem::TooHigh.anywhere());
            }
            let mut symbols = 0;
            for Token { symbol, end, .. } in line {
                self.symbols.add(symbol);
                symbols += usize::from(!matches!(symbol, Symbol::Space));
                if has_limits && (symbols > most_symbols || end - line.start > MAX_LINE_BYTES) {
                    return Err(line.mistake(Problem::TooWide));
                }
            }
            if symbols > 0 {
                most_symbols = 2 * MAX_CELLS;
            }
            self.count += 1;
        }
        Ok(())
    }

    /// Ends lines at a symbol, which stands either all on one line or at the end of each.
    fn split_at(&mut self, end: Symbol) -> Result<(), Mistake> {
        let (mut first, mut filled, mut is_after_gap) = (self.text, 0, false);
        // A line with something after an `end`, and whether a blank line sets it off.
        let mut inner_end = None;
        for line in self.lines {
            if line.is_blank() {
                is_after_gap = filled > 0;
                continue;
            }
            if line.has_inner(end) && (inner_end.is_none() || is_after_gap) {
                inner_end = Some((line, is_after_gap));
            }
            (first, filled, is_after_gap) =
                (if filled == 0 { line } else { first }, filled + 1, false);
        }
        // The CSV of many spreadsheets has semicolons between single cells. But on a text's only
        // line, `X  ;` is a row of three.
        let field = first.first_field(end);
        let cells = if filled > 1 { field.visible_count() } else { field.count() };
        let is_csv =
            end == Symbol::Semicolon && (cells <= 1 || field.first() == Some(Symbol::Quote));
        self.lines.end_symbol = end;
        match inner_end {
            Some(_) if is_csv => {}
            _ if filled == 1 => {
                (self.lines.rest, self.lines.listed, self.lines.end) =
                    (first, None, LineEnd::Inline);
                self.survey()?;
            }
            Some((line, is_after_gap)) => {
                let problem =
                    if is_after_gap { Problem::SeveralBoards } else { Problem::MixedRowEnds };
                return Err(line.trim().mistake(problem));
            }
            None => self.lines.end = LineEnd::Marked,
        }
        Ok(())
    }
}
