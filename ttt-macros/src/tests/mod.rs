mod expansions;
mod options;
