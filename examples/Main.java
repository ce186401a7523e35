// Baekjoon 4342, Euclid's game.
import java.util.Scanner;

public class Main {
    static boolean moverWins(long x, long y) {
        long small = Math.min(x, y), large = Math.max(x, y);
        // The mover makes a zero, or has a choice.
        if (large == small || large / small >= 2) return true;
        // There is only one move.
        return !moverWins(small, large - small);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        while (true) {
            long x = in.nextLong(), y = in.nextLong();
            if (x == 0) break;
            out.append(moverWins(x, y) ? "A wins\n" : "B wins\n");
        }
        System.out.print(out);
    }
}
