package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// readInput returns the text of a file, or of standard input for "-".
func readInput(cmd *cobra.Command, path, encoding string) (string, error) {
	input := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		input = file
	}
	return textfile.ReadFrom(input, inputName(path), encoding, corpus.MaxTopicBytes)
}

// inputName is what messages call the input at path.
func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// turkishReader adds --language, and returns a readInput that refuses what is not Turkish prose.
func turkishReader(cmd *cobra.Command, encoding *string) func(path string) (string, error) {
	given := cmd.Flags().String("language", "", `"tr" takes the text for Turkish, whatever it looks like`)
	return func(path string) (string, error) {
		text, err := readInput(cmd, path, *encoding)
		if err != nil {
			return "", err
		}
		if jsonl.BeginsWithRecord(text) {
			return "", fmt.Errorf("%s: JSON records, not prose; give their text alone", inputName(path))
		}
		language, err := lang.Parse(cmp.Or(*given, string(lang.Detect(text))))
		if err == nil && language != lang.Turkish {
			err = fmt.Errorf("%s: the text's language is %q, and %s is for Turkish only; if it is Turkish, give --language tr", inputName(path), language, cmd.CommandPath())
		}
		return text, err
	}
}

func encodingFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("encoding", "", "encoding of files without a byte-order mark, such as windows-1254 (default utf-8)")
}
