// Package identity holds the rules about IAM, about policy documents wherever they stand, and about
// identifiers of the wrong kind.
package identity

import (
	"embed"
	"fmt"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/iam"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

//go:embed *.md
var pages embed.FS

// Family holds the package's rules.
var Family = c.Family("iam", "IAM and policy documents", pages)

// policy is what one rule sees of one policy document.
type policy struct {
	*check.Pass
	iam.Policy
}

// onPolicies returns a rule's check, which judges each policy document.
func onPolicies(judge func(policy)) func(*check.Pass) {
	return func(p *check.Pass) {
		for found := range iam.Policies(p.Stack) {
			// Organizations has other kinds of policy, for tags and backups, with grammars of their own.
			foreign := found.Service == "Organizations" && found.Owner.Get("Type").Is("SERVICE_CONTROL_POLICY") != eval.Yes
			if !foreign && !p.Rewritten(found.Written.Node()) {
				judge(policy{p, found})
			}
		}
	}
}

// onStatements is onPolicies for a rule that judges each statement alone.
func onStatements(judge func(policy, eval.Value)) func(*check.Pass) {
	return onPolicies(func(p policy) {
		for statement := range p.Statements() {
			if statement.IsMap() && !iam.IsGenerated(statement) {
				judge(p, statement)
			}
		}
	})
}

// listing returns the constraints of a rule that is no table, for its page.
func listing(constraints ...check.Constraint) func() []check.Constraint {
	return func() []check.Constraint { return constraints }
}

// subject names the policy by the resource that the author wrote.
func (p policy) subject() string {
	switch id := p.Owner.Source.ID; {
	case p.Kind == iam.Trust:
		return "the trust policy of " + id
	case strings.HasSuffix(p.Owner.Source.Type, "Policy"):
		return "policy " + id
	case strings.Contains(p.Path, "*"):
		return "a policy of " + id
	default:
		return "the policy of " + id
	}
}

// say reports a fault that states its own consequence, under the name of its constraint.
func (p policy) say(name string, at check.Place, fault string, arguments ...any) *check.Finding {
	return p.Report(at, "%s %s", p.subject(), fmt.Sprintf(fault, arguments...)).About(name)
}

// refuse reports what the service refuses.
func (p policy) refuse(name string, at check.Place, fault string, arguments ...any) *check.Finding {
	return p.say(name, at, "%s, so %s refuses it", fmt.Sprintf(fault, arguments...), p.Service)
}

// doubt reports what IAM's grammar forbids. Only for the services that are known to enforce it is that an error.
func (p policy) doubt(name string, at check.Place, fault string, arguments ...any) *check.Finding {
	if p.Kind == iam.Identity || p.Kind == iam.Trust || p.Service == "S3" || p.Service == "KMS" || p.Service == "DynamoDB" {
		return p.refuse(name, at, fault, arguments...)
	}
	return p.say(name, at, "%s, so %s refuses it, or the statement never applies", fmt.Sprintf(fault, arguments...), p.Service).Severity(report.Warning)
}

// spelt returns text that is written out in full, or picked from a menu. Text with a variable is neither: IAM fills
// that in, or an Fn::Sub is missing, which is another rule's to report.
func (p policy) spelt(v eval.Value) (string, bool) {
	text, literal := v.Literal()
	if _, whole := v.Parameter(); whole {
		text, literal = c.Picked(p.Env, v).Literal()
	}
	return text, literal && v.IsScalar() && !strings.Contains(text, "${")
}
