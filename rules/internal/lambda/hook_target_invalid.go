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

var _ = Family.Add(check.Rule{ID: "hook-target-invalid", Severity: report.Error, SeesRefused: true, Check: checkHookTargetInvalid})

func checkHookTargetInvalid(p *check.Pass) {
	for r := range rollout.Each(p.Stack, rollout.Lambda) {
		for hook := range r.Hooks() {
			target, _ := p.Target(hook.Value)
			if target != nil && !target.YieldsAnything() && !target.Is(stack.FunctionType, stack.AliasType, stack.VersionType) {
				p.Report(hook.Value,
					"hook %s is an %s and not a function, so CodeDeploy cannot invoke it and the deployment fails",
					target.Source.ID, target.Source.Type).
					Help("name a Lambda function, which can start other work and then report the result").
					Note(target, "declared here")
			}
			if meant := unreferenced(p, hook); meant != nil {
				p.Report(hook.Value, "hook %s is plain text, which is the function's logical id and not its name, "+
					"so CodeDeploy cannot invoke it and the deployment fails",
					meant.ID).
					Help("write `!Ref %s`", meant.ID).
					Note(meant, "the function").
					Fix("refer to "+meant.ID, edit.Replace(hook.Value.Use(), tree.NewRef(meant.ID)))
			}
		}
	}
}

// unreferenced returns the function whose logical id a hook spells, if the function is called something else.
func unreferenced(p *check.Pass, hook rollout.Hook) *stack.Resource {
	id, _ := hook.Value.Literal()
	function := p.Resource(id)
	if hook.Function != nil || !function.Is(stack.FunctionType) ||
		!function.DeclaredName().Absent() && p.Same(eval.Text(id), function.Name()) != eval.No {
		return nil
	}
	return function
}
