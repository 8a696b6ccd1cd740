package alarm

import (
	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/advice"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "alarms-missing", Severity: report.Warning, Check: checkMissing})

func checkMissing(p *check.Pass) {
	hooks := rollout.HookFunctions(p.Stack) // a hook's own rollout is the mistake of hook-shifts-traffic
	subjects := p.OfType(stack.AliasType, stack.StateMachineAliasType, stack.ServiceType, stack.DeploymentGroupType)
	for _, subject := range subjects {
		// Alarms on one branch only are a deliberate choice, commonly "in production".
		if p.Env.Possibly(func() bool { return isWatched(p, subject) }) {
			continue
		}
		for range subject.Scenarios() {
			if r := rollout.Of(p.Stack, subject); r != nil && r.Shift().Gradual() == eval.Yes && !hooks[r.Function] {
				reportMissing(p, r)
			}
		}
	}
}

func isWatched(p *check.Pass, subject *stack.Resource) bool {
	r := rollout.Of(p.Stack, subject)
	if r == nil || subject.Exists() == eval.No {
		return false
	}
	// ECS can run a hook after each step. CodeDeploy runs none while traffic is shifting.
	if r.Kind == rollout.ECS && r.Group == nil && subject.Get("DeploymentConfiguration", "LifecycleHooks").Empty() != eval.Yes {
		return true
	}
	return r.AnyEntry(func(rollout.Entry) eval.Truth { return eval.Yes }) != eval.No
}

func reportMissing(p *check.Pass, r *rollout.Rollout) {
	const consequence = "so the rollout only waits, and reaches 100% whatever happens"
	list, flag := r.AlarmList()
	written := list.Use().Written()
	switch {
	case r.Kind == rollout.Lambda && !r.Group.Generated() && flag.Bool(false) == eval.Yes &&
		rollout.ApplicationOf(p.Stack, r.Group) != nil:
		// CodeDeploy refuses enabled alarms without a list, which deployment-group-invalid reports.
	case list.Empty() == eval.No:
		p.Report(flag.Use(), "%s shifts traffic gradually with its alarms switched off, %s", r, consequence).
			Help("switch the alarms on")
	case r.Subject.Generated() && len(written.Elements()) > 1 && p.Env.Eval(written.Items[0]).Absent():
		p.Report(written.Items[0], "SAM drops every alarm of %s because the list starts with AWS::NoValue, %s", r, consequence).
			Help("remove this item").
			Suggest("remove AWS::NoValue", edit.Remove(written.Items[0]))
	default:
		finding := p.Report(placeForAlarms(r, written), "%s shifts traffic gradually with no alarm, %s", r, consequence).
			Help("list an alarm on its errors, or move all traffic at once").
			Note(r.Shift().At.Use(), "the gradual shift")
		if r.Function != nil && r.Subject.Generated() {
			finding.Suggest("add an alarm on the alias's errors", addErrorsAlarm(p, r)...)
		}
	}
}

// placeForAlarms returns the empty list, or what lacks it. A function that inherits its preference is named
// itself, because its alarm would go there and not in Globals.
func placeForAlarms(r *rollout.Rollout, written *tree.Node) check.Place {
	if section, _ := written.Section(); section != "Resources" {
		return r.Subject.Source
	}
	if empty := r.Subject.Source.Node.Get("Properties", sam.PreferenceKey, "Alarms"); empty != nil {
		return empty
	}
	return written
}

func addErrorsAlarm(p *check.Pass, r *rollout.Rollout) []edit.Edit {
	function, resource, id := r.Function.Source, aliasResource(r), r.Function.ID+"ErrorsAlarm"
	properties := function.Node.Get("Properties")
	inherited := p.Root.Get("Globals", "Function", sam.PreferenceKey, "Alarms")
	if resource == nil || p.Resource(id) != nil || p.Env.Parameter(id) != nil || function.Node.Get("Condition") != nil ||
		len(inherited.Elements()) > 0 || !properties.IsMap() || properties.IsCall() {
		return nil
	}
	text := func(key, value string) tree.Entry { return tree.Pair(key, tree.NewString(value)) }
	alarm := tree.NewMap(text("Type", stack.AlarmType), tree.Pair("Properties", tree.NewMap(
		text("Namespace", cloudwatch.LambdaNamespace), text("MetricName", "Errors"),
		tree.Pair("Dimensions", tree.NewList(
			advice.NewDimension("FunctionName", tree.NewRef(function.ID)), advice.NewDimension("Resource", resource))),
		text("Statistic", "Sum"), tree.Pair("Period", tree.NewInt(60)), tree.Pair("EvaluationPeriods", tree.NewInt(1)),
		text("ComparisonOperator", "GreaterThanThreshold"), tree.Pair("Threshold", tree.NewInt(0)),
		text("TreatMissingData", "notBreaching"),
	)))
	alarms := tree.NewList(tree.NewRef(id))
	listing := edit.Set(properties, sam.PreferenceKey, tree.NewMap(tree.Pair("Alarms", alarms)))
	if preference := properties.Get(sam.PreferenceKey); preference != nil {
		listing = edit.Set(preference, "Alarms", alarms)
	}
	return []edit.Edit{listing, edit.Set(p.Root.Get("Resources"), id, alarm)}
}
