fn main() {
    ttt::text_stats!("✅⭐ ok?", allow = "✅⭐ ok");
    ttt::text_stats!("🌡 ok?", allow = "🌡 ok");
    ttt::text_stats!("\u{1112}\u{1161}\u{11ab} ok?", allow = "\u{1112}\u{1161}\u{11ab} ok");
    ttt::text_stats!("a\u{3164}b\u{2800}'", allow = "ab");
    ttt::board!("X.\u{2800}/.../...");
    ttt::board!(["X..", "❌⬜✅", "..."]);
}
