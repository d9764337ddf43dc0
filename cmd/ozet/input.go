package main

import (
	"os"

	"github.com/spf13/cobra"

	"ozet/corpus"
	"ozet/internal/textfile"
)

// readInput returns the text of a file, or of standard input for "-".
func readInput(cmd *cobra.Command, path, encoding string) (string, error) {
	input, name := cmd.InOrStdin(), "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		input, name = file, path
	}
	return textfile.ReadFrom(input, name, encoding, corpus.MaxTopicBytes)
}

func encodingFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("encoding", "", "encoding of files without a byte-order mark, such as windows-1254 (default utf-8)")
}
