//! Cutting a pack into its boards.

use alloc::vec::Vec;

use super::alphabet::Symbol;
use super::rows::Ends;
use super::span::Span;
use super::{Reader, row_ends, ruling};
use crate::Error;
use crate::error::{Doubt, Problem};
use crate::grid::Grid;
use crate::limits::{MAX_BOARDS, MAX_SIDE};

impl Reader<'_> {
    /// Reads boards of one size, and hands each to `found` with the byte where it starts.
    pub fn pack(&mut self, text: &str, found: &mut dyn FnMut(Grid, usize)) {
        let Some(text) = self.content(text) else {
            return;
        };
        self.in_pack = true;
        let mut boards = Vec::new();
        let mut is_empty = true;
        for block in parts(text, Span::is_blank) {
            is_empty = false;
            if let Err(error) = self.cut_block(block, &mut boards) {
                (self.report)(error);
            }
            if boards.len() > MAX_BOARDS {
                return (self.report)(Error::new(Problem::TooManyBoards));
            }
        }
        if is_empty {
            return (self.report)(Error::new(Problem::Empty));
        }
        let mut first_size = None;
        for board in boards {
            let Some(grid) = self.board(board, Ends::Lines) else {
                continue;
            };
            let size = (grid.width as u8, grid.height as u8);
            let wanted = *first_size.get_or_insert(size);
            if size == wanted {
                found(grid, board.start);
            } else {
                (self.report)(
                    Error::new(Problem::WrongSize {
                        found: size,
                        wanted,
                    })
                    .at(board.range()),
                );
            }
        }
    }

    /// Adds the boards of lines that no blank line parts.
    fn cut_block<'t>(&self, block: Span<'t>, boards: &mut Vec<Span<'t>>) -> Result<(), Error> {
        let lines = || block.lines().filter(|line| !line.is_comment());
        if self.is_one_to_a_line(&lines().take(MAX_SIDE + 1).collect::<Vec<_>>())? {
            boards.extend(lines().take(MAX_BOARDS + 1));
        } else if block.text.contains('#') && !self.is_one_square_board(block) {
            boards.extend(parts(block, Span::is_comment).take(MAX_BOARDS + 1));
        } else {
            boards.push(block);
        }
        Ok(())
    }

    /// Most of the first lines decide, so that a slip in one board stays one mistake.
    fn is_one_to_a_line(&self, lines: &[Span<'_>]) -> Result<bool, Error> {
        let most = |test: &dyn Fn(Span<'_>) -> bool| {
            2 * lines.iter().filter(|&&line| test(line)).count() > lines.len()
        };
        if lines.len() == 1 || most(&ends_rows) {
            return Ok(true);
        }
        if lines.iter().any(|&line| line.has(Symbol::Bar))
            && lines
                .iter()
                .any(|&line| ruling::is_plainly_ruling(line) || line.text.contains("--"))
        {
            return Ok(false);
        }
        if let Some(width) = self.width {
            return Ok(most(&|line| {
                cells(line) > width && cells(line).is_multiple_of(width)
            }));
        }
        let in_doubt = |cells: usize| {
            let doubt = Doubt::FlatBoardsOrRows {
                lines: lines.len(),
                cells,
            };
            Err(Error::new(Problem::Ambiguous(doubt)).at(lines[0].range()))
        };
        match [9, 16, 25]
            .into_iter()
            .find(|&count| most(&|line| cells(line) == count))
        {
            Some(9) if lines.len() != 9 => Ok(true),
            Some(9) => in_doubt(9),
            Some(count) if lines.len() != count && lines.len() <= MAX_SIDE => in_doubt(count),
            // Too many lines for one board: each will ask for `width`.
            _ => Ok(lines.len() > MAX_SIDE
                && most(&|line| cells(line) >= 16 && cells(line).isqrt().pow(2) == cells(line))),
        }
    }

    fn is_one_square_board(&self, block: Span<'_>) -> bool {
        let mut trial = Reader {
            report: &mut |_| {},
            ..*self
        };
        trial
            .board(block, Ends::Lines)
            .is_some_and(|grid| grid.width == grid.height)
    }
}

/// The stretches of lines between those that `is_gap` picks, less their outer comments.
fn parts<'t>(text: Span<'t>, is_gap: fn(Span<'t>) -> bool) -> impl Iterator<Item = Span<'t>> {
    let mut lines = text.lines();
    core::iter::from_fn(move || {
        let first = lines.find(|&line| !is_gap(line) && !line.is_comment())?;
        let last = lines
            .by_ref()
            .take_while(|&line| !is_gap(line))
            .filter(|line| !line.is_comment())
            .last();
        Some(text.slice(first.start..last.unwrap_or(first).range().end))
    })
}

/// Whether a line ends rows within itself, and so is a whole board.
fn ends_rows(line: Span<'_>) -> bool {
    row_ends::has_inner(line, Symbol::Slash)
        || (row_ends::has_inner(line, Symbol::Semicolon)
            && line
                .fields(Symbol::Semicolon)
                .any(|row| row.visible().filter(|token| token.character != '"').count() > 1))
}

fn cells(line: Span<'_>) -> usize {
    let is_separator =
        |&separator: &Symbol| line.trim().has(separator) && row_ends::has_inner(line, separator);
    match [Symbol::Comma, Symbol::Semicolon]
        .into_iter()
        .find(is_separator)
    {
        Some(separator) if !line.has(Symbol::Empty) => line.fields(separator).count(),
        _ => line
            .filter(|token| {
                matches!(
                    token.symbol,
                    Symbol::X | Symbol::O | Symbol::Empty | Symbol::Unknown
                ) && token.character != '"'
            })
            .count(),
    }
}
