//! The headings that identify the columns of a teacher's own table.

/// Of two that one table has, the earlier is taken: a bare `id` may only number the rows.
pub const ID: [&str; 8] = [
    "학번",
    "student id",
    "student number",
    "student no",
    "id",
    "id number",
    "matriculation number",
    "OrgDefinedId",
];
/// Columns that identify a student besides the id. A column of e-mail addresses is known by its cells.
pub const OTHER_IDS: [&str; 7] =
    ["username", "user id", "login", "login id", "SIS User ID", "SIS Login ID", "아이디"];
pub const FULL_NAME: [&str; 6] = ["full name", "student name", "성명", "name", "이름", "student"];
pub const FIRST_NAME: [&str; 3] = ["first name", "given name", "forename"];
pub const LAST_NAME: [&str; 3] = ["last name", "family name", "surname"];
/// A Korean table that splits the name has these two headings, and the family name comes first.
pub const KOREAN_PARTS: [&str; 2] = ["성", "이름"];
