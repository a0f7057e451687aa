//! Cutting a pack into its boards.

mod board;
mod errors;
mod lines;
#[cfg(test)]
mod tests;

use alloc::vec;
use alloc::vec::Vec;

use errors::MAX_BOARDS;
use lines::{all_lines, content, gap_rule, is_comment, is_drawn, next_part};

use crate::basics::Size;
use crate::basics::limits::MAX_SIDE;
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::moves::list;
use crate::host::diagnostic::Diagnostic;
use crate::notation::build::Options;
use crate::notation::layout::trial::Plainness;
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{Source, Symbol, TextSlice};

pub(super) use board::PackBoard;
pub(super) use errors::check_cells;

/// Nine lines of nine cells, which may also be nine flat boards.
const NINE_BY_NINE: Size = Size::new(9, 9);

/// Each board in the order of the pack, or the reason why some lines cannot be cut into boards.
type Boards<'t> = Vec<Result<PackBoard<'t>, Diagnostic>>;

/// Cuts a pack of grids, or of games, which have a line each. The list is never empty.
pub(super) fn cut<'t>(source: &'t Source<'t>, options: Options, are_games: bool) -> Boards<'t> {
    let text = match source.content() {
        Ok(text) => text,
        Err(mistake) => return vec![Err(Diagnostic::in_text(mistake))],
    };
    let options = Options { has_rivals: false, ..options };
    let (mut cutter, mut rest) = (Cutter { options, boards: Vec::new() }, text);
    let is_gap = gap_rule(text);
    while let Some(block) = next_part(&mut rest, is_gap) {
        let is_whole_pack = cutter.boards.is_empty() && rest.is_blank();
        if are_games {
            // A spreadsheet saves its blank rows as `,,,`.
            let games =
                content(block).filter(|line| !PackBoard(*line).text().chars().all(list::is_gap));
            games.take(MAX_BOARDS + 1).for_each(|game| cutter.add(game));
        } else if let Err(error) = cutter.cut_block(block, is_whole_pack) {
            cutter.boards.push(Err(error));
        }
        if cutter.boards.len() > MAX_BOARDS {
            return vec![Err(errors::too_many_boards())];
        }
    }
    match cutter.boards.is_empty() {
        true if are_games => vec![Err(errors::no_games())],
        true if text.is_blank() => vec![Err(Diagnostic::in_text(Problem::Empty.anywhere()))],
        true => vec![Err(errors::only_comments())],
        false => cutter.boards,
    }
}

struct Cutter<'t> {
    options: Options,
    boards: Boards<'t>,
}

impl<'t> Cutter<'t> {
    /// Adds the boards of a block: lines that no blank line separates.
    fn cut_block(
        &mut self,
        mut block: TextSlice<'t>,
        is_whole_pack: bool,
    ) -> Result<(), Diagnostic> {
        let whole = self.size(block, self.options);
        // Nine lines of nine cells may be nine boards. Any other square is one.
        if matches!(whole, Ok(Size { width, height }) if width == height && width != 9) {
            self.add(block);
            return Ok(());
        }
        let lines: Vec<_> = content(block).take(MAX_SIDE + 1).collect();
        // If the block is too wide, and so is its first line alone, one error says so.
        let is_too_wide = |size: Result<Size, Mistake>| {
            size.is_err_and(|mistake| mistake.problem == Problem::TooWide)
        };
        if is_too_wide(whole) && is_too_wide(self.size(lines[0], self.options)) {
            return whole.map(drop).map_err(Diagnostic::in_text);
        }
        if self.is_one_to_a_line(&lines, whole, is_whole_pack)? {
            let has_dots = lines.iter().any(|line| line.symbols().has(Symbol::Dot));
            for line in content(block).take(MAX_BOARDS + 1) {
                // A spreadsheet saves its blank rows as `,,,`, which look like empty boards.
                let is_spare =
                    has_dots && line.bytes().iter().all(|byte| b",;\t\" ".contains(byte));
                self.boards.push(if is_spare {
                    Err(errors::blank_board(line))
                } else {
                    Ok(PackBoard(line))
                });
            }
        } else if block.bytes().contains(&b'#') && whole != Ok(NINE_BY_NINE) {
            while self.boards.len() <= MAX_BOARDS
                && let Some(board) = next_part(&mut block, is_comment)
            {
                self.add(board);
            }
        } else {
            self.cut_at_dividers(block, whole.ok())?;
        }
        Ok(())
    }

