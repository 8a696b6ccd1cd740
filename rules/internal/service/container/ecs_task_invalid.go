package container

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "ecs-task-invalid", report.Error, ecsTaskTables...)

var ecsTaskTables = []c.Table{
	{Service: "ECS", Noun: "task definition", Types: []string{stack.TaskDefinitionType}, Rows: taskRows},
	taskEssentials, batchJobs,
}

const (
	containers     = "ContainerDefinitions/*"
	containerNames = containers + "/Name"
	efs            = "Volumes/*/EFSVolumeConfiguration"
)

var (
	register  = c.API("ecs RegisterTaskDefinition")
	fargate   = c.Is("/RequiresCompatibilities/*", "FARGATE")
	awsvpc    = c.Is("/NetworkMode", "awsvpc")
	awslogs   = c.Is("LogConfiguration/LogDriver", "awslogs")
	fargateID = []string{"E3048"}
)

func taskRows() []*c.Row {
	return []*c.Row{
		{Name: "fargate-network-mode", Source: c.CfnLint("E3048"), CfnLint: fargateID, When: c.When(fargate), Check: needsAWSVPC,
			Says: "A Fargate task has `NetworkMode: awsvpc`"},
		{Name: "fargate-size-missing", Source: c.CfnLint("E3048"), CfnLint: fargateID, When: c.When(fargate), Needs: []string{"Cpu", "Memory"}},
		{Name: "fargate-size", Source: register, CfnLint: []string{"E3047", "E3048"}, When: c.When(fargate), Check: fargateSize,
			Says: "`Cpu` and `Memory` are a pair that Fargate offers. Sizes above 16 vCPU are not judged"},
		{Name: "fargate-task-setting", Source: c.Preflight, CfnLint: fargateID, When: c.When(fargate),
			Forbids: []string{"IpcMode", "PlacementConstraints", "Volumes/*/Host/SourcePath", "Volumes/*/DockerVolumeConfiguration"}},
		{Name: "fargate-pid-mode", Source: c.Preflight, When: c.When(fargate), Key: "PidMode", Refuses: []string{"host"}},
		{Name: "fargate-privileged", Source: c.Preflight, In: containers, When: c.When(fargate), Key: "Privileged", Refuses: []string{"true"}},
		{Name: "fargate-gpu", Source: c.Preflight, In: containers, When: c.When(fargate), Key: "ResourceRequirements/*/Type", Refuses: []string{"GPU"}},
		{Name: "fargate-linux-setting", Source: c.Preflight, In: containers + "/LinuxParameters", When: c.When(fargate),
			Forbids: []string{"Devices", "MaxSwap", "SharedMemorySize"}},
		{Name: "fargate-capability", Source: c.Preflight, In: containers + "/LinuxParameters", When: c.When(fargate),
			Key: "Capabilities/Add/*", Words: []string{"SYS_PTRACE"}, Help: "remove it, or run the task on EC2"},
		{Name: "storage", Source: register, Key: "EphemeralStorage/SizeInGiB", Range: c.Between(21, 200)},

		{Name: "fargate-log-driver", Source: register, CfnLint: []string{"E3713"}, In: containers + "/LogConfiguration", When: c.When(fargate),
			Key: "LogDriver", Words: []string{"awslogs", "splunk", "awsfirelens"}},
		{Name: "awslogs-options", Source: c.CfnLint("E3046"), In: containers, When: c.When(awslogs), Check: logOptions,
			Says: "`awslogs` has the options `awslogs-group` and `awslogs-region` and, on Fargate, `awslogs-stream-prefix`"},
		{Name: "awslogs-role", Source: c.Preflight, Needs: []string{"ExecutionRoleArn"},
			When: c.When(fargate, c.Holds("a container logs through awslogs", logsThrough("awslogs")))},
		{Name: "firelens-router", Source: c.Preflight, In: containers + "/LogConfiguration/LogDriver", Check: needsRouter,
			Says: "`awsfirelens` needs a container with `FirelensConfiguration`"},
		{Name: "secrets-role", Source: c.Preflight, When: c.When(c.Set(containers + "/Secrets")), Needs: []string{"ExecutionRoleArn"}},

		{Name: "host-port", Source: register, CfnLint: []string{"E3053"}, In: containers + "/PortMappings/*",
			When: c.When(c.Is("/NetworkMode", "awsvpc", "host")), Check: hostPort,
			Says: "Under `awsvpc` or `host`, `HostPort` is absent or equals `ContainerPort`"},
		{Name: "awsvpc-setting", Source: c.Preflight, In: containers, When: c.When(awsvpc), Forbids: []string{"Links", "Hostname", "ExtraHosts", "DnsServers"}},

		{Name: "essential", Source: c.CfnLint("E3042"), In: "ContainerDefinitions", Check: oneIsEssential,
			Says: "One container is essential, as each is by default"},
		{Name: "family", Source: c.Report("aws/amazon-ecs-cli#37"), In: "Family", Check: plainName, Says: "A family is made of letters, digits, `-` and `_`"},
		{Name: "container-name", Source: c.Report("cds-snc/notification-terraform#328"), In: containerNames, Check: plainName, Says: "A container's name is made of letters, digits, `-` and `_`"},
		{Name: "secret-twice", Source: c.Report("CircleCI-Public/aws-ecs-orb#190"), In: containers, Unique: []string{"Secrets/*/Name"}},
		{Name: "secret-and-variable", Source: c.Report("compose-x/ecs_composex#707"), In: containers, Check: secretsAreNoVariables, Says: "No name is in both `Secrets` and `Environment`"},
		{Name: "host-port-twice", Source: c.Report("aws/amazon-ecs-agent#1220"), Check: hostPortsOnce, Says: "Two containers do not map one port of the host"},
		{Name: "stop-timeout", Source: register, In: containers, When: c.When(fargate), Key: "StopTimeout", Range: c.AtMost(120)},
		{Name: "container-name-twice", Source: c.Preflight, Unique: []string{containerNames}},
		{Name: "port-name-twice", Source: c.Preflight, Unique: []string{containers + "/PortMappings/*/Name"}},
		{Name: "container-undefined", Source: c.Preflight, In: containers,
			Each: []string{"DependsOn/*/ContainerName", "VolumesFrom/*/SourceContainer", "/ProxyConfiguration/ContainerName"}, Among: []string{"/" + containerNames}},
		{Name: "volume-undefined", Source: c.Preflight, In: containers, Each: []string{"MountPoints/*/SourceVolume"}, Among: []string{"/Volumes/*/Name"}},
		{Name: "dependency-condition", Source: c.Preflight, In: containers + "/DependsOn/*", Check: dependencyCondition,
			Says: "`HEALTHY` waits for a container with a health check, and `COMPLETE` or `SUCCESS` for one that is not essential"},

		{Name: "container-memory", Source: c.Preflight, In: containers, Check: containerMemory,
			Says: "A container has `Memory` or `MemoryReservation` if the task has no `Memory`, and reservation ≤ container ≤ task"},
		{Name: "cpu-sum", Source: c.Preflight, Check: cpuSum, Says: "The containers' `Cpu` adds up to at most the task's"},
		{Name: "ulimit", Source: c.Preflight, In: containers + "/Ulimits/*", When: c.When(c.IsNot("HardLimit", "-1")), Ascending: []string{"SoftLimit", "HardLimit"}},

		{Name: "health-interval", Source: register, In: containers + "/HealthCheck", Key: "Interval", Range: c.Between(5, 300)},
		// The API's text says 60, but the CDK takes 120.
		{Name: "health-timeout", Source: "the CDK's ContainerDefinition", In: containers + "/HealthCheck", Key: "Timeout", Range: c.Between(2, 120)},
		{Name: "health-retries", Source: register, In: containers + "/HealthCheck", Key: "Retries", Range: c.Between(1, 10)},
		{Name: "health-start-period", Source: register, In: containers + "/HealthCheck", Key: "StartPeriod", Range: c.Between(0, 300)},

		{Name: "efs-encryption", Source: c.Preflight, In: efs, When: c.When(c.IsNot("TransitEncryption", "ENABLED")),
			Key: "AuthorizationConfig/IAM", Refuses: []string{"ENABLED"}, Help: "add TransitEncryption: ENABLED"},
		{Name: "efs-root", Source: c.Preflight, In: efs, When: c.When(c.Set("AuthorizationConfig/AccessPointId"), c.Set("RootDirectory")),
			Key: "RootDirectory", Words: []string{"/"}, Help: "remove RootDirectory: the access point sets the root"},
	}
}

