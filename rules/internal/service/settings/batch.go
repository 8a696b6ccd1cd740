package settings

import (
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	computeResource = c.API("batch ComputeResource")
	onFargate       = c.When(c.Is("Type", "FARGATE", "FARGATE_SPOT"))
	forFargate      = c.When(c.Is("/PlatformCapabilities/*", "FARGATE"))
)

var batchEnvironments = c.Table{Service: "Batch", Noun: "compute environment", Types: []string{"AWS::Batch::ComputeEnvironment"}, Rows: batchEnvironmentRows}

func batchEnvironmentRows() []*c.Row {
	return []*c.Row{
		{Name: "batch-fargate-settings", Source: computeResource, In: "ComputeResources", When: onFargate,
			Forbids: []string{"AllocationStrategy", "Ec2KeyPair", "InstanceRole", "InstanceTypes", "LaunchTemplate"}},
		{Name: "batch-fargate-groups", Source: computeResource, In: "ComputeResources", When: onFargate, Needs: []string{"SecurityGroupIds"}},
		{Name: "batch-instance-role", Source: computeResource, In: "ComputeResources", When: c.When(c.Is("Type", "EC2", "SPOT")), Needs: []string{"InstanceRole"}},
	}
}

var batchJobs = c.Table{Service: "Batch", Noun: "job definition", Types: []string{"AWS::Batch::JobDefinition"}, Rows: batchJobRows}

func batchJobRows() []*c.Row {
	return []*c.Row{
		{Name: "batch-execution-role", Source: c.API("batch ContainerProperties"), In: "ContainerProperties", When: forFargate, Needs: []string{"ExecutionRoleArn", "ResourceRequirements"}},
		{Name: "batch-attempts", Source: c.API("batch RetryStrategy"), Key: "RetryStrategy/Attempts", Range: c.Between(1, 10)},
		{Name: "batch-timeout", Source: c.API("batch JobTimeout"), Key: "Timeout/AttemptDurationSeconds", Range: c.AtLeast(60)},
	}
}
