package main

import (
	"slices"

	"github.com/spf13/cobra"

	"ozet/experiments"
	"ozet/methods/outside"
	"ozet/methods/param"
	"ozet/metrics/bertscore"
	"ozet/metrics/rouge"
	"ozet/runner"
)

func scoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score --reference FILE SYSTEM...",
		Short: "Score and compare systems' finished summaries",
		Long: `Score each SYSTEM against the references, test every pair, and write the same folder as 'ozet run'.

Each input is a file with a text a line, a file of records with ids, or a folder with a file for each topic.
A system is named after its file.`,
		Example: `  ozet score --reference gold.txt bart.txt t5.txt
  ozet score --reference gold.txt --like rouge-1.5.5 --stemming porter outputs/*.txt
  ozet score --reference gold.txt --source articles.txt --metrics rouge-2,chrf,novel-2 bart.jsonl`,
		Args: cobra.MinimumNArgs(1),
	}
	var s experiments.Scoring
	flags := cmd.Flags()
	flags.StringArrayVar(&s.References, "reference", nil, "the references' `FILE`; give it again for each further reference")
	flags.StringVar(&s.Source, "source", "", "the documents' `FILE`, or a corpus that has the references too")
	flags.StringVar(&s.Ratings, "ratings", "", "people's ratings in a `FILE`, to correlate the metrics with")
	flags.StringVar(&s.RatingsEncoding, "ratings-encoding", "", "of the ratings, if not UTF-8")
	flags.StringSliceVar(&s.Metrics, "metrics", []string{"rouge-1", "rouge-2", "rouge-l"}, "metrics that 'ozet list' names, with :p or :r in place of F")
	flags.StringVar(&s.Language, "language", "", "language of the texts (default that of the input)")
	flags.StringToStringVar((*map[string]string)(&s.Fields), "fields", nil, "the records' names for id, text and summary, such as text=article,summary=highlights")
	out := flags.String("out", "", "the run's `folder` (default results/score)")
	printSpec := flags.Bool("print-spec", false, "print the spec that this command stands for, and do nothing")
	jobs, encoding := jobsFlag(cmd), encodingFlag(cmd)
	files := paramFlags(cmd, "", slices.DeleteFunc(slices.Clone(outside.Files.Identity), func(def *param.Def) bool { return def.Name == "path" }))
	family, model := paramFlags(cmd, "", rouge.Params), paramFlags(cmd, "bertscore-", bertscore.Metric.Params)
	cmd.MarkFlagsOneRequired("reference", "source")
	cmd.RunE = func(cmd *cobra.Command, systems []string) error {
		s.Systems, s.Encoding, s.Files, s.Rouge = systems, *encoding, files(), family()
		if given := model(); len(given) > 0 {
			s.Metric = map[string]param.Values{bertscore.Metric.Name: given}
		}
		spec, err := s.Spec()
		if err != nil || *printSpec {
			return printResult(cmd, spec, err)
		}
		e, err := experiments.Parse(spec, "score")
		if err != nil {
			return err
		}
		text, err := runner.Run(interruptible(cmd), e, runner.Options{Out: *out, Jobs: int(*jobs), Messages: cmd.ErrOrStderr()})
		return printResult(cmd, text, err)
	}
	return cmd
}
