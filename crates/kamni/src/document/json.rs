//! JSON whose numbers stay exact.

use std::fmt::Display;

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// A number written with exactly the digits that it displays as.
pub(crate) struct Exact<T>(pub T);

impl<T: Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

pub(crate) fn to_string(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers hold only numbers, text, lists and named fields")
}

/// [`Exact`] for a field.
pub(crate) fn exact<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    Exact(number).serialize(serializer)
}

/// Ends an object with the field `notes`, if there are any.
pub(crate) fn with_notes(mut object: String, notes: &[String]) -> String {
    if !notes.is_empty() {
        object.insert_str(object.len() - 1, &format!(r#","notes":{}"#, to_string(&notes)));
    }
    object
}
