package constraint

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/custom"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// concerns reports, from syntax alone, whether the row may have something to say of some Properties. Most rows are
// about a key that most resources lack, and then nothing need be evaluated.
func (r *Row) concerns(properties *tree.Node) bool {
	if properties != nil && (!properties.IsMap() || properties.IsCall()) {
		return true
	}
	written := func(path string) bool {
		return path == "" || path == "/" || strings.HasPrefix(path, custom.Beside) || eval.MayHold(properties, strings.TrimPrefix(path, "/"))
	}
	if r.In != "" {
		return written(r.In)
	}
	for i := range r.When {
		if c := &r.When[i]; c.holds == nil && !c.negated && !c.orAbsent && !written(c.Path) {
			return false
		}
	}
	if r.Check != nil || r.Includes != nil {
		return true
	}
	for _, paths := range [][]string{r.Forbids, r.Apart, r.Together, r.Each, r.Unique, r.Ascending} {
		if paths != nil {
			return slices.ContainsFunc(paths, written)
		}
	}
	return written(r.Key)
}