    /// Whether each of a block's first lines is a board. `whole` is what the block reads as.
    fn is_one_to_a_line(
        &self,
        lines: &[TextSlice<'_>],
        whole: Result<Size, Mistake>,
        is_whole_pack: bool,
    ) -> Result<bool, Diagnostic> {
        // `X..  XO.  ...` is a flat board too, but three such lines are three boards side by side.
        let is_side_by_side = whole.is_err_and(|mistake| mistake.problem == Problem::SideBySide)
            && lines.len() == 3
            && lines[0].trim().bytes().windows(2).any(|pair| pair == b"  ");
        if lines.len() == 1 || is_side_by_side || lines.iter().any(|&line| is_drawn(line)) {
            return Ok(false);
        }
        // With `height`, any row could pass for a flat board. So it is used only if the block is no board.
        let are_boards = self.are_boards(lines, Options { height: None, ..self.options })
            || (whole.is_err()
                && self.options.height.is_some()
                && self.are_boards(lines, self.options));
        if lines.len() > MAX_SIDE {
            // Too many for one board, so whatever is wrong is wrong with each line.
            return Ok(are_boards || most(lines, |line| line.visible_count() >= 9));
        }
        let Ok(whole) = whole else { return Ok(are_boards) };
        match self
            .flat_size(whole, is_whole_pack)
            .filter(|_| usize::from(whole.height) == lines.len())
        {
            Some(flat) => Err(errors::flat_boards_or_rows(lines[0], flat, whole)),
            None => Ok(are_boards && (whole, self.options.height) != (NINE_BY_NINE, Some(9))),
        }
    }

    fn are_boards(&self, lines: &[TextSlice<'_>], options: Options) -> bool {
        most(lines, |line| {
            // Reading a line is slow, and a short one needs row ends or a stated size to be a board.
            let may_be_a_board = options.width.or(options.height).is_some()
                || line.bytes().len() >= 9
                || line.bytes().iter().any(|byte| b"/;[".contains(byte));
            may_be_a_board
                && matches!(self.size(line, options), Ok(Size { width, height: 2.. }) if width > 1 || options.height.is_none())
        })
    }

    /// The size of the flat boards that the rows of one board could as well be.
    ///
    /// Lines of nine cells are taken as flat boards, unless there are nine of them. Other lines are
    /// taken as rows if the pack has several such blocks, unless they could be flat squares.
    fn flat_size(&self, whole: Size, is_whole_pack: bool) -> Option<Size> {
        let (cells, rows) = (usize::from(whole.width), usize::from(whole.height));
        let plainest = (3..=cells.isqrt()).rev().find(|&height| cells.is_multiple_of(height))?;
        let height = self.options.height.unwrap_or(plainest);
        let is_in_doubt = match cells {
            9 => rows == 9,
            _ => is_whole_pack || rows < 3 || plainest * plainest == cells,
        };
        let fits = cells.is_multiple_of(height) && cells / height >= 3;
        (is_in_doubt && fits && self.options.width.is_none())
            .then_some(Size::new(cells / height, height))
    }

    /// Adds a block in which a ruled line or a blank row of a table may divide boards.
    fn cut_at_dividers(
        &mut self,
        block: TextSlice<'t>,
        whole: Option<Size>,
    ) -> Result<(), Diagnostic> {
        let lines: Vec<_> = all_lines(block).take(MAX_BOARDS * 4 + 1).collect();
        let may_divide = |line: &TextSlice<'_>| !line.symbols().has_content();
        let board = |lines: &[TextSlice<'t>], height: usize| {
            block.at(lines[0].start, lines[height - 1].end)
        };
        for height in 3..=MAX_SIDE.min(lines.len() / 2) {
            let is_divided = lines
                .chunks(height + 1)
                .all(|chunk| chunk.len() >= height && chunk[height..].iter().all(may_divide));
            if !is_divided || lines.len() > MAX_BOARDS * 4 {
                continue;
            }
            let Some(size) = self
                .size(board(&lines, height), self.options)
                .ok()
                .filter(|size| usize::from(size.height) == height)
            else {
                continue;
            };
            let divider = lines[height];
            match whole.filter(|_| !divider.is_blank()) {
                Some(whole) if Plainness::of(size) > Plainness::of(whole) => {
                    return Err(errors::divider_or_row(divider, size, whole));
                }
                Some(_) => break,
                None => {
                    lines.chunks(height + 1).for_each(|chunk| self.add(board(chunk, height)));
                    return Ok(());
                }
            }
        }
        self.add(block);
        Ok(())
    }

    /// The size of a text if it reads as one board, or else its first mistake.
    fn size(&self, text: TextSlice<'_>, options: Options) -> Result<Size, Mistake> {
        let (mut grid, mut first_mistake) = (Grid::empty(0, 0), None);
        let report = &mut |mistake| _ = first_mistake.get_or_insert(mistake);
        PackBoard(text).read_grid(&options, &mut grid, report);
        first_mistake.map_or(Ok(grid.size()), Err)
    }

    fn add(&mut self, board: TextSlice<'t>) {
        self.boards.push(Ok(PackBoard(board)));
    }
}

/// Whether at least half of the lines match, so that a typo in one board stays one mistake.
fn most(lines: &[TextSlice<'_>], predicate: impl Fn(TextSlice<'_>) -> bool) -> bool {
    2 * lines.iter().filter(|&&line| predicate(line)).count() >= lines.len()
}
