import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (;;) {
            int x = in.nextInt(), y = in.nextInt();
            if (x == 0) return;
            int a = Math.max(x, y), b = Math.min(x, y);
            boolean mine = true;
            while (a % b != 0 && a < 3 * b) {
                int r = a % b;
                a = b;
                b = r;
                mine = !mine;
            }
            System.out.println(mine ? "A wins" : "B wins");
        }
    }
}
