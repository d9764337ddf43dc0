// Package all registers every metric.
package all

import (
	_ "ozet/metrics/bertscore"
	_ "ozet/metrics/chrf"
	_ "ozet/metrics/command"
	_ "ozet/metrics/describe"
	_ "ozet/metrics/rouge"
	_ "ozet/metrics/sentencef"
)
