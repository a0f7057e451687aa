//! Cells between bars, commas, semicolons or tabs: ASCII art, box drawing, Markdown and CSV.

use super::alphabet::Symbol;
use super::cells::{Cells, flat_width};
use super::plain;
use super::rows::{Ends, Rows};
use super::ruling::{self, Dashes};
use super::span::Span;
use crate::Error;
use crate::error::{Doubt, Problem};

pub(super) fn read(
    lines: &mut Rows<'_>,
    separator: Symbol,
    cells: &mut Cells<'_, '_>,
) -> Result<(), Error> {
    let is_tabs_only = separator == Symbol::Tab && !lines.symbols_seen().has(Symbol::Empty);
    lines.drop_margins(if is_tabs_only {
        |line| line.is_blank() && !line.has(Symbol::Tab)
    } else {
        Span::is_blank
    })?;
    if separator != Symbol::Bar {
        let table = Table {
            rows: lines,
            separator,
        };
        let margins = if table.shows_empty_cells() {
            table.blank_columns()
        } else {
            (0, 0)
        };
        return table.read(margins, cells);
    }
    let frame = ruling::shows_frame(lines);
    if strip_side_bars(lines, frame) {
        return plain::read(lines, lines.symbols_seen(), cells);
    }
    let reading = choose(lines, frame, cells.width())?;
    Table {
        rows: &ruling::board_rows(lines, reading.dashes)?,
        separator,
    }
    .read(reading.margins, cells)
}

/// The fields to the left and to the right that are outside the board.
type Margins = (usize, usize);

/// A table with one line to a row.
struct Table<'r, 't> {
    rows: &'r Rows<'t>,
    separator: Symbol,
}

impl<'t> Table<'_, 't> {
    fn fields(
        &self,
        row: Span<'t>,
        (left, right): Margins,
    ) -> impl Iterator<Item = Span<'t>> + Clone + use<'t> {
        let fields = row.fields(self.separator);
        let count = fields.clone().count();
        fields.take(count.saturating_sub(right)).skip(left)
    }

    /// A field without its padding, underlining or CSV quotes.
    fn content(&self, field: Span<'t>) -> Span<'t> {
        let field = field.trim();
        if self.separator == Symbol::Bar {
            return ruling::underlined(field).unwrap_or(field);
        }
        match field
            .text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'))
        {
            Some(text) => field.slice(field.start + 1..field.start + 1 + text.len()),
            None => field,
        }
    }

    fn shows_empty_cells(&self) -> bool {
        self.rows.iter().any(|row| {
            row.fields(self.separator)
                .any(|field| self.content(field).has(Symbol::Empty))
        })
    }

    /// How many columns on each side are blank in every row.
    fn blank_columns(&self) -> Margins {
        let (mut left, mut right) = (usize::MAX, usize::MAX);
        for row in self.rows.iter() {
            let fields = row.fields(self.separator);
            left = left.min(fields.clone().take_while(|field| field.is_blank()).count());
            right = right.min(fields.fold(
                0,
                |blank, field| if field.is_blank() { blank + 1 } else { 0 },
            ));
        }
        (left, right)
    }

    /// The fair ways to tell a frame from empty outer columns. `frame` is what the ruling shows.
    fn margins(&self, frame: Option<bool>) -> [Option<Margins>; 2] {
        let (left, right) = self.blank_columns();
        let all = |test: &dyn Fn(Span<'t>) -> bool| self.rows.iter().all(test);
        let is_flush_left = all(&|row| row.indent() == 0);
        let is_flush_right = all(&|row| row.trim_end().text == row.text);
        let has_sized_cells = all(&|row| {
            self.fields(row, (1, 1))
                .filter(|field| !field.text.is_empty())
                .count()
                + 2
                == row.fields(Symbol::Bar).count().max(4)
        });
        match (frame, left > 0, right > 0) {
            (Some(false), ..) => [Some((0, 0)), None],
            (Some(true), true, true) => [Some((1, 1)), None],
            _ if self.shows_empty_cells() => [Some((left, right)), None],
            // An empty column would be as wide as the others.
            (_, true, true) if is_flush_left && has_sized_cells => [Some((1, 1)), None],
            (_, true, true) => [Some((1, 1)), Some((0, 0))],
            (_, true, false) if is_flush_left => [Some((1, 0)), Some((0, 0))],
            (_, false, true) if is_flush_right => [Some((0, 1)), Some((0, 0))],
            _ => [Some((0, 0)), None],
        }
    }

    fn size(&self, margins: Margins, width: Option<usize>) -> (usize, usize) {
        let fields = self
            .rows
            .iter()
            .next()
            .map_or(0, |row| self.fields(row, margins).count());
        match flat_width(fields, width) {
            Some(width) if self.rows.is_flat() => (width, fields / width),
            _ => (fields, self.rows.len()),
        }
    }

    fn read(&self, margins: Margins, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
        let is_blank = |row: &Span<'t>| {
            row.fields(self.separator)
                .all(|field| self.content(field).is_blank())
        };
        if let Some(row) = self
            .rows
            .iter()
            .find(is_blank)
            .filter(|_| self.shows_empty_cells())
        {
            return Err(Error::new(Problem::Ambiguous(Doubt::BlankRow)).at(row.range()));
        }
        for row in self.rows.iter() {
            if self.rows.is_flat() {
                cells.wrap(self.fields(row, margins).count(), row.range())?;
            }
            for field in self.fields(row, margins) {
                let content = self.content(field);
                cells.field(content, content.range())?;
            }
            cells.end_row(row.range())?;
        }
        Ok(())
    }
}

