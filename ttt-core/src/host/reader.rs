use crate::error::Error;
use crate::error::Mistake;
use crate::game::grid::Grid;
use crate::notation::Rules;
use crate::notation::{self, Alphabet, Case, LineEnd, Lines, Options, Source};

/// Reads grids, and reports every mistake. It gives no grid once it has reported one.
pub struct Reader<'a> {
    pub(crate) alphabet: Alphabet,
    pub(crate) options: Options,
    pub(crate) report: &'a mut dyn FnMut(Error),
}

impl<'a> Reader<'a> {
    /// A reader for rules that have been validated.
    pub fn new(rules: &Rules, case: Case, report: &'a mut dyn FnMut(Error)) -> Self {
        Self { alphabet: Alphabet::new(rules.marks), options: rules.options(case), report }
    }

    /// Reads one board in any notation. Errors point at bytes of the text.
    pub fn text(&mut self, text: &str) -> Option<Grid> {
        self.lines(text, LineEnd::Break)
    }

    /// Reads rows as they are written, each ended by a line feed.
    pub fn rows(&mut self, text: &str) -> Option<Grid> {
        self.lines(text, LineEnd::Written)
    }

    fn lines(&mut self, text: &str, end: LineEnd) -> Option<Grid> {
        let source = Source { text, alphabet: self.alphabet };
        let text = notation::content(&source).map_err(|mistake| self.fail(mistake)).ok()?;
        self.board(Lines::new(text, end, false))
    }

    pub(crate) fn board(&mut self, lines: Lines<'_>) -> Option<Grid> {
        let (options, mut grid, mut is_sound) = (self.options, Grid::empty(0, 0), true);
        notation::read(lines, &options, &mut grid, &mut |mistake| {
            is_sound = false;
            self.fail(mistake);
        });
        is_sound.then_some(grid)
    }

    pub(crate) fn fail(&mut self, mistake: Mistake) {
        (self.report)(mistake.into_error(self.alphabet.marks));
    }
}
