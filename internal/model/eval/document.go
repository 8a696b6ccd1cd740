package eval

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/text/syntax"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Document reads JSON text as a value, whether it is written out or made by Fn::Sub, Fn::Join or
// Fn::ToJsonString. Its parts point to where they are written. A substitution inside a string is a hole in that
// string, and one outside is unknown. Text that is no JSON map or list is unknown, and what is no text is
// returned as it is.
func (v Value) Document() Value {
	if !v.IsScalar() {
		return v
	}
	if name, argument := v.node.Call(); name == "Fn::ToJsonString" {
		return v.child(argument)
	}
	if v.mayOpenDocument() {
		if root := v.document().root; root != nil {
			return v.child(root)
		}
	}
	return Value{env: v.env, node: v.node, use: v.use}
}

// mayOpenDocument reports whether a scalar may begin as a JSON map or list does.
func (v Value) mayOpenDocument() bool {
	head := strings.TrimLeft(v.Symbolic().Head(), " \t\r\n")
	return head == "" || head[0] == '{' || head[0] == '['
}

// NotJSON returns why a text is surely not JSON, whatever its substitutions hold, or nil.
func (v Value) NotJSON() *tree.Problem {
	if !v.IsScalar() {
		return nil
	}
	return v.document().problem
}

type document struct {
	root    *tree.Node
	problem *tree.Problem
}

// documentKey holds the text, and the holes as they are spelt, because both can depend on the scenario.
type documentKey struct {
	origin      *tree.Node
	text, holes string
}

func (v Value) document() *document { return v.env.documentOf.Get(v.env, v, v.readDocument) }

func (v Value) readDocument() *document {
	e := v.env
	text := &jsonText{firstBare: -1}
	for _, piece := range v.pieces() {
		text.add(piece)
	}
	key := documentKey{v.node, text.String(), Concat(text.holes...).String()}
	if e.documents[key] == nil {
		if e.documents == nil {
			e.documents = map[documentKey]*document{}
		}
		e.documents[key] = text.parse(v.node.Written(), e.template.Text)
	}
	return e.documents[key]
}

// A hole stands in the JSON as its number between characters for private use. A bare one stands outside any
// string, and so is given quotes of its own.
const (
	holeStart = "\uE000"
	holeEnd   = "\uE001"
	bareHole  = "\uE002"
)

var (
	holeMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(holeStart + `(\d{1,6})` + holeEnd) })
	// lateSubstitution matches what is replaced after Fn::Sub: by DefinitionSubstitutions, or a dynamic reference.
	lateSubstitution = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\$\{[^}]*\}|\{\{resolve:[^}]*\}\})`) })
)

// jsonText puts pieces together as JSON, and remembers where each came from.
type jsonText struct {
	strings.Builder
	origins           []origin
	holes             []String
	inString, escaped bool
	// firstBare is the offset of the first bare hole, from which on the text could be anything, or -1.
	firstBare int
}

func (t *jsonText) add(p piece) {
	if p.hole != nil {
		t.addHole(p)
		return
	}
	for i := 0; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case t.escaped:
			t.escaped = false
		case c == '"':
			t.inString = !t.inString
		case t.inString:
			t.escaped = c == '\\'
		case c == '$' || strings.HasPrefix(p.text[i:], DynamicReference):
			if late := lateSubstitution().FindString(p.text[i:]); late != "" {
				t.write(p, p.text[:i])
				t.addHole(piece{node: p.node})
				p.text, p.offset = p.text[i+len(late):], p.offset+i+len(late)
				i = -1
			}
		}
	}
	t.write(p, p.text)
}

func (t *jsonText) write(p piece, text string) {
	t.origins = append(t.origins, origin{t.Len(), p})
	t.WriteString(text)
}

func (t *jsonText) addHole(p piece) {
	if t.inString {
		t.write(p, holeStart+strconv.Itoa(len(t.holes))+holeEnd)
		t.holes = append(t.holes, p.hole)
		return
	}
	if t.firstBare < 0 {
		t.firstBare = t.Len()
	}
	t.write(p, `"`+bareHole+`"`)
}

func (t *jsonText) parse(parent *tree.Node, source string) *document {
	places := &locator{origins: t.origins, source: source}
	root, problem := syntax.ParseJSON(t.String())
	switch {
	case problem != nil && t.firstBare < 0 && problem.Kind == tree.SyntaxError:
		problem.Span = places.span(problem.Span)
		return &document{problem: problem}
	case !root.IsMap() && !root.IsList():
		return &document{}
	}
	root.Parent = parent
	t.adopt(root, places)
	return &document{root: root}
}

// adopt moves a parsed node to its place in the template, and turns its holes back into functions.
func (t *jsonText) adopt(n *tree.Node, places *locator) {
	n.InText, n.Span = true, places.span(n.Span)
	for _, item := range n.Items {
		t.adopt(item, places)
	}
	for _, entry := range n.Entries {
		if strings.ContainsAny(entry.Key.Text, holeStart+bareHole) {
			becomeSub(n, tree.NewList()) // any key may be there
			return
		}
		t.adopt(entry.Key, places)
		t.adopt(entry.Value, places)
	}
	if strings.Contains(n.Text, bareHole) {
		becomeSub(n, tree.NewList())
	} else if strings.Contains(n.Text, holeStart) {
		becomeSub(n, subArgument(t.withHoles(n.Text)))
	}
}

// becomeSub turns a node into an Fn::Sub. With no arguments that is unknown.
func becomeSub(n, argument *tree.Node) {
	n.Kind, n.Style, n.Text = tree.Map, tree.DoubleQuoted, ""
	n.Entries = []tree.Entry{{Key: tree.NewString("Fn::Sub").For(n), Value: argument.For(n)}}
}

func (t *jsonText) withHoles(text string) String {
	var pieces []String
	done := 0
	for _, mark := range holeMark().FindAllStringSubmatchIndex(text, -1) {
		if i, _ := strconv.Atoi(text[mark[2]:mark[3]]); i < len(t.holes) {
			pieces, done = append(pieces, Text(text[done:mark[0]]), t.holes[i]), mark[1]
		}
	}
	return Concat(append(pieces, Text(text[done:]))...)
}

// subArgument returns the argument of an Fn::Sub that yields a string.
func subArgument(s String) *tree.Node {
	var text strings.Builder
	var variables []tree.Entry
	for _, part := range s {
		switch part.Kind {
		case Literal:
			text.WriteString(strings.ReplaceAll(part.Text, "${", "${!"))
		case Opaque:
			name := "..." + strconv.Itoa(len(variables))
			text.WriteString("${" + name + "}")
			variables = append(variables, tree.Pair(name, part.Node))
		default:
			text.WriteString(String{part}.String())
		}
	}
	if variables == nil {
		return tree.NewString(text.String())
	}
	return tree.NewList(tree.NewString(text.String()), tree.NewMap(variables...))
}
