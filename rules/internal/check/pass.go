package check

import (
	"fmt"

	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/fileset"
	"github.com/deploylint/deploylint/internal/text/slab"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
)

// Run collects what the rules report about one template.
type Run struct {
	// Suppressed is as in rules.Options.
	Suppressed func(report.Suppressed)
	hidden     []*Finding
	Stack      *stack.Stack
	Schemas    *spec.Catalog
	findings   []*Finding
	merged     []*Finding
	passes     slab.Of[Pass]

	// Families holds the rules of this run, a team's own included.
	Families []*Family

	// Files holds what the template names. It may be nil, and is usable even so.
	Files  *fileset.Set
	beside map[string]reading
	// others finds an admitted file by its top node.
	others     map[*tree.Node]*other
	admitted   map[*tree.File]*other
	publishers map[*tree.File]publisher
}

// Pass is what one rule sees of a run.
type Pass struct {
	*stack.Stack
	// Schemas describes resource types. It may be nil, and is usable even so.
	Schemas *spec.Catalog
	run     *Run
	rule    *Rule
}

// Pass returns the pass for a rule.
func (r *Run) Pass(rule *Rule) *Pass {
	return r.passes.New(Pass{Stack: r.Stack, Schemas: r.Schemas, run: r, rule: rule})
}

// For returns the pass for another rule on the same template.
func (p *Pass) For(rule *Rule) *Pass { return p.run.Pass(rule) }

// Place is what a finding can point to: a node, a value, a resource, or a span.
type Place interface {
	// Where returns the node that the author must change, and the node that makes use of it.
	Where() (cause, use *tree.Node)
}

// Span returns a place that is a range of text: a part of a node, or with a nil node, of the file.
func Span(within *tree.Node, span tree.Span) Place { return spanPlace{within, span} }

type spanPlace struct {
	*tree.Node
	span tree.Span
}

// Report records a finding in the current scenario. Reports of one rule at one place become one finding,
// under the likeliest assumption. The message is one lowercase line with no full stop: the subject as the
// author wrote it, the fault, and the consequence.
func (p *Pass) Report(at Place, format string, arguments ...any) *Finding {
	finding := &Finding{
		run: p.run, rule: p.rule, severity: p.rule.Severity, place: p.run.anchored(p.run.placeOf(at)),
		message: fmt.Sprintf(format, arguments...),
	}
	var possible bool
	if finding.scenario, possible = p.Env.Scenario(); possible {
		p.run.findings = append(p.run.findings, finding)
	}
	return finding
}

// place is a Place, fixed while the scenario that decides it still holds.
type place struct {
	cause, use *tree.Node
	// span is zero unless the rule chose it.
	span tree.Span
}

// placeOf panics at a node of a file that was not admitted, whose offsets would give a wrong line in this file. The runner
// reports that as an internal error.
func (r *Run) placeOf(at Place) place {
	cause, use := at.Where()
	fixed := place{cause: cause.Written(), use: use.Written()}
	if fixed.cause == nil {
		fixed.cause = fixed.use
	}
	for _, n := range []*tree.Node{fixed.cause, fixed.use} {
		for n != nil && n.Parent != nil {
			n = n.Parent
		}
		if root := r.Stack.File.Root(); n != nil && root != nil && n != root && r.others[n] == nil {
			panic("a finding points into another file")
		}
	}
	if chosen, ok := at.(spanPlace); ok {
		fixed.span = chosen.span
	}
	return fixed
}
