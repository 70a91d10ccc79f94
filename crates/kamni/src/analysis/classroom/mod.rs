//! A teacher's work: a set of variants from a template, a class's answers marked, and stated answers checked.

mod class_list;
mod draw;
mod facts;
mod grade;
mod keys;
mod marking;
mod objection;
mod problem;
mod spoilt;
mod titles;
mod typed_answer;
mod worksheet;

pub(crate) use facts::{Fact, Line};
pub(crate) use grade::{Grade, Graded, check_stated};
pub(crate) use keys::{KEYS_FORMAT, read_keys};
pub(crate) use marking::{Marking, Pupil, mark};
pub(crate) use objection::Objection;
pub(crate) use problem::Problem;
pub use worksheet::Order;
pub(crate) use worksheet::{Variant, Worksheet, worksheet};
