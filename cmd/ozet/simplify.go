package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"ozet/methods/simplify"
)

func simplifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simplify [--policy P] [--json] FILE|-",
		Short: "Shorten and split Turkish sentences, and print one a line",
		Example: `  echo 'Kar yolu kapatırken, yağmur barajı doldurdu.' | ozet simplify -
  ozet simplify --policy all --json news.txt`,
		Args: cobra.ExactArgs(1),
	}
	simplifyFile := simplifyFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print each piece as a JSON line, with its source sentence and the rules that made it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		results, err := simplifyFile(args[0])
		if err != nil {
			return err
		}
		out := bufio.NewWriter(cmd.OutOrStdout())
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		for i, result := range results {
			for _, piece := range result.Pieces {
				if !*asJSON {
					fmt.Fprintln(out, piece.Text)
				} else if err := encoder.Encode(pieceLine{piece.Text, append([]simplify.Rule{}, piece.Rules...), i + 1, result.Source}); err != nil {
					return err
				}
			}
		}
		return out.Flush()
	}
	return cmd
}

type pieceLine struct {
	Text     string          `json:"text"`
	Rules    []simplify.Rule `json:"rules"`
	Sentence int             `json:"sentence"`
	Source   string          `json:"source"`
}

// simplifyFlags adds --policy and the flags of turkishReader, and returns the function that simplifies a file under them.
func simplifyFlags(cmd *cobra.Command) func(path string) ([]simplify.Result, error) {
	var help strings.Builder
	for _, p := range simplify.Policies {
		fmt.Fprintf(&help, "\n  %-13s %s", p.Name, p.Help)
	}
	name := cmd.Flags().String("policy", "careful", "which rules to apply:"+help.String()+"\n")
	read := turkishReader(cmd, encodingFlag(cmd))
	return func(path string) ([]simplify.Result, error) {
		policy, err := simplify.Lookup(*name)
		if err != nil {
			return nil, err
		}
		text, err := read(path)
		if err != nil {
			return nil, err
		}
		return policy.Text(text), nil
	}
}
