import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        float golden = (1 + (float) Math.sqrt(5)) / 2;
        while (true) {
            int a = sc.nextInt(), b = sc.nextInt();
            if (a == 0) break;
            float r = (float) Math.max(a, b) / Math.min(a, b);
            System.out.println(a == b || r > golden ? "A wins" : "B wins");
        }
    }
}
