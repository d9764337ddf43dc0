// Bench times ozet beside its released version and its Python peers, on the same inputs, and prints one table.
//
//	OZET_DATA=DIR go run ./bench [-only REGEXP] [-peers=false] [-released=false] [-scale]
//
// Run it from the repository's top folder. It installs the peers with micromamba on first use.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "run only the rows whose name matches this regular expression")
	withPeers := flag.Bool("peers", true, "run the Python peers too")
	withReleased := flag.Bool("released", true, "build and run commit "+releasedCommit+" too")
	scale := flag.Bool("scale", false, "add the rows on large corpora, which take a quarter of an hour and write about 10 GB")
	flag.Parse()

	// The program runs itself for the work that it measures, and for any that takes memory:
	// on Linux a child's peak memory starts from its parent's.
	var err error
	switch flag.Arg(0) {
	case "":
		err = run(*only, *withPeers, *withReleased, *scale)
	case "inputs":
		err = writeInputs()
	case "clusters":
		err = writeClusters(flag.Arg(1))
	case "corpus":
		err = writeScaled(flag.Arg(1), flag.Arg(2))
	case "summarize":
		err = summarize(flag.Arg(1), flag.Args()[2:])
	case "xsum":
		err = writeXSumPairs()
	case "chrf":
		err = scoreChrF()
	case "rated":
		err = writeRated(flag.Arg(1))
	case "correlate":
		err = correlate(flag.Arg(1))
	default:
		err = fmt.Errorf("unexpected argument %q", flag.Arg(0))
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(only string, withPeers, withReleased, scale bool) error {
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
	if withReleased {
		if w.released, err = w.buildReleased(); err != nil {
			return fmt.Errorf("building the released version (-released=false runs without it): %w", err)
		}
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "work\tCPU s\twall s\tpeak MB\treleased CPU s\tpeak MB\tspeed-up\tsame result\tpeer\tCPU s\tpeak MB\tspeed-up\twhole processes")
	all := slices.Concat(peerRows(w), metricRows(w), correlationRows(w), commandRows(w), largeRows(w))
	if scale {
		all = append(all, scaleRows(w)...)
	}
	var failed error
	for _, r := range all {
		if !wanted.MatchString(r.name) {
			continue
		}
		log.Println("timing", r.name)
		cells, err := w.time(r)
		if err != nil {
			cells, failed = "failed", errors.Join(failed, fmt.Errorf("%s: %w", r.name, err))
		}
		log.Println(" ", strings.ReplaceAll(cells, "\t", "  ")) // the table comes minutes later
		fmt.Fprintf(table, "%s\t%s\n", r.name, cells)
	}
	fmt.Fprintf(table, notes, repeats, enoughSeconds)
	return failed
}

const notes = `
Ours and the released version: the median of up to %d runs, taken in turns, or of as many as fill %d CPU s. Peers: one run on one thread.
CPU s leaves start-up out on both sides in the rows "ROUGE" (from a file to its scores), "chrF", "correlation" and "clusters" (from sentences in memory to summaries).
All other figures, and the last column, are of whole processes.
Not run here: Perl MEAD takes about 1,900 CPU s for the 132 cells (computed from 97 s for a stemming and 6.8 s for each further threshold).
`

// time returns the cells of a row after its name.
func (w workspace) time(r row) (string, error) {
	r.output = ourOutput
	versions := []row{r}
	if r.released && w.released != nil {
		versions = append(versions, w.asReleased(r))
	}
	costs, err := w.timeVersions(versions)
	if err != nil {
		return "", err
	}
	ours, released, peer := costs[0], "-\t-\t-\t-", "-\t-\t-\t-\t-"
	if len(costs) > 1 {
		released = r.besideReleased(ours, costs[1])
	}
	if r.peer != nil && w.python != "" {
		if peer, err = w.besidePeer(r, ours); err != nil {
			return "", fmt.Errorf("peer: %w", err)
		}
	}
	return fmt.Sprintf("%.4f\t%.3f\t%.0f\t%s\t%s", ours.Work, ours.wall.Seconds(), ours.megabytes, released, peer), nil
}

func (r row) besideReleased(ours, released cost) string {
	same := "-"
	if r.result != nil {
		same = strconv.FormatBool(ours.result == released.result)
	}
	return fmt.Sprintf("%.4f\t%.0f\t%.2fx\t%s", released.Work, released.megabytes, released.Work/ours.Work, same)
}

func (w workspace) besidePeer(r row, ours cost) (string, error) {
	peer, err := w.runPeer(r.peer)
	if err == nil && r.check != nil {
		err = r.check(w)
	}
	return fmt.Sprintf("%s\t%.4f\t%.0f\t%.1fx\t%.1fx", peer.Name, peer.Work, peer.megabytes, peer.Work/ours.Work, peer.cpu/ours.cpu), err
}
