package cloudwatch

import (
	"fmt"
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Defect is a reason why no failure can put an alarm on.
type Defect struct {
	Fault Fault
	At    eval.Value
	// Metric is the one that has the defect.
	Metric Metric
	// Reason is a clause that the rules and `plan` both print.
	Reason string
	// Meant is the value that belongs there, if only one can. With Lacking, it is that dimension's value.
	Meant *tree.Node
	// Lacking is the dimension to add, if there is just one.
	Lacking string
	// Doubtful says that the alarm could work after all, as when the metric is a custom one.
	Doubtful bool
}

// Fault is the kind of a Defect.
type Fault uint8

// The kinds of defect.
const (
	Misspelt Fault = iota
	NotAName
	UnnamedAPI
	ForeignDimension
	StrayDimension
	Unsubstituted
	FunctionARN
	QualifiedFunction
	GuessedFunction
	ResourceARN
	GuessedResource
	AliasAlone
	LacksColon
	TwoFunctions
	NotAVersion
	LacksFunctionName
	LacksResource
	WrongUnit
	LacksDimension
	SurplusDimension
	OtherKindOfAPI
	NeverCrossed
	NotACount
	Unlisted
	Dimensionless
	OtherThanFilter
)

//go:noinline
func defect(fault Fault, at eval.Value, format string, arguments ...any) *Defect {
	return &Defect{Fault: fault, At: at, Reason: fmt.Sprintf(format, arguments...)}
}

func (d *Defect) meaning(value *tree.Node) *Defect {
	d.Meant = value
	return d
}

// Defects returns all that keeps data from the alarm's metrics, or puts its threshold out of reach. Blind says
// that this disables the whole alarm, and not just one of its inputs.
func (a *Alarm) Defects() (defects []*Defect, blind bool) {
	found := a.defects.Get(a.stack.Env, func() (v verdict) {
		v.defects, v.blind = a.findDefects()
		return v
	})
	return slices.Clone(found.defects), found.blind
}

type verdict struct {
	defects []*Defect
	blind   bool
}

func (a *Alarm) findDefects() (defects []*Defect, blind bool) {
	dead := 0
	for _, metric := range a.Metrics {
		own := present(a.metricDefects(metric)...)
		for _, d := range own {
			d.Metric = metric
		}
		defects, dead = append(defects, own...), dead+min(1, len(own))
	}
	if found := a.thresholdDefect(); found != nil {
		return append(defects, found), true
	}
	if dead == 0 {
		return nil, false
	}
	_, isRate := a.ErrorRate()
	return defects, isRate || dead == len(a.Metrics)
}

// present leaves out the checks that found nothing.
func present(defects ...*Defect) []*Defect {
	return slices.DeleteFunc(defects, func(d *Defect) bool { return d == nil })
}

// metricDefects judges the dimensions of a misspelt metric as those of the one that was meant.
func (a *Alarm) metricDefects(m Metric) []*Defect {
	if defects, filtered := a.filterDefects(m); filtered {
		return defects
	}
	if len(m.Namespace.Symbolic()) > 1 {
		return nil // built from parameters, so the template's own
	}
	namespace, known := m.Namespace.Text()
	if !known {
		return nil
	}
	name, _ := m.Name.Text()
	slip := a.spellingDefect(m, namespace, name)
	switch {
	case slip == nil:
		slip = unlistedDefect(m, namespace, name)
	case slip.Doubtful:
	case slip.At.Use() == m.Name.Use():
		name = slip.Meant.Text
	default:
		namespace = slip.Meant.Text
	}
	if namespace == LambdaNamespace && isFunctionMetric(name) {
		return append([]*Defect{slip}, a.lambdaDefects(m, name)...)
	}
	return append([]*Defect{slip}, a.dimensionDefects(m, namespace, name)...)
}

// HidesSubject reports whether the defect leaves it open which function or alias the alarm is meant to watch.
func (d *Defect) HidesSubject() bool {
	return !slices.Contains([]Fault{NotAVersion, WrongUnit, NeverCrossed, NotACount}, d.Fault)
}

// thresholdDefect finds a threshold that a function's metric cannot cross.
func (a *Alarm) thresholdDefect() *Defect {
	metric, single := a.Single()
	if !single || !metric.IsFunctionMetric() || a.BreachesWhenMissing() != eval.No {
		return nil
	}
	comparison, known := a.Comparison()
	statistic, _ := metric.Statistic.Text()
	switch {
	case known && !comparison.Above && comparison.Threshold <= 0 && !comparison.BreachedBy(0):
		return defect(NeverCrossed, a.Get("Threshold"), "%s is never %s", metric.Name, comparison)
	case known && comparison.Above && !comparison.BreachedBy(1) && metric.IsLambda("Errors") &&
		(statistic == "Maximum" || statistic == "Minimum" || statistic == "Average"):
		found := defect(NotACount, metric.Statistic, "if each call reports 0 or 1 errors, their %s is never %s",
			statistic, comparison)
		found.Doubtful = true
		return found
	}
	return nil
}
