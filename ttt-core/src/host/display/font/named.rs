use crate::display::Charset;

/// The names that the option `font` takes.
pub const NAMED_FONTS: &[(&str, Charset)] = &[
    ("ASCII", Charset::ASCII),
    ("ISO_8859_1", Charset::ISO_8859_1),
    ("ISO_8859_2", Charset::ISO_8859_2),
    ("ISO_8859_3", Charset::ISO_8859_3),
    ("ISO_8859_4", Charset::ISO_8859_4),
    ("ISO_8859_5", Charset::ISO_8859_5),
    ("ISO_8859_7", Charset::ISO_8859_7),
    ("ISO_8859_9", Charset::ISO_8859_9),
    ("ISO_8859_10", Charset::ISO_8859_10),
    ("ISO_8859_13", Charset::ISO_8859_13),
    ("ISO_8859_14", Charset::ISO_8859_14),
    ("ISO_8859_15", Charset::ISO_8859_15),
    ("ISO_8859_16", Charset::ISO_8859_16),
    ("JIS_X0201", Charset::JIS_X0201),
    ("HD44780_A00", Charset::HD44780_A00),
    ("HD44780_A02", Charset::HD44780_A02),
];
