use proc_macro2::Span;

/// The first and the last token of a stretch of input. Stable Rust cannot join them into one span.
#[derive(Clone, Copy)]
pub struct Place(pub Span, pub Span);

impl Place {
    pub fn of(span: Span) -> Self {
        Self(span, span)
    }

    pub fn to(self, end: Self) -> Self {
        Self(self.0, end.1)
    }
}
