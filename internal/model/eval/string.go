package eval

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// PartKind says what is known of a piece of a string.
type PartKind uint8

// The pieces of a string.
const (
	// Literal text is in Text.
	Literal PartKind = iota
	// Parameter is the value of the parameter or pseudo parameter named in Text.
	Parameter
	// Ref is what Ref yields for the deployed resource whose logical id is in Text.
	Ref
	// Attribute is an attribute of that resource. It may really be a list.
	Attribute
	// Opaque is the result of Node, of which nothing is known except that it equals itself.
	Opaque
)

// Part is a piece of a string.
type Part struct {
	Kind      PartKind
	Text      string
	Attribute string
	Node      *tree.Node
}

func (p Part) same(other Part) bool {
	return p.Kind == other.Kind && p.Text == other.Text && p.Attribute == other.Attribute &&
		(p.Kind != Opaque || p.Node != nil && tree.Equal(p.Node, other.Node))
}

// String is text with holes. Literals are never empty or adjacent, so `!Sub ${Fn}:live` and the Fn::Join
// that spells the same have the same parts.
type String []Part

// A few nested functions can describe an enormous string. Beyond these sizes it is opaque.
const (
	maxParts = 2048
	maxText  = 1 << 20
)

// Text returns a String that is all literal.
func Text(text string) String {
	if text == "" {
		return nil
	}
	return String{{Text: text}}
}

// Concat joins strings.
func Concat(pieces ...String) String {
	// Most strings have few parts, so they are put together on the stack and copied once.
	joined, literal := make(String, 0, 8), make([]string, 0, 8)
	flush := func() {
		if text := strings.Join(literal, ""); text != "" {
			joined = append(joined, Part{Text: text})
		}
		literal = literal[:0]
	}
	size := 0
	for _, piece := range pieces {
		for _, part := range piece {
			size += len(part.Text)
			if size > maxText || len(joined) > maxParts {
				return String{{Kind: Opaque}}
			}
			if part.Kind == Literal {
				literal = append(literal, part.Text)
				continue
			}
			flush()
			joined = append(joined, part)
		}
	}
	flush()
	return slices.Clip(append(String(nil), joined...))
}

// Literal returns the text of a string that has no holes.
func (s String) Literal() (string, bool) {
	if len(s) == 0 {
		return "", true
	}
	if len(s) == 1 && s[0].Kind == Literal {
		return s[0].Text, true
	}
	return "", false
}

// Head returns the literal text before the first hole.
func (s String) Head() string {
	if len(s) > 0 && s[0].Kind == Literal {
		return s[0].Text
	}
	return ""
}

// Tail returns the literal text after the last hole.
func (s String) Tail() string {
	if len(s) > 0 && s[len(s)-1].Kind == Literal {
		return s[len(s)-1].Text
	}
	return ""
}

// Cut splits s around the first separator that lies in its literal text.
func (s String) Cut(separator string) (before, after String, found bool) {
	for i, part := range s {
		if left, right, ok := strings.Cut(part.Text, separator); ok && part.Kind == Literal {
			return Concat(s[:i], Text(left)), Concat(Text(right), s[i+1:]), true
		}
	}
	return s, nil, false
}

// Split cuts s at each separator that lies in its literal text, until the last of the fields must take the rest.
// It returns how many it has filled.
func (s String) Split(separator string, fields []String) (filled int) {
	parts, start := make(String, 0, len(s)+len(fields)/2), 0
	finish := func() {
		if len(parts) > start {
			fields[filled] = slices.Clip(parts[start:])
		}
		filled, start = filled+1, len(parts)
	}
	for _, part := range s {
		for part.Kind == Literal && filled < len(fields)-1 {
			before, after, found := strings.Cut(part.Text, separator)
			if !found {
				break
			}
			if part.Text = after; before != "" {
				parts = append(parts, Part{Text: before})
			}
			finish()
		}
		if part.Kind != Literal || part.Text != "" {
			parts = append(parts, part)
		}
	}
	finish()
	return filled
}

// String spells s as Fn::Sub would, with an ellipsis for what is opaque.
func (s String) String() string {
	var text strings.Builder
	for _, part := range s {
		switch part.Kind {
		case Literal:
			text.WriteString(part.Text)
		case Parameter, Ref:
			text.WriteString("${" + strings.TrimPrefix(part.Text, "/") + "}")
		case Attribute:
			text.WriteString("${" + strings.TrimPrefix(part.Text, "/") + "." + part.Attribute + "}")
		case Opaque:
			text.WriteString("...")
		}
	}
	return text.String()
}

// Resolve fills in the parameters that this scenario gives a value, branching over their candidates.
func (e *Env) Resolve(s String) String {
	pieces, done := make([]String, 0, 8), 0
	for i, part := range s {
		if part.Kind != Parameter {
			continue
		}
		switch chosen, ok := e.parameterValue(part.Text); {
		case ok && !chosen.dynamic():
			pieces, done = append(pieces, s[done:i], Text(chosen.text)), i+1
		case ok && chosen.node != nil:
			// The node tells one dynamic reference from another, as when a new revision moves the Default.
			pieces, done = append(pieces, s[done:i], String{{Kind: Opaque, Node: chosen.node}}), i+1
		}
	}
	if done == 0 {
		return s
	}
	return Concat(append(pieces, s[done:])...)
}

// Settled fills in the parameters that can have one value only. It never branches.
func (e *Env) Settled(text String) String {
	pieces := make([]String, len(text))
	for i, part := range text {
		pieces[i] = text[i : i+1]
		if part.Kind == Parameter {
			if count, closed := e.Choices(part.Text); count == 1 && closed {
				pieces[i] = e.Resolve(pieces[i])
			}
		}
	}
	return Concat(pieces...)
}
