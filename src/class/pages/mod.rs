//! The pages that stand alone: one for the class, and one for each student.

pub mod class_page;
pub mod feedback;
