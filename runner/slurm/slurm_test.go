package slurm

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The stand-in for sbatch answers as one on a site with several clusters does.
func TestJobsNeedNoEnvironmentAndStayOnOneCluster(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "sbatch"), []byte("#!/bin/sh\necho \"$*\" >> calls\necho '41;east'\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	const data = "it's $(x) here"
	t.Setenv("OZET_DATA", data)
	array, _, err := Submit(t.Context(), Job{Dir: dir, Tasks: []int{2},
		Command: []string{"/bin/sh", "-c", `echo "$OZET_DATA $*"`, "ozet"}})
	if array != "41" || err != nil {
		t.Fatalf("array %q, %v", array, err)
	}
	if calls, _ := os.ReadFile(filepath.Join(dir, "calls")); !strings.HasSuffix(string(calls), "--dependency=afterany:41 --clusters=east job.sh merge\n") {
		t.Errorf("sbatch was called with:\n%s", calls)
	}
	task := exec.Command("/bin/sh", filepath.Join(dir, "job.sh"), "shard")
	task.Env = []string{"SLURM_ARRAY_TASK_ID=2"}
	if got, err := task.CombinedOutput(); string(got) != data+" --task 2 --jobs 1\n" {
		t.Errorf("the task printed %q, %v", got, err)
	}
}
