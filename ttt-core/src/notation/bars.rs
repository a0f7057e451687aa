//! Text with bars: ASCII art, box drawing and Markdown. A bar may be a frame or border an empty
//! cell, and dashes may be ruling or empty cells, so the fair readings are compared.

use super::alphabet::Symbol;
use super::cells::{Cells, flat_width};
use super::plain;
use super::rows::{Ends, Rows};
use super::ruling::{self, Dashes, Line};
use super::span::Span;
use super::table::{Margins, Table};
use crate::Error;
use crate::error::Doubt;

pub(super) fn read(lines: &mut Rows<'_>, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
    lines.drop_margins(&Span::is_blank)?;
    let frame = ruling_shows_frame(lines);
    if let Some(mut rows) = between_side_bars(lines, frame) {
        let seen = rows.seen();
        return plain::read(&mut rows, seen, cells);
    }
    let reading = choose(lines, frame, cells.width())?;
    Table { rows: &ruling::board_rows(lines, reading.dashes)?, separator: Symbol::Bar }
        .read(reading.margins, cells)
}

/// Ruling that has joints starts with one just when there is a frame.
fn ruling_shows_frame(lines: &Rows<'_>) -> Option<bool> {
    let has_joints = |line: Span<'_>| line.has(Symbol::Bar) || line.has(Symbol::Junction);
    let mut ruling =
        lines.find(&|line| has_joints(line) && ruling::classify(line) != Line::Cells)?;
    Some(matches!(ruling.next_visible()?.symbol, Symbol::Bar | Symbol::Junction))
}

fn inside(line: Span<'_>) -> Option<Span<'_>> {
    let mut fields = line.fields(Symbol::Bar);
    let (left, inside, right) = (fields.next()?, fields.next()?, fields.next()?);
    (left.is_blank() && right.is_blank() && fields.next().is_none()).then_some(inside)
}

/// What is between the bars, if there are bars only at the sides of the board.
fn between_side_bars<'t>(lines: &Rows<'t>, frame: Option<bool>) -> Option<Rows<'t>> {
    let mut rows = lines.without(&ruling::is_plainly_ruling);
    if !rows.all(&|row| inside(row).is_some()) {
        return None;
    }
    let is_framed = frame.unwrap_or(rows.all(&|row| row.indent() == 0 && row.length() > 3));
    let mut inner_lines = lines.clone();
    inner_lines.drop_outer(1, 1);
    rows.rewrite(&inside);
    if lines.len() > 1 {
        rows.ends = Ends::Bars;
    }
    // With one symbol to a line, the bars may also border the middle column of three, or the only one.
    (rows.any(&|row| row.visible() > 1)
        || (is_framed && !inner_lines.any(&ruling::is_plainly_ruling)))
    .then_some(rows)
}

/// The fair ways to tell a frame from empty outer columns. The two may be the same.
fn margins(table: &Table<'_, '_>, frame: Option<bool>) -> [Margins; 2] {
    let (left, right) = table.blank_columns();
    let is_flush_left = table.rows.all(&|row| row.indent() == 0);
    let is_flush_right = table.rows.all(&|row| row.trim_end().text == row.text);
    let has_sized_cells = table.rows.all(&|row| {
        let inner = row.fields(Symbol::Bar).within((1, 1));
        inner.count() > 1 && inner.how_many(&|field| field.text.is_empty()) == 0
    });
    match (frame, left > 0, right > 0) {
        (Some(false), ..) => [(0, 0); 2],
        (Some(true), true, true) => [(1, 1); 2],
        _ if table.shows_empty_cells() => [(left, right); 2],
        // An empty column would be as wide as the others.
        (_, true, true) if is_flush_left && has_sized_cells => [(1, 1); 2],
        (_, true, true) => [(1, 1), (0, 0)],
        (_, true, false) if is_flush_left => [(1, 0), (0, 0)],
        (_, false, true) if is_flush_right => [(0, 1), (0, 0)],
        _ => [(0, 0); 2],
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Reading {
    dashes: Dashes,
    margins: Margins,
    width: usize,
    height: usize,
}

/// Two readings with these dashes, which may be the same.
fn readings(
    lines: &Rows<'_>,
    dashes: Dashes,
    frame: Option<bool>,
    width: Option<usize>,
) -> Result<[Reading; 2], Error> {
    let rows = ruling::board_rows(lines, dashes)?;
    let reading = |margins| {
        let fields = rows.bounds(&|row| row.fields(Symbol::Bar).within(margins).count()).1;
        match flat_width(fields, width) {
            Some(width) if rows.is_flat() => {
                Reading { dashes, margins, width, height: fields / width }
            }
            _ => Reading { dashes, margins, width: fields, height: rows.len() },
        }
    };
    let [framed, unframed] = margins(&Table { rows: &rows, separator: Symbol::Bar }, frame);
    Ok([reading(framed), reading(unframed)])
}

/// The only fair reading, or else the only square one.
fn choose(lines: &Rows<'_>, frame: Option<bool>, width: Option<usize>) -> Result<Reading, Error> {
    let as_cells = readings(lines, Dashes::AreCells, frame, width);
    let as_ruling = ruling::doubtful_dashes(lines)
        .and_then(|dashes| readings(lines, dashes, frame, width).ok());
    let in_doubt = || {
        let dashes = lines.find(&|line| ruling::classify(line) == Line::Dashes);
        Doubt::Dashes.at(dashes.unwrap_or(lines.whole).range())
    };
    let fair = match (as_cells, as_ruling) {
        (Err(error), None) => return Err(error),
        (Ok([a, b]), None) | (Err(_), Some([a, b])) => [a, b, a, b],
        (Ok([a, b]), Some([c, d])) if !lines.seen().has_dot() => [a, b, c, d],
        // Whoever writes `.` for an empty cell hardly writes `-` for one too. But it is no guess to make against a square.
        (Ok([cells, _]), Some(_)) if cells.width == cells.height => return Err(in_doubt()),
        (Ok(_), Some([c, d])) => [c, d, c, d],
    };
    let fits = |reading: Reading| width.unwrap_or(reading.width) == reading.width;
    match (
        only(fair, &fits),
        only(fair, &|reading| fits(reading) && reading.width == reading.height),
    ) {
        // If none fits, reading on will say so.
        (Found::None, _) => Ok(fair[0]),
        (Found::One(reading), _) | (_, Found::One(reading)) => Ok(reading),
        _ if fair[0].dashes == fair[3].dashes => {
            Err(lines.doubt(Doubt::Frame { inner: fair[0].width, outer: fair[1].width }))
        }
        _ => Err(in_doubt()),
    }
}

enum Found {
    None,
    One(Reading),
    Several,
}

fn only(readings: [Reading; 4], test: &dyn Fn(Reading) -> bool) -> Found {
    let mut found = Found::None;
    for &reading in &readings {
        match found {
            Found::None if test(reading) => found = Found::One(reading),
            Found::One(other) if test(reading) && reading != other => return Found::Several,
            _ => {}
        }
    }
    found
}
