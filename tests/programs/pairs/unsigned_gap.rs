use std::io::{self, BufRead};

fn wins(a: u32, b: u32) -> bool {
    if a % b == 0 || a / b >= 2 {
        return true;
    }
    !wins(b, a - b)
}

fn main() {
    for line in io::stdin().lock().lines() {
        let line = line.unwrap();
        let v: Vec<u32> = line.split_whitespace().map(|x| x.parse().unwrap()).collect();
        println!("{} wins", if wins(v[0].max(v[1]), v[0].min(v[1])) { "A" } else { "B" });
    }
}
