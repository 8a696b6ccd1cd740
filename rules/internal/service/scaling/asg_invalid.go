package scaling

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	autoScaling = "Auto Scaling"
	overrides   = "MixedInstancesPolicy/LaunchTemplate/Overrides"
)

var (
	sizes       = []string{"MinSize", "DesiredCapacity", "MaxSize"}
	createGroup = c.API("autoscaling CreateAutoScalingGroup")
	putHook     = c.API("autoscaling PutLifecycleHook")
)

var _ = c.Add(&Family, "asg-invalid", report.Error, asgTables...)

var asgTables = []c.Table{
	{Service: autoScaling, Noun: "group", Types: []string{stack.AutoScalingGroupType}, Rows: groupRows},
	{Service: autoScaling, Noun: "scheduled action", Types: []string{"AWS::AutoScaling::ScheduledAction"}, Rows: scheduledActionRows},
	{Service: autoScaling, Noun: "hook", Types: []string{"AWS::AutoScaling::LifecycleHook"}, Rows: hookRows},
	{Service: autoScaling, Noun: "warm pool", Types: []string{"AWS::AutoScaling::WarmPool"}, Rows: warmPoolRows},
}

func groupRows() []*c.Row {
	return []*c.Row{
		{Name: "sizes", Source: createGroup, CfnLint: []string{"E3706"}, Ascending: sizes},
		{Name: "placement", Source: c.Preflight, When: c.When(c.Unset("InstanceId")), AnyOf: []string{"VPCZoneIdentifier", "AvailabilityZones", "AvailabilityZoneIds"}},
		{Name: "health-checks", Source: createGroup, CfnLint: []string{"E3056", "E3030"}, In: "HealthCheckType", Check: healthChecks, Says: "`EC2` is not listed beside another health check"},
		{Name: "lifetime", Source: c.Preflight, When: c.When(c.IsNot("MaxInstanceLifetime", "0")), Key: "MaxInstanceLifetime", Range: c.Between(86_400, 31_536_000)},
		{Name: "granularity", Source: c.API("autoscaling EnableMetricsCollection"), In: "MetricsCollection/*", Key: "Granularity", Words: []string{"1Minute"}},
		{Name: "target-type", Source: c.Report("hashicorp/terraform#18674"), In: "TargetGroupARNs/*", Check: takesInstances, Says: "A group's target groups are of type `instance`"},
		{Name: "classic-balancer", Source: createGroup, In: "LoadBalancerNames/*", Check: isClassic, Says: "`LoadBalancerNames` holds only classic load balancers"},
		{Name: "template-group-names", Source: c.Report("alphagov/gsp#596"), When: c.When(c.Set("VPCZoneIdentifier")),
			Check: c.At(groupsByID, "LaunchTemplate/LaunchTemplateId", "MixedInstancesPolicy/LaunchTemplate/LaunchTemplateSpecification/LaunchTemplateId"),
			Says:  "The launch template of a group with subnets has `SecurityGroupIds`, not `SecurityGroups`"},
		{Name: "inline-hook-timeout", Source: putHook, In: "LifecycleHookSpecificationList/*", Key: "HeartbeatTimeout", Range: c.Between(30, 7200)},
		{Name: "inline-hook-target", Source: c.Preflight, In: "LifecycleHookSpecificationList/*", Check: hookTarget, Says: "The same holds of a group's own hooks as of separate ones"},
		{Name: "override-twice", Source: c.Preflight, In: overrides, Check: distinctOverrides, Says: "No instance type is overridden twice with one launch template"},
		{Name: "override-count", Source: c.Preflight, Key: overrides, Count: c.AtMost(40)},
		{Name: "override-weights", Source: c.Preflight, In: overrides + "/*", Needs: []string{"WeightedCapacity"},
			When: c.When(c.Holds("another override has a weight", func(p c.Pass, _ eval.Value) eval.Truth { return isWeighted(p.Owner) }))},
	}
}

func scheduledActionRows() []*c.Row {
	return []*c.Row{
		{Name: "scheduled-sizes", Source: c.Preflight, Ascending: sizes},
	}
}

func hookRows() []*c.Row {
	return []*c.Row{
		{Name: "hook-timeout", Source: putHook, Key: "HeartbeatTimeout", Range: c.Between(30, 7200)},
		{Name: "hook-target", Source: c.Preflight, Check: hookTarget, Says: "A hook has a target and a role together, but no role for a function"},
	}
}

