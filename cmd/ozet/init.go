package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ozet/corpus"
	"ozet/experiments"
	"ozet/turkish/lang"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [CORPUS]",
		Short: "Write a commented starter spec for a corpus",
		Long:  "Write a starter spec for a folder, a JSON Lines or CSV file, or a registered corpus (default sample).",
		Args:  cobra.MaximumNArgs(1),
	}
	out := cmd.Flags().String("out", "experiment.toml", "the spec's `file`, which must not exist")
	language := cmd.Flags().String("language", "", "ISO 639 code of the corpus's language (default that of its text)")
	encoding := encodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		source := corpus.Source{Name: append(args, corpus.Sample)[0], Encoding: *encoding, Progress: cmd.ErrOrStderr()}
		if *language != "" {
			if source.Language, err = lang.Parse(*language); err != nil {
				return err
			}
		}
		source.Name = experiments.Respell(source.Name, ".")
		name, err := experiments.CorpusName(source.Name, filepath.Dir(*out))
		if err != nil {
			return err
		}
		c, unread := corpus.Open(cmd.Context(), source)
		if unread == nil {
			defer c.Close()
		}
		text, err := experiments.Starter(name, source, c)
		if err != nil {
			return err
		}
		file, err := os.OpenFile(*out, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, os.ErrExist) {
			return fmt.Errorf("%s exists; edit it, or name another file with --out", *out)
		}
		if err != nil {
			return err
		}
		_, err = file.WriteString(text)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		if unread != nil {
			return fmt.Errorf("wrote %s, but its corpus cannot be read yet: %w", *out, unread)
		}
		cmd.PrintErrf("wrote %s for %d topics; next: ozet run %[1]s\n", *out, c.Len())
		return nil
	}
	return cmd
}
