package lambda

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "deployment-group-invalid", Severity: report.Error, SeesRefused: true, Check: checkDeploymentGroupInvalid})

func checkDeploymentGroupInvalid(p *check.Pass) {
	for group := range p.Each(stack.DeploymentGroupType) {
		if rollout.ApplicationOf(p.Stack, group) == nil || rollout.Platform(p.Stack, group) != rollout.LambdaPlatform {
			continue
		}
		for judge := range eval.Apart(p.Env, checkPlatforms, checkStyle, checkRollbackEvents, checkAlarmsListed, checkAlarmsDiffer) {
			judge(p, group)
		}
	}
	for config := range p.Each(stack.DeploymentConfigType) {
		switch platform, _ := config.Get("ComputePlatform").Text(); platform {
		case rollout.LambdaPlatform:
			checkConfig(p, config)
			checkRouting(p, config)
		case rollout.ECSPlatform:
			checkRouting(p, config)
		}
	}
}

func checkPlatforms(p *check.Pass, group *stack.Resource) {
	checkPlatform(p, group, "application", rollout.ApplicationOf(p.Stack, group))
	if config := rollout.ConfigOf(p.Stack, group).Resource; config != nil {
		checkPlatform(p, group, "configuration", config)
	}
}

func checkPlatform(p *check.Pass, group *stack.Resource, noun string, r *stack.Resource) {
	platform := r.Get("ComputePlatform")
	name, known := platform.TextOr(rollout.ServerPlatform)
	if !known || name == rollout.LambdaPlatform {
		return
	}
	var at check.Place = platform
	if platform.Absent() {
		at, name = r, "Server by default"
	}
	p.Report(at, "%s %s is used to deploy a Lambda alias but its platform is %s, so CodeDeploy rejects the deployment",
		noun, r.ID, name).
		Help("set `ComputePlatform: Lambda`").
		Note(group, "used by this group")
}

func checkStyle(p *check.Pass, group *stack.Resource) {
	const help = "write `DeploymentStyle: {DeploymentType: BLUE_GREEN, DeploymentOption: WITH_TRAFFIC_CONTROL}`"
	required := []tree.Entry{
		tree.Pair("DeploymentType", tree.NewString("BLUE_GREEN")),
		tree.Pair("DeploymentOption", tree.NewString("WITH_TRAFFIC_CONTROL")),
	}
	style, missing := group.Get("DeploymentStyle"), false
	for _, setting := range required {
		value := style.Get(setting.Key.Text)
		missing = missing || value.Absent()
		if !value.Absent() && value.Is(setting.Value.Text) == eval.No {
			p.Report(value, "Lambda group %s has the %s %s, so CodeDeploy rejects it",
				group.ID, setting.Key.Text, value).Help(help)
			return
		}
	}
	if missing {
		// Reports differ on whether CloudFormation fills in the style.
		p.Report(style, "Lambda group %s lacks the blue/green DeploymentStyle with traffic control, the only one that CodeDeploy takes for Lambda",
			group.ID).
			Severity(report.Warning).Help(help).
			Suggest("add the deployment style", edit.Set(ownProperties(group), "DeploymentStyle", tree.NewMap(required...)))
	}
}

func checkRollbackEvents(p *check.Pass, group *stack.Resource) {
	rollback := group.Get("AutoRollbackConfiguration")
	if rollback.Get("Enabled").Bool(false) == eval.Yes && rollback.Get("Events").Empty() == eval.Yes {
		p.Report(rollback.Get("Events"), "group %s enables rollback for no event, so CodeDeploy rejects it", group.ID).
			Help("list %s and %s in Events", rollout.OnFailure, rollout.OnAlarm)
	}
}

func checkAlarmsListed(p *check.Pass, group *stack.Resource) {
	alarms := group.Get("AlarmConfiguration", "Alarms")
	if !group.Generated() && group.Get("AlarmConfiguration", "Enabled").Bool(false) == eval.Yes && alarms.Empty() == eval.Yes {
		p.Report(alarms, "group %s enables alarms but lists none, so CodeDeploy rejects it", group.ID).
			Help("list an alarm on the alias's errors")
	}
}

func checkAlarmsDiffer(p *check.Pass, group *stack.Resource) {
	alarms := group.Get("AlarmConfiguration", "Alarms")
	// A name's spelling picks the slots to compare, and the scenario decides whether both are there.
	slots, _ := alarms.Slots()
	if slots < 2 || allDiffer(p, alarms, slots) {
		return
	}
	slotsBySpelling := map[string][]int{}
	for slot := range slots {
		for range p.Env.Scenarios() {
			name := alarms.At(slot).Get("Name")
			if !name.IsScalar() {
				continue
			}
			spelling := p.Expand(name.Symbolic()).String()
			earlier := slotsBySpelling[spelling]
			if last := len(earlier) - 1; last >= 0 && earlier[last] == slot {
				earlier = earlier[:last]
			}
			checkRepeated(p, group, alarms, slot, earlier)
			slotsBySpelling[spelling] = append(earlier, slot)
		}
	}
}

// allDiffer settles the usual list at little cost: each slot is written as a Ref to a resource of its own, which
// declares no name.
func allDiffer(p *check.Pass, alarms eval.Value, slots int) bool {
	items := alarms.Node().Elements()
	seen := make(map[*stack.Resource]bool, slots)
	for _, item := range items {
		alarm := p.Resource(item.Get("Name", "Ref").Value())
		if !alarm.Is(stack.AlarmType) || seen[alarm] || alarm.PropertiesNode().Get("AlarmName") != nil || alarm.PropertiesNode().IsCall() {
			return false
		}
		seen[alarm] = true
	}
	return len(items) == slots
}

// checkRepeated reports the alarm in a slot if one of some earlier slots has the same.
func checkRepeated(p *check.Pass, group *stack.Resource, alarms eval.Value, slot int, earlier []int) {
	name := alarms.At(slot).Get("Name")
	for _, other := range earlier {
		first := alarms.At(other).Get("Name")
		if eval.Compare(p.Expand(name.Symbolic()), p.Expand(first.Symbolic())) != eval.Yes {
			continue
		}
		finding := p.Report(name.Use(), "alarm %s is listed twice for %s, so CodeDeploy rejects the deployment group",
			name, group.Source.ID).
			Help("remove one").
			Note(first.Use(), "first listed here")
		if inGlobals(first.Use().Written()) {
			finding.Help("remove one; a function's Alarms are added to those of Globals")
		}
		items := alarms.Node().Elements()
		if slot < len(items) && !items[slot].Written().IsChoice() && !items[other].Written().IsChoice() {
			finding.Offer(tree.Equal(items[slot], items[other]), "remove the repeated alarm", edit.Remove(items[slot].Written()))
		}
		return
	}
}
