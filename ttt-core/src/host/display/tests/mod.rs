mod steps;
mod values;
