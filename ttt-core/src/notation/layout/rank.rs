//! Choosing among the layouts of a text.

use super::doubtful::Doubtful;
use super::families::offer_all;
use super::offer::Layout;
use super::sheet::Sheet;
use crate::basics::Size;
use crate::error::{Doubt, Mistake, Problem, Reading};
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::scan::Scan;

/// Of two boards that fit one text, the plainer is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Plainness {
    Oblong,
    Square,
    ThreeByThree,
}

impl Plainness {
    pub(crate) fn of(Size { width, height }: Size) -> Self {
        match (width, height) {
            (3, 3) => Self::ThreeByThree,
            (2.., _) if width == height => Self::Square,
            _ => Self::Oblong,
        }
    }
}

/// How well the text bears a layout out, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    /// It drops leading or trailing spaces. Most texts have such a layout, so it casts no doubt on
    /// a sure one.
    Remote,
    ColumnsInDoubt,
    RowsInDoubt,
    Sure,
}

/// How a layout fares on the text. It fits if it meets no mistake.
#[derive(Clone, Copy)]
#[repr(align(4))] // So that a small processor copies it by words.
struct Trial {
    /// The layout's position among those offered.
    index: u16,
    mistakes: u16,
    size: Size,
    plainness: Plainness,
    support: Support,
    row_doubt: Option<Doubt>,
    column_doubt: Option<Doubt>,
    /// The line that best shows its doubt.
    line: u8,
}

impl Trial {
    #[inline(never)]
    fn new(index: u16, sheet: &Sheet<'_>, layout: &Layout) -> Self {
        let mut mistakes = 0_u16;
        let size = layout.read(sheet, None, &mut |_| mistakes += 1);
        let plainness = Plainness::of(size);
        let doubt = |doubtful| match doubtful {
            Doubtful::UnlessSquare(doubt) if plainness < Plainness::Square => Some(doubt),
            Doubtful::Unless3x3(doubt) if plainness < Plainness::ThreeByThree => Some(doubt),
            Doubtful::Always(doubt) => Some(doubt),
            _ => None,
        };
        let (row_doubt, column_doubt) = (doubt(layout.rows.doubtful), doubt(layout.doubtful));
        let support = match (row_doubt, column_doubt) {
            (_, Some(Doubt::Indentation | Doubt::TrailingSpaces)) => Support::Remote,
            (_, Some(_)) => Support::ColumnsInDoubt,
            (Some(_), None) => Support::RowsInDoubt,
            (None, None) => Support::Sure,
        };
        let line = sheet.line_in_doubt(layout.rows, row_doubt);
        Self { index, mistakes, size, plainness, support, row_doubt, column_doubt, line }
    }

    /// Whether it is a better reading than another: first by its mistakes, and then by this score.
    fn beats(&self, other: &Self) -> bool {
        let score = |trial: &Self| {
            let (has_size, is_sure) = (trial.size.width > 0, trial.support == Support::Sure);
            u8::from(has_size) << 5
                | u8::from(is_sure) << 4
                | (trial.plainness as u8) << 2
                | trial.support as u8
        };
        self.mistakes < other.mistakes
            || (self.mistakes == other.mistakes && score(self) > score(other))
    }

    /// How strongly this trial, which gives another board, puts the best one in doubt. 0 is not at all.
    fn challenge(&self, best: &Self) -> u8 {
        let challenges = match (best.support, self.support) {
            (Support::Sure, Support::Sure) => self.plainness == best.plainness,
            (Support::Sure, support) => {
                self.plainness > best.plainness && support > Support::Remote
            }
            _ if self.size != best.size => true,
            // Of two layouts of one size, one whose columns are sure beats one whose columns are not.
            (best_support, support) => {
                support >= Support::RowsInDoubt || best_support < Support::RowsInDoubt
            }
        };
        // The error names the likeliest other size, and best one that a single option rules out.
        let strength =
            match (self.size.width == best.size.width, self.size.height == best.size.height) {
                (true, true) => 1,
                (false, false) => 8,
                _ => 16,
            } + self.support as u8;
        if challenges && self.mistakes == 0 { strength } else { 0 }
    }

    /// Whether the user's `width` and `height` answer every doubt.
    fn is_settled(&self, options: &Options) -> bool {
        (self.row_doubt.is_none() || options.height.is_some())
            && self
                .column_doubt
                .is_none_or(|doubt| options.width.is_some() && doubt != Doubt::HiddenEmptyCells)
    }
}

/// The state of a search through a text's layouts, in two rounds.
struct Ranking<'a> {
    /// It holds the best trial's board, unless there is a rival.
    grid: &'a mut Grid,
    best: Option<Trial>,
    /// The trial that challenges the best one most strongly, and how strongly.
    rival: Option<Trial>,
    strength: u8,
    fits: usize,
}

