//! What both pictures share: the colours, the card that they stand on, shapes and the legend.

use crate::Player;
pub use crate::show::tiles::Area;
use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};
use textwrap::core::display_width;

pub const INK: &str = "#1b1f24";
pub const PAPER: &str = "#ffffff";
pub const MARGIN: f64 = 24.0;
pub const LINE_HEIGHT: f64 = 22.0;
const FONT_SIZE: f64 = 14.0;

/// Okabe and Ito's blue and orange, which differ in lightness too.
pub fn fill(player: Player) -> &'static str {
    match player {
        Player::First => "#0072b2",
        Player::Second => "#e69f00",
    }
}

pub fn ink_on(player: Player) -> &'static str {
    match player {
        Player::First => PAPER,
        Player::Second => INK,
    }
}

impl Area {
    pub fn rectangle(self) -> Rectangle {
        let placed = Rectangle::new().set("x", round(self.x)).set("y", round(self.y));
        placed.set("width", round(self.width)).set("height", round(self.height))
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

pub fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

pub fn text(content: impl Into<String>, x: f64, y: f64) -> Text {
    Text::new(content).set("x", round(x)).set("y", round(y))
}

/// A generous guess, since the viewer chooses the font.
pub fn text_width(content: &str, font_size: f64) -> f64 {
    0.62 * font_size * display_width(content) as f64
}

/// A picture with a title. Its own white card keeps it legible on a page of any colour.
pub fn card(title: &str, width: f64, height: f64, content: Group) -> Document {
    let (width, height) = (width.ceil(), height.ceil());
    Document::new()
        .set("viewBox", (0.0, 0.0, width, height))
        .set("width", width)
        .set("height", height)
        .set("role", "img")
        .set("font-family", "sans-serif")
        .set("font-size", FONT_SIZE)
        .set("fill", INK)
        .add(Title::new(title))
        .add(Area { x: 0.0, y: 0.0, width, height }.rectangle().set("rx", 10).set("fill", PAPER))
        .add(text(title, MARGIN, MARGIN + 12.0).set("font-size", 18).set("font-weight", "bold"))
        .add(content)
}

/// A row of swatches, each with its meaning. `paint` styles the swatch of each entry.
pub fn legend<const N: usize>(y: f64, entries: [(&dyn Fn(Area) -> Rectangle, String); N]) -> Group {
    let mut x = MARGIN;
    entries.into_iter().fold(Group::new(), |row, (paint, meaning)| {
        let swatch = paint(Area { x, y: y - 12.0, width: 14.0, height: 14.0 });
        let left = x + 22.0;
        x = left + text_width(&meaning, FONT_SIZE) + 10.0;
        row.add(swatch).add(text(meaning, left, y))
    })
}

pub fn painted(area: Area, player: Player) -> Rectangle {
    area.rectangle().set("fill", fill(player))
}