/// Keeps what is between the bars, if there are bars only at the sides of the board.
fn strip_side_bars(lines: &mut Rows<'_>, frame: Option<bool>) -> bool {
    fn inside(line: Span<'_>) -> Option<Span<'_>> {
        let mut fields = line.fields(Symbol::Bar);
        let (left, inside, right) = (fields.next()?, fields.next()?, fields.next()?);
        (left.is_blank() && right.is_blank() && fields.next().is_none()).then_some(inside)
    }
    let rows = || {
        lines
            .iter()
            .filter(|&line| !ruling::is_plainly_ruling(line))
    };
    if !rows().all(|row| inside(row).is_some()) {
        return false;
    }
    // With one symbol to a line, the bars may also border the middle column of three.
    let is_crowded = rows()
        .filter_map(inside)
        .any(|row| row.visible().count() > 1);
    let is_ruled = lines
        .iter()
        .take(lines.len() - 1)
        .skip(1)
        .any(ruling::is_plainly_ruling);
    let is_framed = frame.unwrap_or_else(|| rows().all(|row| row.indent() == 0 && row.count() > 3));
    if !is_crowded && (is_ruled || !is_framed) {
        return false;
    }
    if lines.len() > 1 {
        lines.ends = Ends::Bars;
    }
    lines.rewrite(&mut |_, line| inside(line).filter(|_| !ruling::is_plainly_ruling(line)));
    true
}

#[derive(Clone, Copy)]
struct Reading {
    dashes: Dashes,
    margins: Margins,
    size: (usize, usize),
}

/// The only fair reading of a table with bars, or else the only square one.
fn choose(lines: &Rows<'_>, frame: Option<bool>, width: Option<usize>) -> Result<Reading, Error> {
    let mut found = [None; 6];
    let mut failure = None;
    for (dashes, slots) in ruling::readings(lines).zip(found.chunks_mut(2)) {
        match ruling::board_rows(lines, dashes) {
            Ok(rows) => {
                let table = Table {
                    rows: &rows,
                    separator: Symbol::Bar,
                };
                for (slot, margins) in slots.iter_mut().zip(table.margins(frame)) {
                    *slot = margins.map(|margins| Reading {
                        dashes,
                        margins,
                        size: table.size(margins, width),
                    });
                }
            }
            Err(error) => failure = Some(error),
        }
    }
    let is_square = |reading: &Reading| reading.size.0 == reading.size.1;
    let is_ruled = |reading: &Reading| reading.dashes != Dashes::AreCells;
    let all = || found.iter().flatten().copied();
    let Some(first) = all().next() else {
        return Err(failure.unwrap_or(Error::new(Problem::Empty)));
    };
    // Whoever writes `.` for an empty cell hardly writes `-` for one too.
    let is_dotted = all().any(|reading| is_ruled(&reading))
        && lines
            .iter()
            .any(|mut line| line.any(|token| token.symbol == Symbol::Empty && !token.is_dash()));
    if is_dotted && !is_ruled(&first) && is_square(&first) {
        return Err(lines.doubt(Doubt::Dashes));
    }
    let fair = || {
        all().filter(|reading| {
            (!is_dotted || is_ruled(reading)) && width.is_none_or(|width| width == reading.size.0)
        })
    };
    match (fair().next(), fair().nth(1), only(fair().filter(is_square))) {
        (None, ..) => Ok(first),
        (Some(reading), None, _) | (.., Some(reading)) => Ok(reading),
        (Some(one), Some(other), _) if one.dashes == other.dashes => {
            Err(lines.doubt(Doubt::Frame {
                inner: one.size.0,
                outer: other.size.0,
            }))
        }
        _ => Err(lines.doubt(Doubt::Dashes)),
    }
}

fn only(mut readings: impl Iterator<Item = Reading>) -> Option<Reading> {
    readings.next().filter(|_| readings.next().is_none())
}
