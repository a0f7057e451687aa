//! Any bytes give a font or an error. A font that is read can be cut down, and that reads back the same.
#![no_main]

use std::sync::LazyLock;

use ttt_core::__host::display::BitmapFont;

static WHOLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let glyph = |code: u32| {
        format!(
            "STARTCHAR\nENCODING {code}\nDWIDTH 9\nBBX 8 2 -1 1\nBITMAP\n{:02X}\n7E\nENDCHAR\n",
            code % 256
        )
    };
    let bdf =
        format!("STARTFONT 2.1\n{}ENDFONT", [32, 65, 97, 200, 0x416, 0x4e00].map(glyph).concat());
    let font = BitmapFont::from_bdf(&bdf).unwrap();
    font.subset(&font.glyphs.keys().copied().collect()).unwrap()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Few inputs are a font by themselves, so each is also a list of changes to one.
    let mut damaged = WHOLE.clone();
    for &[index, byte] in data.as_chunks().0 {
        damaged[usize::from(index) % WHOLE.len()] = byte;
    }
    for font in
        [data, &damaged].into_iter().filter_map(|bytes| BitmapFont::from_u8g2(bytes, "").ok())
    {
        let Ok(subset) = font.subset(&font.glyphs.keys().copied().collect()) else { continue };
        let measures = |font: &BitmapFont| {
            Vec::from_iter(font.glyphs.iter().map(|(&symbol, it)| (symbol, it.ink)))
        };
        assert_eq!(measures(&BitmapFont::from_u8g2(&subset, "").unwrap()), measures(&font));
    }
});
