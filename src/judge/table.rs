//! The judges, as data. A new one is one row.

use crate::{Player, Rules};

/// How an input file is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Pairs until `0 0`.
    PairsUntilZeros,
    /// A count, then that many pairs.
    CountedPairs,
    /// One pair and nothing else.
    OnePair,
    /// A count; then for each case a line N and N pairs, the boards of a sum.
    CountedSums,
    /// A count, then lines `A1 A2 B1 B2`, each answered by `Case #x: y` with the first player's wins.
    CountedRectangles,
}

/// An online judge's version of the problem.
/// The judge's limits describe its own tests. A [`Solver`](super::Solver) accepts more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judge {
    /// The judge's name, such as `baekjoon-4342`.
    pub name: &'static str,
    /// The same problem on other judges.
    pub aliases: &'static [&'static str],
    /// How the input is arranged.
    pub layout: Layout,
    /// The rules of the game.
    pub rules: Rules,
    /// The largest number in a game.
    pub max_number: u64,
    /// The most cases in a file, and boards in a sum, where the judge sets a limit.
    pub max_count: Option<usize>,
    /// A valid sample input.
    pub sample: &'static str,
    words: Option<[&'static str; 2]>,
}

const BAEKJOON_4342: Judge = Judge {
    name: "baekjoon-4342",
    aliases: &[],
    layout: Layout::PairsUntilZeros,
    rules: Rules::CLASSIC,
    max_number: (1 << 31) - 1,
    max_count: None,
    sample: "34 12\n15 24\n0 0\n",
    words: Some(["A wins", "B wins"]),
};

const TABLE: &[Judge] = &[
    BAEKJOON_4342,
    Judge {
        name: "kattis-euclidsgame",
        aliases: &["poj-2348", "hdu-1525", "uva-10368", "zoj-1913"],
        words: Some(["Stan wins", "Ollie wins"]),
        ..BAEKJOON_4342
    },
    Judge { name: "stone-game", words: Some(["win", "lose"]), ..BAEKJOON_4342 },
    Judge {
        name: "luogu-p1290",
        layout: Layout::CountedPairs,
        max_count: Some(6),
        sample: "2\n25 7\n24 15\n",
        words: Some(["Stan wins", "Ollie wins"]),
        ..BAEKJOON_4342
    },
    Judge {
        name: "codechef-matchs",
        layout: Layout::CountedPairs,
        max_number: 10u64.pow(18),
        max_count: Some(100_000),
        sample: "2\n155 47\n6 4\n",
        words: Some(["Ari", "Rich"]),
        ..BAEKJOON_4342
    },
    Judge {
        name: "kattis-blockgame2",
        aliases: &["baekjoon-13343"],
        layout: Layout::OnePair,
        max_number: 10u64.pow(18),
        max_count: Some(1),
        sample: "13 10\n",
        words: Some(["win", "lose"]),
        ..BAEKJOON_4342
    },
    Judge {
        name: "codechef-gameaam",
        aliases: &[],
        layout: Layout::CountedSums,
        rules: Rules::GROSSMAN,
        max_number: 10u64.pow(8),
        max_count: Some(100),
        sample: "2\n1\n2 3\n2\n2 3\n3 5\n",
        words: Some(["YES", "NO"]),
    },
    Judge {
        name: "codejam-number-game",
        aliases: &[],
        layout: Layout::CountedRectangles,
        rules: Rules::GROSSMAN,
        max_number: 10u64.pow(6),
        max_count: Some(100),
        sample: "1\n1 6 1 6\n",
        words: None,
    },
];

impl Judge {
    /// Every judge. The first, Baekjoon 4342, is the default.
    ///
    /// ```
    /// # use euclid_game::judge::Judge;
    /// assert_eq!(Judge::all()[0], Judge::default());
    /// ```
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// The judge with exactly this name or alias. Costs a pass over [`Judge::all`].
    ///
    /// ```
    /// # use euclid_game::judge::Judge;
    /// assert_eq!(Judge::named("poj-2348").unwrap().name, "kattis-euclidsgame");
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|judge| judge.name == name || judge.aliases.contains(&name)).copied()
    }

    /// The judge with other lines for a win of the first player and of the second, of any length.
    ///
    /// ```
    /// # use euclid_game::judge::{Judge, Solver};
    /// let judge = Judge::default().with_words("First player wins", "Second player wins");
    /// let mut output = Vec::new();
    /// Solver::new(judge).solve("15 24".as_bytes(), &mut output).unwrap();
    /// assert_eq!(output, b"Second player wins\n");
    /// ```
    #[must_use]
    pub const fn with_words(self, first: &'static str, second: &'static str) -> Self {
        Self { words: Some([first, second]), ..self }
    }

    /// The line that announces a winner, unless the judge asks for counts instead.
    ///
    /// ```
    /// # use euclid_game::{Player, judge::Judge};
    /// assert_eq!(Judge::default().word(Player::Second), Some("B wins"));
    /// ```
    pub fn word(&self, winner: Player) -> Option<&'static str> {
        self.words.map(|[first, second]| match winner {
            Player::First => first,
            Player::Second => second,
        })
    }
}

impl Default for Judge {
    fn default() -> Self {
        BAEKJOON_4342
    }
}

/// What one line of output answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Game,
    Sum,
    Rectangle,
}

impl Layout {
    pub(crate) fn starts_with_count(self) -> bool {
        match self {
            Self::PairsUntilZeros | Self::OnePair => false,
            Self::CountedPairs | Self::CountedSums | Self::CountedRectangles => true,
        }
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::PairsUntilZeros | Self::CountedPairs | Self::OnePair => Shape::Game,
            Self::CountedSums => Shape::Sum,
            Self::CountedRectangles => Shape::Rectangle,
        }
    }
}
