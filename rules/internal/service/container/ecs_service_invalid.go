package container

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "ecs-service-invalid", report.Error, ecsServiceTables...)

var ecsServiceTables = []c.Table{
	{Service: "ECS", Noun: "service", Types: []string{stack.ServiceType}, Rows: serviceRows},
	serviceEssentials, {Service: "ECS", Noun: "capacity provider", Types: []string{"AWS::ECS::CapacityProvider"}, Rows: capacityProviderRows},
}

func capacityProviderRows() []*c.Row {
	return []*c.Row{
		{Name: "provider-name", Source: c.API("ecs CreateCapacityProvider"), In: "Name", Check: providerName, Says: "The name of a capacity provider does not start with `aws`, `ecs` or `fargate`"},
	}
}

var (
	createService = c.API("ecs CreateService")
	onFargate     = c.Holds("it runs on Fargate", func(p c.Pass, _ eval.Value) eval.Truth { return runsOnFargate(p.Owner.Get()) })
	taskIsAWSVPC  = c.Holds("its task's NetworkMode is awsvpc", func(p c.Pass, _ eval.Value) eval.Truth { return usesAWSVPC(p) })
	taskIsOther   = c.Holds("its task's NetworkMode is not awsvpc", func(p c.Pass, _ eval.Value) eval.Truth { return usesAWSVPC(p).Not() })
	notOnFargate  = c.Holds("", func(p c.Pass, _ eval.Value) eval.Truth { return eval.Is(runsOnFargate(p.Owner.Get()) != eval.Yes) })
	// The task sets of an external controller have the network settings.
	ownTasks = c.Quietly(c.IsNot("/DeploymentController/Type", "EXTERNAL"))
)

func serviceRows() []*c.Row {
	return []*c.Row{
		{Name: "network-missing", Source: createService, CfnLint: []string{"E3052"}, When: c.When(taskIsAWSVPC, ownTasks), Needs: []string{"NetworkConfiguration"}},
		{Name: "network-surplus", Source: createService, When: c.When(taskIsOther, notOnFargate), Forbids: []string{"NetworkConfiguration/AwsvpcConfiguration"}},
		{Name: "role", Source: createService, When: c.When(taskIsAWSVPC), Check: ownRole("its task's NetworkMode is awsvpc"), Says: "Under `awsvpc` a service takes no `Role` but the service-linked one"},
		{Name: "fargate-task", Source: c.CfnLint("E3054"), When: c.When(onFargate), Check: taskFitsFargate,
			Says: "The task of a Fargate service has `awsvpc`, a `Cpu` and `Memory` that Fargate offers, and no privileged container, host path or Docker volume"},
		{Name: "revision", Source: "a reported failure", Severity: report.Warning, In: "TaskDefinition", Check: hasRevision,
			Says: "A task definition that is written out has its revision (a warning)"},

		{Name: "balanced-port", Source: c.Preflight, In: "LoadBalancers/*", Check: balancedPort, Says: "A load balancer entry names a container of the task, and one of its ports"},
		{Name: "balancer-kind", Source: c.Preflight, In: "LoadBalancers/*", Apart: []string{"TargetGroupArn", "LoadBalancerName"}},
		{Name: "target-type", Source: createService, In: "LoadBalancers/*/TargetGroupArn", Check: targetType,
			Says: "`awsvpc` needs targets of type `ip`, and other modes `instance`"},
		{Name: "dynamic-port", Source: c.CfnLint("E3049"), Severity: report.Warning, In: "LoadBalancers/*", Check: dynamicPort,
			Says: "A dynamic host port is checked on `traffic-port` (a warning)"},

		{Name: "launch-type", Source: createService, Apart: []string{"LaunchType", "CapacityProviderStrategy"}},
		{Name: "strategy", Source: createService, In: "CapacityProviderStrategy", Check: strategy,
			Says: "In a strategy at most one `Base`, and at least one `Weight`, is above 0"},
		{Name: "fargate-placement", Source: c.Preflight, When: c.When(onFargate), Forbids: []string{"PlacementConstraints", "PlacementStrategies"}},
		{Name: "platform-version", Source: c.Preflight, When: c.When(c.Is("LaunchType", "EC2")), Forbids: []string{"PlatformVersion"}},
		{Name: "service-name", Source: createService, In: "ServiceName", Check: plainName, Says: "A service's name is made of letters, digits, `-` and `_`"},
		{Name: "public-address", Source: c.Report("aws/containers-roadmap#450"), When: c.When(c.Is("LaunchType", "EC2")),
			Key: "NetworkConfiguration/AwsvpcConfiguration/AssignPublicIp", Refuses: []string{"ENABLED"}, Help: "remove AssignPublicIp, or run the service on Fargate"},
		{Name: "exec-role", Source: c.Report("aws/aws-cli#6242"), When: c.When(c.Is("EnableExecuteCommand", "true"), onFargate), Check: hasTaskRole,
			Says: "`EnableExecuteCommand` on Fargate needs a task with a `TaskRoleArn`"},
		{Name: "daemon-count", Source: c.Preflight, When: c.When(c.Is("SchedulingStrategy", "DAEMON")), Forbids: []string{"DesiredCount", "PlacementStrategies"}},
		{Name: "registries", Source: createService, Key: "ServiceRegistries", Count: c.AtMost(1), Help: "keep one registry"},
		{Name: "connect-port", Source: c.Preflight, In: "ServiceConnectConfiguration/Services/*/PortName", Check: namedPort,
			Says: "The `PortName` of a Service Connect service is the name of a port mapping"},
	}
}

