package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/text/pattern"
	"github.com/deploylint/deploylint/internal/text/secret"
	"github.com/deploylint/deploylint/internal/text/tree"
)

const none = -1

// input is something that a deployment decides: a parameter, or the outcome of a comparison that cannot
// be traced to one.
type input struct {
	name       string
	candidates []candidate
	// fallback is the index of the Default among the candidates.
	fallback int
	// secret inputs can be compared in conditions, but are never read or printed.
	secret bool
	// opaque inputs stand for a comparison in the condition called name. They may depend on other inputs.
	opaque bool
	// reads names the parameters that such a comparison is made of. It is nil if there is more to it than parameters and text.
	reads []string
	// nested says that the comparison is in the template of a nested stack.
	nested bool
	// menu says that the template only passes a parameter on, and tells none of its values apart.
	menu bool
	// undecided says that a parameter is new in this revision, and has neither a value nor a Default.
	undecided bool
	// everywhere says that the template is deployed with each of the candidates, so that none is unlikely.
	everywhere bool

	fixed     int
	excluded  []bool
	remaining int
	// skipped is how many of the first candidates are known to be excluded.
	skipped int
}

// candidate is a value that is worth trying for an input.
type candidate struct {
	text string
	// node is the Default or the item of AllowedValues that gives the value, if there is one.
	node *tree.Node
	// other stands for every value that is not a candidate.
	other bool
	// onlyDefault says that nothing but the Default names this value, and callers may pass any other.
	onlyDefault bool
	// former is the value that an earlier revision has in place of this one, if they differ.
	former *tree.Node
}

// dynamic reports whether the candidate holds a dynamic reference, which leaves its real text unknown.
func (c candidate) dynamic() bool { return isDynamic(c.text) }

// is answers whether the candidate is that text. No stored value is empty.
func (c candidate) is(text string) Truth {
	if c.dynamic() && text != "" {
		return Maybe
	}
	return Is(c.text == text)
}

func (in *input) index(text string) int {
	return slices.IndexFunc(in.candidates, func(c candidate) bool { return !c.other && c.text == text })
}

func (in *input) add(c candidate) {
	if c.other || in.index(c.text) == none {
		in.candidates = append(in.candidates, c)
	}
}

// settled returns the candidate that the scenario has arrived at, if it has.
func (in *input) settled() (candidate, bool) {
	switch {
	case in.fixed != none:
		return in.candidates[in.fixed], true
	case in.remaining == 1:
		return in.candidates[in.firstLeft()], true
	}
	return candidate{}, false
}

// firstLeft returns the first candidate that is not excluded. They are tried in order, so it goes on from the last.
func (in *input) firstLeft() int {
	for in.excluded[in.skipped] {
		in.skipped++
	}
	return in.skipped
}

func (e *Env) register(key string, in *input) *input {
	in.fixed, in.remaining, in.excluded = none, len(in.candidates), make([]bool, len(in.candidates))
	e.inputs[key] = in
	return in
}

// IsSecret reports whether a parameter's declaration hides its value: NoEcho is set, or the value comes
// from Parameter Store and the Default is only its key.
func IsSecret(declaration *tree.Node) bool {
	return secret.HasNoEcho(declaration) ||
		strings.HasPrefix(declaration.Get("Type").Value(), "AWS::SSM::Parameter::Value<")
}

// IsDefault reports whether a node is a parameter's Default.
func IsDefault(n *tree.Node) bool {
	if n == nil || n.Parent.Get("Default") != n {
		return false
	}
	path := n.Path()
	return len(path) == 3 && path[0] == "Parameters"
}

// IsListParameter reports whether a Ref to a parameter so declared yields a list.
func IsListParameter(declaration *tree.Node) bool {
	kind := declaration.Get("Type").Value()
	return strings.Contains(kind, "List<") || strings.Contains(kind, "CommaDelimitedList")
}

// input returns a parameter with the values to try: the supplied one; or its AllowedValues; or its
// Default, each literal that it is compared to, and "some other value".
func (e *Env) input(name string) *input {
	in := e.findInput(name)
	if len(in.candidates) > 1 {
		e.consulted++
	}
	return in
}

func (e *Env) findInput(name string) *input {
	e = e.top()
	if in := e.inputs[name]; in != nil {
		return in
	}
	declaration := e.parameters[name]
	if e.later != nil && (declaration == nil || e.later.parameters[e.LaterName(name)] != nil) {
		return e.later.input(e.LaterName(name))
	}
	if in := e.regionInput(name); in != nil {
		return e.register(name, in)
	}
	in := &input{name: name, fallback: none, secret: IsSecret(declaration)}
	if e.earlier != nil {
		if c, ok := e.decided(name); ok && (!in.secret || c.other) {
			in.undecided = c.other
			in.add(c)
			return e.register(name, in)
		}
	}
	if value, ok := e.template.Inputs.Values[name]; ok && !in.secret {
		in.add(candidate{text: value})
		return e.register(name, in)
	}
	fallback, own := e.kept(name)
	if !IsListParameter(declaration) && !strings.HasPrefix(declaration.Get("Type").Value(), "AWS::SSM::") {
		for _, allowed := range e.allowedValues(name) {
			if allowed.IsScalar() {
				in.add(candidate{text: allowed.Value(), node: allowed})
			}
		}
	}
	in.menu = declaration != nil && len(e.comparedLiterals(name)) == 0
	if len(in.candidates) == 0 {
		e.addOpenCandidates(in, fallback)
		if !own {
			in.candidates[0].node = nil // findings point into this revision
		}
	}
	if fallback != nil {
		in.fallback = in.index(fallback.Value())
		e.noteMovedDefault(in)
	}
	return e.register(name, in)
}

