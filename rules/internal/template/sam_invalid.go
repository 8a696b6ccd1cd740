package template

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "sam-invalid", Severity: report.Error, Check: checkSAMInvalid})

func checkSAMInvalid(p *check.Pass) {
	first := slices.IndexFunc(p.Written, func(r *stack.Resource) bool { return strings.HasPrefix(r.Type, sam.TypePrefix) })
	if first >= 0 && !slices.Contains(p.Transforms, sam.Transform) {
		checkTransformLine(p, p.Written[first])
	}
	if slices.Contains(p.Transforms, sam.Transform) && !p.Macro {
		checkGlobals(p, p.Root.Get("Globals"))
	}
	for _, problem := range p.Refusals() {
		p.Report(problem.At, "%s", problem.Message).Help("%s", problem.Help)
	}
}

func checkTransformLine(p *check.Pass, needing *stack.Resource) {
	transforms, name := p.Root.Get("Transform"), tree.NewString(sam.Transform)
	for _, transform := range transforms.OneOrMany() {
		// A wrong date is a typo too, but a suffix names one of the translator's own test stages.
		wrongDate := strings.HasPrefix(transform.Value(), "AWS::Serverless") && !strings.HasPrefix(transform.Value(), sam.Transform)
		if _, isTypo := spelling.Nearest(transform.Value(), []string{sam.Transform}); isTypo || wrongDate {
			p.Report(transform, "there is no transform %s, so CloudFormation rejects the template", transform.Text).
				Help("write %s", sam.Transform).Fix("write "+sam.Transform, edit.Replace(transform, name))
			return
		}
	}
	if p.Macro {
		return
	}
	change := edit.Set(p.Root, "Transform", name)
	if transforms.IsList() {
		change = edit.Append(transforms, name)
	} else if transforms.IsScalar() {
		change = edit.Replace(transforms, tree.NewList(transforms, name))
	}
	p.Report(needing.Node.Get("Type"), "%s has a SAM type, but the template does not name the SAM transform, so CloudFormation rejects it", needing.ID).
		Help("add `Transform: %s` at the top level", sam.Transform).Fix("add the SAM transform", change)
}

// checkGlobals judges what only Globals can get wrong. The schema rules judge its values, once they are merged.
func checkGlobals(p *check.Pass, globals *tree.Node) {
	for _, section := range globals.Pairs() {
		name := section.Key.Text
		var allowed []string
		resourceType := spec.Lookup(sam.TypePrefix + name)
		if resourceType != nil {
			allowed = resourceType.Globals
		}
		// A section beside resources of a type that is not known may be newer than our data.
		isNew := resourceType == nil && slices.ContainsFunc(p.Written, func(r *stack.Resource) bool { return r.Type == sam.TypePrefix+name })
		switch {
		case isNew || strings.HasPrefix(name, "Fn::"):
		case len(allowed) == 0:
			p.Report(section.Key, "Globals cannot have a section %s, so the transform fails", name).
				Help("name a type such as Function, Api or HttpApi, and put the properties under it")
		case !section.Value.IsMap():
			p.Report(section.Key, "section %s of Globals is not a map, so the transform fails", name).
				Help("indent the properties under it, or remove it")
		default:
			checkGlobalKeys(p, section, resourceType)
		}
	}
}

// checkGlobalKeys leaves a misspelt key to property-unknown, unless nothing inherits the section.
func checkGlobalKeys(p *check.Pass, section tree.Entry, t *spec.Type) {
	name := section.Key.Text
	inherited := slices.ContainsFunc(p.Written, func(r *stack.Resource) bool { return r.Type == t.Name }) ||
		name == "Api" && p.Resource("ServerlessRestApi") != nil || name == "HttpApi" && p.Resource("ServerlessHttpApi") != nil
	for _, entry := range section.Value.Entries {
		key := entry.Key.Text
		if _, known := t.Properties.Property(key); known && !slices.Contains(t.Globals, key) {
			p.Report(entry.Key, "%s cannot be set in Globals, so the transform fails", key).Help("set it on each %s", name)
		} else if inherited {
			continue
		} else if meant, near := spelling.Nearest(key, t.Globals); near {
			p.Report(entry.Key, "section %s of Globals takes no key %s, so the transform fails", name, key).Help("did you mean %s?", meant)
		}
	}
}