// taskOf returns the properties of a service's task definition, which are unknown unless it is in the template.
func taskOf(p c.Pass) eval.Value {
	if task, _ := p.Target(p.Owner.Get("TaskDefinition")); task.Is(stack.TaskDefinitionType) && task.Exists() != eval.No {
		return task.Get()
	}
	return eval.Value{}
}

func usesAWSVPC(p c.Pass) eval.Truth { return c.IsOneOf(taskOf(p).Get("NetworkMode"), "awsvpc") }

func runsOnFargate(service eval.Value) eval.Truth {
	return service.Get("LaunchType").Is("FARGATE").Or(service.AnyAt("CapacityProviderStrategy/*/CapacityProvider", func(v eval.Value) eval.Truth {
		return c.IsOneOf(v, "FARGATE", "FARGATE_SPOT")
	}))
}

// ownRole returns the check that a service has no role of its own, which a circumstance rules out.
func ownRole(circumstance string) func(c.Pass, eval.Value) {
	return func(p c.Pass, service eval.Value) {
		role := service.Get("Role")
		text, known := role.Text()
		if own, _ := p.Resolve(role, stack.RoleType); own != nil || known && text != "" && !strings.Contains(text, "AWSServiceRoleForECS") {
			p.Refuse(role, "has a Role of its own, while %s", circumstance).Help("remove Role: ECS uses its service-linked role")
		}
	}
}

func taskFitsFargate(p c.Pass, service eval.Value) {
	task := taskOf(p)
	if task.Get("RequiresCompatibilities").Contains("FARGATE") != eval.No {
		return // ecs-task-invalid judges it
	}
	refuse := func(fault, help string) {
		p.Refuse(service.Get("TaskDefinition"), "runs on Fargate, and its task%s", fault).Help("%s", help)
	}
	isTrue := func(v eval.Value) eval.Truth { return v.Bool(false) }
	switch {
	case usesAWSVPC(p) == eval.No:
		refuse("'s NetworkMode is not awsvpc", "give the task NetworkMode: awsvpc")
	case task.Get("Cpu").Absent() || task.Get("Memory").Absent():
		refuse(" lacks Cpu or Memory", "give the task both")
	case task.AnyAt(containers+"/Privileged", isTrue) == eval.Yes:
		refuse(" has a privileged container", "remove Privileged, or run the service on EC2")
	case task.AnyAt("Volumes/*/Host/SourcePath", eval.Value.Given).Or(task.AnyAt("Volumes/*/DockerVolumeConfiguration", eval.Value.Given)) == eval.Yes:
		refuse(" has a volume on the host", "use a volume with only a Name, or EFS, or run the service on EC2")
	default:
		fargateSize(p, task)
	}
}

func hasRevision(p c.Pass, task eval.Value) {
	if p.Owner.Get("DeploymentController", "Type").Is("CODE_DEPLOY") != eval.No {
		return // CodeDeploy picks the revision, and the CDK names the family alone for that
	}
	text, known := task.Literal()
	if family := text[strings.LastIndexByte(text, '/')+1:]; known && family != "" && !strings.Contains(family, ":") {
		p.Say(task, "names task definition %s with no revision, so CloudFormation may never see the service settle", task).
			Help("add the revision, as in %s:1, or refer to a task definition of the template", family)
	}
}

