package main

import "fmt"

func main() {
	var a, b int64
	for {
		fmt.Scan(&a, &b)
		if a == 0 {
			break
		}
		if a < b {
			a, b = b, a
		}
		if a%b == 0 || a/b > 1 {
			fmt.Println("Stan wins")
		} else {
			fmt.Println("Ollie wins")
		}
	}
}
