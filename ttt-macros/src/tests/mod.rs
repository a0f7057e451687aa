mod expansions;
#[cfg(all(feature = "json", feature = "solver"))]
mod helps;
mod options;
