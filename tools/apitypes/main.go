// Command apitypes prints the TypeScript types for the JSON of core/api.
package main

import (
	"fmt"
	"os"
)

func main() {
	types, err := translate("core/api")
	if err != nil {
		fmt.Fprintln(os.Stderr, "apitypes:", err)
		os.Exit(1)
	}
	fmt.Print(types)
}
