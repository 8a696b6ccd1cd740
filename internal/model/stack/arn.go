package stack

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// ARN is the fields of an Amazon Resource Name. Any of them may have holes.
type ARN struct {
	Partition, Service, Region, Account, Resource eval.String
	// Missing counts the last fields that are surely left out, as three are in arn:aws:logs:*. They are empty.
	Missing int
}

// ParseARN splits text that begins with "arn:". Where colons are lacking and a hole may hold them, the fields
// from that hole on are unknown.
func ParseARN(text eval.String) (ARN, bool) {
	if !strings.HasPrefix(text.Head(), "arn:") {
		return ARN{}, false
	}
	const all = 5
	var fields [1 + all]eval.String
	written := text.Split(":", fields[:]) - 1
	missing := all - written
	for i := 1; missing > 0 && i <= written; i++ {
		if slices.ContainsFunc(fields[i], mayHoldColon) {
			for missing = 0; i <= all; i++ {
				fields[i] = eval.String{{Kind: eval.Opaque}}
			}
		}
	}
	return ARN{fields[1], fields[2], fields[3], fields[4], fields[5], missing}, true
}

func mayHoldColon(part eval.Part) bool {
	pseudo := part.Kind == eval.Parameter && strings.HasPrefix(part.Text, "AWS::") && part.Text != "AWS::StackId"
	return part.Kind != eval.Literal && !pseudo
}

// Text joins the fields again.
func (a ARN) Text() eval.String {
	fields := []eval.String{a.Partition, a.Service, a.Region, a.Account, a.Resource}
	pieces := []eval.String{eval.Text("arn")}
	for _, field := range fields[:len(fields)-a.Missing] {
		pieces = append(pieces, eval.Text(":"), field)
	}
	return eval.Concat(pieces...)
}

// ARNOf reads text as an ARN, whether it is spelt out or begins with a Ref or an attribute that yields one.
// It does not try the values of parameters: pass it the result of Env.Resolve for that.
func (s *Stack) ARNOf(text eval.String) (ARN, bool) { return ParseARN(s.SpellOut(text)) }

// SpellOut replaces a reference that begins a text, and that yields an ARN, by what is known of that ARN.
func (s *Stack) SpellOut(text eval.String) eval.String {
	if len(text) == 0 {
		return text
	}
	r := s.Of(text[0])
	form, suffix := r.yields(text[0].Attribute)
	if form != AsARN || r.traits().kind.arn == "" {
		return text
	}
	if suffix == "" && len(text) == 1 {
		return r.ARN()
	}
	return eval.Concat(r.ARN(), r.spell(suffix), text[1:])
}

// ARN spells the resource's ARN, with holes for what AWS generates. It is one unknown hole for a type whose
// ARN is not known.
func (r *Resource) ARN() eval.String { return r.stack.arns.Get(r.stack.Env, r, r.arn) }

func (r *Resource) arn() eval.String {
	k := r.traits().kind
	if k.arn == "" {
		return eval.String{{Kind: eval.Opaque}}
	}
	return r.spell("arn:&:" + k.arn)
}

// OwnARN returns the Ref or attribute that yields the resource's ARN, or else spells it.
func (r *Resource) OwnARN() eval.String {
	if arn, ok := r.Giving(AsARN); ok {
		return arn
	}
	return r.ARN()
}

// spell fills in a shape, whose marks kind.arn explains.
func (r *Resource) spell(shape string) eval.String {
	pieces := make([]eval.String, 0, 12)
	for shape != "" {
		at := strings.IndexAny(shape, marks)
		if at < 0 {
			pieces = append(pieces, eval.Text(shape))
			break
		}
		pieces, shape = append(pieces, eval.Text(shape[:at]), r.fill(shape[at])), shape[at+1:]
	}
	return eval.Concat(pieces...)
}

func (r *Resource) fill(mark byte) eval.String {
	switch mark {
	case '&':
		return eval.String{{Kind: eval.Parameter, Text: "AWS::Partition"}}
	case '@':
		return eval.String{{Kind: eval.Parameter, Text: "AWS::Region"}}
	case '#':
		return eval.String{{Kind: eval.Parameter, Text: "AWS::AccountId"}}
	case '$', '%':
		return r.key()
	case '~':
		return r.path()
	case '^':
		if name := r.Get("FunctionName").Symbolic(); len(name) > 0 && !r.stack.Of(name[0]).Is(AliasType, VersionType) {
			if function := r.stack.Find(name, FunctionType).Resource; function != nil {
				return function.key()
			}
		}
		return eval.String{{Kind: eval.Opaque}}
	}
	return r.Att(generatedPart)
}

// generatedPart stands as an attribute for a piece of an ARN that no real attribute yields.
const generatedPart = "*"

// keyHole returns the hole for the name or id that stands in the resource's ARN.
func (r *Resource) keyHole() eval.String {
	switch attribute, ok := r.traits().kind.keyAttribute(); {
	case !ok:
		return r.Att("Name") // nothing yields it
	case attribute == "":
		return r.Ref()
	default:
		return r.Att(attribute)
	}
}

// GeneratedKey returns the resource for which AWS generates the name or id that a part is, or nil. No other
// resource has the same one.
func (s *Stack) GeneratedKey(part eval.Part) *Resource {
	r := s.Of(part)
	if r == nil || r.keyHole()[0].Attribute != part.Attribute || r.Yields(part.Attribute) != AsID && !r.DeclaredName().Absent() {
		return nil
	}
	return r
}

// key returns the name or id that stands in the resource's ARN.
func (r *Resource) key() eval.String {
	hole := r.keyHole()
	if r.Yields(hole[0].Attribute) == AsID {
		return hole
	}
	declared := r.DeclaredName()
	if r.Is(AliasType) {
		declared = r.Get("Name")
	}
	switch {
	case !declared.IsScalar():
		return hole
	case r.Is(ParameterType):
		return withoutLeadingSlash(declared.Symbolic())
	}
	return r.stack.Expand(declared.Symbolic())
}

func withoutLeadingSlash(name eval.String) eval.String {
	if head := name.Head(); head != "" {
		return eval.Concat(eval.Text(strings.TrimPrefix(head, "/")), name[1:])
	}
	return eval.String{{Kind: eval.Opaque}}
}

// path returns what comes before the name in the ARN of an IAM entity, or of a rule on a bus of its own.
func (r *Resource) path() eval.String {
	path := r.Get("Path")
	if r.Is(RuleType) {
		path = r.Get("EventBusName")
	}
	switch {
	case path.Absent():
		return nil
	case r.Is(RuleType):
		return eval.String{{Kind: eval.Opaque}}
	}
	return withoutLeadingSlash(path.Symbolic())
}