// defaultOf returns a parameter's Default, or nil if it has none that is a guide to its value.
func (e *Env) defaultOf(name string) *tree.Node {
	fallback := e.parameters[name].Get("Default")
	if !fallback.IsScalar() || IsSecret(e.parameters[name]) || slices.Contains(e.template.Inputs.Unknown, name) {
		return nil
	}
	return fallback
}

func (e *Env) addOpenCandidates(in *input, fallback *tree.Node) {
	compared := e.comparedLiterals(in.name)
	if e.earlier != nil {
		compared = slices.Concat(compared, e.earlier.comparedLiterals(e.earlierName(in.name)))
	}
	if fallback != nil {
		in.add(candidate{text: fallback.Value(), node: fallback, onlyDefault: !slices.Contains(compared, fallback.Value())})
	}
	for _, literal := range compared {
		if in.index(literal) == none && admits(e.parameters[in.name], literal) {
			in.add(candidate{text: literal})
		}
	}
	if !e.template.Inputs.TrustDefaults || fallback == nil || !in.candidates[0].onlyDefault {
		in.add(candidate{other: true})
	}
}

// Choices returns how many values are tried for a parameter, and whether it can have no others because
// its value is supplied or it has AllowedValues. It never branches.
func (e *Env) Choices(name string) (count int, closed bool) {
	candidates := e.input(name).candidates
	return len(candidates), !candidates[len(candidates)-1].other
}

// admits reports whether a parameter's own constraints let a caller pass a value.
func admits(declaration *tree.Node, value string) bool {
	if least, err := strconv.Atoi(declaration.Get("MinLength").Value()); err == nil && len(value) < least {
		return false
	}
	allowed := declaration.Get("AllowedPattern")
	return !allowed.IsScalar() || MayFit(allowed.Text, value)
}

// MayFit applies an AllowedPattern, which is Java's, to a whole value, unless Go cannot read it or would read it differently.
func MayFit(java, value string) bool {
	if pattern.MayBeJavaOnly(java) {
		return true
	}
	expression := pattern.Whole("", java)
	return expression == nil || expression.MatchString(value)
}

// parameterValue returns a parameter's value in this scenario, branching over its candidates.
func (e *Env) parameterValue(name string) (candidate, bool) {
	if e = e.top(); name != Region && e.VariesByRegion(name) {
		return e.followRegion(name)
	}
	in := e.input(name)
	if in.secret {
		return candidate{}, false
	}
	if in.fixed == none && in.remaining > 1 && e.ask(in, in.firstLeft()) == Maybe {
		return candidate{}, false
	}
	chosen, _ := e.chosen(in)
	return chosen, !chosen.other
}

// parameterIs answers whether a parameter has a value, without settling which other value it has.
func (e *Env) parameterIs(name, value string) Truth {
	if e = e.top(); name != Region && e.VariesByRegion(name) {
		if chosen, ok := e.followRegion(name); ok {
			return chosen.is(value)
		}
		return Maybe
	}
	return e.inputIs(name, value)
}

func (e *Env) inputIs(name, value string) Truth {
	in := e.input(name)
	if e.later != nil && e.Moved(name) && e.ask(in, max(0, in.fallback)) == Yes {
		former, _ := e.chosen(in)
		return former.is(value)
	}
	for i, c := range in.candidates {
		if c.is(value) == Maybe && e.ask(in, i) != No {
			return Maybe
		}
	}
	last := len(in.candidates) - 1
	if i := in.index(value); i != none {
		truth := e.ask(in, i)
		// The template never tells this Default from other values, so nothing shows that another is ever passed.
		if truth == No && in.candidates[i].onlyDefault && in.candidates[last].other && e.ask(in, last) != No {
			return Maybe
		}
		return truth
	}
	if !in.candidates[last].other || !admits(e.parameters[name], value) || e.ask(in, last) == No {
		return No
	}
	return Maybe
}

// Usual returns the value that a parameter has unless a caller says otherwise: the supplied one, the only
// allowed one, or its Default. It never branches.
func (e *Env) Usual(name string) (string, bool) {
	in := e.input(name)
	usual := in.candidates[max(0, in.fallback)]
	if in.secret || in.fallback == none && len(in.candidates) > 1 || usual.other || usual.dynamic() {
		return "", false
	}
	return usual.text, true
}
