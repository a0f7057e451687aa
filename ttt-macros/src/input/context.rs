use std::cell::RefCell;

use proc_macro2::{Span, TokenStream};

use super::file::IncludedFile;
use crate::report::Errors;

/// What parsing one call collects beside its model.
#[derive(Default)]
pub struct Context {
    pub errors: Errors,
    pub dependencies: RefCell<Vec<Dependency>>,
}

/// Something outside the call that a string's value rests on.
pub enum Dependency {
    Variable(String),
    File(IncludedFile),
    /// A macro that was taken for std's. `module` is the path before its name, and may be empty.
    StdMacro {
        module: TokenStream,
        name: String,
        span: Span,
    },
}

impl Context {
    pub(super) fn depend_on(&self, dependency: Dependency) {
        self.dependencies.borrow_mut().push(dependency);
    }
}
