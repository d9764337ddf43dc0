package corpus

import (
	"fmt"
	"io"
)

func eachParquetRow(_ io.ReaderAt, _ int64, name string, _ func(record, place) error) error {
	return fmt.Errorf("%s: Parquet is not read; save it as JSON Lines", name)
}
