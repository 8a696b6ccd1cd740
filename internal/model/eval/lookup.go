package eval

import (
	"cmp"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

func (e *Env) ref(n *tree.Node, name string) Value {
	if value, nested := e.nestedRef(n, name); nested {
		return value
	}
	if hole := e.holes[name]; hole != nil {
		return Value{env: e, node: n, use: n, content: hole}
	}
	declaration := e.parameters[name]
	switch {
	case name == "AWS::NoValue":
		return e.value(absent, n)
	case name == "AWS::NotificationARNs":
		return e.value(opaqueList, n)
	case IsListParameter(declaration):
		return e.listParameter(n, name)
	case declaration != nil || IsPseudoParameter(name):
		return e.newHole(n, name, Part{Kind: Parameter, Text: name})
	}
	if id, ok := e.template.Resource(name); ok {
		return e.newHole(n, name, Part{Kind: Ref, Text: id})
	}
	return e.value(unknown, n)
}

// newHole returns what the first Ref to a name yields, and keeps it for the others.
func (e *Env) newHole(n *tree.Node, name string, hole Part) Value {
	value := e.scalar(n, e.parts.One(hole))
	e.holes[name] = value.content
	return value
}

func (e *Env) listParameter(n *tree.Node, name string) Value {
	chosen, ok := e.parameterValue(name)
	if !ok {
		return e.value(opaqueList, n)
	}
	return e.commaList(n, cmp.Or(chosen.node, n), chosen.text)
}

// commaList returns the list that n yields for the value of a list parameter, which is written at cause.
func (e *Env) commaList(n, cause *tree.Node, value string) Value {
	texts := strings.Split(value, ",")
	for i := range texts {
		texts[i] = strings.TrimSpace(texts[i])
	}
	return e.textList(n, cause, texts)
}

func (e *Env) getAtt(n, argument *tree.Node) Value {
	steps := make([]string, 0, 2)
	for _, step := range argument.OneOrMany() {
		text, ok := e.Eval(step).Text()
		if !ok {
			return e.value(unknown, n)
		}
		steps = append(steps, text)
	}
	return e.attribute(n, strings.Join(steps, "."))
}

func (e *Env) attribute(n *tree.Node, dotted string) Value {
	name, attribute := e.SplitAttribute(dotted)
	if id, ok := e.template.Resource(name); ok && attribute != "" {
		return e.scalar(n, e.parts.One(Part{Kind: Attribute, Text: id, Attribute: attribute}))
	}
	return e.value(unknown, n)
}

// SplitAttribute splits Resource.Attribute. Both halves may hold dots: SAM's Fn.Version.Version, and a
// nested stack's Stack.Outputs.Name.
func (e *Env) SplitAttribute(dotted string) (name, attribute string) {
	name, attribute, _ = strings.Cut(dotted, ".")
	if generated, rest, ok := strings.Cut(attribute, "."); ok {
		if _, exists := e.template.Resource(name + "." + generated); exists {
			return name + "." + generated, rest
		}
	}
	return name, attribute
}

func (e *Env) findInMap(n *tree.Node, arguments []*tree.Node) Value {
	if len(arguments) != 3 && len(arguments) != 4 {
		return e.value(unknown, n)
	}
	cell := e.template.Root.Get("Mappings")
	for _, argument := range arguments[:3] {
		key, known := e.Eval(argument).Text()
		if argument.IsScalar() && argument.Text != key && cell.Get(argument.Text) != nil {
			key = argument.Text // keys are matched as written, whatever YAML makes of them
		}
		switch inner := cell.Get(key); {
		case known && inner != nil:
			cell = inner
		case known && len(arguments) == 4 && arguments[3].Get("DefaultValue") != nil && !e.value(mapping, cell).Open():
			return e.Eval(arguments[3].Get("DefaultValue"))
		default:
			return e.value(unknown, n)
		}
	}
	if !cell.IsScalar() && hasCall(cell) {
		return e.value(unknown, n) // a mapping holds only constants, and a function there could loop
	}
	value := e.Eval(cell)
	value.use = n
	return value
}

func hasCall(n *tree.Node) bool {
	found := false
	n.Walk(func(inner *tree.Node) bool {
		found = found || inner.IsCall()
		return !found
	})
	return found
}
