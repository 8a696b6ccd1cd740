package constraint

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/custom"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// gate tells, from syntax alone, whether a row may have something to say of some Properties. Most rows are about a key
// that most resources lack, and then nothing need be evaluated, nor the row itself be read.
type gate struct {
	row   *Row
	types []string
	// each holds paths that must all be written, and one, unless it is nil, paths of which one must be.
	each, one []string
}

func (t *Table) newGates() []gate {
	rows := t.Rows()
	gates := make([]gate, len(rows))
	for i, row := range rows {
		gates[i] = row.gate()
	}
	return gates
}

func (r *Row) gate() gate {
	g := gate{row: r, types: r.Types}
	switch {
	case r.Across != nil:
		return g
	case r.In != "":
		g.one = fromProperties(r.In)
		return g
	}
	for _, c := range r.When {
		if c.holds == nil && !c.negated && !c.orAbsent {
			g.each = append(g.each, fromProperties(c.Path)...)
		}
	}
	if r.Check == nil && r.Includes == nil {
		g.one = fromProperties(r.judgedPaths()...)
	}
	return g
}

// judgedPaths returns the paths without which a row's own fields find no fault.
func (r *Row) judgedPaths() []string {
	for _, paths := range [][]string{r.Forbids, r.Apart, r.Together, r.Each, r.Unique, r.Ascending} {
		if paths != nil {
			return paths
		}
	}
	return []string{r.Key}
}

// fromProperties spells some paths from Properties. It is nil if one of them does not lead into it.
func fromProperties(paths ...string) []string {
	inside := make([]string, len(paths))
	for i, path := range paths {
		if inside[i] = strings.TrimPrefix(path, "/"); inside[i] == "" || strings.HasPrefix(path, custom.Beside) {
			return nil
		}
	}
	return inside
}

func (g *gate) admits(properties *tree.Node) bool {
	if properties != nil && (!properties.IsMap() || properties.IsCall()) {
		return true
	}
	for _, path := range g.each {
		if !eval.MayHold(properties, path) {
			return false
		}
	}
	return g.one == nil || slices.ContainsFunc(g.one, func(path string) bool { return eval.MayHold(properties, path) })
}
