package runner

import "fmt"

// guarded turns a panic into an error, so that a fault in one cell does not cost the others their results.
func guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal fault: %v", fault)
		}
	}()
	return work()
}

// attempt reports whether work on a topic succeeded; if not, the cells have failed.
func (p *plan) attempt(cells []*cell, topic int, work func() error) bool {
	err := guarded(work)
	if err != nil {
		for _, c := range cells {
			p.fail(c, topic, err)
		}
	}
	return err == nil
}
