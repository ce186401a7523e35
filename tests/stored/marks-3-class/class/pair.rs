// A pair.
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let game: Vec<u64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let (a, b) = (game[0].min(game[1]), game[0].max(game[1]));
        if a > 0 {
            println!("{} wins", if a == b || b * (b - a) > a * a { "A" } else { "B" });
        }
    }
}
