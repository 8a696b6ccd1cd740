// Package check defines what a rule is, and the pass that it reports to.
package check

import (
	"io/fs"
	"strings"

	"github.com/deploylint/deploylint/internal/model/changeset"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/project"
	"github.com/deploylint/deploylint/report"
)

// Rule is one kind of mistake and the function that finds it. Its page is the Markdown file beside it.
type Rule struct {
	// ID is subject-fault, and permanent.
	ID       string
	Severity report.Severity
	// General marks a rule about shape. It runs first, what it refuses is unknown to the other rules, and it
	// yields to one of them that reports the same entry.
	General bool
	// SeesRefused lets a rule read the values that General rules refuse, because it has more to say of them.
	SeesRefused bool
	// TrustsCallers drops a finding that needs two or more inputs, one of them away from its Default.
	TrustsCallers bool
	// Types, if set, spares Check the templates that neither write nor deploy a resource of one of them.
	Types []string
	// Check judges one template.
	Check func(*Pass)
	// Review judges a change to templates that are deployed together.
	Review func([]Change)
	// Join compares one template with the exports and imports of the others in the run.
	Join func(*Pass, *project.Index)
	// AppliesDefaults lets Review see a scenario in which edited Defaults take effect. It must not read a Set.
	AppliesDefaults bool
	// Constraints lists the rows of a rule that is a table.
	Constraints func() []Constraint

	family string
}

// TemplateFamily names the rules about the template itself, which run before all others.
const TemplateFamily = "template"

// configures reports whether the rule is about how a service is configured.
func (r *Rule) configures() bool { return r.family == "service" || r.family == "wiring" }

// trust says which combinations of parameters the rule leaves to the caller. A service's settings are often
// offered one switch each, and it takes many rules to say which go together.
func (r *Rule) trust() eval.Trust {
	if r.configures() || r.TrustsCallers {
		return eval.TrustAll
	}
	return eval.TrustMenus
}

// Constraint describes one row of a rule that is a table.
type Constraint struct {
	// Name is what the row's findings are About.
	Name, Says, Source string
	// CfnLint holds the ids of cfn-lint's checks that find the same.
	CfnLint []string
}

// Change is one template before and after a change. Before is nil if it is added, and After if it is deleted.
// The two sides are in the same scenario: see eval.Link.
type Change struct {
	Before, After *Pass
	// Set is what the update does. It is nil unless there are both sides.
	Set *changeset.Set
	// Update places Set in its tree of nested stacks.
	Update *project.Update
	// Tree is the same, and not empty, for templates that one deployment updates: a parent and those nested in it.
	Tree string
	// Nested says that another template passes this one its parameters.
	Nested bool
	// SAMEnvironments holds the parameters that each environment of the samconfig beside the template passes.
	// It is nil if there is no samconfig.
	SAMEnvironments map[string][]string
}

// Family is the rules of one package.
type Family struct {
	// Name is the family as users see it, which packages may share. Title heads its chapter of the rule
	// reference, and packages with one title share a chapter.
	Name, Title string
	// Topic tells the chapters of one family apart, in the names of their files.
	Topic string
	Rules []*Rule
	// Pages holds each rule's page, named as its id with underscores.
	Pages fs.FS
	// Types stands in for the Types of the walk, and of each rule that has none.
	Types []string
	// Check, if set, is one walk that reports for several rules, through Pass.For.
	Check func(*Pass)
}

// Add makes a rule one of the family's, as in `var _ = Family.Add(check.Rule{...})`.
//
//go:noinline
func (f *Family) Add(rule Rule) *Rule {
	rule.family = f.Name
	f.Rules = append(f.Rules, &rule)
	return &rule
}

// Describe returns a rule's public description. The summary is the first paragraph of its page.
func (f *Family) Describe(rule *Rule) report.Rule {
	page, _ := fs.ReadFile(f.Pages, strings.ReplaceAll(rule.ID, "-", "_")+".md") // a test demands every page
	doc := strings.ReplaceAll(string(page), "\r\n", "\n")
	_, body, _ := strings.Cut(doc, "\n\n")
	summary, _, _ := strings.Cut(body, "\n\n")
	summary = strings.ReplaceAll(strings.ReplaceAll(summary, "\n", " "), "`", "")
	doc += rule.constraintTable()
	return report.Rule{ID: rule.ID, Family: f.Name, Severity: rule.Severity, Summary: summary, Doc: doc}
}

// constraintTable ends the page of a rule that has rows.
func (r *Rule) constraintTable() string {
	if r.Constraints == nil {
		return ""
	}
	var table strings.Builder
	table.WriteString("\n| Constraint | Source |\n|---|---|\n")
	for _, c := range r.Constraints() {
		table.WriteString("| " + strings.ReplaceAll(c.Says, "|", `\|`) + " | " + c.Source + " |\n")
	}
	return table.String()
}
