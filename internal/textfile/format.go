package textfile

import (
	"bytes"
	"fmt"
)

// FormatError says that a file is not text, and names the format that it has.
type FormatError struct{ Format, Advice string }

func (e FormatError) Error() string {
	return fmt.Sprintf("%s, not plain text; %s", e.Format, e.Advice)
}

const (
	unpack   = "unpack it first"
	saveText = "save it as plain text"
	saveCSV  = "save it as CSV in UTF-8"
	toJSONL  = "write its records as JSON Lines"
	zipStart = "PK\x03\x04"
)

// formats knows a file by its first bytes and, for those that are zip archives, by a name inside. The first match holds.
var formats = []struct {
	start, inside string
	FormatError
}{
	{"%PDF-", "", FormatError{"a PDF file", "take its text out first, as with pdftotext"}},
	{`{\rtf`, "", FormatError{"an RTF document", saveText}},
	{zipStart, "word/", FormatError{"a Word document (.docx)", saveText}},
	{zipStart, "ppt/", FormatError{"a PowerPoint file (.pptx)", saveText}},
	{zipStart, "xl/", FormatError{"an Excel workbook (.xlsx)", saveCSV}},
	{zipStart, "opendocument.text", FormatError{"an OpenDocument text (.odt)", saveText}},
	{zipStart, "opendocument.spreadsheet", FormatError{"an OpenDocument spreadsheet (.ods)", saveCSV}},
	{zipStart, "epub+zip", FormatError{"an EPUB book", saveText}},
	{zipStart, "[Content_Types]", FormatError{"an Office file (.docx or .xlsx)", "save it as plain text or CSV"}},
	{zipStart, "", FormatError{"a zip archive (as .xlsx and .docx files are)", "unpack it, or save it as plain text or CSV"}},
	{"\xD0\xCF\x11\xE0", "", FormatError{"a Word or Excel file (.doc or .xls)", "save it as plain text or CSV"}},
	{"\x1F\x8B", "", FormatError{"a gzip file (.gz)", unpack}},
	{"BZh", "1AY&SY", FormatError{"a bzip2 file (.bz2)", unpack}},
	{"\xFD7zXZ", "", FormatError{"an xz file", unpack}},
	{"\x28\xB5\x2F\xFD", "", FormatError{"a Zstandard file (.zst)", unpack}},
	{"7z\xBC\xAF", "", FormatError{"a 7z archive", unpack}},
	{"Rar!\x1A", "", FormatError{"a RAR archive", unpack}},
	{"", "\x00ustar", FormatError{"a tar archive", unpack}},
	{"PAR1\x15", "", FormatError{"a Parquet file", toJSONL}},
	{"ARROW1\x00", "", FormatError{"an Arrow file", toJSONL}},
	{"\xFF\xFF\xFF\xFF", "", FormatError{"an Arrow file", toJSONL}},
	{"\x80\x02", "", FormatError{"a Python pickle", toJSONL}},
	{"\x80\x04", "", FormatError{"a Python pickle", toJSONL}},
	{"\x80\x05", "", FormatError{"a Python pickle", toJSONL}},
	{"SQLite format 3\x00", "", FormatError{"an SQLite database", toJSONL}},
	{"\x89PNG", "", FormatError{"a PNG image", "give its text"}},
	{"\xFF\xD8\xFF", "", FormatError{"a JPEG image", "give its text"}},
}

// checkFormat returns a FormatError if start is how a file of a known binary format begins.
func checkFormat(start []byte) error {
	for _, f := range formats {
		head := start[:min(len(start), headBytes)]
		if f.start == "" {
			head = head[:min(len(head), 512)]
		}
		if bytes.HasPrefix(head, []byte(f.start)) && bytes.Contains(head, []byte(f.inside)) {
			return f.FormatError
		}
	}
	return nil
}
