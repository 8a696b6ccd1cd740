package identity

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var ownPrincipal = c.Table{Service: "IAM", Noun: "role", Types: []string{stack.RoleType}, Rows: ownPrincipalRows}

func ownPrincipalRows() []*c.Row {
	return []*c.Row{{
		Name: "trusts-itself", Source: c.Report("aws-samples/sample-host-openclaw-on-amazon-bedrock-agentcore#39"), Severity: report.Warning,
		When: c.When(c.Set("/RoleName")), In: "AssumeRolePolicyDocument/Statement/*/Principal", Check: c.At(isAnotherRole, "AWS", "AWS/*"),
		Says: "A role does not name itself as a principal (a warning, since an update can add that)",
	}}
}

func isAnotherRole(p c.Pass, principal eval.Value) {
	if principal.IsScalar() && p.Find(principal.Symbolic(), stack.RoleType).Resource == p.Owner && strings.Contains(principal.Symbolic().String(), "${AWS::AccountId}") {
		p.Say(principal, "trusts itself, but a principal must exist already, so IAM refuses to create it").
			Help("trust the account, with a Condition that aws:PrincipalArn is the role's ARN")
	}
}
