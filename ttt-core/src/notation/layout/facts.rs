//! Measuring lines. The families then decide on numbers, and hardly look at the text themselves.

use super::cut::content;
use super::rows::Fill;
use crate::notation::scan::{Symbol, SymbolSet, TextSlice};

/// One level of indentation. Fewer spaces before a row are as likely to be empty cells.
pub(super) const INDENT: usize = 4;

/// The least and the most of one measure over some lines. Both are 0 if nothing was measured.
///
/// The numbers are short, since several `Facts` are on the stack at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    min: u16,
    max: u16,
    second_max: u16,
    count: u16,
}

impl Extent {
    fn note(&mut self, value: usize) {
        let value = u16::try_from(value).unwrap_or(u16::MAX);
        self.min = if self.count > 0 { self.min.min(value) } else { value };
        self.second_max = self.second_max.max(self.max.min(value));
        (self.max, self.count) = (self.max.max(value), self.count.saturating_add(1));
    }

    pub(super) fn least(self) -> usize {
        self.min.into()
    }

    pub(super) fn most(self) -> usize {
        self.max.into()
    }

    /// The most, but ignoring one line that a stray space makes longer: 3 for 3, 3 and 4.
    pub(super) fn usual(self) -> usize {
        self.most() - usize::from(self.count > 2 && self.max - self.second_max == 1)
    }

    pub(super) fn is_same(self) -> bool {
        self.min == self.max
    }
}

/// What is true of some lines. Lengths and columns count tokens, from 0. The examples use `␣` for a space.
#[derive(Default)]
pub(super) struct Facts {
    /// The number of lines.
    pub count: usize,
    pub symbols: SymbolSet,
    /// Of each line: 5 for `␣X␣O␣`.
    pub length: Extent,
    /// The same, of each line that is not empty.
    pub filled_length: Extent,
    /// The tokens that are not blank: 2 for `␣X␣O␣`.
    pub visible: Extent,
    /// The blanks before them, and the column after the last, in each line that has any.
    pub indent: Extent,
    pub end: Extent,
    /// The column after the tabs that indent a line. A tab is never a cell.
    pub margin: Extent,
    /// The stretches that joints and bars cut a line into: 3 for `--+--+--`.
    pub segments: Extent,
    /// Some line ends in a blank, so no editor has trimmed it.
    pub is_padded: bool,
    pub ends_in_tab: bool,
    /// In some line, a tab stands between two visible tokens.
    pub has_inner_tab: bool,
    pub has_underscore: bool,
    /// From each visible token to the next: 1 in `XOX`, and 2 in `X O X`.
    pub step: Extent,
    /// The lines that start with a hyphen and a space.
    pub bulleted: usize,
    /// The lines that start with a joint or a bar.
    pub jointed: usize,
    /// Which remainders by 6 the columns of the visible tokens have.
    columns: [bool; 6],

    /// The fields of each line, with the two outer ones: 4 for `|X|O|`.
    pub fields: Extent,
    /// How many fields are blank at the start of a line, and at its end.
    pub blank_left: Extent,
    pub blank_right: Extent,
    /// The lengths of the first field, less the margin, of each inner one, and of the last.
    pub first_field: Extent,
    pub inner_field: Extent,
    pub last_field: Extent,
    /// Some field holds something, an empty cell, several tokens, or underscores around those.
    pub is_filled: bool,
    pub shows_empty: bool,
    pub is_crowded: bool,
    pub is_underlined: bool,
    /// Something visible follows the last separator of some line.
    pub has_last_field: bool,
    pub has_blank_inner: bool,
    /// Some empty cell is written out, as `""` or `" "`.
    pub has_quoted_blank: bool,
    /// The bars are not all doubled. They are in `| X || O |`, where every second field is empty.
    pub is_undoubled: bool,
    /// How many separators stand side by side: 1 and 2 in `X||O|`.
    pub separators: Extent,
}

