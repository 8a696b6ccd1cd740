package eval

import (
	"math"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

type shape uint8

const (
	unknown shape = iota
	absent
	// literal is a scalar whose text is its node's, and symbolic one whose text was computed.
	literal
	symbolic
	// writtenList has its node's items, computedList its own, and opaqueList items that are not known.
	writtenList
	computedList
	opaqueList
	mapping
)

// Value is what a node yields in the current scenario. Fn::If is already decided, and AWS::NoValue is
// absent. Whatever is malformed, null or undefined is unknown, so that findings do not cascade. The zero
// Value is unknown.
//
// It is four words, the most that the compiler keeps in registers. A fifth makes every rule larger and slower.
type Value struct {
	env *Env
	// node is where the value is written, and use where a resource asks for it. They differ for a value
	// from a mapping. For a missing key both are the map that lacks it.
	node, use *tree.Node
	content   *content
}

// content is what a Value holds besides its place. It never changes, so values share it.
type content struct {
	shape shape
	text  String
	items []Value
}

// bare holds the content of each shape for a value that has nothing more.
var bare = [...]content{
	{shape: unknown}, {shape: absent}, {shape: literal}, {shape: symbolic},
	{shape: writtenList}, {shape: computedList}, {shape: opaqueList}, {shape: mapping},
}

func (v Value) shape() shape {
	if v.content == nil {
		return unknown
	}
	return v.content.shape
}

func (v Value) text() String {
	if v.content == nil {
		return nil
	}
	return v.content.text
}

// Absent returns a value that is surely not there, and is written nowhere.
func Absent() Value { return Value{content: &bare[absent]} }

// Absent reports whether the value is surely not there, so that AWS's default applies.
func (v Value) Absent() bool { return v.content == &bare[absent] }

// Present reports whether the value is surely there, though its content may be unknown.
func (v Value) Present() bool { return v.shape() > absent }

// IsScalar reports whether the value is a string, number or boolean, or an attribute of a resource.
func (v Value) IsScalar() bool { return v.shape() == literal || v.shape() == symbolic }

// IsList reports whether the value is surely a list.
func (v Value) IsList() bool { return v.shape() >= writtenList && v.shape() <= opaqueList }

// IsMap reports whether the value is surely a map.
func (v Value) IsMap() bool { return v.content == &bare[mapping] }

// Node returns where the value is written: the chosen branch, or the cell of a mapping.
func (v Value) Node() *tree.Node { return v.node }

// Use returns where the resource asks for the value, or the map that lacks it.
func (v Value) Use() *tree.Node { return v.use }

// Where makes a value a place that findings can point to. The cause is the line that the author must
// change, which for a parameter is its Default or the item of its AllowedValues.
func (v Value) Where() (cause, use *tree.Node) {
	if name, ok := v.Parameter(); ok && v.env.nesting == nil {
		in := v.env.input(name)
		if chosen, ok := v.env.chosen(in); ok && chosen.node != nil && !in.secret {
			return chosen.node, v.use
		}
	}
	return v.node, v.use
}

// Parameter returns the name of the parameter or pseudo parameter that is the whole of a scalar.
func (v Value) Parameter() (string, bool) {
	if len(v.text()) == 1 && v.text()[0].Kind == Parameter {
		return v.text()[0].Text, true
	}
	return "", false
}

// Symbolic returns a scalar with its parameters still as holes. Anything else is one opaque hole.
// The result is shared, so do not change it.
func (v Value) Symbolic() String {
	switch v.shape() {
	case literal:
		if text := v.node.Value(); text != "" {
			return v.env.parts.One(Part{Text: text})
		}
		return nil
	case symbolic:
		return v.text()
	case absent:
		return String{{Kind: Opaque}}
	}
	return String{{Kind: Opaque, Node: v.node}}
}

// Literal returns a scalar's text if it has no holes. It never branches.
func (v Value) Literal() (string, bool) {
	switch v.shape() {
	case literal:
		return v.node.Value(), true
	case symbolic:
		return v.text().Literal()
	}
	return "", false
}

// Text returns a scalar's text if it is known, branching over the parameters in it.
func (v Value) Text() (string, bool) {
	if v.shape() == literal {
		return v.node.Value(), true
	}
	for _, part := range v.text() {
		if part.Kind != Literal && part.Kind != Parameter {
			return "", false
		}
	}
	if v.shape() != symbolic {
		return "", false
	}
	if name, whole := v.Parameter(); whole {
		chosen, ok := v.env.parameterValue(name)
		if !ok || chosen.dynamic() {
			return "", false
		}
		return chosen.text, true
	}
	return v.env.Resolve(v.text()).Literal()
}

// Is answers whether the value is that text. An absent value is not.
func (v Value) Is(text string) Truth {
	switch v.shape() {
	case literal:
		return Is(v.node.Value() == text)
	case symbolic:
		return v.env.Equal(v.text(), Text(text))
	case absent:
		return No
	}
	return Maybe
}

// Float returns a known number, quoted or not.
func (v Value) Float() (float64, bool) {
	text, _ := v.Text()
	if text == "" {
		return 0, false // without the cost of an error
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

// Int returns a known whole number. One beyond 32 bits is unknown, so products cannot overflow.
func (v Value) Int() (int, bool) {
	number, ok := v.Float()
	if !ok || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, false
	}
	return int(number), true
}

// Bool returns a boolean, quoted or not, in any letter case. An absent one is the fallback.
func (v Value) Bool(fallback bool) Truth {
	if v.Absent() {
		return Is(fallback)
	}
	switch text, _ := v.Text(); strings.ToLower(text) {
	case "true":
		return Yes
	case "false":
		return No
	}
	return Maybe
}

// TextOr is Text, but an absent value is the fallback.
func (v Value) TextOr(fallback string) (string, bool) {
	if v.Absent() {
		return fallback, true
	}
	return v.Text()
}

// IntOr is Int, but an absent value is the fallback.
func (v Value) IntOr(fallback int) (int, bool) {
	if v.Absent() {
		return fallback, true
	}
	return v.Int()
}

// FloatOr is Float, but an absent value is the fallback.
func (v Value) FloatOr(fallback float64) (float64, bool) {
	if v.Absent() {
		return fallback, true
	}
	return v.Float()
}

// Decoded returns the argument of an Fn::Base64, whose result is otherwise opaque, or else v.
func (v Value) Decoded() Value {
	if name, argument := v.node.Call(); name == "Fn::Base64" {
		return v.env.Eval(argument)
	}
	return v
}

// longestQuote is how much of a value a message shows, in code points.
const longestQuote = 100

// String quotes the value for a message as its author wrote it, cut short if it is long. It never branches.
func (v Value) String() string {
	cause, _ := v.Where()
	quote := cause.String()
	if text, ok := v.Literal(); ok && v.shape() == symbolic {
		quote = text
	} else if name, ok := v.Parameter(); ok && !v.env.input(name).secret {
		if chosen, ok := v.env.chosen(v.env.input(name)); ok && !chosen.other {
			quote = chosen.text
		}
	}
	if quote == "" {
		return `""`
	}
	if runes := []rune(quote); len(runes) > longestQuote {
		return string(runes[:longestQuote]) + "..."
	}
	return quote
}
