// Package cloudwatch reads alarms: what each one watches, whether it can fire at all, and how soon.
package cloudwatch

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/metricmath"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Alarm is a metric alarm, read in the current scenario.
type Alarm struct {
	*stack.Resource
	// Metrics holds those that the alarm's state depends on.
	Metrics []Metric
	// Expression is the metric math that is compared to the threshold. It is empty for a single metric.
	Expression string
	// Opaque says that the alarm may do more than Metrics and Expression show: it is a query or an anomaly
	// band, or a part of it is unknown.
	Opaque bool
	// Fills says that some expression replaces missing data.
	Fills bool

	stack *stack.Stack
	// Rules ask for these once for each rollout that lists the alarm.
	defects    eval.Cell[verdict]
	trip       eval.Cell[int]
	comparison eval.Cell[comparisonRead]
	function   eval.Cell[*stack.Resource]
}

// Metric is one series that an alarm reads.
type Metric struct {
	// ID is what expressions call it.
	ID                                                   string
	Namespace, Name, Dimensions, Period, Statistic, Unit eval.Value
}

// Read reads a resource of stack.AlarmType.
func Read(s *stack.Stack, resource *stack.Resource) *Alarm {
	return readingsOf(s).alarms.Get(s.Env, resource, func() *Alarm { return read(s, resource) })
}

// readings keeps what is known of each alarm, since many rules ask, once for each rollout that lists it.
type readings struct {
	alarms eval.Memo[*stack.Resource, *Alarm]
	rules  eval.Memo[*stack.Resource, Term]
}

func readingsOf(s *stack.Stack) *readings {
	return stack.Index(s, func(*stack.Stack) *readings { return &readings{} })
}

func read(s *stack.Stack, resource *stack.Resource) *Alarm {
	a := &Alarm{Resource: resource, stack: s}
	if queries := resource.Get("Metrics"); !queries.Absent() {
		a.readQueries(queries)
	} else if resource.Get("MetricName").Present() {
		a.Metrics = []Metric{metricOf(resource.Get(), resource.Get(), "Statistic")}
	}
	a.Opaque = a.Opaque || len(a.Metrics) == 0 || !resource.Get("ThresholdMetricId").Absent()
	return a
}

func metricOf(identity, aggregation eval.Value, statistic string) Metric {
	return Metric{
		Namespace: identity.Get("Namespace"), Name: identity.Get("MetricName"), Dimensions: identity.Get("Dimensions"),
		Period: aggregation.Get("Period"), Statistic: aggregation.Get(statistic), Unit: aggregation.Get("Unit"),
	}
}

// readQueries follows metric math from the queries that return data down to the metrics that they use.
func (a *Alarm) readQueries(list eval.Value) {
	queries, known := list.Items()
	ids := make([]string, len(queries))
	var used []int
	for i, query := range queries {
		ids[i], _ = query.Get("Id").Text()
		known = known && ids[i] != "" && query.Get("AccountId").Absent()
		if query.Get("ReturnData").Bool(true) != eval.No {
			used = append(used, i)
		}
	}
	a.Opaque = !known || len(used) != 1
	for next := 0; next < len(used); next++ {
		query := queries[used[next]]
		if stat := query.Get("MetricStat"); stat.IsMap() {
			metric := metricOf(stat.Get("Metric"), stat, "Stat")
			metric.ID = ids[used[next]]
			a.Metrics = append(a.Metrics, metric)
			continue
		}
		expression := a.readExpression(query.Get("Expression"), next == 0)
		_, readsAll := expression.Calls("METRICS")
		for i, id := range ids {
			everyMetric := readsAll && queries[i].Get("MetricStat").Present()
			if (everyMetric || expression.Uses(id)) && !slices.Contains(used, i) {
				used = append(used, i)
			}
		}
	}
}

// readExpression leaves the parameters of an expression as holes, since they are mostly limits, which do not
// change what it reads.
func (a *Alarm) readExpression(value eval.Value, returned bool) metricmath.Expression {
	if returned {
		a.Expression = value.Symbolic().String()
	}
	expression, _ := metricmath.Parse(fault.Text(value.Symbolic()))
	_, fills := expression.Calls("FILL")
	// These bring in data that the alarm does not list.
	_, readsElsewhere := expression.Calls("SEARCH", "LAMBDA", "ANOMALY_DETECTION_BAND", "INSIGHT_RULE_METRIC", "DB_PERF_INSIGHTS")
	a.Fills = a.Fills || fills
	a.Opaque = a.Opaque || readsElsewhere || len(expression.IDs)+len(expression.Functions) == 0
	return expression
}

// Single returns the metric of an alarm that compares just that one to its threshold.
func (a *Alarm) Single() (Metric, bool) {
	if a.Opaque || a.Expression != "" || len(a.Metrics) != 1 {
		return Metric{}, false
	}
	return a.Metrics[0], true
}

// Function returns the resource whose generated name is the FunctionName of the alarm's one metric, or else nil.
func (a *Alarm) Function() *stack.Resource {
	return a.function.Get(a.stack.Env, func() *stack.Resource {
		if len(a.Metrics) != 1 || a.Metrics[0].Namespace.Is(LambdaNamespace) == eval.No {
			return nil
		}
		if name := a.Metrics[0].Dimension("FunctionName").Symbolic(); a.Metrics[0].IsFunctionMetric() && len(name) == 1 {
			return a.stack.GeneratedName(name[0])
		}
		return nil
	})
}

// Dimension returns the value of a dimension, which is absent if the metric surely has none of that name.
func (m Metric) Dimension(name string) eval.Value {
	dimensions, known := m.Dimensions.Items()
	for _, dimension := range dimensions {
		switch dimension.Get("Name").Is(name) {
		case eval.Yes:
			return dimension.Get("Value")
		case eval.Maybe:
			known = false
		}
	}
	if known {
		return eval.Absent()
	}
	return eval.Value{}
}

// BreachesWhenMissing answers whether a lack of data puts the alarm on.
func (a *Alarm) BreachesWhenMissing() eval.Truth { return a.Get("TreatMissingData").Is("breaching") }
