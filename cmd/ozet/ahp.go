package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"ozet/methods/ahp"
	"ozet/reports/table"
)

func ahpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ahp JUDGMENTS.toml|-|paper",
		Short: "Turn experts' pairwise judgments into weights",
		Long: `Turn experts' pairwise judgments into weights, by the analytic hierarchy process.
"paper" stands for the judgments of Güran et al. (2013).`,
		Example: "  ozet ahp paper\n  ozet ahp --template > mine.toml\n  ozet ahp mine.toml",
	}
	encoding := encodingFlag(cmd)
	template := cmd.Flags().Bool("template", false, "print the paper's judgments, as a file to edit")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if *template {
			return cobra.NoArgs(cmd, args)
		}
		if len(args) != 1 {
			return fmt.Errorf(`give one file of judgments, or "paper"; --template prints an example`)
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		text := ahp.Paper
		if *template {
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		}
		if args[0] != "paper" {
			if text, err = readInput(cmd, args[0], *encoding); err != nil {
				return err
			}
		}
		h, err := ahp.Solve(text, args[0])
		if err != nil {
			return err
		}
		for _, warning := range h.Warnings() {
			cmd.PrintErrln("warning:", table.OneLine(warning))
		}
		for _, t := range ahpTables(h) {
			if _, err = fmt.Fprintln(cmd.OutOrStdout(), t.Text()); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func ahpTables(h ahp.Hierarchy) []table.Table {
	number := func(x float64) string { return fmt.Sprintf("%.4f", x) }
	weights := table.New("Weights", "item", "weight")
	for i, leaf := range h.Leaves {
		weights.Add(leaf, number(h.Weights[i]))
	}
	nodes := table.New("Comparisons", "node", "weight", "experts", "consistency ratio")
	for _, node := range h.Nodes {
		nodes.Add(node.Name, number(node.Weight), fmt.Sprint(len(node.Experts)), number(node.Ratio))
	}
	nodes.Notes = []string{"A ratio is that of the geometric mean of the experts' matrices; up to 0.1 is acceptable."}
	return []table.Table{weights, nodes}
}
