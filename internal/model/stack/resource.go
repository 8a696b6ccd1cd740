package stack

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Resource is a written or a generated resource.
type Resource struct {
	// ID is the logical id. A generated one ends with * where SAM appends a hash.
	ID   string
	Type string
	// Key is the logical id of Source, as written.
	Key *tree.Node
	// Node is the map that holds Type, Properties and the resource's attributes.
	Node *tree.Node
	// Source is the written resource that this one is, or is generated from. Messages name its ID.
	Source *Resource
	// Partial says that a generated resource has only the properties that give its dependencies.
	Partial bool

	properties, condition *tree.Node
	// lowered is Node with what SAM adds to a plain resource, such as the triggers of a bucket.
	lowered      *tree.Node
	enabled      *tree.Node
	references   []Reference
	scanned      bool
	ofType       *traits
	declaredName eval.Cell[eval.Value]
	physicalName eval.Cell[eval.String]
	stack        *Stack
}

// traits is what the tables say of a type.
type traits struct {
	name   FixedName
	kind   kind
	yields []yield
}

// traits looks the resource's type up once, since nearly every reference to it asks.
func (r *Resource) traits() *traits {
	if r.ofType == nil {
		k := kindOf(r.Type)
		name, _ := FixedNameOf(r.Type)
		r.ofType = &traits{name, k, k.attributes()}
	}
	return r.ofType
}

// Generated reports whether SAM makes this resource.
func (r *Resource) Generated() bool { return r.Source != r }

// Is reports whether r is a resource of one of some types. A nil resource is not.
//
//go:noinline
func (r *Resource) Is(types ...string) bool {
	for _, name := range types {
		if r != nil && r.Type == name {
			return true
		}
	}
	return false
}

// IsModule reports whether the resource stands for others, whose logical ids begin with its own.
func (r *Resource) IsModule() bool { return strings.HasSuffix(r.Type, "::MODULE") }

// YieldsAnything reports whether the resource's Ref and attributes can be any text at all: its type is not
// AWS's own, or it passes on values from elsewhere.
func (r *Resource) YieldsAnything() bool {
	provider, rest, _ := strings.Cut(r.Type, "::")
	service, _, _ := strings.Cut(rest, "::")
	return provider != "AWS" || r.IsModule() ||
		slices.Contains([]string{"CloudFormation", "SSM", "Serverless", "ServiceCatalog"}, service)
}

// mayEndWith reports whether a text can take the place of the * in a generated id: a hash of ten hexadecimal
// digits, or for some types the value of a parameter.
func (r *Resource) mayEndWith(text string) bool {
	const hashLength = 10
	switch {
	case strings.HasSuffix(r.Type, "Alias"), strings.HasSuffix(r.Type, "::Permission"):
		return text != ""
	case strings.HasSuffix(r.Type, "::Stage"):
		return strings.Contains(text, "Stage")
	case strings.Contains(r.Type, "Mapping"):
		return strings.Contains(text, "Mapping")
	}
	return len(text) == hashLength && strings.Trim(text, "0123456789abcdef") == ""
}

// Where makes a resource a place that findings can point to: its logical id, or what generates it.
func (r *Resource) Where() (cause, use *tree.Node) {
	if origin := r.Node.Written(); r.Generated() && origin != nil {
		return origin, origin
	}
	return r.Key, r.Key
}

// PropertiesNode returns the unevaluated Properties, with Globals merged in for a written SAM resource.
func (r *Resource) PropertiesNode() *tree.Node { return r.properties }

// Get evaluates the property at a path, or with no path all of Properties. What a Partial resource
// lacks is unknown.
func (r *Resource) Get(path ...string) eval.Value {
	if r.PropertiesNode() == nil {
		return r.Attribute("Properties").Get(path...)
	}
	value := r.stack.Env.Eval(r.PropertiesNode()).Get(path...)
	if r.Partial && value.Absent() {
		return eval.Value{}
	}
	return value
}

// Attribute evaluates a path beside Properties, such as UpdatePolicy.
func (r *Resource) Attribute(path ...string) eval.Value { return r.stack.Env.Eval(r.Node).Get(path...) }

// Exists answers whether the resource is created in the current scenario.
func (r *Resource) Exists() eval.Truth {
	exists := eval.Yes
	if r.condition != nil {
		exists = r.stack.Env.Condition(r.condition.Value())
	}
	if exists == eval.No {
		return exists
	}
	return exists.And(r.Enabled())
}

// Scenarios runs a loop's body in every scenario of its own in which the resource exists.
func (r *Resource) Scenarios() func(yield func() bool) {
	return func(yield func() bool) { r.whileExisting(yield) }
}

func (r *Resource) whileExisting(body func() bool) (more bool) {
	more = true
	r.stack.Env.Scenarios()(func() bool {
		more = r.Exists() == eval.No || body()
		return more
	})
	return more
}

// Enabled answers whether SAM generates the resource at all, which a DeploymentPreference can leave to a parameter.
func (r *Resource) Enabled() eval.Truth {
	if r.enabled == nil {
		return eval.Yes
	}
	text, known := r.stack.Env.Eval(r.enabled).Text()
	if !known {
		return eval.Maybe
	}
	return eval.Is(text != "false" && text != "False") // SAM takes only these two spellings as off
}

// IsLogicalID reports whether a name is made of letters and digits, as CloudFormation requires.
func IsLogicalID(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}

// NeverExists reports whether the resource's condition is false whatever the inputs are.
func (r *Resource) NeverExists() bool {
	return !r.stack.Env.Possibly(func() bool { return r.Exists() != eval.No })
}

// Spelling returns the name by which a template refers to the resource: its logical id, or SAM's Fn.Alias.
func (r *Resource) Spelling() string {
	for _, name := range []string{"Alias", "Version"} {
		if name = r.Source.ID + "." + name; r.stack.aliases[name] == r.ID {
			return name
		}
	}
	return r.ID
}

// LoweredNode is PropertiesNode, with what SAM adds to a plain resource.
func (r *Resource) LoweredNode() *tree.Node {
	if r.lowered == nil || r.lowered == r.Node {
		return r.properties
	}
	return r.lowered.Get("Properties")
}

// Lowered is Get, with what SAM adds to a plain resource, such as the notifications of a bucket.
func (r *Resource) Lowered(path ...string) eval.Value {
	if r.lowered == nil || r.lowered == r.Node {
		return r.Get(path...)
	}
	return r.stack.Env.Eval(r.lowered).Get("Properties").Get(path...)
}
