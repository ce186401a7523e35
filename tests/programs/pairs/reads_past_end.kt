fun wins(a: Int, b: Int): Boolean = a % b == 0 || a / b > 1 || !wins(b, a - b)

fun main() {
    while (true) {
        val line = readLine()!!
        val (a, b) = line.split(" ").map { it.toInt() }
        if (a == 0) continue
        println(if (wins(maxOf(a, b), minOf(a, b))) "A wins" else "B wins")
    }
}
