//! The fonts of the u8g2 library: reading one, and cutting any bitmap font down to one.
//!
//! After a header come the glyphs with codes below 256, each as its code, its length in bytes and its
//! bits, and then two zeros. The others have codes of two bytes, and before them stands a table of
//! jumps. Two more zeros end the font. Numbers of two bytes are big-endian.
//!
//! A glyph's bits, from the lowest of each byte, are its box and its advance, and then its pixels as
//! pairs of runs: so many blank, so many of ink. A 1 after a pair repeats it, and a 0 ends it.

mod picture;
mod read;
mod write;

/// The bytes of the header.
const HEADER: usize = 23;

// Where the parts of the header start. Its first byte counts the glyphs, modulo 256.

/// It is 0 if each glyph has a tight box, which cannot serve as its background.
const BOX_MODE: usize = 1;
/// The bits of a blank run, a run of ink, and a glyph's width, height, x, y and advance.
const FIELD_BITS: usize = 2;
/// The width, height, x and y of the font's box, and then the top of `A`, the bottom of `g`, and the
/// top and bottom of `(`.
const METRICS: usize = 9;
/// Where to start looking for codes from `A`, from `a` and from 256, in bytes after the header.
const STARTS: usize = 17;
