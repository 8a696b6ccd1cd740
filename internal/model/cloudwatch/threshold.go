package cloudwatch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// Comparison is what puts an alarm on.
type Comparison struct {
	// Above says that high values breach, and OrEqual that the threshold itself does.
	Above, OrEqual bool
	Threshold      float64
}

// Comparison returns the alarm's operator and threshold, if both are known.
func (a *Alarm) Comparison() (Comparison, bool) {
	read := a.comparison.Get(a.stack.Env, a.readComparison)
	return read.Comparison, read.known
}

type comparisonRead struct {
	Comparison
	known bool
}

func (a *Alarm) readComparison() comparisonRead {
	operator, _ := a.Get("ComparisonOperator").Text()
	threshold, known := a.Get("Threshold").Float()
	switch operator {
	case "GreaterThanThreshold", "GreaterThanOrEqualToThreshold", "LessThanThreshold", "LessThanOrEqualToThreshold":
		return comparisonRead{Comparison{strings.HasPrefix(operator, "Greater"), strings.Contains(operator, "OrEqual"), threshold}, known}
	}
	return comparisonRead{}
}

// BreachedBy reports whether a value puts the alarm on.
func (c Comparison) BreachedBy(value float64) bool {
	if value == c.Threshold {
		return c.OrEqual
	}
	return c.Above == (value > c.Threshold)
}

// String says the comparison in words, as in "at least 1".
func (c Comparison) String() string {
	words := "below"
	switch {
	case c.Above && c.OrEqual:
		words = "at least"
	case c.Above:
		words = "above"
	case c.OrEqual:
		words = "at most"
	}
	return fmt.Sprintf("%s %g", words, c.Threshold)
}

// ErrorRate reports whether the alarm compares the share of a function's calls that fail, and returns the
// value that means "all of them": 1, or 100 for a percentage.
func (a *Alarm) ErrorRate() (all float64, ok bool) {
	if metric, single := a.Single(); single {
		return 1, metric.IsLambda("Errors") && metric.Statistic.Is("Average") == eval.Yes
	}
	sumOf := func(name string) string {
		for _, m := range a.Metrics {
			if m.IsLambda(name) && m.Statistic.Is("Sum") == eval.Yes {
				return m.ID
			}
		}
		return ""
	}
	errors, calls := sumOf("Errors"), sumOf("Invocations")
	if a.Opaque || len(a.Metrics) != 2 || errors == "" || calls == "" {
		return 0, false
	}
	expression, ratio := strings.Join(strings.Fields(a.Expression), ""), errors+"/"+calls
	if expression == ratio || expression == "("+ratio+")" {
		return 1, true
	}
	return 100, slices.Contains([]string{
		"100*" + ratio, "100*(" + ratio + ")", ratio + "*100", "(" + ratio + ")*100",
		errors + "*100/" + calls, "(" + errors + "*100)/" + calls, "(100*" + errors + ")/" + calls,
	}, expression)
}
