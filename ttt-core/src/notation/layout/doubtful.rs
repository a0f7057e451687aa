use crate::error::Doubt;

/// Whether a layout rests on a guess, and on which. Some guesses are safe if they give a square board.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Doubtful {
    #[default]
    Never,
    /// A guess, unless it gives a square board.
    UnlessSquare(Doubt),
    /// A guess, unless it gives a 3×3 board.
    Unless3x3(Doubt),
    Always(Doubt),
}

impl Doubtful {
    /// No doubt, if the text shows the guess to be right.
    pub(super) fn unless(self, is_shown: bool) -> Self {
        if is_shown { Self::Never } else { self }
    }

    /// The same condition, with another reason for the message.
    pub(super) fn about(mut self, reason: Doubt) -> Self {
        if let Self::UnlessSquare(doubt) | Self::Unless3x3(doubt) | Self::Always(doubt) = &mut self
        {
            *doubt = reason;
        }
        self
    }

    /// The stricter of two.
    pub(super) fn and(self, other: Self) -> Self {
        let strictness = |doubtful| match doubtful {
            Self::Never => 0,
            Self::UnlessSquare(_) => 1,
            Self::Unless3x3(_) => 2,
            Self::Always(_) => 3,
        };
        if strictness(other) > strictness(self) { other } else { self }
    }
}
