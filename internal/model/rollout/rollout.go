// Package rollout says what deploys how: the schedule of each traffic shift, its hooks, the capacity and
// weights that it moves, and what each alarm can see of it and how soon. The rules judge it and `plan`
// draws it. Everything here is evaluated in the current scenario, and holds only there.
package rollout

import (
	"iter"
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Kind is what a rollout deploys, spelt as in the JSON of `plan`.
type Kind string

// The kinds of rollout.
const (
	Lambda       Kind = "lambda"
	StateMachine Kind = "state-machine"
	ECS          Kind = "ecs"
	AutoScaling  Kind = "asg"
	// Daemon and Configuration have alarms but no schedule that is known, so only Guarded yields them.
	Daemon        Kind = "daemon"
	Configuration Kind = "appconfig"
)

// Rollout is a deployment that alarms can stop: a Lambda alias that CodeDeploy moves, a state machine alias
// with a preference, an ECS service under its own controller or CodeDeploy's, or an instance refresh.
type Rollout struct {
	Kind Kind
	// Subject is the alias, the service or the Auto Scaling group. For a CodeDeploy group whose service is
	// in another template, it is that group.
	Subject *stack.Resource
	// Group is the CodeDeploy deployment group, if there is one in this template.
	Group *stack.Resource
	// Function is the function of a Lambda alias, if it is in this template.
	Function *stack.Resource

	stack *stack.Stack
}

// subjects are the types that declare a rollout.
var subjects = []struct {
	kind         Kind
	resourceType string
}{
	{Lambda, stack.AliasType}, {StateMachine, stack.StateMachineAliasType},
	{ECS, stack.ServiceType}, {ECS, stack.DeploymentGroupType}, {AutoScaling, stack.AutoScalingGroupType},
}

const daemonType, environmentType = "AWS::ECS::Daemon", "AWS::AppConfig::Environment"

// GuardedTypes returns the types of the subjects that Guarded yields.
func GuardedTypes() []string {
	types := []string{daemonType, environmentType}
	for _, source := range subjects {
		types = append(types, source.resourceType)
	}
	return types
}

// Each yields the rollouts of some kinds, or of every kind, each in every scenario of its own in which it exists.
func Each(s *stack.Stack, kinds ...Kind) iter.Seq[*Rollout] {
	return func(yield func(*Rollout) bool) {
		for _, source := range subjects {
			if len(kinds) > 0 && !slices.Contains(kinds, source.kind) {
				continue
			}
			for resource := range s.Each(source.resourceType) {
				if r := Of(s, resource); r != nil && !yield(r) {
					return
				}
			}
		}
	}
}

// Guarded yields every rollout, and also the ECS daemons and AppConfig environments, whose deployments alarms can stop.
func Guarded(s *stack.Stack) iter.Seq[*Rollout] {
	return func(yield func(*Rollout) bool) {
		for r := range Each(s) {
			if !yield(r) {
				return
			}
		}
		for subject := range s.Each(daemonType, environmentType) {
			r := &Rollout{Kind: Configuration, Subject: subject, stack: s}
			if subject.Is(daemonType) {
				r.Kind = Daemon
			}
			if !yield(r) {
				return
			}
		}
	}
}

// Of returns the rollout that an alias, a service, an ECS deployment group or an Auto Scaling group
// declares in this scenario, or nil.
func Of(s *stack.Stack, resource *stack.Resource) *Rollout {
	r := &Rollout{Subject: resource, stack: s}
	switch {
	case resource.Is(stack.AliasType) && r.AliasUpdate().IsMap():
		r.Kind = Lambda
		r.Group = s.Named(r.AliasUpdate().Get("DeploymentGroupName").Symbolic(), stack.DeploymentGroupType)
		if r.Group != nil && r.Group.Exists() == eval.No {
			return nil
		}
		r.Function = links.Invoked(s, resource.Get("FunctionName").Symbolic()).Function
	case resource.Is(stack.StateMachineAliasType) && resource.Get("DeploymentPreference").IsMap():
		r.Kind = StateMachine
	case resource.Is(stack.ServiceType) && ServiceOf(s, resource).Controller() == "ECS":
		r.Kind = ECS
	case resource.Is(stack.DeploymentGroupType) && Platform(s, resource) == ECSPlatform:
		r.Kind, r.Group = ECS, resource
		for service := range resource.Get("ECSServices").Each() {
			if found := s.Named(service.Get("ServiceName").Symbolic(), stack.ServiceType); found != nil {
				r.Subject = found
			}
		}
	case resource.Is(stack.AutoScalingGroupType) && resource.Attribute("UpdatePolicy", "AutoScalingInstanceRefresh").IsMap():
		r.Kind = AutoScaling
	default:
		return nil
	}
	return r
}

// Name returns the logical id, as written, of what is deployed.
func (r *Rollout) Name() string {
	if r.Function != nil {
		return r.Function.Source.ID
	}
	return r.Subject.Source.ID
}

// String names what is deployed for a message, as in "function Orders".
func (r *Rollout) String() string {
	noun := "group"
	switch {
	case r.Function != nil:
		noun = "function"
	case r.Kind == StateMachine && r.Subject.Generated():
		noun = "state machine"
	case r.Kind == Lambda || r.Kind == StateMachine:
		noun = "alias"
	case r.Subject.Is(stack.ServiceType):
		noun = "service"
	case r.Kind == Daemon:
		noun = "daemon"
	case r.Kind == Configuration:
		noun = "environment"
	}
	return noun + " " + r.Name()
}

// AliasUpdate returns a Lambda alias's CodeDeployLambdaAliasUpdate, which names its group and hooks.
func (r *Rollout) AliasUpdate() eval.Value {
	return r.Subject.Attribute("UpdatePolicy", "CodeDeployLambdaAliasUpdate")
}