func balancedPort(p c.Pass, entry eval.Value) {
	task, name, port := taskOf(p), entry.Get("ContainerName"), entry.Get("ContainerPort")
	if name.Present() && task.Has(name, containerNames) == eval.No {
		p.Refuse(name, "balances to container %s, which its task does not have", name).Help("name a container of the task definition")
		return
	}
	for container := range task.All(containers) {
		if port.Present() && container.Get("Name").Equals(name) == eval.Yes && container.Has(port, "PortMappings/*/ContainerPort") == eval.No &&
			container.AnyAt("PortMappings/*/ContainerPortRange", eval.Value.Given) == eval.No {
			p.Refuse(port, "balances to port %s, which container %s does not map", port, name).
				Help("write one of the container's ports, or add this one to its PortMappings").Note(container.Get("PortMappings"), "the container's ports")
		}
	}
}

func targetType(p c.Pass, arn eval.Value) {
	group, _ := p.Resolve(arn, stack.TargetGroupType)
	if group == nil {
		return
	}
	kind, _ := group.Get("TargetType").TextOr("instance")
	wanted := map[eval.Truth]string{eval.Yes: "ip", eval.No: "instance"}[usesAWSVPC(p)]
	if wanted != "" && kind != "" && kind != wanted {
		p.Refuse(arn, "has target group %s of type %s, where its task's network mode needs %s", group.ID, kind, wanted).
			Help("give %s TargetType: %s", group.ID, wanted).Note(group.Get("TargetType"), "the target group")
	}
}

func dynamicPort(p c.Pass, entry eval.Value) {
	task := taskOf(p)
	group, _ := p.Resolve(entry.Get("TargetGroupArn"), stack.TargetGroupType)
	if mode, _ := task.Get("NetworkMode").TextOr("bridge"); group == nil || mode != "bridge" {
		return
	}
	checked := group.Get("HealthCheckPort")
	if _, fixed := checked.Int(); !fixed || task.Has(checked, containers+"/PortMappings/*/HostPort") != eval.No {
		return
	}
	for mapping := range task.All(containers + "/PortMappings/*") {
		host, known := mapping.Get("HostPort").IntOr(0)
		if known && host == 0 && mapping.Get("ContainerPort").Equals(entry.Get("ContainerPort")) == eval.Yes {
			p.Say(checked, "gets a new host port for each task, and target group %s checks port %s, so its tasks may never turn healthy", group.ID, checked).
				Help("write HealthCheckPort: traffic-port")
		}
	}
}

func strategy(p c.Pass, providers eval.Value) {
	positive := func(v eval.Value) bool {
		number, _ := v.Int()
		return number > 0
	}
	for first, second := range providers.Pairs("*/Base") {
		if positive(first) && positive(second) {
			p.Refuse(second, "gives a Base to two capacity providers").Help("keep one Base above 0").Note(first, "the other")
		}
	}
	items, known := providers.Items()
	if known && len(items) > 0 && !slices.ContainsFunc(items, func(item eval.Value) bool {
		weight, known := item.Get("Weight").IntOr(0)
		return weight > 0 || !known
	}) {
		p.Refuse(providers, "gives every capacity provider a Weight of 0, which is the default").Help("give one a Weight above 0")
	}
}

func namedPort(p c.Pass, name eval.Value) {
	if taskOf(p).Has(name, containers+"/PortMappings/*/Name") == eval.No {
		p.Refuse(name, "offers port %s through Service Connect, and its task has no port of that name", name).Help("add Name: %s to a port mapping", name)
	}
}

func hasTaskRole(p c.Pass, service eval.Value) {
	if taskOf(p).Get("TaskRoleArn").Absent() {
		p.Refuse(service.Get("EnableExecuteCommand").Use(), "has EnableExecuteCommand, and its task has no TaskRoleArn").
			Help("give the task a role that may open the channels of ssmmessages")
	}
}

func providerName(p c.Pass, name eval.Value) {
	if text, _ := p.Stated(name); c.Whole(`(aws|ecs|fargate).*`).MatchString(text.Head()) {
		p.Refuse(name, "has the name %s, but those that start with aws, ecs or fargate are reserved", name).Help("start it with another word")
	}
}