impl Facts {
    pub(super) fn fill(&self) -> Fill {
        if self.is_filled { Fill::Filled } else { Fill::Unfilled }
    }

    /// `XOX`
    pub(super) fn are_solid(&self) -> bool {
        self.step.most() <= 1
    }

    /// `X O X`, with three or more tokens.
    pub(super) fn are_spaced(&self) -> bool {
        self.visible.least() >= 3 && (self.step.least(), self.step.most()) == (2, 2)
    }

    /// Whether all visible tokens stand a multiple of `step` from `column`. The step is 1, 2 or 3.
    pub(super) fn is_in_columns(&self, column: usize, step: usize) -> bool {
        (0..6).all(|other| !self.columns[other] || other % step == column % step)
    }

    pub(super) fn add(&mut self, line: TextSlice<'_>, separator: Option<Symbol>) {
        let (mut length, mut visible, mut indent, mut end) = (0, 0, 0, 0);
        let (mut margin, mut after_tab, mut segments, mut is_in_segment) = (0, 0, 0, false);
        for token in line {
            self.symbols.add(token.symbol);
            if token.symbol == Symbol::Tab {
                after_tab = length + 1;
            } else if token.symbol != Symbol::Space {
                let is_joint = matches!(token.symbol, Symbol::Bar | Symbol::Joint);
                let rest = line.at(token.start, line.end).bytes();
                if visible == 0 {
                    (indent, margin) = (length, after_tab);
                    self.jointed += usize::from(is_joint);
                    self.bulleted += usize::from(rest.starts_with(b"- "));
                } else {
                    self.step.note(length + 1 - end);
                }
                self.has_underscore |= rest.starts_with(b"_");
                self.has_inner_tab |= visible > 0 && after_tab > end;
                segments += usize::from(!is_joint && !is_in_segment);
                (is_in_segment, visible, end) = (!is_joint, visible + 1, length + 1);
                self.columns[length % 6] = true;
            }
            length += 1;
        }
        if visible > 0 {
            self.indent.note(indent);
            self.end.note(end);
        } else {
            margin = after_tab;
        }
        if length > 0 {
            self.filled_length.note(length);
            self.margin.note(margin);
        }
        self.count += 1;
        self.length.note(length);
        self.visible.note(visible);
        self.segments.note(segments);
        self.is_padded |= end < length;
        self.ends_in_tab |= after_tab > end;
        if let Some(separator) = separator {
            self.add_fields(line, separator, margin);
        }
    }

    fn add_fields(&mut self, line: TextSlice<'_>, separator: Symbol, margin: usize) {
        let (mut count, mut leading, mut trailing, mut separators) = (0, 0, 0, 0);
        for field in line.fields(separator) {
            let (content, length, visible) =
                (content(field, separator), field.count(), field.visible_count());
            let is_underlined = separator == Symbol::Bar && content.visible_count() < visible;
            let (is_blank, is_last) = (content.is_empty() && !is_underlined, field.end == line.end);
            self.is_filled |= !content.is_blank();
            self.shows_empty |= content.symbols().shows_empty_cells();
            self.has_quoted_blank |= content.is_blank() && visible > 0;
            self.is_crowded |= visible > 1;
            self.is_underlined |= is_underlined;
            if count == 0 {
                self.first_field.note(length.checked_sub(margin).unwrap_or(length));
            } else if !is_last {
                self.inner_field.note(length);
                self.has_blank_inner |= is_blank;
                self.is_undoubled |= (length == 0) != (count % 2 == 0);
            }
            if is_last {
                self.last_field.note(if count > 0 { length } else { 0 });
                self.has_last_field |= visible > 0;
            }
            if count > 0 && (length > 0 || is_last) {
                self.separators.note(core::mem::take(&mut separators));
            }
            separators += 1;
            leading += usize::from(is_blank && leading == count);
            trailing = if is_blank { trailing + 1 } else { 0 };
            count += 1;
        }
        self.fields.note(count);
        self.blank_left.note(leading);
        self.blank_right.note(trailing);
    }
}
