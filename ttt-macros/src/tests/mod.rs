mod expansions;
#[cfg(all(feature = "json", feature = "solver"))]
mod helps;
mod literals;
mod options;
