// Package team turns the rules of a team's config into the rows that the built-in ones are made of.
package team

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/custom"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// Family returns the family that runs some rules.
func Family(rules custom.Rules) *check.Family {
	family := &check.Family{Name: custom.Family}
	for _, rule := range rules {
		var severity report.Severity
		_ = severity.UnmarshalText([]byte(rule.Severity)) // the config's schema allows no other word
		family.Add(check.Rule{ID: rule.ID, Severity: severity, Check: func(p *check.Pass) { run(p, rule, severity) }})
	}
	return family
}

func run(p *check.Pass, rule *custom.Rule, severity report.Severity) {
	seen := map[string]bool{}
	for _, r := range p.Deployed {
		if seen[r.Type] {
			continue
		}
		seen[r.Type] = true
		if at, when, ok := rule.PathsIn(p.Schemas, r.Type); ok {
			table := c.Table{Noun: stack.Noun(r.Type), Types: []string{r.Type}, Reason: rule.Message, Rows: func() []*c.Row { return rows(rule, at, when) }}
			table.Run(p, severity)
		}
	}
}

// rows returns a row for each of a rule's demands.
func rows(rule *custom.Rule, at, when string) (rows []*c.Row) {
	complete := c.When(isComplete(at))
	in, at, when := shared(at, when)
	add := func(has bool, name string, row *c.Row) {
		if row.Name, row.In, row.ExactCase = name, in, true; when != "" {
			row.When = slices.Concat(row.When, c.When(c.IsExactly(when, rule.WhenOneOf...)))
		}
		if has {
			rows = append(rows, row)
		}
	}
	each, key := cutAtLastStar(at)
	add(rule.Required, "required", &c.Row{Key: each, Needs: []string{key}, When: complete})
	add(rule.Forbidden, "forbidden", &c.Row{Forbids: []string{at}})
	add(rule.OneOf != nil, "one-of", &c.Row{Key: at, Words: rule.OneOf})
	add(rule.Contains != nil, "contains", &c.Row{Key: at, Includes: rule.Contains, When: complete})
	add(rule.Matches != "", "matches", &c.Row{Key: at, Pattern: ".*(?:" + rule.Matches + ").*", Form: "matched by " + rule.Matches})
	add(rule.Range != nil, "range", &c.Row{Key: at, Range: rule.Range})
	return rows
}

// shared splits off the list items that two paths both go through, so that the condition is about the same item as
// the demand. What it returns are paths of a row.
func shared(at, when string) (in, restOfAt, restOfWhen string) {
	a, b, common := strings.Split(at, "/"), strings.Split(when, "/"), 0
	for i := 0; i < min(len(a), len(b))-1 && a[i] == b[i]; i++ {
		if a[i] == "*" {
			common = i + 1
		}
	}
	return strings.Join(a[:common], "/"), strings.Join(a[common:], "/"), strings.Join(b[common:], "/")
}

// cutAtLastStar splits a path into the items that it goes through, and the key of each.
func cutAtLastStar(path string) (each, key string) {
	steps := strings.Split(path, "/")
	for len(steps) > 1 && steps[len(steps)-1] == "*" {
		steps = steps[:len(steps)-1]
	}
	for i, step := range slices.Backward(steps) {
		if step == "*" {
			return strings.Join(steps[:i+1], "/"), strings.Join(steps[i+1:], "/")
		}
	}
	return "", strings.Join(steps, "/")
}
