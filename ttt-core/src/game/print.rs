//! A board as text.

use core::fmt;

use super::board::Board;
use crate::basics::{Player, Square};

/// A board's cells as text.
struct Printed<'a, const W: usize, const H: usize, const K: usize> {
    board: &'a Board<W, H, K>,
    between_cells: &'a str,
    between_rows: &'a str,
}

impl<const W: usize, const H: usize, const K: usize> fmt::Display for Printed<'_, W, H, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in (0..W * H).map(|index| Square::nth(index, W)) {
            let gap = match (square.row, square.col) {
                (0, 0) => "",
                (_, 0) => self.between_rows,
                _ => self.between_cells,
            };
            write!(f, "{gap}{}", Player::symbol(self.board.get(square)))?;
        }
        Ok(())
    }
}

impl<const W: usize, const H: usize, const K: usize> fmt::Display for Board<W, H, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Spaced lines would read back as another size if they were this short, or only one.
        let (between_cells, between_rows, end) =
            if W < 3 || H == 1 { ("", ";\n", ";") } else { (" ", "\n", "") };
        write!(f, "{}{end}", Printed { board: self, between_cells, between_rows })
    }
}

/// Prints the `position!` call that makes this board. `{:#?}` gives each row a line.
impl<const W: usize, const H: usize, const K: usize> fmt::Debug for Board<W, H, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Strings of one cell each would read back as a flat board.
        if f.alternate() && W > 1 {
            let rows = Printed { board: self, between_cells: " ", between_rows: "\",\n    \"" };
            write!(f, "position!([\n    \"{rows}\",\n], width = {W}")?;
        } else {
            let cells = Printed { board: self, between_cells: "", between_rows: "/" };
            write!(f, "position!(\"{cells}{}\"", if H == 1 { "/" } else { "" })?;
        }
        write!(f, ", k = {K}, first = {})", self.first)
    }
}

#[cfg(feature = "defmt")]
impl<const W: usize, const H: usize, const K: usize> defmt::Format for Board<W, H, K> {
    fn format(&self, f: defmt::Formatter<'_>) {
        for row in self.cells() {
            defmt::write!(f, "{=[u8]:a} ", row.map(|cell| Player::symbol(cell) as u8)[..]);
        }
        defmt::write!(f, "k = {=usize}, first = {}", K, self.first);
    }
}
