//! Measuring lines. The families then decide on numbers, and hardly look at the text themselves.

use super::cut::content;
use crate::notation::scan::{Span, Symbol, SymbolSet};

/// What is measured. Lengths and columns count tokens, from 0. The examples use `_` for a space.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// Of each line: 5 for `_X_O_`.
    Length,
    /// The same, of each line that is not empty.
    FilledLength,
    /// The tokens that are not blank: 2 for `_X_O_`.
    Visible,
    /// The blanks before them, in each line that has any.
    Indent,
    /// The column after the last of them.
    End,
    /// The column after the tabs that indent a line. A tab is never a cell.
    Margin,
    /// The stretches that joints and bars cut a line into: 3 for `--+--+--`.
    Segments,
    /// The fields of each line, with the two outer ones: 4 for `|X|O|`.
    Fields,
    /// How many fields are blank at the start of a line, and at its end.
    BlankLeft,
    BlankRight,
    /// The lengths of the first field, less the margin, of each inner one, and of the last.
    FirstField,
    InnerField,
    LastField,
}

const MEASURES: usize = Measure::LastField as usize + 1;

/// What may be true of a line.
#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// It ends in a blank, so no editor has trimmed it.
    Padded,
    EndsInTab,
    /// A tab stands between two visible tokens.
    InnerTab,
    /// No blank does.
    Solid,
    /// There are three or more, with one blank between each pair.
    Spaced,
    StartsWithJoint,
    HasUnderscore,
    /// Some field holds something, an empty cell, several tokens, or underscores around those.
    Filled,
    ShowsEmpty,
    Crowded,
    Underlined,
    /// Only blanks follow the last separator.
    EndsInSeparator,
    /// Some inner field is blank.
    BlankInner,
    /// Some inner field is not as in `| X || O |`, where just every second one has no length.
    Undoubled,
}

impl Flag {
    fn when(self, is_true: bool) -> u16 {
        u16::from(is_true) << self as u16
    }
}

/// The least and the most of each measure over some lines, and the flags of all and of any.
pub(super) struct Facts {
    all: u16,
    any: u16,
    pub symbols: SymbolSet,
    /// A bit for each remainder by 6 of the column of a visible token.
    columns: u8,
    /// The number of lines.
    pub count: usize,
    least: [u16; MEASURES],
    most: [u16; MEASURES],
}

impl Facts {
    pub(super) const NONE: Self = Self {
        all: u16::MAX,
        any: 0,
        symbols: SymbolSet::NONE,
        columns: 0,
        count: 0,
        least: [u16::MAX; MEASURES],
        most: [0; MEASURES],
    };

    /// It is 0 if nothing was measured.
    #[inline(never)]
    pub(super) fn least(&self, measure: Measure) -> usize {
        self.least[measure as usize].min(self.most[measure as usize]).into()
    }

    pub(super) fn most(&self, measure: Measure) -> usize {
        self.most[measure as usize].into()
    }

    pub(super) fn same(&self, measure: Measure) -> bool {
        self.least[measure as usize] >= self.most[measure as usize]
    }

    pub(super) fn all(&self, flag: Flag) -> bool {
        self.all & flag.when(true) != 0
    }

    pub(super) fn any(&self, flag: Flag) -> bool {
        self.any & flag.when(true) != 0
    }

    /// Whether all visible tokens stand a multiple of `step` from `column`. The step is 1, 2 or 3.
    pub(super) fn is_in_columns(&self, column: usize, step: usize) -> bool {
        let multiples: u8 = [0b111111, 0b010101, 0b001001][step - 1];
        self.columns & !(multiples << (column % step)) == 0
    }

    #[inline(never)]
    fn note(&mut self, measure: Measure, value: usize) {
        let (index, value) = (measure as usize, value as u16);
        self.least[index] = self.least[index].min(value);
        self.most[index] = self.most[index].max(value);
    }

    pub(super) fn add(&mut self, line: Span<'_>, separator: Option<Symbol>) {
        let (mut length, mut visible, mut indent, mut end) = (0, 0, 0, 0);
        let (mut margin, mut after_tab, mut segments, mut flags) = (0, 0, 0, 0);
        let (mut is_spaced, mut is_in_segment) = (true, false);
        for token in line {
            self.symbols.add(token.symbol);
            match token.symbol {
                Symbol::Space => {}
                Symbol::Tab => after_tab = length + 1,
                symbol => {
                    let is_joint = matches!(symbol, Symbol::Bar | Symbol::Joint);
                    if visible == 0 {
                        (indent, margin, flags) =
                            (length, after_tab, Flag::StartsWithJoint.when(is_joint));
                    }
                    flags |=
                        Flag::HasUnderscore.when(line.source.text.as_bytes()[token.start] == b'_');
                    flags |= Flag::InnerTab.when(visible > 0 && after_tab > end);
                    is_spaced &= length == indent + 2 * visible;
                    segments += usize::from(!is_joint && !is_in_segment);
                    (is_in_segment, visible, end) = (!is_joint, visible + 1, length + 1);
                    self.columns |= 1 << (length % 6);
                }
            }
            length += 1;
        }
        if visible > 0 {
            self.note(Measure::Indent, indent);
            self.note(Measure::End, end);
        } else {
            margin = after_tab;
        }
        if length > 0 {
            self.note(Measure::FilledLength, length);
            self.note(Measure::Margin, margin);
        }
        self.note(Measure::Length, length);
        self.note(Measure::Visible, visible);
        self.note(Measure::Segments, segments);
        flags |= Flag::Padded.when(end < length)
            | Flag::EndsInTab.when(after_tab > end)
            | Flag::Solid.when(end - indent == visible)
            | Flag::Spaced.when(is_spaced && visible >= 3)
            | separator.map_or(0, |separator| self.add_fields(line, separator, margin));
        (self.count, self.all, self.any) = (self.count + 1, self.all & flags, self.any | flags);
    }

    /// Measures the fields of a line, and gives their flags.
    fn add_fields(&mut self, mut line: Span<'_>, separator: Symbol, margin: usize) -> u16 {
        let (mut count, mut leading, mut trailing, mut flags) = (0, 0, 0, 0);
        loop {
            let next = line.next_field(separator);
            let field = next.unwrap_or(line);
            let (content, length, visible) =
                (content(field, separator), field.token_count(), field.visible_count());
            let is_underlined = separator == Symbol::Bar && content.visible_count() < visible;
            let is_filled = content.visible_count() > 0;
            let is_blank = content.is_empty() && !is_underlined;
            flags |= Flag::Filled.when(is_filled)
                | Flag::ShowsEmpty.when(content.symbols().shows_empty_cells())
                | Flag::Crowded.when(visible > 1)
                | Flag::Underlined.when(is_underlined);
            if count == 0 {
                self.note(Measure::FirstField, length.checked_sub(margin).unwrap_or(length));
            } else if next.is_some() {
                self.note(Measure::InnerField, length);
                flags |= Flag::BlankInner.when(is_blank)
                    | Flag::Undoubled.when((length == 0) != (count % 2 == 0));
            }
            leading += usize::from(is_blank && leading == count);
            trailing = if is_blank { trailing + 1 } else { 0 };
            count += 1;
            if next.is_none() {
                self.note(Measure::LastField, if count > 1 { length } else { 0 });
                self.note(Measure::Fields, count);
                self.note(Measure::BlankLeft, leading);
                self.note(Measure::BlankRight, trailing);
                return flags | Flag::EndsInSeparator.when(visible == 0);
            }
        }
    }
}
