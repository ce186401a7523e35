import java.util.*;
public class Main {
    static boolean win(int a, int b) {
        return a == b || Math.max(a, b) > Math.round(Math.min(a, b) * (1 + Math.sqrt(5)) / 2);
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
