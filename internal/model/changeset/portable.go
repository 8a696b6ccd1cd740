package changeset

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// PortableKey is a key that means the same in another template: it is spelt with literals, parameters and
// imports alone.
type PortableKey struct {
	// ID is equal for equal keys, and Words says the key for a message.
	ID, Words string
	// Inferred says that no source confirms that a clash fails.
	Inferred bool
}

// PortableKeys returns the keys that a resource has in the current scenario, and that one in another stack can
// have too. Those that hold a resource or a stack's name are equal only within the tree of that name.
func PortableKeys(side *stack.Stack, r *stack.Resource, tree string) (portable []PortableKey) {
	for _, k := range keysOf(side, r) {
		first := k.value(0)
		if k.overwrites || !first.IsScalar() {
			continue
		}
		id, ok := k.space, true
		for i := range k.paths {
			text, spelt := portableText(side, k.value(i), tree)
			id, ok = id+"\x00"+text, ok && spelt
		}
		// Two templates may well give one parameter's name to different things.
		if ok && slices.ContainsFunc(side.Env.Settled(first.Symbolic()), func(part eval.Part) bool { return part.Kind == eval.Literal }) {
			portable = append(portable, PortableKey{id, k.String(), k.isInferred()})
		}
	}
	return portable
}

func portableText(side *stack.Stack, v eval.Value, tree string) (string, bool) {
	if v.Absent() {
		return "", true
	}
	var text strings.Builder
	for _, part := range side.Env.Settled(side.Expand(v.Symbolic())) {
		switch function, _ := part.Node.Call(); {
		case part.Kind == eval.Literal:
			text.WriteString(part.Text)
		case part.Kind == eval.Parameter && !strings.HasPrefix(part.Text, "AWS::Stack"):
			usual, _ := side.Env.Usual(part.Text)
			text.WriteString("${" + part.Text + "=" + usual + "}")
		case function == "Fn::ImportValue" && !strings.Contains(part.Node.String(), "AWS::Stack"):
			text.WriteString(part.Node.String())
		case part.Kind != eval.Opaque && tree != "":
			text.WriteString(tree + side.Env.Outward(eval.String{part}).String())
		default:
			return "", false
		}
	}
	return text.String(), true
}
