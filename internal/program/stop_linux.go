package program

import "syscall"

// ownGroup also has the kernel kill the command if ozet is killed, so that a resumed run does not
// find it still at work. The kernel watches the thread that started it.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
