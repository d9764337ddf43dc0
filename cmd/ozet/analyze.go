package main

import (
	"slices"

	"github.com/spf13/cobra"

	"ozet/turkish/conllu"
	"ozet/turkish/parser"
)

func analyzeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "analyze [--conllu] FILE|-",
		Short: "Print the morphology and dependency trees of Turkish text, as CoNLL-U",
		Example: `  echo 'Barajı besleyen dere taştı.' | ozet analyze -
  ozet analyze --conllu treebank.conllu > predicted.conllu`,
		Args: cobra.ExactArgs(1),
	}
	isConllu := cmd.Flags().Bool("conllu", false, "the input is CoNLL-U: keep its words, comments and MISC, and fill the rest")
	encoding := encodingFlag(cmd)
	readTurkish := turkishReader(cmd, encoding)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !*isConllu {
			text, err := readTurkish(args[0])
			if err != nil {
				return err
			}
			return parser.WriteAnnotated(cmd.OutOrStdout(), parser.Sentences(text))
		}
		text, err := readInput(cmd, args[0], *encoding)
		if err != nil {
			return err
		}
		sentences, err := conllu.Parse(text, inputName(args[0]))
		if err != nil {
			return err
		}
		return parser.WriteAnnotated(cmd.OutOrStdout(), slices.Values(sentences))
	}
	return cmd
}
