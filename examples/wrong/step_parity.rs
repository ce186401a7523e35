//! A WRONG solution of Baekjoon 4342 that passes the sample. Try `euclid check` on it.

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        let [x @ (1..), y] = numbers[..] else { break };
        // The mistake: nobody has to take as much as they can.
        let (mut small, mut large, mut moves) = (x.min(y), x.max(y), 0);
        while small > 0 {
            (small, large, moves) = (large % small, small, moves + 1);
        }
        println!("{} wins", if moves % 2 == 1 { "A" } else { "B" });
    }
}
