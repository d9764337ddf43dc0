package store

import "ozet/metrics/ratings"

// Systems returns the names by which ratings may call each of the cells.
func (r *Results) Systems() []ratings.System {
	systems := make([]ratings.System, len(r.Cells))
	for i, cell := range r.Cells {
		systems[i].Name = cell.Name
		if cell.Chosen == nil {
			systems[i].Short = cell.System
		}
	}
	return systems
}
