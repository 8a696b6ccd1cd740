package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// DynamicReference starts text that CloudFormation replaces with a stored value or secret.
const DynamicReference = "{{resolve:"

// isDynamic reports whether a text holds a dynamic reference. Few have so much as a brace.
func isDynamic(text string) bool {
	return len(text) >= len(DynamicReference) && strings.IndexByte(text, '{') >= 0 && strings.Contains(text, DynamicReference)
}

// Eval returns what a node yields in the current scenario. A nil node is absent.
func (e *Env) Eval(n *tree.Node) Value {
	switch {
	case n == nil:
		return e.value(absent, nil)
	case e.doubts.refused != nil && e.doubts.refused[n]:
		return e.value(unknown, n)
	case n.Kind == tree.Scalar && isDynamic(n.Text):
		return e.opaque(n)
	case n.Kind == tree.Scalar:
		return e.value(literal, n)
	case n.Kind == tree.List:
		return e.value(writtenList, n)
	case n.Kind == tree.Null:
		return e.value(unknown, n)
	}
	name, argument := n.Call()
	if name == "" {
		return e.value(mapping, n)
	}
	if name == "Ref" && argument.IsScalar() && !e.doubts.refused[argument] && e.nesting == nil {
		if hole := e.holes[argument.Value()]; hole != nil { // which is quicker than the memo
			return Value{env: e, node: n, use: n, content: hole}
		}
	}
	return e.calls.Get(e, n, func() Value { return e.call(n) })
}

func (e *Env) value(s shape, n *tree.Node) Value {
	return Value{env: e, node: n, use: n, content: &bare[s]}
}

func (e *Env) scalar(n *tree.Node, text String) Value {
	for _, part := range text {
		if part.Kind == Literal && isDynamic(part.Text) {
			return e.opaque(n)
		}
	}
	return Value{env: e, node: n, use: n, content: e.contents.New(content{shape: symbolic, text: slices.Clip(text)})}
}

func (e *Env) opaque(n *tree.Node) Value { return e.scalar(n, String{{Kind: Opaque, Node: n}}) }

func (e *Env) call(n *tree.Node) Value {
	switch name, argument := n.Call(); name {
	case "Ref":
		if target, ok := e.Eval(argument).Text(); ok {
			return e.ref(n, target)
		}
	case "Fn::GetAtt":
		return e.getAtt(n, argument)
	case "Fn::If":
		return e.branch(n)
	case "Fn::Sub":
		return e.sub(n, argument.OneOrMany())
	case "Fn::Join":
		return e.join(n, argument.Elements())
	case "Fn::Split":
		return e.split(n, argument.Elements())
	case "Fn::Select":
		return e.choose(n, argument.Elements())
	case "Fn::FindInMap":
		return e.findInMap(n, argument.Elements())
	case "Fn::Length":
		if items, ok := e.Eval(argument).Items(); ok && !slices.ContainsFunc(items, isUnknown) {
			return e.scalar(n, Text(strconv.Itoa(len(items))))
		}
		return e.opaque(n)
	case "Fn::GetAZs", "Fn::Cidr":
		return e.value(opaqueList, n)
	case "Fn::ImportValue", "Fn::GetStackOutput", "Fn::Base64", "Fn::ToJsonString":
		return e.opaque(n)
	}
	return e.value(unknown, n)
}

func isUnknown(v Value) bool { return v.shape() == unknown }

func (e *Env) branch(n *tree.Node) Value {
	if condition, branches := n.Branches(); condition.IsScalar() {
		switch e.Condition(condition.Text) {
		case Yes:
			return e.Eval(branches[0])
		case No:
			return e.Eval(branches[1])
		}
	}
	return e.value(unknown, n)
}

func (e *Env) sub(n *tree.Node, arguments []*tree.Node) Value {
	if len(arguments) == 0 || len(arguments) > 2 || !arguments[0].IsScalar() {
		return e.value(unknown, n)
	}
	var variables *tree.Node
	if len(arguments) == 2 {
		variables = arguments[1]
	}
	pieces := make([]String, 0, 16)
	// A variable that may be another Sub, as one of the map or a nested stack's parameter may, is evaluated once.
	// Otherwise nested Subs that use theirs twice would take exponential time.
	evaluated := map[string]String{}
	for piece := range SplitSub(arguments[0].Text) {
		text, done := evaluated[piece.Text]
		if !piece.Variable {
			text = Text(piece.Text)
		} else if !done {
			value := e.variable(n, piece.Text, variables)
			if !value.IsScalar() && (variables.Get(piece.Text) == nil || value.Present()) {
				return e.opaque(n)
			}
			if text = value.Symbolic(); variables != nil || e.nesting != nil {
				evaluated[piece.Text] = text
			}
		}
		pieces = append(pieces, text)
	}
	return e.scalar(n, Concat(pieces...))
}

func (e *Env) variable(n *tree.Node, name string, variables *tree.Node) Value {
	if local := variables.Get(name); local != nil {
		return e.Eval(local)
	}
	if value := e.ref(n, name); value.shape() != unknown {
		return value
	}
	return e.attribute(n, name)
}

func (e *Env) join(n *tree.Node, arguments []*tree.Node) Value {
	if len(arguments) != 2 {
		return e.value(unknown, n)
	}
	delimiter, list := e.Eval(arguments[0]), e.Eval(arguments[1])
	items, known := list.Items()
	if !known || !delimiter.IsScalar() || list.Absent() {
		return e.opaque(n)
	}
	pieces := make([]String, 0, 2*len(items))
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, delimiter.Symbolic())
		}
		// The items that follow are part of a dynamic reference that this one leaves open.
		if text := item.Node().Value(); strings.LastIndex(text, DynamicReference) > strings.LastIndex(text, "}}") {
			return e.opaque(n)
		}
		pieces = append(pieces, item.Symbolic())
	}
	return e.scalar(n, Concat(pieces...))
}

func (e *Env) split(n *tree.Node, arguments []*tree.Node) Value {
	if len(arguments) != 2 {
		return e.value(unknown, n)
	}
	delimiter, _ := e.Eval(arguments[0]).Text()
	source := e.Eval(arguments[1])
	text, known := source.Text()
	if delimiter == "" || !known {
		return e.value(opaqueList, n)
	}
	cause, _ := source.Where()
	return e.textList(n, cause, strings.Split(text, delimiter))
}

// textList returns the list that n yields, whose items are cut from the text at cause.
func (e *Env) textList(n, cause *tree.Node, texts []string) Value {
	if len(texts) > maxParts {
		return e.value(opaqueList, n)
	}
	items := make([]Value, 0, len(texts))
	for _, text := range texts {
		item := e.scalar(n, Text(text))
		if len(item.text()) == 0 || item.text()[0].Kind == Literal {
			item.node = cause
		} else {
			item = e.scalar(n, String{{Kind: Opaque}}) // dynamic references in one list are not each other's equal
		}
		items = append(items, item)
	}
	return Value{env: e, node: n, use: n, content: &content{shape: computedList, items: items}}
}

func (e *Env) choose(n *tree.Node, arguments []*tree.Node) Value {
	if len(arguments) == 2 {
		list := e.Eval(arguments[1])
		slots, _ := list.Slots()
		if index, ok := e.Eval(arguments[0]).Int(); ok && index >= 0 && index < slots {
			return list.At(index)
		}
		if list.shape() == opaqueList || list.shape() == symbolic {
			return e.opaque(n)
		}
	}
	return e.value(unknown, n)
}
