// Package eval evaluates a template's intrinsic functions without knowing all of its inputs.
//
// A value is known, absent or unknown, and a string may be partly known. Where the answer depends on a
// parameter, evaluation asks "does this input equal that value?", and Env.Scenarios reruns its caller
// for each combination of answers. Conditions are simply evaluated under those answers, so Env=prod and
// Env=dev never hold together.
package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/text/slab"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Inputs are the parameter values that a user supplies.
type Inputs struct {
	// Values holds real values by name, pseudo parameters included.
	Values map[string]string
	// Unknown names parameters whose real value is not known, and whose Default is no guide to it.
	Unknown []string
	// Regions are where the template is deployed. Each is tried as AWS::Region, unless Values has that, and decides
	// the partition and the URL suffix.
	Regions []string
	// InertMacros names macros that leave what is written as it is.
	InertMacros []string
	// Previous holds the values that a deployed stack keeps although their Default is edited. Only the
	// transforms read it, since Link tells an Env as much.
	Previous map[string]string
	// TrustDefaults leaves "some other value" untried for a parameter whose Default already stands for the
	// values that the template does not tell apart. It could only repeat that scenario with less known.
	TrustDefaults bool
}

// ForTransforms returns the inputs with the Previous values, and what the regions agree on, among the supplied ones.
func (in Inputs) ForTransforms() Inputs {
	if len(in.Previous) > 0 {
		values := maps.Clone(in.Previous)
		maps.Copy(values, in.Values)
		in.Values = values
	}
	return in.placed()
}

// Template is what an Env evaluates.
type Template struct {
	Root *tree.Node
	// Text is the file that the spans of Root refer to.
	Text   string
	Inputs Inputs
	// Conditions are those that a transform adds to the template's own.
	Conditions []tree.Entry
	// Resource returns the logical id that a name refers to, which differs for SAM's Fn.Alias.
	Resource func(name string) (id string, ok bool)
	// Macro says that a macro may add keys anywhere, so that nothing is known to be absent.
	Macro bool
}

// Env evaluates one template. It holds the current scenario, so only one goroutine may use it.
type Env struct {
	template   Template
	parameters map[string]*tree.Node
	conditions map[string]*condition
	inputs     map[string]*input
	// compared holds, for each parameter, the literals that conditions, Rules and mappings hold it against.
	compared map[string][]string
	calls    Memo[*tree.Node, Value]
	// holes holds what a Ref to each name yields, where that is only a hole.
	holes map[string]*content
	// documents holds the JSON read from strings, so that its nodes are the same in every scenario.
	documents  map[documentKey]*document
	documentOf Memo[Value, *document]
	// earlier and later are the revision that this one is linked to, if any.
	earlier, later *Env
	link           *link
	doubts         doubts
	// nesting is set in the template of a nested stack.
	nesting *nesting
	// Values are made of these.
	parts    slab.Of[Part]
	contents slab.Of[content]
	items    slab.Of[Value]
	*search
}

// New returns an Env for a template.
func New(template Template) *Env {
	template.Inputs = template.Inputs.placed()
	e := &Env{
		template:   template,
		parameters: map[string]*tree.Node{},
		conditions: map[string]*condition{},
		inputs:     map[string]*input{},
		holes:      map[string]*content{},
		search:     &search{},
	}
	for _, entry := range template.Root.Get("Parameters").Pairs() {
		e.parameters[entry.Key.Text] = entry.Value
	}
	for _, entry := range slices.Concat(template.Root.Get("Conditions").Pairs(), template.Conditions) {
		e.conditions[entry.Key.Text] = &condition{node: entry.Value}
	}
	return e
}

// Parameter returns the declaration of a parameter, or nil.
func (e *Env) Parameter(name string) *tree.Node { return e.parameters[name] }

// Supplied reports whether the user gave the value of a parameter or pseudo parameter.
func (e *Env) Supplied(name string) bool {
	_, supplied := e.template.Inputs.Values[name]
	return supplied
}

// HasCondition reports whether the template declares a condition.
func (e *Env) HasCondition(name string) bool { return e.conditions[name] != nil }

// PseudoParameters lists the names that CloudFormation defines in every template.
func PseudoParameters() []string {
	return []string{
		"AWS::AccountId", "AWS::NoValue", "AWS::NotificationARNs", "AWS::Partition",
		"AWS::Region", "AWS::StackId", "AWS::StackName", "AWS::URLSuffix",
	}
}

// IsPseudoParameter reports whether a name is one of PseudoParameters.
func IsPseudoParameter(name string) bool {
	return strings.HasPrefix(name, "AWS::") && slices.Contains(PseudoParameters(), name)
}
