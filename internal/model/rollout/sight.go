package rollout

import (
	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Sight is what an alarm sees of a Lambda rollout. Of an alarm's metrics, the greatest counts.
type Sight uint8

// What an alarm can see.
const (
	// OtherFunction sees none of this function's calls.
	OtherFunction Sight = iota
	// OtherQualifier sees this function, but not the calls through the deployed alias.
	OtherQualifier
	// WholeAccount and WholeFunction see the alias's calls among others.
	WholeAccount
	WholeFunction
	OnAlias
	// OtherService watches something that is not Lambda, such as the API in front of it.
	OtherService
	UnknownSight
)

// Sight returns what a guard sees of the rollout, and the metric that sees it.
func (r *Rollout) Sight(guard Guard) (Sight, cloudwatch.Metric) {
	if !guard.legible() || guard.Alarm.Opaque {
		return UnknownSight, cloudwatch.Metric{}
	}
	// Where rollouts share their alarms, most are on other functions.
	if r.Function != nil {
		if other := guard.Alarm.Function(); other != nil && other != r.Function && r.Function.DeclaredName().Absent() {
			return OtherFunction, guard.Alarm.Metrics[0]
		}
	}
	best, through := OtherFunction, guard.Alarm.Metrics[0]
	for _, metric := range guard.Alarm.Metrics {
		if sight := r.SightOf(metric); sight > best {
			best, through = sight, metric
		}
	}
	return best, through
}

// SightOf returns what one metric counts of the rollout.
func (r *Rollout) SightOf(metric cloudwatch.Metric) Sight {
	if r.Kind != Lambda || metric.Namespace.Is(cloudwatch.LambdaNamespace) == eval.No {
		return OtherService
	}
	function := metric.Dimension("FunctionName")
	switch {
	case !metric.IsFunctionMetric():
		return UnknownSight
	case function.Absent():
		return WholeAccount
	}
	switch r.isFunction(function.Symbolic()) {
	case eval.No:
		return OtherFunction
	case eval.Maybe:
		return UnknownSight
	}
	resource := metric.Dimension("Resource")
	if resource.Absent() {
		return WholeFunction
	}
	switch r.isAlias(resource.Symbolic(), function.Symbolic()) {
	case eval.Yes:
		return OnAlias
	case eval.No:
		return OtherQualifier
	}
	return UnknownSight
}

func (r *Rollout) isFunction(name eval.String) eval.Truth {
	if r.Function != nil {
		return r.stack.Same(name, r.Function.Name())
	}
	// The alias may be given an ARN, which differs from the name and is yet the same function.
	return r.stack.Same(name, r.Subject.Get("FunctionName").Symbolic()).Or(eval.Maybe)
}

// isAlias answers whether the value of a Resource dimension is the function's name, a colon and the alias.
func (r *Rollout) isAlias(resource, function eval.String) eval.Truth {
	alias := r.Subject.Get("Name").Symbolic()
	_, qualifier, qualified := resource.Cut(":")
	if !qualified {
		if r.stack.Same(resource, function) == eval.Yes {
			return eval.No
		}
		return r.stack.Same(resource, eval.Concat(function, eval.Text(":"), alias)).Or(eval.Maybe)
	}
	text, literal := qualifier.Literal()
	if literal && (text == "" || cloudwatch.IsVersion(text)) ||
		len(qualifier) == 1 && r.stack.Of(qualifier[0]).Is(stack.VersionType) {
		return eval.No
	}
	return r.stack.Same(qualifier, alias)
}
