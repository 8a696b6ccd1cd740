package scaling

import (
	"cmp"
	"math"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/order"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "scaling-policy-invalid", report.Error, groupPolicies, applicationPolicies, targets)

const (
	groupTracking       = "TargetTrackingConfiguration"
	applicationTracking = "TargetTrackingScalingPolicyConfiguration"
	applicationSteps    = "StepScalingPolicyConfiguration"
	applicationScaling  = "Application Auto Scaling"
	countsRequests      = "ALBRequestCountPerTarget"
	stepsSay            = "Steps have no gap or overlap, each lower bound is below its upper one, and at most one end is open each way. Steps that go above 0 end open, and so do those that go below"
)

var (
	putPolicy            = c.API("autoscaling PutScalingPolicy")
	putApplicationPolicy = c.API("application-autoscaling PutScalingPolicy")
	simple               = c.When(c.Is("PolicyType", "SimpleScaling").ByDefault())
	stepped              = c.When(c.Is("PolicyType", "StepScaling"))
	tracking             = c.When(c.Is("PolicyType", "TargetTrackingScaling"))
	predictive           = c.When(c.Is("PolicyType", "PredictiveScaling"))
	byCount              = c.Is("AdjustmentType", "ChangeInCapacity", "ExactCapacity")
	metrics              = []string{"PredefinedMetricSpecification", "CustomizedMetricSpecification"}
)

var groupPolicies = c.Table{Service: autoScaling, Noun: "policy", Types: []string{"AWS::AutoScaling::ScalingPolicy"}, Rows: groupPolicyRows}

func groupPolicyRows() []*c.Row {
	return []*c.Row{
		{Name: "simple-needs", Source: putPolicy, When: append(c.When(c.Unset("StepAdjustments"), c.Unset(groupTracking)), simple...), Needs: []string{"AdjustmentType", "ScalingAdjustment"}},
		{Name: "simple-forbids", Source: c.Preflight, When: simple,
			Forbids: []string{"StepAdjustments", groupTracking, "PredictiveScalingConfiguration", "MetricAggregationType", "EstimatedInstanceWarmup"},
			Help:    "remove it, or set the PolicyType that it belongs to"},
		{Name: "step-needs", Source: putPolicy, When: stepped, Needs: []string{"AdjustmentType", "StepAdjustments"}},
		{Name: "step-forbids", Source: c.Preflight, When: stepped, Forbids: []string{"ScalingAdjustment", groupTracking, "PredictiveScalingConfiguration"}},
		{Name: "tracking-needs", Source: putPolicy, When: tracking, Needs: []string{groupTracking}},
		{Name: "tracking-forbids", Source: c.Preflight, When: tracking,
			Forbids: []string{"ScalingAdjustment", "StepAdjustments", "PredictiveScalingConfiguration", "MetricAggregationType", "MinAdjustmentMagnitude"}},
		{Name: "predictive-needs", Source: putPolicy, When: predictive, Needs: []string{"PredictiveScalingConfiguration"}},
		{Name: "predictive-forbids", Source: c.Preflight, When: predictive,
			Forbids: []string{"ScalingAdjustment", "StepAdjustments", groupTracking, "AdjustmentType", "EstimatedInstanceWarmup"}},
		{Name: "steps", Source: c.API("autoscaling StepAdjustment"), In: "StepAdjustments", Check: steps, Says: stepsSay},
		{Name: "magnitude", Source: c.Preflight, When: c.When(byCount, c.Quietly(c.IsNot("PolicyType", "TargetTrackingScaling"))), Forbids: []string{"MinAdjustmentMagnitude"}},
		{Name: "metric", Source: c.Preflight, In: groupTracking, OneOf: metrics},
		{Name: "target", Source: c.Preflight, In: groupTracking + "/TargetValue", Check: positive, Says: "The `TargetValue` is above 0"},
		{Name: "label-missing", Source: putPolicy, In: groupTracking + "/" + metrics[0], When: c.When(c.Is("PredefinedMetricType", countsRequests)), Needs: []string{"ResourceLabel"}},
		{Name: "label-surplus", Source: putPolicy, In: groupTracking + "/" + metrics[0], When: c.When(c.IsNot("PredefinedMetricType", countsRequests)), Forbids: []string{"ResourceLabel"}},
	}
}

var applicationPolicies = c.Table{
	Service: applicationScaling, Noun: "policy", Types: []string{"AWS::ApplicationAutoScaling::ScalingPolicy"},
	Rows: applicationPolicyRows,
}

func applicationPolicyRows() []*c.Row {
	return []*c.Row{
		{Name: "application-step-needs", Source: putApplicationPolicy, When: stepped, Needs: []string{applicationSteps}},
		{Name: "application-tracking-needs", Source: putApplicationPolicy, When: tracking, Needs: []string{applicationTracking}},
		{Name: "application-one-type", Source: inferred, Severity: report.Warning, Apart: []string{applicationSteps, applicationTracking}},
		{Name: "application-steps", Source: c.API("application-autoscaling StepAdjustment"), In: applicationSteps + "/StepAdjustments", Check: steps, Says: stepsSay},
		{Name: "application-magnitude", Source: inferred, Severity: report.Warning, In: applicationSteps, When: c.When(byCount), Forbids: []string{"MinAdjustmentMagnitude"}},
		{Name: "application-metric", Source: inferred, Severity: report.Warning, In: applicationTracking, OneOf: metrics},
		{Name: "application-target", Source: inferred, Severity: report.Warning, In: applicationTracking + "/TargetValue", Check: positive, Says: "The `TargetValue` is above 0"},
		{Name: "application-label-missing", Source: inferred, Severity: report.Warning, In: applicationTracking + "/" + metrics[0],
			When: c.When(c.Is("PredefinedMetricType", countsRequests)), Needs: []string{"ResourceLabel"}},
		{Name: "application-label-surplus", Source: putApplicationPolicy, In: applicationTracking + "/" + metrics[0],
			When: c.When(c.IsNot("PredefinedMetricType", countsRequests)), Forbids: []string{"ResourceLabel"}},
	}
}

const inferred = "inferred from EC2 Auto Scaling, so a warning"

var targets = c.Table{Service: applicationScaling, Noun: "scalable target", Types: []string{stack.ScalableTargetType}, Rows: targetRows}

func targetRows() []*c.Row {
	return []*c.Row{
		{Name: "capacities", Source: inferred, Severity: report.Warning, Ascending: []string{"MinCapacity", "MaxCapacity"}},
		{Name: "scheduled-capacities", Source: inferred, Severity: report.Warning, In: "ScheduledActions/*/ScalableTargetAction", Ascending: []string{"MinCapacity", "MaxCapacity"}},
		{Name: "dimension", Source: c.API("application-autoscaling RegisterScalableTarget"), Check: dimensionAgrees,
			Says: "The namespace, the dimension and the id of a scalable target agree"},
	}
}

func positive(p c.Pass, target eval.Value) {
	if number, known := target.Float(); known && number <= 0 {
		p.Refuse(target, "tracks the TargetValue %s, which must be above 0", target).Help("write the value to keep the metric at")
	}
}

// interval returns a step's bounds. An end that is left out is infinite.
func interval(step eval.Value) (lower, upper float64, known bool) {
	lower, known = step.Get("MetricIntervalLowerBound").FloatOr(math.Inf(-1))
	upper, ok := step.Get("MetricIntervalUpperBound").FloatOr(math.Inf(1))
	return lower, upper, known && ok
}

func steps(p c.Pass, list eval.Value) {
	all, known := list.Items()
	for _, step := range all {
		lower, upper, ok := interval(step)
		switch {
		case !ok || !known:
			return
		case math.IsInf(lower, -1) && math.IsInf(upper, 1):
			p.Refuse(step, "has a step with neither bound").Help("add MetricIntervalLowerBound: 0 to scale out, or MetricIntervalUpperBound: 0 to scale in")
			return
		case lower >= upper:
			p.Refuse(step, "has a step from %g to %g", lower, upper).Help("put the lower bound below the upper one")
			return
		}
	}
	order.Sort(all, func(a, b eval.Value) int {
		first, _, _ := interval(a)
		second, _, _ := interval(b)
		return cmp.Compare(first, second)
	})
	for i := 1; i < len(all); i++ {
		_, end, _ := interval(all[i-1])
		if start, _, _ := interval(all[i]); start > end {
			p.Refuse(all[i], "has no step from %g to %g", end, start).Help("start each step where the one before it ends")
			return
		} else if start < end {
			p.Refuse(all[i], "has steps that overlap").Help("start each step where the one before it ends").Note(all[i-1], "the other")
			return
		}
	}
	if len(all) > 0 {
		openEnds(p, all[0], all[len(all)-1])
	}
}

// openEnds refuses steps that leave the metric's far values with no step.
func openEnds(p c.Pass, first, last eval.Value) {
	if lower, _, _ := interval(first); lower < 0 && !math.IsInf(lower, -1) {
		p.Refuse(first, "has no step below %g", lower).Help("remove MetricIntervalLowerBound from the lowest step")
	}
	if _, upper, _ := interval(last); upper > 0 && !math.IsInf(upper, 1) {
		p.Refuse(last, "has no step above %g", upper).Help("remove MetricIntervalUpperBound from the highest step")
	}
}

// idPrefixes gives how a ResourceId starts, by the first two parts of its dimension.
var idPrefixes = map[string]string{
	"ecs:service": "service/", "dynamodb:table": "table/", "dynamodb:index": "table/", "lambda:function": "function:", "rds:cluster": "cluster:",
	"ec2:spot-fleet-request": "spot-fleet-request/", "sagemaker:variant": "endpoint/", "elasticache:replication-group": "replication-group/",
}

func dimensionAgrees(p c.Pass, target eval.Value) {
	dimension, known := target.Get("ScalableDimension").Text()
	namespace, _, _ := strings.Cut(dimension, ":")
	prefix := idPrefixes[dimension[:max(0, strings.LastIndexByte(dimension, ':'))]]
	if given := target.Get("ServiceNamespace"); known && given.Present() && given.Is(namespace) == eval.No {
		p.Refuse(given, "has the namespace %s for the dimension %s", given, dimension).Help("write %s", namespace)
	} else if id := target.Get("ResourceId"); c.LacksPrefix(c.Picked(p.Env, id), prefix) {
		p.Refuse(id, "has the ResourceId %s, where that of %s starts with %s", id, dimension, prefix).Help("start it with %s", prefix)
	}
}
