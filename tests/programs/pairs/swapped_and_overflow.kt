fun main() {
    while (true) {
        var (a, b) = readln().trim().split(" ").map(String::toInt).sortedDescending()
        if (a == 0) break
        var turn = 0
        while (a != b && a < b * 2) {
            val rest = a - b
            a = b
            b = rest
            turn++
        }
        println(if (turn % 2 == 1) "A wins" else "B wins")
    }
}
