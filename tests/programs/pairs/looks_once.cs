using System;

class Program {
    static void Main() {
        while (true) {
            var parts = Console.ReadLine().Split(' ');
            long a = long.Parse(parts[0]), b = long.Parse(parts[1]);
            if (a == 0) break;
            long big = Math.Max(a, b), small = Math.Min(a, b);
            Console.WriteLine(big % small == 0 || big / small >= 2 ? "A wins" : "B wins");
        }
    }
}
