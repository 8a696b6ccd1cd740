package rollout

import (
	"iter"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Phase is when CodeDeploy runs a hook, named as its lifecycle event.
type Phase string

// The phases of a Lambda deployment that can have a hook.
const (
	BeforeAllowTraffic Phase = "BeforeAllowTraffic"
	AfterAllowTraffic  Phase = "AfterAllowTraffic"
)

// Hook is a function that CodeDeploy runs, and waits for, before or after it shifts an alias's traffic.
type Hook struct {
	Phase Phase
	// Value names the function.
	Value eval.Value
	links.Invocation
}

// Hook returns a Lambda rollout's hook for a phase, if it surely has one.
func (r *Rollout) Hook(phase Phase) (Hook, bool) {
	value := r.AliasUpdate().Get(string(phase) + "Hook")
	if name, literal := value.Literal(); !value.IsScalar() || literal && name == "" {
		return Hook{}, false
	}
	hook := Hook{Phase: phase, Value: value, Invocation: links.Invoked(r.stack, value.Symbolic())}
	if hook.Function != nil && hook.Function.Exists() == eval.No {
		hook.Function = nil
	}
	return hook, true
}

// Hooks yields a Lambda rollout's hooks in the order in which they run, each in scenarios of its own.
func (r *Rollout) Hooks() iter.Seq[Hook] {
	return func(yield func(Hook) bool) {
		for phase := range eval.Apart(r.stack.Env, BeforeAllowTraffic, AfterAllowTraffic) {
			if hook, ok := r.Hook(phase); ok && !yield(hook) {
				return
			}
		}
	}
}

// HookFunctions returns the functions that are a hook of some rollout, under any values of the parameters.
// Call it outside any scenario.
func HookFunctions(s *stack.Stack) map[*stack.Resource]bool {
	functions := map[*stack.Resource]bool{}
	for _, alias := range s.OfType(stack.AliasType) {
		r := &Rollout{Subject: alias, stack: s}
		for hook := range r.Hooks() {
			if hook.Function != nil {
				functions[hook.Function] = true
			}
		}
	}
	return functions
}
