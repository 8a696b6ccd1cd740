package monitoring

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/metricmath"
	"github.com/deploylint/deploylint/internal/text/spelling"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// countQueries returns the queries for which test surely holds, and whether there can be no others.
func countQueries(p c.Pass, list eval.Value, test func(eval.Value) eval.Truth) (found []eval.Value, exact bool) {
	slots, exact := list.Slots()
	for slot := range slots {
		switch eval.Settle(p.Env, func() eval.Truth {
			if query := list.At(slot); !query.Absent() {
				return test(query)
			}
			return eval.No
		}) {
		case eval.Yes:
			found = append(found, list.At(slot))
		case eval.Maybe:
			exact = false
		}
	}
	return found, exact
}

func returned(p c.Pass, list eval.Value) {
	wanted, band := 1, p.Owner.Get("ThresholdMetricId")
	operator, _ := p.Owner.Get("ComparisonOperator").Text()
	switch isBand := slices.Contains(bandOperators, operator); {
	case list.Empty() != eval.No, isBand != band.Present(), !band.Present() && !band.Absent():
		return // the threshold row reports a mismatch of operator and band
	case isBand:
		wanted = 2
	}
	isHiddenBand := func(query eval.Value) eval.Truth {
		return query.Get("Id").Equals(band).And(query.Get("ReturnData").Bool(true).Not())
	}
	found, exact := countQueries(p, list, func(query eval.Value) eval.Truth { return query.Get("ReturnData").Bool(true) })
	switch {
	case len(found) > wanted:
		p.Refuse(found[wanted].Get("Id").Use(), "has %d queries that return data, and takes exactly %d", len(found), wanted).
			Help("set ReturnData to false on the queries that only feed others; it is true by default").Note(found[0].Get("Id").Use(), "this one returns data too")
	case exact && len(found) < wanted && list.Any(isHiddenBand) != eval.Yes:
		p.Refuse(list.Use(), "returns data from %d of its queries, and takes exactly %d", len(found), wanted).
			Help("set ReturnData to true on the query that the alarm compares")
	}
}

func queryCounts(p c.Pass, list eval.Value) {
	const most = 10
	if slots, _ := list.Slots(); slots <= most {
		return
	}
	for key := range eval.Apart(p.Env, "MetricStat", "Expression") {
		if found, _ := countQueries(p, list, func(query eval.Value) eval.Truth { return query.Get(key).Given() }); len(found) > most {
			p.Refuse(found[most].Get("Id").Use(), "has %d queries with %s, above the limit of %d", len(found), key, most).
				Help("split it into several alarms, and join them with a composite alarm")
		}
	}
}

func expression(p c.Pass, text eval.Value) {
	alarm := p.Owner.Get()
	p.Parse(text, "an expression", func(text string) *fault.Fault {
		parsed, found := metricmath.Parse(text)
		if search, calls := parsed.Calls("SEARCH"); calls {
			return fault.At(search, "calls SEARCH, which alarms cannot use").Advise("list the metrics in queries of their own, or write a SELECT query")
		}
		for _, id := range parsed.IDs {
			if found == nil && alarm.AnyAt("Metrics/*/Id", func(defined eval.Value) eval.Truth { return defined.Is(id.Text) }) == eval.No {
				found = fault.At(id, "names %s, which is the id of no query", id).Advise("%s", spelling.GuessDeclared(id.Text, idsOf(alarm)).Help()).Doubt()
			}
		}
		return found
	})
}

func idsOf(alarm eval.Value) (ids []string) {
	for _, id := range alarm.Collect("Metrics/*/Id") {
		if text, known := id.Literal(); known {
			ids = append(ids, text)
		}
	}
	return ids
}

// loops reports the first expression that can be reached from itself.
func loops(p c.Pass, list eval.Value) {
	queries, _ := countQueries(p, list, func(query eval.Value) eval.Truth { return query.Get("Expression").Given() })
	uses, written := map[string][]fault.Word{}, map[string]eval.Value{}
	var ids []string
	for _, query := range queries {
		id, known := query.Get("Id").Text()
		if _, repeated := written[id]; known && !repeated {
			parsed, _ := metricmath.Parse(fault.Text(query.Get("Expression").Symbolic()))
			ids, uses[id], written[id] = append(ids, id), parsed.IDs, query.Get("Expression")
		}
	}
	onPath := map[string]bool{} // false once an id is known to lead to no loop
	var visit func(id string) bool
	visit = func(id string) bool {
		if looped, seen := onPath[id]; seen {
			if looped {
				p.Refuse(written[id], "has the expression %s, which depends on itself", id).Help("compute it from the other queries")
			}
			return looped
		}
		onPath[id] = true
		onPath[id] = slices.ContainsFunc(uses[id], func(used fault.Word) bool { return visit(used.Text) })
		return onPath[id]
	}
	_ = slices.ContainsFunc(ids, visit)
}
