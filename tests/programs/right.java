// The public class is not named after the file, and is not the first.
package euclid;

import java.util.Scanner;

class Game {
    static boolean wins(long small, long large) {
        return large % small == 0 || large / small > 1 || !wins(large - small, small);
    }
}

public class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (long a = in.nextLong(); a > 0; a = in.nextLong()) {
            long b = in.nextLong();
            System.out.println(Game.wins(Math.min(a, b), Math.max(a, b)) ? "A wins" : "B wins");
        }
    }
}
