//! A teacher's weeks with one class, with no program run.

mod model;
mod outputs;
mod rules;
mod stored;
