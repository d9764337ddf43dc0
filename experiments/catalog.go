package experiments

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/rouge"
	"ozet/text/stem"
)

// WriteCatalog lists all that a spec can name.
func WriteCatalog(to io.Writer) error {
	w := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Experiments")
	for _, name := range Shipped() {
		e, err := loadShipped(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "  %s\t%s\n", name, e.Title)
	}
	fmt.Fprintln(w, "\nCorpora")
	for _, entry := range corpus.Registered() {
		if IsRegistered(entry.Name) {
			fmt.Fprintf(w, "  %s\t%s\n", entry.Name, entry.Description)
		}
	}
	fmt.Fprintln(w, "\nMetrics, with each parameter's default")
	for _, m := range metrics.All() {
		fmt.Fprintf(w, "  %s\t%s\n", m.Name, m.Help)
	}
	fmt.Fprintf(w, "\n  [%s]\n", rouge.Table)
	writeParameters(w, rouge.Params, nil)
	for _, m := range metrics.All() {
		if m.Table == "" && m.Params != nil {
			fmt.Fprintf(w, "\n  %s\n", m.Name)
			writeParameters(w, m.Params, nil)
		}
	}
	fmt.Fprintln(w, "\nStemming policies")
	for _, s := range stem.Stemmers {
		fmt.Fprintf(w, "  %s\t%s\n", s.Name, s.Help)
	}
	fmt.Fprintln(w, "\nMethods, with each parameter's default")
	for _, m := range methods.All() {
		fmt.Fprintf(w, "\n  %s: %s\n", m.Name, m.Help)
		writeParameters(w, m.Parameters(), m.Defaults)
	}
	return w.Flush()
}

func writeParameters(w io.Writer, defs []*param.Def, defaults param.Values) {
	for _, def := range defs {
		fmt.Fprintf(w, "    %s\t%s\t%s [%s]", def.Name, cmp.Or(defaults[def.Name], def.Default, "-"), def.Help, def.Accepts)
		if condition := def.Condition(); condition != "" {
			fmt.Fprintf(w, ", if %s", condition)
		}
		fmt.Fprintln(w)
	}
}
