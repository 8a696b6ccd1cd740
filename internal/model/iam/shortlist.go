package iam

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/order"
	"github.com/deploylint/deploylint/internal/text/tree"
)

const (
	// fewGrants is how many statements and permissions are quicker to read than to index.
	fewGrants = 8
	// mostTries caps the grants that are read for one request.
	mostTries = 12
)

// grant is a statement of a policy, or with no statement a Lambda permission.
type grant struct {
	policy    *stack.Resource
	statement *tree.Node
}

// shortlist holds the grants of one role or target by the words that they are written with. A grant for a request
// mostly shares a rare word with it, such as a logical id, so a holder of many grants need not read them all each time.
type shortlist map[string][]grant

// QuickGrantor returns a policy or permission of a target that may allow a call, if one is soon found. Nil proves
// nothing: ask Admits.
func (g *Grants) QuickGrantor(target *stack.Resource, call Call) *stack.Resource {
	list := g.shortlistOf(target, func() (grants []grant) {
		if path := ownPolicyPath(target); path != nil {
			return statementsOf(target, target.PropertiesNode().Get(path...))
		}
		for _, policy := range g.byTarget[target] {
			if policy.Is(stack.PermissionType) {
				grants = append(grants, grant{policy: policy})
			}
			grants = append(grants, statementsOf(policy, policy.PropertiesNode().Get("PolicyDocument"))...)
		}
		return grants
	})
	if list == nil {
		return nil
	}
	return list.find(g.ask(target, call), []eval.String{call.Source, eval.Text(call.Service)}, func(*stack.Resource) bool { return true })
}

// QuickRoleGrantor is QuickGrantor for what a role may do. Nil proves nothing: ask Decide.
func (g *Grants) QuickRoleGrantor(role Role, action string, resources ...eval.String) *stack.Resource {
	q := role.ask(action, resources)
	list := g.shortlistOf(role.Resource, func() (grants []grant) {
		for _, inline := range role.PropertiesNode().Get("Policies").Elements() {
			grants = append(grants, statementsOf(role.Resource, inline.Get("PolicyDocument"))...)
		}
		for _, policy := range role.attachable() {
			grants = append(grants, statementsOf(policy, policy.PropertiesNode().Get("PolicyDocument"))...)
		}
		return grants
	})
	if boundary, _ := g.stack.Target(role.Get("PermissionsBoundary")); list == nil || boundary != nil {
		return nil
	}
	if role.Get("ManagedPolicyArns").Any(func(arn eval.Value) eval.Truth { return q.inManaged(arn, allow) }) != eval.No {
		return role.Resource
	}
	return list.find(q.request, resources, func(policy *stack.Resource) bool {
		return policy == role.Resource || q.attaches(policy) != eval.No
	})
}

func statementsOf(policy *stack.Resource, document *tree.Node) (grants []grant) {
	for _, statement := range document.Get("Statement").OneOrMany() {
		grants = append(grants, grant{policy, statement})
	}
	return grants
}

// shortlistOf is nil for a holder with few grants, or with a Deny that could surely apply.
func (g *Grants) shortlistOf(holder *stack.Resource, written func() []grant) shortlist {
	if list, built := g.shortlists[holder]; built {
		return list
	}
	g.shortlists[holder] = nil
	grants := written()
	if len(grants) <= fewGrants || slices.ContainsFunc(grants, func(one grant) bool {
		return one.statement.Get("Effect").Value() == "Deny" && one.statement.Get("Condition") == nil
	}) {
		return nil
	}
	list := shortlist{}
	for _, one := range grants {
		cmp.Or(one.statement, one.policy.PropertiesNode()).Walk(func(n *tree.Node) bool {
			for _, word := range words(n.Value()) {
				if known := list[word]; len(known) == 0 || known[len(known)-1] != one {
					list[word] = append(known, one)
				}
			}
			return true
		})
	}
	g.shortlists[holder] = list
	return list
}

// find tries the grants that share the rarest words with a request, and returns the policy of one that may allow it.
func (list shortlist) find(q *request, subjects []eval.String, attached func(*stack.Resource) bool) *stack.Resource {
	text := q.action
	for _, subject := range subjects {
		text += " " + subject.String() + " " + q.stack.SpellOut(subject).String()
	}
	asked := words(text)
	slices.Sort(asked)
	asked = slices.Compact(asked)
	order.Sort(asked, func(a, b string) int { return cmp.Compare(len(list[a]), len(list[b])) })
	tries := 0
	for _, word := range asked {
		for _, one := range list[word] {
			if tries++; tries > mostTries {
				return nil
			}
			if eval.Settle(q.stack.Env, func() bool { return one.mayAllow(q) && attached(one.policy) && one.policy.Exists() != eval.No }) {
				return one.policy
			}
		}
	}
	return nil
}

func (one grant) mayAllow(q *request) bool {
	if one.statement == nil {
		return q.inPermission(one.policy) != eval.No
	}
	statement := q.stack.Env.Eval(one.statement)
	return statement.IsMap() && q.inStatement(statement, allow) != eval.No
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
