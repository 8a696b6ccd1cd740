package cloudwatch

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/internal/text/wording"
)

const (
	filterType      = "AWS::Logs::MetricFilter"
	transformations = "MetricTransformations"
)

// filterIndex holds the metric filters by the name of their metric, as it is written but in lower case. Those
// whose name is not written out are under the empty one too.
type filterIndex map[string][]*stack.Resource

func indexFilters(s *stack.Stack) *filterIndex {
	index := filterIndex{}
	for _, filter := range s.OfType(filterType) {
		for _, transformation := range filter.PropertiesNode().Get(transformations).Elements() {
			key := strings.ToLower(transformation.Get("MetricName").String())
			index[key] = append(index[key], filter)
		}
		if list := filter.PropertiesNode().Get(transformations).Elements(); len(list) != 1 || !list[0].Get("MetricName").IsScalar() {
			index[""] = append(index[""], filter)
		}
	}
	return &index
}

// filterDefects compares a metric with the filter of this template that publishes it, or would but for letter case.
// Names are case-sensitive, and CloudWatch adds up no dimensions of a custom metric (CloudWatch User Guide, "Concepts").
func (a *Alarm) filterDefects(m Metric) (defects []*Defect, filtered bool) {
	index := *stack.Index(a.stack, indexFilters)
	if len(index) == 0 || !m.Name.IsScalar() {
		return nil, false
	}
	namesakes := index[strings.ToLower(m.Name.Use().String())]
	if a.someFilterMayFeed(namesakes, m) {
		return nil, false
	}
	for _, filter := range namesakes {
		published := filter.Get(transformations).At(0)
		if !sameButForCase(published.Get("MetricNamespace"), m.Namespace) || !sameButForCase(published.Get("MetricName"), m.Name) ||
			filter.Exists() != eval.Yes {
			continue
		}
		if name, _ := m.Name.Text(); a.someFilterMayFeed(slices.Concat(index[""], index[strings.ToLower(name)]), m) {
			break
		}
		return present(otherCase(filter, published.Get("MetricNamespace"), m.Namespace),
			otherCase(filter, published.Get("MetricName"), m.Name), otherDimensions(filter, published, m)), true
	}
	return nil, false
}

func (a *Alarm) someFilterMayFeed(filters []*stack.Resource, m Metric) bool {
	return a.stack.Any(filters, func(filter *stack.Resource) eval.Truth {
		return filter.Get(transformations).Any(func(published eval.Value) eval.Truth {
			return eval.Is(published.Get("MetricName").Equals(m.Name) != eval.No &&
				published.Get("MetricNamespace").Equals(m.Namespace) != eval.No && otherDimensions(filter, published, m) == nil)
		})
	}) != eval.No
}

func sameButForCase(a, b eval.Value) bool {
	return a.IsScalar() && b.IsScalar() && slices.EqualFunc(a.Symbolic(), b.Symbolic(), func(x, y eval.Part) bool {
		return x == y || x.Kind == eval.Literal && y.Kind == eval.Literal && strings.EqualFold(x.Text, y.Text)
	})
}

func otherCase(filter *stack.Resource, published, watched eval.Value) *Defect {
	if eval.Compare(published.Symbolic(), watched.Symbolic()) == eval.Yes {
		return nil
	}
	meant := published.Use()
	if text, literal := published.Literal(); literal {
		meant = tree.NewString(text)
	}
	return defect(Misspelt, watched, "metric filter %s publishes %s, and letter case counts", filter.ID, published).meaning(meant)
}

func otherDimensions(filter *stack.Resource, published eval.Value, m Metric) *Defect {
	sent, known := dimensionNames(published.Get("Dimensions"), "Key")
	watched, ok := dimensionNames(m.Dimensions, "Name")
	if !known || !ok || slices.Equal(sent, watched) || !filter.Get("EmitSystemFieldDimensions").Absent() {
		return nil
	}
	if len(sent) == 0 {
		return defect(Dimensionless, m.Dimensions, "metric filter %s publishes %s with no dimension", filter.ID, m.Name)
	}
	return defect(OtherThanFilter, m.Dimensions, "metric filter %s publishes %s only by %s", filter.ID, m.Name, wording.And(sent))
}

// dimensionNames returns the sorted names in a list of dimensions, if all are known.
func dimensionNames(list eval.Value, key string) (names []string, known bool) {
	dimensions, known := list.Items()
	for _, dimension := range dimensions {
		name, ok := dimension.Get(key).Text()
		names, known = append(names, name), known && ok
	}
	slices.Sort(names)
	return names, known
}