func needsAWSVPC(p c.Pass, task eval.Value) {
	const help = "write NetworkMode: awsvpc"
	if mode := task.Get("NetworkMode"); mode.Absent() {
		p.Refuse(p.Owner, "is for Fargate, and has the default network mode instead of awsvpc").Help(help)
	} else if c.IsOneOf(mode, "awsvpc") == eval.No {
		p.Refuse(mode, "is for Fargate, and has the network mode %s instead of awsvpc", mode).Help(help)
	}
}

func hostPort(p c.Pass, mapping eval.Value) {
	host, known := mapping.Get("HostPort").Int()
	if own, ok := mapping.Get("ContainerPort").Int(); known && ok && host != own && host != 0 {
		p.Refuse(mapping.Get("HostPort"), "maps host port %d to container port %d, which must be equal under NetworkMode %s",
			host, own, p.Owner.Get("NetworkMode")).Help("remove HostPort")
	}
}

func oneIsEssential(p c.Pass, list eval.Value) {
	if list.Empty() == eval.No && list.AnyAt("*", isEssential) == eval.No {
		p.Refuse(list, "has no essential container").Help("remove Essential: false from the container that the task is for")
	}
}

func isEssential(container eval.Value) eval.Truth { return container.Get("Essential").Bool(true) }

