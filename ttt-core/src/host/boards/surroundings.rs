//! What people write around a board: a title, a caption or the side to move. A text that reads
//! without it gets one error that names it, in place of one for each letter.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::fixture::{Fixture, Gives};
use super::options::{HEIGHT, MARKS, WIDTH};
use crate::basics::{Player, Size};
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::notation::pipeline::{Pipeline, ReadGrid};
use crate::notation::scan::{LineEnd, Lines, Symbol, TextSlice};

/// The error for a text that failed to read with this first mistake, if what surrounds the board is why.
pub(super) fn explain(
    text: TextSlice<'_>,
    mistake: Mistake,
    pipeline: &Pipeline,
    fixture: &Fixture,
) -> Option<Diagnostic> {
    let error = match mistake.problem {
        // A comment has its own error, and a text past the limits is not looked at again.
        problem if problem == Problem::SlashComment || problem.kind() == ErrorKind::TooLarge => {
            None
        }
        // Spaces may be cells here, so a last mark on a line of its own may well be a row.
        Problem::Ambiguous { .. } => title(text, pipeline),
        _ => title(text, pipeline).or_else(|| side_to_move(text, pipeline, fixture)),
    };
    Some(error?.depending_on(&[MARKS.name, WIDTH.name, HEIGHT.name]))
}

/// Lines with words above or below the board.
fn title(text: TextSlice<'_>, pipeline: &Pipeline) -> Option<Diagnostic> {
    let lines = Lines::new(text, LineEnd::Break).filter(|line| !line.is_blank());
    let lines = Vec::from_iter(lines);
    let start = lines.iter().position(|&line| !has_word(line)).unwrap_or(lines.len());
    let end = lines.iter().rposition(|&line| !has_word(line)).map_or(start, |last| last + 1);
    let (above, below) = (&lines[..start], &lines[end..]);
    let titles = [above, below].concat();
    let (&first, others) = titles.split_first()?;

    let from = above.last().map_or(text.start, |line| line.end);
    let mut rest = text.at(from, below.first().map_or(text.end, |line| line.start));
    if !above.is_empty() {
        rest.next_line();
    }
    let is_title = if rest.is_blank() {
        // A blank line may set a title off from its board, and a pack is cut there.
        pipeline.options.is_in_pack && !text.symbols().shows_empty_cells()
    } else {
        let size = size_of(rest, pipeline)?;
        !titles.iter().any(|&line| is_like_a_row(line, size))
    };
    let shown = printable(&first.source.text[first.trim().start..first.trim().end]);
    let (cause, them) = match others.len() {
        0 => (format!("the line `{shown}` is no part of the board"), "it"),
        more => (
            format!("the line `{shown}` and {more} more with words are no part of the board"),
            "them",
        ),
    };
    let remove = match pipeline.options.is_in_pack {
        true => format!("remove {them}, or make {them} a comment with `#`"),
        false => format!("remove {them}"),
    };
    let fixes = vec![remove, "if the words are your own marks, name them with `marks`".into()];
    is_title.then(|| Diagnostic::with_fixes(Location::Bytes(0, first.trim().place()), cause, fixes))
}

/// Whether two letters that are no marks stand in one word. So `to` is no word, and nor is the typo `XQO`.
fn has_word(line: TextSlice<'_>) -> bool {
    let mut unknown_letters = 0;
    line.tokens().any(|token| {
        let letters =
            token.source.text[token.start..token.end].chars().filter(|it| it.is_alphabetic());
        match (letters.count(), token.first()) {
            (0, _) => unknown_letters = 0,
            (count, Some(Symbol::Unknown)) => unknown_letters += count,
            _ => {}
        }
        unknown_letters >= 2
    })
}

/// `RY..` beside rows of four is likelier a row in other marks than a title.
fn is_like_a_row(line: TextSlice<'_>, Size { width, height }: Size) -> bool {
    line.visible_count() == width.into() && (width != height || line.symbols().shows_empty_cells())
}

/// One mark after the board, as in `xo./.../... x`.
fn side_to_move(text: TextSlice<'_>, pipeline: &Pipeline, fixture: &Fixture) -> Option<Diagnostic> {
    let mark = text.filter(|token| !token.symbol.is_blank()).last()?;
    let player = match mark.symbol {
        Symbol::X => Player::X,
        Symbol::O => Player::O,
        _ => return None,
    };
    let before = text.at(text.start, mark.start);
    let last_cell = before.filter(|token| !token.symbol.is_separator()).last()?;
    let size =
        size_of(before, pipeline).or_else(|| size_of(text.at(text.start, last_cell.end), pipeline));
    // On a size that would need `k`, the mark is likelier the start of an unfinished row.
    let size = size.filter(|&size| pipeline.k(size).is_some())?;

    let shown = printable(&text.source.text[mark.start..mark.end]);
    let cause = format!("one more mark, `{shown}`, follows a whole {size} board");
    let has_turns = fixture.gives != Gives::Runs && !fixture.takes_any_grid;
    let then_give =
        if has_turns { format!(" and give `to_move = {player}`") } else { String::new() };
    let fixes = vec![
        format!("if it is the side to move, remove it{then_give}"),
        "if it is a cell, give every row the same length".into(),
    ];
    Some(Diagnostic::with_fixes(Location::Bytes(0, mark.start..mark.end), cause, fixes))
}

/// The size of a text that reads as a board with sides of three or more.
fn size_of(text: TextSlice<'_>, pipeline: &Pipeline) -> Option<Size> {
    let mut grid = Grid::empty(0, 0);
    let is_read =
        Lines::new(text, LineEnd::Break).read_grid(&pipeline.options, &mut grid, &mut |_| {});
    (is_read && grid.width.min(grid.height) >= 3).then(|| grid.size())
}
