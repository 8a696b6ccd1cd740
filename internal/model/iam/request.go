package iam

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
)

type effect bool

const (
	allow effect = true
	deny  effect = false
)

// request is one question about access. Every list is searched with Any, so conditional policies and
// statements cost a scenario each, not a doubling.
type request struct {
	stack     *stack.Stack
	action    string
	resources []eval.String
	// call is set if the policies are a resource's own or a trust policy, which name their principals.
	call *Call
	// matched is the latest statement that surely applied, and missed the latest reason that alone kept an
	// Allow from applying.
	matched *tree.Node
	missed  Refusal
}

// miss records a near miss, unless a nearer one is known.
func (q *request) miss(obstacle Obstacle, at *tree.Node) {
	if at != nil && q.missed.Obstacle.nearness() <= obstacle.nearness() {
		q.missed = Refusal{obstacle, at}
	}
}

func (q *request) inDocument(document eval.Value, e effect) eval.Truth {
	statements := document.Document().Get("Statement")
	if statements.Absent() {
		return eval.Maybe // malformed, which is another rule's to report
	}
	if slots, sifted := q.sift(statements); sifted {
		return q.stack.Env.Any(len(slots), func(i int) eval.Truth {
			if statement := statements.At(slots[i]); !statement.Absent() {
				return q.inStatement(statement, e)
			}
			return eval.No
		})
	}
	return statements.AsList().Any(func(statement eval.Value) eval.Truth { return q.inStatement(statement, e) })
}

func (q *request) inStatement(statement eval.Value, e effect) eval.Truth {
	applies := hasEffect(statement, e)
	if applies == eval.No {
		return eval.No
	}
	named, acts := eval.Yes, CoversAction(statement, q.action)
	if q.call != nil {
		named = q.call.namedIn(q.stack, statement)
	}
	switch {
	case e == allow && q.call != nil && named == eval.Yes && acts == eval.No:
		q.miss(OtherAction, statement.Node().Get("Action"))
	case e == allow && named == eval.No && acts == eval.Yes:
		q.miss(OtherPrincipal, statement.Node().Get("Principal"))
	}
	if applies = applies.And(named).And(acts); applies == eval.No {
		return eval.No
	}
	covered := q.coveredBy(statement, e)
	if covered == eval.No {
		if (applies == eval.Yes || q.call != nil) && e == allow && statement.Get("Resource").Present() {
			q.miss(OtherResource, statement.Node().Get("Resource"))
		}
		return eval.No
	}
	if applies = applies.And(covered).And(q.meets(statement.Get("Condition"), e)); applies == eval.Yes {
		q.matched = statement.Node()
	}
	return applies
}

// coveredBy answers whether a statement's resources take in those of the request. A resource's own policy that
// names none means that resource.
func (q *request) coveredBy(statement eval.Value, e effect) eval.Truth {
	if q.call != nil && statement.Get("Resource").Absent() && statement.Get("NotResource").Absent() {
		return eval.Yes
	}
	if e == allow && q.listsVerbatim(statement) {
		return eval.Yes
	}
	return q.onResources(e, func(resource eval.String) eval.Truth {
		return inElement(statement, "Resource", func(pattern eval.String) eval.Truth { return q.coversARN(pattern, resource) })
	})
}

// meets answers whether the request meets a statement's Condition. It reads aws:SourceArn alone, so it is
// never sure that one is met.
func (q *request) meets(condition eval.Value, e effect) eval.Truth {
	if condition.Absent() {
		return eval.Yes
	}
	if q.call == nil || len(q.call.Source) == 0 || e == deny {
		return eval.Maybe
	}
	for _, operator := range condition.Node().Pairs() {
		switch base, _ := BaseOperator(operator.Key.Text); base {
		case "ArnEquals", "ArnLike", "StringEquals", "StringLike":
			tests := condition.Get(operator.Key.Text)
			for _, test := range tests.Node().Pairs() {
				if sources := tests.Get(test.Key.Text); strings.EqualFold(test.Key.Text, "aws:SourceArn") && q.fromOneOf(sources) == eval.No {
					q.miss(OtherSource, test.Value)
					return eval.No
				}
			}
		}
	}
	return eval.Maybe
}

// fromOneOf answers whether the source of the call is among some patterns. With none, any source is.
func (q *request) fromOneOf(patterns eval.Value) eval.Truth {
	if patterns.Absent() {
		return eval.Yes
	}
	if len(q.call.Source) == 0 {
		return eval.Maybe
	}
	return patterns.AsList().Any(func(pattern eval.Value) eval.Truth { return q.coversARN(pattern.Symbolic(), q.call.Source) })
}

// onResources answers whether a statement decides the request: an Allow must cover one of its resources, and
// a Deny all of them.
func (q *request) onResources(e effect, covers func(eval.String) eval.Truth) eval.Truth {
	some, all := eval.No, eval.Yes
	for _, resource := range q.resources {
		covered := covers(resource)
		some, all = some.Or(covered), all.And(covered)
	}
	if e == allow {
		return some
	}
	return all
}

func hasEffect(statement eval.Value, e effect) eval.Truth {
	denies := statement.Get("Effect").Is("Deny")
	if e == allow {
		return denies.Not()
	}
	return denies
}

// inElement answers whether a statement's Action or Resource, or its Not form, takes something in.
func inElement(statement eval.Value, key string, covers func(pattern eval.String) eval.Truth) eval.Truth {
	matches := func(pattern eval.Value) eval.Truth { return covers(pattern.Symbolic()) }
	if listed := statement.Get(key); !listed.Absent() {
		return listed.AsList().Any(matches)
	}
	if excepted := statement.Get("Not" + key); !excepted.Absent() {
		return excepted.AsList().Any(matches).Not()
	}
	return eval.Maybe
}

// inPermission answers whether a Lambda permission allows the request.
func (q *request) inPermission(permission *stack.Resource) eval.Truth {
	principal, action, source := permission.Get("Principal"), permission.Get("Action"), permission.Get("SourceArn")
	named := q.call.isService(principal).Or(q.call.isAccount(q.stack, principal))
	if text, literal := principal.Literal(); text == "*" {
		named = eval.Yes
	} else if _, isRole := RoleOf(q.stack, principal); !isRole && !literal && principal.Symbolic().Tail() == "" && principal.Symbolic().Head() == "" {
		named = named.Or(eval.Maybe)
	}
	acts := coversName(action.Symbolic(), q.action)
	switch {
	case named == eval.No && acts == eval.No:
	case named == eval.No:
		q.miss(OtherPrincipal, principal.Use())
	case acts == eval.No:
		q.miss(OtherAction, action.Use())
	default:
		from := q.fromOneOf(source)
		if from == eval.No {
			q.miss(OtherSource, source.Use())
		}
		return named.And(acts).And(from)
	}
	return eval.No
}
