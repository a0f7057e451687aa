use ttt::text;

fn main() {
    text!("{n} Tass", values = [n: i8], columns = 8);
    text!("{n:04}", values = [n: u8 = "9"], columns = 3);
    text!("{t:.0}", values = [t: f32 = "99.9"], columns = 2);
    text!("{t} {t:5}", values = [t: f32 = "99.9"]);
    text!("{n:.1} {n:>3} {n:+3} {{n, number}}", values = [n: u8]);
    text!("{t}", values = [u: f32, v: usize, w, x: f64 = "hot"]);
    text!("{n}", values = [n = "9"], allow = ['1'..='9']);
    text!("{n}", values = [n: i8 = "99"], allow = ['0'..='9']);
    text!("{n:2}", values = [n: u8], allow = ['0'..='9']);
    text!("{n}", values = [n: i8 = "7"], font = include_str!("../files/tiny.bdf"));
}
