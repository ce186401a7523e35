import java.util.*;
public class Main {
    static boolean win(int a, int b) {
        if (a < b) return win(b, a);
        if (a == b || a >= 2 * b) return true;
        return !win(b, a - b);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            int a = sc.nextInt(), b = sc.nextInt();
            if (a == 0) break;
            System.out.println(win(a, b) ? "A wins" : "B wins");
        }
    }
}
