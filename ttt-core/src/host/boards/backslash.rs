//! A `\` at the end of a line in a Rust string. It skips all the white space after it, so where
//! spaces are empty cells, it may have taken some cells away.

use alloc::vec;
use alloc::vec::Vec;

use super::options::{HEIGHT, MARKS, WIDTH};
use crate::error::doubt::WRITE_DOTS;
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::literal::Backslash;
use crate::notation::build::Options;
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{LineEnd, Lines, Scan, Symbol, TextSlice};

/// Refuses the text of one board if one of the backslashes in it may have skipped cells.
pub(super) fn check(
    text: TextSlice<'_>,
    backslashes: &[Backslash],
    options: &Options,
) -> Result<(), Diagnostic> {
    if backslashes.iter().all(|it| it.skipped.is_empty()) {
        return Ok(());
    }
    let Some(board) = PlainRows::read(text, options) else { return Ok(()) };
    for (index, Backslash { at, skipped }) in backslashes.iter().enumerate() {
        let next = backslashes.get(index + 1).map_or(text.end, |next| next.at);
        let row = board.row_at(*at, next);
        // Blank lines are never rows in a pack.
        let cause = if skipped.contains('\n') && !options.is_in_pack {
            "a backslash has skipped a blank line here, which may be a row of empty cells"
        } else if skipped.is_empty() || board.is_whole(row) {
            continue;
        } else if row.is_empty() && *at == text.end {
            // Only the closing quote follows, and it may be indented as the row above is.
            let indent = backslashes[..index].last().map_or(0, |above| above.skipped.len());
            if skipped.len() < indent + board.width.unwrap_or(1) {
                continue;
            }
            "a backslash has skipped the last spaces of the string, which may be a row of empty cells"
        } else {
            "a backslash has skipped the white space before this row, which may have held empty cells"
        };
        let mut fixes = vec![WRITE_DOTS.into()];
        if board.may_be_full() {
            fixes.push("if the board has none, remove the white space after each backslash".into());
        }
        let error = Diagnostic::with_fixes(Location::Bytes(0, row.place()), cause.into(), fixes);
        return Err(error.depending_on(&[MARKS.name, WIDTH.name, HEIGHT.name]));
    }
    Ok(())
}

/// A board in plain rows, with spaces for any empty cells.
struct PlainRows<'t> {
    lines: Lines<'t>,
    /// The lines that hold a mark.
    marked: Vec<TextSlice<'t>>,
    /// The most cells that a row may be meant to have. It is `None` if the text gives no hint.
    width: Option<usize>,
    /// All the marks are on one line, with nothing to end a row. That line may be the whole board.
    is_flat: bool,
}

impl<'t> PlainRows<'t> {
    /// It gives `None` for another notation, and for a text with a mistake that no lost cell explains.
    fn read(text: TextSlice<'t>, options: &Options) -> Option<Self> {
        let mut scan = Scan::new(Lines::new(text, LineEnd::Break));
        scan.find_line_ends().ok()?;
        if !has_plain_rows_with_spaces(&scan) {
            return None;
        }
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        Lines::new(text, LineEnd::Break).read_grid(options, &mut grid, &mut |it| mistakes.push(it));
        if !mistakes.iter().all(is_about_shape) {
            return None;
        }
        let width = match mistakes.first().map(|mistake| mistake.problem) {
            Some(Problem::Ambiguous { readings, .. }) => {
                readings.iter().flatten().map(|reading| reading.size.width.into()).max()
            }
            _ => Some(grid.width).filter(|&width| width > 0),
        };
        let marked = Vec::from_iter(scan.lines.filter(|&line| count_marks(line) > 0));
        let is_flat = marked.len() <= 1 && scan.lines.end == LineEnd::Break;
        Some(Self { lines: scan.lines, marked, width: options.width.or(width), is_flat })
    }

    /// The row that holds a byte. In a flat board, that is all from there to the `next` backslash.
    fn row_at(&self, at: usize, next: usize) -> TextSlice<'t> {
        let line = { self.lines }.find(|line| (line.start..=line.end).contains(&at));
        match line {
            Some(line) if self.is_flat => line.at(at, next.min(line.end)),
            Some(line) => line,
            None => self.lines.rest.at(at, at),
        }
    }

    /// Whether a row still has all its cells, so that only indentation was skipped.
    fn is_whole(&self, row: TextSlice<'_>) -> bool {
        let Some(width) = self.width else { return false };
        let (length, tabs) = (row.count(), row.fields(Symbol::Tab).count() - 1);
        if self.is_flat {
            // No backslash takes the indentation off a first row that follows a line break.
            let is_indented =
                |line: &TextSlice<'_>| line.start > 0 && line.bytes().starts_with(b" ");
            let has_whole_rows =
                count_marks(row) == width || (length > 0 && length.is_multiple_of(width));
            return has_whole_rows && !self.marked.iter().any(is_indented);
        }
        // A blank last line may be that of the closing quote.
        let is_row = |line: &TextSlice<'_>| !line.is_blank() || line.end < self.lines.rest.end;
        let mut rows = self.lines.filter(is_row).filter(|&line| !is_label_or_ruling(line));
        is_label_or_ruling(row)
            || count_marks(row) == width
            || (tabs > 0 && tabs + 1 == width)
            || (length >= width && rows.all(|other| other.count() <= length))
    }

    fn may_be_full(&self) -> bool {
        let has_as_many = |row| count_marks(row) == count_marks(self.marked[0]);
        self.marked.iter().all(|&row| has_as_many(row) && !row.bytes().ends_with(b" "))
    }
}

/// Whether nothing stands between the cells, and no row shows an empty one. `---` may be ruling.
fn has_plain_rows_with_spaces(scan: &Scan<'_>) -> bool {
    use Symbol::{Bar, Comma, Open, Quote, Semicolon};
    let is_delimited = scan.symbols.has_any(&[Bar, Comma, Open, Quote])
        || (scan.symbols.has(Semicolon) && scan.lines.end == LineEnd::Break);
    let mut lines = scan.lines.map(TextSlice::symbols);
    !is_delimited && lines.all(|line| line.is_drawing() || !line.shows_empty_cells())
}

fn is_about_shape(mistake: &Mistake) -> bool {
    use ErrorKind::{Ambiguous, Empty, SeveralBoards, UnevenRows, WrongSize};
    matches!(mistake.problem.kind(), Ambiguous | Empty | SeveralBoards | UnevenRows | WrongSize)
}

fn is_label_or_ruling(line: TextSlice<'_>) -> bool {
    line.first().is_some_and(|first| !is_mark(first))
}

fn is_mark(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::X | Symbol::O | Symbol::Spot)
}

fn count_marks(row: TextSlice<'_>) -> usize {
    row.filter(|token| is_mark(token.symbol)).count()
}
