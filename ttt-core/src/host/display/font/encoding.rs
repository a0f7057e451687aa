//! Which symbol each `ENCODING` of a BDF font stands for.

use alloc::format;

use super::iso_8859;
use super::lines::{BdfLine, REPAIR};
use crate::display::Charset;
use crate::host::diagnostic::Diagnostic;
use crate::host::printable::printable;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    CodePoints,
    Iso8859(Charset),
}

impl Encoding {
    /// From the font's `CHARSET_REGISTRY` and `CHARSET_ENCODING`. BDF makes both optional.
    pub(super) fn of(
        registry: Option<BdfLine<'_>>,
        part: Option<BdfLine<'_>>,
    ) -> Result<Self, Diagnostic> {
        let Some(registry) = registry else { return Ok(Self::CodePoints) };
        let (name, part) = (registry.unquoted(), part.map_or("", BdfLine::unquoted));
        let plain = name.to_ascii_uppercase().replace(['-', '_', ' '], "");
        let is_latin_1 = [name, part].iter().any(|it| it.eq_ignore_ascii_case("ISOLatin1Encoding"));
        let is_ascii = plain == "ISO646.1991" && matches!(part, "" | "IRV" | "irv");
        if is_latin_1 || is_ascii || matches!(&*plain, "" | "USASCII" | "ISO10646" | "ISO106461") {
            return Ok(Self::CodePoints);
        }
        // The part may also stand in the registry, as in `ISO8859-2`.
        let number =
            plain.strip_prefix("ISO8859").map(|own| if own.is_empty() { part } else { own });
        number.and_then(iso_8859::part).map(Self::Iso8859).ok_or_else(|| {
            let set = printable(format!("{name}-{part}").trim_end_matches('-'));
            let fix = "use a version of the font in ISO10646 or in a part of ISO8859";
            registry.error(format!("the character set `{set}` is not known"), fix)
        })
    }

    /// A glyph that is outside the character set has no symbol. A code above any byte is a code
    /// point, as it is to the programs that convert fonts for firmware.
    pub(super) fn symbol(self, code: i32, line: BdfLine<'_>) -> Result<Option<char>, Diagnostic> {
        match (code, self) {
            (-1, _) => Ok(None),
            (0xa0..=0xff, Self::Iso8859(part)) => Ok(iso_8859::decode(part, code as u8)),
            (0..=0x10_ffff, _) => Ok(char::from_u32(code as u32)),
            _ => Err(line.error("this `ENCODING` is not a character", REPAIR)),
        }
    }
}