impl Ranking<'_> {
    fn find_best(&mut self, trial: Trial, sheet: &Sheet<'_>, layout: &Layout) {
        self.fits += usize::from(trial.mistakes == 0);
        if self.best.is_none_or(|best| trial.beats(&best)) {
            self.best = Some(trial);
            self.grid.reset();
            layout.read(sheet, Some(self.grid), &mut |_| {});
        }
    }

    fn find_rival(&mut self, best: &Trial, trial: Trial, sheet: &Sheet<'_>, layout: &Layout) {
        let strength = trial.challenge(best);
        if strength <= self.strength {
            return;
        }
        // Both have the same marks. If they are the same board, adding them again changes nothing.
        let marks = self.grid.mark_count();
        if trial.size == best.size {
            layout.read(sheet, Some(self.grid), &mut |_| {});
        }
        if trial.size != best.size || self.grid.mark_count() != marks {
            (self.rival, self.strength) = (Some(trial), strength);
        }
    }
}

/// The best trial, and its rival. With no rival, the best board is left in the grid.
#[inline(never)]
fn rank(
    scan: &Scan<'_>,
    options: &Options,
    grid: &mut Grid,
) -> Result<(Trial, Option<Trial>), Mistake> {
    let (mut ranking, mut winner) =
        (Ranking { grid, best: None, rival: None, strength: 0, fits: 0 }, None);
    loop {
        let offered = offer_all(scan, options, &mut |index, sheet, layout| {
            let trial = Trial::new(index, sheet, layout);
            match &winner {
                None => ranking.find_best(trial, sheet, layout),
                Some(best) => ranking.find_rival(best, trial, sheet, layout),
            }
        });
        if ranking.fits == 0 {
            offered?;
        }
        let best = ranking.best.ok_or(Problem::Empty.anywhere())?;
        if ranking.fits < 2 || winner.replace(best).is_some() {
            return Ok((best, ranking.rival));
        }
    }
}

pub(crate) enum Choice {
    /// The text is the board that is now in the grid.
    Board,
    /// No layout fits. This is the position of the nearest, for `report_nearest`.
    Nearest(u16),
}

#[inline(never)]
pub(crate) fn choose(
    scan: &Scan<'_>,
    options: &Options,
    grid: &mut Grid,
) -> Result<Choice, Mistake> {
    let (best, rival) = rank(scan, options, grid)?;
    if best.mistakes > 0 {
        return Ok(Choice::Nearest(best.index));
    }
    if rival.is_none() && best.is_settled(options) {
        return Ok(Choice::Board);
    }
    let rival = rival.unwrap_or(best);
    let is_about_width = if rival.size == best.size {
        best.column_doubt.is_some()
    } else {
        rival.size.width != best.size.width
    };
    let reading = |size| Reading { size, needs_width: false, needs_height: false };
    let mut readings = [reading(best.size), reading(rival.size)];
    for reading in &mut readings {
        find_options(reading, scan, options, is_about_width, grid);
    }
    let readings = (readings[0], Some(readings[1]).filter(|_| rival.size != best.size));
    let doubter = if best.support == Support::Sure { &rival } else { &best };
    let doubt = match (doubter.row_doubt, doubter.column_doubt) {
        (Some(doubt), _) if !is_about_width => doubt,
        (_, Some(doubt)) | (Some(doubt), _) => doubt,
        (None, None) => Doubt::Layouts,
    };
    let line = { scan.lines }.nth(doubter.line.into()).unwrap_or(scan.text);
    Err(line.mistake(Problem::Ambiguous { doubt, readings }))
}

/// Finds the options that make the text read as a board of some size. They are tried, to be sure.
fn find_options(
    reading: &mut Reading,
    scan: &Scan<'_>,
    options: &Options,
    prefers_width: bool,
    grid: &mut Grid,
) {
    for attempt in 0..3 {
        let needs_width = attempt == 2 || prefers_width == (attempt == 0);
        let needs_height = attempt == 2 || !needs_width;
        let width = if needs_width { Some(reading.size.width.into()) } else { options.width };
        let height = if needs_height { Some(reading.size.height.into()) } else { options.height };
        let options = Options { width, height, ..*options };
        if let Ok((best, None)) = rank(scan, &options, grid)
            && (best.mistakes, best.size) == (0, reading.size)
            && best.is_settled(&options)
        {
            return (reading.needs_width, reading.needs_height) = (needs_width, needs_height);
        }
    }
}

/// Reports all that one layout does not explain.
pub(crate) fn report_nearest(scan: &Scan<'_>, options: &Options, nearest: u16, report: Report<'_>) {
    let _ = offer_all(scan, options, &mut |index, sheet, layout| {
        if index == nearest {
            layout.read(sheet, None, report);
        }
    });
}
