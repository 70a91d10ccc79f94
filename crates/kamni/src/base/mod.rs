//! What every product needs: budgets, errors, messages and exact numbers.

#[macro_use]
pub(crate) mod message;

pub(crate) mod budget;
pub(crate) mod error;
pub(crate) mod number;
pub(crate) mod progress;
