using System;
using System.Linq;
class Program {
    static bool Win(long a, long b) {
        return a == b || (double)a / b > (1 + Math.Sqrt(5)) / 2;
    }
    static void Main() {
        while (true) {
            var v = Console.ReadLine().Split().Select(long.Parse).ToArray();
            if (v[0] == 0) break;
            Console.WriteLine(Win(v.Max(), v.Min()) ? "A wins" : "B wins");
        }
    }
}
