// Package constraint runs what a service refuses as rows of a table. A row states a fact and its source. The
// runner alone knows about scenarios, unknown values and the wording of a message.
package constraint

import (
	"cmp"
	"io/fs"
	"math"
	"sync"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// Table is the constraints on some types of resource, as they are once SAM is lowered.
type Table struct {
	// Service is who refuses, as in "DynamoDB". Noun is what a message calls the resource, as in "table".
	Service, Noun string
	Types         []string
	// Others holds the types that only the Types of some rows name.
	Others []string
	// Rows is called when a template first has one of the types, since making all the tables would slow every start.
	// As values, the rows would be embedded with all their empty fields, which is half a megabyte.
	Rows func() []*Row
	// Nouns replaces Noun for some types.
	Nouns map[string]string
	// Reason, if set, ends each message in place of what the service does.
	Reason string

	gates func() []gate
}

// Row is one constraint. Its paths are those of eval.Value.All, and start at the value that In leads to or,
// after a leading slash, at Properties, or after ../ at the resource.
// It has one of the fields from Needs on, or Key with what bounds it.
type Row struct {
	// Name is what the row's findings are About. No two rows of a rule share one.
	Name string
	// Source says where the claim comes from.
	Source string
	// CfnLint holds the ids of cfn-lint's checks that find the same, so that ignoring one hides this row.
	// It may be left out if one check is the whole Source.
	CfnLint []string
	// ReleasedAs is the id under which an earlier release reported the same fault, and which its findings keep.
	ReleasedAs string
	// Says states the constraint on the rule's page. It is needed only with Check.
	Says string
	// Severity replaces the rule's. Below an error, the message says that the service "may refuse".
	Severity report.Severity
	// Consequence replaces "so SERVICE refuses it", and Help the remedy that follows from the row's fields.
	Consequence, Help string
	// Types replaces the table's.
	Types []string

	// In is the path of the values that the row judges, one by one. Empty, it is Properties.
	In string
	// When holds conditions that must all be met.
	When []Condition

	// Needs holds keys that must be there, and Forbids paths at which nothing may be given. With Key, each value
	// there needs them.
	Needs, Forbids []string
	// OneOf needs exactly one of its keys, AnyOf at least one, Apart at most one, and Together all or none.
	OneOf, AnyOf, Apart, Together []string
	// Each holds paths whose every value must be at one of the paths of Among.
	Each, Among []string
	// Unique holds paths at which no two values may be the same.
	Unique []string
	// Ascending holds keys whose numbers may not fall from one to the next.
	Ascending []string

	// Key is the path of the values that the fields below bound.
	Key string
	// Range bounds a number, Length the characters of text, and Count the items of a list or map.
	Range, Length, Count *spec.Bounds
	// Words lists what a value may be, and Refuses what it may not, in any letter case.
	Words, Refuses []string
	// ExactCase makes the letter case of Words count.
	ExactCase bool
	// Includes lists what must be among the values.
	Includes []string
	// Pattern is a regular expression that all of the text must match, and Form says it in words, as in
	// "made of letters, digits and hyphens".
	Pattern, Form string

	// Check judges whatever the other fields cannot say.
	Check func(Pass, eval.Value)
	// Across is a Check that compares resources. It runs once, outside any scenario, and sets Owner itself.
	Across func(Pass, []*stack.Resource)
}

// Between returns bounds with two ends.
func Between(least, most float64) *spec.Bounds { return &spec.Bounds{Min: least, Max: most} }

// AtLeast returns bounds with no upper end.
func AtLeast(least float64) *spec.Bounds { return Between(least, math.Inf(1)) }

// AtMost returns bounds with no lower end.
func AtMost(most float64) *spec.Bounds { return Between(math.Inf(-1), most) }

// Family returns the family of a package of service rules. Its chapter of the rule reference has a title, and a
// topic in the name of its file.
func Family(topic, title string, pages fs.FS) check.Family {
	return check.Family{Name: "service", Topic: topic, Title: title, Pages: pages}
}

var tablesOf = map[*check.Rule][]Table{}

// Add gives a family the rule that runs some tables, as in `var _ = constraint.Add(&Family, ...)`.
// Its Types are those of the tables, so a caller that adds to its Check may have to widen them.
func Add(family *check.Family, id string, severity report.Severity, tables ...Table) *check.Rule {
	rule := family.Add(check.Rule{ID: id, Severity: severity})
	for i := range tables {
		tables[i].Rows = sync.OnceValue(tables[i].Rows)
		tables[i].gates = sync.OnceValue(tables[i].newGates)
		rule.Types = append(append(rule.Types, tables[i].Types...), tables[i].Others...)
	}
	rule.Check = func(p *check.Pass) {
		for i := range tables {
			tables[i].Run(p, severity)
		}
	}
	rule.Constraints = sync.OnceValue(func() (all []check.Constraint) {
		for _, table := range tables {
			for _, row := range table.Rows() {
				all = append(all, check.Constraint{Name: row.Name, Says: row.describe(&table), Source: row.Source, CfnLint: row.cfnLintIDs()})
			}
		}
		return all
	})
	tablesOf[rule] = tables
	return rule
}

// Tables returns what a rule was added with.
func Tables(rule *check.Rule) []Table { return tablesOf[rule] }

// Run judges the resources of a template. The severity is that of the rows that state none.
func (t *Table) Run(p *check.Pass, severity report.Severity) {
	resources := p.OfType(t.Types...)
	if len(resources) == 0 && !p.HasAny(t.Others...) {
		return
	}
	makeGates := t.gates
	if makeGates == nil { // the table was not added
		makeGates = t.newGates
	}
	gates := makeGates()
	for i := range gates {
		judged := resources
		if gates[i].types != nil {
			judged = p.OfType(gates[i].types...)
		}
		for _, r := range judged {
			if !gates[i].admits(r.PropertiesNode()) {
				continue
			}
			row := gates[i].row
			pass := Pass{Pass: p, table: t, row: row, severity: cmp.Or(row.Severity, severity)}
			if row.Across != nil {
				row.Across(pass, judged)
				break
			}
			pass.Owner = r
			pass.judgeOwner()
		}
	}
}
