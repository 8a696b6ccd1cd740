package secrets

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const steps = "Content/mainSteps/*"

var (
	documentID = []string{"E3051"}
	// runnable leaves out the types of document, such as calendars and schemas, that have forms of their own.
	runnable = c.When(c.Holds("", func(p c.Pass, _ eval.Value) eval.Truth { return eval.Is(schemaVersions[documentType(p)] != nil) }))
)

func documentRows() []*c.Row {
	return []*c.Row{
		{Name: "document-name", Source: c.Preflight, In: "Name", Check: reservedName("aws-", "amazon", "amzn"),
			Says: "A document's name does not start with `aws-`, `amazon` or `amzn`"},
		{Name: "schema-version", Source: c.Preflight, CfnLint: documentID, In: "Content", When: runnable, Check: followsSchema,
			Says: "`schemaVersion` is 0.3 for Automation, 1.0, 1.2, 2.0 or 2.2 for Command, 2.0 or 2.2 for Policy and 1.0 for Session. " +
				"Steps are in `mainSteps` from 2.0 and in 0.3, and in `runtimeConfig` in 1.2"},
		{Name: "step-keys", Source: c.Preflight, CfnLint: documentID, In: steps, When: runnable, Needs: []string{"name", "action"}},
		{Name: "step-name-twice", Source: c.Preflight, In: "Content", When: runnable, Unique: []string{"mainSteps/*/name"}},
		{Name: "step-undefined", Source: c.Preflight, In: steps, When: runnable, Check: leadsToSteps,
			Says: "`nextStep`, a `step:` in `onFailure` or `onCancel`, and the choices of a branch name steps of the document"},
		{Name: "parameter-type", Source: c.Preflight, CfnLint: documentID, In: "Content/parameters/*", When: runnable, Check: isTyped,
			Says: "Each of a document's parameters has a known `type`"},
		{Name: "parameter-undeclared", Source: c.Preflight, In: "Content", When: runnable, Check: declaresParameters,
			Says: "Each `{{ name }}` in a step is a parameter of the document"},
	}
}

var schemaVersions = map[string][]string{
	"Automation": {"0.3"}, "Automation.ChangeTemplate": {"0.3"},
	"Command": {"1.0", "1.2", "2.0", "2.2"}, "Policy": {"2.0", "2.2"}, "Session": {"1.0"},
}

func documentType(p c.Pass) string {
	name, _ := p.Owner.Get("DocumentType").TextOr("Command")
	return name
}

func followsSchema(p c.Pass, content eval.Value) {
	kind, version := documentType(p), content.Find("schemaVersion")
	allowed := schemaVersions[kind]
	written, known := version.Text()
	if !strings.Contains(written, ".") {
		written += ".0"
	}
	switch {
	case version.Absent():
		p.Refuse(content, "has no schemaVersion").Help("add schemaVersion: '%s'", allowed[len(allowed)-1])
	case !known:
	case !slices.Contains(allowed, written):
		p.Refuse(version, "has schemaVersion %s, and a document of type %s takes %s", version, kind, wording.Or(allowed)).
			Help("write '%s', or set the DocumentType that the steps are for", allowed[len(allowed)-1])
	case written == "1.2" && content.Find("runtimeConfig").Absent():
		p.Refuse(version, "has schemaVersion 1.2 and no runtimeConfig").Help("add runtimeConfig, or write '2.2' to use mainSteps")
	case !strings.HasPrefix(written, "1.") && (content.Find("mainSteps").Absent() || content.Find("mainSteps").Empty() == eval.Yes):
		p.Refuse(version, "has schemaVersion %s and no step in mainSteps", written).Help("list the steps under mainSteps")
	}
}

func leadsToSteps(p c.Pass, step eval.Value) {
	for target := range step.All("nextStep", "inputs/Choices/*/NextStep") {
		leadsTo(p, target, "")
	}
	for target := range step.All("onFailure", "onCancel") {
		leadsTo(p, target, "step:")
	}
	if step.Get("action").Is("aws:branch") == eval.Yes {
		leadsTo(p, step.Get("inputs", "Default"), "")
	}
}

func leadsTo(p c.Pass, target eval.Value, prefix string) {
	text, _ := target.Text()
	name, isStep := strings.CutPrefix(text, prefix)
	if name = strings.TrimSpace(name); !isStep || name == "" || strings.Contains(name, "{{") {
		return
	}
	isIt := func(other eval.Value) eval.Truth { return other.Is(name) }
	if document := p.Owner.Get(); document.AnyAt(steps+"/name", isIt).Or(document.AnyAt(steps+"/inputs/Steps/*/name", isIt)) == eval.No {
		p.Refuse(target, "goes on to step %s, which it does not have", name).Help("correct the name, or add the step to mainSteps")
	}
}

var parameterTypes = []string{"String", "StringList", "Boolean", "Integer", "MapList", "StringMap"}

func isTyped(p c.Pass, parameter eval.Value) {
	kind := parameter.Get("type")
	// Automation also has types such as AWS::EC2::Instance::Id.
	if name, known := kind.Text(); known && !strings.Contains(name, "::") && c.IsOneOf(kind, parameterTypes...) == eval.No {
		p.RefuseUnknown(kind, "the parameter type", spelling.Guess(name, parameterTypes))
	} else if parameter.IsMap() && kind.Absent() {
		p.Refuse(parameter, "has a parameter without a type").Help("add type: %s", wording.Or(parameterTypes))
	}
}

// plainReference leaves out {{ssm:...}}, {{global:...}} and {{step.output}}.
var plainReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{ *(\w+) *\}\}`) })

func declaresParameters(p c.Pass, content eval.Value) {
	for part := range content.All("mainSteps", "runtimeConfig", "assumeRole") {
		usesDeclared(p, content.Find("parameters"), part)
	}
}

func usesDeclared(p c.Pass, parameters, v eval.Value) {
	switch {
	case v.IsMap():
		for key, field := range v.Fields() {
			// No source says that these two are searched for references.
			if key.Text != "description" && key.Text != "Script" {
				usesDeclared(p, parameters, field)
			}
		}
	case v.IsList():
		for item := range v.Each() {
			usesDeclared(p, parameters, item)
		}
	case v.IsScalar():
		text := fault.Text(v.Symbolic())
		for _, at := range plainReference().FindAllStringSubmatchIndex(text, -1) {
			if name := text[at[2]:at[3]]; parameters.Get(name).Absent() && name != "RESOURCE_ID" && name != "TARGET_ID" {
				p.Refuse(check.Within(v, at[0], at[1]), "uses {{ %s }}, which is none of its parameters", name).
					Help("correct the name, or declare %s with a type under parameters", name)
			}
		}
	}
}
