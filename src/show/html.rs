//! A page that stands alone: it has no script, and asks for no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::language::Lang;

pub fn page(title: &str, lang: Lang, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main.euclid { (body) } }
        }
    };
    page.into_string() + "\n"
}
