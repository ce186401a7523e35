import java.util.*;
public class Main {
    static int[][] memo = new int[501][501];
    static boolean win(int a, int b) {
        if (a < b) return win(b, a);
        if (memo[a][b] == 0) memo[a][b] = a % b == 0 || a / b > 1 || !win(b, a - b) ? 1 : 2;
        return memo[a][b] == 1;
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
