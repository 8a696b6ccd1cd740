// Package iam reads policies. It answers what a role in the template may do and whom it trusts, and whom a
// resource's own policy admits: yes, no or unknown.
//
// No is a proof, so whatever cannot be read may grant anything. Service control policies, and policies that
// other stacks attach, are out of sight and are left out.
package iam

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Role is a role that the template creates.
type Role struct {
	*stack.Resource
	stack *stack.Stack
	// unfamiliar is what an AWS managed policy that is not in our table is taken to allow.
	unfamiliar eval.Truth
}

// RoleOf returns the role whose ARN a value is, by Fn::GetAtt or by spelling. It is not ok for a role from
// outside the template, or for a Ref to a role, which is only its name.
func RoleOf(s *stack.Stack, arn eval.Value) (Role, bool) {
	role, form := s.Resolve(arn, stack.RoleType)
	if form != stack.AsARN {
		return Role{}, false
	}
	return Role{Resource: role, stack: s}, true
}

// AsRole returns a resource that is known to be a role.
func AsRole(s *stack.Stack, role *stack.Resource) Role { return Role{Resource: role, stack: s} }

// IgnoringUnfamiliar returns the role as if the AWS managed policies that this package does not know allowed
// nothing. It is for an action of which all the policies that allow it are known.
func (r Role) IgnoringUnfamiliar() Role {
	r.unfamiliar = eval.No
	return r
}

// Trusts answers whether a service, such as ecs.amazonaws.com, may assume the role. Its regional principals
// count as the service.
func (r Role) Trusts(service string) eval.Truth {
	q := &request{stack: r.stack, action: "sts:AssumeRole", resources: []eval.String{unknown}, call: &Call{Service: service}}
	return q.inDocument(r.Get("AssumeRolePolicyDocument"), allow)
}

// Obstacle is why a call is not allowed.
type Obstacle uint8

// The reasons for a refusal.
const (
	// NotGranted means that no statement allows the action.
	NotGranted Obstacle = iota
	// OtherResource means that a statement allows the action, but on something else.
	OtherResource
	// Denied means that a statement surely denies the call.
	Denied
	// Boundary means that a policy may allow the call, but the permissions boundary does not.
	Boundary
	// OtherAction means that a resource's policy admits the caller, but for another action.
	OtherAction
	// OtherPrincipal means that a resource's policy allows the action, but to someone else.
	OtherPrincipal
	// OtherSource means that a resource's policy allows the call, but only from another source.
	OtherSource
)

// nearness ranks the misses of an Allow by how little must change.
func (o Obstacle) nearness() int {
	return slices.Index([]Obstacle{OtherPrincipal, OtherAction, OtherResource, OtherSource}, o)
}

// Refusal explains why a call is not allowed.
type Refusal struct {
	Obstacle Obstacle
	// At is the element that misses, the statement that denies, or the boundary. For NotGranted it is nil.
	At *tree.Node
}

// May answers whether the role may perform an action on at least one of some resources, or with none given,
// on anything at all. A resource is an ARN, which may be built from references.
func (r Role) May(action string, resources ...eval.String) eval.Truth {
	truth, _ := r.Decide(action, resources...)
	return truth
}

// Decide is May, with the reason for a No.
func (r Role) Decide(action string, resources ...eval.String) (eval.Truth, Refusal) {
	q := r.ask(action, resources)
	allowed := q.anyPolicy(allow)
	if allowed == eval.No {
		return eval.No, q.missed
	}
	denied := q.anyPolicy(deny)
	if denied == eval.Yes {
		return eval.No, Refusal{Denied, q.matched}
	}
	boundary := r.Get("PermissionsBoundary")
	if policy, _ := r.stack.Target(boundary); policy.Is(stack.ManagedPolicyType) {
		document := policy.Get("PolicyDocument")
		bounded := q.inDocument(document, allow).And(q.inDocument(document, deny).Not())
		if bounded == eval.No {
			return eval.No, Refusal{Boundary, boundary.Use()}
		}
		allowed = allowed.And(bounded)
	}
	return allowed.And(denied.Not()), Refusal{}
}

// MayHaveAttached reports whether another resource could attach a policy to the role.
func (r Role) MayHaveAttached() bool { return len(r.attachable()) > 0 }

// Grantors returns the resources that may allow the role an action: the role itself for what it holds or
// lists, and the policies that attach themselves to it.
func (r Role) Grantors(action string, resources ...eval.String) (grantors []*stack.Resource) {
	q := r.ask(action, resources)
	if eval.Settle(r.stack.Env, func() bool { return q.inOwn(allow) != eval.No }) {
		grantors = append(grantors, r.Resource)
	}
	return append(grantors, granting(r.stack, r.attachable(), func(policy *stack.Resource) eval.Truth { return q.inAttached(policy, allow) })...)
}

// granting returns those of some policies that may exist and give a grant, once each.
func granting(s *stack.Stack, policies []*stack.Resource, grants func(*stack.Resource) eval.Truth) (found []*stack.Resource) {
	for _, policy := range policies {
		if !slices.Contains(found, policy) && eval.Settle(s.Env, func() bool { return grants(policy) != eval.No && policy.Exists() != eval.No }) {
			found = append(found, policy)
		}
	}
	return found
}
