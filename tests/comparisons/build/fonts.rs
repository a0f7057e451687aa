//! Converts Debian's fonts to BDF, for the macros to include.

use std::path::Path;
use std::process::Command;

pub fn write(folder: &Path) {
    for (font, file) in
        [("75dpi/helvR12.pcf.gz", "helvR12.bdf"), ("misc/wenquanyi_9pt.pcf", "wenquanyi_9pt.bdf")]
    {
        let mut command = Command::new("pcf2bdf");
        command.arg("-o").arg(folder.join(file)).arg(format!("/usr/share/fonts/X11/{font}"));
        assert!(command.status().expect("pcf2bdf is installed").success(), "{font}");
    }
}
