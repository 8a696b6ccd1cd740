package constraint

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"github.com/deploylint/deploylint/internal/model/custom"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// Pass is what one row sees of one resource.
type Pass struct {
	*check.Pass
	// Owner is the resource that is judged.
	Owner *stack.Resource

	table    *Table
	row      *Row
	severity report.Severity
}

func (p Pass) judgeOwner() {
	for range p.Owner.Scenarios() {
		if p.row.In == "" {
			p.judge(p.Owner.Get())
			continue
		}
		for v := range p.all(p.Owner.Get(), p.row.In) {
			p.judge(v)
		}
	}
}

// from returns the value at which a path starts, and the path from there.
func (p Pass) from(v eval.Value, path string) (eval.Value, string) {
	if rest, rooted := strings.CutPrefix(path, "/"); rooted {
		return p.Owner.Get(), rest
	}
	if rest, beside := strings.CutPrefix(path, custom.Beside); beside {
		return p.Owner.Attribute(), rest
	}
	return v, path
}

func (p Pass) all(v eval.Value, path string) iter.Seq[eval.Value] {
	return func(yield func(eval.Value) bool) { p.eachAt(v, path, yield) }
}

func (p Pass) eachAt(v eval.Value, path string, yield func(eval.Value) bool) {
	v, path = p.from(v, path)
	v.All(path)(yield)
}

// find is eval.Value.Find, but what a Partial resource lacks is unknown.
func (p Pass) find(v eval.Value, path string) eval.Value {
	v, path = p.from(v, path)
	if v = v.Find(path); v.Absent() && p.Owner.Partial {
		return eval.Value{}
	}
	return v
}

func (p Pass) anyAt(v eval.Value, path string, test func(eval.Value) eval.Truth) eval.Truth {
	v, path = p.from(v, path)
	truth := v.AnyAt(path, test)
	if p.Owner.Partial {
		return truth.Or(eval.Maybe)
	}
	return truth
}

// Refuse reports what the service refuses. The fault follows the subject, as in "goes to X, which is no state",
// and the consequence is added.
func (p Pass) Refuse(at check.Place, fault string, arguments ...any) *check.Finding {
	if p.table.Reason != "" {
		return p.Say(at, "%s: %s", fmt.Sprintf(fault, arguments...), p.table.Reason)
	}
	consequence := "so " + p.table.Service + " refuses it"
	if p.severity < report.Error {
		consequence = "so " + p.table.Service + " may refuse it"
	}
	return p.Say(at, "%s, %s", fmt.Sprintf(fault, arguments...), cmp.Or(p.row.Consequence, consequence))
}

// Say is Refuse for a fault that states its own consequence.
func (p Pass) Say(at check.Place, fault string, arguments ...any) *check.Finding {
	if cause, use := at.Where(); cause.Written() == nil && use.Written() == nil {
		at = p.Owner
	}
	return p.Report(at, "%s %s", p.subject(), fmt.Sprintf(fault, arguments...)).
		About(p.row.Name).ReleasedAs(p.row.ReleasedAs).Severity(p.severity).Help("%s", p.row.Help)
}

// subject names the resource as the author wrote it.
func (p Pass) subject() string {
	noun := cmp.Or(p.table.Nouns[p.Owner.Type], p.table.Noun)
	if p.Owner.ID != p.Owner.Source.ID {
		return "the " + noun + " that SAM makes for " + p.Owner.Source.ID
	}
	return noun + " " + p.Owner.ID
}

// refuse reports a fault of a row's own fields, with the conditions that make it one.
func (p Pass) refuse(at check.Place, help, fault string, arguments ...any) *check.Finding {
	return p.Refuse(at, "%s%s", fmt.Sprintf(fault, arguments...), p.row.circumstances()).Help("%s", cmp.Or(p.row.Help, help))
}

func (r *Row) circumstances() string {
	var clauses []string
	for _, condition := range r.When {
		if clause := condition.String(); clause != "" {
			clauses = append(clauses, clause)
		}
	}
	if clauses == nil {
		return ""
	}
	return " while " + wording.And(clauses)
}

// Label spells a path for a message, as in Rules[].Id.
func Label(path string) string {
	path = strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(path, custom.Beside), "/"), "/*")
	return strings.ReplaceAll(strings.ReplaceAll(path, "/*/", "[]."), "/", ".")
}

func labels(paths []string) []string {
	named := make([]string, len(paths))
	for i, path := range paths {
		named[i] = Label(path)
	}
	return named
}

// inside says in which part of the resource a row's keys lie, as in " in Projection".
func (r *Row) inside() string {
	if r.In == "" {
		return ""
	}
	path, each := strings.CutSuffix(r.In, "/*")
	if path = path[strings.LastIndexByte(path, '/')+1:]; each {
		return " in an entry of " + path
	}
	return " in " + path
}
