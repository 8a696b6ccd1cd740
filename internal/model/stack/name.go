package stack

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// naming says how the resource is named: by which property, and which attribute gives the
// name back. An empty attribute means that Ref does. The property is empty if nothing gives the name back.
func (r *Resource) naming() (property, attribute string) {
	switch name := r.traits().name; name.GivenBy {
	case "":
		return "", ""
	case byRef:
		return name.Property, ""
	default:
		return name.Property, name.GivenBy
	}
}

// Ref returns what a Ref to the resource yields, as a hole.
func (r *Resource) Ref() eval.String { return eval.String{{Kind: eval.Ref, Text: r.ID}} }

// Att returns an attribute of the resource, as a hole.
func (r *Resource) Att(attribute string) eval.String {
	return eval.String{{Kind: eval.Attribute, Text: r.ID, Attribute: attribute}}
}

// DeclaredName returns the property that names the resource. It is absent if CloudFormation generates the
// name, and unknown for a type whose naming is not known.
func (r *Resource) DeclaredName() eval.Value {
	return r.declaredName.Get(r.stack.Env, func() eval.Value {
		if property := r.traits().name.Property; property != "" {
			return r.Get(property)
		}
		return eval.Value{}
	})
}

// Name returns the resource's physical name: the declared one, or else a hole that equals only itself.
func (r *Resource) Name() eval.String { return r.physicalName.Get(r.stack.Env, r.name) }

func (r *Resource) name() eval.String {
	switch property, attribute := r.naming(); {
	case attribute != "":
		return r.stack.Expand(r.Att(attribute))
	case property == "" && r.DeclaredName().IsScalar():
		return r.stack.Expand(r.DeclaredName().Symbolic())
	}
	return r.stack.Expand(r.Ref())
}

// namedBy returns the resource whose name a part is, or nil.
func (s *Stack) namedBy(part eval.Part) *Resource {
	if r := s.Of(part); r != nil {
		if property, attribute := r.naming(); property != "" && attribute == part.Attribute {
			return r
		}
	}
	return nil
}

// Expand replaces each resource's name by the one that it declares, so `!Ref Fn` becomes its FunctionName.
func (s *Stack) Expand(text eval.String) eval.String {
	// Names are built from other names, a level or two deep. A loop among them is a dependency cycle.
	const deepest = 3
	for range deepest {
		var pieces []eval.String
		done := 0
		for i, part := range text {
			if r := s.namedBy(part); r != nil {
				if declared := r.DeclaredName(); declared.IsScalar() {
					pieces, done = append(pieces, text[done:i], declared.Symbolic()), i+1
				}
			}
		}
		if pieces == nil {
			break
		}
		text = eval.Concat(append(pieces, text[done:])...)
	}
	return text
}

// Same compares two strings, knowing the names that resources declare and that generated names are unique.
func (s *Stack) Same(a, b eval.String) eval.Truth {
	if len(a) == 1 && len(b) == 1 && a[0] != b[0] && s.startsGenerated(a) && s.startsGenerated(b) {
		return eval.No // the commonest case by far, settled early
	}
	if eval.Compare(a, b) == eval.Yes {
		return eval.Yes
	}
	a, b = eval.Difference(s.Expand(a), s.Expand(b))
	if s.differsFromGenerated(a, b) || s.differsFromGenerated(b, a) {
		return eval.No
	}
	return s.Env.Equal(a, b)
}

// startsGenerated reports whether a text starts with a name that CloudFormation makes up.
func (s *Stack) startsGenerated(text eval.String) bool {
	return len(text) > 0 && s.GeneratedName(text[0]) != nil
}

// GeneratedName returns the resource whose name a part is, if CloudFormation makes that name up, or else nil.
func (s *Stack) GeneratedName(part eval.Part) *Resource {
	if r := s.namedBy(part); r != nil && r.DeclaredName().Absent() {
		return r
	}
	return nil
}

// differsFromGenerated reports whether name starts with a generated name that other cannot start with,
// given that their beginnings are spelt differently.
func (s *Stack) differsFromGenerated(name, other eval.String) bool {
	if !s.startsGenerated(name) {
		return false
	}
	if s.startsGenerated(other) {
		return true
	}
	if len(name) > 1 {
		return false
	}
	// CloudFormation ends a generated name with a hyphen and 12 or 13 random letters and digits.
	other = s.Env.Resolve(other)
	_, literal := other.Literal()
	hyphen := strings.LastIndexByte(other.Tail(), '-')
	suffix := len(other.Tail()) - hyphen - 1
	return hyphen < 0 && literal || hyphen >= 0 && suffix != 12 && suffix != 13
}

// Of returns the resource that a part is the Ref or an attribute of, or nil.
func (s *Stack) Of(part eval.Part) *Resource {
	if part.Kind == eval.Ref || part.Kind == eval.Attribute {
		return s.byID[part.Text]
	}
	return nil
}

// Target returns the resource whose Ref or attribute is the whole of a value, or nil.
func (s *Stack) Target(value eval.Value) (target *Resource, attribute string) {
	if text := value.Symbolic(); len(text) == 1 {
		return s.Of(text[0]), text[0].Attribute
	}
	return nil, ""
}

// Named returns the resource of some types that surely has a name, by reference or by spelling, or nil.
func (s *Stack) Named(name eval.String, types ...string) *Resource {
	if len(name) == 1 {
		if r := s.namedBy(name[0]); r.Is(types...) {
			return r
		}
	}
	for _, resourceType := range types {
		for _, r := range s.namesOf(resourceType).candidates(name) {
			if eval.Settle(s.Env, func() bool { return s.Same(name, r.Name()) == eval.Yes && r.Exists() != eval.No }) {
				return r
			}
		}
	}
	return nil
}

// nameIndex holds the resources of one type that declare a name, so that a look-up need not try them all.
type nameIndex struct {
	all, computed affixIndex
	literal       map[string][]*Resource
}

func (s *Stack) namesOf(resourceType string) *nameIndex {
	if index := s.names[resourceType]; index != nil {
		return index
	}
	index := &nameIndex{literal: map[string][]*Resource{}}
	fixed, _ := FixedNameOf(resourceType)
	for _, r := range s.byType[resourceType] {
		declared := r.PropertiesNode().Get(fixed.Property)
		switch {
		case declared == nil:
			continue
		case declared.IsScalar():
			index.literal[declared.Value()] = append(index.literal[declared.Value()], r)
		default:
			index.computed.add(r, declared)
		}
		index.all.add(r, declared)
	}
	if s.names == nil {
		s.names = map[string]*nameIndex{}
	}
	s.names[resourceType] = index
	return index
}

func (index *nameIndex) candidates(name eval.String) []*Resource {
	if text, ok := name.Literal(); ok {
		return slices.Concat(index.literal[text], index.computed.fitting(name))
	}
	if slices.ContainsFunc(name, func(part eval.Part) bool { return part.Kind == eval.Opaque && part.Node == nil }) {
		return nil // an absent value, which equals nothing
	}
	if slices.ContainsFunc(name, func(part eval.Part) bool { return part.Kind == eval.Opaque }) {
		return index.computed.fitting(name)
	}
	return index.all.fitting(name)
}
