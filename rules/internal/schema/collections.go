package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// count judges the length of a written list. It counts the items that are there whatever the conditions,
// and those that may be, so it needs no scenarios.
func (w *walker) count(v eval.Value, schema *spec.Schema) {
	if schema.Count == nil {
		return
	}
	least, most := 0, 0
	var repeated map[*tree.Node]*tree.Node
	if schema.Traits.Has(spec.CountsRepeatsOnce) {
		repeated = repeatedItems(v.Node())
	}
	for _, item := range v.Node().Items {
		switch name, _ := item.Call(); {
		case repeated[item] != nil:
		case name == "Fn::Transform" || strings.HasPrefix(name, "Fn::ForEach"):
			return
		case isThere(item):
			least, most = least+1, most+1
		case name != "Ref":
			most++
		}
	}
	// The limit often comes from the API, to which CloudFormation does not pass an empty list that is optional.
	if holder := w.steps[len(w.steps)-1]; most == 0 && !slices.Contains(holder.within.Required, holder.key) {
		return
	}
	items := least
	if float64(most) < schema.Count.Min {
		items = most
	} else if float64(least) <= schema.Count.Max {
		return
	}
	w.report(fault{
		rule: propertyValue, kind: "count", at: v, help: "the number of items must be " + schema.Count.String(),
		message: fmt.Sprintf("%s has %s, so %s", w.subject(), describeCount(items, schema.Count), fails),
	})
}

func describeCount(items int, bounds *spec.Bounds) string {
	switch {
	case items == 0:
		return "no items"
	case float64(items) < bounds.Min:
		return fmt.Sprintf("only %d of the %s items that it needs", items, formatNumber(bounds.Min))
	}
	return fmt.Sprintf("%d items, above the limit of %s", items, formatNumber(bounds.Max))
}

// exclusions judges the keys of a map that cannot stand together. A key that clashes with several others
// is reported once.
func (w *walker) exclusions(v eval.Value, schema *spec.Schema) {
	if len(schema.Excludes) == 0 {
		return
	}
	var reported []*tree.Node
	for _, pair := range schema.Excludes {
		first, second := v.Node().Entry(pair.Key).Key, v.Node().Entry(pair.Other).Key
		if first == nil || second == nil || slices.Contains(reported, first) || slices.Contains(reported, second) {
			continue
		}
		if second.Span.Start < first.Span.Start {
			first, second = second, first
		}
		for range w.deciding(v, pair.Key, pair.Other) {
			if isSet(v.Get(pair.Key)) && isSet(v.Get(pair.Other)) {
				reported = append(reported, first, second)
				w.report(fault{
					rule: propertyValue, kind: "exclusion", at: second, help: "remove one of the two",
					message: fmt.Sprintf("%s has both %s and %s, which exclude each other, so %s", w.subject(), first.Text, second.Text, fails),
				})
			}
		}
	}
}
