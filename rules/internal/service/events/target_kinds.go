package events

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var targetKinds = c.Table{Service: "EventBridge", Noun: "rule", Types: []string{stack.RuleType}, Rows: targetKindRows}

func targetKindRows() []*c.Row {
	return []*c.Row{
		{Name: "target-service", Source: c.Report("aws-cloudformation/cfn-lint#4505"), In: targets + "/Arn", Check: takesEvents,
			Says: "A target is no role, bucket, table, key or secret"},
		{Name: "role-unwanted", Source: c.Report("aws-cloudformation/cloudformation-coverage-roadmap#351"), In: targets,
			When:    c.When(c.Holds("the target is a log group", func(p c.Pass, target eval.Value) eval.Truth { return eval.Is(p.ServiceOf(target.Get("Arn")) == "logs") })),
			Forbids: []string{"RoleArn"}, Help: "remove RoleArn, and admit EventBridge in an AWS::Logs::ResourcePolicy"},
	}
}

func takesEvents(p c.Pass, arn eval.Value) {
	if service := p.ServiceOf(arn); slices.Contains([]string{"iam", "s3", "dynamodb", "kms", "secretsmanager"}, service) {
		p.Refuse(arn, "has a target in %s, which takes no events", service).Help("write the ARN of what the rule should call, such as a function or a queue")
	}
}