func dependencyCondition(p c.Pass, dependency eval.Value) {
	name, condition := dependency.Get("ContainerName"), dependency.Get("Condition")
	for other := range p.Owner.Get().All(containers) {
		switch {
		case other.Get("Name").Equals(name) != eval.Yes:
		case c.IsOneOf(condition, "HEALTHY") == eval.Yes && other.Get("HealthCheck").Absent():
			p.Refuse(condition, "waits until container %s is HEALTHY, and that has no HealthCheck", name).
				Help("give %s a HealthCheck, or wait for START", name)
		case c.IsOneOf(condition, "COMPLETE", "SUCCESS").And(isEssential(other)) == eval.Yes:
			p.Refuse(condition, "waits for %s of container %s, whose end would stop the task as it is essential", condition, name).
				Help("give %s Essential: false", name)
		}
	}
}

func plainName(p c.Pass, name eval.Value) {
	text, _ := p.Stated(name)
	// Angle brackets and braces mark what a tool fills in.
	if written := c.Written(text); !c.Whole(`[\w-]*|.*[<{].*`).MatchString(written) {
		p.Refuse(name, "has the name %s, which is not made of letters, digits, - and _", name).Help("write - in place of the other characters")
	}
}

func secretsAreNoVariables(p c.Pass, container eval.Value) {
	for name := range container.All("Secrets/*/Name") {
		if container.Has(name, "Environment/*/Name") == eval.Yes {
			p.Refuse(name, "has %s both as a secret and as a variable of container %s", name, container.Get("Name")).Help("remove it from Environment")
		}
	}
}

func hostPortsOnce(p c.Pass, task eval.Value) {
	key := "HostPort"
	if c.IsOneOf(task.Get("NetworkMode"), "awsvpc", "host") == eval.Yes {
		key = "ContainerPort"
	}
	for earlier, later := range task.Pairs(containers) {
		for mapping := range later.All("PortMappings/*") {
			port := mapping.Get(key)
			same := func(other eval.Value) eval.Truth {
				own, known := mapping.Get("Protocol").TextOr("tcp")
				theirs, _ := other.Get("Protocol").TextOr("tcp")
				return other.Get(key).Equals(port).And(eval.Is(known && strings.EqualFold(own, theirs)))
			}
			if number, _ := port.Int(); number > 0 && earlier.AnyAt("PortMappings/*", same) == eval.Yes {
				p.Refuse(port.Use(), "maps port %d for both %s and %s", number, earlier.Get("Name"), later.Get("Name")).Help("give each container a port of its own")
			}
		}
	}
}
