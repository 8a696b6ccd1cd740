package iam

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/iamdata"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// roleRequest is a question about the policies of a role.
type roleRequest struct {
	*request
	role Role
}

func (r Role) ask(action string, resources []eval.String) roleRequest {
	if len(resources) == 0 {
		resources = []eval.String{unknown}
	}
	return roleRequest{&request{stack: r.stack, action: action, resources: resources}, r}
}

// anyPolicy answers whether one of the role's policies has a statement of that effect for the request.
func (q roleRequest) anyPolicy(e effect) eval.Truth {
	truth := q.inOwn(e)
	if truth != eval.Yes {
		truth = truth.Or(q.stack.Any(q.role.attachable(), func(r *stack.Resource) eval.Truth { return q.inAttached(r, e) }))
	}
	if truth == eval.No && q.stack.Open {
		return eval.Maybe
	}
	return truth
}

// inOwn answers for the policies that the role itself holds or lists.
func (q roleRequest) inOwn(e effect) eval.Truth {
	truth := q.role.Get("Policies").Any(func(policy eval.Value) eval.Truth {
		return q.inDocument(policy.Get("PolicyDocument"), e)
	})
	if truth == eval.Yes {
		return truth
	}
	return truth.Or(q.role.Get("ManagedPolicyArns").Any(func(arn eval.Value) eval.Truth { return q.inManaged(arn, e) }))
}

// attachable returns the resources that could attach a policy to the role.
func (r Role) attachable() []*stack.Resource {
	if !r.stack.HasAny(stack.PolicyType, stack.RolePolicyType, stack.ManagedPolicyType, stack.NestedStackType) {
		return nil
	}
	return slices.Concat(
		r.stack.Users(r.Resource, stack.PolicyType, "Roles"),
		r.stack.Users(r.Resource, stack.RolePolicyType, "RoleName"),
		r.stack.Users(r.Resource, stack.ManagedPolicyType, "Roles"),
		r.stack.Referrers(r.Resource, stack.NestedStackType),
	)
}

func (q roleRequest) inAttached(policy *stack.Resource, e effect) eval.Truth {
	if policy.Is(stack.NestedStackType) {
		return eval.Maybe // it is handed the role, and may attach anything
	}
	if !q.stack.Env.Possibly(func() bool { return q.attaches(policy) != eval.No }) {
		return eval.No
	}
	applies := q.inDocument(policy.Get("PolicyDocument"), e)
	if applies == eval.No {
		return eval.No
	}
	return applies.And(q.attaches(policy))
}

// attaches answers whether a separate policy names the role.
func (q roleRequest) attaches(policy *stack.Resource) eval.Truth {
	roles := policy.Get("Roles")
	if policy.Is(stack.RolePolicyType) {
		roles = policy.Get("RoleName")
	}
	return roles.AsList().Any(func(name eval.Value) eval.Truth { return q.stack.Same(name.Symbolic(), q.role.Ref()) })
}

func (q roleRequest) inManaged(arn eval.Value, e effect) eval.Truth {
	if policy, _ := q.stack.Target(arn); policy.Is(stack.ManagedPolicyType) {
		return q.inDocument(policy.Get("PolicyDocument"), e)
	}
	_, name, ok := AWSPolicy(arn.Symbolic())
	switch {
	case !ok:
		return eval.Maybe
	case e == deny:
		return eval.No
	}
	grants, known := iamdata.Grants(name, q.action)
	if !known {
		return q.role.unfamiliar
	}
	truth := eval.No
	for _, grant := range grants {
		for _, pattern := range grant.Resources {
			covered := q.onResources(allow, func(resource eval.String) eval.Truth {
				if strings.HasSuffix(pattern, ":function:"+HookPrefix+"*") {
					return q.role.HasHookPrefix(resource)
				}
				return q.coversARN(eval.Text(pattern), resource)
			})
			if grant.Limited {
				covered = covered.And(eval.Maybe)
			}
			truth = truth.Or(covered)
		}
	}
	return truth
}

// AWSPolicy returns the path and the name in the ARN of one of AWS's managed policies, as iamdata has them.
func AWSPolicy(arn eval.String) (path, name string, ok bool) {
	_, rest, found := arn.Cut(":aws:policy/")
	text, known := rest.Literal()
	cut := strings.LastIndex(text, "/") + 1
	return text[:cut], text[cut:], found && known
}
