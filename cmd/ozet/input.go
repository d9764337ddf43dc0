package main

import (
	"github.com/spf13/cobra"

	"ozet/internal/textfile"
)

// readInput returns the text of a file, or of standard input for "-".
func readInput(cmd *cobra.Command, path, encoding string) (string, error) {
	if path == "-" {
		return textfile.ReadFrom(cmd.InOrStdin(), "standard input", encoding)
	}
	return textfile.Read(path, encoding)
}

func encodingFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("encoding", "", "encoding of files without a byte-order mark, such as windows-1254 (default utf-8)")
}
