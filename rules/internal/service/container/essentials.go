package container

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var taskEssentials = c.Table{Service: "ECS", Noun: "task definition", Types: []string{stack.TaskDefinitionType}, Rows: taskEssentialsRows}

func taskEssentialsRows() []*c.Row {
	return []*c.Row{
		{Name: "containers-missing", Source: c.Report("aws/aws-cdk#27360"), Needs: []string{"ContainerDefinitions"}},
		{Name: "containers-empty", Source: c.Preflight, Key: "ContainerDefinitions", Count: c.AtLeast(1)},
		{Name: "port-missing", Source: c.Report("aws/aws-cdk#8762"), In: "ContainerDefinitions/*/PortMappings/*", AnyOf: []string{"ContainerPort", "ContainerPortRange"}},
	}
}

// notAWSVPC leaves a role under awsvpc to its own row.
var notAWSVPC = c.Holds("", func(p c.Pass, service eval.Value) eval.Truth {
	task, _ := p.Target(service.Get("TaskDefinition"))
	return eval.Is(!task.Is(stack.TaskDefinitionType) || task.Get("NetworkMode").Is("awsvpc") != eval.Yes)
})

var serviceEssentials = c.Table{Service: "ECS", Noun: "service", Types: []string{stack.ServiceType}, Rows: serviceEssentialsRows}

func serviceEssentialsRows() []*c.Row {
	return []*c.Row{
		{Name: "role-with-balancers", Source: c.Report("aws-cloudformation/cloudformation-coverage-roadmap#1804"), When: c.When(c.Several("LoadBalancers"), notAWSVPC),
			Check: ownRole("it has several LoadBalancers"), Says: "With several target groups a service takes no `Role` but the service-linked one"},
		{Name: "role-without-balancer", Source: createService, When: c.When(c.Unset("LoadBalancers/*"), notAWSVPC),
			Check: ownRole("it has no LoadBalancers"), Says: "A service without a load balancer takes no `Role` of its own"},
		{Name: "registry-ports", Source: c.API("ecs ServiceRegistry"), In: "ServiceRegistries/*", Apart: []string{"Port", "ContainerPort"}},
	}
}
