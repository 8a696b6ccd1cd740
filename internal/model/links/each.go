package links

import (
	"iter"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Each yields the links of a stack, each in scenarios of its own. Definitions may be nil.
func Each(s *stack.Stack, definitions Definitions) iter.Seq[Link] {
	return each(s, definitions, func(*row) bool { return true })
}

// Invokers yields the links that carry everyday requests to a function of the template. An API's authorizers, and
// definitions that are kept in other files, are left out.
func Invokers(s *stack.Stack) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		for l := range each(s, nil, func(kind *row) bool { return kind.traffic }) {
			if l.traffic && l.Function != nil && !yield(l) {
				return
			}
		}
	}
}

func each(s *stack.Stack, definitions Definitions, wanted func(*row) bool) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		for _, r := range s.Deployed {
			if r.Is(stack.StateMachineType) && !eachTask(s, r, definitions, yield) {
				return
			}
			kinds := rowsByType()[r.Type]
			for i := range kinds {
				if kind := &kinds[i]; wanted(kind) && !kind.each(s, r, yield) {
					return
				}
			}
		}
	}
}

func (kind *row) each(s *stack.Stack, r *stack.Resource, yield func(Link) bool) bool {
	if !eval.MayHold(r.LoweredNode(), kind.holder, kind.key) {
		return true
	}
	return eachSetting(r, r.Lowered, kind.holder, kind.key, func(holder, value eval.Value) bool {
		d := kind.draft(s, r, holder, value)
		return kind.shape != nil && !kind.shape(d) || !d.finish() || yield(d.Link)
	})
}

// eachSetting visits the values at a key of each map at a path in a resource's properties, in scenarios of their own.
func eachSetting(r *stack.Resource, properties func(...string) eval.Value, path, key string, visit func(holder, value eval.Value) bool) bool {
	for range r.Scenarios() {
		for holder := range properties().All(path) {
			for value := range holder.All(key) {
				if !visit(holder, value) {
					return false
				}
			}
		}
	}
	return true
}

// draft is a link whose target has not been looked up yet.
type draft struct {
	Link
	stack  *stack.Stack
	holder eval.Value
	// target is the name or ARN of what is reached, which is one of the types in takes, if there are any.
	target eval.String
	takes  []string
	// resolved says that the target has been looked up, and found is the result.
	resolved bool
	found    stack.Identifier
}

func (kind *row) draft(s *stack.Stack, r *stack.Resource, holder, value eval.Value) *draft {
	d := &draft{
		Link:  Link{From: r, Caller: r, At: value, Trial: kind.trial, Role: eval.Absent(), traffic: kind.traffic},
		stack: s, holder: holder, target: value.Symbolic(), takes: kind.takes,
	}
	if kind.service != "" {
		d.Access, d.Services = AsService, []string{kind.service}
	}
	if kind.trust {
		d.Access, d.Verb = ByTrust, Assumes
	}
	if kind.role != "" {
		if d.Role = holder.Find(kind.role); d.Role.Absent() {
			d.Role = r.Get().Find(kind.role)
		}
		if !d.Role.Absent() || kind.service == "" {
			d.Access = AsRole
		}
	}
	if kind.sourced {
		d.callFor(r.OwnARN())
	}
	return d
}

func (d *draft) callFor(source eval.String) { d.Source, d.Scope = source, source }

// resolve looks the target up, once, and returns its type if that is known.
func (d *draft) resolve() string {
	if d.resolved {
		return d.found.Type
	}
	d.resolved = true
	if d.found = find(d.stack, d.target, d.takes...); d.found.Form == stack.AsARN && d.found.Resource == nil {
		d.found = find(d.stack, d.target)
	}
	d.To = d.found.Resource
	if d.traffic || d.To.Is(stack.FunctionType, stack.AliasType, stack.VersionType) {
		if d.Invocation = Invoked(d.stack, d.target); d.Function != nil {
			d.To, d.found.Type = d.Function, stack.FunctionType
		}
	}
	if d.To != nil && d.To.Exists() == eval.No {
		d.To = nil
	}
	return d.found.Type
}

// find is Stack.Find, but an ARN whose account or region is passed in is another stack's, whatever its name.
func find(s *stack.Stack, text eval.String, types ...string) stack.Identifier {
	id := s.Find(text, types...)
	if arn, spelt := stack.ParseARN(text); spelt && (isPassedIn(arn.Account) || isPassedIn(arn.Region)) {
		id.Resource = nil
	}
	return id
}

func isPassedIn(field eval.String) bool {
	_, literal := field.Literal()
	return !literal && field[0].Text != "AWS::AccountId" && field[0].Text != "AWS::Region"
}

// finish fills in what follows from the target's type, and reports whether there is a link to speak of.
func (d *draft) finish() bool {
	d.resolve()
	if d.Access == ByTrust {
		return d.To.Is(stack.RoleType)
	}
	if d.Needs == nil || d.Verb == "" {
		d.useTarget()
	}
	switch {
	case d.Object != "":
	case d.To != nil:
		d.Object = Name(d.To)
	case d.found.Type != "":
		d.Object = "its " + stack.TypeInWords(d.found.Type)
	default:
		d.Object = "its target"
	}
	return d.Function != nil || len(d.Needs) > 0 && (d.To != nil || d.Access == AsRole)
}
