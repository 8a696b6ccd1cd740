package general

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/extensions"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "declaration-unused", Severity: report.Info, Check: checkDeclarationUnused})

// uses holds the names of one section that the template mentions.
type uses struct {
	names map[string]*tree.Node
	// open says that a name is computed, and so may be any.
	open bool
}

func (u *uses) add(n *tree.Node) {
	switch {
	case !n.IsScalar() || extensions.IsPattern(n.Text):
		u.open = true
	default:
		u.addName(n.Text, n)
	}
}

func (u *uses) addName(name string, at *tree.Node) {
	if u.names == nil {
		u.names = map[string]*tree.Node{}
	}
	if u.names[name] == nil {
		u.names[name] = at
	}
}

// usage is what a template makes use of.
type usage struct {
	parameters, mappings, conditions uses
	// included says that text from elsewhere joins the template.
	included bool
	subs     []*tree.Node
}

func checkDeclarationUnused(p *check.Pass) {
	if p.Macro || p.Root.Get("Resources") == nil {
		return
	}
	declares := func(section string) bool { return p.File.Root().Get(section) != nil }
	if !declares("Parameters") && !declares("Mappings") && !declares("Conditions") && !strings.Contains(p.File.Text(), "Sub") {
		return
	}
	var u usage
	p.File.Root().Walk(u.visit)
	if u.included {
		return
	}
	for _, sub := range u.subs {
		unusedVariables(p, sub)
	}
	for _, key := range u.mappings.unused(p, "Mappings") {
		p.Report(key, "mapping %s is never looked up, so a change to it does nothing", key.Text).Help("remove it, or read it with Fn::FindInMap")
	}
	for _, key := range u.conditions.unused(p, "Conditions") {
		p.Report(key, "condition %s is never used, so it switches nothing", key.Text).Help("remove it, or name it in a Condition or an Fn::If")
	}
	if unused := u.parameters.unused(p, "Parameters"); len(unused) > 0 {
		unusedParameters(p, unused, u.parameters)
	}
}

func (u *usage) visit(n *tree.Node) bool {
	for _, entry := range n.Entries {
		if key := entry.Key.Text; key == "Ref" || key == "Condition" || strings.HasPrefix(key, "Fn::") {
			u.call(key, entry.Value.OneOrMany())
		}
	}
	return true
}

func (u *usage) call(name string, arguments []*tree.Node) {
	if len(arguments) == 0 {
		return
	}
	switch name {
	case "Ref", "Fn::ValueOf":
		u.parameters.add(arguments[0])
	case "Fn::FindInMap":
		u.mappings.add(arguments[0])
	case "Fn::If":
		u.conditions.add(arguments[0])
	case "Condition":
		if arguments[0].IsScalar() || arguments[0].IsCall() && !arguments[0].IsChoice() { // and so no policy's
			u.conditions.add(arguments[0])
		}
	case "Fn::Sub":
		u.sub(arguments)
	case "Fn::Transform":
		u.included = true
	}
}

func (u *usage) sub(arguments []*tree.Node) {
	if !arguments[0].IsScalar() {
		u.parameters.open = true
		return
	}
	var variables *tree.Node
	if len(arguments) == 2 {
		variables = arguments[1]
		u.subs = append(u.subs, arguments[0].Parent)
	}
	for piece := range eval.SplitSub(arguments[0].Text) {
		if piece.Variable && variables.Get(piece.Text) == nil {
			u.parameters.addName(piece.Text, arguments[0])
			u.parameters.open = u.parameters.open || strings.Contains(piece.Text, "{")
		}
	}
}

// unused returns the keys of a section's declarations that nothing mentions.
func (u *uses) unused(p *check.Pass, section string) (keys []*tree.Node) {
	for _, declaration := range p.File.Root().Get(section).Pairs() {
		if name := declaration.Key.Text; !u.open && u.names[name] == nil && !tree.IsDirective(name) {
			keys = append(keys, declaration.Key)
		}
	}
	return keys
}

func unusedVariables(p *check.Pass, arguments *tree.Node) {
	if len(arguments.Elements()) != 2 || arguments.Items[1].IsCall() || strings.Contains(arguments.Items[0].Text, "${${") {
		return
	}
	used := map[string]bool{}
	for piece := range eval.SplitSub(arguments.Items[0].Text) {
		used[piece.Text] = used[piece.Text] || piece.Variable
	}
	for _, variable := range arguments.Items[1].Pairs() {
		if name := variable.Key.Text; !used[name] {
			p.Report(variable.Key, "the text of Fn::Sub has no ${%s}, so that variable's value goes nowhere", name).Help("remove it, or use it in the text")
		}
	}
}

// mostCompared bounds the search for a near miss of each unused parameter.
const mostCompared = 200_000

func unusedParameters(p *check.Pass, unused []*tree.Node, used uses) {
	const fault = "parameter %s is never used, so its value changes nothing"
	asText := namesAsText(p, unused)
	var names []string
	if len(unused)*len(used.names) <= mostCompared {
		for name := range used.names {
			names = append(names, name)
		}
		slices.Sort(names)
	}
	for _, key := range unused {
		name := key.Text
		if at := asText[name]; at != nil {
			p.Report(key, fault+", but its name is written as plain text", name).Severity(report.Warning).
				Help("write !Ref %s there, or ${%[1]s} inside Fn::Sub", name).Note(at, "this is only text")
		} else if i := slices.IndexFunc(names, func(other string) bool { return mayBeMistakenFor(p, other, name) }); i >= 0 {
			p.Report(key, fault+", but %s is, which is spelt almost the same", name, names[i]).Severity(report.Warning).
				Help("if %s was meant there, write that; otherwise remove the parameter", name).Note(used.names[names[i]], "%s is used here", names[i])
		} else {
			p.Report(key, fault, name).Help("remove it, and stop passing it")
		}
	}
}

// mayBeMistakenFor reports whether a name that is used is a slip for one that is not. Siblings such as SubnetA and
// SubnetB are none, and neither are a resource and the parameter that is named after it.
func mayBeMistakenFor(p *check.Pass, used, unused string) bool {
	return p.Resource(used) == nil && spelling.IsSlip(used, unused) && spelling.GuessDeclared(used, []string{unused}).Safe
}

// namesAsText returns where the names of some parameters stand as text in the place of a value. What ref-as-text
// reports is left out.
func namesAsText(p *check.Pass, parameters []*tree.Node) map[string]*tree.Node {
	found := map[string]*tree.Node{}
	eachText(p, func(t text) {
		for _, parameter := range parameters {
			name := parameter.Text
			if found[name] != nil || !strings.Contains(t.Text, name) || !looksLikeUse(t, name) {
				continue
			}
			if _, reported := slipIn(p, t); !reported {
				found[name] = t.Node
			}
		}
	})
	return found
}

func looksLikeUse(t text, name string) bool {
	if t.Text == name {
		// The name of a tag, a variable or a dimension is often that of the parameter that gives its value.
		isLabel := t.key == "Key" || t.key == "Name" || t.key == "name" || slices.Contains([]string{"ParameterKey", "AttributeName", "Type", "Sid", "Id"}, t.key)
		return !isLabel && t.dialect == plain && (t.against == nil || t.against.IsScalar())
	}
	if t.call == nil || t.dialect != plain || strings.Contains(t.Text, "\n") {
		return false
	}
	return slices.ContainsFunc([]string{"$(" + name + ")", "{$" + name + "}", "{" + name + "}"}, func(near string) bool {
		before, _, has := strings.Cut(t.Text, near)
		return has && !strings.HasSuffix(before, "$") && !strings.HasSuffix(before, "{")
	})
}
