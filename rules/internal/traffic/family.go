// Package traffic holds the rules about weights: Route 53 sets, forward actions, and the canaries of Lambda
// aliases and API Gateway stages.
package traffic

import (
	"embed"

	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = check.Family{Name: "traffic", Title: "Weighted traffic", Pages: pages, Types: []string{
	stack.RecordType, stack.RecordGroupType, stack.ListenerType, stack.ListenerRuleType, stack.TargetGroupType, stack.AliasType, stack.StateMachineAliasType,
	"AWS::ApiGateway::Stage", stack.APIDeploymentType, "AWS::Serverless::Api", "AWS::CloudFront::ContinuousDeploymentPolicy",
}}

func revisionsOf(change check.Change) (revisions rollout.Revisions) {
	if change.Before != nil {
		revisions.Before = change.Before.Stack
	}
	if change.After != nil {
		revisions.After = change.After.Stack
	}
	return revisions
}

// jointSets returns the Route 53 sets of a change. A part's Template, and a target's Stack, index changes.
func jointSets(changes []check.Change) []*rollout.JointSet {
	templates := make([]rollout.Revisions, len(changes))
	for i, change := range changes {
		templates[i] = revisionsOf(change)
	}
	return rollout.JoinSets(templates)
}
