//! Cutting a pack into its boards.

use alloc::vec::Vec;

use super::Reader;
use crate::basics::limits::{MAX_BOARDS, MAX_SIDE};
use crate::error::{Doubt, Foreign, Mistake, Problem, Reading};
use crate::game::grid::Grid;
use crate::notation::{self, LineEnd, Lines, Options, Plainness, Source, Span, Symbol};

/// The text of each board in the order of the pack, or the reason why some lines cannot be cut.
type Parts<'t> = Vec<Result<Span<'t>, Mistake>>;

type Size = (usize, usize);

impl Reader<'_> {
    /// Reads boards of one size, and hands each to `found` with the byte where it starts.
    pub fn pack(&mut self, text: &str, found: &mut dyn FnMut(Grid, usize)) {
        let source = Source { text, alphabet: self.alphabet };
        let text = match notation::content(&source) {
            Ok(text) => text,
            Err(mistake) => return self.fail(mistake),
        };
        let (mut parts, mut rest) = (Vec::new(), text);
        let is_gap = gap_rule(text);
        while let Some(block) = next_part(&mut rest, is_gap) {
            if let Err(error) =
                self.cut_block(block, parts.is_empty() && rest.is_blank(), &mut parts)
            {
                parts.push(Err(error));
            }
            if parts.len() > MAX_BOARDS {
                return self.fail(Problem::TooManyBoards.anywhere());
            }
        }
        if parts.is_empty() {
            let problem = if text.is_blank() { Problem::Empty } else { Problem::OnlyComments };
            return self.fail(problem.anywhere());
        }
        let mut first_size = None;
        for part in parts {
            let Ok(board) = part.map_err(|mistake| self.fail(mistake)) else { continue };
            let Some(grid) = self.board(Lines::new(board, LineEnd::Break, true)) else { continue };
            let size = (grid.width as u8, grid.height as u8);
            let wanted = *first_size.get_or_insert(size);
            if size == wanted {
                found(grid, board.start);
            } else {
                self.fail(board.mistake(Problem::WrongSize { found: size, wanted }));
            }
        }
    }

    /// Adds the boards of a block: lines that no blank line separates.
    fn cut_block<'t>(
        &self,
        mut block: Span<'t>,
        is_whole_pack: bool,
        parts: &mut Parts<'t>,
    ) -> Result<(), Mistake> {
        let whole = self.size(block, self.options);
        // Nine lines of nine cells may be nine boards. Any other square is one.
        if matches!(whole, Ok((width, height)) if width == height && width != 9) {
            parts.push(Ok(block));
            return Ok(());
        }
        let (mut lines, mut rest) = (Vec::new(), block);
        while lines.len() <= MAX_SIDE
            && let Some(line) = next_content(&mut rest)
        {
            lines.push(line);
        }
        // Lines that are too wide both together and alone are one mistake, and are not read again.
        let is_too_wide = |size: Result<Size, Mistake>| {
            size.is_err_and(|mistake| mistake.problem == Problem::TooWide)
        };
        if is_too_wide(whole) && is_too_wide(self.size(lines[0], self.options)) {
            return whole.map(drop);
        }
        if self.is_one_to_a_line(&lines, whole, is_whole_pack)? {
            let has_dots = lines.iter().any(|line| line.symbols().has(Symbol::Dot));
            while parts.len() <= MAX_BOARDS
                && let Some(line) = next_content(&mut block)
            {
                // A spreadsheet saves its blank rows as `,,,`, which look like empty boards.
                let is_spare =
                    has_dots && line.bytes().iter().all(|byte| b",;\t\" ".contains(byte));
                parts.push(if is_spare {
                    Err(line.mistake(Problem::BlankBoard))
                } else {
                    Ok(line)
                });
            }
        } else if block.bytes().contains(&b'#') && !matches!(whole, Ok((9, 9))) {
            while parts.len() <= MAX_BOARDS
                && let Some(board) = next_part(&mut block, Span::is_comment)
            {
                parts.push(Ok(board));
            }
        } else {
            self.cut_at_dividers(block, whole.ok(), parts)?;
        }
        Ok(())
    }

    /// Whether each of a block's first lines is a board. `whole` is what the block reads as.
    fn is_one_to_a_line(
        &self,
        lines: &[Span<'_>],
        whole: Result<Size, Mistake>,
        is_whole_pack: bool,
    ) -> Result<bool, Mistake> {
        // `X..  XO.  ...` is a flat board too, but three such lines are three boards side by side.
        let is_side_by_side = whole
            .is_err_and(|mistake| mistake.problem == Problem::Foreign(Foreign::SideBySide))
            && lines.len() == 3
            && lines[0].trim().bytes().windows(2).any(|pair| pair == b"  ");
        if lines.len() == 1 || is_side_by_side || lines.iter().any(|&line| is_drawn(line)) {
            return Ok(false);
        }
        // Any row could be cut into `height` parts, so that is tried only if the lines are no rows.
        let are_boards = self.are_boards(lines, Options { height: None, ..self.options })
            || (whole.is_err()
                && self.options.height.is_some()
                && self.are_boards(lines, self.options));
        if lines.len() > MAX_SIDE {
            // Too many for one board, so whatever is wrong is wrong with each line.
            return Ok(are_boards || most(lines, &|line| line.visible() >= 9));
        }
        let Ok(whole) = whole else { return Ok(are_boards) };
        match self.flat_size(whole, is_whole_pack).filter(|_| whole.1 == lines.len()) {
            Some(flat) => Err(doubt(Doubt::FlatBoards, (flat, whole), true).at(lines[0].range())),
            None => Ok(are_boards && (whole, self.options.height) != ((9, 9), Some(9))),
        }
    }

    fn are_boards(&self, lines: &[Span<'_>], options: Options) -> bool {
        most(lines, &|line| {
            // Reading a line is slow, and a short one needs row ends or a stated size to be a board.
            let may_be_a_board = options.width.or(options.height).is_some()
                || line.range().len() >= 9
                || line.bytes().iter().any(|byte| b"/;[".contains(byte));
            may_be_a_board
                && matches!(self.size(line, options), Ok((width, 2..)) if width > 1 || options.height.is_none())
        })
    }

    /// The size of the flat boards that the rows of one board could as well be.
    ///
    /// Lines of nine cells are taken as flat boards, unless there are nine of them. Other lines are
    /// taken as rows if the pack has several such blocks, unless they could be flat squares.
    fn flat_size(&self, (cells, rows): Size, is_whole_pack: bool) -> Option<Size> {
        let plainest = (3..=cells.isqrt()).rev().find(|&height| cells.is_multiple_of(height))?;
        let height = self.options.height.unwrap_or(plainest);
        let is_in_doubt = match cells {
            9 => rows == 9,
            _ => is_whole_pack || rows < 3 || plainest * plainest == cells,
        };
        let fits = cells.is_multiple_of(height) && cells / height >= 3;
        (is_in_doubt && fits && self.options.width.is_none()).then_some((cells / height, height))
    }

    /// Adds a block in which a ruled line or a blank row of a table may divide boards.
    fn cut_at_dividers<'t>(
        &self,
        block: Span<'t>,
        whole: Option<Size>,
        parts: &mut Parts<'t>,
    ) -> Result<(), Mistake> {
        let (mut lines, mut rest) = (Vec::new(), block);
        while lines.len() <= MAX_BOARDS * 4
            && let Some(line) = rest.next_line()
        {
            lines.push(line);
        }
        let may_divide = |line: &Span<'_>| !line.symbols().has_content();
        let board =
            |lines: &[Span<'t>], height: usize| block.at(lines[0].start, lines[height - 1].end);
        for height in 3..=MAX_SIDE.min(lines.len() / 2) {
            let is_divided = lines
                .chunks(height + 1)
                .all(|chunk| chunk.len() >= height && chunk[height..].iter().all(may_divide));
            if !is_divided || !rest.is_empty() {
                continue;
            }
            let Some(size) =
                self.size(board(&lines, height), self.options).ok().filter(|size| size.1 == height)
            else {
                continue;
            };
            let divider = lines[height];
            match whole.filter(|_| !divider.is_blank()) {
                Some(whole) if Plainness::of(size.0, size.1) > Plainness::of(whole.0, whole.1) => {
                    return Err(doubt(Doubt::Divider, (size, whole), false).at(divider.range()));
                }
                Some(_) => break,
                None => {
                    parts.extend(lines.chunks(height + 1).map(|chunk| Ok(board(chunk, height))));
                    return Ok(());
                }
            }
        }
        parts.push(Ok(block));
        Ok(())
    }

    /// The width and height of a text if it reads as one board, or else its first error.
    fn size(&self, text: Span<'_>, options: Options) -> Result<Size, Mistake> {
        let mut grid = Grid::empty(0, 0);
        notation::read_or_first(Lines::new(text, LineEnd::Break, true), &options, &mut grid)?;
        Ok((grid.width, grid.height))
    }
}

/// Half of the lines decide, so that a slip in one board stays one mistake.
fn most(lines: &[Span<'_>], predicate: &dyn Fn(Span<'_>) -> bool) -> bool {
    2 * lines.iter().filter(|&&line| predicate(line)).count() >= lines.len()
}

/// A doubt between several boards of the first size and one of the second.
fn doubt(doubt: Doubt, (several, one): (Size, Size), is_by_width: bool) -> Problem {
    let reading = |(width, height): Size| Reading {
        size: (width as u8, height as u8),
        needs_width: is_by_width,
        needs_height: !is_by_width,
    };
    Problem::Ambiguous { doubt, readings: (reading(several), Some(reading(one))) }
}

/// Which lines separate blocks. Where tabs separate blank cells, a line of tabs may be a row.
fn gap_rule<'t>(text: Span<'t>) -> fn(Span<'t>) -> bool {
    if text.bytes().contains(&b'\t') {
        let mut rest = text;
        let is_sparse_row =
            |line: Span<'_>| line.trim().has(Symbol::Tab) && !line.symbols().shows_empty_cells();
        let (mut has_tab_row, mut shows_empty_cells) = (false, false);
        while let Some(line) = next_content(&mut rest).filter(|_| !shows_empty_cells) {
            has_tab_row |=
                is_sparse_row(line) || (!line.is_blank() && line.bytes().ends_with(b"\t"));
            shows_empty_cells |= line.symbols().shows_empty_cells();
        }
        if has_tab_row && !shows_empty_cells {
            return |line| line.is_blank() && !line.has(Symbol::Tab);
        }
    }
    Span::is_blank
}

/// Whether a line belongs to a drawn table, and could not be cells alone.
fn is_drawn(line: Span<'_>) -> bool {
    let symbols = line.symbols();
    let is_long_dash = |pair: &[u8]| pair == b"--" || pair == b"__";
    let has_bars =
        symbols.has(Symbol::Bar) && !symbols.has(Symbol::Slash) && !symbols.has(Symbol::Semicolon);
    (symbols.is_drawing() && symbols.has_rule())
        || (has_bars && line.bytes().windows(2).any(is_long_dash))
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
    let mut part = None::<Span<'t>>;
    while let Some(line) = rest.next_line() {
        if is_gap(line) {
            if part.is_some() {
                break;
            }
        } else if !line.is_comment() {
            part = Some(line.at(part.unwrap_or(line).start, line.end));
        }
    }
    part
}
