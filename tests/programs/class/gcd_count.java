import java.util.*;
public class Main {
    static boolean win(int a, int b) {
        if (a < b) return win(b, a);
        return b != 0 && !win(b, a % b);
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
