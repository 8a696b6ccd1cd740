package identity

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = Family.Add(check.Rule{ID: "ref-wrong-kind", Severity: report.Error, Check: checkIdentifiers, Constraints: listing(
	check.Constraint{
		Name: "kind", Source: c.CfnLint("E1040 and E1041") + "; " + c.Preflight, CfnLint: []string{"E1040", "E1041"},
		Says: "A property gets the form of identifier that it takes (id, name, URL or ARN), of the type of resource that it takes",
	},
	check.Constraint{
		Name: "spelt-out", Source: c.CfnLint("E1156, E1158 and E1159"), CfnLint: []string{"E1156", "E1158", "E1159", "E3511"},
		Says: "Text that is written for the ARN of a role, topic or certificate is one (a warning)",
	},
	check.Constraint{Name: "role-path", Says: "CodeBuild gets a role that has a path by its ARN", Source: c.CfnLint("E3050"), CfnLint: []string{"E3050"}},
	check.Constraint{Name: "secret-value", Says: "A secret's ARN is not replaced by its value (a warning)", Source: c.CfnLint("W1051"), CfnLint: []string{"W1051"}},
	check.Constraint{Name: "policy-template", Says: "A SAM policy template that builds an ARN gets a name or an id (a warning)", Source: "SAM's policy_templates.json"},
)})

func checkIdentifiers(p *check.Pass) {
	steps := make([]string, 0, 8)
	for _, r := range p.Deployed {
		if r.Partial || r.YieldsAnything() {
			continue
		}
		finder := pathFinder{resourceType: r.Type}
		finder.walk(r.PropertiesNode(), steps)
		for _, path := range finder.paths {
			checkKinds(p, r, path)
		}
	}
	checkBuildRoles(p)
	checkTemplateArguments(p)
}

func hasPath(t *spec.Type, path string) bool {
	if t == nil {
		return false
	}
	_, found := t.At(path)
	return found
}

// pathFinder finds, from syntax alone, the paths at which a resource is given something that may be the wrong identifier.
type pathFinder struct {
	resourceType string
	paths        []string
}

func (f *pathFinder) walk(n *tree.Node, steps []string) {
	_, branches := n.Branches()
	for _, branch := range branches {
		f.walk(branch, steps)
	}
	for _, item := range n.Elements() {
		f.walk(item, append(steps, "*"))
	}
	if n.IsCall() {
		return
	}
	for _, entry := range n.Pairs() {
		key := entry.Key.Text
		if _, wanted := wantOf(f.resourceType, key); !wanted {
			if !entry.Value.IsScalar() && !strings.HasSuffix(key, "Document") && key != "Tags" && key != "Body" {
				f.walk(entry.Value, append(steps, key))
			}
		} else if path := strings.Join(append(steps, key), "/"); !slices.Contains(f.paths, path) {
			f.paths = append(f.paths, path)
		}
	}
}

func checkKinds(p *check.Pass, r *stack.Resource, path string) {
	key := path[strings.LastIndexByte(path, '/')+1:]
	w, _ := wantOf(r.Type, key)
	for range r.Scenarios() {
		for given := range r.Get().All(path) {
			if given.IsList() && given.Node().IsCall() {
				continue
			}
			for v := range given.AsList().Each() {
				// Most are right, and then the schema need not be read.
				if id := p.Identify(v.Symbolic()); !w.isMetBy(id) && !p.Rewritten(v.Node()) && hasPath(p.Schemas.Lookup(r.Type), path) {
					checkKind(p, r, key, v, id, w)
					checkSpelling(p, r, key, v, w)
				}
			}
		}
	}
}

func checkKind(p *check.Pass, r *stack.Resource, key string, v eval.Value, id stack.Identifier, w want) {
	if id.Resource != nil && id.Resource.Generated() && v.Node().Written() != v.Node() {
		return // SAM links what it generates
	}
	wrongType := w.types != nil && stack.Noun(id.Type) != stack.Noun("") && !slices.Contains(w.types, id.Type) && (id.Resource != nil || id.Form == stack.AsID)
	switch target, attribute := p.Target(v); {
	case w.secret && v.IsScalar() && strings.Contains(v.Node().String(), eval.DynamicReference+"secretsmanager:"):
		p.Report(v, "%s of %s takes a secret's ARN, but a dynamic reference gives the secret's value, which then stands in the resource's settings", key, r.Source.ID).
			Severity(report.Warning).About("secret-value").Help("give the secret's ARN, as with !Ref")
	case key == "AllocationId" && target.Is("AWS::EC2::EIP") && attribute == "":
		id = stack.Identifier{Resource: target}
		offer(p.Report(v, "%s of %s takes an id, but %s gives the IP address, so the deployment fails", key, r.Source.ID, v).About("kind"), v, id, stack.AsID)
	case wrongType:
		p.Report(v, "%s of %s takes %s, but %s is %s, so the deployment fails", key, r.Source.ID, w, v, describe(id)).
			About("kind").Help("refer to %s", article(stack.Noun(w.types[0])))
	case id.Form == stack.UnknownForm, w.form == stack.UnknownForm, id.Form == w.form, w.excuses(id):
	case w.inferred:
		offer(p.Report(v, "%s of %s asks for an ARN, but %s is %s, so the deployment may fail", key, r.Source.ID, v, describe(id)).
			Severity(report.Warning).About("kind"), v, id, w.form)
	default:
		offer(p.Report(v, "%s of %s takes %s, but %s is %s, so the deployment fails", key, r.Source.ID, w, v, describe(id)).About("kind"), v, id, w.form)
	}
}

