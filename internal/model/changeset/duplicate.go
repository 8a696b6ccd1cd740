package changeset

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
)

const gatewayAttachmentType = "AWS::EC2::VPCGatewayAttachment"

// mostRivals bounds the earlier holders that one key is compared with. Only exclusive conditions let a key have many.
const mostRivals = 32

// Duplicate is a key that two resources of one template take.
type Duplicate struct {
	First, Second *stack.Resource
	// Earlier and Later are the values by which they take it, and Property is where those are.
	Earlier, Later eval.Value
	Property       string
	// Key says what they share, as in "the name orders".
	Key string
	// Inferred says that no source confirms a refusal, and Overwrites that the service's own call would replace the first.
	Inferred, Overwrites bool
}

// Duplicates yields each key that a resource takes after another, in the scenarios in which both exist.
func Duplicates(s *stack.Stack) iter.Seq[Duplicate] {
	return func(yield func(Duplicate) bool) {
		holders := map[holderKey][]key{}
		for _, r := range s.Deployed {
			if !mayHaveRival(s, r) || isUnnamed(r) {
				continue
			}
			for _, k := range allKeysOf(s, r) {
				for _, spelt := range k.spellings(s) {
					at := holderKey{k.space, spelt}
					if !yieldFirstRival(s, holders[at], k, spelt, yield) {
						return
					}
					if len(holders[at]) < mostRivals {
						holders[at] = append(holders[at], k)
					}
				}
			}
		}
	}
}

// isUnnamed reports whether a resource could clash only by a name, and has none written, as most have not.
func isUnnamed(r *stack.Resource) bool {
	name, named := stack.FixedNameOf(r.Type)
	return named && keyKinds()[r.Type] == nil && !eval.MayHold(r.PropertiesNode(), name.Property)
}

// mayHaveRival reports whether another resource is of a type whose keys can meet those of r.
func mayHaveRival(s *stack.Stack, r *stack.Resource) bool {
	for _, types := range sharedSpaces {
		if r.Is(types...) {
			return len(s.OfType(types...)) > 1
		}
	}
	return len(s.OfType(r.Type)) > 1
}

// yieldFirstRival yields the first of some keys that can have a spelling together with a later one. It returns false to stop.
func yieldFirstRival(s *stack.Stack, rivals []key, later key, spelt string, yield func(Duplicate) bool) bool {
	found := false
	for _, earlier := range rivals {
		if earlier.owner == later.owner {
			continue
		}
		for range s.Env.Scenarios() {
			if later.spell(s) == spelt && earlier.spell(s) == spelt {
				if found = true; !yield(duplicate(earlier, later)) {
					return false
				}
			}
		}
		if found {
			break
		}
	}
	return true
}

func duplicate(earlier, later key) Duplicate {
	d := Duplicate{
		First: earlier.owner, Second: later.owner, Earlier: earlier.value(0), Later: later.value(0), Property: later.paths[0],
		Key: later.String(), Inferred: later.isInferred(), Overwrites: later.overwrites,
	}
	if later.isName {
		name, _ := stack.FixedNameOf(later.owner.Type)
		d.Overwrites = name.Overwrites
	}
	return d
}

// spellings returns what spell gives in each scenario. Subnets and shared policies have none: they overlap
// without being equal, and have rules of their own.
func (k key) spellings(s *stack.Stack) (all []string) {
	if k.among != nil || k.owner.Is(subnetType) || s.Rewritten(k.owner.Source.Node) {
		return nil
	}
	for range s.Env.Scenarios() {
		if spelt := k.spell(s); spelt != "" && !slices.Contains(all, spelt) {
			all = append(all, spelt)
		}
	}
	return all
}

// spell returns a text that two keys share only if they are surely equal. It is empty if the key is not taken, or not known.
func (k key) spell(s *stack.Stack) string {
	if first := k.value(0); first.Absent() || mayBeEmpty(s, first) || k.owner.Exists() != eval.Yes ||
		k.owner.Is(gatewayAttachmentType) && !k.owner.Get("InternetGatewayId").Present() {
		return ""
	}
	var spelt strings.Builder
	for i, path := range k.paths {
		switch v := k.value(i); {
		case path == "Egress" && v.Bool(false) != eval.Maybe:
			fmt.Fprint(&spelt, v.Bool(false))
		case v.Absent():
		case v.IsList() || v.IsMap() || !spellParts(s, &spelt, k.normal(s, i)):
			return ""
		}
		spelt.WriteByte('/')
	}
	return spelt.String()
}

// mayBeEmpty reports whether a value is empty unless a caller says otherwise, which leaves the name to CloudFormation.
func mayBeEmpty(s *stack.Stack, v eval.Value) bool {
	if name, whole := v.Parameter(); whole {
		usual, known := s.Env.Usual(name)
		return known && usual == ""
	}
	text, literal := v.Literal()
	return literal && text == ""
}

// normal returns one of the key's values in the same form, however it is written.
func (k key) normal(s *stack.Stack, i int) eval.String {
	text := k.value(i).Symbolic()
	if i == 0 && k.isPathVariable() {
		return eval.Text("{}")
	}
	if k.isName && i == 0 {
		if strings.HasPrefix(k.owner.Type, "AWS::IAM::") {
			return network.Domain(s.Expand(text)) // IAM's names differ by more than case
		}
		return s.Expand(text)
	}
	if id := s.Identify(text); id.Resource.Is(stack.FunctionType) && len(id.Rest) == 0 {
		text = id.Resource.Ref()
	}
	if k.space == "record" && strings.HasSuffix(k.paths[i], "Name") {
		return network.Domain(s.Expand(text))
	}
	return s.Expand(text)
}

// spellParts writes a text with its holes, and reports whether equal spellings mean equal texts.
func spellParts(s *stack.Stack, spelt *strings.Builder, text eval.String) bool {
	for _, part := range text {
		if part.Kind == eval.Parameter && s.Env.Supplied(part.Text) {
			if value, known := s.Env.Usual(part.Text); known {
				part = eval.Part{Kind: eval.Literal, Text: value}
			}
		}
		switch {
		case part.Kind == eval.Literal && !strings.Contains(part.Text, "${"):
			spelt.WriteString(strings.ReplaceAll(part.Text, "/", "\x00s"))
		case part.Kind == eval.Literal:
			return false
		case part.Kind != eval.Opaque:
			fmt.Fprintf(spelt, "\x00%d%q%q", part.Kind, part.Text, part.Attribute)
		case part.Node.IsCall() && part.Node.Written() == part.Node:
			fmt.Fprintf(spelt, "\x00?%q", part.Node.String())
		default:
			return false
		}
	}
	return true
}
