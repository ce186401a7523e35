use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    for game in numbers.chunks(2) {
        let (a, b) = (game[0], game[1]);
        if a == 0 {
            break;
        }
        let first = a == b || a * (a - b) > b * b;
        print!("{} wins ", if first { "A" } else { "B" });
    }
}
