package main

import (
	"cmp"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"ozet/corpus"
)

func dataCommand() *cobra.Command {
	var names []string
	for _, e := range corpus.Registered() {
		names = append(names, e.Name)
	}
	data := group("data", "List, download and check the registered corpora and resources")
	data.Long = "Registered data is looked for in $OZET_DATA, then in the user's cache folder, and otherwise\n" +
		"downloaded from its pinned commit. Every copy is checked against a digest whenever it is read."
	data.AddCommand(&cobra.Command{
		Use:   "list",
		Short: "Show each data set, its licence and where it is",
		Args:  cobra.NoArgs,
		RunE:  listData,
	}, &cobra.Command{
		Use:       "fetch [NAME...]",
		Short:     "Download the named data sets, or all, unless they are here already",
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			return eachDataSet(cmd, args, func(e corpus.Entry) (string, error) {
				return "ok", e.Fetch(cmd.Context(), cmd.ErrOrStderr())
			})
		},
	}, &cobra.Command{
		Use:       "verify [NAME...]",
		Short:     "Check the named data sets, or all that are here, against their digests",
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			return eachDataSet(cmd, args, func(e corpus.Entry) (string, error) {
				if len(args) == 0 && !e.Embedded() && e.Folder() == "" {
					return "skipped", nil
				}
				return "ok", e.Verify()
			})
		},
	})
	return data
}

func listData(cmd *cobra.Command, _ []string) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, e := range corpus.Registered() {
		fmt.Fprintf(w, "%s\t%s\t%s\n\t\tcredit: %s; licence: %s\n\t\t%s\n", e.Name, e.Kind, e.Description, e.Credit, e.Licence, dataPlace(e))
	}
	return w.Flush()
}

// eachDataSet applies do to the named entries, or to all, and goes on after a failure.
func eachDataSet(cmd *cobra.Command, names []string, do func(corpus.Entry) (status string, err error)) error {
	entries := corpus.Registered()
	if len(names) > 0 {
		entries = make([]corpus.Entry, len(names))
	}
	for i, name := range names {
		var err error
		if entries[i], err = corpus.Lookup(name); err != nil {
			return err
		}
	}
	var failures []error
	for _, e := range entries {
		status, err := do(e)
		if err != nil {
			status, failures = "FAILED", append(failures, err)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s (%s)\n", e.Name, status, dataPlace(e))
	}
	return errors.Join(failures...)
}

func dataPlace(e corpus.Entry) string {
	if e.Embedded() {
		return "embedded"
	}
	return cmp.Or(e.Folder(), "not downloaded")
}
