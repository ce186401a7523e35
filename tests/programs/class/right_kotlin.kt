// 유클리드 게임
fun win(a: Int, b: Int): Boolean = if (a < b) win(b, a) else a % b == 0 || a / b > 1 || !win(b, a - b)
fun main() {
    val out = StringBuilder()
    while (true) {
        val (a, b) = readLine()!!.split(" ").map { it.toInt() }
        if (a == 0) break
        out.append(if (win(a, b)) "A wins\n" else "B wins\n")
    }
    print(out)
}
