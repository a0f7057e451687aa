//! The manual. It exists only in the documentation.

macro_rules! pages {
    ($($name:ident: $file:literal,)*) => {$(
        #[doc = concat!(include_str!("links.md"), include_str!($file))]
        pub mod $name {}
    )*};
}

pages! {
    architecture: "../docs/architecture.md",
    changelog: "../CHANGELOG.md",
    display: "../docs/display.md",
    embedded: "../docs/embedded.md",
    errors: "../docs/errors.md",
    exercises: "../docs/exercises.md",
    fixtures: "../docs/fixtures.md",
    notations: "../docs/notations.md",
    performance: "../docs/performance.md",
    playing: "../docs/playing.md",
    serde: "../docs/serde.md",
    solver: "../docs/solver.md",
    statistics: "../docs/statistics.md",
    translations: "../docs/translations.md",
}
