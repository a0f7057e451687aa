//! Cutting a pack into its boards.

use alloc::vec::Vec;

use super::rows::Ends;
use super::span::Span;
use super::{Reader, ruling};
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
        } else if block.text.contains('#')
            && self
                .size(block, self.width)
                .is_none_or(|(width, height)| width != height)
        {
            boards.extend(parts(block, Span::is_comment).take(MAX_BOARDS + 1));
        } else {
            boards.push(block);
        }
        Ok(())
    }

    /// Half of the first lines decide, so that a slip in one board stays one mistake.
    fn is_one_to_a_line(&self, lines: &[Span<'_>]) -> Result<bool, Error> {
        let most = |test: &dyn Fn(Span<'_>) -> bool| {
            2 * lines.iter().filter(|&&line| test(line)).count() >= lines.len()
        };
        let have_cells = |cells: usize| {
            most(&|line| {
                line.text.len() >= cells && self.size(line, Some(cells)) == Some((cells, 1))
            })
        };
        if lines.iter().any(|&line| ruling::is_unlike_cells(line)) {
            return Ok(false);
        }
        let are_boards = most(&|line| {
            self.size(line, self.width)
                .is_some_and(|(_, height)| height > 1)
        });
        let cells = match lines.len() {
            // Too many for one board, so whatever is wrong is wrong with each line.
            count if count > MAX_SIDE => {
                return Ok(are_boards || most(&|line| line.visible().count() >= 9));
            }
            _ if self.width.is_some() => None,
            9 if are_boards => have_cells(9).then_some(9),
            count @ 2.. if !are_boards => [16, 25]
                .into_iter()
                .find(|&cells| cells != count && have_cells(cells)),
            _ => None,
        };
        match cells {
            Some(cells) => {
                let doubt = Doubt::FlatBoardsOrRows {
                    lines: lines.len(),
                    cells,
                };
                Err(Error::new(Problem::Ambiguous(doubt)).at(lines[0].range()))
            }
            None => Ok(are_boards),
        }
    }

    /// The width and height of a text, if it reads as one board.
    fn size(&self, text: Span<'_>, width: Option<usize>) -> Option<(usize, usize)> {
        let mut trial = Reader {
            width,
            report: &mut |_| {},
            ..*self
        };
        trial
            .board(text, Ends::Lines)
            .map(|grid| (grid.width, grid.height))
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
