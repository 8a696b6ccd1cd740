package general

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/secret"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "secret-exposed", Severity: report.Warning, Check: checkSecretExposed})

func checkSecretExposed(p *check.Pass) {
	for _, r := range p.Written {
		if t := p.Schemas.Lookup(r.Type); t != nil && !p.Rewritten(r.Node) {
			eachPassword(r.PropertiesNode(), t.Properties, func(property tree.Entry) { judgePassword(p, r, property) })
		}
	}
	hidden := func(parameter tree.Entry) bool { return secret.HasNoEcho(parameter.Value) }
	if !slices.ContainsFunc(p.Root.Get("Parameters").Pairs(), hidden) {
		return
	}
	always := func() eval.Truth { return eval.Yes }
	shown(p, p.Root.Get("Metadata"), "the template's Metadata", always)
	for _, r := range p.Written {
		shown(p, r.Node.Get("Metadata"), "the Metadata of "+r.ID, r.Exists)
	}
	for _, output := range p.Root.Get("Outputs").Pairs() {
		shown(p, output.Value, "output "+output.Key.Text, func() eval.Truth { return p.Env.Holds(output.Value.Get("Condition")) })
	}
}

// eachPassword visits the properties that a schema knows and that hold a password, on every branch. Free-form maps
// are left out, since a variable called PASSWORD often holds only the name of one.
func eachPassword(n *tree.Node, schema *spec.Schema, visit func(tree.Entry)) {
	if schema == nil {
		return
	}
	_, branches := n.Branches()
	for _, branch := range branches {
		eachPassword(branch, schema, visit)
	}
	for _, item := range n.Elements() {
		eachPassword(item, schema.Items, visit)
	}
	for _, entry := range n.Pairs() {
		key := entry.Key.Text
		named := strings.HasSuffix(key, "Password") || key == "AuthToken"
		if !named && entry.Value.IsScalar() {
			continue
		}
		switch inner, known := schema.Property(key); {
		case !known || inner == nil:
		case named && inner.Kinds == spec.String && inner.Enum == nil && secret.IsName(key):
			visit(entry)
		default:
			eachPassword(entry.Value, inner, visit)
		}
	}
}

func judgePassword(p *check.Pass, r *stack.Resource, property tree.Entry) {
	const fromSecret = "'{{resolve:secretsmanager:NAME:SecretString:password}}'"
	for range r.Scenarios() {
		v := p.Env.Eval(property.Value)
		if name, whole := v.Parameter(); whole {
			if declaration := p.Env.Parameter(name); showsItsValue(declaration) {
				p.Report(declaration.Key(), "parameter %s is a password and lacks NoEcho, so anyone who can describe the stack can read it", name).
					Help("add NoEcho: true").Note(property.Key, "%s of %s", property.Key.Text, r.ID).Secret().
					Suggest("add NoEcho", edit.Set(declaration, "NoEcho", tree.NewBool(true)))
			}
			continue
		}
		text, literal := v.Literal()
		if literal && v.IsScalar() && strings.Trim(text, "*") != "" && !strings.Contains(text, "{{") && !strings.Contains(text, "${") {
			p.Report(v, "%s of %s is written in the template, so anyone who can read the file or the stack has the password", property.Key.Text, r.ID).
				Help("change the password, and take it from a secret, as in " + fromSecret + ", or from a NoEcho parameter").Secret()
		}
	}
}

// showsItsValue reports whether a parameter is shown in clear, and is not meant to hold a dynamic reference.
func showsItsValue(declaration *tree.Node) bool {
	return declaration.IsMap() && !declaration.Open() && !secret.HasNoEcho(declaration) &&
		!strings.Contains(declaration.Get("Default").Value(), eval.DynamicReference)
}

// shown reports the NoEcho parameters in a part of the template that CloudFormation gives back as it is.
func shown(p *check.Pass, n *tree.Node, place string, exists func() eval.Truth) {
	if n == nil || p.Rewritten(n) {
		return
	}
	var seen []string
	for _, reference := range p.ReferencesIn(n) {
		declaration := p.Env.Parameter(reference.Name)
		if !secret.HasNoEcho(declaration) || slices.Contains(seen, reference.Name) ||
			!p.Env.Possibly(func() bool { return exists() != eval.No && p.Reached(reference) != eval.No }) {
			continue
		}
		seen = append(seen, reference.Name)
		isAccount := slices.Contains([]string{"user", "username", "name", "login", "email", "id", "arn"}, spelling.LastWord(reference.Name))
		p.Report(variableIn(p, reference.Node, reference.Name), "%s holds NoEcho parameter %s, which is not masked there, so anyone who can describe the stack can read it",
			place, reference.Name).About(reference.Name).Chosen(isAccount).
			Help("keep the value in Secrets Manager, and pass on only the secret's ARN").Note(declaration.Key(), "the parameter")
	}
}
