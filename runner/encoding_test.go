package runner

import (
	"fmt"
	"testing"
)

func TestOutputsHaveTheirOwnEncoding(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const spec, light = "corpus='c.csv'\nencoding='windows-1254'\nbudget.words=5\n[grid]\nmethod='files'\n", "I\xfe\xfdk s\xf6nd\xfc."
	w.write("c.csv", "id,text,summary\nt,"+light+","+light)
	w.write("new.csv", "id,summary\nt,Işık söndü.")
	w.write("old.csv", "id,summary\nt,"+light)
	w.run(spec+"path='new.csv'", "out")
	w.expect("out", map[string][3]float64{"files path=new.csv t all rouge-1": {1, 1, 1}})
	w.run(spec+"path='old.csv'\npath_encoding='windows-1254'", "out")
	w.expect("out", map[string][3]float64{"files path=old.csv path_encoding=windows-1254 t all rouge-1": {1, 1, 1}})
	_, err := w.try(spec+"path='old.csv'", "out", Options{})
	w.says(fmt.Sprint(err), "old.csv:2: not valid utf-8")
	w.says(fmt.Sprint(err), "path_encoding")
}
