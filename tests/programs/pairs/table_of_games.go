package main

import (
	"bufio"
	"fmt"
	"os"
)

var win [301][301]bool

func main() {
	for a := 1; a <= 300; a++ {
		for b := 1; b <= a; b++ {
			for r := a - b; r >= 0; r -= b {
				if !win[r][b] {
					win[a][b], win[b][a] = true, true
				}
			}
		}
	}
	in := bufio.NewReader(os.Stdin)
	for {
		var a, b int
		fmt.Fscan(in, &a, &b)
		if a == 0 {
			return
		}
		if win[a][b] {
			fmt.Println("A wins")
		} else {
			fmt.Println("B wins")
		}
	}
}
