//go:build !unix

package program

import "os/exec"

// stopChildrenToo does nothing where there are no process groups: only the command itself is killed.
func stopChildrenToo(*exec.Cmd) {}
