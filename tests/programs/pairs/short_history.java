import java.io.*;
import java.util.*;

public class Main {
    static boolean solve(long a, long b) {
        long[] q = new long[25];
        int n = 0;
        while (b > 0) {
            q[n++] = a / b;
            long r = a % b;
            a = b;
            b = r;
        }
        boolean win = false;
        for (int i = n - 1; i >= 0; i--) win = q[i] > 1 || !win;
        return win;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        while (true) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            long a = Long.parseLong(st.nextToken()), b = Long.parseLong(st.nextToken());
            if (a == 0) break;
            sb.append(solve(Math.max(a, b), Math.min(a, b)) ? "A wins\n" : "B wins\n");
        }
        System.out.print(sb);
    }
}