func warmPoolRows() []*c.Row {
	return []*c.Row{
		{Name: "warm-pool", Source: c.Preflight, In: "AutoScalingGroupName", Check: warmPool, Says: "A group with Spot instances or weights has no warm pool"},
	}
}

func healthChecks(p c.Pass, types eval.Value) {
	text, _ := types.Text()
	if listed := strings.Split(strings.ReplaceAll(text, " ", ""), ","); len(listed) > 1 && slices.Contains(listed, "EC2") {
		p.Refuse(types, "lists EC2 beside another health check").Help("remove EC2, which always applies")
	}
}

func takesInstances(p c.Pass, arn eval.Value) {
	if group, _ := p.Resolve(arn, stack.TargetGroupType); group != nil && c.IsOneOf(group.Get("TargetType"), "ip", "lambda", "alb") == eval.Yes {
		p.Refuse(arn, "has the target group %s of type %s, where it needs instance", group.ID, group.Get("TargetType")).
			Help("set its TargetType to instance, or remove it here if a service of ECS registers the targets")
	}
}

func isClassic(p c.Pass, name eval.Value) {
	if balancer, _ := p.Target(name); balancer.Is("AWS::ElasticLoadBalancingV2::LoadBalancer", stack.TargetGroupType) {
		p.Refuse(name, "has %s in LoadBalancerNames, which is only for classic load balancers", balancer.ID).Help("give the ARN of a target group in TargetGroupARNs")
	}
}

func groupsByID(p c.Pass, id eval.Value) {
	if template, _ := p.Resolve(id, stack.LaunchTemplateType); template != nil {
		if names := template.Get("LaunchTemplateData", "SecurityGroups"); names.Given() == eval.Yes {
			p.Refuse(names.Use(), "has subnets, and its launch template %s gives SecurityGroups by name", template.ID).Help("give the ids of the groups as SecurityGroupIds")
		}
	}
}

func hookTarget(p c.Pass, hook eval.Value) {
	target, role := hook.Get("NotificationTargetARN"), hook.Get("RoleARN")
	switch service := p.ServiceOf(target); {
	case service == "lambda" && role.Given() == eval.Yes:
		p.Refuse(role, "has a RoleARN for a hook that calls a function").Help("remove RoleARN")
	case (service == "sns" || service == "sqs") && role.Absent():
		p.Refuse(target, "has a hook with a NotificationTargetARN and no RoleARN").Help("add a role that may publish to the target")
	case target.Absent() && role.Given() == eval.Yes:
		p.Refuse(role, "has a hook with a RoleARN and no NotificationTargetARN").Help("add the target, or remove the role")
	}
}

func distinctOverrides(p c.Pass, list eval.Value) {
	for first, second := range list.Pairs("*") {
		kind := second.Get("InstanceType")
		if kind.Equals(first.Get("InstanceType")) == eval.Yes && first.Get("LaunchTemplateSpecification").Absent() && second.Get("LaunchTemplateSpecification").Absent() {
			p.Refuse(kind.Use(), "lists the instance type %s twice", kind).Help("remove one of the two").Note(first, "the first")
		}
	}
}

func isWeighted(group *stack.Resource) eval.Truth {
	return group.Get().AnyAt(overrides+"/*/WeightedCapacity", eval.Value.Given)
}

func warmPool(p c.Pass, name eval.Value) {
	group, _ := p.Resolve(name, stack.AutoScalingGroupType)
	if group == nil {
		return
	}
	onDemand, known := group.Get("MixedInstancesPolicy", "InstancesDistribution", "OnDemandPercentageAboveBaseCapacity").Int()
	spot := known && onDemand < 100
	if template, _ := p.Resolve(group.Get("LaunchTemplate", "LaunchTemplateId"), stack.LaunchTemplateType); template != nil {
		spot = spot || template.Get("LaunchTemplateData", "InstanceMarketOptions", "MarketType").Is("spot") == eval.Yes
	}
	if spot {
		p.Refuse(name, "is for group %s, which asks for Spot instances", group.ID).Help("use On-Demand instances, or remove the pool")
	} else if isWeighted(group) == eval.Yes {
		p.Refuse(name, "is for group %s, whose instances have weights", group.ID).Help("remove the weights, or the pool")
	}
}
