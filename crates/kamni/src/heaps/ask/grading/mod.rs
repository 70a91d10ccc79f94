//! A typed answer held against the true one, with the reason why it is wrong.

pub(crate) mod facts;
pub(crate) mod grade;
pub(crate) mod objection;
pub(crate) mod spoilt;
pub(crate) mod typed_answer;
mod wording;
