// Bench times ozet and its Python peers on the same inputs, and prints one table.
//
//	OZET_DATA=DIR go run ./bench [-only REGEXP] [-peers=false]
//
// Run it from the repository's top folder. It installs the peers with micromamba on first use.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "run only the rows whose name matches this regular expression")
	withPeers := flag.Bool("peers", true, "run rouge-score and sumy too")
	flag.Parse()

	// The program runs itself for the work that it measures, and for any that takes memory:
	// on Linux a child's peak memory starts from its parent's.
	var err error
	switch flag.Arg(0) {
	case "":
		err = run(*only, *withPeers)
	case "inputs":
		err = writeInputs()
	case "summarize":
		err = summarize(flag.Arg(1))
	default:
		err = fmt.Errorf("unexpected argument %q", flag.Arg(0))
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(only string, withPeers bool) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "ozet-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	w, err := prepare(dir, withPeers)
	if err != nil {
		return err
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "work\tCPU s\tpeak MB\tpeer\tCPU s\tpeak MB\tspeed-up\twith its start-up")
	for _, r := range rows(w) {
		if !wanted.MatchString(r.name) {
			continue
		}
		log.Println("timing", r.name)
		cells, err := w.time(r)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		fmt.Fprintf(table, "%s\t%s\n", r.name, cells)
	}
	fmt.Fprintf(table, "\nOurs: the whole process, start-up included; the median of up to %d runs.\n", repeats)
	if withPeers {
		fmt.Fprintln(table, "Peers: one run on one thread. Only the last column counts the time that Python and its imports take to load.")
	}
	return nil
}

// time returns the cells of a row after its name.
func (w workspace) time(r row) (string, error) {
	ours, err := w.median(r.ours)
	if err != nil {
		return "", err
	}
	cells := fmt.Sprintf("%.3f\t%.0f\t", ours.CPU, ours.megabytes)
	if r.peer == nil || w.python == "" {
		return cells + "-\t-\t-\t-\t-", nil
	}
	peer, err := w.runPeer(r.peer)
	if err == nil && r.check != nil {
		err = r.check(w)
	}
	return cells + fmt.Sprintf("%s\t%.3f\t%.0f\t%.1fx\t%.1fx", peer.Name, peer.Work, peer.megabytes, peer.Work/ours.CPU, peer.CPU/ours.CPU), err
}
