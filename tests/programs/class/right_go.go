package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for {
		var a, b int64
		if fmt.Fscan(in, &a, &b); a == 0 {
			return
		}
		if a < b {
			a, b = b, a
		}
		if a == b || a*(a-b) > b*b {
			fmt.Fprintln(out, "A wins")
		} else {
			fmt.Fprintln(out, "B wins")
		}
	}
}
