// Package all registers every metric.
package all

import (
	_ "ozet/metrics/command"
	_ "ozet/metrics/rouge"
	_ "ozet/metrics/sentencef"
)
