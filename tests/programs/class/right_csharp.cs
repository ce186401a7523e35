using System;
using System.Linq;
class Program {
    static bool Win(long a, long b) {
        return a % b == 0 || a / b > 1 || !Win(b, a - b);
    }
    static void Main() {
        while (true) {
            var v = Console.ReadLine().Split().Select(long.Parse).ToArray();
            if (v[0] == 0) break;
            Console.WriteLine(Win(v.Max(), v.Min()) ? "A wins" : "B wins");
        }
    }
}
