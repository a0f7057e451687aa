use ttt::text;

fn main() {
    text!("לא", font = "STARTFONT 2.1\nFONT f\nSTARTCHAR\nENCODING 1500\nDWIDTH 5\nENDCHAR\nSTARTCHAR\nENCODING 1488\nDWIDTH 5\nENDCHAR\nENDFONT");
    text!("কি", font = "STARTFONT 2.1\nFONT f\nSTARTCHAR\nENCODING 2453\nDWIDTH 5\nENDCHAR\nSTARTCHAR\nENCODING 2495\nDWIDTH 5\nENDCHAR\nENDFONT");
    text!("No نعم ä שלום", font = ASCII);
    text!("a\u{200b}b", font = ASCII);
    text!("a", font = "STARTFONT 2.3\nSIZE 8 75 75 4\nENDFONT");
}
