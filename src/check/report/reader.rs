//! Who reads a report, which decides how much it says.

#[derive(Debug)]
pub enum Reader {
    /// A user of the command. `repeat` is a command that repeats the failure.
    Terminal { repeat: Option<String>, confinement: Confinement, edits: Edits },
    /// A student in the page, who is told nothing about the teacher's seed or files.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page makes one"))]
    Page,
    /// A student under assessment, who gets the verdict and the failing input, and no help.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page makes one"))]
    Assessment,
    /// A student with a feedback page, which shows the score outside the report.
    Feedback,
}

/// Whether a repair's edit is printed. The student should first try to find it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edits {
    HeldBack,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Summary,
    WithDetails,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// Confinement has been tested on this machine, and works.
    Proven,
    /// The user did not ask for confinement.
    Off,
    /// This system has no Landlock.
    Unavailable,
}