// checkSpelling reports text, written in place, that is not the ARN of the role, topic or certificate that is wanted.
func checkSpelling(p *check.Pass, r *stack.Resource, key string, v eval.Value, w want) {
	if w.form != stack.AsARN || len(w.types) != 1 || !v.Node().IsScalar() || v.Node() != v.Use() {
		return
	}
	marks := map[string][]string{
		stack.RoleType: {":role/"}, stack.TopicType: {":sns:"}, "AWS::CertificateManager::Certificate": {":certificate/", ":server-certificate/", ":cert/"},
	}[w.types[0]]
	text := v.Node().Value()
	// A variable or a name of this template is a reference written as text, which is another mistake.
	if marks == nil || text == "" || strings.ContainsAny(text, "{*") || p.Resource(text) != nil || p.Env.Parameter(text) != nil ||
		slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) }) {
		return
	}
	if id := p.Identify(v.Symbolic()); id.Form == stack.UnknownForm || id.Form == stack.AsARN {
		p.Report(v, "%s of %s takes %s, which %s is not, so the deployment is likely to fail", key, r.Source.ID, w, v).
			Severity(report.Warning).About("spelt-out").Help("write the whole ARN, or get it from a resource or a parameter")
	}
}

// checkBuildRoles reports a role with a path that CodeBuild is given by name, from which it spells an ARN without the path.
func checkBuildRoles(p *check.Pass) {
	for project := range p.Each("AWS::CodeBuild::Project") {
		v := project.Get("ServiceRole")
		id := p.Identify(v.Symbolic())
		if !id.Resource.Is(stack.RoleType) || id.Form != stack.AsName {
			continue
		}
		if path := id.Resource.Get("Path"); path.Present() && path.Is("/") == eval.No {
			offer(p.Report(v, "ServiceRole of %s is %s, which leaves out its path %s, so CodeBuild cannot assume it", project.ID, describe(id), path).
				About("role-path"), v, id, stack.AsARN)
		}
	}
}

// checkTemplateArguments reports an ARN or a URL that a policy template puts inside an ARN of its own making.
func checkTemplateArguments(p *check.Pass) {
	forms := map[string]stack.Form{"Name": stack.AsName, "Id": stack.AsID}
	for _, r := range p.Written {
		if !r.Is(sam.FunctionType, sam.StateMachineType) || r.PropertiesNode().Get("Policies") == nil {
			continue
		}
		for range r.Scenarios() {
			for item := range r.Get("Policies").AsList().Each() {
				for template, arguments := range item.Fields() {
					if !sam.IsPolicyTemplate(template.Text) {
						continue
					}
					for key, v := range arguments.Fields() {
						form := forms[key.Text[max(0, strings.LastIndexAny(key.Text, "NI")):]]
						if id := p.Identify(v.Symbolic()); form != stack.UnknownForm && (id.Form == stack.AsARN || id.Form == stack.AsURL) {
							offer(p.Report(v, "%s of %s builds an ARN from %s, but %s is %s, so the policy grants nothing", template.Text, r.ID, key.Text, v, describe(id)).
								Severity(report.Warning).About("policy-template"), v, id, form)
						}
					}
				}
			}
		}
	}
}

// describe says what an identifier is, as in "the URL of queue Jobs".
func describe(id stack.Identifier) string {
	switch {
	case id.Resource != nil:
		return "the " + id.Form.String() + " of " + stack.Noun(id.Type) + " " + id.Resource.Spelling()
	case id.Type != "":
		return "the " + id.Form.String() + " of " + article(stack.Noun(id.Type))
	}
	return article(id.Form.String())
}

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "aeioAEIO") {
		return "an " + noun
	}
	return "a " + noun
}

// offer says how to get a resource's identifier in another form, and writes that if the value is the bare reference.
func offer(finding *check.Finding, v eval.Value, id stack.Identifier, form stack.Form) {
	finding.Help("write %s", article(form.String()))
	if id.Resource == nil {
		return
	}
	replacement := c.Reference(id.Resource, form)
	if replacement == nil {
		return
	}
	finding.Help("use %s", replacement)
	if name, _ := v.Node().Call(); name == "Ref" || name == "Fn::GetAtt" {
		finding.Suggest("use "+replacement.String(), edit.Replace(v.Node(), replacement))
	}
}
