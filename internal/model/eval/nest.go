package eval

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// PassedPrefix starts the attribute of a hole that stands for an unknown piece of what a nested stack is passed. The
// parameter's name follows.
const PassedPrefix = "Parameters."

// nesting ties the template of a nested stack to the one that nests it.
type nesting struct {
	parent *Env
	// path is the logical ids that lead here from the top template, each after a slash.
	path string
	// passed gives what the parent passes for a parameter.
	passed func(name string) Value
	// texts caches the value of each parameter for one epoch, or values that are built from several at each level
	// would take exponential time.
	texts map[string]String
	epoch int
}

// Nest makes e one use of its template, as the nested stack with an id in parent. A Ref to one of its parameters
// then yields what the parent passes, or else the Default, and it shares the scenarios of the top template. So
// a Parameter hole is always the top template's, and a resource of an outer one is a hole as Outward spells it.
// Call it outside any loop, and after any Link of the parent.
func (e *Env) Nest(parent *Env, id string, passed func(name string) Value) {
	e.nesting = &nesting{parent: parent, path: parent.Path() + "/" + id, passed: passed, texts: map[string]String{}}
	e.search = parent.search
	e.revision++
	for _, c := range e.conditions {
		c.cached = false
	}
}

// Path returns the logical ids that lead from the top template to a nested one, as in /Apps/Shop, or else "".
func (e *Env) Path() string {
	if e.nesting == nil {
		return ""
	}
	return e.nesting.path
}

// Outward spells a string so that it means the same in every template of the tree: each resource gets the Path
// of its template before its id.
func (e *Env) Outward(s String) String {
	s = slices.Clone(s)
	for i, part := range s {
		if (part.Kind == Ref || part.Kind == Attribute) && !part.IsOuter() {
			s[i].Text = e.Path() + "/" + part.Text
		}
	}
	return s
}

// IsOuter reports whether a part is a resource as Outward spells it.
func (p Part) IsOuter() bool {
	return (p.Kind == Ref || p.Kind == Attribute) && strings.HasPrefix(p.Text, "/")
}

// GuessesInChild reports whether the scenario rests on a comparison in a nested template that could not be
// decided, and so is tried both ways.
func (s *search) GuessesInChild() bool {
	return slices.ContainsFunc(s.answers, func(given answer) bool { return given.input.nested })
}

// top returns the Env that holds the inputs.
func (e *Env) top() *Env {
	for e.nesting != nil {
		e = e.nesting.parent
	}
	return e
}

// nestedRef is ref for the names that mean something else in a nested stack.
func (e *Env) nestedRef(n *tree.Node, name string) (Value, bool) {
	if e.nesting == nil {
		return Value{}, false
	}
	declaration := e.parameters[name]
	switch {
	case name == "AWS::StackName" || name == "AWS::StackId":
		return e.scalar(n, String{{Kind: Attribute, Text: e.nesting.path, Attribute: name}}), true
	case declaration == nil:
		return Value{}, false
	}
	e.consulted++
	text, known := e.passedText(name)
	if !known {
		text = String{{Kind: Opaque}}
	}
	if !IsListParameter(declaration) {
		return e.scalar(n, text), true
	}
	if whole, known := e.Resolve(text).Literal(); known {
		return e.commaList(n, n, whole), true
	}
	return e.value(opaqueList, n), true
}

// passedText returns the value of a nested template's parameter, unless it is secret or has none.
func (e *Env) passedText(name string) (String, bool) {
	declaration, cache := e.parameters[name], e.nesting
	if IsSecret(declaration) {
		return nil, false
	}
	if text, cached := cache.texts[name]; cached && cache.epoch == e.epoch {
		return text, true
	}
	var text String
	switch given, fallback := cache.passed(name), declaration.Get("Default"); {
	case !given.Absent():
		text = cache.parent.Outward(given.Symbolic())
		for i, part := range text {
			if part.Kind == Opaque { // its node means nothing in this template
				text[i] = Part{Kind: Attribute, Text: cache.path, Attribute: PassedPrefix + name}
			}
		}
	case fallback.IsScalar():
		text = e.Eval(fallback).Symbolic()
	default:
		return nil, false
	}
	if cache.epoch != e.epoch {
		clear(cache.texts)
	}
	cache.texts[name], cache.epoch = text, e.epoch
	return text, true
}
