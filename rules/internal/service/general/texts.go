package general

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/extensions"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// dialect says what ${name} can mean in a text.
type dialect uint8

const (
	// plain text has no variables of its own.
	plain dialect = iota
	// script may have variables, but none that is named as a pseudo parameter.
	script
	// foreign text is prose, or is filled in by something else, as a template is.
	foreign
)

// text is a string that CloudFormation passes on, and what surrounds it.
type text struct {
	*tree.Node
	// owner is the resource that holds it, or nil.
	owner *stack.Resource
	// key is the nearest key above it that is no function.
	key     string
	dialect dialect
	// call is the Fn::Sub whose text it is, or nil.
	call *tree.Node
	// piece says that it is an argument of a function other than Fn::If, and so not the key's whole value.
	piece bool
	// against is the other side, if it is one side of an Fn::Equals.
	against *tree.Node
}

// textWalk visits the strings of resources, outputs and conditions, on every branch.
type textWalk struct {
	*check.Pass
	visit func(text)
}

func eachText(p *check.Pass, visit func(text)) {
	if p.Macro {
		return
	}
	w := textWalk{p, visit}
	for _, r := range p.Written {
		within := text{owner: r}
		if !strings.HasPrefix(r.Type, "AWS::") || strings.HasPrefix(r.Type, "AWS::IoT") || r.Type == "AWS::CloudFormation::CustomResource" {
			within.dialect = script
		}
		if !p.Rewritten(r.Node) {
			w.node(r.PropertiesNode(), within)
		}
	}
	for _, section := range []string{"Outputs", "Conditions"} {
		for _, declaration := range p.Root.Get(section).Pairs() {
			if !p.Rewritten(declaration.Value) && !tree.IsDirective(declaration.Key.Text) {
				w.node(declaration.Value, text{})
			}
		}
	}
}

func (w textWalk) node(n *tree.Node, within text) {
	switch name, argument := n.Call(); {
	case n == nil || within.dialect == foreign:
	case n.IsScalar():
		within.Node = n
		w.visit(within)
	case n.IsList():
		for _, item := range n.Items {
			w.node(item, within)
		}
	case name != "":
		w.call(n, name, argument, within)
	case n.Get("Fn::Transform") == nil || !w.Rewritten(n):
		for _, entry := range n.Entries {
			if tree.IsDirective(entry.Key.Text) || within.owner == nil && entry.Key.Text == "Condition" {
				continue
			}
			if name, _ := entry.Value.Call(); name == "Ref" || name == "Fn::GetAtt" {
				continue
			}
			inner := text{owner: within.owner, key: entry.Key.Text, dialect: max(within.dialect, dialectOf(within.owner, entry))}
			w.node(entry.Value, inner)
		}
	}
}

func (w textWalk) call(n *tree.Node, name string, argument *tree.Node, within text) {
	switch arguments := argument.OneOrMany(); {
	case len(arguments) == 0 || name == "Ref" || name == "Fn::GetAtt" || name == "Fn::Transform" || extensions.IsLoop(name):
	case name == "Fn::If":
		for _, branch := range arguments[1:] {
			w.node(branch, within)
		}
	case name == "Fn::Equals" && len(arguments) == 2:
		for i, side := range arguments {
			within.against = arguments[1-i]
			w.node(side, within)
		}
	case name == "Fn::Sub":
		if arguments[0].IsScalar() {
			sub := within
			sub.Node, sub.call = arguments[0], n
			w.visit(sub)
		}
		within.piece, within.against = true, nil
		for _, variable := range arguments[len(arguments)-1].Pairs() {
			if len(arguments) == 2 {
				w.node(variable.Value, within)
			}
		}
	case name == "Fn::Split":
		// To split at a placeholder and join again is a way to fill it in.
	default:
		within.piece, within.against = true, nil
		w.node(argument, within)
	}
}

// dialectOf returns what a key says of the texts under it.
func dialectOf(owner *stack.Resource, entry tree.Entry) dialect {
	key, structured := entry.Key.Text, entry.Value.IsMap() && !entry.Value.IsCall()
	if owner.Is(stack.StateMachineType, sam.StateMachineType) && (key == "Definition" || key == "DefinitionString") {
		return foreign // DefinitionSubstitutions fill it in
	}
	if entry.Value.IsScalar() && !strings.Contains(entry.Value.Text, "{") {
		if strings.HasSuffix(key, "escription") {
			return foreign
		}
		return plain // it has no variable, and most keys end here
	}
	switch key {
	case "TemplateBody", "ZipFile", "InlineCode":
		return foreign
	}
	switch spelling.LastWord(key) {
	case "description", "comment", "summary", "templates":
		return foreign
	case "template", "code", "source":
		if !structured {
			return foreign
		}
	case "spec", "script", "command", "commands", "args", "arguments", "point", "content", "data", "sql", "query", "expression", "format", "pattern":
		if key != "LaunchTemplateData" && key != "EventPattern" {
			return script
		}
	}
	return plain
}

// variableIn returns the place of the first ${name} in a scalar, or else the scalar.
func variableIn(p *check.Pass, n *tree.Node, name string) check.Place {
	if written := n.Written(); written.IsScalar() {
		variable := "${" + name + "}"
		if i := strings.Index(p.File.Text()[written.Span.Start:written.Span.End], variable); i >= 0 {
			return check.Span(n, tree.Span{Start: written.Span.Start + i, End: written.Span.Start + i + len(variable)})
		}
	}
	return n
}
