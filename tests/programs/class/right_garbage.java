import java.util.*;
public class Main {
    static boolean win(int a, int b) {
        List<Integer> q = new ArrayList<>(5000);
        for (int x = Math.max(a, b), y = Math.min(a, b); y > 0; ) { q.add(x / y); int r = x % y; x = y; y = r; }
        boolean w = false;
        for (int i = q.size() - 1; i >= 0; i--) w = q.get(i) > 1 || !w;
        return w;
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
