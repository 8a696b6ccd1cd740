package alarm

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// aliasResource returns the value of the dimension Resource for a rollout's alias, or nil if it cannot be
// written simply. It spells the alias as text, because a Ref to it would close a dependency cycle.
func aliasResource(r *rollout.Rollout) *tree.Node {
	name := r.Subject.Get("Name")
	_, literal := name.Literal()
	_, parameter := name.Parameter()
	if r.Function == nil || !literal && !parameter || name.Node() != r.Subject.PropertiesNode().Get("Name") {
		return nil
	}
	return tree.NewSub(eval.Concat(r.Function.Ref(), eval.Text(":"), name.Symbolic()).String())
}

// guardsOtherAlias reports whether the function has a second alias, which may rely on the same alarm.
func guardsOtherAlias(p *check.Pass, r *rollout.Rollout) bool {
	return len(p.Referrers(r.Function, stack.AliasType)) > 1
}
