use core::fmt;

/// The cells in a board's rows and in its columns. It prints as `4×3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub(crate) const CONNECT_FOUR: Self = Self::new(7, 6);

    /// Both numbers are within the limit on a side.
    #[inline]
    pub(crate) const fn new(width: usize, height: usize) -> Self {
        Self { width: width as u8, height: height as u8 }
    }

    #[inline]
    pub(crate) const fn longer_side(self) -> usize {
        (if self.width > self.height { self.width } else { self.height }) as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
