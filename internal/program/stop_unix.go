//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// stopChildrenToo makes cancelling kill the programs that the command started as well.
func stopChildrenToo(cmd *exec.Cmd) {
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
