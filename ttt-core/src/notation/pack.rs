//! Cutting a pack into its boards.

use alloc::vec::Vec;

use super::Reader;
use super::alphabet::Symbol;
use super::rows::Ends;
use super::ruling::{self, Line};
use super::span::Span;
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::grid::Grid;
use crate::limits::{MAX_BOARDS, MAX_SIDE};

impl Reader<'_> {
    /// Reads boards of one size, and hands each to `found` with the byte where it starts.
    pub fn pack(&mut self, text: &str, found: &mut dyn FnMut(Grid, usize)) {
        let Some(mut rest) = self.content(text) else {
            return;
        };
        self.in_pack = true;
        if next_part(&mut { rest }, Span::is_blank).is_none() {
            return (self.report)(Error::new(Problem::Empty));
        }
        let mut boards = Vec::new();
        while let Some(block) = next_part(&mut rest, Span::is_blank) {
            if let Err(error) = self.cut_block(block, &mut boards) {
                (self.report)(error);
            }
            if boards.len() > MAX_BOARDS {
                return (self.report)(Error::new(Problem::TooManyBoards));
            }
        }
        let mut first_size = None;
        for &board in &boards {
            let Some(grid) = self.board(board, Ends::Lines) else {
                continue;
            };
            let size = (grid.width as u8, grid.height as u8);
            let wanted = first_size.unwrap_or(size);
            first_size = Some(wanted);
            if size == wanted {
                found(grid, board.start);
            } else {
                (self.report)(
                    Error::new(Problem::WrongSize { found: size, wanted }).at(board.range()),
                );
            }
        }
    }

    /// Adds the boards of lines that no blank line parts.
    fn cut_block<'t>(&self, mut block: Span<'t>, boards: &mut Vec<Span<'t>>) -> Result<(), Error> {
        let (mut first_lines, mut rest) = (Vec::new(), block);
        while first_lines.len() <= MAX_SIDE
            && let Some(line) = next_content(&mut rest)
        {
            first_lines.push(line);
        }
        let next: fn(&mut Span<'t>) -> Option<Span<'t>> = if self.is_one_to_a_line(&first_lines)? {
            next_content
        } else if block.text.contains('#')
            && !matches!(self.size(block, self.width), Some((width, height)) if width == height)
        {
            // A comment parts two boards, unless the lines around it make one square board.
            |rest| next_part(rest, Span::is_comment)
        } else {
            boards.push(block);
            return Ok(());
        };
        while boards.len() <= MAX_BOARDS
            && let Some(board) = next(&mut block)
        {
            boards.push(board);
        }
        Ok(())
    }

    /// Half of the first lines decide, so that a slip in one board stays one mistake.
    fn is_one_to_a_line(&self, lines: &[Span<'_>]) -> Result<bool, Error> {
        let count =
            |test: &dyn Fn(Span<'_>) -> bool| lines.iter().filter(|&&line| test(line)).count();
        let most = |test: &dyn Fn(Span<'_>) -> bool| 2 * count(test) >= lines.len();
        let have_cells = |cells| {
            most(&|line| {
                line.text.len() >= cells && self.size(line, Some(cells)) == Some((cells, 1))
            })
        };
        if lines.len() == 1 || count(&is_drawn) > 0 {
            return Ok(false);
        }
        // Reading each line on its own is slow, and a short one needs row ends to be a board.
        let may_be_a_board = |line: Span<'_>| {
            self.width.is_some() || line.text.len() >= 9 || line.text.contains(['/', ';'])
        };
        let are_boards = most(&|line| {
            may_be_a_board(line) && matches!(self.size(line, self.width), Some((_, 2..)))
        });
        let cells = match lines.len() {
            // Too many for one board, so whatever is wrong is wrong with each line.
            count if count > MAX_SIDE => return Ok(are_boards || most(&|line| line.visible() >= 9)),
            _ if self.width.is_some() => return Ok(are_boards),
            9 if have_cells(9) => 9,
            count if count != 16 && !are_boards && have_cells(16) => 16,
            count if count != 25 && !are_boards && have_cells(25) => 25,
            _ => return Ok(are_boards),
        };
        Err(Doubt::FlatBoardsOrRows { lines: lines.len(), cells }.at(lines[0].range()))
    }

    /// The width and height of a text, if it reads as one board.
    fn size(&self, text: Span<'_>, width: Option<usize>) -> Option<(usize, usize)> {
        let grid = Reader { width, report: &mut |_| {}, ..*self }.board(text, Ends::Lines)?;
        Some((grid.width, grid.height))
    }
}

/// Whether a line belongs to a drawn table, and could not be cells alone.
fn is_drawn(line: Span<'_>) -> bool {
    let seen = line.seen();
    (seen.has(Symbol::Bar) || seen.has(Symbol::Junction) || seen.has(Symbol::Ruling))
        && matches!(ruling::classify(line), Line::Ruling | Line::Underlined)
}

/// Takes the next line that is not a comment.
fn next_content<'t>(rest: &mut Span<'t>) -> Option<Span<'t>> {
    loop {
        let line = rest.next_line()?;
        if !line.is_comment() {
            return Some(line);
        }
    }
}

/// Takes the next stretch of lines between those that `is_gap` picks, less its outer comments.
fn next_part<'t>(rest: &mut Span<'t>, is_gap: fn(Span<'t>) -> bool) -> Option<Span<'t>> {
    let (whole, mut part) = (*rest, None::<Span<'t>>);
    while let Some(line) = rest.next_line() {
        if is_gap(line) && part.is_some() {
            break;
        }
        if !is_gap(line) && !line.is_comment() {
            part = Some(whole.slice(part.unwrap_or(line).start..line.end()));
        }
    }
    part
}
